package client

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Setup is a game as it is dealt. Players and Top are required.
type Setup[ID comparable] struct {
	// Players sit clockwise.
	Players []ID
	// Top is the first card. It has no effect by itself: set Counterclockwise for a Reverse, and report
	// the Penalty of a Draw Two. A wild without a colour waits for [Table.NameColor].
	Top              uno.Card
	Counterclockwise bool
	Rules            uno.Rules
	// HandSize is how many cards each player is dealt. 0 is seven.
	HandSize int
	// Teams lists the players who win together.
	Teams [][]ID
}

// Table follows one game under the backend's own player ids, and builds the request of any player:
// seats, direction, debt, discards, history and known cards.
//
// It records what it is told and does not referee, so a rule that the service lacks does it no harm.
// A report that fails changes nothing. A request holds nothing that its player could not know.
// A Table is not safe for concurrent use.
type Table[ID comparable] struct {
	rules            uno.Rules
	teams            [][]ID
	players          []*player[ID] // clockwise; one who has left keeps the seat
	counterclockwise bool
	top              uno.Card // a wild carries its named colour
	discards         []uno.Card
	history          []event[ID]
	layer            *player[ID] // of the top card; nil for the first card
	debt             debt[ID]
	drawer           *player[ID] // has drawn, and may still be to move
	drawn            uno.Card
}

type player[ID comparable] struct {
	id   ID
	hand hand[ID]
}

// hand changes owner as a whole, and what is known about it goes along.
type hand[ID comparable] struct {
	size  int
	known map[*player[ID]][]uno.Card // by who knows it, the owner included
}

// event names its players, since their seats depend on who asks.
type event[ID comparable] struct {
	uno.Event
	player, target *player[ID]
}

type debt[ID comparable] struct {
	cards      int
	debtor     *player[ID]
	under      uno.Color // the colour under a +4 that can be challenged
	challenged bool
}

// NewTable starts to follow a game.
func NewTable[ID comparable](setup Setup[ID]) (*Table[ID], error) {
	if len(setup.Players) < 2 {
		return nil, fmt.Errorf("a table needs two players or more, not %d", len(setup.Players))
	}
	if !setup.Top.Valid() {
		return nil, errors.New("a table needs a top card")
	}
	if err := setup.Rules.Validate(); err != nil {
		return nil, err
	}
	t := &Table[ID]{rules: setup.Rules, top: setup.Top, counterclockwise: setup.Counterclockwise}
	for _, id := range setup.Players {
		if err := t.seat(len(t.players), id, cmp.Or(setup.HandSize, 7)); err != nil {
			return nil, err
		}
	}
	for _, team := range setup.Teams {
		for _, id := range team {
			if _, err := t.find(id); err != nil {
				return nil, err
			}
		}
		t.teams = append(t.teams, slices.Clone(team))
	}
	return t, nil
}

// Request returns the request of the player to move, who holds hand. Set any other field on it.
// The table remembers the hand, so that the player still knows those cards after a swap.
func (t *Table[ID]) Request(id ID, hand []uno.Card) (*unov1.RankMovesRequest, error) {
	asker, err := t.find(id)
	switch {
	case err != nil:
		return nil, err
	case len(hand) != asker.hand.size:
		return nil, fmt.Errorf("player %v holds %d cards, but %d by the reports: one is missing or was made twice", id, len(hand), asker.hand.size)
	}
	v := uno.View{Hand: hand, Top: t.top.Face(), Color: t.top.Color, Counterclockwise: t.counterclockwise, Discards: t.discards}
	if err := t.describeDecision(&v, asker); err != nil {
		return nil, err
	}
	if err := t.Reveal(id, id, hand...); err != nil {
		return nil, err
	}
	t.describeOthers(&v, asker)
	return &unov1.RankMovesRequest{State: wire.StateProto(&v), Rules: wire.RulesProto(t.rules)}, nil
}

