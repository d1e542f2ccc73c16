// Package track follows a game from reports of what happens, and gives any player's view of it:
// seats, hand sizes, direction, debt, discards, history, known cards and the kind of decision.
//
// It does not referee, so a house rule that the engine lacks does it no harm. What follows from a
// card it asks of the engine. A report that fails changes nothing, and no report costs more for
// coming late in a game. A view holds nothing that its player could not know.
//
// A [Table] is told of a game as it happens. [Read] tells one of a whole [Log], and follows the turn too.
// A [Feed] hands each event on to whoever builds a memory from them, and a [Step] writes the engine's games down.
//
// Players are numbered from 0, in the order of [Setup.Players] and then of joining. A number never
// changes, whereas a seat is counted from whoever asks.
package track

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Setup is a game as it is dealt. Players and Top are required.
type Setup struct {
	// Players sit clockwise. Their names serve only in errors.
	Players []string
	// Top is the first card. It has no effect by itself: set Counterclockwise for a Reverse, and report
	// the Penalty or the SetDebt of a Draw Two. A wild without a colour waits for [Table.NameColor].
	Top              uno.Card
	Counterclockwise bool
	Rules            uno.Rules
	// HandSize is how many cards each player is dealt. 0 is seven.
	HandSize int
	// Teams lists the players who win together.
	Teams [][]int
}

// Table is one game as far as it has been reported. It is not safe for concurrent use.
type Table struct {
	law              engine.Turn // has the rules alone, to ask them
	players          []player
	ring             []int // the players clockwise; one who has left keeps the place
	seated           int   // counts the changes of the ring
	dealt            deal
	counterclockwise bool
	top              uno.Card  // a wild carries its named colour; in a log's tail, zero until the first play
	under            uno.Color // the colour that it was laid on
	layer            int       // of the top card; nobody for the first card
	next             int       // whom the top card or a correction gives the turn
	discards         []uno.Card
	history          history
	debt             debt
	spin             spin
	aside            int    // the cards of hands that were knocked out, and wait for a reshuffle
	drew             uint64 // a bit for each player who has drawn or challenged since the top card was laid
	drawer           int    // has drawn, and may still be to move
	drawn            uno.Card
	// stage is Running while the layer may lay more, and Swapping while the layer has a swap to choose.
	stage   engine.Stage
	jumpers uint64 // a bit for each player who has been asked to jump in on the top card
	spared  uint64 // a bit for each player whom no number of cards knocks out
	// recalled is how many of the latest events a view has.
	recalled int
	// nameFormat is how an error gives a name. The ids of a log are quoted.
	nameFormat string
}

// deal is how a game began.
type deal struct {
	top              uno.Card
	counterclockwise bool
	players, size    int
}

const nobody = -1

// New starts to follow a game.
func New(setup Setup) (*Table, error) {
	switch n := len(setup.Players); {
	case n < 2:
		return nil, fmt.Errorf("a table needs two players or more, not %d", n)
	case !setup.Top.Valid():
		return nil, errors.New("a table needs a top card")
	}
	return newTable(setup, usualEvents)
}

// newTable has room for so many events.
func newTable(setup Setup, events int) (*Table, error) {
	n, size := len(setup.Players), cmp.Or(setup.HandSize, uno.DealSize)
	if err := setup.Rules.Validate(); err != nil {
		return nil, err
	}
	t := &Table{
		law: engine.Turn{Rules: setup.Rules, Drawn: engine.NoCard, Previous: engine.NoColor},
		top: setup.Top, counterclockwise: setup.Counterclockwise, layer: nobody, drawer: nobody, recalled: uno.MaxHistory, nameFormat: "%s",
		dealt:   deal{top: setup.Top, counterclockwise: setup.Counterclockwise, players: n, size: size},
		players: make([]player, 0, n), ring: make([]int, 0, n), discards: make([]uno.Card, 0, events), history: newHistory(events),
	}
	for place, name := range setup.Players {
		if err := t.seat(place, name, size); err != nil {
			return nil, err
		}
	}
	for _, team := range setup.Teams {
		var members uint64
		for _, p := range team {
			if err := t.check(p); err != nil {
				return nil, err
			}
			members |= 1 << p
		}
		for _, p := range team {
			t.players[p].allies |= members
		}
	}
	return t, nil
}

// Force says whether the reports that follow are of things that their players did not choose: a timer's
// draw, or a colour that the backend picked. Those are no evidence of a hand.
func (t *Table) Force(forced bool) { t.history.forced = forced }

// Recall limits the history of the views that follow to so many of the latest events. A ranking that
// has a witness of the game needs none.
func (t *Table) Recall(events int) { t.recalled = min(max(events, 0), uno.MaxHistory) }

func (t *Table) hand(player int) *hand { return &t.players[player].hand }

func (t *Table) check(player int) error {
	if player < 0 || player >= len(t.players) {
		return fmt.Errorf("player %d is not at the table, whose players are 0 to %d", player, len(t.players)-1)
	}
	return nil
}

// checkPlaying wants a player who is still in the game.
func (t *Table) checkPlaying(player int) error {
	if err := t.check(player); err != nil {
		return err
	}
	if t.hand(player).size == 0 {
		return t.fault(player, "has left the game")
	}
	return nil
}

func (t *Table) fault(player int, format string, args ...any) error {
	return fmt.Errorf("player "+t.nameFormat+" %s", t.players[player].name, fmt.Sprintf(format, args...))
}

func checkCount(cards int) error {
	if cards < 1 || cards > uno.MaxHandSize {
		return fmt.Errorf("%d is not between 1 and %d cards", cards, uno.MaxHandSize)
	}
	return nil
}
