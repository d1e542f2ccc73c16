package server

import (
	"context"
	"runtime"

	"github.com/unostrat/unostrat/strategy"
)

// longSearch is the largest budget that a ranking may spend in the rank lane.
const longSearch = 16 * strategy.DefaultNodes

// budgetFor is how many of the asked nodes a ranking may use. Outside a server that is all of them.
func budgetFor(ctx context.Context, asked int) int {
	t, admitted := ctx.Value(ticketKey{}).(*ticket)
	if !admitted || asked <= 1 {
		return asked
	}
	capped := min(asked, t.admission.maxNodes)
	nodes := t.underLoad(capped)
	switch {
	case nodes < capped:
		t.admission.loadCuts.Inc()
	case nodes < asked:
		t.admission.capCuts.Inc()
	}
	return nodes
}

// underLoad halves the budget for each 64th of the queue that is taken. That makes room long
// before the queue is full, and settles where calls leave as fast as they come.
func (t *ticket) underLoad(nodes int) int {
	a := t.admission
	halvings := func() int64 { return t.lane.queued.Load() / max(1, t.lane.maxQueue/64) }
	if halvings() == 0 {
		// While searches fill every core, new calls wait unseen in the scheduler. Let them reach
		// the queue, and let health checks and finished replies through.
		runtime.Gosched()
	}
	if n := halvings(); n > 0 && !a.fixedBudget {
		return max(1, min(nodes, strategy.DefaultNodes)>>n)
	}
	if nodes > longSearch && t.lane == a.rank {
		if a.long.tryEnter() {
			t.leave()
			t.lane = a.long
		} else if !a.fixedBudget {
			return longSearch
		}
	}
	return nodes
}
