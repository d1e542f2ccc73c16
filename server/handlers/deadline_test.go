package handlers

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/track"
)

// tick is the time that work takes between two looks at its context.
const tick = time.Millisecond

// working moves the clock of a synctest bubble, which otherwise stands still while a search runs.
type working struct{ context.Context }

func (w working) Err() error {
	time.Sleep(tick)
	return w.Context.Err()
}

// within runs a call under a deadline, in a bubble, and returns how long it took there.
func within(t *testing.T, timeout time.Duration, call func(context.Context)) (took time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		defer cancel()
		start := time.Now()
		call(working{ctx})
		took = time.Since(start)
	})
	return took
}

// endless asks for hours of ticks. It has 8 moves.
func endless(evaluator unov1.Evaluator) *unov1.RankMovesRequest {
	state := &unov1.GameState{TopCard: &unov1.Card{Code: "R5"}, OpponentHandSizes: []uint32{7, 7, 7}}
	for _, code := range []string{"R7", "G5", "Wild", "B1", "Y2", "R-Skip"} {
		state.Hand = append(state.Hand, &unov1.Card{Code: code})
	}
	return &unov1.RankMovesRequest{State: state, Evaluator: evaluator, Budget: &unov1.Budget{MaxNodes: 2_000_000_000}}
}

func TestRankAnswersWhenTimeRunsShort(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct{ timeout, maxTime, want time.Duration }{
		{time.Minute, 10 * ms, 10 * ms},
		{200 * ms, 0, 150 * ms},
		{500 * ms, 0, 400 * ms},
		{200 * ms, time.Minute, 150 * ms},
	} {
		for _, evaluator := range []unov1.Evaluator{unov1.Evaluator_EVALUATOR_COMBINED, unov1.Evaluator_EVALUATOR_MINIMAX} {
			request := endless(evaluator)
			request.Budget.MaxTime = durationpb.New(c.maxTime)
			took := within(t, c.timeout, func(ctx context.Context) {
				response, err := StrategyService().RankMoves(ctx, request)
				if err != nil || !response.GetStats().GetCutShort() || len(response.GetMoves()) != 8 {
					t.Errorf("%+v: want all 8 moves, cut short; got %v, %v", c, response, err)
				}
			})
			if took < c.want || took > c.want+5*tick {
				t.Errorf("%+v: %v took %v", c, evaluator, took)
			}
		}
	}
}

func TestBatchSharesItsDeadline(t *testing.T) {
	const timeout, size = 800 * time.Millisecond, 8
	const share = timeout / 2 / size
	requests := slices.Repeat([]*unov1.RankMovesRequest{endless(unov1.Evaluator_EVALUATOR_MINIMAX)}, size)
	within(t, timeout, func(ctx context.Context) {
		batch, err := StrategyService().BatchRankMoves(ctx, &unov1.BatchRankMovesRequest{Requests: requests})
		if err != nil || len(batch.GetResults()) != size {
			t.Errorf("got %v, %v", batch, err)
		}
		for i, result := range batch.GetResults() {
			if stats := result.GetResponse().GetStats(); !stats.GetCutShort() || (stats.GetElapsed().AsDuration()-share).Abs() > 5*tick {
				t.Errorf("request %d: want a search of %v, cut short; got %v, %v", i, share, stats, result.GetError())
			}
		}
	})
}

func TestReadingALogStopsWithItsCall(t *testing.T) {
	log := &unov1.GameLog{Players: []string{"ann", "bot"}, Player: "ann", FirstCard: &unov1.Card{Code: "R5"}, DealSize: 1, Hand: []*unov1.Card{{Code: "R1"}}}
	for i := range track.MaxEntries {
		log.Entries = append(log.Entries, &unov1.LogEntry{Player: log.GetPlayers()[i%2], Type: unov1.EventType_EVENT_TYPE_PASS})
	}
	const timeout = 20 * tick
	for name, call := range map[string]func(context.Context) (any, error){
		"a ranking": func(ctx context.Context) (any, error) {
			return StrategyService().RankMoves(ctx, &unov1.RankMovesRequest{Log: log, Budget: &unov1.Budget{MaxNodes: 1}})
		},
		"a review": func(ctx context.Context) (any, error) {
			return StrategyService().ReviewGame(ctx, &unov1.ReviewGameRequest{Log: log})
		},
	} {
		took := within(t, timeout, func(ctx context.Context) {
			if _, err := call(ctx); status.Code(err) != codes.DeadlineExceeded {
				t.Errorf("%s got %v", name, err)
			}
		})
		if took > timeout+2*tick {
			t.Errorf("%s took %v", name, took)
		}
	}
}