func (t *Table[ID]) describeDecision(v *uno.View, asker *player[ID]) error {
	switch {
	case t.top.Color == uno.NoColor && t.layer == nil:
		v.ColorChoice = uno.ColorChoiceOpening
	case t.top.Color == uno.NoColor && t.layer == asker:
		v.ColorChoice, v.Debt = uno.ColorChoiceAfterPlay, max(t.debt.cards-penaltyOf(t.top), 0)
	case t.top.Color == uno.NoColor:
		return fmt.Errorf("player %v has not named a colour for the wild on top", t.layer.id)
	case t.debt.debtor == asker:
		v.Debt, v.PreviousColor = t.debt.cards, t.debt.under
	case t.drawer == asker && !t.drawn.Valid():
		return fmt.Errorf("player %v has just drawn, and the report did not say which card", asker.id)
	case t.drawer == asker:
		v.Drawn = t.drawn
	}
	return nil
}

func (t *Table[ID]) describeOthers(v *uno.View, asker *player[ID]) {
	seats := make(map[*player[ID]]int, len(t.players))
	for seat := 1; seat < len(t.players); seat++ {
		other := t.clockwise(asker, seat)
		seats[other] = seat
		v.Opponents = append(v.Opponents, other.hand.size)
		for _, card := range other.hand.known[asker] {
			v.Known = append(v.Known, uno.KnownCard{Seat: seat, Card: card})
		}
		if slices.ContainsFunc(t.teams, func(team []ID) bool {
			return slices.Contains(team, asker.id) && slices.Contains(team, other.id)
		}) {
			v.Teammates = append(v.Teammates, seat)
		}
	}
	for _, e := range t.history {
		e.Seat, e.Target = seats[e.player], seats[e.target]
		v.History = append(v.History, e.Event)
	}
}

// PlayerAt returns who sits in a seat of asker's request or response, such as the target of a 7.
func (t *Table[ID]) PlayerAt(asker ID, seat int) (id ID, err error) {
	p, err := t.find(asker)
	if err != nil {
		return id, err
	}
	if seat < 0 || seat >= len(t.players) {
		return id, fmt.Errorf("seat %d is not at the table, whose seats are 0 to %d", seat, len(t.players)-1)
	}
	return t.clockwise(p, seat).id, nil
}

func (t *Table[ID]) seat(place int, id ID, cards int) error {
	if _, err := t.find(id); err == nil {
		return fmt.Errorf("player %v is at the table already", id)
	}
	if len(t.players) == uno.MaxSeats {
		return fmt.Errorf("a table has at most %d seats", uno.MaxSeats)
	}
	if err := checkCount(cards); err != nil {
		return err
	}
	t.players = slices.Insert(t.players, place, &player[ID]{id: id, hand: hand[ID]{size: cards}})
	return nil
}

func (t *Table[ID]) find(id ID) (*player[ID], error) {
	for _, p := range t.players {
		if p.id == id {
			return p, nil
		}
	}
	return nil, fmt.Errorf("player %v is not at the table", id)
}

// playing finds a player who is still in the game.
func (t *Table[ID]) playing(id ID) (*player[ID], error) {
	p, err := t.find(id)
	if err == nil && p.hand.size == 0 {
		return nil, fmt.Errorf("player %v has left the game", id)
	}
	return p, err
}

func (t *Table[ID]) clockwise(from *player[ID], places int) *player[ID] {
	return t.players[(slices.Index(t.players, from)+places)%len(t.players)]
}

// next is whose turn follows p's, or p if everyone else has left.
func (t *Table[ID]) next(p *player[ID]) *player[ID] {
	step := 1
	if t.counterclockwise {
		step = len(t.players) - 1
	}
	other := t.clockwise(p, step)
	for other != p && other.hand.size == 0 {
		other = t.clockwise(other, step)
	}
	return other
}

func checkCount(cards int) error {
	if cards < 1 || cards > uno.MaxHandSize {
		return fmt.Errorf("%d is not between 1 and %d cards", cards, uno.MaxHandSize)
	}
	return nil
}
