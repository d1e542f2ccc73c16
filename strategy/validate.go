package strategy

import (
	"fmt"
	"math"

	"github.com/unostrat/unostrat/strategy/internal/handgraph"
	"github.com/unostrat/unostrat/strategy/uno"
)

// validate checks everything of a request but its position.
func (r *Request) validate() error {
	switch {
	case r.Evaluator > Minimax:
		return uno.Invalid("evaluator", "unknown value %d", r.Evaluator)
	case r.Objective > Place:
		return uno.Invalid("objective", "unknown value %d", r.Objective)
	case r.Style > Natural:
		return uno.Invalid("style", "unknown value %d", r.Style)
	case r.Opposition > Casual:
		return uno.Invalid("opposition", "unknown value %d", r.Opposition)
	case r.MaxMoves < 0:
		return uno.Invalid("max_moves", "%d is negative", r.MaxMoves)
	case r.Budget.MaxNodes < 0:
		return uno.Invalid("budget.max_nodes", "%d is negative", r.Budget.MaxNodes)
	case r.Budget.MaxTime < 0:
		return uno.Invalid("budget.max_time", "%v is negative", r.Budget.MaxTime)
	case r.Skill < 0 || r.Skill > MaxSkill:
		return uno.Invalid("skill_level", "%d is not between 1 and %d", r.Skill, MaxSkill)
	}
	_, err := r.Dijkstra.weights(false)
	return uno.FirstError(err, r.Minimax.validate(), r.Match.Validate(1+len(r.View.Opponents), &r.Rules), validateReadings(r.Readings, 1+len(r.View.Opponents)))
}

// weights checks the options, and fills in the defaults. A negative weight is a reward.
func (o *DijkstraOptions) weights(rewards bool) (handgraph.Weights, error) {
	weights := handgraph.DefaultWeights
	if o.Horizon < 0 {
		return weights, uno.Invalid("dijkstra.horizon", "%d is negative", o.Horizon)
	}
	for kind, given := range [...]struct {
		field  string
		weight *float64
	}{
		handgraph.SameColor: {"dijkstra.same_color", o.SameColor},
		handgraph.SameRank:  {"dijkstra.same_rank", o.SameRank},
		handgraph.ToWild:    {"dijkstra.wild", o.Wild},
		handgraph.DeadEnd:   {"dijkstra.dead_end", o.DeadEnd},
	} {
		switch w := given.weight; {
		case w == nil:
		case math.IsNaN(*w) || math.Abs(*w) > handgraph.MaxWeight:
			return weights, uno.Invalid(given.field, "%v is not a number within %d of zero", *w, handgraph.MaxWeight)
		case *w < 0 && !rewards:
			return weights, uno.Invalid(given.field, "%v is negative; only AnalyzeHand takes a reward", *w)
		default:
			weights[kind] = handgraph.NewCost(*w)
		}
	}
	return weights, nil
}

func (o *MinimaxOptions) validate() error {
	switch {
	case o.Depth < 0:
		return uno.Invalid("minimax.depth", "%d is negative", o.Depth)
	case o.Opponents > GreedyOpponents:
		return uno.Invalid("minimax.opponents", "unknown value %d", o.Opponents)
	}
	return nil
}

// Validate returns a [*uno.FieldError] unless a table of so many seats can stand so under some rules.
func (s *Standing) Validate(seats int, rules *uno.Rules) error {
	if s.Target < 0 || s.Target > MaxTarget {
		return uno.Invalid("match.target", "%d is not between 0 and %d", s.Target, MaxTarget)
	}
	if len(s.Scores) != 0 && len(s.Scores) != seats {
		return uno.Invalid("match.scores", "has %d scores for %d seats", len(s.Scores), seats)
	}
	for i, score := range s.Scores {
		if target := s.TargetUnder(rules); score < 0 || score >= target {
			return uno.Invalid(fmt.Sprintf("match.scores[%d]", i), "%d is not from 0 to below the target of %d", score, target)
		}
	}
	return nil
}
