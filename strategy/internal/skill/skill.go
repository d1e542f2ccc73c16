// Package skill makes an evaluator play as a weaker player would.
package skill

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Max is the level of full strength.
const Max = 10

// Handicap is the shortcomings of a player. Below full strength none looks ahead.
type Handicap struct {
	// Recall is the most that the player remembers.
	Recall belief.Recall
	// naivety is how much a beginner's urges count, as a chance to win. A player who has any never draws
	// or passes while a card plays, and names only a colour that it holds.
	naivety float64
	// blur is how far the player may misjudge a card, in the same unit. So close decisions go wrong
	// often, and plain ones seldom.
	blur float64
}

var levels = [Max]Handicap{
	1: {belief.Nothing, 3, 0.6},
	2: {belief.Nothing, 0.22, 0.22},
	3: {belief.Nothing, 0.09, 0.1},
	4: {belief.Nothing, 0.03, 0.05},
	5: {belief.Everything, 0.025, 0.04},
	6: {belief.Everything, 0.002, 0.005},
	7: {belief.Everything, 0, 0.032},
	8: {belief.Everything, 0, 0.018},
	9: {belief.Everything, 0, 0.006},
}

// shyness is how much a challenge must promise before any naive player dares it.
const shyness = 0.05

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

// Misjudge changes the scores to those that a player of some skill would give.
func (s *Handicap) Misjudge(t *evaluator.Task, report *evaluator.Report) {
	unit := report.ScorePerWin
	report.Exact, report.HasMargin = false, false
	worstPlay, plays := 0.0, false
	for i := range report.Findings {
		f := &report.Findings[i]
		// The slip is the card's, so neither the colour of a wild nor a challenge is left to chance.
		rng := engine.NewRand(t.Seed, 2+f.Move.Card.Key())
		bias := float64(s.blur * float64(rng.Float32()-rng.Float32()))
		if s.naivety > 0 {
			bias += float64(s.naivety * urge(t, f.Move))
			if namesUnheldColor(t, f.Move) {
				bias -= 1 + s.naivety
			} else if f.Move.Action == uno.Challenge {
				bias -= shyness
			}
		}
		if f.Score += float64(bias * unit); f.Move.Action == uno.Play && (!plays || f.Score < worstPlay) {
			worstPlay, plays = f.Score, true
		}
	}
	if !plays || s.naivety == 0 {
		return
	}
	for i := range report.Findings {
		if f := &report.Findings[i]; f.Move.Action != uno.Play {
			f.Score = min(f.Score, worstPlay-float64(unit/100))
		}
	}
}

// urge is how much a beginner likes a move: a strong card as soon as it plays, the colour that is on the
// table, any colour of its own for a wild, and no quarrel over a +4.
func urge(t *evaluator.Task, m engine.Move) (liking float64) {
	if namesColor(m) {
		fancy := engine.NewRand(t.Seed, 1<<32|uint64(m.Color))
		liking = float64(fancy.Float32()-0.5) / 4
	}
	switch {
	case m.Action == uno.Challenge:
		return -1
	case m.Card.IsWild():
		return liking + 1
	case m.Action != uno.Play:
		return liking
	case engine.Actions.Has(m.Card):
		liking = 0.5
	}
	if m.Color == t.Turn.Color {
		liking += 0.25
	}
	return liking
}

func namesColor(m engine.Move) bool { return m.Action == uno.NameColor || m.Card.NamesColor() }

func namesUnheldColor(t *evaluator.Task, m engine.Move) bool {
	held := t.Hand.Set()
	return namesColor(m) && held.Meets(engine.Colored) && !held.Meets(m.Color.Set())
}
