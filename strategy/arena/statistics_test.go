package arena

import (
	"math"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// rollDeal tallies a deal whose games are won by the given chances. With the chance alike, all its
// games go to one player.
func rollDeal(sums *tally, chances []float32, alike float32, rng *engine.Rand) {
	winner, same := 0, rng.Float32() < alike
	for game := range chances {
		if game == 0 || !same {
			winner = 0
			for lot := rng.Float32(); winner < len(chances)-1 && lot >= chances[winner]; winner++ {
				lot -= chances[winner]
			}
		}
		sums.endGame(winner)
	}
	sums.endDeal(len(chances))
}

func TestIntervalsCoverTheTrueRate(t *testing.T) {
	m, rng := match(t, "thumb,random,random,random", 1), engine.NewRand(1, 0)
	for _, alike := range []float32{0, 0.8} {
		covered := 0
		for range 600 {
			sums := newTally(m)
			for range 150 {
				rollDeal(sums, []float32{0.4, 0.2, 0.2, 0.2}, alike, &rng)
			}
			if p := sums.result(m).Players[0]; p.WinRateLow <= 0.4 && 0.4 <= p.WinRateHigh {
				covered++
			}
		}
		if rate := mean(covered, 600); rate < 0.925 || rate > 0.975 {
			t.Errorf("with %v of the deals alike, %v of the intervals hold the rate", alike, rate)
		}
	}
}

func TestOneDealShowsNothing(t *testing.T) {
	if p := run(t, match(t, "thumb,random", 2)).Players[0]; p.WinRateLow != 0 || p.WinRateHigh != 1 {
		t.Errorf("%+v", p)
	}
}

func TestSequentialTestKeepsItsErrorRate(t *testing.T) {
	const trials = 300
	for _, c := range []struct {
		players string
		chances []float32
		want    Verdict
	}{
		{"thumb,random", []float32{0.5, 0.5}, NotStronger},
		{"thumb,random", []float32{0.55, 0.45}, Stronger},
		{"thumb,random,random,random", []float32{0.25, 0.25, 0.25, 0.25}, NotStronger},
		{"thumb,random,random,random", []float32{0.325, 0.225, 0.225, 0.225}, Stronger},
		{"thumb,thumb,random", []float32{11.0 / 30, 11.0 / 30, 8.0 / 30}, Stronger},
		// Only the rival counts, however the rest of the table does.
		{"minimax,dijkstra,random,random", []float32{0.4, 0.4, 0.1, 0.1}, NotStronger},
		{"minimax,dijkstra,combined,combined", []float32{0.2, 0.1, 0.35, 0.35}, Stronger},
	} {
		m, rng, wrong := match(t, c.players, 1), engine.NewRand(1, 0), 0
		m.Test = &Test{Margin: 0.1, ErrorRate: 0.1}
		for range trials {
			sums := newTally(m)
			for m.Test.judge(sums).Verdict == Undecided {
				rollDeal(sums, c.chances, 0.5, &rng)
			}
			if m.Test.judge(sums).Verdict != c.want {
				wrong++
			}
		}
		// Too few errors would mean that the test takes more games than it needs.
		if rate := mean(wrong, trials); rate < 0.04 || rate > 0.14 {
			t.Errorf("%s at %v: %v of the verdicts are wrong", c.players, c.chances, rate)
		}
	}
}

func TestSequentialTestOnGames(t *testing.T) {
	for _, c := range []struct {
		players      string
		games, rival int
		want         Verdict
	}{
		{"thumb,thumb,random,random", 100_000, 2, Stronger},
		{"random,thumb,thumb", 100_000, 1, NotStronger},
		{"thumb,thumb", 100_000, 1, NotStronger},
		{"thumb,random", 21, 1, Undecided},
	} {
		m := match(t, c.players, c.games)
		m.Test = &Test{}
		r := run(t, m)
		if r.Test.Verdict != c.want || r.Test.Rival != c.rival || c.want != Undecided && r.Games == c.games {
			t.Errorf("%s: %+v after %d games", c.players, r.Test, r.Games)
		}
	}
}

func TestForecastError(t *testing.T) {
	var p player
	var sums playerTally
	for _, leg := range []struct {
		forecasts []float64
		won       bool
	}{{[]float64{0.25, 0.75, 1}, true}, {[]float64{0.25}, false}} {
		for _, probability := range leg.forecasts {
			p.forecasts.note(probability)
		}
		p.settleForecasts(&sums, leg.won)
	}
	tenths, missed := sums.forecasts.result()
	if len(tenths) != 3 || tenths[0] != (Forecast{Count: 2, Predicted: 0.25, Observed: 0.5}) || math.Abs(missed-0.75/4) > 1e-9 {
		t.Errorf("%+v, with the error %v", tenths, missed)
	}
}

func TestP99LeavesOutTheLargestHundredth(t *testing.T) {
	for above, want := range map[int]int{0: 7, 2: 7, 3: 40} {
		var h histogram
		h.merge(histogram{3: 100, 7: 100 - above})
		if h.add(40, above); h.p99(200) != want || h.sum() != 1000+33*above {
			t.Errorf("with %d of 200 at 40: p99 %d, sum %d", above, h.p99(200), h.sum())
		}
	}
}
