package server

import (
	"context"
	"slices"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
)

// lateContext has a deadline that never strikes.
type lateContext struct{ context.Context }

func (lateContext) Deadline() (time.Time, bool) { return time.Now(), true }

func TestBatchOutOfTimeFailsItsRequestsAndNotTheCall(t *testing.T) {
	requests := slices.Repeat([]*unov1.RankMovesRequest{requestOf(t, plainRank)}, 3)
	batch, err := handlers.StrategyService().BatchRankMoves(lateContext{t.Context()}, &unov1.BatchRankMovesRequest{Requests: requests})
	if err != nil || len(batch.GetResults()) != 3 || batch.GetResults()[2].GetError().GetCode() != uint32(codes.DeadlineExceeded) {
		t.Errorf("got %v, %v", batch, err)
	}
}

// The client accepts 4 MiB, as any does by default.
func TestBatchReplyIsBounded(t *testing.T) {
	const maxBatch, maxReplyBytes = 256, 4 << 20
	request := requestOf(t, `{"evaluator": "EVALUATOR_DIJKSTRA", "rules": {"seven_zero": true}, "state": {"top_card": {"code": "R7"}}}`)
	request.State.OpponentHandSizes = slices.Repeat([]uint32{7}, 63)
	for n := range 52 {
		request.State.Hand = append(request.State.Hand, &unov1.Card{Color: unov1.Color(1 + n%4), Rank: unov1.Rank(1 + n%13)})
	}
	batch, err := unov1.NewStrategyServiceClient(connect(t)).BatchRankMoves(t.Context(),
		&unov1.BatchRankMovesRequest{Requests: slices.Repeat([]*unov1.RankMovesRequest{request}, maxBatch)})
	if err != nil || len(batch.GetResults()) != maxBatch {
		t.Fatalf("%d results, %v", len(batch.GetResults()), err)
	}
	first, last := batch.GetResults()[0], batch.GetResults()[maxBatch-1]
	if first.GetResponse() == nil || last.GetError().GetCode() != uint32(codes.ResourceExhausted) || proto.Size(batch) < maxReplyBytes*3/4 {
		t.Errorf("%d bytes, from %v to %v", proto.Size(batch), first.GetError(), last.GetError())
	}
}
