// Package meter counts a search's nodes against its budget, and watches its clock.
package meter

import (
	"context"
	"time"
)

// pollEvery is how many nodes pass between looks at the clock and the context.
const pollEvery = 256

// Meter tells a search when to stop. Only the node count decides while there is time, so a search
// that is not CutShort repeats exactly.
type Meter struct {
	ctx      context.Context
	deadline time.Time
	limit    int
	used     int
	nextPoll int
	cutShort bool
}

// New allows so many nodes, until ctx ends or, unless it is zero, the deadline passes.
func New(ctx context.Context, nodes int, deadline time.Time) Meter {
	return Meter{ctx: ctx, deadline: deadline, limit: nodes, nextPoll: pollEvery}
}

// Spend counts n nodes, and reports whether the search may go on.
func (m *Meter) Spend(n int) bool {
	m.used += n
	if m.used >= m.nextPoll {
		m.poll()
	}
	return !m.Spent()
}

func (m *Meter) poll() {
	m.nextPoll = m.used + pollEvery
	if m.used >= m.limit {
		return
	}
	m.cutShort = m.cutShort || m.ctx.Err() != nil || !m.deadline.IsZero() && time.Now().After(m.deadline)
}

// Spent reports whether the nodes or the time have run out.
func (m *Meter) Spent() bool { return m.used >= m.limit || m.cutShort }

// Limit is the budget in nodes. 1 asks for no look-ahead.
func (m *Meter) Limit() int { return m.limit }

// Used is the nodes counted so far.
func (m *Meter) Used() int { return m.used }

// CutShort reports whether time ran out before the nodes did.
func (m *Meter) CutShort() bool { return m.cutShort }
