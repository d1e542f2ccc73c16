package explain

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/uno"
)

// rival is the best of the other moves that a player would really consider, or nil if there are none.
// Who plays a card thinks first of the other cards, then of the other ways to play this one, and only
// then of playing none. Who names a colour thinks first of the longest in the hand.
func (x *Explainer) rival() *facts {
	best, others := x.best.Move, x.report.Findings[1:]
	for _, considers := range []func(engine.Move) bool{
		func(m engine.Move) bool { return best.Action == uno.Play && laysAnother(m, best) },
		x.namesLongest,
		func(m engine.Move) bool { return best.Action == uno.Play && m.Action == uno.Play },
		func(m engine.Move) bool { return !x.task.Shuns(m) },
		func(engine.Move) bool { return true },
	} {
		if i := slices.IndexFunc(others, func(f evaluator.Finding) bool { return considers(f.Move) }); i >= 0 {
			return x.factsOf(&others[i])
		}
	}
	return nil
}

func laysAnother(m, than engine.Move) bool { return m.Action == uno.Play && m.Card != than.Card }

// namesLongest reports whether a move is the best one but for its colour, which is the hand's longest, as the best's is not.
func (x *Explainer) namesLongest(m engine.Move) bool {
	best, hand := x.best.Move, &x.task.Hand
	return m.Action == best.Action && m.Card == best.Card && m.Target == best.Target && hand.IsLongest(m.Color) && !hand.IsLongest(best.Color)
}

// againstAll compares the best move with its rival. If a third move does better still by the main reason, a player will
// wonder why not that one, and it becomes the rival. If no reason holds against all, the factors say so.
func (x *Explainer) againstAll(rival *facts) []uno.Factor {
	factors := x.against(rival)
	// Between two strong cards there may be nothing to say, but there is against a weak one.
	if weak := slices.IndexFunc(x.report.Findings, x.laysPlainNumber); len(factors) == 1 && weak > 0 && x.power(x.best.Move.Card) > 0 {
		rival = x.factsOf(&x.report.Findings[weak])
		factors = x.against(rival)
	}
	third := x.outdoer(factors, rival)
	if third == nil {
		return factors
	}
	if instead := x.against(third); !x.namesLongest(rival.Move) && len(instead) > 1 && x.outdoer(instead, third) == nil {
		return instead
	}
	return append(factors, uno.Factor{Kind: uno.FactorOutdone, Move: third.move, Other: x.best.move})
}

func (x *Explainer) laysPlainNumber(f evaluator.Finding) bool {
	return engine.Numbers.Has(f.Move.Card) && x.power(f.Move.Card) == 0
}

// outdoer is the best move, besides the rival, that beats the best by the main reason of some factors, or nil.
// Nobody wonders why a wild is not spent, unless the best move spends one too.
func (x *Explainer) outdoer(factors []uno.Factor, rival *facts) *facts {
	if len(factors) < 2 || factors[1].Move != x.best.move {
		return nil
	}
	best, main := x.best, factors[1]
	own, measured := x.measure(main, best)
	for i := 1; measured && i < len(x.report.Findings); i++ {
		if f := &x.report.Findings[i]; f != rival.Finding && (best.Move.Card.IsWild() || !f.Move.Card.IsWild()) {
			third := x.factsOf(f)
			if theirs, ok := x.measure(main, third); ok && theirs > own && !third.waits() {
				return third
			}
		}
	}
	return nil
}

// measure is how much a move has of what a reason speaks of. It is not ok for a reason that is no matter of degree,
// or for a move that it cannot be said of.
func (x *Explainer) measure(reason uno.Factor, f *facts) (_ float64, ok bool) {
	card, color, unseen := f.Move.Card, f.Move.Color, x.judge.Unseen()
	if color == engine.NoColor || card.Flips() {
		return -float64(x.power(card)), reason.Kind == uno.FactorKeeps
	}
	switch reason.Kind {
	case uno.FactorKeeps:
		if f.waits() {
			return -0.5, true // a plain number would keep as much, and shed a card
		}
		return -float64(x.power(card)), true
	case uno.FactorKeepsOptions:
		return x.cover(f.hand.Set()), f.from == 0
	case uno.FactorRareNumber:
		return -float64(x.matches(card)), engine.Numbers.Has(card)
	case uno.FactorShedsPoints:
		return float64(card.Points()), x.task.ForPoints()
	case uno.FactorShedsColor, uno.FactorTakesHand:
		return -float64(f.size), true
	case uno.FactorHoldsColor:
		return float64(f.hand.CountIn(color.Set())), f.from == 0
	case uno.FactorScarceColor:
		return -float64(unseen.Classes[color]), true
	case uno.FactorPlentifulColor:
		return float64(unseen.Classes[color]), true
	case uno.FactorSafeColor:
		return -float64(unseen.CopiesIn(engine.Actions.And(color.Set()))), true
	case uno.FactorStuck:
		return f.stuck, f.next == x.best.next
	case uno.FactorLacksColor:
		return float64(x.judge.Estimate(slices.Index(x.task.CallerSeats, reason.Seat)).Lacks[color]), true
	default:
		return 0, false
	}
}
