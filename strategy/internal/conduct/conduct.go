// Package conduct holds every evaluator's scores to what no player may get wrong.
package conduct

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/uno"
)

// standing is a class of moves. A move of a lower one never comes first while there is a higher.
type standing uint8

const (
	forfeit   standing = iota // it gives the empty hand away
	unnatural                 // a natural player would not make it
	fatal                     // it hands the leg to a known card, and there are no points to shed by it
	idle                      // it waits, where that could go on for ever, or is a challenge that must fail
	sound
	final // it wins the leg
)

// Enforce lowers the scores of the moves that may not come first to just under the best that may.
func Enforce(t *evaluator.Task, report *evaluator.Report) {
	standings := make([]standing, 0, engine.MaxMoves) // a caller's own moves can be more
	plays := t.Moves[0].Action == uno.Play
	highest, lowest := forfeit, final
	for i, m := range t.Moves {
		standings = append(standings, standingOf(t, m, plays))
		highest, lowest = max(highest, standings[i]), min(lowest, standings[i])
	}
	if highest == lowest {
		return
	}
	best := math.Inf(-1)
	for i := range report.Findings {
		if standings[i] == highest {
			best = max(best, report.Findings[i].Score)
		}
	}
	for i := range report.Findings {
		if f := &report.Findings[i]; standings[i] < highest {
			f.Score = min(f.Score, best-float64(report.ScorePerWin*1e-5))
		}
	}
}

func knocksOutLastRival(t *evaluator.Task, m engine.Move) bool {
	if t.Turn.Rules.KnockoutAt == 0 {
		return false
	}
	e := t.Turn.Foresee(m, &t.Hand)
	return t.Sight.IsLastRival(t.Sight.KnockedOut(m, &e))
}

func standingOf(t *evaluator.Task, m engine.Move, plays bool) standing {
	if t.GoesOut(m) || knocksOutLastRival(t, m) {
		return final
	}
	if t.GivesAway(m) {
		return forfeit
	}
	if plays && t.Forbids(m) {
		return unnatural
	}
	knowsCard := len(t.Known) > 0 || t.Hand.Size() == 2 && t.Turn.HandEffect(m.Card) != uno.LeavesHands
	if knowsCard && !t.ForPoints() && t.Goal.DreadsFirstOut(&t.Turn) {
		if e := t.Turn.Foresee(m, &t.Hand); t.Sight.HandsOverTheLeg(m, &e) {
			return fatal
		}
	}
	if plays && t.Goal.Shuns(&t.Sight, m) || m.Action == uno.Challenge && t.KnowsHonest() {
		return idle
	}
	return sound
}
