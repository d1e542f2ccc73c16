package learned

import (
	"math"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// playGames visits each decision of the shipped model before it is made. The model has every seat and is
// known for an expert, or it has seat 0 among amateurs who are strangers to it.
func playGames(amateurs bool, seats, games int, visit func(*engine.Table, *belief.Sight, *Judge, []engine.Move)) {
	model, table, judge := Shipped().For(seats, new(profile.Profile)), &engine.Table{Logging: true}, new(Judge)
	var memory belief.Memory
	habits := make([]policy.Habits, seats)
	for game := range games {
		rng := engine.NewRand(12, uint64(game))
		table.Deal(uno.Rules{}, seats, engine.OnNumber, engine.NewRand(11, uint64(game)))
		memory.Reset(&model.Evidence, &table.Turn, slices.Repeat([]int{engine.HandSize}, seats))
		for seat := range seats {
			if habits[seat].Draw(&rng); seat == 0 || !amateurs {
				memory.Expect(seat, belief.Expert)
			}
		}
		for n := 0; !table.Over() && n < 1000; n++ {
			if amateurs && table.Seat != 0 {
				table.Apply(habits[table.Seat].Move(table, &memory, &rng))
			} else {
				sight := belief.Sight{Turn: &table.Turn, Hand: table.Hand(), Memory: &memory, Recall: belief.Everything, Team: 1 << table.Seat}
				judge.Look(&model.Net, &sight, &goal.Goal{Impatience: sight.Profile().For(seats).Impatience})
				moves := table.Moves(nil)
				visit(table, &sight, judge, moves)
				best, _ := judge.Best(moves)
				table.Apply(best)
			}
			memory.Follow(table)
		}
	}
}

var companies = []struct {
	amateurs bool
	seats    int
}{{false, 2}, {false, 4}, {true, 2}, {true, 4}}

func TestTheSamplerDealsAsManyVoidsAsThereAre(t *testing.T) {
	for _, c := range companies {
		var sampler belief.Sampler
		var deal engine.Table
		var dealt, there, n float64
		rng := engine.NewRand(13, 0)
		playGames(c.amateurs, c.seats, 300, func(table *engine.Table, sight *belief.Sight, _ *Judge, _ []engine.Move) {
			next := table.After(table.Seat, 1)
			sampler.Reset(sight, nil, nil, rng.Uint64())
			sampler.Deal(&deal, 0, &rng)
			for color := range engine.Color(engine.Colors) {
				if sight.Hidden(next).DrewOn(color) {
					dealt, there, n = dealt+lacks(&deal.Hands[next], color), there+lacks(&table.Hands[next], color), n+1
				}
			}
		})
		t.Logf("%+v: a colour that was drawn on is lacking in %.1f%% of hands, and %.1f%% of deals", c, 100*there/n, 100*dealt/n)
		if math.Abs(dealt-there) > 0.04*n {
			t.Fail()
		}
	}
}

func TestTheSamplerDealsAsManyActionCardsAsAShortHandHas(t *testing.T) {
	for _, c := range companies {
		var sampler belief.Sampler
		var deal engine.Table
		var dealt, there float64
		rng := engine.NewRand(14, 0)
		playGames(c.amateurs, c.seats, 300, func(table *engine.Table, sight *belief.Sight, _ *Judge, _ []engine.Move) {
			if next := table.After(table.Seat, 1); sight.Size(next) <= 3 {
				sampler.Reset(sight, nil, nil, rng.Uint64())
				sampler.Deal(&deal, 0, &rng)
				dealt, there = dealt+float64(deal.Hands[next].CountIn(engine.Actions)), there+float64(table.Hands[next].CountIn(engine.Actions))
			}
		})
		if t.Logf("%+v: %.0f action cards dealt, and %.0f there", c, dealt, there); math.Abs(dealt-there) > 0.2*there {
			t.Fail()
		}
	}
}

// A line of the search and a game of training value their leaves with a judge alone.
func TestAJudgeSeesAForcedWin(t *testing.T) {
	forced := 0
	playGames(true, 2, 100, func(table *engine.Table, sight *belief.Sight, j *Judge, moves []engine.Move) {
		m, value := j.Best(moves)
		if value.Win < 1 || sight.Hand.Size() == 1 {
			return
		}
		var line engine.Table
		line.CopyFrom(table)
		if line.Apply(m); j.Forces(m) {
			for _, next := range j.Line() {
				line.Apply(next)
			}
		}
		if forced++; line.Winner != table.Seat {
			t.Errorf("%v and %v do not win", m, j.Line())
		}
	})
	if forced < 30 {
		t.Errorf("only %d forced wins in 100 games", forced)
	}
}

// The players who are imagined from a seat's leanings must resemble the one who sits there more than strangers do.
func TestLeaningsTellOfTheTrueHabits(t *testing.T) {
	model, table := Shipped().For(2, new(profile.Profile)), &engine.Table{Logging: true}
	var memory belief.Memory
	var habits [2]policy.Habits
	var blind, informed [belief.Traits]int
	rng := engine.NewRand(15, 0)
	for range 1500 {
		table.Deal(uno.Rules{}, 2, engine.OnNumber, engine.Rand(rng.Uint64()))
		memory.Reset(&model.Evidence, &table.Turn, []int{engine.HandSize, engine.HandSize})
		habits[0].Draw(&rng)
		for habits[1].Draw(&rng); !table.Over(); table.Apply(habits[table.Seat].Move(table, &memory, &rng)) {
			memory.Follow(table)
		}
		table.Log = table.Log[:0]
		for range 4 {
			var stranger, like policy.Habits
			stranger.Draw(&rng)
			like.DrawLike(memory.Leanings(0), &rng)
			for trait, has := range habits[0].Traits() {
				if stranger.Traits()[trait] != has {
					blind[trait]++
				}
				if like.Traits()[trait] != has {
					informed[trait]++
				}
			}
		}
	}
	t.Logf("by trait, %v wrong guesses with the leanings, and %v without", informed, blind)
	for trait := range belief.Traits {
		if informed[trait] > blind[trait]*95/100 {
			t.Fail()
		}
	}
}

func lacks(hand *engine.Hand, color engine.Color) float64 {
	return float64(1 - min(hand.CountIn(color.Set()), 1))
}

// The belief must foretell the true hands better than counting the unseen cards does, and mean
// what it says.
func TestBeliefAgainstTrueHands(t *testing.T) {
	for _, c := range companies {
		var informed, counting, n float64
		var bins [5]struct{ n, said, true float64 }
		playGames(c.amateurs, c.seats, 300, func(table *engine.Table, sight *belief.Sight, j *Judge, _ []engine.Move) {
			next, forgetful := table.After(table.Seat, 1), *sight
			forgetful.Recall = belief.Discards
			var counted belief.Estimate
			forgetful.Estimate(next, j.Unseen(), &counted)
			for color := range engine.Color(engine.Colors) {
				lacks, said := lacks(&table.Hands[next], color), float64(j.Estimate(next).Lacks[color])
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
		t.Logf("%+v: Brier score %.3f with history, %.3f by counting; off by %.1f points", c, informed/n, counting/n, 100*miss)
		if informed > 0.92*counting || miss > 0.05 {
			t.Errorf("%+v: the belief is too weak, or badly calibrated", c)
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	for name, seats := range map[string]int{"duel": 2, "table": 4} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			b.StopTimer()
			valued := 0
			playGames(false, seats, 1, func(_ *engine.Table, sight *belief.Sight, j *Judge, moves []engine.Move) {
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
