package policy

import (
	"math"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

// playAmateurs plays a game among players of the population, and visits each move before it is made.
func playAmateurs(rules uno.Rules, seats int, rng *engine.Rand, visit func(*engine.Table, engine.Move)) (ended bool) {
	table, habits := &engine.Table{Logging: true}, make([]Habits, seats)
	table.Deal(rules, seats, engine.OnNumber, engine.Rand(rng.Uint64()))
	var memory belief.Memory
	memory.Reset(&noEvidence, &table.Turn, slices.Repeat([]int{engine.HandSize}, seats))
	for seat := range habits {
		habits[seat].Draw(rng)
	}
	for n := 0; !table.Over() && n < 3000; n++ {
		memory.Follow(table)
		m := habits[table.Seat].Move(table, &memory, rng)
		visit(table, m)
		table.Apply(m)
	}
	return table.Over()
}

var noEvidence = belief.NoEvidence()

func TestAmateursKeepToAnyRulesAndFinish(t *testing.T) {
	rng, stalled := engine.NewRand(1, 0), 0
	for game := range 300 {
		if !playAmateurs(enginetest.RandomRules(&rng), 2+game%5, &rng, func(table *engine.Table, m engine.Move) {
			if !slices.Contains(table.Moves(nil), m) {
				t.Fatalf("%v is not legal in %+v", m, table.Turn)
			}
		}) {
			stalled++
		}
	}
	if stalled > 6 {
		t.Errorf("%d of 300 games did not end", stalled)
	}
}

func TestThePopulationBluffsAndChallengesAsItsRatesSay(t *testing.T) {
	rng := engine.NewRand(2, 0)
	var couldBluff, bluffed, couldChallenge, challenged float64
	for game := range 1500 {
		playAmateurs(uno.Rules{WildDrawFour: uno.WildDrawFourChallenge}, 2+game%3, &rng, func(table *engine.Table, m engine.Move) {
			hand := table.Hand()
			if table.Playable(hand).Has(enginetest.WildFour) && hand.Set().Meets(table.Color.Set()) {
				if couldBluff++; table.IsBluff(m, hand) {
					bluffed++
				}
			}
			if table.CanChallenge() {
				if couldChallenge++; m.Action == uno.Challenge {
					challenged++
				}
			}
		})
	}
	if math.Abs(bluffed/couldBluff-BluffRate) > 0.02 || math.Abs(challenged/couldChallenge-ChallengeRate) > 0.03 {
		t.Errorf("they bluff at %.3f of their chances, and challenge at %.3f", bluffed/couldBluff, challenged/couldChallenge)
	}
}
