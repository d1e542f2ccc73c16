package belief

import (
	"math"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

// eachFlipSight plays random games, and visits what each mover has seen.
func eachFlipSight(games int, insight Insight, visit func(*engine.Table, *Sight)) {
	rng, table, evidence := engine.NewRand(1, 0), &engine.Table{Logging: true}, NoEvidence()
	var memory Memory
	var backs Backs
	for game := range games {
		seats := 2 + game%3
		table.Deal(enginetest.Flip, seats, engine.OnNumber, engine.Rand(rng.Uint64()))
		memory.Reset(&evidence, &table.Turn, slices.Repeat([]int{engine.HandSize}, seats))
		for n := 0; n < 150 && !table.Over(); n++ {
			sight := Sight{Turn: &table.Turn, Hand: table.Hand(), Memory: &memory, Recall: Discards, Team: 1 << table.Seat}
			sight.Watch(table, &backs, insight)
			visit(table, &sight)
			moves := table.Moves(nil)
			table.Apply(moves[rng.Intn(max(len(moves)-1, 1))])
			memory.Follow(table)
		}
	}
}

func TestTheBacksNearlyGiveAHandAway(t *testing.T) {
	var cards, said, right float64
	eachFlipSight(60, Insight{Backs: true, Pairs: true}, func(table *engine.Table, sight *Sight) {
		seat := table.After(table.Seat, 1)
		for i, g := range sight.Backs.Hunch(seat, table.Side).Cards {
			truth := g.In(table.Sides.Hands[seat][i].Pair[table.Side].Set())
			if truth == 0 {
				t.Fatalf("%+v rules out the true face of %v", g, table.Cards(seat)[i])
			}
			for _, chance := range g.All {
				said += float64(chance * chance)
			}
			cards, right = cards+1, right+float64(truth)
		}
	})
	// Chances that are true to life give the true face as much, on average, as they expect to.
	if right/cards < 0.75 || math.Abs(right-said)/cards > 0.01 {
		t.Errorf("the true face has the mean chance %.3f, and the guesses expect %.3f", right/cards, said/cards)
	}
}

func TestASampleOfFlipAgreesWithAllThatWasSeen(t *testing.T) {
	for _, insight := range []Insight{{true, true}, {Backs: true}, {Pairs: true}} {
		var sampler Sampler
		var sample engine.Table
		rng, strangers, deals := engine.NewRand(2, 0), 0, 0
		eachFlipSight(6, insight, func(table *engine.Table, sight *Sight) {
			sampler.Reset(sight, nil, nil, 1)
			sampler.Deal(&sample, 0, &rng)
			agrees := func(seen, dealt engine.Pair) bool {
				return (seen[uno.Light] == engine.NoCard || seen[uno.Light] == dealt[uno.Light]) && (seen[uno.Dark] == engine.NoCard || seen[uno.Dark] == dealt[uno.Dark])
			}
			for seat, hand := range sight.Backs.Hands {
				for i, seen := range hand {
					if dealt := sample.Sides.Hands[seat][i].Pair; !agrees(seen, dealt) || !dealt.Whole() {
						t.Fatalf("%+v: %v was dealt as %v", insight, seen, dealt)
					} else if !dealt.Boxed() {
						strangers++
					}
				}
				if sample.Hands[seat].Size() != table.Hands[seat].Size() {
					t.Fatalf("%+v: seat %d was dealt %d cards", insight, seat, sample.Hands[seat].Size())
				}
			}
			if deals++; sample.Undrawn() != table.Undrawn() || insight.Backs && sample.DeckBack() != table.DeckBack() || *sample.Hand() != *table.Hand() {
				t.Fatalf("%+v: the draw pile has %d cards and shows %v; want %d and %v", insight, sample.Undrawn(), sample.DeckBack(), table.Undrawn(), table.DeckBack())
			}
		})
		if insight.Pairs != (strangers < deals/10) {
			t.Errorf("%+v: %d cards in %d deals are not of the boxed game", insight, strangers, deals)
		}
	}
}
