// Package track follows a game from reports of what happens, and gives any player's view of it:
// seats, hand sizes, direction, debt, discards, history, known cards and the kind of decision.
//
// The turn and the sizes are the engine's public state. To that a [Table] adds the players' ids, the cards
// that each has seen, and patience with reports that do not add up. A view holds nothing that its player
// could not know, and what a report costs depends only on the seats and on the cards that it names.
//
// There are three ways in, and one way on from there: a report as it happens, such as [Table.Play]; a [Log],
// by [Read]; and the history of a view, by [Table.ReadHistory]. A [Feed] hands the events on to whoever
// builds a memory from them.
//
// Players are numbered from 0, in the order of [Setup.Players] and then of joining. A number never
// changes, whereas a seat is counted from whoever asks.
package track

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Setup is a game as it is dealt. Players and Top are required.
type Setup struct {
	// Players sit clockwise. Their names serve in errors and in [Table.Log].
	Players []string
	// Top is the first card. It has no effect by itself: set Counterclockwise for a Reverse, and report
	// the Penalty or the SetDebt of a Draw Two. A wild without a colour waits for [Table.NameColor]. Where UNO Flip opens
	// on a Flip, it is the dark face that comes up.
	Top              uno.Card
	Counterclockwise bool
	Rules            uno.Rules
	// HandSize is how many cards each player is dealt. 0 is seven.
	HandSize int
	// Teams lists the players who win together.
	Teams [][]int
}

// Table is one game as far as it has been reported. It is not safe for concurrent use.
//
// Within the package a seat is one of the public state, where the first player dealt to has seat 0.
type Table struct {
	open    engine.Public
	rules   uno.Rules // those of open lack the limits on a hand while a tail is read
	players []player  // by number
	ring    []int     // the numbers by seat; one who has left keeps the seat
	hands   []hand    // by seat
	seated  int       // counts the changes of the ring
	ids     []string  // twice round the ring, if Seats has been asked since it changed
	dealt   int       // to each player

	deck     *engine.Makeup
	refused  uno.Faces
	cards    int // in the game
	discards []uno.Card
	aside    int // the cards that wait for a reshuffle, and are not among the discards
	drawn    uno.Card
	sides    engine.Reported // in UNO Flip

	winner, wonAt int
	walkover      bool // the winner was left with no opponent

	history
	turns
	reading

	log    *Log // of the reports, for a table that gets them one by one
	forced bool // the next ones were nobody's choice
}

const nobody = engine.NoSeat

// New starts to follow a game.
func New(setup Setup) (*Table, error) {
	switch n := len(setup.Players); {
	case n < 2 || n > uno.MaxSeats:
		return nil, fmt.Errorf("a table needs 2 to %d players, not %d", uno.MaxSeats, n)
	case !setup.Top.Valid():
		return nil, errors.New("a table needs a top card")
	case setup.HandSize < 0 || setup.HandSize > uno.MaxHandSize:
		return nil, fmt.Errorf("%d is not between 1 and %d cards", setup.HandSize, uno.MaxHandSize)
	}
	if err := uno.FirstError(setup.Rules.Validate(), checkFirst(setup.Top, &setup.Rules.Deck)); err != nil {
		return nil, err
	}
	t, log := new(Table), &Log{Players: setup.Players, Top: setup.Top, Counterclockwise: setup.Counterclockwise, HandSize: setup.HandSize}
	t.deal(log, &setup.Rules)
	for _, team := range setup.Teams {
		if err := t.checkNumbers(team...); err != nil {
			return nil, err
		}
		log.Teams = append(log.Teams, t.ally(team))
	}
	t.log = log
	return t, nil
}

// deal makes t the table at the start of a log whose first fields are valid, in the storage that it has.
func (t *Table) deal(log *Log, rules *uno.Rules) {
	*t = Table{
		rules: *rules, players: t.players[:0], ring: t.ring[:0], hands: slices.Grow(t.hands[:0], len(log.Players))[:len(log.Players)],
		dealt: cmp.Or(log.HandSize, uno.DealSize),
		deck:  t.deck.For(rules.Deck), discards: t.discards[:0], sides: engine.Reported{Sides: t.sides.Sides}, winner: nobody,
		history: history{events: t.events[:0], recalled: uno.MaxHistory}, turns: turns{alsoDue: engine.Everybody, mover: nobody, concluded: true},
	}
	turn := engine.Turn{
		Rules: *rules, Seats: len(log.Players), Step: 1, Top: engine.PackCard(log.Top), Color: engine.PackColor(log.Top.Color),
		Drawn: engine.NoCard, Previous: engine.NoColor, Raiser: engine.NoCard,
	}
	if log.Counterclockwise {
		turn.Step = -1
	}
	if t.open.Start(&turn); t.twoSided() {
		t.open.Side = new(uno.View{Top: log.Top}).Side()
		t.sides.Start(&t.open, log.Top)
	}
	for p, id := range log.Players {
		t.players, t.ring, t.open.Sizes[p] = append(t.players, player{id: id, seat: p, final: unknown}), append(t.ring, p), int32(t.dealt)
		t.hands[p].renew(p)
	}
	t.refused = rules.Deck.Foreign()
	t.cards = cmp.Or(rules.Decks, t.deck.DecksFor(len(log.Players))) * t.deck.Size()
	t.begin()
}

// Clear lets go of the game, and keeps the storage for the next if that is no more than a usual one needs.
func (t *Table) Clear() {
	const usualSeats, usualEvents = 10, 1024
	if len(t.players) > usualSeats || cap(t.events) > usualEvents {
		*t = Table{}
	}
	clear(t.players)
	t.reading, t.ids, t.log = reading{}, nil, nil
}

// supply is the cards that can be drawn, with the discards. Nothing in a tail shows an end to them.
func (t *Table) supply() int {
	if t.floats {
		return floating
	}
	return t.cards - 1 - t.open.Cards()
}

// top is the top card with the colour in force.
func (t *Table) top() uno.Card {
	return uno.Card{Color: t.open.Color.On(t.open.Side), Rank: t.open.Top.Unpack().Rank}
}

func (t *Table) topInWords() uno.Move {
	return engine.Move{Action: uno.Play, Card: t.open.Top, Color: t.open.Color}.On(t.open.Side)
}
