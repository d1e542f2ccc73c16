package handlers

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

const (
	// maxBatch is the most requests in one BatchRankMoves call.
	maxBatch = 256
	// maxBatchBytes leaves room for an error in place of each further result.
	maxBatchBytes = maxReplyBytes - maxBatch*256
)

var (
	errReplyFull = status.Error(codes.ResourceExhausted, "the batch's reply is full, at 4 MiB as protobuf: send this request again, or ask for fewer moves")
	errBatchLate = status.Error(codes.DeadlineExceeded, "the batch's deadline came before this request's turn")
)

// BatchRankMoves ranks its requests one after another, since a call is admitted to one core. When
// the time or the room in the reply runs out, the rest fail and what was ranked is kept.
func (s *strategyService) BatchRankMoves(ctx context.Context, m *unov1.BatchRankMovesRequest) (*unov1.BatchRankMovesResponse, error) {
	requests := m.GetRequests()
	if len(requests) > maxBatch {
		return nil, toStatus(uno.Invalid("requests", "%d requests are more than the limit of %d", len(requests), maxBatch))
	}
	results := make([]*unov1.BatchResult, 0, len(requests))
	plan, size := newTimetable(ctx, len(requests)), 0
	var unranked error
	for i, request := range requests {
		share, inTime := plan.share(i, time.Now())
		if !inTime {
			unranked = errBatchLate
			break
		}
		response, err := s.rankAlone(ctx, request, share)
		if err := ctx.Err(); err != nil {
			return nil, toStatus(err)
		}
		if stats := response.GetStats(); share.Ceiling > 0 && stats.GetBudgetLowered() {
			stats.CutShort = true
		}
		result := batchResult(response, err)
		if size += proto.Size(result); size > maxBatchBytes {
			unranked = errReplyFull
			break
		}
		results = append(results, result)
	}
	for len(results) < len(requests) {
		results = append(results, batchResult(nil, unranked))
	}
	return &unov1.BatchRankMovesResponse{Results: results}, nil
}

// A timetable shares the time to a batch's deadline among its requests.
type timetable struct {
	start    time.Time
	span     time.Duration // 0 without a deadline
	requests int
}

func newTimetable(ctx context.Context, requests int) timetable {
	t := timetable{start: time.Now(), requests: requests}
	if deadline, ok := ctx.Deadline(); ok {
		t.span = max(1, deadline.Sub(t.start))
	}
	return t
}

// share is what request i may spend. The searches end at even steps over the first half of the span.
// A search looks at the clock only now and then, so it may run late; those after it then get one
// node until the batch has caught up. The last fifth of the span is for the reply.
func (t timetable) share(i int, now time.Time) (_ strategy.Budget, inTime bool) {
	if t.span == 0 {
		return strategy.Budget{}, true
	}
	used := now.Sub(t.start)
	if slack := t.span/time.Duration(2*t.requests)*time.Duration(i+1) - used; slack > 0 {
		return strategy.Budget{MaxTime: slack}, true
	}
	return strategy.Budget{Ceiling: 1}, used < t.span/5*4
}

func batchResult(response *unov1.RankMovesResponse, err error) *unov1.BatchResult {
	if err == nil {
		return &unov1.BatchResult{Result: &unov1.BatchResult_Response{Response: response}}
	}
	failure := status.Convert(toStatus(err))
	m := &unov1.BatchError{Code: uint32(failure.Code()), Message: failure.Message()}
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		m.Field = bad.Field
	}
	return &unov1.BatchResult{Result: &unov1.BatchResult_Error{Error: m}}
}
