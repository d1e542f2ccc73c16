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
	problem := rollout.Problem{
		Net: &c.Model.Net, Sight: &c.Sight, Goal: &c.Goal, Sampler: &c.sampler, Meter: c.budget, Seed: c.Seed,
		Doubts: c.doubts, Thorough: c.Thorough,
	}
	if later := c.Sight.Profile().LaterCards; later || problem.Rough() && !c.Thorough {
		c.findFollowers(later && !c.Thorough)
	}
	searched := c.contenders[:problem.Contenders(c.contenders)]
	if len(searched) < 2 {
		return
	}
	before := searched[0].Outcome
	c.sampler.Reset(&c.Sight, c.Known, c.Discards, c.Seed)
	c.report.Depth = max(c.searcher.Search(problem, searched), 1)
	c.carryOver(before, searched[0].Outcome)
	for _, f := range c.followers {
		f.follow(c.Goal.Objective)
	}
}

// follower is a move that is not played out, since its leader stands for it.
type follower struct {
	*rollout.Candidate
	leader *rollout.Candidate
	// own and leaders are the two before the search.
	own, leaders rollout.Outcome
}

// findFollowers takes out of the sorted contenders each move that is the same to the evaluation as a better one. With
// oneColor so goes each further colour of a wild, whose deals are better spent on other cards.
func (c *Evaluator) findFollowers(oneColor bool) {
	kept := c.contenders[:0]
	for _, m := range c.contenders {
		i := slices.IndexFunc(kept, func(k *rollout.Candidate) bool {
			return k.Merit == m.Merit || oneColor && m.Move.Card.NamesColor() && k.Move.Card == m.Move.Card && k.Move.Target == m.Move.Target
		})
		if i < 0 {
			kept = append(kept, m)
		} else {
			c.followers = append(c.followers, follower{m, kept[i], m.Outcome, kept[i].Outcome})
		}
	}
	c.contenders = kept
}

// follow keeps the follower's distance from its leader, which the search may have moved.
func (f follower) follow(objective goal.Objective) {
	if f.Outcome = moved(f.own, f.leaders, f.leader.Outcome, objective); f.own == f.leaders {
		f.Outcome, f.Margin, f.Samples = f.leader.Outcome, f.leader.Margin, f.leader.Samples
	}
}

// carryOver corrects the moves that were not played out as the evaluation's favourite was, since
// most of its error is theirs too.
func (c *Evaluator) carryOver(from, to rollout.Outcome) {
	for i := range c.notes {
		switch n := &c.notes[i]; {
		case n.computed:
		case n.Samples == 0:
			n.Outcome = moved(n.Outcome, from, to, c.Goal.Objective)
		default:
			n.Outcome = uncertain(n.Outcome, c.Goal.Objective)
			c.report.Samples = max(c.report.Samples, n.Samples)
		}
	}
}

// moved is an outcome that is corrected as another was. A chance is scaled, and any other merit shifted.
func moved(o, from, to rollout.Outcome, objective goal.Objective) rollout.Outcome {
	if o.Win *= to.Win / from.Win; objective == goal.Win {
		o.Merit *= to.Merit / from.Merit
	} else {
		o.Merit += to.Merit - from.Merit
	}
	return uncertain(o, objective)
}

// uncertain keeps every chance short of certain.
func uncertain(o rollout.Outcome, objective goal.Objective) rollout.Outcome {
	const least = 1e-6
	if o.Win = min(max(o.Win, least), 1-least); objective == goal.Win {
		o.Merit = min(max(o.Merit, least), 1-least)
	}
	return o
}
