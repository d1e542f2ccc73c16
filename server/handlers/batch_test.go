package handlers

import (
	"testing"
	"time"
)

// The clock is imagined. A search runs on for up to overrun past its time, and one node takes least.
func TestBatchEndsBeforeItsDeadline(t *testing.T) {
	const span, µs = 150 * time.Millisecond, time.Microsecond
	for _, c := range []struct {
		overrun, least   time.Duration
		searched, ranked int // at least
	}{
		{0, 0, maxBatch, maxBatch},
		{1000 * µs, 80 * µs, 40, maxBatch},
		{20_000 * µs, 80 * µs, 2, maxBatch},
		{1000 * µs, 1000 * µs, 1, 110},
	} {
		plan := timetable{time.Now(), span, maxBatch}
		now, searched, ranked := plan.start, 0, 0
		for ; ranked < maxBatch; ranked++ {
			share, inTime := plan.share(ranked, now)
			if !inTime {
				break
			}
			if now = now.Add(c.least); share.Ceiling != 1 {
				now, searched = now.Add(share.MaxTime+c.overrun), searched+1
			}
		}
		if took := now.Sub(plan.start); took > span*9/10 || searched < c.searched || ranked < c.ranked {
			t.Errorf("%+v: %d ranked and %d searched in %v", c, ranked, searched, took)
		}
	}
}
