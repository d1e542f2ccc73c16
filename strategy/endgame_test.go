package strategy

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/solve"
	"github.com/unostrat/unostrat/strategy/uno"
)

func endgameOf(t testing.TB, hand, top, opponent, deck string) *Endgame {
	t.Helper()
	cards := func(text string) []uno.Card {
		if text == "" {
			return nil
		}
		cards, err := uno.ParseCards(text)
		if err != nil {
			t.Fatal(err)
		}
		return cards
	}
	return &Endgame{View: uno.View{Hand: cards(hand), Top: cards(top)[0]}, OpponentHand: cards(opponent), Deck: cards(deck)}
}

func TestEndgameVerdicts(t *testing.T) {
	noMercy := func(e *Endgame) { e.Rules = enginetest.NoMercy }
	for _, c := range []struct {
		name, hand, top, opponent, deck string
		change                          func(*Endgame)
		want                            string
	}{
		{"a skip keeps the turn", "R-Skip,R7", "R5", "R1", "", nil, "win 2 [R-Skip R7]"},
		{"so does a reverse", "R-Reverse,R7", "R5", "R1", "", nil, "win 2 [R-Reverse R7]"},
		{"unless it never skips", "R-Reverse,R7", "R5", "R1", "", func(e *Endgame) { e.Rules.ReverseNeverSkips = true }, "loss 2 [R7 R1]"},
		{"nobody can play", "G7", "R5", "B2", "", nil, "draw 0 [draw draw]"},
		{"the deck's first card comes first", "G7", "R5", "B2", "R7,Y1", nil, "win 5 [draw R7 draw pass G7]"},
		{"a draw can be declined", "R7,G1", "R5", "B7", "", nil, "draw 0 [draw draw]"},
		{"but not under forced play", "R7,G1", "R5", "B7", "", func(e *Endgame) { e.Rules.ForcedPlay = true }, "loss 2 [R7 B7]"},
		{"a penalty takes what is left", "R-Draw2,R7", "R5", "B-Draw2", "Y1", nil, "win 2 [R-Draw2 R7]"},
		{"a debt is stacked", "B-Draw2", "R-Draw2", "R1", "", func(e *Endgame) { e.View.Debt, e.Rules.Stacking = 2, uno.StackingSameCard }, "win 1 [B-Draw2]"},
		{"or taken", "B-Draw2", "R-Draw2", "R1", "", func(e *Endgame) { e.View.Debt = 2 }, "loss 2 [draw R1]"},
		{"an open bluff is caught", "G1", "green Wild-Draw4", "R1,G2", "", func(e *Endgame) {
			e.View.Debt, e.View.PreviousColor, e.Rules.WildDrawFour = 4, uno.Red, uno.WildDrawFourChallenge
		}, "win 2 [challenge G1]"},
		{"a colour is named", "B1", "Wild", "R1", "", func(e *Endgame) { e.View.ColorChoice = uno.ColorChoiceOpening }, "win 2 [name blue B1]"},
		{"a run goes out", "R3,G3,B3", "R5", "R1", "", func(e *Endgame) { e.Rules.MultiPlay = uno.MultiPlaySameNumber }, "win 3 [R3 G3 B3]"},
		{"a twin jumps in on a skip", "R-Skip,R7", "R5", "R-Skip", "", func(e *Endgame) { e.Rules.JumpIn = true }, "loss 2 [R7 R-Skip]"},
		{"a last draw knocks out", "G1,G2,G3,G4,G6,G7,G8", "R5", "B1,B2", "Y1", func(e *Endgame) { e.Rules.KnockoutAt = 8 }, "loss 1 [draw]"},
		{"a discard goes out", "R-SkipAll,R-DiscardAll,R1,R2", "R5", "R1", "", noMercy, "win 1 [R-DiscardAll]"},
		{"any colour of a roulette suits a wild", "Wild-Roulette,Wild-Draw6", "G5", "Wild-Draw10", "R3", noMercy, "win 3 [Wild-Roulette name red Wild-Draw6 as red]"},
		{"a seven takes the winning hand", "R7,G1", "R5", "R1", "", func(e *Endgame) { e.Rules.SevenSwaps, e.View.Opponents = true, []int{0, 1} }, "win 3 [R7 swapping with seat 2 draw R1]"},
	} {
		e := endgameOf(t, c.hand, c.top, c.opponent, c.deck)
		if c.change != nil {
			c.change(e)
		}
		s, err := SolveEndgame(t.Context(), e)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if got := fmt.Sprint(s.Outcome, s.Distance, s.Line); got != c.want || !s.Exact {
			t.Errorf("%s: got %s, exact %v; want %s", c.name, got, s.Exact, c.want)
		}
	}
}

func randomEndgame(rng *rand.Rand, hand, opponent, deck int) *Endgame {
	return randomEndgameOf(uno.Deck{}, rng, hand, opponent, deck)
}

