// Package skill makes an evaluator play as a weaker player would.
package skill

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/goal"
)

// Max is the level of full strength.
const Max = 10

// Handicap is the shortcomings of a player. Below full strength none looks ahead.
type Handicap struct {
	// Style is the most patient that the player has.
	Style goal.Style
	// Insight is what it makes of the backs of UNO Flip.
	Insight belief.Insight
	// lapses is the share of its choices that it makes as a small child would. The strength falls about evenly with
	// it, whatever the game and whatever an evaluator's scores mean.
	lapses float32
}

// To know the pairs by heart would look like cheating to a casual player, so only the top levels do.
var blind, watchful, byHeart = belief.Insight{}, belief.Insight{Backs: true}, belief.Insight{Backs: true, Pairs: true}

var levels = [Max]Handicap{
	1: {goal.Natural, blind, 1},
	2: {goal.Natural, blind, 0.82},
	3: {goal.Natural, blind, 0.65},
	4: {goal.Natural, blind, 0.51},
	5: {goal.Natural, watchful, 0.38},
	6: {goal.Natural, watchful, 0.26},
	7: {goal.Natural, watchful, 0.14},
	8: {goal.Natural, watchful, 0.03},
	9: {goal.Brisk, byHeart, 0.055},
}

// Level is the handicap of a level from 0 to Max, or nil for full strength.
func Level(level int) *Handicap {
	if level == 0 || level == Max {
		return nil
	}
	return &levels[level]
}

// Forgets is the chance that a player of a level misses a call of UNO.
func Forgets(level int) float32 { return float32(Max-cmp.Or(level, Max)) / (2 * Max) }

// Catches is the chance that a player of a level notices another's missed call.
func Catches(level int) float32 { return float32(cmp.Or(level, Max)) / Max }

// Limit takes from a task what the player does not have.
func (h *Handicap) Limit(t *evaluator.Task) {
	if t.Goal.Style != goal.Natural {
		t.Goal.Style = h.Style
	}
}

// Misjudge changes the scores to those that the player would give.
func (h *Handicap) Misjudge(t *evaluator.Task, report *evaluator.Report) {
	report.Exact, report.HasMargin = false, false
	rng := engine.NewRand(t.Seed, 2)
	if rng.Float32() < h.lapses {
		lapse(t, report, favoriteOf(t))
	}
}
