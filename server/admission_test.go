package server

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/internal/admission"
)

// occupy takes every slot of a lane, as calls that do not end would.
func occupy(t *testing.T, l *admission.Lane) (release func()) {
	slots := 0
	for l.TryEnter() {
		slots++
	}
	release = sync.OnceFunc(func() {
		for range slots {
			l.Leave()
		}
	})
	t.Cleanup(release)
	return release
}

// awaitQueue returns once so many calls wait in the lane.
func (v *visitor) awaitQueue(lane string, calls int) {
	v.t.Helper()
	line := fmt.Sprintf("unostrat_queued_calls{lane=%q} %d\n", lane, calls)
	eventually(v.t, line, func() bool { return strings.Contains(v.get("/metrics").body, line) })
}

func rankWith(ctx context.Context, v *visitor, nodes uint64) (*unov1.RankMovesResponse, error) {
	request := requestOf(v.t, plainRank)
	request.Evaluator, request.Budget = unov1.Evaluator_EVALUATOR_DIJKSTRA, &unov1.Budget{MaxNodes: nodes}
	return unov1.NewStrategyServiceClient(v.conn).RankMoves(ctx, request)
}

// crowd queues callers behind busy workers. finish lets them all in, and counts the lowered budgets.
func crowd(t *testing.T, s *Server, v *visitor, callers int, nodes uint64) (finish func() (lowered int)) {
	release := occupy(t, s.gate.Lanes[admission.Rank])
	cuts := make(chan bool, callers)
	for range callers {
		go func() {
			response, err := rankWith(t.Context(), v, nodes)
			wantCode(t, "a queued call", err, codes.OK)
			cuts <- response.GetStats().GetBudgetLowered()
		}()
	}
	v.awaitQueue("rank", callers)
	return func() (lowered int) {
		release()
		for range callers {
			if <-cuts {
				lowered++
			}
		}
		return lowered
	}
}

func TestLoadLowersBudgetsBeforeItRefuses(t *testing.T) {
	for _, c := range []struct {
		config  Config
		callers int
		nodes   uint64
		lowers  bool
	}{
		{Config{Workers: 1}, 4, 0, false},
		{Config{Workers: 1}, 4, maxNodes, false},
		{Config{Workers: 1}, 32, 1, false},
		{Config{Workers: 1}, 64, 0, true},
		{Config{Workers: 1, FixedBudget: true}, 64, 0, false},
	} {
		c.config.HTTPAddr = anyPort
		s := start(t, c.config)
		v := visit(t, s, nil, "")
		lowered := crowd(t, s, v, c.callers, c.nodes)()
		if (lowered > 0) != c.lowers || lowered == c.callers {
			t.Errorf("%d callers at %d nodes, fixed budget %v: %d were lowered", c.callers, c.nodes, c.config.FixedBudget, lowered)
		}
		v.wantMetrics(fmt.Sprintf(`unostrat_budget_cuts_total{reason="load"} %d`, lowered),
			fmt.Sprintf(`unostrat_queue_seconds_count{lane="rank"} %d`, c.callers))
	}
}

func TestFullQueueRefusesAndHealthStillAnswers(t *testing.T) {
	s := start(t, Config{HTTPAddr: anyPort, MaxQueue: 3})
	v := visit(t, s, nil, "")
	finish := crowd(t, s, v, 3, 0)
	_, err := rankWith(t.Context(), v, 0)
	wantCode(t, "a call too many", err, codes.ResourceExhausted)
	if details := status.Convert(err).Details(); len(details) != 1 || details[0].(*errdetails.RetryInfo).GetRetryDelay().AsDuration() <= 0 {
		t.Errorf("details %v, want a RetryInfo", details)
	}
	if p := v.send("POST", "/v1/moves:rank", strings.NewReader(plainRank)); p.code != 429 {
		t.Errorf("over HTTP: %+v", p)
	}
	wantHealthy(t, v)
	v.wantMetrics(`unostrat_refusals_total{reason="queue_full"} 2`, `unostrat_queued_calls{lane="rank"} 3`)
	finish()
}

func TestWaitingEndsBeforeTheDeadlineOrOnCancel(t *testing.T) {
	s := start(t, Config{HTTPAddr: anyPort})
	v := visit(t, s, nil, "")
	release := occupy(t, s.gate.Lanes[admission.Rank])
	withSomeDeadline(t, "a wait is refused before its deadline", func(ctx context.Context, _ time.Duration) bool {
		_, err := rankWith(ctx, v, 0)
		return status.Code(err) == codes.ResourceExhausted
	})
	v.awaitQueue("rank", 0)

	cancelled, cancel := context.WithCancel(t.Context())
	go func() { _, _ = rankWith(cancelled, v, 0) }()
	v.awaitQueue("rank", 1)
	cancel()
	v.awaitQueue("rank", 0)
	release()
	wantCode(t, "the next call", ways["unary"](v), codes.OK)
}

func TestOtherCallsWaitInTheirOwnLanes(t *testing.T) {
	s := start(t, Config{HTTPAddr: anyPort})
	v := visit(t, s, nil, "")
	releaseBulk, releaseSimulate := occupy(t, s.gate.Lanes[admission.Bulk]), occupy(t, s.gate.Lanes[admission.Simulate])
	errs := make(chan error, 3)
	go func() { errs <- ways["stream"](v) }()
	go func() {
		_, err := unov1.NewSolverServiceClient(v.conn).SolveNim(t.Context(), &unov1.SolveNimRequest{Piles: []uint64{1}})
		errs <- err
	}()
	go func() {
		batch := &unov1.BatchRankMovesRequest{Requests: []*unov1.RankMovesRequest{requestOf(t, plainRank)}}
		_, err := unov1.NewStrategyServiceClient(v.conn).BatchRankMoves(t.Context(), batch)
		errs <- err
	}()
	v.awaitQueue("bulk", 2)
	v.awaitQueue("simulate", 1)
	if response, err := rankWith(t.Context(), v, 0); err != nil || response.GetStats().GetBudgetLowered() {
		t.Errorf("a ranking beside them: %v, %v", response.GetStats(), err)
	}
	releaseBulk()
	releaseSimulate()
	for range cap(errs) {
		wantCode(t, "a call that waited", <-errs, codes.OK)
	}
}

func TestBudgetOverTheCapIsLoweredWithAWarning(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort, MaxNodes: 100}), nil, "")
	for nodes, over := range map[uint64]bool{100: false, 101: true, 1 << 63: true} {
		response, err := rankWith(t.Context(), v, nodes)
		if err != nil || response.GetStats().GetBudgetLowered() != over || (len(response.GetWarnings()) == 1) != over {
			t.Errorf("%d nodes: %v, %v, %v", nodes, response.GetStats(), response.GetWarnings(), err)
		}
	}
	v.wantMetrics(`unostrat_budget_cuts_total{reason="cap"} 2`)
}
