package skill

import (
	"cmp"
	"iter"

	"github.com/unostrat/unostrat/strategy/internal/conduct"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/goal"
)

// Repertoire is every move that some level may make at one decision.
type Repertoire struct {
	// Worth is the chance to win after each of the task's moves, as the strongest of the levels sees it.
	Worth map[engine.Move]float64

	manners         [Max + 1]manner // by level
	glance, scratch evaluator.Report
}

// manner is what one level does: in earnest, and in a lapse, by the child's favourite colour.
type manner struct {
	sound  engine.Move
	lapses [engine.Colors]engine.Move
}

// Find asks for a report of the task without look-ahead in each style and with each insight that a level has, playing to win.
func (r *Repertoire) Find(t *evaluator.Task, glance func(*evaluator.Report)) {
	defer func(g goal.Goal, eager bool) { t.Goal, t.Eager = g, eager }(t.Goal, t.Eager)
	if backs := t.Sight.Backs; backs != nil {
		defer t.Perceive(backs.Insight)
	}
	for level := 1; level <= Max; level++ {
		h, m := handicapOf(level), &r.manners[level]
		if below := handicapOf(level - 1); level > 1 && h.Style == below.Style && (h.Insight == below.Insight || t.Sight.Backs == nil) {
			*m = r.manners[level-1]
			continue
		}
		t.Goal.Objective, t.Goal.Style, t.Eager = goal.Win, h.Style, false
		t.Perceive(h.Insight)
		r.glance.Reset(t.Moves)
		glance(&r.glance)
		m.sound = first(t, r.copyOfGlance())
		for favorite := range engine.Color(engine.Colors) {
			report := r.copyOfGlance()
			lapse(t, report, favorite)
			m.lapses[favorite] = first(t, report)
		}
	}
	r.Worth = make(map[engine.Move]float64, len(t.Moves))
	for _, f := range r.glance.Findings {
		r.Worth[f.Move] = f.Win
	}
}

func handicapOf(level int) *Handicap {
	return cmp.Or(Level(level), &Handicap{Style: goal.Brisk, Insight: byHeart})
}

func (r *Repertoire) copyOfGlance() *evaluator.Report {
	r.scratch.Reset(nil)
	r.scratch.Findings, r.scratch.ScorePerWin = append(r.scratch.Findings, r.glance.Findings...), r.glance.ScorePerWin
	return &r.scratch
}

// first is the move that a report comes to.
func first(t *evaluator.Task, report *evaluator.Report) engine.Move {
	conduct.Enforce(t, report)
	report.Finish(t)
	return report.Findings[0].Move
}

// Chances yields the moves of a level from 1 to Max, and how likely each is. A move may come more than once.
// For Max it is the move before any look-ahead.
func (r *Repertoire) Chances(level int) iter.Seq2[engine.Move, float64] {
	h := handicapOf(level)
	return func(yield func(engine.Move, float64) bool) {
		m := &r.manners[level]
		for _, move := range m.lapses {
			if !yield(move, float64(h.lapses)/engine.Colors) {
				return
			}
		}
		yield(m.sound, 1-float64(h.lapses))
	}
}
