package arena

import (
	"testing"

	"github.com/unostrat/unostrat/strategy/uno"
)

// paceOf is the result of a player among amateurs, and the length of its legs over that of theirs.
func paceOf(t *testing.T, player string, rules uno.Rules, games int) (*PlayerResult, float64) {
	among := func(player string) *Result {
		m := match(t, player+",amateur", games)
		m.Rules = rules
		return run(t, m)
	}
	r := among(player)
	return &r.Players[0], r.MeanTurns / among("amateur").MeanTurns
}

func TestTheDefaultWinsAtTheUsualPace(t *testing.T) {
	t.Parallel()
	brisk, length := paceOf(t, "combined:nodes=1", uno.Rules{}, 800)
	if brisk.WinRate < 0.69 || length > 1.25 || brisk.LargestHandP99 > 20 {
		t.Errorf("in legs of %.2f times the usual length: %+v", length, brisk)
	}
	if _, length := paceOf(t, "combined:nodes=1:points", uno.Rules{}, 600); length > 1.25 {
		t.Errorf("for points, legs take %.2f times the usual length", length)
	}
	if strongest, length := paceOf(t, "combined:nodes=1:strongest", uno.Rules{}, 200); length < 1.5 || strongest.LargestHandP99 < 24 {
		t.Errorf("the strongest style no longer waits: %.2f times the usual length, %+v", length, strongest)
	}
}

func TestLevelsAreSpreadFromEasyToStrong(t *testing.T) {
	t.Parallel()
	noMercy, _ := uno.Preset("no-mercy")
	for _, rules := range []uno.Rules{{}, noMercy} {
		for level, about := range map[string]float64{"1": 0.31, "4": 0.48, "7": 0.65} {
			if p, length := paceOf(t, "combined:skill="+level, rules, 300); p.WinRateHigh < about-0.05 || p.WinRateLow > about+0.05 || length > 1.3 {
				t.Errorf("level %s wins %.2f, in legs of %.2f times the usual length, under %+v", level, p.WinRate, length, rules)
			}
		}
	}
}

// Whoever reads the backs sees who is about to go out, and could hold that off for long.
func TestATableOfFlipKeepsThePace(t *testing.T) {
	t.Parallel()
	const bot = "combined:nodes=1"
	turns := func(players string, games int) float64 {
		m := match(t, players, games)
		m.Rules, _ = uno.Preset("flip")
		return run(t, m).MeanTurns
	}
	one, natural := turns(bot+",amateur,amateur,amateur", 2000), turns(bot+":natural,amateur,amateur,amateur", 2000)
	if four := turns(bot+","+bot+","+bot+","+bot, 240); one > 1.06*natural || four > 2.4*natural {
		t.Errorf("a leg takes %.0f turns with one bot and %.0f with four, and %.0f with one that never waits", one, four, natural)
	}
}
