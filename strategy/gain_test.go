package strategy

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// choicesAmongAmateurs are those of one game that the evaluator plays without look-ahead, each with its first node's move.
func choicesAmongAmateurs(t testing.TB, seats, game int, style Style) (requests []Request, firsts []uno.Move) {
	rng, table, own := engine.NewRand(21, uint64(game)), &engine.Table{Logging: true}, game%seats
	table.Deal(uno.Rules{}, seats, engine.OnNumber, engine.Rand(rng.Uint64()))
	var memory belief.Memory
	memory.Reset(new(belief.NoEvidence()), &table.Turn, slices.Repeat([]int{engine.HandSize}, seats))
	habits := make([]policy.Habits, seats)
	for seat := range habits {
		habits[seat].Draw(&rng)
	}
	for logged := 0; !table.Over(); {
		for ; logged < len(table.Log); logged++ {
			memory.Observe(&table.Log[logged])
		}
		moves := table.Moves(nil)
		if table.Seat != own || len(moves) == 1 {
			table.Apply(habits[table.Seat].Move(table, &memory, &rng))
			continue
		}
		r := Request{Style: style, Budget: Budget{MaxNodes: 1}}
		enginetest.View(table, &r.View)
		first := rankedBy(t, Combined, r).Moves[0].Move
		requests, firsts = append(requests, r), append(firsts, first)
		table.Apply(moves[slices.IndexFunc(moves, func(m engine.Move) bool { return m.Unpack() == first })])
	}
	return requests, firsts
}

// advantage is the chance to win that a long search, on deals of its own, gives one move over another.
func advantage(t testing.TB, r Request, m, over uno.Move) float64 {
	r.Allowed, r.Budget.MaxNodes, r.Seed = []uno.Move{m, over}, 30_000, new(uint64)
	moves := rankedBy(t, Combined, r).Moves
	if moves[0].Move == m {
		return moves[0].WinProbability - moves[1].WinProbability
	}
	return moves[1].WinProbability - moves[0].WinProbability
}

// BenchmarkSearchGain reports the points of win rate that a budget adds to one node, with half their 95% interval, without
// a match. Wherever the budget picks another move, it counts the advantage of that. An iteration is a game, so
// give it a -benchtime such as 1000x. It trusts the search's own model of the opponents.
func BenchmarkSearchGain(b *testing.B) {
	for _, seats := range []int{2, 4} {
		for _, c := range []struct {
			name  string
			style Style
			nodes int
		}{{"default", 0, 0}, {"long", 0, 60_000}, {"strongest", Strongest, 0}} {
			b.Run(fmt.Sprintf("seats=%d/%s", seats, c.name), func(b *testing.B) {
				var games, choices, nodes int
				var sum, squares float64
				for ; b.Loop(); games++ {
					requests, firsts := choicesAmongAmateurs(b, seats, games, c.style)
					gain := 0.0
					for i, r := range requests {
						r.Budget.MaxNodes = c.nodes
						ranking := rankedBy(b, Combined, r)
						if choices, nodes = choices+1, nodes+ranking.Stats.Nodes; ranking.Moves[0].Move != firsts[i] {
							gain += 100 * advantage(b, r, ranking.Moves[0].Move, firsts[i])
						}
					}
					sum, squares = sum+gain, squares+gain*gain
				}
				n := float64(games)
				b.ReportMetric(sum/n, "points/game")
				b.ReportMetric(1.96*math.Sqrt(max(squares-sum*sum/n, 0))/n, "±points/game")
				b.ReportMetric(float64(nodes)/float64(max(choices, 1)), "nodes/choice")
			})
		}
	}
}
