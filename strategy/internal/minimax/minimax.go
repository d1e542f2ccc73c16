// Package minimax scores a move by alpha-beta search over sampled tables.
//
// Chance is all in the samples: each fixes the hidden hands and the order of the deck, and is then a
// game of perfect information. A move's value is its mean over the samples. Every first move sees
// the same samples, each to the same depth.
package minimax

import (
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Evaluator is the minimax evaluator. Its caller sets the exported fields but the Task.
type Evaluator struct {
	// Greedy and Depth are as in Options.
	Greedy bool
	Depth  int

	*evaluator.Task
	report   *evaluator.Report
	sampler  belief.Sampler
	searcher Searcher
}

// Evaluate scores a move by its mean value over sampled deals: from -1, a loss, to 1, a win,
// or in points. Where the budget does not reach to one deal, the static evaluation alone does.
func (e *Evaluator) Evaluate(task *evaluator.Task, budget *meter.Meter, report *evaluator.Report) {
	e.Task, e.report, report.Method = task, report, evaluator.SampledDeals
	if report.ScorePerWin = 2; e.ForPoints() {
		report.ScorePerWin = float64(e.Goal.PointsPerWin())
	}
	static := Static{Team: e.Sight.Team, ForPoints: e.ForPoints()}
	task.WarnOfObjective(report)
	bluff := e.BluffPercent()
	e.sampler.Reset(&e.Sight, e.Known, e.Discards, e.Seed)
	results, reach := e.searcher.Search(&e.Sight, &e.sampler, e.Moves, Options{
		Static: static, Greedy: e.Greedy, Depth: e.Depth, Bluff: bluff, Seed: e.Seed,
	}, budget)
	e.report.Samples, e.report.Depth = reach.Samples, reach.Depth
	if budget.Used() == 0 {
		budget.Spend(1)
	}

	best := math.Inf(-1)
	for i := range e.report.Findings {
		f := &e.report.Findings[i]
		f.Preference = float64(static.Glance(&e.Sight, f.Move, bluff)) / float64(static.Unit())
		f.Score = f.Preference
		if reach.Samples > 0 {
			f.Score = float64(results[i].Sum)/float64(reach.Samples*static.Unit()) - e.waitingCost(f.Move)
		}
		best = max(best, f.Score)
	}
	for i := range e.report.Findings {
		f := &e.report.Findings[i]
		f.Figure = f.Score
		if f.Wins = e.GoesOut(f.Move); !f.Wins && reach.Samples > 0 {
			f.Wins = report.ExpectLine(task, f, results[i].Line.Steps())
			f.Deals, f.Won, f.Lost = int32(reach.Samples), int32(results[i].Wins), int32(results[i].Losses)
		}
		e.report.Exact = e.report.Exact || f.Wins && f.Score == best && !static.ForPoints
	}
}

// waitingCost is taken off a draw or a pass that the asker is not forced to. A search overrates
// those: with the hidden cards in view, it always finds the right moment for the card held back.
func (e *Evaluator) waitingCost(m engine.Move) float64 {
	const (
		duelCost     = 0.1 // five percentage points of the chance to win
		pointsPerWin = 50
	)
	plays := func(m engine.Move) bool { return m.Action == uno.Play }
	if m.Action != uno.Draw && m.Action != uno.Pass || e.Turn.Debt > 0 || !slices.ContainsFunc(e.Moves, plays) {
		return 0
	}
	if e.ForPoints() {
		return duelCost * pointsPerWin
	}
	return duelCost * 2 / float64(e.Turn.Seats)
}
