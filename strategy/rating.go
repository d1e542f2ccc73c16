package strategy

import (
	"context"
	"math"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Rate values an option, and every move that a level might have made instead, without look-ahead. So a rating is
// much the same whatever the review's budget, style and objective.
func (j *judge) Rate(option int) (e review.Evidence) {
	levels := &j.repertoire
	levels.Find(&j.task, func(report *evaluator.Report) {
		j.fitStyle(&j.asked)
		j.budget = meter.New(context.Background(), 1, time.Time{})
		j.evaluator(&j.asked).Evaluate(&j.task, &j.budget, report)
	})
	j.creditSearch()
	made, misfit := levels.Worth[j.report.Findings[option].Move], math.Inf(1)
	for i := range review.Levels {
		var mean, squares float64
		for move, chance := range levels.Chances(i + 1) {
			lead := made - levels.Worth[move]
			square := float64(lead * lead)
			mean, squares, misfit = mean+float64(chance*lead), squares+float64(chance*square), min(misfit, square)
		}
		e.Leads[i], e.Variances[i] = mean, max(squares-float64(mean*mean), 0)
	}
	// A player who makes moves that no level makes strays further than the levels do.
	for i := range e.Variances {
		e.Variances[i] += misfit
	}
	return e
}

// creditSearch holds it against nobody to play as full strength does, where its search overturns the first glance.
func (j *judge) creditSearch() {
	if j.asked.Style != Brisk || j.asked.Objective != Win {
		return
	}
	best, worth := j.report.Findings[0].Move, j.repertoire.Worth
	for _, m := range j.task.Moves {
		if m.Action == uno.Play || !j.task.Eager {
			worth[best] = max(worth[best], worth[m])
		}
	}
}
