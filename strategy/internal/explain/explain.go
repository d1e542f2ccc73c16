// Package explain finds why one move beats another, as a list of factors.
//
// The verdict comes from the evaluator. The reasons are facts of the position in which the better
// move does better, so they are always true. Which of them matter is asked of the learned evaluation:
// see [Explainer.weigh]. A hint does not name the rival of the best move, so its main reason must hold against the whole
// hand: see [Explainer.againstAll].
package explain

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
	"github.com/unostrat/unostrat/strategy/uno"
)

// mostReasons keeps a comparison to one sentence.
const mostReasons = 3

// Explainer explains one finished report at a time. It is large, and meant to be used again.
type Explainer struct {
	task   *evaluator.Task
	report *evaluator.Report
	net    *net.Net
	judge  learned.Judge
	blind  blindJudge
	best   *facts
}

// Look starts on a report whose best finding is first.
func (x *Explainer) Look(task *evaluator.Task, report *evaluator.Report, n *net.Net) {
	x.task, x.report, x.net, x.blind.ready = task, report, n, false
	x.judge.Look(n, &task.Sight, &task.Goal)
	x.best = x.factsOf(&report.Findings[0])
}

// Factors compare the best move with the finding at an index, or for the best itself, with its rival.
// The verdict is first, and the main reason second.
func (x *Explainer) Factors(i int) []uno.Factor {
	if i > 0 {
		return x.against(x.factsOf(&x.report.Findings[i]))
	}
	best := x.best
	alone := uno.Factor{Kind: uno.FactorOnlyMove, Move: best.move}
	factors := []uno.Factor{alone}
	if rival := x.rival(); rival != nil {
		if factors = x.againstAll(rival); factors[0].Kind == uno.FactorHeldBack {
			factors[0] = alone
		}
	} else if best.wins {
		factors = append(factors, best.victory())
	} else if best.out {
		factors = append(factors, uno.Factor{Kind: uno.FactorKnockedOut, Move: best.move})
	} else if x.task.Turn.Debt > 0 && best.Move.Action == uno.Play {
		factors = append(factors, x.compare(best, best).weightiest(1)...)
	} else if action := best.Move.Action; action == uno.Draw || action == uno.Pass {
		factors = append(factors, uno.Factor{Kind: uno.FactorNothingPlays, Move: best.move})
	}
	return x.withOnlyCard(factors)
}

// withOnlyCard says so if no other card plays. In an ordinary turn that is the main reason, unless the move
// wins, or there is a colour or a seat to pick. Elsewhere it goes without saying, unless nothing else is said.
func (x *Explainer) withOnlyCard(factors []uno.Factor) []uno.Factor {
	best, turn := x.best, &x.task.Turn
	ordinary := turn.Stage == engine.InTurn && turn.Debt == 0 && turn.Drawn == engine.NoCard
	if best.Move.Action != uno.Play || best.wins || !ordinary && (len(factors) > 1 || factors[0].Kind != uno.FactorOnlyMove) ||
		slices.ContainsFunc(x.task.Moves, func(m engine.Move) bool { return laysAnother(m, best.Move) }) {
		return factors
	}
	only := uno.Factor{Kind: uno.FactorOnlyCard, Move: best.move}
	if factors[0].Other.Action == uno.Play {
		return append(factors, only)
	}
	return []uno.Factor{factors[0], only}
}

// against compares the best move with another.
func (x *Explainer) against(other *facts) []uno.Factor {
	best := x.best
	verdict := uno.Factor{Kind: uno.FactorLeads, Move: best.move, Other: other.move, Gap: best.Score - other.Score, Margin: other.Margin}
	decided := best.wins && !other.wins || other.handsOver && !best.handsOver || best.teammateOut && !other.teammateOut
	switch {
	case x.task.Shuns(other.Move) && !x.task.Shuns(best.Move):
		verdict = uno.Factor{Kind: uno.FactorHeldBack, Move: other.move, Other: best.move}
		return append([]uno.Factor{verdict}, x.compare(best, other).weightiest(1)...)
	case verdict.Gap > verdict.Margin || decided:
		return append([]uno.Factor{verdict}, x.compare(best, other).weightiest(mostReasons)...)
	}
	verdict.Kind = uno.FactorTossUp
	return append([]uno.Factor{verdict}, x.bothSides(best, other)...)
}

// bothSides gives each of two close moves its best point. The other move gets none unless the best has one.
func (x *Explainer) bothSides(best, other *facts) []uno.Factor {
	pros := x.compare(best, other).weightiest(1)
	if len(pros) == 0 {
		return x.ruleOfThumb(best, other)
	}
	cons := x.compare(other, best).weightiest(1)
	if len(cons) == 0 || cons[0].Kind == pros[0].Kind && !other.wins {
		return pros
	}
	return append(pros, cons[0])
}

// ruleOfThumb is what can be said of two close moves when nothing that the evaluation weighs favours the first.
func (x *Explainer) ruleOfThumb(best, other *facts) []uno.Factor {
	a, b := best.Move, other.Move
	f := uno.Factor{Move: best.move, Other: other.move}
	switch {
	case a.Action != uno.Play || b.Action != uno.Play || !engine.Numbers.Has(a.Card) || !engine.Numbers.Has(b.Card) || x.power(a.Card)+x.power(b.Card) > 0:
		return nil
	case a.Card.Points() > b.Card.Points() && x.isHighestNumber(a.Card):
		f.Kind, f.Count = uno.FactorShedsPoints, a.Card.Points()
	case a.Color == b.Color && a.Card != b.Card:
		f.Kind = uno.FactorAlike
	default:
		return nil
	}
	return []uno.Factor{f}
}

// isHighestNumber reports whether no higher one plays.
func (x *Explainer) isHighestNumber(card engine.Card) bool {
	return !slices.ContainsFunc(x.task.Moves, func(m engine.Move) bool { return engine.Numbers.Has(m.Card) && m.Card.Points() > card.Points() })
}
