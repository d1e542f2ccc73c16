package rollout

import (
	"testing"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/uno"
)

// The asker has a red 1, a green 5 and a blue 2 on a red 5, and knows that the opponent's last card
// is a red 9. The evaluation is made to prefer the red 1, which loses at once.
func TestSearchOverrulesOnEvidenceAndDoesNotAllocate(t *testing.T) {
	const red, green, blue = 0, 2, 3
	turn := engine.Turn{
		Rules: uno.Rules{Decks: 1}, Seats: 2, Step: 1, Top: engine.NewCard(red, 5), Color: red, Drawn: engine.NoCard, Previous: engine.NoColor,
	}
	var hand engine.Hand
	for _, card := range []engine.Card{engine.NewCard(red, 1), engine.NewCard(green, 5), engine.NewCard(blue, 2)} {
		hand.Add(card)
	}
	model, known := learned.Shipped().For(2, new(profile.Profile)), []belief.Known{{Seat: 1, Card: engine.NewCard(red, 9)}}
	var (
		memory     belief.Memory
		sampler    belief.Sampler
		searcher   Searcher
		budget     meter.Meter
		candidates [2]Candidate
	)
	memory.Reset(&model.Evidence, &turn, []int{3, 1})
	sight := belief.Sight{Turn: &turn, Hand: &hand, Memory: &memory, Recall: belief.Everything, Team: 1}
	moves, contenders := turn.MovesOf(&hand, nil), []*Candidate{&candidates[0], &candidates[1]}
	problem := Problem{Net: &model.Net, Sight: &sight, Goal: new(goal.Goal), Sampler: &sampler, Meter: &budget, Doubts: DoubtsAt(&sight, 0.31, 4000)}
	search := func(nodes int) {
		budget = meter.New(t.Context(), nodes, time.Time{})
		sampler.Reset(&sight, known, nil, 1)
		candidates = [2]Candidate{{Move: moves[0], Outcome: Outcome{0.31, 0.31}}, {Move: moves[1], Outcome: Outcome{0.30, 0.30}}}
		searcher.Search(problem, contenders)
	}

	allocations := testing.AllocsPerRun(5, func() { search(4000) })
	if candidates[1].Merit <= candidates[0].Merit || budget.Spent() || allocations > 0 {
		t.Errorf("after %d nodes and %v allocations: %+v", budget.Used(), allocations, candidates)
	}
	problem.Thorough, problem.Doubts = true, DoubtsAt(&sight, 0.31, 40_000)
	if search(40_000); candidates[0].Win > 0.03 || !budget.Spent() {
		t.Errorf("a thorough search ends after %d nodes with %+v", budget.Used(), candidates[0])
	}
	if search(40); candidates[0].Merit != 0.31 || candidates[0].Samples != 0 {
		t.Errorf("a handful of deals makes it %+v", candidates[0])
	}
}
