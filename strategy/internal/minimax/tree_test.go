package minimax

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/uno"
)

func budget(nodes int) *meter.Meter { return new(meter.New(context.Background(), nodes, time.Time{})) }

// randomTable does its own dealing, so that only the rules and the search decide the signature.
func randomTable(rng *rand.Rand, seats int, rules uno.Rules) *engine.Table {
	full := engine.Classic().Hand
	deck := full.AppendTo(nil)
	top := deck[0]
	deck = deck[1:]
	rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	rules.Decks = 1
	t := new(engine.Table)
	t.Reset(&engine.Turn{Rules: rules, Seats: seats, Step: 1, Top: top, Color: top.Color(), Drawn: engine.NoCard, Previous: engine.NoColor})
	for seat := range seats {
		for range 1 + rng.IntN(9) {
			t.Hands[seat].Add(deck[0])
			deck = deck[1:]
		}
	}
	t.Deck.Cards, t.Deck.Order = deck, engine.TwoEnded
	return t
}

var ruleSets = []uno.Rules{
	{},
	{Stacking: uno.StackingAny, WildDrawFour: uno.WildDrawFourChallenge},
	{SevenSwaps: true, ZeroRotates: true, AfterDraw: uno.AfterDrawPlayAny, NoActionFinish: true},
	{DrawUntilPlayable: true, ForcedPlay: true},
}

// plain is minimax over the same tree, with no pruning, and counts its nodes.
func (s *tree) plain(t *engine.Table, m engine.Move, ply, depth int, nodes *int) int {
	*nodes++
	next := &s.frames[ply+1].table
	next.CopyFrom(t)
	next.Apply(m)
	if next.Over() {
		return s.outcome(next, ply+1)
	}
	depth -= pliesOf(t, next)
	var values []int
	moves, mayStand := s.options(ply+1, depth)
	if mayStand {
		values = append(values, s.static.Of(next))
	}
	for _, reply := range moves {
		values = append(values, s.plain(next, reply, ply+1, depth, nodes))
	}
	if s.static.Team>>next.Seat&1 != 0 {
		return slices.Max(values)
	}
	return slices.Min(values)
}

func TestPruningKeepsTheValueOfPlainMinimax(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	s := &tree{meter: budget(1 << 30), nodeCost: 1}
	plainNodes := 0
	for i := range 160 {
		table := randomTable(rng, 2+rng.IntN(3), ruleSets[i%len(ruleSets)])
		s.static, s.greedy = Static{Team: 1 | uint64(rng.IntN(2))<<2, ForPoints: rng.IntN(4) == 0}, rng.IntN(5) == 0
		for _, m := range table.Moves(nil) {
			// The guess is the value one ply less deep, as in a search.
			guess := s.plain(table, m, 0, 4, new(int))
			if got, want := s.aspire(table, m, 5, guess), s.plain(table, m, 0, 5, &plainNodes); got != want {
				t.Fatalf("table %d, %v: got %d, want %d", i, m, got, want)
			}
		}
	}
	t.Logf("%d nodes with pruning, %d without", s.meter.Used(), plainNodes)
	if s.meter.Used() > plainNodes*2/3 {
		t.Errorf("%d nodes with pruning, %d without", s.meter.Used(), plainNodes)
	}
}

// A change to the search, its ordering or its evaluation changes this count. It needs a match.
func TestSignature(t *testing.T) {
	const want = 14645
	rng := rand.New(rand.NewPCG(2, 2))
	s := &tree{static: Static{Team: 1}, meter: budget(1 << 30), nodeCost: 1}
	for i := range 24 {
		table := randomTable(rng, 2+i%3, ruleSets[i%len(ruleSets)])
		for _, m := range table.Moves(nil) {
			for depth, guess := 1, 0; depth <= 6; depth++ {
				guess = s.aspire(table, m, depth, guess)
			}
		}
	}
	if got := s.meter.Used(); got != want {
		t.Errorf("searched %d nodes, want %d", got, want)
	}
}

func TestQuiescenceSeesAWinPastTheDepth(t *testing.T) {
	table := randomTable(rand.New(rand.NewPCG(3, 3)), 2, uno.Rules{})
	table.Hands[0] = engine.Hand{}
	for _, rank := range []int{4, enginetest.Skip, enginetest.Reverse, enginetest.DrawTwo} {
		table.Hands[0].Add(engine.NewCard(table.Color, rank))
	}
	s := &tree{static: Static{Team: 1}, meter: budget(1000), nodeCost: 1}
	s.aspire(table, engine.Move{Action: uno.Play, Card: engine.NewCard(table.Color, enginetest.Skip), Color: table.Color}, 1, 0)
	if line := &s.frames[1].line; line.winner != 0 || line.length != 3 {
		t.Errorf("the line is %v, won by seat %d", line.Steps(), line.winner)
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	table := randomTable(rand.New(rand.NewPCG(4, 4)), 3, uno.Rules{})
	var memory belief.Memory
	memory.Reset(new(belief.NoEvidence()), &table.Turn, []int{table.Hands[0].Size(), 5, 5})
	sight := &belief.Sight{Turn: &table.Turn, Hand: table.Hand(), Memory: &memory, Team: 1}
	var sampler belief.Sampler
	s, moves, fresh, m := new(Searcher), table.Moves(nil), *budget(4000), budget(0)
	var report Reach
	allocations := testing.AllocsPerRun(3, func() {
		*m = fresh
		sampler.Reset(sight, nil, nil, 1)
		_, report = s.Search(sight, &sampler, moves, Options{Static: Static{Team: 1}, Depth: MaxDepth}, m)
	})
	if allocations > 0 || report.Depth < 2 {
		t.Errorf("%v allocations in a search of %+v", allocations, report)
	}
}
