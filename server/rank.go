package server

import (
	"cmp"
	"context"
	"fmt"
	"time"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/strategy"
)

// RankMoves returns every legal move of a position, best first.
func (s *strategyService) RankMoves(ctx context.Context, m *unov1.RankMovesRequest) (*unov1.RankMovesResponse, error) {
	response, err := s.rank(ctx, m, strategy.Budget{})
	return response, toStatus(err)
}

// rank spends no more than its share of a batch. A share's field that is 0 is no limit.
func (s *strategyService) rank(ctx context.Context, m *unov1.RankMovesRequest, share strategy.Budget) (*unov1.RankMovesResponse, error) {
	request, err := readRankRequest(m)
	if err != nil {
		return nil, err
	}
	if m.GetLog() != nil {
		return s.rankLog(ctx, m, request, share)
	}
	if err := aimAllowed(m, request); err != nil {
		return nil, err
	}
	if request.Readings, err = readReadings(m.GetReadings(), nil); err != nil {
		return nil, err
	}
	return s.search(ctx, request, share, wire.For(request.Rules).Doubts(m.GetState()))
}

// search ranks a request that has been read, with the warnings of its reading.
func (s *strategyService) search(ctx context.Context, request *strategy.Request, share strategy.Budget, warnings []string) (*unov1.RankMovesResponse, error) {
	request.Model = s.config.Model
	asked := cmp.Or(request.Budget.MaxNodes, strategy.DefaultNodes)
	granted := admission.Grant(ctx, asked)
	nodes := tighter(granted.Nodes, share.MaxNodes)
	if nodes < asked {
		request.Budget.MaxNodes = nodes
	}
	request.Budget.MaxTime = tighter(request.Budget.MaxTime, share.MaxTime)
	ranking, err := strategy.Rank(ctx, request)
	if err != nil {
		return nil, err
	}
	response := rankingProto(ranking, request.Names)
	response.Warnings = append(response.Warnings, warnings...)
	response.Stats.BudgetLowered = nodes < asked
	if granted.Cap > 0 {
		response.Warnings = append(response.Warnings,
			fmt.Sprintf("budget.max_nodes: lowered to the server's cap of %d", granted.Cap))
	}
	return response, nil
}

// tighter is the lower of two limits, where 0 is none.
func tighter[N int | time.Duration](a, b N) N { return min(cmp.Or(a, b), cmp.Or(b, a)) }
