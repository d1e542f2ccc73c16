// Package combined is the strongest evaluator: a learned evaluation, a hunt for forced wins, an
// equilibrium for bluffs, and a search against a model of the opponents.
package combined

import (
	"math/bits"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/forced"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/rollout"
	"github.com/unostrat/unostrat/strategy/uno"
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
	finder     forced.Finder
	sampler    belief.Sampler
	searcher   rollout.Searcher
	contenders []*rollout.Candidate
	followers  []follower
	imagined   imagined
}

// note is all that the evaluator finds out about a move, until it writes the report.
type note struct {
	rollout.Candidate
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
	if report.Exact = c.findForcedWins(); !report.Exact {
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
		*n = note{shunned: c.Moves[0].Action == uno.Play && c.Goal.Shuns(&c.Sight, m)}
		c.set(n, c.judge.Value(m))
		n.Move, n.outlook, n.computed = m, c.judge.Outlook, c.judge.Computed()
		win = max(win, n.Win)
	}
	c.doubts = rollout.DoubtsAt(&c.Sight, win, c.budget.Limit())
	c.budget.Spend(1)
}

func (c *Evaluator) set(n *note, v goal.Value) { n.Merit, n.Win = c.merit(v), float64(v.Win) }

func (c *Evaluator) merit(v goal.Value) float64 { return float64(c.Goal.Merit(v)) }

// hair is a merit too small to matter.
const hair = 1e-7

// raise makes a move's merit just higher than every other's, if it is not already.
func (c *Evaluator) raise(n *note) {
	for i := range c.notes {
		if other := &c.notes[i]; other != n && !other.wins && other.Merit >= n.Merit {
			n.Merit, n.Win = other.Merit+hair, max(n.Win, other.Win)
		}
	}
}

// findForcedWins marks the moves that win by force, and reports whether there are any.
func (c *Evaluator) findForcedWins() (found bool) {
	if !c.finder.Look(&c.Turn, &c.Hand, c.knockout()) {
		return false
	}
	hidden := c.hiddenFaces()
	for i := range c.notes {
		if n := &c.notes[i]; c.finder.Wins(n.Move, hidden) {
			found, n.wins, n.Win, n.rest = true, true, 1, slices.Clone(c.finder.Line)
			n.Merit = c.Goal.MeritOfWin(n.Merit)
			c.report.Depth = c.Hand.Size()
		}
	}
	for i := range c.notes {
		if c.notes[i].wins {
			c.raise(&c.notes[i])
		}
	}
	return found
}

// knockout is what it takes to put the only opponent out, if there is only one and that can happen.
func (c *Evaluator) knockout() forced.Knockout {
	rivals := c.Turn.Rivals(c.Sight.Team)
	if bits.OnesCount64(rivals) != 1 {
		return forced.Knockout{}
	}
	seat := bits.TrailingZeros64(rivals)
	if cards := c.Turn.Rules.KnockoutAt - c.Sizes[seat]; cards > 0 && cards <= c.Sight.Supply() && c.mayForceDebt() {
		return forced.Knockout{Seat: seat, Cards: cards}
	}
	return forced.Knockout{}
}

// mayForceDebt is a quick test that passes if the asker can leave a debt that nobody can answer.
func (c *Evaluator) mayForceDebt() bool {
	for card := range c.Hand.Set().And(engine.DrawCards).All {
		if c.judge.Unseen().CopiesIn(c.Turn.AnswersTo(card, engine.NoColor)) == 0 {
			return true
		}
	}
	return c.Turn.Debt > 0 && !c.Turn.Deflectors().Empty() || c.Turn.Choice != uno.NoColorChoice
}

// hiddenFaces is the faces of which the asker cannot see every copy.
func (c *Evaluator) hiddenFaces() (faces engine.Set) {
	for card := range c.Sight.Deck().Set().All {
		if c.judge.Unseen().Copies(card) > 0 {
			faces = faces.Or(card.Set())
		}
	}
	return faces
}
