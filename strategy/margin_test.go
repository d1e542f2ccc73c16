package strategy

import (
	"math"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestANamedBudgetIsUsedAndNarrowsTheMargin(t *testing.T) {
	r, previous := Request{View: viewOfHand(t, "R7,G5,Wild", "R5", 7, 7, 7)}, math.Inf(1)
	for _, r.Budget.MaxNodes = range []int{8000, 120_000, 600_000} {
		ranking := rankedBy(t, Combined, r)
		best, next := ranking.Moves[0], ranking.Moves[1]
		if ranking.Stats.Nodes < r.Budget.MaxNodes || !best.HasMargin || best.Margin != 0 || next.Margin <= 0 || next.Margin >= previous {
			t.Errorf("%+v: %+v", ranking.Stats, ranking.Moves[:2])
		}
		if previous = next.Margin; best.Card.IsWild() || next.Action != uno.Play || best.Score-next.Score > 0.06 {
			t.Errorf("at %d nodes the near twins are %v at %v, and %v at %v", r.Budget.MaxNodes, best.Move, best.Score, next.Move, next.Score)
		}
	}
}

func TestWithoutLookAheadTheMarginGrowsAsTheHandsShorten(t *testing.T) {
	margin := func(hand string, opponent int) float64 {
		return rankedBy(t, Combined, Request{View: viewOfHand(t, hand, "R5", opponent), Budget: Budget{MaxNodes: 1}}).Moves[1].Margin
	}
	if opening, ending := margin("R1,R2,G3,G4,B6,B7,Y8", 7), margin("R1,R2,G3", 2); ending < 1.5*opening {
		t.Errorf("%v in the opening and %v in the ending", opening, ending)
	}
}

// selfPlayed are choices from games that the evaluator plays against itself without look-ahead, far enough
// apart to be unlike each other.
func selfPlayed(t testing.TB, seats, n int) (requests []Request) {
	rng, table := engine.NewRand(11, uint64(seats)), &engine.Table{Logging: true}
	for len(requests) < n {
		for table.Deal(uno.Rules{}, seats, engine.OnNumber, engine.Rand(rng.Uint64())); !table.Over(); {
			r, moves := Request{Budget: Budget{MaxNodes: 1}}, table.Moves(nil)
			enginetest.View(table, &r.View)
			ranking := rankedBy(t, Combined, r)
			if len(moves) > 1 && !ranking.Stats.Exact && rng.Intn(25) == 0 {
				requests = append(requests, r)
			}
			table.Apply(moves[slices.IndexFunc(moves, func(m engine.Move) bool { return m.Unpack() == ranking.Moves[0].Move })])
		}
	}
	return requests[:n]
}

// flipPlayed are as many choices from games of UNO Flip, with all that their players saw.
func flipPlayed(t testing.TB, seats, n int) (requests []Request) {
	choices := 0
	eachFlipRequest(t, n, func(*engine.Rand) (uno.Rules, int) { return enginetest.Flip, seats }, func(_ *engine.Table, r Request) {
		if choices++; choices%19 == 0 && !rankedBy(t, Combined, r).Stats.Exact {
			requests = append(requests, r)
		}
	})
	return requests[:n]
}

// BenchmarkMargins reports the percentage of margins that cover the gap which a million nodes find on
// other deals. It takes a second or two a position.
func BenchmarkMargins(b *testing.B) {
	const positions = 100
	for name, requests := range map[string][]Request{
		"seats=2": selfPlayed(b, 2, positions), "seats=4": selfPlayed(b, 4, positions),
		"flip/seats=2": flipPlayed(b, 2, positions), "flip/seats=4": flipPlayed(b, 4, positions),
	} {
		b.Run(name, func(b *testing.B) {
			budgets := map[string]int{"1": 1, "default": 0, "60000": 60_000}
			covered, margins := map[string]float64{}, 0.0
			for _, r := range requests {
				deep, scores := r, map[uno.Move]float64{}
				deep.Budget.MaxNodes, deep.Seed = 1_000_000, new(uint64)
				for _, m := range rankedBy(b, Combined, deep).Moves {
					scores[m.Move] = m.Score
				}
				margins += float64(len(scores) - 1)
				for name, nodes := range budgets {
					r.Budget.MaxNodes = nodes
					moves := rankedBy(b, Combined, r).Moves
					for _, m := range moves[1:] {
						if math.Abs((moves[0].Score-m.Score)-(scores[moves[0].Move]-scores[m.Move])) <= m.Margin {
							covered[name]++
						}
					}
				}
			}
			b.ReportMetric(margins, "margins")
			for name := range budgets {
				b.ReportMetric(100*covered[name]/margins, "%covered/nodes="+name)
			}
		})
	}
}
