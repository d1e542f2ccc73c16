package arena

import (
	"context"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Game is the record of one game, hidden cards included. Its seats are the indexes of the match's
// players, who sit clockwise in that order.
type Game struct {
	Legs []Leg
	// Winner is a seat, or Nobody.
	Winner int
	// Result is the game as a match of its own.
	Result *Result
}

// Leg is the play from one dealing of the cards.
type Leg struct {
	// Hands are by seat, before the first move. An opening Draw Two has already left one with nine cards,
	// or with none if that knocked it out and two others are left.
	Hands [][]uno.Card
	Top   uno.Card
	Steps []Step
	// Stopped says that the leg reached MaxRounds with nobody out.
	Stopped bool
	// Winner is a seat, or Nobody. It collects Points.
	Winner, Points int
}

// Step is a move and what came of it.
type Step struct {
	// Its Drawn has the cards that knocked a seat out, too.
	record.Step
	// Round counts from 1.
	Round int
	// Reason is the evaluator's, if one chose the move.
	Reason string
	// HandSizes are by seat, after the move.
	HandSizes []int
	// SeatToMove is whose turn it was: Seat, unless the move jumped in or declined to.
	SeatToMove int
	// RunOpen says that the mover may lay more cards, or pass, in the next step.
	RunOpen bool
	// KnockedOut says that the draw or penalty among Events put its seat out of the game.
	KnockedOut bool
	// Deflected says that the card played passed a debt on without raising it.
	Deflected bool
}

// maxSteps keeps a record within about 50 MB at the largest table.
const maxSteps = 50_000

// Play plays the first game of a match, and records it. The match's Games may be left out.
// A game of more than 50,000 moves gets a [*uno.FieldError].
func Play(ctx context.Context, m *Match) (*Game, error) {
	single := *m
	single.Games = max(m.Games, 1)
	if err := single.Validate(); err != nil {
		return nil, err
	}
	if m.PlayOn {
		return nil, uno.Invalid("play_on", "a transcript ends when the leg is won, so it needs a match without one")
	}
	t := newTable(&single)
	t.game, t.Logging = &Game{Winner: Nobody}, true
	sums, err := t.playGames(ctx, 0, 1)
	if err != nil {
		return nil, err
	}
	for i := range sums.players {
		if sums.players[i].wins > 0 {
			t.game.Winner = i
		}
	}
	t.game.Result = sums.result(&single)
	return t.game, nil
}

func (t *table) leg() *Leg { return &t.game.Legs[len(t.game.Legs)-1] }

func (t *table) recordDeal() {
	t.game.Legs = append(t.game.Legs, Leg{Hands: t.handsByPlayer(), Top: t.TopCard()})
}

func (t *table) handsByPlayer() [][]uno.Card {
	hands := make([][]uno.Card, t.Seats)
	for seat, p := range t.seats {
		hands[p.index] = t.Cards(seat)
	}
	return hands
}

func (t *table) applyAndRecord(m engine.Move, turns int) error {
	if t.steps++; t.steps > maxSteps {
		return uno.Invalid("transcript", "the game is longer than the limit of %d moves", maxSteps)
	}
	mover := t.seats[t.Seat]
	step := Step{
		Round: turns/t.Seats + 1, SeatToMove: mover.index, Reason: mover.reason,
		HandSizes: make([]int, t.Seats), Deflected: t.Debt > 0 && t.Deflectors().Has(m.Card),
	}
	if t.Stage == engine.Jumping {
		step.SeatToMove = t.seats[t.Due].index
	}
	t.before.CopyFrom(&t.Table)
	logged := len(t.Log)
	var err error
	if step.Step, err = t.apply(m); err != nil {
		return err
	}
	step.Seat, step.RunOpen = mover.index, t.Stage == engine.Running
	for i := range step.Events {
		e := &step.Events[i]
		if e.Seat = t.seats[e.Seat].index; e.Swapped {
			e.Target = t.seats[e.Target].index
		}
	}
	if step.Hands != nil {
		step.Hands = t.handsByPlayer()
	}
	for _, e := range t.Log[logged:] {
		if e.Out && (e.Count > 0 || e.Shown == engine.TurnedUp) {
			step.Drawn, step.KnockedOut = t.fatalDraw(int(e.Seat), m), true
		}
	}
	for seat, p := range t.seats {
		step.HandSizes[p.index] = t.Hands[seat].Size()
	}
	t.leg().Steps = append(t.leg().Steps, step)
	return nil
}

// fatalDraw is the cards that knocked a seat out in the move just made, and were put back with its hand.
// They are what the same move draws under a limit in the knockout's place.
func (t *table) fatalDraw(seat int, m engine.Move) []uno.Card {
	held := t.before.Hands[seat]
	if m.Action == uno.Play && seat == t.before.Seat {
		held.Lay(m.Card)
	}
	if t.before.Rules.KnockoutAt = 0; !t.Rules.KnockoutAfterDebt {
		t.before.Rules.HandLimit = t.Rules.KnockoutAt
	}
	t.before.Apply(m)
	return t.before.Hands[seat].Beyond(&held, t.Side)
}

func (t *table) recordEnd(winner, points int) {
	leg := t.leg()
	leg.Stopped, leg.Winner, leg.Points = !t.Over(), winner, points
}
