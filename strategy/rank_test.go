package strategy

import (
	"context"
	"errors"
	"flag"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

// TestMain seeds the property tests. A -rapid.seed on the command line still counts.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "300")); err != nil {
		panic(err)
	}
	m.Run()
}

// drawGame is a game under way, with its whole log, under any rules.
func drawGame(t *rapid.T) *engine.Table {
	rng := engine.NewRand(rapid.Uint64().Draw(t, "deal"), 0)
	table, next := &engine.Table{Logging: true}, new(engine.Table)
	for table.Over() {
		table.Deal(enginetest.RandomRules(&rng), 2+rng.Intn(1+rng.Intn(11)), engine.OnAnyCard, engine.Rand(rng.Uint64()))
	}
	// Some games run on to a decision that only a party rule brings.
	for n, special := rng.Intn(200), rng.Intn(2) == 0; n > 0 || special && n > -200 && table.Stage == engine.InTurn; n-- {
		m := policy.RandomMove(table, &rng)
		if moves := table.Moves(nil); rng.Intn(4) == 0 || table.Hand().Size() == 1 {
			m = moves[len(moves)-1]
		}
		next.CopyFrom(table)
		if next.Apply(m); next.Over() {
			break
		}
		table.Apply(m)
	}
	return table
}

func mustRank(t *rapid.T, r *Request) *Ranking {
	ranking, err := Rank(context.Background(), r)
	if err != nil {
		t.Fatal(err)
	}
	ranking.Stats.Elapsed = 0
	return ranking
}

func TestEveryRankingIsLegalOrderedAndRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawGame(t)
		r := Request{
			Rules: table.Rules, Objective: Objective(rapid.IntRange(0, 1).Draw(t, "objective")),
			Evaluator: rapid.SampledFrom([]Evaluator{Combined, Combined, Dijkstra, Minimax}).Draw(t, "evaluator"),
			Budget:    Budget{MaxNodes: rapid.SampledFrom([]int{1, 30, 500}).Draw(t, "nodes")},
			Skill:     rapid.SampledFrom([]int{0, 0, 0, 1, 6, 9}).Draw(t, "skill"),
		}
		enginetest.View(table, &r.View)
		ranking := mustRank(t, &r)
		if len(ranking.Warnings) > 0 {
			t.Errorf("a true history got %q", ranking.Warnings)
		}
		legal := table.Moves(nil)
		for i, m := range ranking.Moves {
			k := slices.IndexFunc(legal, func(l engine.Move) bool { return l.Unpack() == m.Move })
			if k < 0 || math.IsNaN(m.Score) || math.IsInf(m.Score, 0) || i > 0 && m.Score > ranking.Moves[i-1].Score ||
				m.WinProbability < 0 || m.WinProbability > 1 || m.Reason == "" || m.Plan[0].Move != m.Move ||
				m.Action == uno.Play && r.View.Hand[m.HandIndex] != m.Card {
				t.Fatalf("move %d: %+v", i, m)
			}
			if m.HasMargin && !ranking.Stats.Exact && (m.Margin == 0) != (i == 0) {
				t.Fatalf("move %d has a margin of %v: %+v", i, m.Margin, ranking.Moves)
			}
			legal = slices.Delete(legal, k, k+1)
		}
		if len(legal) > 0 {
			t.Fatalf("missing %v", legal)
		}

		r.View.Hand = rapid.Permutation(r.View.Hand).Draw(t, "hand")
		again := mustRank(t, &r)
		for i := range again.Moves {
			again.Moves[i].HandIndex = ranking.Moves[i].HandIndex
		}
		if !reflect.DeepEqual(ranking, again) {
			t.Fatalf("%+v\nbecame\n%+v", ranking, again)
		}
	})
}

func TestAHistoryMayLackPassesAndTheDiscards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawGame(t)
		if table.Out != 0 || table.HandMovers().And(engine.Classic().For(table.Rules.Deck).Set()).Meets(enginetest.Card("Wild-Shuffle").Set()) {
			return // a history counts only from the last shuffle, and seats that are out are packed away
		}
		var whole uno.View
		enginetest.View(table, &whole)
		var full, sparse position.Position
		if err := full.Load(&whole, table.Rules); err != nil {
			t.Fatal(err)
		}
		whole.Discards = nil
		whole.History = slices.DeleteFunc(whole.History, func(e uno.Event) bool { return e.Type == uno.EventPass })
		if err := sparse.Load(&whole, table.Rules); err != nil || sparse.Warnings != nil {
			t.Fatal(err, sparse.Warnings)
		}
		for _, p := range []*position.Position{&full, &sparse} {
			if err := p.Recall(t.Context(), func(int) *belief.Evidence { return new(belief.NoEvidence()) }, func(int) belief.Reading { return belief.Expert }); err != nil {
				t.Fatal(err)
			}
		}
		// Only the card that lay on top at the start is not in the history.
		if n := len(full.Discards); n > 0 && !slices.Equal(sparse.Discards, full.Discards[1:]) && !slices.Equal(sparse.Discards, full.Discards) {
			t.Errorf("recovered %v of %v", sparse.Discards, full.Discards)
		}
		for seat := range table.Hands {
			if got, want := sparse.Sight.Size(seat), table.Hands[(table.Seat+seat)%table.Seats].Size(); got != want || full.Sight.Size(seat) != want {
				t.Errorf("the replay leaves seat %d with %d cards, want %d", seat, got, want)
			}
		}
	})
}

