package combined

import (
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/goal"
)

// conclude writes the notes into the report.
func (c *Evaluator) conclude() {
	best := &c.notes[0]
	for i := range c.notes {
		if n := &c.notes[i]; !n.shunned && n.Merit > best.Merit {
			best = n
		}
	}
	edge := c.edge()
	for i := range c.notes {
		f, n := &c.report.Findings[i], &c.notes[i]
		f.Score, f.Win, f.Margin = c.score(n, best), n.Win, c.margin(n, best)*c.report.ScorePerWin
		if edge != 1 {
			c.lift(f, edge, best.Win)
		}
		if n.wins {
			f.Wins, f.Preference = true, 1
		}
		for _, next := range n.rest {
			c.report.Expect(f, 0, next)
		}
		if n.Samples > 0 {
			c.report.ExpectLine(c.Task, f, n.Line.Steps())
		}
		f.Grounds = evaluator.Grounds{
			Figure: f.Score, Deals: int32(n.Samples), Stuck: n.outlook.Stuck, Next: uint8(n.outlook.Next), Certain: n.computed, Mixed: n.mixed,
		}
	}
	c.report.Mix = evaluator.Mix{Bluff: c.mix.bluff, Challenge: c.mix.challenge}
}

// score is a move's merit with the best move's toll given back, so that the best move's score is what the asker may
// expect of its objective. A chance is scaled, so that it stays above 0, and a sure loss at 0.
func (c *Evaluator) score(n, best *note) float64 {
	switch {
	case best.toll == 0:
		return c.Goal.Score(n.Merit, c.Turn.Seats)
	case c.Goal.Objective == goal.Win:
		return n.Merit / best.Merit * best.Win
	default:
		return c.Goal.Score(n.Merit+best.toll, c.Turn.Seats)
	}
}

// margin is half the 95% interval of a move's distance from the best, in merit.
func (c *Evaluator) margin(n, best *note) float64 {
	switch {
	case n == best || n.wins && best.wins:
		return 0
	case n.computed || best.computed:
		return c.doubts.LevelMargin()
	case n.Samples > 0 && best.Samples > 0:
		return max(n.Margin, best.Margin)
	default:
		return c.doubts.BlindMargin(best.Merit - n.Merit)
	}
}
