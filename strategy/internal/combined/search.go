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
	c.contenders, c.followers = c.contenders[:0], c.followers[:0]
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
	if c.Turn.Rules.Deck.Extended() { // its hands are large, and full of wilds
		c.findFollowers()
	}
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
	for _, f := range c.followers {
		if f.follow(); c.Goal.Objective == goal.Win {
			f.Merit = f.Win
		}
	}
}

// follower is a move that is not played out, since its leader stands for it.
type follower struct {
	*rollout.Candidate
	leader *rollout.Candidate
	// behind is how far its merit is from the leader's, and winShare its chance as a share of the leader's.
	behind, winShare float64
}

// findFollowers takes out of the sorted contenders each move that is the same to the evaluation as a better one. Unless
// the search is to be thorough, so goes each further colour of a wild, whose deals are better spent on other cards.
func (c *Evaluator) findFollowers() {
	kept := c.contenders[:0]
	for _, m := range c.contenders {
		i := slices.IndexFunc(kept, func(k *rollout.Candidate) bool {
			return k.Merit == m.Merit || !c.Thorough && m.Move.Card.NamesColor() && k.Move.Card == m.Move.Card && k.Move.Target == m.Move.Target
		})
		if i < 0 {
			kept = append(kept, m)
		} else {
			c.followers = append(c.followers, follower{m, kept[i], kept[i].Merit - m.Merit, min(m.Win/kept[i].Win, 1)})
		}
	}
	c.contenders = kept
}

// follow keeps the follower's distance from its leader, which the search may have moved.
func (f follower) follow() {
	if f.Merit, f.Win = f.leader.Merit-f.behind, f.leader.Win*f.winShare; f.behind == 0 {
		f.Margin, f.Samples = f.leader.Margin, f.leader.Samples
	}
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
