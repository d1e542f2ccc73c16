package features

import (
	"slices"
	"sort"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestTheTrueInputsAlwaysFit(t *testing.T) {
	most := 0
	for _, g := range groups {
		most += g.most
	}
	if most > maxTrue || Count() > 1<<16 {
		t.Errorf("%d of %d inputs can be true, and there is room for %d", most, Count(), maxTrue)
	}
}

// A group that overflowed would set an input of the next, and so sooner or later too many of those.
func TestEveryGroupKeepsToItsDeclaration(t *testing.T) {
	rng, table, evidence := engine.NewRand(1, 0), &engine.Table{Logging: true}, belief.NoEvidence()
	var memory belief.Memory
	var d Describer
	for game := range 300 {
		seats := []int{2, 3, 4, 12, 64}[game%5]
		table.Deal(enginetest.RandomRules(&rng), seats, engine.OnNumber, engine.Rand(rng.Uint64()))
		memory.Reset(&evidence, &table.Turn, slices.Repeat([]int{engine.HandSize}, seats))
		for seat := range seats {
			memory.Expect(seat, belief.Reading(rng.Intn(21))/20)
		}
		for n := 0; !table.Over() && n < 300; n++ {
			sight := belief.Sight{
				Turn: &table.Turn, Hand: table.Hand(), Memory: &memory, Recall: belief.Recall(rng.Intn(3)), Team: 1<<table.Seat | rng.Uint64(),
			}
			d.Look(&sight, &goal.Goal{Objective: []goal.Objective{goal.Win, goal.Points, goal.Place}[n%3], Style: goal.Style(n / 3 % 3)})
			for _, m := range table.Moves(nil) {
				if m.Action != uno.Play || !sight.Hand.EmptiedBy(m.Card) {
					var in Inputs
					d.Describe(&Prospect{Move: m, Effect: table.Foresee(m, table.Hand())}, &in)
					in.Join(d.Constants())
					checkGroups(t, in.List())
				}
			}
			table.Apply(policy.RandomMove(table, &rng))
			memory.Follow(table)
		}
	}
}

func checkGroups(t *testing.T, inputs []uint16) {
	slices.Sort(inputs)
	counts := make([]int, len(groups))
	for i, input := range inputs {
		g := sort.Search(len(groups), func(g int) bool { return groups[g].first > int(input) }) - 1
		if counts[g]++; int(input) >= Count() || i > 0 && input == inputs[i-1] || counts[g] > groups[g].most {
			t.Fatalf("too many inputs of the group %s in %v", groups[g].name, inputs)
		}
	}
}