func randomEndgameOf(makeup uno.Deck, rng *rand.Rand, hand, opponent, deck int) *Endgame {
	var cards []uno.Card
	for len(cards) < 108 {
		cards = engine.Classic().For(makeup.With(uno.WildShuffle, 0)).Unpack(cards, uno.Light)
	}
	rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	e := &Endgame{View: uno.View{Top: cards[0], Hand: cards[1:][:hand]}, OpponentHand: cards[40:][:opponent], Deck: cards[70:][:deck]}
	if e.View.Top.IsWild() {
		e.View.Color = uno.Red
	}
	return e
}

// randomEndgameRules keep the limits on a hand within the reach of a few draws.
func randomEndgameRules(rng *rand.Rand) uno.Rules {
	rules := enginetest.RandomRules(new(engine.Rand(rng.Uint64())))
	rules.HandLimit, rules.KnockoutAt = min(rules.HandLimit, 8), min(rules.KnockoutAt, 8)
	return rules
}

// endgameOracle is plain minimax on whole tables, to a fixed depth.
type endgameOracle map[string]int

const endgameMate = 1000

// score is seat 0's: endgameMate less the distance for a win, the negative for a loss, or 0.
func (o endgameOracle) score(t *engine.Table, depth int) int {
	if t.Over() {
		return endgameMate * (1 - 2*t.Winner)
	}
	key := fmt.Sprint(depth, t.Seat, t.Step, t.Debt, t.Top, t.Color, t.Drawn, t.Previous, t.Stage, t.Choice, t.Raiser, t.RaiserColor, t.Deck.Len(),
		[][]engine.Card{t.Hands[0].AppendTo(nil), t.Hands[1].AppendTo(nil)})
	if score, known := o[key]; known || depth == 0 {
		return score
	}
	sign, best := 1-2*t.Seat, -endgameMate
	for _, move := range t.Moves(nil) {
		var after engine.Table
		after.CopyFrom(t)
		after.Apply(move)
		score := o.score(&after, depth-1)
		best = max(best, sign*(score-min(max(score, -1), 1)))
	}
	o[key] = sign * best
	return o[key]
}

func TestEndgameAgreesWithMinimax(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	// Few positions are like this one, whose outcome is proven before its distance is.
	endgames := []*Endgame{endgameOf(t, "R-Draw2", "B5", "R6,B1,R9", "B4,Wild-Draw4")}
	endgames[0].Rules = uno.Rules{
		Stacking: uno.StackingSameOrHigher, WildDrawFour: uno.WildDrawFourChallenge, DrawUntilPlayable: true, NoActionFinish: true,
	}
	for range 150 {
		rules := randomEndgameRules(rng)
		e := randomEndgameOf(rules.Deck, rng, 1+rng.IntN(3), 1+rng.IntN(3), rng.IntN(4))
		e.Rules, endgames = rules, append(endgames, e)
		switch twin := e.View.Hand[0]; {
		case e.Rules.KnockoutAt > 0:
			e.OpponentHand = append(e.OpponentHand, slices.Repeat(e.OpponentHand[:1], 4)...)
		case e.Rules.JumpIn:
			e.OpponentHand = append(e.OpponentHand, twin)
		case e.Rules.MultiPlay != uno.MultiPlayNone:
			e.View.Hand = append(slices.Clip(e.View.Hand), twin)
		case e.Rules.Deck.Copies(uno.WildSwap) > 0:
			e.OpponentHand[0] = uno.Card{Rank: uno.WildSwap}
		}
	}
	for _, e := range endgames {
		s, err := SolveEndgame(t.Context(), e)
		if err != nil || !s.Exact {
			t.Fatalf("%+v: got %+v, %v", e, s, err)
		}
		seen[s.Outcome.String()]++
		checkEndgameLine(t, e, s)

		// With less than it needs, the solver may know less, but nothing false.
		for e.MaxNodes = s.Nodes - 1; e.MaxNodes > 0; e.MaxNodes = e.MaxNodes * 3 / 4 {
			short, err := SolveEndgame(t.Context(), e)
			if err != nil || short.Nodes > e.MaxNodes ||
				short.Outcome != solve.Unknown && (short.Outcome != s.Outcome || short.Distance < s.Distance) ||
				short.Exact && (short.Outcome != s.Outcome || short.Distance != s.Distance) {
				t.Fatalf("%+v: got %+v, %v; with the full budget %+v", e, short, err, s)
			}
			if !short.Exact {
				seen["inexact "+short.Outcome.String()]++
			}
		}
	}
	for _, kind := range []string{"win", "loss", "draw", "inexact unknown", "inexact loss"} {
		if seen[kind] == 0 {
			t.Errorf("no case was a %s: %v", kind, seen)
		}
	}
}

