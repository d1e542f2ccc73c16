package server

import (
	"cmp"
	"context"
	"fmt"
	"sync"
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

// rankCall is the storage of one ranking. It is used again, so nothing of it may reach the response uncopied.
type rankCall struct {
	request strategy.Request
	ranking strategy.Ranking
	read    *wire.Reader
	witness strategy.Witness
	room    wire.Room
}

var rankCalls = sync.Pool{New: func() any { return new(rankCall) }}

func (c *rankCall) release() {
	c.request = strategy.Request{}
	c.room.Clear()
	c.witness.Watch(nil, 0)
	rankCalls.Put(c)
}

// rank spends no more than its share of a batch. A share's field that is 0 is no limit.
func (s *strategyService) rank(ctx context.Context, m *unov1.RankMovesRequest, share strategy.Budget) (_ *unov1.RankMovesResponse, err error) {
	c := rankCalls.Get().(*rankCall)
	defer c.release()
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
	return s.search(ctx, c, share, c.read.Doubts(m.GetState()))
}

// search ranks a request that has been read, with the warnings of its reading.
func (s *strategyService) search(ctx context.Context, c *rankCall, share strategy.Budget, warnings []string) (*unov1.RankMovesResponse, error) {
	request := &c.request
	request.Model = s.config.Model
	asked := cmp.Or(request.Budget.MaxNodes, strategy.DefaultNodes)
	granted := admission.Grant(ctx, asked)
	nodes := tighter(granted.Nodes, share.MaxNodes)
	if nodes < asked {
		request.Budget.MaxNodes = nodes
	}
	request.Budget.MaxTime = tighter(request.Budget.MaxTime, share.MaxTime)
	if err := strategy.RankInto(ctx, request, &c.ranking); err != nil {
		return nil, err
	}
	response := rankingProto(&c.ranking, request.Names)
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
