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

// halvings is one for each 64th of the queue that is taken, or for each 16th of the call's deadline
// that it waited. That makes room long before a call must be refused, and settles where calls leave
// as fast as they come. Four callers are never load.
func (t *ticket) halvings() int64 {
	queued := t.lane.queued.Load()
	n := queued / max(1, t.lane.maxQueue/64)
	if queued >= 4 {
		n = max(n, int64(16*t.spent))
	}
	return n
}

func (t *ticket) underLoad(nodes int) int {
	a := t.admission
	if t.halvings() == 0 {
		// While searches fill every core, new calls wait unseen in the scheduler. Let them reach
		// the queue, and let health checks and finished replies through.
		runtime.Gosched()
	}
	if n := t.halvings(); n > 0 && !a.fixedBudget {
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
