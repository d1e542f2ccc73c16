package combined

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/rollout"
)

// search looks ahead between the moves that matter.
func (c *Evaluator) search() {
	if c.budget.Spent() || len(c.notes) == 1 {
		return
	}
	c.contenders = c.contenders[:0]
	for i := range c.notes {
		if n := &c.notes[i]; !n.mixed && !n.shunned && !n.computed {
			c.contenders = append(c.contenders, &n.Candidate)
		}
	}
	if len(c.contenders) < 2 {
		return
	}
	slices.SortFunc(c.contenders, func(a, b *rollout.Candidate) int {
		return cmp.Or(cmp.Compare(b.Merit, a.Merit), cmp.Compare(c.Lot(a.Move), c.Lot(b.Move)))
	})
	problem := rollout.Problem{
		Net: &c.Model.Net, Sight: &c.Sight, Goal: &c.Goal, Sampler: &c.sampler, Meter: c.budget, Seed: c.Seed,
		Doubts: c.doubts, Thorough: c.Thorough,
	}
	searched := c.contenders[:problem.Contenders(c.contenders)]
	if len(searched) < 2 {
		return
	}
	merit, win := searched[0].Merit, searched[0].Win
	c.sampler.Reset(&c.Sight, c.Known, c.Discards, c.Seed)
	c.report.Depth = max(c.searcher.Search(problem, searched), 1)
	c.carryOver(searched[0].Merit-merit, searched[0].Win/win)
}

// carryOver corrects the moves that were not played out as the evaluation's favourite was, since
// most of its error is theirs too, and keeps every chance short of certain.
func (c *Evaluator) carryOver(merit, winRatio float64) {
	const least = 1e-6
	for i := range c.notes {
		n := &c.notes[i]
		if n.computed {
			continue
		}
		if n.Samples == 0 {
			n.Merit, n.Win = n.Merit+merit, n.Win*winRatio
		}
		if n.Win = min(max(n.Win, least), 1-least); c.Goal.Objective == goal.Win {
			n.Merit = n.Win
		}
		c.report.Samples = max(c.report.Samples, n.Samples)
	}
}
