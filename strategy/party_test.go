package strategy

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

func cardOf(t testing.TB, code string) uno.Card { return viewOfHand(t, code, code).Top }

func movesOf(r *Ranking) string {
	var names []string
	for _, m := range r.Moves {
		names = append(names, m.String())
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func TestContradictionsNameTheirField(t *testing.T) {
	type change = func(*uno.Rules, *uno.View)
	none := uno.Copies(0)
	for _, c := range []struct {
		field string
		change
	}{
		{"rules.deck", func(r *uno.Rules, _ *uno.View) { r.Deck = uno.Deck{Zeros: none, Numbers: none} }},
		{"rules.deck.wilds", func(r *uno.Rules, _ *uno.View) { r.Deck.Wilds = uno.Copies(1000) }},
		{"rules.decks", func(r *uno.Rules, _ *uno.View) { r.Deck.Numbers, r.Decks = uno.Copies(60), 900 }},
		{"rules.knockout_at", func(r *uno.Rules, _ *uno.View) { r.KnockoutAt = 7 }},
		{"rules.knockout_at", func(r *uno.Rules, _ *uno.View) { r.KnockoutAt, r.HandLimit = 25, 20 }},
		{"rules.hand_limit", func(r *uno.Rules, _ *uno.View) { r.HandLimit = 3 }},
		{"rules.multi_play", func(r *uno.Rules, _ *uno.View) { r.MultiPlay = 9 }},
		{"rules.deflect_needs_match", func(r *uno.Rules, _ *uno.View) { r.DeflectNeedsMatch = true }},
		{"rules.challenge_stacked", func(r *uno.Rules, _ *uno.View) { r.ChallengeStacked = true }},
		{"state.continuing", func(_ *uno.Rules, v *uno.View) { v.Continuing = true }},
		{"state.seat_to_move", func(_ *uno.Rules, v *uno.View) { v.SeatToMove = 1 }},
		{"state.seat_to_move", func(r *uno.Rules, v *uno.View) { r.JumpIn, v.SeatToMove = true, 2 }},
		{"state.seat_to_move", func(r *uno.Rules, v *uno.View) { r.JumpIn, v.SeatToMove, v.Drawn = true, 1, v.Hand[0] }},
		{"state.must_draw", func(_ *uno.Rules, v *uno.View) { v.MustDraw = true }},
		{"state.swap_choice", func(_ *uno.Rules, v *uno.View) { v.SwapChoice = true }},
		{"state.debt_card", func(_ *uno.Rules, v *uno.View) { v.Debt, v.DebtCard = 2, cardOf(t, "R+2") }},
		{"state.pending_draw", func(r *uno.Rules, v *uno.View) { r.SkipDeflects, v.Debt = true, 2 }},
		{"state.opponent_hand_sizes[0]", func(r *uno.Rules, _ *uno.View) { r.KnockoutAt = 9 }},
	} {
		r := Request{View: viewOfHand(t, "R7,G1", "R7", 9, 0)}
		c.change(&r.Rules, &r.View)
		_, err := Rank(t.Context(), &r)
		wantFieldError(t, err, c.field)
		r.Allowed = []uno.Move{{Action: uno.Pass}, {Action: uno.Play, Card: r.View.Hand[0]}}
		if _, err := Rank(t.Context(), &r); (err == nil) != strings.HasPrefix(c.field, "state") {
			t.Errorf("%s with allowed moves: %v", c.field, err)
		}
	}
}

// The position comes from one set of rules, and the request names another.
func TestWithAllowedMovesNoPositionIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawGame(t)
		r := Request{
			Rules: drawGame(t).Rules, Budget: Budget{MaxNodes: 300},
			Evaluator: rapid.SampledFrom([]Evaluator{Combined, Dijkstra, Minimax}).Draw(t, "evaluator"),
		}
		enginetest.View(table, &r.View)
		if rapid.Bool().Draw(t, "in debt") {
			r.View.Debt += 3
		}
		for _, m := range table.Moves(nil) {
			r.Allowed = append(r.Allowed, m.Unpack())
		}
		ranking := mustRank(t, &r)
		for _, m := range ranking.Moves {
			if !slices.Contains(r.Allowed, m.Move) || len(ranking.Moves) != len(r.Allowed) {
				t.Fatalf("got %s, want %v", movesOf(ranking), r.Allowed)
			}
		}
	})
}

func TestAnAllowedCardHandsTheWholeDebtOn(t *testing.T) {
	for _, evaluator := range []Evaluator{Combined, Dijkstra, Minimax} {
		score := func(debt int) float64 {
			r := Request{View: viewOfHand(t, "R-Reverse,G1,B2", "R9", 3, 5), Allowed: []uno.Move{{Action: uno.Play, Card: cardOf(t, "R-Reverse")}}}
			r.View.Debt = debt
			return rankedBy(t, evaluator, r).Moves[0].Score
		}
		if small, large := score(2), score(20); large < small+0.005 {
			t.Errorf("evaluator %d scores %v on a debt of 2, and %v on one of 20", evaluator, small, large)
		}
	}
}

