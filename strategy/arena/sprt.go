package arena

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Test is a sequential probability ratio test of whether A is stronger than B. A is the match's
// first player, and B the first that differs from it. Where either has several seats, its win rate
// is their mean. If all the players are the same, B is all but the first.
type Test struct {
	// Margin is the lead of A's win rate over B's that the test must not miss. 0 is 0.02, which at two
	// seats is 51% against 49%.
	Margin float64
	// ErrorRate is the chance of Stronger when A has no lead, and of NotStronger when it leads by
	// Margin. 0 is 0.05.
	ErrorRate float64
}

// Verdict is the answer of a [Test].
type Verdict uint8

// The verdicts.
const (
	Undecided   Verdict = iota // the games ran out first
	Stronger                   // A is stronger than B
	NotStronger                // A does not lead by the margin
)

// TestResult is where a [Test] stood at the end of its match.
type TestResult struct {
	Verdict Verdict
	// Rival is B's first index in the match's players. A's is 0.
	Rival int
	// Lead is A's win rate less B's.
	Lead float64
	// LogLikelihoodRatio gives Stronger on reaching Bound, and NotStronger on reaching -Bound.
	LogLikelihoodRatio, Bound float64
}

func (t *Test) validate() error {
	switch {
	case !(t.Margin >= 0 && t.Margin < 1):
		return uno.Invalid("test.margin", "%v is not from 0 to below 1", t.Margin)
	case !(t.ErrorRate >= 0 && t.ErrorRate < 0.5):
		return uno.Invalid("test.error_rate", "%v is not from 0 to below 0.5", t.ErrorRate)
	}
	return nil
}

// minTestDeals is how many deals it takes for their mean to be about normal, and their variance known.
const minTestDeals = 50

// judge compares a lead of Margin with a lead of 0, taking the deals' leads as normal with the
// variance that they have shown.
func (t *Test) judge(sums *tally) TestResult {
	d := &sums.duel
	margin, errorRate := cmp.Or(t.Margin, 0.02), cmp.Or(t.ErrorRate, 0.05)
	r := TestResult{Rival: bits.TrailingZeros64(d.b), Bound: math.Log1p(-errorRate) - math.Log(errorRate)}
	if d.deals == 0 {
		return r
	}
	// A deal's lead is noted in units that make it whole. One more win is at most this many of them.
	as, bs := float64(bits.OnesCount64(d.a)), float64(bits.OnesCount64(d.b))
	unit, win := as*bs*float64(len(sums.players)), as+bs
	deals, sum := float64(d.deals), float64(d.sum)
	variance := (float64(d.squares) - sum*sum/deals + float64(priorSquares*win*win)) / deals / (unit * unit)
	r.Lead = sum / deals / unit
	r.LogLikelihoodRatio = deals * margin * (r.Lead - margin/2) / variance
	switch {
	case d.deals < minTestDeals:
	case r.LogLikelihoodRatio >= r.Bound:
		r.Verdict = Stronger
	case r.LogLikelihoodRatio <= -r.Bound:
		r.Verdict = NotStronger
	}
	return r
}

// duel sums A's lead over B in the deals that were played from every seat.
type duel struct {
	a, b                uint64 // a bit for each of their players; none without a test
	deals, sum, squares int
}

func newDuel(m *Match) (d duel) {
	if m.Test == nil {
		return d
	}
	rival := slices.IndexFunc(m.Players, func(p Player) bool { return p != m.Players[0] })
	for i, p := range m.Players {
		switch {
		case i == 0 || rival > 0 && p == m.Players[0]:
			d.a |= 1 << i
		case rival < 0 || p == m.Players[rival]:
			d.b |= 1 << i
		}
	}
	return d
}

func (d *duel) note(players []playerTally) {
	wins := func(side uint64) (n int) {
		for ; side != 0; side &= side - 1 {
			n += players[bits.TrailingZeros64(side)].dealWins
		}
		return n
	}
	lead := wins(d.a)*bits.OnesCount64(d.b) - wins(d.b)*bits.OnesCount64(d.a)
	d.add(&duel{deals: 1, sum: lead, squares: lead * lead})
}

func (d *duel) add(more *duel) {
	d.deals += more.deals
	d.sum += more.sum
	d.squares += more.squares
}
