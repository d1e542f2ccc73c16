package handlers

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/grpc"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// RankMoves returns every legal move of a position, best first. The server calls it as serveRank.
func (s *strategyService) RankMoves(ctx context.Context, m *unov1.RankMovesRequest) (*unov1.RankMovesResponse, error) {
	response, err := s.rankAlone(ctx, m, strategy.Budget{})
	return response, toStatus(err)
}

// serveRank takes the place of the generated handler, whose messages would be most of a ranking's garbage.
func serveRank(service any, ctx context.Context, decode func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
	c := newRankCall()
	err := decode(&c.decoded)
	if err == nil {
		_, err = service.(*strategyService).rank(ctx, &c.decoded.Request, c, strategy.Budget{})
		err = toStatus(err)
	}
	if err != nil {
		c.Release()
		return nil, err
	}
	return c, nil
}

// rankAlone is rank for a response that is the caller's to keep.
func (s *strategyService) rankAlone(ctx context.Context, m *unov1.RankMovesRequest, share strategy.Budget) (*unov1.RankMovesResponse, error) {
	c := newRankCall()
	defer c.Release()
	response, err := s.rank(ctx, m, c, share)
	c.reply = new(rankReply)
	return response, err
}

// rank spends no more than its share of a batch. A share's field that is 0 is no limit.
func (s *strategyService) rank(ctx context.Context, m *unov1.RankMovesRequest, c *rankCall, share strategy.Budget) (_ *unov1.RankMovesResponse, err error) {
	if err := c.readRequest(m); err != nil {
		return nil, err
	}
	if m.GetLog() != nil {
		return s.rankLog(ctx, m, c, share)
	}
	if err := aimAllowed(m, &c.request); err != nil {
		return nil, err
	}
	if c.request.Readings, err = readReadings(m.GetReadings(), nil); err != nil {
		return nil, err
	}
	response, warnings, err := s.search(ctx, c, share)
	if err != nil {
		return nil, err
	}
	return warned(response, warnings, c.read.Doubts(m.GetState(), c.request.View.Hand)), nil
}

// search ranks a request that has been read. It leaves the warnings for the caller to add.
func (s *strategyService) search(ctx context.Context, c *rankCall, share strategy.Budget) (*unov1.RankMovesResponse, []uno.Warning, error) {
	request := &c.request
	request.Model = s.settings.Model
	asked := cmp.Or(request.Budget.MaxNodes, strategy.DefaultNodes)
	granted := admission.Grant(ctx, asked)
	request.Budget.Ceiling = tighter(granted.Nodes, share.Ceiling)
	request.Budget.MaxTime = tighter(request.Budget.MaxTime, share.MaxTime)
	if err := strategy.RankInto(ctx, request, &c.ranking); err != nil {
		return nil, nil, err
	}
	response, warnings := c.reply.write(&c.ranking, request.Names), c.ranking.WarningDetails
	response.Stats.BudgetLowered = request.Budget.Ceiling < asked
	if granted.Cap > 0 {
		warnings = append(warnings, uno.Warn(uno.WarnBudgetLowered, "budget.max_nodes", "lowered to the server's cap of %d", granted.Cap))
	}
	return response, warnings, nil
}

// tighter is the lower of two limits, where 0 is none.
func tighter[N int | time.Duration](a, b N) N { return min(cmp.Or(a, b), cmp.Or(b, a)) }
