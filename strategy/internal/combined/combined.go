// Package combined is the strongest evaluator: a learned evaluation, a hunt for forced wins, an
// equilibrium for bluffs, and a search against a model of the opponents.
package combined

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/rollout"
)

// Evaluator is the combined evaluator. Its caller sets the Model.
type Evaluator struct {
	Model *learned.Model

	*evaluator.Task
	budget *meter.Meter
	report *evaluator.Report
	notes  []note // in the order of the task's moves
	mix    mix
	doubts rollout.Doubts

	judge      learned.Judge
	sampler    belief.Sampler
	searcher   rollout.Searcher
	contenders []*rollout.Candidate
	followers  []follower
	imagined   imagined
}

// note is all that the evaluator finds out about a move, until it writes the report.
type note struct {
	rollout.Candidate
	toll     float64 // what the wait for a win has taken off the merit
	outlook  features.Outlook
	rest     []engine.Move // what follows a move that wins by force
	wins     bool
	computed bool // certain without any search
	mixed    bool // played or not by lot
	shunned  bool // held back for a play, whatever it is worth
}

// Evaluate scores a move by what the asker may expect of its objective after it.
func (c *Evaluator) Evaluate(task *evaluator.Task, budget *meter.Meter, report *evaluator.Report) {
	c.Task, c.budget, c.report, c.mix = task, budget, report, mix{}
	report.Depth, report.HasWin, report.HasMargin = 1, true, true
	report.ScorePerWin = c.Goal.ScorePerMerit(c.Turn.Seats)

	c.judgeMoves()
	if report.Exact = c.promoteWins(); !report.Exact {
		c.mixChallenge()
		c.search()
		c.drawLot()
	}
	c.conclude()
}

func (c *Evaluator) judgeMoves() {
	c.judge.Look(&c.Model.Net, &c.Sight, &c.Goal)
	c.notes = slices.Grow(c.notes[:0], len(c.Moves))[:len(c.Moves)]
	var win float64
	for i, m := range c.Moves {
		n := &c.notes[i]
		*n = note{shunned: c.Shuns(m)}
		c.set(n, c.judge.Value(m))
		n.Move, n.outlook, n.computed = m, c.judge.Outlook, c.judge.Computed()
		if n.wins = n.Win == 1 && c.judge.Forces(m); n.wins {
			n.rest = slices.Clone(c.judge.Line())
		}
		win = max(win, n.Win)
	}
	c.doubts = rollout.DoubtsAt(&c.Sight, win, c.budget.Limit())
	c.budget.Spend(1)
}

func (c *Evaluator) set(n *note, v goal.Value) {
	n.Merit, n.Win, n.toll = c.merit(v), float64(v.Win), float64(c.Goal.Toll(v))
}

func (c *Evaluator) merit(v goal.Value) float64 { return float64(c.Goal.Merit(v)) }

// tieBreak is a merit too small to matter.
const tieBreak = 1e-7

// raise makes a move's merit just higher than every other's, if it is not already.
func (c *Evaluator) raise(n *note) {
	for i := range c.notes {
		if other := &c.notes[i]; other != n && !other.wins && other.Merit >= n.Merit {
			n.Merit, n.Win = other.Merit+tieBreak, max(n.Win, other.Win)
		}
	}
}

// promoteWins puts the moves that win by force first, and reports whether there are any.
func (c *Evaluator) promoteWins() (found bool) {
	for i := range c.notes {
		if n := &c.notes[i]; n.wins {
			found, c.report.Depth = true, c.Hand.Size()
			c.raise(n)
		}
	}
	return found
}
