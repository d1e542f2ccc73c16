package explain

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/uno"
)

// facts are what a move does to the table. Their seats are packed.
type facts struct {
	*evaluator.Finding
	move   uno.Move
	effect engine.Effect // with any debt or Roulette that it leaves taken
	// ending is the best way to end the turn that the move begins, and run how many cards that lays, if several.
	ending features.Prospect
	run    int
	// hand is what is left of the asker's cards, and size how many it then holds, unseen ones too.
	hand engine.Hand
	size int
	// from is whose hand the asker then holds.
	from int
	// next is the opponent who is to follow the top card, or NoSeat, and stuck the chance that it cannot.
	next  int
	stuck float64

	// wins is by force. handsOver and teammateOut let the next seat go out with a known card.
	wins, handsOver, teammateOut bool
	// out says that the move knocks the asker out.
	out bool
}

func (x *Explainer) factsOf(finding *evaluator.Finding) *facts {
	t, m := x.task, finding.Move
	e := t.Turn.Settled(m, &t.Hand)
	f := &facts{
		Finding: finding, move: t.CallerMove(m), effect: t.Turn.Taken(e), ending: features.Prospect{Move: m, Effect: e},
		hand: t.Hand, next: engine.NoSeat, out: t.KnockedOutBy(m) == 0,
		wins: finding.Wins || t.GoesOut(m) || t.Sight.IsLastRival(t.KnockedOutBy(m)),
	}
	if m.Action == uno.Play {
		f.hand.Lay(m.Card)
	}
	if f.size = f.hand.Size(); f.size == 0 {
		return f
	}
	alone := t.Sight
	alone.Team = 1
	if alone.HandsOverTheLeg(m, &e) {
		f.handsOver, f.teammateOut = !t.Sight.Allied(e.Next), t.Sight.Allied(e.Next)
	}
	if from, size, ok := t.NewHand(m); ok {
		f.from, f.size = from, size
	} else if m.Action == uno.Draw {
		f.size += t.DrawCount()
	} else {
		f.size += t.Turn.Draws(f.size, t.Rebound(m))
	}
	if e.Choice == uno.ColorChoiceRoulette {
		f.effect.Next = t.Turn.After(e.Next, 1)
	}
	if e.Stage != engine.InTurn {
		x.endTurn(f)
	} else if !t.Sight.Allied(e.Next) && e.Debt == 0 && e.Victim != 0 && e.Choice == uno.NoColorChoice && m.Action != uno.Challenge && !m.Card.Flips() {
		x.judge.Describe(&f.ending, new(features.Inputs))
		f.next, f.stuck = e.Next, float64(x.judge.Outlook.Stuck)
	}
	return f
}

// endTurn is for a move after which the asker has more to decide: a run may stop, or be laid whole.
func (x *Explainer) endTurn(f *facts) {
	t := x.task
	f.ending.Effect = t.Turn.EffectOf(f.Move)
	if f.Move.Action != uno.Play {
		return
	}
	run := t.Turn.RunFollowers(f.Move.Card).And(t.Hand.Set())
	highest := math.Inf(-1)
	if t.Hand.CountIn(run) < t.Hand.Size() {
		highest = x.merit(&x.judge, &f.ending)
	}
	for card := range run.And(f.hand.Set()).All {
		last := engine.Move{Action: uno.Play, Card: card, Color: card.Color()}
		whole := features.Prospect{Move: last, Effect: t.Turn.EffectOf(last), Run: run}
		if merit := x.merit(&x.judge, &whole); merit > highest {
			highest, f.ending, f.run = merit, whole, t.Hand.CountIn(run)
		}
	}
}

func (f *facts) victory() uno.Factor {
	return uno.Factor{Kind: uno.FactorGoesOut, Move: f.move, Count: f.Plan.To - f.Plan.From}
}

// unsure reports whether it is open how many cards the move brings.
func (x *Explainer) unsure(f *facts) bool {
	turn := &x.task.Turn
	return turn.Choice == uno.ColorChoiceRoulette || f.Move.Action == uno.Play && f.ending.Effect.Next == 0 && f.ending.Effect.Debt > 0
}

func (f *facts) waits() bool { return f.Move.Action == uno.Draw || f.Move.Action == uno.Pass }

// endsTurn reports whether the move's effect and colour are those that the others will meet.
func (f *facts) endsTurn() bool { return f.effect.Stage == engine.InTurn }

// power orders the cards that are worth saving. It is 0 for a number that does nothing.
func (x *Explainer) power(card engine.Card) int {
	switch {
	case card.IsWild():
		return 10 + card.Penalty()
	case engine.Shedders.Has(card):
		return 2
	case engine.Actions.Has(card):
		return 1 + card.Penalty()
	case x.task.Turn.HandEffect(card) != uno.LeavesHands:
		return 1
	default:
		return 0
	}
}

// face is a card as the caller knows it.
func (x *Explainer) face(card engine.Card) uno.Card { return card.On(x.task.Turn.Side) }

// threat is the opponent with the fewest cards, the soonest to move among equals, or NoSeat if all are teammates.
func (x *Explainer) threat() int {
	t, threat := x.task, engine.NoSeat
	for n := 1; n < t.Turn.Seats; n++ {
		if seat := t.Turn.After(0, n); !t.Sight.Allied(seat) && (threat == engine.NoSeat || t.Sizes[seat] < t.Sizes[threat]) {
			threat = seat
		}
	}
	return threat
}
