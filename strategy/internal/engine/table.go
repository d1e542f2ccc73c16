package engine

import (
	"math/bits"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// NoSeat stands where no seat applies.
const NoSeat = -1

// Turn is the part of a position that lies open on the table. With the mover's hand it decides
// which moves are legal and what they do.
type Turn struct {
	Rules uno.Rules
	Seats int
	Seat  int // to move
	Step  int // 1 clockwise, -1 counterclockwise
	Debt  int // what Seat owes
	Top   Card
	Color Color // in force; NoColor only while Choice is open
	// Drawn is the card that Seat has just drawn, or NoCard. Only Seat may look at it.
	// SetDrawn sets it.
	Drawn Card
	// drawnFits says that Drawn ends the drawing under DrawUntilPlayable.
	drawnFits bool
	// Previous is the colour under a +4 that can be challenged, or NoColor.
	Previous Color
	Choice   uno.ColorChoice
	Stage    Stage
	// Due is the seat whose turn it is, while the Stage is Jumping or the Choice comes after the effect.
	Due uint8
	// Raiser is the draw card that last raised the Debt, and RaiserColor the colour in force after it.
	// They count only while no draw card is on top.
	Raiser      Card
	RaiserColor Color
	// accused is 0 if the previous seat laid the top card, and else one more than the seat that did.
	accused uint8
	// Side is the one in play. CameUp says that a Flip has brought Top up, so that it has no effect.
	Side   uno.Side
	CameUp bool
	// Out has a bit for each seat that has left: knocked out, or gone out where the others play on.
	Out uint64
}

// Stage is a decision that comes between two turns.
type Stage uint8

// The stages.
const (
	InTurn   Stage = iota
	Running        // Seat has laid the top card, which has had no effect yet, and may lay more of its run
	Swapping       // Seat has laid the top card, and picks whom it swaps with
	Jumping        // it is another's turn, and Seat may jump in
	Paying         // Seat can only draw what it owes
)

// IsOut reports whether a seat has left.
func (t *Turn) IsOut(seat int) bool { return t.Out>>(seat&63)&1 != 0 }

// Playing is how many seats have not left.
func (t *Turn) Playing() int { return t.Seats - bits.OnesCount64(t.Out) }

// Rivals has a bit for each seat that has not left, and has none in team.
func (t *Turn) Rivals(team uint64) uint64 { return (1<<t.Seats - 1) &^ t.Out &^ team }

// After is the seat that comes n places after seat in the direction of play, not counting those that
// are out; n may be negative. It needs n to be at most Seats either way.
func (t *Turn) After(seat, n int) int {
	if t.Out != 0 {
		return t.afterAmongRest(seat, n)
	}
	return t.wrap(seat + n*t.Step)
}

func (t *Turn) afterAmongRest(seat, n int) int {
	step := t.Step
	if n < 0 {
		n, step = -n, -step
	}
	for n > 0 {
		if seat = t.wrap(seat + step); !t.IsOut(seat) {
			n--
		}
	}
	return seat
}

func (t *Turn) wrap(seat int) int {
	// The sign masks stand in for branches, which the compiler keeps where the result is an index.
	seat += t.Seats&(seat>>63) - t.Seats
	return seat + t.Seats&(seat>>63)
}

// Table is a whole position, hidden cards included.
type Table struct {
	Turn
	Hands []Hand
	Deck  Deck
	// Sides has both faces of every card in a game of UNO Flip, whose Deck then has only its Rand.
	Sides Sides
	// Winner is NoSeat until a seat goes out, or is the last one left.
	Winner int
	// Team has a bit for each of some seats that win together, also by being the last ones left.
	Team uint64
	// Log receives every event while Logging is set. Its reader may empty it.
	Log     []Event
	Logging bool

	// forfeits has the points of each hand that was knocked out. It is empty until one is.
	forfeits []int
	makeup   *Makeup // of the last deal
}

// Over reports whether somebody has won.
func (t *Table) Over() bool { return t.Winner != NoSeat }

// Hand is the mover's.
func (t *Table) Hand() *Hand { return &t.Hands[t.Seat] }

// CopyFrom makes t the position of src, in t's own storage, with an empty log.
func (t *Table) CopyFrom(src *Table) {
	t.Turn, t.Winner, t.Team = src.Turn, src.Winner, src.Team
	t.Hands = append(t.Hands[:0], src.Hands...)
	if t.Deck.copyFrom(&src.Deck); t.Rules.Deck.Flip {
		t.Sides.CopyFrom(&src.Sides)
	}
	t.forfeits = append(t.forfeits[:0], src.forfeits...)
	t.Log = t.Log[:0]
}

// Reset makes t a table at the given turn whose hands and deck are all still empty.
func (t *Table) Reset(turn *Turn) {
	t.Turn, t.Winner, t.Team = *turn, NoSeat, 0
	t.Hands = slices.Grow(t.Hands[:0], turn.Seats)[:turn.Seats]
	clear(t.Hands)
	t.Deck = Deck{Cards: t.Deck.Cards[:0], Discards: t.Deck.Discards[:0], Aside: t.Deck.Aside[:0]}
	if t.Log, t.forfeits = t.Log[:0], t.forfeits[:0]; turn.Rules.Deck.Flip {
		t.Sides.Reset(turn.Seats)
	}
}

// Points is what a seat gives to the winner: its hand, or what it was knocked out for.
func (t *Table) Points(seat int) int {
	if len(t.forfeits) > 0 && t.forfeits[seat] > 0 {
		return t.forfeits[seat]
	}
	if t.Rules.KnockoutPoints > 0 && t.KnocksOut(t.Hands[seat].size) { // by the last card
		return t.Rules.KnockoutPoints
	}
	return t.Score(&t.Hands[seat])
}

// Score is what a hand gives to the winner of the leg.
func (t *Turn) Score(hand *Hand) (points int) {
	for card := range hand.set.All {
		points += hand.Count(card) * t.Rules.Deck.Points(card.Unpack())
	}
	return points
}

// Undrawn is how many cards can be drawn before a reshuffle.
func (t *Table) Undrawn() int {
	if t.Rules.Deck.Flip {
		return len(t.Sides.Draw)
	}
	return t.Deck.Len()
}

func (t *Table) recordPlay(m Move) {
	t.Log = append(t.Log, Event{Type: uno.EventPlay, Seat: uint8(t.Seat), Card: m.Card, Color: m.Color, Side: t.Side})
}

// record logs an event that shows no card.
func (t *Table) record(what uno.EventType, seat, count int) {
	if t.Logging {
		t.Log = append(t.Log, Event{Type: what, Seat: uint8(seat), Card: NoCard, Color: NoColor, Count: uint16(count), Side: t.Side})
	}
}

// show logs a card that everybody sees, and that is not played.
func (t *Table) show(seat int, card Card, how Showing) {
	if t.Logging {
		t.Log = append(t.Log, Event{Seat: uint8(seat), Card: card, Color: NoColor, Shown: how})
	}
}

// TargetOf is the seat that the mover's move swaps hands with, or the mover's own.
func (t *Turn) TargetOf(m Move) int { return t.wrap(t.Seat + int(m.Target)) }
