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
	for edition := range Editions {
		most := 0
		for _, g := range groups[edition] {
			most += g.most
		}
		if most > maxTrue || edition.Count() > 1<<16 {
			t.Errorf("%d of %d inputs can be true, and there is room for %d", most, edition.Count(), maxTrue)
		}
	}
}

// A group that overflowed would set an input of the next, and so sooner or later too many of those.
func TestEveryGroupKeepsToItsDeclaration(t *testing.T) {
	rng, table, evidence := engine.NewRand(1, 0), &engine.Table{Logging: true}, belief.NoEvidence()
	var memory belief.Memory
	var d Describer
	var backs belief.Backs
	for game := range 450 {
		rules, edition := enginetest.RandomRules(&rng), Mercy
		if game >= 300 {
			rules, edition = enginetest.RandomFlipRules(&rng), Flip
		}
		seats := []int{2, 3, 4, 12, 64}[game%5]
		table.Deal(rules, seats, engine.OnNumber, engine.Rand(rng.Uint64()))
		memory.Reset(&evidence, &table.Turn, slices.Repeat([]int{engine.HandSize}, seats))
		for seat := range seats {
			memory.Expect(seat, belief.Reading(rng.Intn(21))/20)
		}
		for n := 0; !table.Over() && n < 300; n++ {
			sight := belief.Sight{
				Turn: &table.Turn, Hand: table.Hand(), Memory: &memory, Recall: belief.Recall(rng.Intn(3)), Team: 1<<table.Seat | rng.Uint64(),
			}
			sight.Watch(table, &backs, belief.Insight{Backs: n%5 > 0, Pairs: n%7 > 0})
			d.Look(&sight, &goal.Goal{Objective: []goal.Objective{goal.Win, goal.Points, goal.Place}[n%3], Style: goal.Style(n / 3 % 3)})
			for _, m := range table.Moves(nil) {
				if m.Action != uno.Play || !sight.Hand.EmptiedBy(m.Card) && !m.Card.Flips() {
					var in Inputs
					d.Describe(&Prospect{Move: m, Effect: table.Foresee(m, table.Hand())}, &in)
					in.Join(d.Constants())
					checkGroups(t, edition, in.List())
				}
			}
			table.Apply(policy.RandomMove(table, &rng))
			memory.Follow(table)
		}
	}
}

func checkGroups(t *testing.T, edition Edition, inputs []uint16) {
	groups := groups[edition]
	slices.Sort(inputs)
	counts := make([]int, len(groups))
	for i, input := range inputs {
		g := sort.Search(len(groups), func(g int) bool { return groups[g].first > int(input) }) - 1
		if counts[g]++; int(input) >= edition.Count() || i > 0 && input == inputs[i-1] || counts[g] > groups[g].most {
			t.Fatalf("too many inputs of the group %s in %v", groups[g].name, inputs)
		}
	}
}
