package strategy

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

func analyzed(t *testing.T, r AnalyzeRequest) *Analysis {
	t.Helper()
	a, err := Analyze(t.Context(), &r)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAnalyzeTheWorkedExample(t *testing.T) {
	got := analyzed(t, AnalyzeRequest{View: viewOfHand(t, "R7,G5,Wild", "R5", 7, 7, 7)})
	route := Route{Cost: 2.5, Exact: true, Edges: []Edge{
		{TopCard, 0, ColorEdge, 1, uno.Red}, {0, 2, WildEdge, 0.5, uno.Green}, {2, 1, ColorEdge, 1, uno.Green},
	}}
	want := &Analysis{
		Top: uno.Card{Color: uno.Red, Rank: uno.Five},
		Vertices: []Vertex{
			{Card: uno.Card{Color: uno.Red, Rank: uno.Seven}, Plays: 1}, {Card: uno.Card{Color: uno.Green, Rank: uno.Five}, Plays: 1},
			{Card: uno.Card{Rank: uno.Wild}, Plays: 1, Class: 1},
		},
		Edges: []Edge{
			{TopCard, 0, ColorEdge, 1, uno.Red}, {TopCard, 1, RankEdge, 2, uno.Green}, {TopCard, 2, WildEdge, 0.5, uno.NoColor},
			{0, 2, WildEdge, 0.5, uno.NoColor}, {1, 2, WildEdge, 0.5, uno.NoColor},
			{2, 0, ColorEdge, 1, uno.Red}, {2, 1, ColorEdge, 1, uno.Green},
		},
		Openings: []Opening{{2, 0.5, 4.0 / 7, 1}, {0, 1, 2.0 / 7, 2}, {1, 2, 1.0 / 7, 2}},
		Chain:    route, Path: route, Turns: 3, TurnsExact: true, Pairs: [][2]int{{0, 2}}, Classes: 2,
		Groups: []ColorGroup{{uno.Red, []int{0}, nil}, {uno.Green, []int{1}, nil}, {uno.NoColor, []int{2}, []int{2}}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAnalyzeDeadEnds(t *testing.T) {
	a := analyzed(t, AnalyzeRequest{View: viewOfHand(t, "R-Skip,R2,G2,B9", "R5", 7)})
	// Skip and R2 take a turn, G2 one, and B9 one to draw and one to play.
	if b9 := a.Vertices[3]; !b9.DeadEnd || !b9.Stranded || b9.Plays != 0 || a.Vertices[2].Plays != 2 || a.Turns != 4 || a.BestOpening != 0 {
		t.Errorf("got %+v", a)
	}
	a = analyzed(t, AnalyzeRequest{View: viewOfHand(t, "G2,G3", "R5", 7)})
	if a.BestOpening != -1 || len(a.Openings)+len(a.Chain.Edges) > 0 || a.Path.Cost != 7 || a.Path.Edges[0].Kind != DeadEndEdge || a.Turns != 3 {
		t.Errorf("with nothing to play, got %+v", a)
	}
}

func TestAnalyzeTakesARewardByBellmanFord(t *testing.T) {
	a := analyzed(t, AnalyzeRequest{View: viewOfHand(t, "R5,G5,R7,G7", "R1", 7, 7), Dijkstra: DijkstraOptions{SameRank: new(-2.0), SameColor: new(0.0)}})
	if !a.BellmanFord || a.Path.Cost != -4 || !a.Path.Exact || a.Openings[0].Effectiveness != 0 {
		t.Errorf("got %+v", a)
	}
}

func TestAnalyzeFindsThePathThatDijkstraRanksFirst(t *testing.T) {
	rng := engine.NewRand(3, 0)
	for range 100 {
		view, options := dealtView(&rng, 1+rng.Intn(12), 2+rng.Intn(3)), DijkstraOptions{Horizon: rng.Intn(2) * rng.Intn(5)}
		view.Opponents[0] = 1 + rng.Intn(4)
		a := analyzed(t, AnalyzeRequest{View: view, Dijkstra: options})
		moves := rankedBy(t, Dijkstra, Request{View: view, Dijkstra: options}).Moves
		want := -moves[0].Score - 6 // the draw, which is a dead end more
		if i := slices.IndexFunc(moves, func(m RankedMove) bool { return m.Action == uno.Play }); i >= 0 {
			want = -moves[i].Score
		}
		if math.Abs(a.Path.Cost-want) > 1e-9 || !a.Path.Exact || !a.Chain.Exact || !a.TurnsExact {
			t.Fatalf("%v: got %+v, want the cost %v", view.Hand, a, want)
		}
	}
}

func TestAnalyzeWithoutBudgetStillGoesOut(t *testing.T) {
	rng := engine.NewRand(4, 0)
	a := analyzed(t, AnalyzeRequest{View: dealtView(&rng, MaxAnalyzedCards, 2), MaxNodes: 1})
	if len(a.Path.Edges) != MaxAnalyzedCards || a.Path.Exact || a.TurnsExact || a.Turns == 0 || len(a.Pairs) != MaxAnalyzedCards/2 {
		t.Errorf("got the path %+v, %d turns and %d pairs", a.Path, a.Turns, len(a.Pairs))
	}
}

func TestAnalyzeRefusals(t *testing.T) {
	rng := engine.NewRand(5, 0)
	small, naming := dealtView(&rng, 3, 2), viewOfHand(t, "R1", "Wild", 7)
	naming.ColorChoice = uno.ColorChoiceOpening
	for field, request := range map[string]AnalyzeRequest{
		"state.hand": {View: dealtView(&rng, MaxAnalyzedCards+1, 2)}, "state.color_choice": {View: naming},
		"max_nodes": {View: small, MaxNodes: -1}, "dijkstra.wild": {View: small, Dijkstra: DijkstraOptions{Wild: new(math.NaN())}},
	} {
		_, err := Analyze(t.Context(), &request)
		wantFieldError(t, err, field)
	}
}

func TestAnalyzeStopsWhenCancelled(t *testing.T) {
	rng := engine.NewRand(6, 0)
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	<-ctx.Done()
	request := &AnalyzeRequest{View: dealtView(&rng, MaxAnalyzedCards, 2), MaxNodes: math.MaxInt, Dijkstra: DijkstraOptions{DeadEnd: new(-1.0)}}
	if _, err := Analyze(ctx, request); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAnAnalysisPricesADebtAsTheRankingDoes(t *testing.T) {
	for hand, turns := range map[string]int{"R7,R8": 3, "G2": 3, "R7,G-Draw2,G2,Wild": 4} {
		view := viewOfHand(t, hand, "R-Draw2", 3)
		view.Debt = 4
		ranking, err := Rank(t.Context(), &Request{View: view, Evaluator: Dijkstra})
		if err != nil {
			t.Fatal(err)
		}
		a := analyzed(t, AnalyzeRequest{View: view})
		if want := -ranking.Moves[0].Score; a.Path.Cost != want || a.Path.Edges[0].Kind != DeadEndEdge || a.Turns != turns {
			t.Errorf("%s: got %+v and %d turns, want a cost of %v and %d turns", hand, a.Path, a.Turns, want, turns)
		}
	}
}