// checkEndgameLine replays the line, and wants minimax to give the solver's verdict at every step.
func checkEndgameLine(t *testing.T, e *Endgame, s *EndgameSolution) {
	t.Helper()
	view := e.View
	view.Opponents = []int{len(e.OpponentHand)}
	var p position.Position
	if err := p.Load(&view, e.Rules); err != nil {
		t.Fatal(err)
	}
	table, oracle, depth := e.table(&p), endgameOracle{}, max(s.Distance, len(s.Line), 12)
	for i, step := range s.Line {
		want := map[solve.Outcome]int{solve.Win: 1, solve.Loss: -1}[s.Outcome] * (endgameMate - s.Distance + i)
		if got := oracle.score(table, depth-i); got != want {
			t.Fatalf("%+v: at move %d of %+v minimax gives %d", e, i, s, got)
		}
		moves := table.Moves(nil)
		legal := slices.IndexFunc(moves, func(m engine.Move) bool { return unpackStep(&p, engine.Step{Seat: table.Seat, Move: m}) == step })
		if legal < 0 {
			t.Fatalf("%+v: move %d of %+v is not legal", e, i, s)
		}
		table.Apply(moves[legal])
	}
	if len(s.Line) == 0 || table.Over() == (s.Outcome == solve.Draw) {
		t.Fatalf("%+v: the line of %+v ends in the wrong place", e, s)
	}
}

func TestEndgameProvesAQuickWinWithoutExploringTheDeck(t *testing.T) {
	e := randomEndgame(rand.New(rand.NewPCG(1, 1)), 1, MaxEndgameHand, 38)
	e.View = endgameOf(t, "R-Skip,G-Skip,G-Draw2,G1", "R5", "", "").View
	if s, err := SolveEndgame(t.Context(), e); err != nil || !s.Exact || s.Outcome != solve.Win || s.Distance != 4 || s.Nodes > 100 {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestEndgameRefusals(t *testing.T) {
	many := func(n int) []uno.Card { return slices.Repeat([]uno.Card{{Rank: uno.Wild}}, n) }
	for _, c := range []struct {
		field  string
		change func(*Endgame)
	}{
		{"state.hand", func(e *Endgame) { e.View.Hand = nil }},
		{"state.hand", func(e *Endgame) { e.View.Hand = many(MaxEndgameHand + 1) }},
		{"state.opponent_hand_sizes", func(e *Endgame) { e.View.Opponents = []int{2} }},
		{"state.opponent_hand_sizes", func(e *Endgame) { e.View.Opponents = []int{1, 1} }},
		{"state.teammate_seats", func(e *Endgame) { e.View.Teammates = []int{1} }},
		{"opponent_hand", func(e *Endgame) { e.OpponentHand = nil }},
		{"opponent_hand", func(e *Endgame) { e.OpponentHand = many(MaxEndgameHand + 1) }},
		{"opponent_hand[0]", func(e *Endgame) { e.OpponentHand[0].Color = 9 }},
		{"deck", func(e *Endgame) { e.Deck = many(MaxEndgameDeck + 1) }},
		{"deck[0]", func(e *Endgame) { e.Deck = make([]uno.Card, 1) }},
		{"max_nodes", func(e *Endgame) { e.MaxNodes = MaxEndgameNodes + 1 }},
		{"rules.stacking", func(e *Endgame) { e.Rules.Stacking = 99 }},
	} {
		e := endgameOf(t, "R7", "R5", "B2", "")
		c.change(e)
		_, err := SolveEndgame(t.Context(), e)
		if refusal, ok := errors.AsType[*uno.FieldError](err); !ok || refusal.Field != c.field {
			t.Errorf("got %v, want a refusal of %s", err, c.field)
		}
	}
}

func TestEndgameStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := SolveEndgame(ctx, endgameOf(t, "R7", "R5", "B2", "")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkEndgame reports what share of random classic endgames the default budget solves exactly.
func BenchmarkEndgame(b *testing.B) {
	for _, cards := range []int{3, 5, 7} {
		for _, deck := range []int{0, 10, 30} {
			b.Run(fmt.Sprintf("cards=%d/deck=%d", cards, deck), func(b *testing.B) {
				rng, exact := rand.New(rand.NewPCG(1, 1)), 0
				for b.Loop() {
					s, err := SolveEndgame(b.Context(), randomEndgame(rng, cards, cards, deck))
					if err != nil {
						b.Fatal(err)
					}
					if s.Exact {
						exact++
					}
				}
				b.ReportMetric(100*float64(exact)/float64(b.N), "%exact")
			})
		}
	}
}

func TestEndgameRefusesAShuffleOfTheHands(t *testing.T) {
	e := endgameOf(t, "R1", "B5", "G2", "Y1")
	e.Deck = append(e.Deck, uno.Card{Rank: uno.WildShuffle})
	_, err := SolveEndgame(t.Context(), e)
	wantFieldError(t, err, "deck[1]")
}
