package handlers

import (
	"cmp"
	"context"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
)

func (*solverService) SolveEndgame(ctx context.Context, request *unov1.SolveEndgameRequest) (*unov1.SolveEndgameResponse, error) {
	endgame := strategy.Endgame{MaxNodes: wire.Int(request.GetMaxNodes())}
	var errs [4]error
	endgame.Rules, errs[3] = wire.Rules(request.GetRules())
	read := wire.For(endgame.Rules)
	endgame.View, errs[0] = read.View(request.GetState())
	endgame.OpponentHand, errs[1] = read.Cards("opponent_hand", request.GetOpponentHand())
	endgame.Deck, errs[2] = read.Cards("deck", request.GetDeck())
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, toStatus(err)
	}
	solution, err := strategy.SolveEndgame(ctx, &endgame)
	if err != nil {
		return nil, toStatus(err)
	}
	return &unov1.SolveEndgameResponse{
		Outcome:  unov1.Outcome(solution.Outcome),
		Distance: uint32(solution.Distance),
		Line:     new(planStorage).write([]strategy.RankedMove{{Plan: solution.Line}}),
		Exact:    solution.Exact,
		Nodes:    uint64(solution.Nodes),
	}, nil
}
