package strategy

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

func viewOfHand(t testing.TB, hand, top string, opponents ...int) uno.View {
	t.Helper()
	cards, handErr := uno.ParseCards(hand)
	card, topErr := uno.ParseCard(top)
	if err := cmp.Or(handErr, topErr); err != nil {
		t.Fatal(err)
	}
	return uno.View{Hand: cards, Top: card, Opponents: opponents}
}

func rankedBy(t testing.TB, evaluator Evaluator, r Request) *Ranking {
	t.Helper()
	r.Evaluator = evaluator
	ranking, err := Rank(t.Context(), &r)
	if err != nil {
		t.Fatal(err)
	}
	return ranking
}

func wantFieldError(t *testing.T, err error, field string) {
	t.Helper()
	if bad, ok := errors.AsType[*uno.FieldError](err); !ok || bad.Field != field {
		t.Errorf("got %v, want a refusal of %s", err, field)
	}
}

func TestDijkstraCosts(t *testing.T) {
	example := viewOfHand(t, "R7,G5,Wild", "R5", 7, 7, 7)
	actions := func(opponents ...int) uno.View { return viewOfHand(t, "R3,R-Skip,R-Reverse", "R5", opponents...) }
	with := func(v uno.View, change func(*uno.View)) uno.View { change(&v); return v }
	oneAhead := DijkstraOptions{Horizon: 1}
	for name, c := range map[string]struct {
		request Request
		want    map[string]float64
	}{
		"to the empty hand": {Request{View: example},
			map[string]float64{"R7": 2.5, "G5": 3.5, "Wild as red": 7.5, "Wild as blue": 12.5, "draw": 8.5}},
		"one play ahead": {Request{View: example, Dijkstra: oneAhead},
			map[string]float64{"R7": 1, "G5": 2, "Wild as blue": 0.5, "draw": 6.5}},
		"own weights, zero among them": {Request{View: example, Dijkstra: DijkstraOptions{Wild: new(0.0), SameColor: new(0.1), SameRank: new(0.2), DeadEnd: new(9.0)}},
			map[string]float64{"R7": 0.2, "G5": 0.3, "Wild as red": 9.1}},
		"half after a kept turn": {Request{View: actions(7)}, map[string]float64{"R-Skip": 2, "R3": 2.5}},
		"the next seat is nearly out": {Request{View: actions(1, 7, 7), Dijkstra: oneAhead},
			map[string]float64{"R3": 1, "R-Skip": 0.2, "R-Reverse": 0.2}},
		"the next seat is getting there": {Request{View: actions(2, 7, 7), Dijkstra: oneAhead}, map[string]float64{"R-Skip": 0.6}},
		"the last seat is nearly out": {Request{View: actions(7, 7, 1), Dijkstra: oneAhead},
			map[string]float64{"R-Skip": 1, "R-Reverse": 4}},
		"counterclockwise": {Request{View: with(actions(7, 7, 1), func(v *uno.View) { v.Counterclockwise = true }), Dijkstra: oneAhead},
			map[string]float64{"R-Skip": 0.2}},
		"a teammate is nearly out": {Request{View: with(actions(1, 7, 7), func(v *uno.View) { v.Teammates = []int{1} }), Dijkstra: oneAhead},
			map[string]float64{"R3": 1, "R-Skip": 4}},
		"points go first when the end is near": {Request{View: viewOfHand(t, "R0,R5", "R1", 7, 1, 7), Objective: Points},
			map[string]float64{"R0": 2, "R5": 1.92}},
		"a debt": {Request{View: with(viewOfHand(t, "Y-Draw2,Y1", "G-Draw2", 7, 7), func(v *uno.View) { v.Debt = 4 }), Rules: uno.Rules{Stacking: uno.StackingSameCard}},
			map[string]float64{"Y-Draw2": 3, "draw": 12}},
		"a banned last card is a dead end": {Request{View: viewOfHand(t, "R1,Wild", "R5", 7, 7), Rules: uno.Rules{NoWildFinish: true}},
			map[string]float64{"R1": 7, "Wild as red": 1.5}},
		"a colour alone": {Request{View: with(viewOfHand(t, "G1,G4", "Wild", 7, 7), func(v *uno.View) { v.ColorChoice = uno.ColorChoiceOpening })},
			map[string]float64{"name green": 2, "name red": 7}},
		"a swap": {Request{View: viewOfHand(t, "R7,B1", "R5", 5, 1), Rules: uno.Rules{SevenSwaps: true, ZeroRotates: true}},
			map[string]float64{"R7 swapping with seat 1": 12, "R7 swapping with seat 2": 8}},
		"a play that only the caller's rules allow": {Request{View: viewOfHand(t, "B1,B2", "R5", 7), Allowed: []uno.Move{{Action: uno.Play, Card: uno.Card{Color: uno.Blue, Rank: uno.One}}}},
			map[string]float64{"B1": 3}},
	} {
		got := map[string]float64{}
		for _, m := range rankedBy(t, Dijkstra, c.request).Moves {
			got[m.String()] = -m.Score
		}
		for move, want := range c.want {
			if got[move] != want {
				t.Errorf("%s: %s costs %v, want %v", name, move, got[move], want)
			}
		}
	}
}

