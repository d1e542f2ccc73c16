package review

import (
	"context"
	"time"
)

// leastSearch is the time in which a search can do any good.
const leastSearch = 500 * time.Microsecond

// clock shares out a review's time. The zero value has no end.
type clock struct {
	// The searches end first, so that the other moves can still be judged without one.
	searchesEnd, end time.Time
}

// newClock leaves an eighth of the time to ctx's deadline for the answer to reach the caller.
func newClock(ctx context.Context, maxTime time.Duration) clock {
	now := time.Now()
	if deadline, ok := ctx.Deadline(); ok {
		if left := max(deadline.Sub(now)/8*7, 1); maxTime == 0 || left < maxTime {
			maxTime = left
		}
	}
	if maxTime == 0 {
		return clock{}
	}
	return clock{searchesEnd: now.Add(maxTime / 7 * 6), end: now.Add(maxTime)}
}

func (c *clock) over() bool { return !c.end.IsZero() && !time.Now().Before(c.end) }

// share is the time for the next of so many moves, which is 0 for no limit. It is not ok if that is too little to search in.
func (c *clock) share(moves int) (_ time.Duration, ok bool) {
	if c.end.IsZero() {
		return 0, true
	}
	share := time.Until(c.searchesEnd) / time.Duration(moves)
	return share, share >= leastSearch
}
