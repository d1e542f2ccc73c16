package combined

import (
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/goal"
)

// edgeNodes is the default budget, at which a profile's Edge was measured.
const edgeNodes = 6000

// odds multiplies those of a chance.
type odds float64

func (o odds) of(chance float64) float64 { return float64(float64(o)*chance) / o.scale(chance) }

func (o odds) slopeAt(chance float64) float64 {
	return float64(o) / float64(o.scale(chance)*o.scale(chance))
}

func (o odds) scale(chance float64) float64 { return 1 + float64(float64(o-1)*chance) }

// edge is what the asker gains by searching at every later turn too, which neither the network nor a rollout does.
// That is much only where the pairing of UNO Flip gives the hands away.
func (c *Evaluator) edge() odds {
	if backs := c.Sight.Backs; backs == nil || !backs.Insight.Backs || !backs.Insight.Pairs || c.Turn.Rules.HiddenBacks {
		return 1
	}
	players, share := c.Turn.Playing(), float64(min(c.budget.Limit()-1, edgeNodes))/edgeNodes
	return odds(1 + float64(c.Sight.Profile().For(players).Edge*share)/float64(max(players-1, 1)))
}

// lift adds an edge to a finding, and keeps the order of the moves. Its margin is around the best move's chance.
func (c *Evaluator) lift(f *evaluator.Finding, edge odds, best float64) {
	if f.Win = edge.of(f.Win); c.Goal.Objective == goal.Win {
		f.Score, f.Margin = edge.of(f.Score), f.Margin*edge.slopeAt(best)
	}
}
