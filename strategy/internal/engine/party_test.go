package engine_test

import (
	"fmt"
	"testing"

	. "github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestPartyRules(t *testing.T) {
	const (
		deflectors = "R-Draw2 R1 B-Skip | G-Reverse R-Skip Y1 | B-Draw2 Y2"
		sevens     = "R7 G7 B1 | Y1 | Y2 Y3 Y4"
		twins      = "R1 G1 | Y1 | R1 Y2 | R1 Y3"
		seven      = "B1 B2 B3 B4 B6 B7 B8"
	)
	deflection := uno.Rules{ReverseDeflects: true, SkipDeflects: true, Stacking: uno.StackingSameCard}
	matching := deflection
	matching.DeflectNeedsMatch = true
	challenge := uno.Rules{WildDrawFour: uno.WildDrawFourChallenge, Stacking: uno.StackingAny, ReverseDeflects: true}
	progressive := challenge
	progressive.ChallengeStacked = true
	runs := uno.Rules{MultiPlay: uno.MultiPlaySameNumber, SevenSwaps: true, ZeroRotates: true, ForcedPlay: true}
	jumps := uno.Rules{JumpIn: true}
	for name, c := range map[string]struct {
		position
		want string // the seat to move, its debt, the hand sizes and its moves
	}{
		"any card deflects":             {position{rules: deflection, hands: deflectors, moves: "R-Draw2"}, "1 owes 2 [2 3 2]: G-Reverse, R-Skip, draw"},
		"or only a match":               {position{rules: matching, hands: deflectors, moves: "R-Draw2"}, "1 owes 2 [2 3 2]: R-Skip, draw"},
		"a Reverse sends it back":       {position{rules: deflection, hands: deflectors, moves: "R-Draw2, G-Reverse"}, "0 owes 2 [2 2 2]: B-Skip, draw"},
		"a Skip sends it on":            {position{rules: deflection, hands: deflectors, moves: "R-Draw2, R-Skip"}, "2 owes 2 [2 2 2]: B-Draw2, draw"},
		"twice, and then it is stacked": {position{rules: deflection, hands: deflectors, moves: "R-Draw2, G-Reverse, B-Skip, B-Draw2"}, "1 owes 4 [1 2 1]: R-Skip, draw"},
		"a Skip between two":            {position{rules: deflection, hands: "R-Draw2 R1 | R-Skip Y1", moves: "R-Draw2, R-Skip"}, "0 owes 2 [1 1]: draw"},
		"a deflected +4 keeps its colour, and is not challenged": {
			position{rules: challenge, hands: "Wild-Draw4 B-Draw2 G-Draw2 | G-Reverse Y1", moves: "Wild-Draw4 as blue, G-Reverse"}, "0 owes 4 [2 1]: B-Draw2, draw",
		},
		"a stacked +4 is no bluff": {position{rules: challenge, hands: "R-Draw2 Y1 | Wild-Draw4 R1", moves: "R-Draw2, Wild-Draw4 as blue"}, "0 owes 6 [1 1]: draw"},
		"unless the rules say so":  {position{rules: progressive, hands: "R-Draw2 Y1 | Wild-Draw4 R1", moves: "R-Draw2, Wild-Draw4 as blue, challenge"}, "0 owes 0 [1 7]: draw"},

		"a 7 that can be followed has no target": {position{rules: runs, hands: sevens, top: "R2"}, "0 owes 0 [3 1 3]: R7"},
		"the last of the run has":                {position{rules: runs, hands: sevens, top: "R2", moves: "R7"}, "0 owes 0 [2 1 3]: G7 swapping with seat 1, G7 swapping with seat 2, pass"},
		"a pass leads to the swap":               {position{rules: runs, hands: sevens, top: "R2", moves: "R7, pass"}, "0 owes 0 [2 1 3]: swap with seat 1, swap with seat 2"},
		"which ends the turn":                    {position{rules: runs, hands: sevens, top: "R2", moves: "R7, pass, swap with seat 1"}, "1 owes 0 [1 2 3]: G7 swapping with seat 1, G7 swapping with seat 2"},
		"a run of 0s rotates once":               {position{rules: runs, hands: "R0 G0 B1 | Y1 Y2 | Y2 Y3 Y4", moves: "R0, G0"}, "1 owes 0 [3 1 2]: draw"},
		"a drawn card starts a run":              {position{rules: runs, hands: "G9 B1 | Y1", deck: "R9", moves: "draw, R9"}, "0 owes 0 [2 1]: G9, pass"},

		"a twin is offered":          {position{rules: jumps, hands: twins, moves: "R1"}, "2 owes 0 [1 1 2 2]: R1, pass"},
		"to each holder":             {position{rules: jumps, hands: twins, moves: "R1, pass"}, "3 owes 0 [1 1 2 2]: R1, pass"},
		"and then play goes on":      {position{rules: jumps, hands: twins, moves: "R1, pass, pass"}, "1 owes 0 [1 1 2 2]: Y1, draw"},
		"or on from the jumper":      {position{rules: jumps, hands: twins, moves: "R1, R1"}, "3 owes 0 [1 1 1 2]: R1, draw"},
		"once the debt is taken":     {position{rules: uno.Rules{JumpIn: true, Stacking: uno.StackingSameCard}, hands: "R-Draw2 R-Draw2 G1 | Y1 | Y2", moves: "R-Draw2, draw"}, "0 owes 0 [2 3 1]: R-Draw2, pass"},
		"a victim plays":             {position{rules: uno.Rules{VictimKeepsTurn: true}, hands: "R-Draw2 G1 | R1", moves: "R-Draw2"}, "1 owes 0 [1 3]: R1, draw"},
		"a penalty stops when full":  {position{rules: uno.Rules{HandLimit: 8}, hands: "R-Draw2 G1 | " + seven, moves: "R-Draw2, draw, pass"}, "1 owes 0 [2 8]: pass"},
		"a knockout leaves two":      {position{rules: uno.Rules{KnockoutAt: 8}, hands: "R-Draw2 G1 | " + seven + " | R-Reverse Y1", moves: "R-Draw2, R-Reverse"}, "2 owes 0 [1 0 1]: draw"},
		"the last one left wins":     {position{rules: uno.Rules{KnockoutAt: 8}, hands: "R-Draw2 G1 | " + seven + " | " + seven, moves: "R-Draw2, draw"}, "0 won 81 [1 0 8]"},
		"a Wild-Swap":                {position{hands: "Wild-Swap G1 G2 | Y1 | B1", moves: "Wild-Swap as yellow swapping with seat 2"}, "1 owes 0 [1 1 2]: Y1, draw"},
		"a Wild-Shuffle":             {position{hands: "Wild-Shuffle G1 G2 G3 G4 G6 | G7 | G8", moves: "Wild-Shuffle as red"}, "1 owes 0 [2 3 2]: draw"},
		"a last card moves no hands": {position{hands: "Wild-Shuffle | G7 | Wild-Blank", moves: "Wild-Shuffle as red"}, "0 won 47 [0 1 1]"},
	} {
		t.Run(name, func(t *testing.T) {
			table := c.table(t)
			got := fmt.Sprintf("%d won %d %v", table.Winner, score(table), sizes(table))
			if !table.Over() {
				got = fmt.Sprintf("%d owes %d %v: %s", table.Seat, table.Debt, sizes(table), choices(table))
			}
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestAnyCardHandsADebtOn(t *testing.T) {
	for code, victim := range map[string]int{"R-Reverse": 2, "R-Skip": 1, "R3": 1} {
		table := position{hands: code + " G1 | Y1 | Y2", top: "R-Draw2"}.table(t)
		table.Debt = 6
		if table.Apply(Move{Action: uno.Play, Card: cards(t, code)[0]}); table.Hands[victim].Size() != 7 {
			t.Errorf("%s leaves %v", code, sizes(table))
		}
	}
}

func TestALastCardKnocksItsVictimOutOfThePlayForPlaces(t *testing.T) {
	const hands = "R-Draw2 | Y1 Y2 Y3 Y4 Y5 Y6 Y7 | G1"
	rules := uno.Rules{KnockoutAt: 9, VictimKeepsTurn: true}
	table := position{rules: rules, hands: hands + " | B1", moves: "R-Draw2"}.table(t)
	if !table.PlayOn() || table.Out != 0b11 || table.Seat != 2 {
		t.Errorf("seat %d moves, and %b are out", table.Seat, table.Out)
	}
	table = position{rules: rules, hands: hands, moves: "R-Draw2"}.table(t)
	if table.PlayOn() || table.Out != 0b10 || table.Winner != 0 {
		t.Errorf("seat %d has won, and %b are out", table.Winner, table.Out)
	}
}
