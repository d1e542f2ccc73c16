package strategy

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestMinimaxChoices(t *testing.T) {
	known := func(v uno.View, seat int, cards string) uno.View {
		for _, card := range viewOfHand(t, cards, "R0").Hand {
			v.Known = append(v.Known, uno.KnownCard{Seat: seat, Card: card})
		}
		return v
	}
	hit := viewOfHand(t, "G3,Y1,Y2", "red Wild-Draw4", 5, 2)
	hit.Debt, hit.PreviousColor = 4, uno.Blue
	challenge := uno.Rules{WildDrawFour: uno.WildDrawFourChallenge}
	team := viewOfHand(t, "R3,R-Draw2,B1,B4,G6", "R5", 1, 7, 7)
	team.Teammates = []int{1}
	for name, c := range map[string]struct {
		request Request
		want    string
	}{
		"keep the turn to the end": {Request{View: viewOfHand(t, "Y1,G-Draw2,Y-Draw2,G-Reverse", "G5", 1)}, "G-Reverse"},
		"stop the next seat":       {Request{View: viewOfHand(t, "R3,R8,R-Draw2,B1", "R5", 1, 8, 8)}, "R-Draw2"},
		"spare a teammate":         {Request{View: team, Rules: uno.Rules{ForcedPlay: true}}, "R3"}, // a draw would spare it as well
		"avoid a known last card":  {Request{View: known(viewOfHand(t, "R1,G5,R2,R3", "R5", 1), 1, "R9")}, "G5"},
		"challenge a known bluff":  {Request{View: known(hit, 2, "B8"), Rules: challenge}, "challenge"},
		"trust an unknown +4":      {Request{View: hit, Rules: challenge}, "draw"},
		"swap with the shortest":   {Request{View: viewOfHand(t, "R7,B1,B3,G4,Y9,Y3", "R2", 6, 1, 6), Rules: uno.Rules{SevenSwaps: true, ZeroRotates: true}}, "R7 swapping with seat 2"},
		"shed points before a sure loss": {
			Request{View: known(viewOfHand(t, "R1,R9,R2", "R5", 1), 1, "Wild"), Objective: Points}, "R9"},
	} {
		for _, model := range []OpponentModel{ParanoidOpponents, GreedyOpponents} {
			c.request.Minimax.Opponents = model
			if got := rankedBy(t, Minimax, c.request).Moves[0]; got.String() != c.want {
				t.Errorf("%s, model %d: got %v (%s), want %s", name, model, got.Move, got.Reason, c.want)
			}
		}
	}
}

func TestMinimaxProvesOnlyAWinThatNobodyCanStop(t *testing.T) {
	r := rankedBy(t, Minimax, Request{View: viewOfHand(t, "G4,G-Skip,G-Draw2", "G9", 1)})
	if best := r.Moves[0]; !r.Stats.Exact || len(best.Plan) != 3 || best.Score < 0.999 {
		t.Errorf("got %+v with %+v", best, r.Stats)
	}
	if r := rankedBy(t, Minimax, Request{View: viewOfHand(t, "Wild,Wild", "G9", 9)}); r.Stats.Exact {
		t.Errorf("got %+v", r.Stats)
	}
}

func TestMinimaxKeepsToItsLimits(t *testing.T) {
	view := viewOfHand(t, "R3,R8,G5,B1,Y7", "R5", 6)
	if s := rankedBy(t, Minimax, Request{View: view, Minimax: MinimaxOptions{Depth: 2}}).Stats; s.Depth != 2 || s.Nodes >= DefaultNodes {
		t.Errorf("at depth 2: %+v", s)
	}
	r := rankedBy(t, Minimax, Request{View: view, Budget: Budget{MaxNodes: 1}})
	if r.Stats.Samples != 0 || r.Stats.Depth != 0 || r.Moves[len(r.Moves)-1].Action != uno.Draw {
		t.Errorf("without look-ahead: %+v", r)
	}
	if s := rankedBy(t, Minimax, Request{View: view, Budget: Budget{MaxNodes: math.MaxInt, MaxTime: 1}}).Stats; !s.CutShort {
		t.Errorf("out of time: %+v", s)
	}
	for field, options := range map[string]MinimaxOptions{"minimax.depth": {Depth: -1}, "minimax.opponents": {Opponents: 9}} {
		_, err := Rank(t.Context(), &Request{View: view, Evaluator: Minimax, Minimax: options})
		wantFieldError(t, err, field)
	}
}

// The games are played by the evaluators themselves, so that they meet every kind of decision.
func TestDijkstraAndMinimaxPlayAnyRules(t *testing.T) {
	rng := engine.NewRand(2, 0)
	seen := map[uno.Action]bool{}
	for game := range 80 {
		rules := enginetest.RandomRules(&rng)
		var table engine.Table
		table.Deal(rules, 2+rng.Intn(4), engine.OnAnyCard, engine.Rand(rng.Uint64()))
		if game%8 == 0 && rules.Deck.Copies(uno.WildDrawFour) > 0 {
			table.Top, table.Color, table.Choice = enginetest.WildFour, engine.NoColor, uno.ColorChoiceAfterPlay
		}
		for turn := 0; turn < 50 && !table.Over(); turn++ {
			request := Request{Rules: table.Rules, Objective: Objective(game % 2), Budget: Budget{MaxNodes: 1 + 100*rng.Intn(3)}}
			enginetest.View(&table, &request.View)
			evaluator := Dijkstra + Evaluator(turn%2)
			ranking := rankedBy(t, evaluator, request)
			for _, m := range ranking.Moves {
				if seen[m.Action] = true; math.IsNaN(m.Score) || math.IsInf(m.Score, 0) || m.Reason == "" || m.Plan[0].Move != m.Move {
					t.Fatalf("%+v: %+v", request, m)
				}
			}
			slices.Reverse(request.View.Hand)
			for i, m := range rankedBy(t, evaluator, request).Moves {
				if m.HandIndex = ranking.Moves[i].HandIndex; !reflect.DeepEqual(m, ranking.Moves[i]) {
					t.Fatalf("%+v: %+v became %+v", request, ranking.Moves[i], m)
				}
			}
			moves := table.Moves(nil)
			best := ranking.Moves[0].Move
			if table.Stage == engine.Running && turn%3 == 0 {
				best = moves[len(moves)-1].Unpack()
			}
			table.Apply(moves[slices.IndexFunc(moves, func(m engine.Move) bool { return m.Unpack() == best })])
		}
	}
	if len(seen) != int(uno.Swap) {
		t.Errorf("met only %v", seen)
	}
}

func BenchmarkMinimax(b *testing.B) {
	for _, seats := range []int{2, 4, uno.MaxSeats} {
		benchmarkEvaluator(b, Minimax, 7, seats)
	}
}
