package learned

import (
	"math"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/uno"
)

// selfPlay plays games with the shipped model, and visits each decision before it is made.
func selfPlay(rules uno.Rules, seats, games int, visit func(*engine.Table, *belief.Sight, *Judge, []engine.Move)) {
	model, table, judge := Shipped().For(seats), &engine.Table{Logging: true}, new(Judge)
	var memory belief.Memory
	for game := range games {
		table.Deal(rules, seats, engine.OnNumber, engine.NewRand(11, uint64(game)))
		memory.Reset(&model.Evidence, &table.Turn, slices.Repeat([]int{engine.HandSize}, seats))
		for seat := range seats {
			memory.Expect(seat, belief.Expert)
		}
		for n := 0; !table.Over() && n < 1000; n++ {
			sight := belief.Sight{Turn: &table.Turn, Hand: table.Hand(), Memory: &memory, Recall: belief.Everything, Team: 1 << table.Seat}
			judge.Look(&model.Net, &sight, &goal.Goal{})
			moves := table.Moves(nil)
			visit(table, &sight, judge, moves)
			best, _ := judge.Best(moves)
			table.Apply(best)
			memory.Follow(table)
		}
	}
}

// The belief must foretell the true hands better than counting the unseen cards does, and mean
// what it says.
func TestBeliefAgainstTrueHands(t *testing.T) {
	for _, seats := range []int{2, 4} {
		var informed, counting, n float64
		var bins [5]struct{ n, said, true float64 }
		selfPlay(uno.Rules{}, seats, 300, func(table *engine.Table, sight *belief.Sight, j *Judge, _ []engine.Move) {
			next, forgetful := table.After(table.Seat, 1), *sight
			forgetful.Recall = belief.Discards
			var counted belief.Estimate
			forgetful.Estimate(next, j.Unseen(), &counted)
			for color := range engine.Color(engine.Colors) {
				lacks, said := float64(1-min(table.Hands[next].CountIn(color.Set()), 1)), float64(j.Estimate(next).Lacks[color])
				guessed := float64(counted.Lacks[color])
				informed, counting = informed+(said-lacks)*(said-lacks), counting+(guessed-lacks)*(guessed-lacks)
				bin := &bins[min(int(said*float64(len(bins))), len(bins)-1)]
				bin.n, bin.said, bin.true, n = bin.n+1, bin.said+said, bin.true+lacks, n+1
			}
		})
		var miss float64
		for _, bin := range bins {
			miss += math.Abs(bin.said-bin.true) / n
		}
		t.Logf("%d seats: Brier score %.3f with history, %.3f by counting; off by %.1f points", seats, informed/n, counting/n, 100*miss)
		if informed > 0.92*counting || miss > 0.05 {
			t.Errorf("%d seats: the belief is too weak, or badly calibrated", seats)
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	for name, seats := range map[string]int{"duel": 2, "table": 4} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			b.StopTimer()
			valued := 0
			selfPlay(uno.Rules{}, seats, 1, func(_ *engine.Table, sight *belief.Sight, j *Judge, moves []engine.Move) {
				b.StartTimer()
				for range b.N {
					j.Look(j.net, sight, j.goal)
					j.Best(moves)
				}
				b.StopTimer()
				valued += len(moves)
			})
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(valued*b.N), "ns/move")
		})
	}
}
