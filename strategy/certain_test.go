package strategy

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/uno"
)

// knowing is a position between two in which the asker has seen the whole of the other hand.
func knowing(t *testing.T, hand, top string, theirs ...string) uno.View {
	view := viewOfHand(t, hand, top, len(theirs))
	for _, card := range theirs {
		view.Known = append(view.Known, uno.KnownCard{Seat: 1, Card: cardOf(t, card)})
	}
	return view
}

func moveIn(ranking *Ranking, name string) RankedMove {
	return ranking.Moves[slices.IndexFunc(ranking.Moves, func(m RankedMove) bool { return m.String() == name })]
}

// Only a +2 or a +4 takes a last Wild's turn away for good. A Skip or a Reverse just puts the question again.
func TestADrawAgainstAKnownWayOutIsWorthNoMoreThanTheCardsThatHelp(t *testing.T) {
	for _, c := range []struct {
		view   uno.View
		rules  uno.Rules
		within float64
	}{
		{knowing(t, "G2,B7,Y9", "R5", "Wild"), uno.Rules{}, 6.0 / 103},
		{knowing(t, "G2,B7,Y9", "R5", "Wild", "R-Skip"), uno.Rules{}, 16.0 / 102},
		{knowing(t, "G2,B7,Y9", "R5", "Wild"), uno.Rules{DrawUntilPlayable: true}, 10.0 / 36},
		{knowing(t, "G2,B7,Y9", "R5", "Wild"), uno.Rules{AfterDraw: uno.AfterDrawTurnEnds}, 0.001},
	} {
		for _, nodes := range []int{1, 0} {
			draw := moveIn(rankedBy(t, Combined, Request{View: c.view, Rules: c.rules, Budget: Budget{MaxNodes: nodes}}), "draw")
			if draw.WinProbability > c.within || draw.WinProbability < c.within/12 || !strings.Contains(draw.Reason, "known card") {
				t.Errorf("against %v under %+v: %v, %q", c.view.Known, c.rules, draw.WinProbability, draw.Reason)
			}
		}
	}
}

func TestKnownCardsThatGoOutByForceAreCounted(t *testing.T) {
	for fatal, r := range map[string]Request{
		"B8": {View: knowing(t, "B8,Y1,Y3,Y4", "B1", "B-Skip", "B4")},
		"B2": {View: knowing(t, "B2,B8,Y3,Y4", "B1", "G2", "R2"), Rules: uno.Rules{MultiPlay: uno.MultiPlaySameNumber}},
	} {
		r.Budget.MaxNodes = 1
		if ranking := rankedBy(t, Combined, r); moveIn(ranking, fatal).WinProbability > 0.001 || ranking.Moves[0].WinProbability < 0.05 {
			t.Errorf("%s: %+v", fatal, ranking.Moves)
		}
	}
}

func TestTheBestMovesScoreIsItsChanceToWinInEveryStyle(t *testing.T) {
	for i, r := range decisions(2, 120, true) {
		r.Style, r.Budget.MaxNodes = Style(i%3), i%2
		ranking := rankedBy(t, Combined, r)
		if best, worst := ranking.Moves[0], ranking.Moves[len(ranking.Moves)-1]; math.Abs(best.Score-best.WinProbability) > 1e-4 || worst.Score < 0 {
			t.Errorf("in style %d: %+v", r.Style, ranking.Moves)
		}
	}
}
