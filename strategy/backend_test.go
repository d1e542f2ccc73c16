package strategy

import (
	"testing"

	"github.com/unostrat/unostrat/strategy/uno"
)

var everyEvaluator = []Evaluator{Combined, Dijkstra, Minimax}

func TestKnockingOutTheLastRivalWinsForTheTeam(t *testing.T) {
	for _, c := range []struct {
		opponents, teammates []int
		hand, best           string
		wins                 bool
	}{
		{[]int{24, 5}, []int{2}, "R+2,R5,G1", "R-Draw2", true},
		{[]int{0, 21, 5, 2}, []int{3, 4}, "+4,B5,B1", "Wild-Draw4", true},
		{[]int{24, 5}, []int{1}, "R+2,R5,G1", "R5", false},
		{[]int{24, 5, 9}, []int{2}, "R+2,G5,G1", "R-Draw2", false},
	} {
		for _, evaluator := range everyEvaluator {
			r := Request{View: viewOfHand(t, c.hand, "R3", c.opponents...), Rules: uno.Rules{KnockoutAt: 25}, Style: Natural}
			r.View.Teammates = c.teammates
			ranking := rankedBy(t, evaluator, r)
			best := ranking.Moves[0]
			if c.wins && best.Card.String() != c.best || evaluator == Combined && (best.WinProbability == 1) != c.wins {
				t.Errorf("evaluator %d, %+v: got %+v", evaluator, c, best)
			}
		}
	}
}

func TestADebtThatMustBeDrawnHasNoAnswer(t *testing.T) {
	rules := uno.Rules{Stacking: uno.StackingAnyColor, ReverseDeflects: true, WildDrawFour: uno.WildDrawFourChallenge}
	for _, top := range []string{"R+2", "red +4", "R-Reverse", "R5"} {
		for _, evaluator := range everyEvaluator {
			r := Request{View: viewOfHand(t, "G+2,R-Reverse,+4,R1", top, 3, 3), Rules: rules}
			r.View.Debt, r.View.MustDraw, r.View.PreviousColor = 3, true, uno.Blue
			if got := rankedBy(t, evaluator, r); movesOf(got) != "draw" || got.Moves[0].DrawCount != 3 {
				t.Errorf("evaluator %d on %s: got %+v", evaluator, top, got.Moves)
			}
		}
	}
}

func TestAFourThatWasDrawnIsNotDrawnAgain(t *testing.T) {
	for _, c := range []struct {
		choice     uno.ColorChoice
		next, debt int
		wins       bool
	}{
		{uno.ColorChoiceAfterPlay, 0, 0, true},
		{uno.ColorChoiceAfterEffect, 0, 0, false},
		{uno.ColorChoiceAfterEffect, 1, 2, false},
		{uno.ColorChoiceAfterEffect, 1, 3, true},
	} {
		r := Request{View: viewOfHand(t, "R7,G1", "+4", 7), Rules: uno.Rules{KnockoutAt: 10}}
		r.View.ColorChoice, r.View.SeatToMove, r.View.Debt = c.choice, c.next, c.debt
		for _, evaluator := range []Evaluator{Combined, Minimax} {
			got := rankedBy(t, evaluator, r)
			if len(got.Moves) != 4 || evaluator == Combined && got.Stats.Exact != c.wins {
				t.Errorf("evaluator %d, %+v: got %+v", evaluator, c, got)
			}
		}
	}
}

func TestWhatWasForcedIsNoEvidence(t *testing.T) {
	chance := func(history ...uno.Event) float64 {
		r := Request{View: viewOfHand(t, "R7,G5,B1", "R5", 2), Budget: Budget{MaxNodes: 1}, Seed: new(uint64(1))}
		r.View.History = history
		return rankedBy(t, Combined, r).Moves[0].WinProbability
	}
	fined := chance(uno.Event{Type: uno.EventFine, Seat: 1})
	timed := chance(uno.Event{Type: uno.EventDraw, Seat: 1, Forced: true})
	if chosen := chance(uno.Event{Type: uno.EventDraw, Seat: 1}); timed != fined || chosen == fined {
		t.Errorf("the chance is %v after a fine, %v after a timer's draw and %v after a chosen one", fined, timed, chosen)
	}
}
