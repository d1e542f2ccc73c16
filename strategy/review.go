package strategy

import (
	"context"

	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/uno"
)

// ReviewRequest is a logged game, and how to judge its choices. The further fields are those of a [Request].
type ReviewRequest struct {
	review.Request
	Seed       *uint64
	Style      Style
	Opposition Opposition
	Model      *Model
}

// Review grades each choice of a game by the Combined evaluator, on what its player could see, and
// follows the chance to win through it. Bad input gets a [*uno.FieldError]. If ctx is cancelled, its
// error comes back. As its deadline nears the searches are shortened, and at last the report ends early.
func Review(ctx context.Context, r *ReviewRequest) (*review.Report, error) {
	asked := Request{
		Rules: r.Rules, Seed: r.Seed, Style: r.Style, Opposition: r.Opposition, Model: r.Model, Explain: true,
		Budget: Budget{MaxNodes: r.MaxNodes, MaxTime: r.MaxTime},
	}
	if err := asked.validate(); err != nil {
		return nil, err
	}
	game := r.Request
	game.JudgesNodes = DefaultNodes
	var witnesses [uno.MaxSeats]*Witness
	return review.Run(ctx, &game, func(ctx context.Context, p *review.Position) (review.Verdict, error) {
		if witnesses[p.Player] == nil {
			witnesses[p.Player] = NewWitness(p.Table, p.Player)
		}
		asked.View, asked.Witness, asked.Names = p.View, witnesses[p.Player], p.Seats
		asked.Budget = Budget{MaxNodes: p.MaxNodes, MaxTime: p.MaxTime}
		ranking, err := Rank(ctx, &asked)
		if err != nil {
			return review.Verdict{}, err
		}
		verdict := review.Verdict{Warnings: ranking.Warnings, Nodes: ranking.Stats.Nodes, CutShort: ranking.Stats.CutShort}
		for _, m := range ranking.Moves {
			verdict.Options = append(verdict.Options,
				review.Option{Move: m.Move, Win: m.WinProbability, Margin: m.Margin, Comparison: m.Comparison, Factors: m.Factors})
		}
		return verdict, nil
	})
}