func TestWhatAGameCanSurviveIsAWarning(t *testing.T) {
	card := func(code string) uno.Card { return viewOfHand(t, code, code).Top }
	for want, spoil := range map[string]func(*Request){
		"3 copies of R2":   func(r *Request) { r.View.Discards = []uno.Card{card("R2"), card("R2")} },
		"rules.decks":      func(r *Request) { r.Rules.Decks, r.View.Opponents = 1, []int{200} },
		"end on G1":        func(r *Request) { r.View.History = []uno.Event{{Type: uno.EventPlay, Seat: 1, Card: card("G1")}} },
		"seat 1 drew more": func(r *Request) { r.View.History = []uno.Event{{Type: uno.EventPenalty, Seat: 1, Count: 2}} },
		"the state counts": func(r *Request) {
			r.View.History = []uno.Event{{Type: uno.EventFine, Seat: 1, Count: 2}, {Type: uno.EventPlay, Seat: 1, Card: r.View.Top}}
		},
		"no rule lets a R6 swap": func(r *Request) {
			r.View.History = []uno.Event{{Type: uno.EventPlay, Seat: 1, Card: r.View.Top, Swapped: true}}
		},
		"already won":      func(r *Request) { r.View.Teammates = []int{1} },
		"the latest 10000": func(r *Request) { r.View.History = slices.Repeat([]uno.Event{{Type: uno.EventPass}}, 10001) },
		"state.known_cards": func(r *Request) {
			r.View.Known = []uno.KnownCard{{Seat: 1, Card: card("B1")}, {Seat: 1, Card: card("B3")}}
		},
		"active_color is red,": func(r *Request) { r.View.Top, r.View.Color = card("blue wild"), uno.Red },
	} {
		r := Request{View: viewOfHand(t, "R2,B9", "R6", 1)}
		spoil(&r)
		if ranking := rankedBy(t, Combined, r); len(ranking.Moves) != 2 || !strings.Contains(strings.Join(ranking.Warnings, "\n"), want) {
			t.Errorf("%s: got %d moves and %q", want, len(ranking.Moves), ranking.Warnings)
		}
	}
}

func TestSeatsKeepTheirNumbersWhenPlayersLeave(t *testing.T) {
	r := Request{View: viewOfHand(t, "R7,B1,B3,G4,Y9,Y3", "R2", 0, 8, 0, 1), Rules: uno.Rules{SevenSwaps: true, ZeroRotates: true}}
	r.View.History = []uno.Event{{Type: uno.EventDraw, Seat: 3}, {Type: uno.EventPlay, Seat: 3, Card: r.View.Top}}
	ranking := rankedBy(t, Combined, r)
	if best := ranking.Moves[0]; len(ranking.Moves) != 3 || best.Target != 4 || !best.CallUno || ranking.Warnings != nil {
		t.Errorf("got %+v", ranking)
	}
}

func TestTheLargestPositionStaysWithinTheBudget(t *testing.T) {
	v := viewOfHand(t, "R-Skip,G-Skip,G-Draw2,Wild-Draw4,B-Reverse", "R5", slices.Repeat([]int{uno.MaxHandSize}, uno.MaxSeats-1)...)
	v.Hand = slices.Repeat(v.Hand, uno.MaxHandSize/len(v.Hand))
	if stats := rankedBy(t, Combined, Request{View: v}).Stats; stats.Nodes > 2*DefaultNodes {
		t.Errorf("took %d nodes", stats.Nodes)
	}
	v.Opponents = v.Opponents[:1]
	if ranking := rankedBy(t, Combined, Request{View: v}); !ranking.Stats.Exact || len(ranking.Moves[0].Plan) != uno.MaxHandSize {
		t.Errorf("a hand of cards that all keep the turn got %+v", ranking.Stats)
	}
}

func TestTimeEndsASearchAndCancellingFailsIt(t *testing.T) {
	r := Request{View: viewOfHand(t, "R1,R3,R4,R8,G2,B9,Y6", "R5", 7, 7), Budget: Budget{MaxNodes: 1 << 30, MaxTime: time.Nanosecond}}
	for _, evaluator := range []Evaluator{Combined, Minimax} {
		if ranking := rankedBy(t, evaluator, r); !ranking.Stats.CutShort || len(ranking.Moves) != 5 {
			t.Errorf("evaluator %d: got %d moves and %+v", evaluator, len(ranking.Moves), ranking.Stats)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Rank(ctx, &r); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
