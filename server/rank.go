package server

import (
	"cmp"
	"context"
	"fmt"
	"time"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy"
)

// RankMoves returns every legal move of a position, best first.
func (*strategyService) RankMoves(ctx context.Context, m *unov1.RankMovesRequest) (*unov1.RankMovesResponse, error) {
	response, err := rank(ctx, m, 0)
	if err != nil {
		return nil, toStatus(err)
	}
	return response, nil
}

// rank searches for no longer than maxTime, if that is positive.
func rank(ctx context.Context, m *unov1.RankMovesRequest, maxTime time.Duration) (*unov1.RankMovesResponse, error) {
	request, err := readRankRequest(m)
	if err != nil {
		return nil, err
	}
	if maxTime > 0 {
		request.Budget.MaxTime = min(maxTime, cmp.Or(request.Budget.MaxTime, maxTime))
	}
	asked := cmp.Or(request.Budget.MaxNodes, strategy.DefaultNodes)
	request.Budget.MaxNodes = budgetFor(ctx, asked)
	ranking, err := strategy.Rank(ctx, request)
	if err != nil {
		return nil, err
	}
	response := rankingProto(ranking)
	response.Stats.BudgetLowered = request.Budget.MaxNodes < asked
	if t, admitted := ctx.Value(ticketKey{}).(*ticket); admitted && asked > t.admission.maxNodes {
		response.Warnings = append(response.Warnings,
			fmt.Sprintf("budget.max_nodes: lowered to the server's cap of %d", t.admission.maxNodes))
	}
	return response, nil
}
