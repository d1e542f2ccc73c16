package train

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
)

// branch is a move that was not made, played out beside the one that was: on the same hands, and
// with the same cards to come for each seat. Most of the luck then cancels between the two.
type branch struct {
	inputs  features.Inputs
	outcome goal.Value
}

// These make the outcome of a move from its player's values at each of its next turns. At a table
// more happens between two turns, so fewer will do.
var duelWeights, tableWeights = []float32{0.15, 0.3, 0.55}, []float32{0.35, 0.65}

// tally adds up an outcome.
type tally struct {
	goal.Value
	weights []float32 // of the turns to come
}

func (g *game) newTally() tally {
	if g.seats == 2 {
		return tally{weights: duelWeights}
	}
	return tally{weights: tableWeights}
}

// add takes the value at the next turn, and reports whether the outcome is complete.
func (t *tally) add(v goal.Value) bool {
	t.Value, t.weights = t.Plus(v, t.weights[0]), t.weights[1:]
	return len(t.weights) == 0
}

// end gives the turns that never came the value of the end.
func (t *tally) end(v goal.Value) goal.Value {
	for !t.add(v) {
	}
	return t.Value
}

// closeness is the gap, between two players, at which a rival is tried half as often as an equal.
const closeness float32 = 0.04

// pickRival picks another move of the decision last valued, and whether to try it: mostly the next
// best, and the more often the closer it is.
func (g *game) pickRival(chosen engine.Move, rng *engine.Rand) (rival engine.Move, ok bool) {
	unit := 2 * closeness / float32(min(g.table.Playing(), 8))
	merit, nearest, gap := g.merits[slices.Index(g.moves, chosen)], float32(0), float32(0)
	for i, m := range g.moves {
		behind := float32(3) // a move that the player shuns has no merit
		if i < len(g.merits) {
			behind = (merit - g.merits[i]) / unit
		}
		// An equal merit is that of equal inputs, whose gap has nothing to teach.
		if distance := float32((1 + behind) * rng.Float32()); behind != 0 && (!ok || distance < nearest) {
			rival, ok, nearest, gap = m, true, distance, behind
		}
	}
	return rival, ok && rng.Float32() < 1/(1+min(float32(gap*gap), 7))
}

// branch plays a move of the decision last valued out, and reports whether that was of any use.
func (g *game) branch(m engine.Move) bool {
	var b branch
	g.judge.Value(m)
	if g.judge.Inputs(&b.inputs); len(b.inputs.List()) == 0 {
		return false
	}
	l := &g.aside
	l.table.CopyFrom(&g.table)
	l.memory.CopyFrom(&g.memory)
	l.table.Logging, l.memory.Lesson, l.memory.Noticed, l.dice, l.rounds = true, nil, nil, g.dice, g.rounds
	b.outcome = g.playOut(l, m)
	g.branches = append(g.branches, b)
	return true
}

func (g *game) playOut(l *line, m engine.Move) goal.Value {
	t := &l.table
	seat, start := t.Seat, l.now()
	sum := g.newTally()
	for range maxMoves {
		mover, before := t.Seat, l.now()
		if g.apply(l, m) && mover == seat {
			return sum.end(outlook{goal.Value{Win: 1, Beaten: 1}, before}.from(start, g.playOn))
		}
		if t.Over() {
			return sum.end(outlook{learned.Outcome(t, g.players[seat].team), l.now()}.from(start, g.playOn))
		}
		if g.players[seat].team&^t.Out == 0 {
			return sum.end(learned.Defeat(t, g.players[seat].team))
		}
		var value goal.Value
		waited := t.Seat == seat && mover != seat
		if m, value = g.choose(l, false, waited); waited && sum.add(outlook{value, l.now()}.from(start, g.playOn)) {
			return sum.Value
		}
	}
	return sum.end(goal.Value{})
}

// outcomeOf is for a decision of the main line what playOut is for a branch.
func (g *game) outcomeOf(i int) goal.Value {
	d := &g.decisions[i]
	sum := g.newTally()
	for k := i + 1; k < len(g.decisions); k++ {
		if later := &g.decisions[k]; later.seat == d.seat && later.waited && sum.add(later.from(d.moment, g.playOn)) {
			return sum.Value
		}
	}
	return sum.end(g.ends[d.seat].from(d.moment, g.playOn))
}
