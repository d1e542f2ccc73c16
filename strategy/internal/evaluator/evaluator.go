// Package evaluator says what an evaluator is given, and what it gives back.
package evaluator

import (
	"fmt"
	"strconv"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Evaluator is a way to score moves. One value serves one call at a time, and keeps its storage
// for the next.
type Evaluator interface {
	// Evaluate gives every finding of the report its score and its reason, within the budget.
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
}

// Named reports whether the caller gave the id of a seat's player.
func (t *Task) Named(seat int) bool { return seat < len(t.Names) && t.Names[seat] != "" }

// Who is how a sentence names one of the caller's seats. A name that is long, or could break the
// sentence's line, is quoted and cut short.
func (t *Task) Who(seat int) string {
	const longest = 40
	if !t.Named(seat) {
		return "seat " + strconv.Itoa(seat)
	}
	name := t.Names[seat]
	if quoted := fmt.Sprintf("%.*q", longest, name); len(quoted) != len(name)+2 || quoted[1:len(quoted)-1] != name {
		return quoted
	}
	return name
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
