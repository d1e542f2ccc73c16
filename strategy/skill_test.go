package strategy

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestLowerSkillsSpendAWildMoreOften(t *testing.T) {
	r := Request{View: viewOfHand(t, "R3,R8,G2,B1,Wild", "R5", 7, 8, 8)}
	previous := 2.0
	for _, r.Skill = range []int{1, 3, 6, 9} {
		spent := firstMoves(t, r, 300, func(m RankedMove) string { return fmt.Sprint(m.Card.IsWild()) })["true"]
		if spent >= previous {
			t.Errorf("skill %d spends its wild %.2f of the time, and a lower one %.2f", r.Skill, spent, previous)
		}
		previous = spent
	}
}

func TestTheEasiestBotKeepsToOneColourUntilItsLastCard(t *testing.T) {
	color := func(m RankedMove) string { return m.Color.String() }
	favorites := map[string]bool{}
	for _, name := range []string{"", "Ann", "Bo", "Cy", "Di", "Ed"} {
		named := map[string]bool{}
		for _, hand := range []string{"Wild,G2,G8,B1", "Wild,Y2,Y8", "Wild,B2,B3,B4"} {
			for c := range firstMoves(t, Request{View: viewOfHand(t, hand, "R5", 7), Skill: 1, Names: []string{name, "Flo"}}, 20, color) {
				named[c], favorites[c] = true, true
			}
		}
		last := firstMoves(t, Request{View: viewOfHand(t, "Wild,G2", "R5", 7), Skill: 1, Names: []string{name, "Flo"}}, 20, color)
		if len(named) != 1 || last["green"] < 0.999 {
			t.Errorf("%q names %v, and with a green card left %v", name, named, last)
		}
	}
	if len(favorites) < 2 {
		t.Errorf("everybody likes %v", favorites)
	}
}

func TestTheEasiestBotMakesNoMoveThatLooksBroken(t *testing.T) {
	owing := viewOfHand(t, "R7,G5,B1", "Wild-Draw4", 5)
	owing.Color, owing.PreviousColor, owing.Debt = uno.Red, uno.Blue, 4
	for want, r := range map[string]Request{
		"R3":     {View: viewOfHand(t, "R3", "R5", 7)},
		"R-Skip": {View: viewOfHand(t, "R3,R-Skip", "R5", 7)},
		"draw":   {View: owing, Rules: uno.Rules{WildDrawFour: uno.WildDrawFourChallenge}},
		"R2":     {View: viewOfHand(t, "R7,R0,R2", "R5", 20), Rules: enginetest.NoMercy},
		"R4":     {View: viewOfHand(t, "Wild-Reverse4,R4,G1", "R5", 9), Rules: enginetest.NoMercy},
	} {
		r.Skill = 1
		if made := firstMoves(t, r, 40, func(m RankedMove) string { return m.String() }); made[want] < 0.999 {
			t.Errorf("want %s, got %v", want, made)
		}
	}
}

func TestNoLevelBelowNineWaitsInAnyStyle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawGame(t)
		r := Request{Rules: table.Rules, Style: Strongest, Skill: rapid.IntRange(1, 8).Draw(t, "skill"), Evaluator: Evaluator(rapid.IntRange(0, 2).Draw(t, "evaluator"))}
		enginetest.View(table, &r.View)
		if best := mustRank(t, &r).Moves[0]; best.Action == uno.Draw && table.Moves(nil)[0].Action == uno.Play && !table.Rules.LastZeroRotates {
			t.Fatalf("%v in %+v", best.Move, r.View)
		}
	})
}