func TestTheDebtCardDefaultsToTheHistoryThenTheDiscardsThenADrawTwo(t *testing.T) {
	r := Request{View: viewOfHand(t, "G+2,B+2,Wild+4", "R-Skip", 5, 5), Rules: uno.Rules{SkipDeflects: true, Stacking: uno.StackingAny}}
	r.View.Debt = 4
	twos := func() (string, int) {
		ranking := rankedBy(t, Dijkstra, r)
		moves, _, _ := strings.Cut(movesOf(ranking), "Wild")
		return moves, len(ranking.Warnings)
	}
	if got, _ := twos(); got != "B-Draw2, G-Draw2, " {
		t.Errorf("by default: %s", got)
	}
	r.View.Discards = []uno.Card{cardOf(t, "Y+2"), cardOf(t, "Wild+4")}
	if got, warnings := twos(); got != "" || warnings != 1 {
		t.Errorf("by the discards: %s and %d warnings", got, warnings)
	}
	r.View.History = []uno.Event{{Type: uno.EventPlay, Seat: 1, Card: cardOf(t, "blue +4")}, {Type: uno.EventPlay, Seat: 2, Card: r.View.Top}}
	if got, _ := twos(); got != "B-Draw2, " {
		t.Errorf("by the history: %s", got)
	}
}

func TestOnlyTheSeatThatLaidTheFourIsChallenged(t *testing.T) {
	r := Request{View: viewOfHand(t, "B1,B4", "red +4", 6, 6, 0), Rules: uno.Rules{WildDrawFour: uno.WildDrawFourChallenge}}
	r.View.Debt, r.View.PreviousColor = 4, uno.Green
	r.View.Known = []uno.KnownCard{{Seat: 1, Card: cardOf(t, "G8")}}
	for layer := 1; layer <= 3; layer++ {
		r.View.History = []uno.Event{{Type: uno.EventPlay, Seat: layer, Card: r.View.Top}}
		ranking := rankedBy(t, Dijkstra, r)
		if strings.Contains(ranking.Moves[0].Reason, "100% chance of a bluff") != (layer == 1) || (len(ranking.Moves) == 1) != (layer == 3) {
			t.Errorf("laid by seat %d: %+v", layer, ranking.Moves)
		}
	}
}

func TestACardThatTheDeckLacksIsAddedWithAWarning(t *testing.T) {
	r := Request{View: viewOfHand(t, "R1,G2", "R5", 4)}
	r.View.Hand = append(r.View.Hand, uno.Card{Rank: uno.WildBlank})
	if got := rankedBy(t, Combined, r).Warnings; len(got) != 1 || !strings.Contains(got[0], "has no Wild-Blank") {
		t.Errorf("got %q", got)
	}
}

// The next seat is the less likely to be stuck, the more wilds the deck has.
func TestBeliefCountsTheDeckThatItIsToldOf(t *testing.T) {
	r := Request{View: viewOfHand(t, "R1,G2,G3", "R5", 1), Budget: Budget{MaxNodes: 1}, Allowed: []uno.Move{{Action: uno.Play, Card: cardOf(t, "R1")}}}
	if got := rankedBy(t, Combined, r).Moves[0].Reason; !strings.Contains(got, "67% likely to be stuck") {
		t.Errorf("classic: %s", got)
	}
	r.Rules.Deck.Wilds = uno.Copies(36)
	if got := rankedBy(t, Combined, r).Moves[0].Reason; !strings.Contains(got, "56% likely to be stuck") {
		t.Errorf("with 32 more wilds: %s", got)
	}
}

// A forced win must hold on the true table, whatever the other seats answer.
func TestForcedWinsReplay(t *testing.T) {
	found := 0
	rapid.Check(t, func(t *rapid.T) {
		table := drawGame(t)
		rng := engine.NewRand(rapid.Uint64().Draw(t, "play"), 0)
		for n := 0; n < 100 && !table.Over(); n++ {
			r := Request{Rules: table.Rules, Budget: Budget{MaxNodes: 1}}
			enginetest.BareView(table, &r.View)
			if ranking := mustRank(t, &r); ranking.Stats.Exact {
				if plan := ranking.Moves[0].Plan; !alwaysWins(table, table.Seat, plan) {
					t.Fatalf("%v fails in %+v", plan, r)
				} else if len(plan) > 1 {
					found++
				}
			}
			table.Apply(policy.ThumbMove(table, &rng))
		}
	})
	if found < 10 {
		t.Errorf("only %d wins of several moves were tried", found)
	}
}

func alwaysWins(table *engine.Table, seat int, plan []Step) bool {
	if table.Over() {
		return table.Winner == seat
	}
	moves := table.Moves(nil)
	if table.Seat == seat {
		moves = slices.DeleteFunc(moves, func(m engine.Move) bool { return len(plan) == 0 || m.Unpack() != plan[0].Move })
		plan = plan[min(len(plan), 1):]
	}
	for _, m := range moves {
		var next engine.Table
		next.CopyFrom(table)
		if next.Apply(m); !alwaysWins(&next, seat, plan) {
			return false
		}
	}
	return len(moves) > 0
}
