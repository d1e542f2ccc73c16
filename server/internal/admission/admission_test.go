package admission

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/server/internal/metrics"
	"github.com/unostrat/unostrat/strategy"
)

const maxNodes = 1_000_000

func newGate(workers int) *Gate {
	return New(Settings{Workers: workers, MaxQueue: 1024, MaxNodes: maxNodes, Memory: 2 * memoryPerLarge}, metrics.New())
}

func TestBudgetFallsToOneNodeBeforeTheQueueIsHalfFull(t *testing.T) {
	g := newGate(2)
	ctx := &ticket{Context: t.Context(), gate: g, lane: g.Lanes[Rank]}
	last := strategy.DefaultNodes
	for queued := range g.Lanes[Rank].maxQueue / 2 {
		g.Lanes[Rank].queued.Store(queued)
		nodes := Grant(ctx, strategy.DefaultNodes).Nodes
		if nodes > last || nodes < 1 {
			t.Fatalf("%d nodes with %d queued, after %d", nodes, queued, last)
		}
		last = nodes
	}
	if last != 1 {
		t.Errorf("the budget fell only to %d", last)
	}
}

func TestQueueIsBoundedInBytes(t *testing.T) {
	l := newGate(1).Lanes[Rank]
	l.TryEnter()
	_, err := l.enter(t.Context(), maxQueuedBytes+1)
	if status.Code(err) != codes.ResourceExhausted {
		t.Errorf("got %v", err)
	}
}

func TestWaitingOutPartOfTheDeadlineLowersTheBudget(t *testing.T) {
	const whole = strategy.DefaultNodes
	for _, c := range []struct {
		waited       time.Duration // of 1600
		queued, want int
	}{{99, 4, whole}, {101, 4, whole / 2}, {301, 4, whole / 8}, {301, 3, whole}} {
		synctest.Test(t, func(t *testing.T) {
			g := newGate(1)
			ctx, cancel := context.WithTimeout(t.Context(), 1600*time.Millisecond)
			defer cancel()
			g.Lanes[Rank].TryEnter()
			time.AfterFunc(c.waited*time.Millisecond, g.Lanes[Rank].Leave)
			call, err := g.admit(ctx, g.Lanes[Rank], 0)
			if err != nil {
				t.Fatal(err)
			}
			g.Lanes[Rank].queued.Store(int64(c.queued))
			if nodes := Grant(call, whole).Nodes; nodes != c.want {
				t.Errorf("%+v: got %d nodes", c, nodes)
			}
		})
	}
}

func TestAWaitIsRefusedAtThreeQuartersOfItsDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, start := newGate(1).Lanes[Rank], time.Now()
		l.TryEnter()
		ctx, cancel := context.WithTimeout(t.Context(), 4*time.Second)
		defer cancel()
		if _, err := l.enter(ctx, 0); status.Code(err) != codes.ResourceExhausted || time.Since(start) != 3*time.Second {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}

func TestLongSearchGivesUpItsSlot(t *testing.T) {
	g := newGate(1)
	for i, want := range []int{maxNodes, maxNodes, maxNodes, maxNodes, longSearch} {
		// This would wait for ever if the search before had kept the only slot.
		call, err := g.admit(t.Context(), g.Lanes[Rank], 0)
		if err != nil {
			t.Fatal(err)
		}
		defer call.leave()
		if nodes := Grant(call, maxNodes).Nodes; nodes != want {
			t.Errorf("search %d got %d nodes, want %d", i, nodes, want)
		}
	}
}

func TestCallsThatLeftTheQueueTakeNoRoomInIt(t *testing.T) {
	l := newGate(1).Lanes[Rank]
	l.TryEnter()
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	for i := range 2 * l.maxQueue {
		if _, err := l.enter(gone, 1<<20); status.Code(err) != codes.Canceled {
			t.Fatalf("call %d: %v", i, err)
		}
	}
}

func TestMemoryAndNotCoresBoundsLargeRequests(t *testing.T) {
	g := newGate(16)
	admit := func(kind Kind, size int, patience time.Duration) (*ticket, error) {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		return g.admit(ctx, g.Lanes[kind], size)
	}
	mustAdmit := func(kind Kind, size int) *ticket {
		t.Helper()
		call, err := admit(kind, size, 20*time.Second)
		if err != nil {
			t.Fatal(err)
		}
		return call
	}
	first := mustAdmit(Rank, largeRequest+1)
	Grant(first, maxNodes) // which gives up its slot, but not its memory
	mustAdmit(Rank, largeRequest+1)
	if _, err := admit(Rank, largeRequest+1, 20*time.Millisecond); err == nil {
		t.Error("a third large request was admitted")
	}
	mustAdmit(Rank, largeRequest)
	mustAdmit(Bulk, largeRequest+1)
	first.leave()
	mustAdmit(Rank, largeRequest+1)
}