func TestDijkstraPlanIsThePath(t *testing.T) {
	r := rankedBy(t, Dijkstra, Request{View: viewOfHand(t, "R7,G5,Wild,B1,B1", "R4", 7, 7)})
	var steps []string
	for _, step := range r.Moves[0].Plan {
		steps = append(steps, step.String())
	}
	plan := strings.Join(steps, ", ")
	if want := []string{"R7, Wild as green, G5, draw, B1, B1", "R7, Wild as blue, B1, B1, draw, G5"}; !slices.Contains(want, plan) {
		t.Errorf("got the plan %s, want one of %q", plan, want)
	}
	if reason := r.Moves[0].Reason; !strings.Contains(reason, "costs 9.5, with a dead end") || !r.Stats.Exact || r.Stats.Depth != 5 {
		t.Errorf("got %q with %+v", reason, r.Stats)
	}
}

func TestDijkstraTiesKeepTheWildAndFavourNoColour(t *testing.T) {
	if best := rankedBy(t, Dijkstra, Request{View: viewOfHand(t, "Wild,R1,R2", "R5", 7, 7)}).Moves[0]; best.Card.IsWild() {
		t.Errorf("%v comes first", best.Move)
	}
	named := map[uno.Color]int{}
	for seed := range uint64(200) {
		named[rankedBy(t, Dijkstra, Request{View: viewOfHand(t, "Wild,Y1,G2,B3", "R5", 7, 7), Seed: &seed}).Moves[0].Color]++
	}
	if min(named[uno.Yellow], named[uno.Green], named[uno.Blue]) < 45 {
		t.Errorf("named %v", named)
	}
}

func TestDijkstraRefusals(t *testing.T) {
	for field, options := range map[string]DijkstraOptions{
		"dijkstra.horizon": {Horizon: -1}, "dijkstra.wild": {Wild: new(-0.5)}, "dijkstra.same_color": {SameColor: new(math.NaN())},
		"dijkstra.same_rank": {SameRank: new(math.Inf(1))}, "dijkstra.dead_end": {DeadEnd: new(1e7)},
	} {
		_, err := Rank(t.Context(), &Request{View: viewOfHand(t, "R1", "R5", 7), Evaluator: Dijkstra, Dijkstra: options})
		wantFieldError(t, err, field)
	}
}

// dealtView is a position with so many cards in the asker's hand, and seven in the others.
func dealtView(rng *engine.Rand, cards, seats int) uno.View {
	deck := slices.Repeat(engine.Classic().AppendTo(nil), 1+cards/100)
	v := uno.View{Top: deck[0].Unpack(), Opponents: slices.Repeat([]int{7}, seats-1)}
	for deck = deck[1:]; len(v.Hand) < cards; deck = deck[1:] {
		i := rng.Intn(len(deck))
		v.Hand, deck[i] = append(v.Hand, deck[i].Unpack()), deck[0]
	}
	return v
}

func TestLargeTablesStayWithinTheBudget(t *testing.T) {
	rng := engine.NewRand(1, 0)
	for _, evaluator := range []Evaluator{Dijkstra, Minimax} {
		for _, seats := range []int{2, uno.MaxSeats} {
			for _, nodes := range []int{1, 7, DefaultNodes} {
				r := rankedBy(t, evaluator, Request{
					View: dealtView(&rng, uno.MaxHandSize, seats), Rules: uno.Rules{SevenSwaps: nodes != 7, ZeroRotates: nodes != 7}, Budget: Budget{MaxNodes: nodes},
				})
				if r.Stats.Nodes < 1 || r.Stats.Nodes > nodes || r.Stats.Exact {
					t.Errorf("evaluator %d, %d seats, %d nodes: %+v", evaluator, seats, nodes, r.Stats)
				}
			}
		}
	}
}

func benchmarkEvaluator(b *testing.B, evaluator Evaluator, cards, seats int) {
	b.Run(fmt.Sprintf("cards=%d/seats=%d", cards, seats), func(b *testing.B) {
		rng := engine.NewRand(1, 0)
		requests := make([]Request, 64)
		for i := range requests {
			requests[i].View = dealtView(&rng, cards, seats)
		}
		calls, nodes := 0, 0
		b.ReportAllocs()
		for ; b.Loop(); calls++ {
			nodes += rankedBy(b, evaluator, requests[calls%len(requests)]).Stats.Nodes
		}
		b.ReportMetric(float64(nodes)/float64(calls), "nodes/op")
	})
}

func BenchmarkDijkstra(b *testing.B) {
	for _, cards := range []int{7, 12, 30, 1000} {
		benchmarkEvaluator(b, Dijkstra, cards, 2)
	}
}
