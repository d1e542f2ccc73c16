// Package evaluator says what an evaluator is given, and what it gives back.
package evaluator

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Evaluator is a way to score moves. One value serves one call at a time, and keeps its storage
// for the next.
type Evaluator interface {
	// Evaluate gives every finding of the report its score and the grounds for it, within the budget.
	Evaluate(task *Task, budget *meter.Meter, report *Report)
}

// Task is a decision to judge. An evaluator only reads it.
type Task struct {
	position.Position
	// Moves are in the order of the report's findings.
	Moves []engine.Move
	Goal  goal.Goal
	Seed  uint64
	// Names are the players by the caller's seats, or empty.
	Names []string
	// Thorough says that the caller named the budget, so that it is not to be spared.
	Thorough bool
	// Eager holds every draw and pass back while a card plays, but leaves the values those of the Goal's style.
	Eager bool
}

// Named reports whether the caller gave the id of a seat's player.
func (t *Task) Named(seat int) bool { return seat < len(t.Names) && t.Names[seat] != "" }

// Shuns reports whether the asker's manner holds a move back for a play, whatever it is worth.
func (t *Task) Shuns(m engine.Move) bool {
	return t.Moves[0].Action == uno.Play && (t.Forbids(m) || t.Goal.Shuns(&t.Sight, m))
}

// Forbids reports whether the asker would rather play any card than make a move, even a card that loses.
func (t *Task) Forbids(m engine.Move) bool {
	return t.Eager && (m.Action == uno.Draw || m.Action == uno.Pass) || t.Goal.Style == goal.Natural && goal.Unnatural(&t.Turn, m)
}

// ForPoints reports whether the asker plays for the leg's score, and not for going out first.
func (t *Task) ForPoints() bool { return t.Goal.LegObjective() == goal.Points }

// WarnOfObjective is for an evaluator that knows only those two aims, and says which one it takes.
func (t *Task) WarnOfObjective(report *Report) {
	switch {
	case t.Goal.Objective != goal.Match && t.Goal.Objective != goal.Place:
	case t.ForPoints():
		report.Warning = uno.Warn(uno.WarnOptionIgnored, "objective", "this evaluator plays for the leg's points in its place")
	default:
		report.Warning = uno.Warn(uno.WarnOptionIgnored, "objective", "this evaluator plays to go out first in its place")
	}
}

// Lot orders moves that are otherwise equal, by the seed, so that no colour is favoured.
func (t *Task) Lot(m engine.Move) uint64 { return engine.Mix(t.Seed ^ m.Key()) }
