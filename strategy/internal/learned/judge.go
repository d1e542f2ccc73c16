// Package learned values moves without looking ahead, by a network that was learned in self-play.
package learned

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/forced"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Judge values the moves of one decision at a time. It allocates nothing once its storage has grown.
type Judge struct {
	base   net.Row // the sum of the constants' rows
	layers net.Layers
	features.Describer

	net    *net.Net
	sight  *belief.Sight
	goal   *goal.Goal
	inputs features.Inputs // of the value last given; none if that was computed

	// mayForce says that the mover may have a forced win, and cornered that the next player has one if the mover lays no card.
	mayForce, cornered bool
	finder, theirs     forced.Finder
	hidden             engine.Set // the faces of which the mover cannot see every copy, if it mayForce
	drawn              *afterDraw
	// flipped is where a Flip is valued. lent says that the last value was the only one of its judge, and averaged that it was the
	// mean of several.
	flipped        *afterFlip
	lent, averaged bool
}

// Look starts on a decision. The sight and the goal must not change until the next Look.
func (j *Judge) Look(n *net.Net, sight *belief.Sight, g *goal.Goal) {
	j.net, j.sight, j.goal = n, sight, g
	j.Describer.Look(sight, g)
	n.Sum(&j.base, &NoInputs, j.Constants().List())
	j.lookForCertainties()
}

// NoInputs is the sum of no rows. Nobody may change it.
var NoInputs net.Row

// Value is what the mover may expect after a move. Where the mover has more to decide in the same
// turn, it is that of the best way to end it.
func (j *Judge) Value(m engine.Move) goal.Value {
	turn, hand := j.sight.Turn, j.sight.Hand
	if j.lent, j.averaged = false, false; m.Action == uno.Play && hand.EmptiedBy(m.Card) {
		return j.finished(m)
	}
	if m.Card.Flips() {
		return j.flip(m)
	}
	if j.Forces(m) {
		return j.won(m, j.finder.Line)
	}
	if j.cornered && m.Action == uno.Draw {
		return j.lastDraw(m)
	}
	p := features.Prospect{Move: m, Effect: turn.Settled(m, hand)}
	if p.Effect.Stage == engine.InTurn {
		return j.Suppose(&p)
	}
	j.end(&p, m, engine.Set{})
	if m.Action != uno.Play {
		return j.Suppose(&p)
	}
	run := turn.RunFollowers(m.Card).And(hand.Set())
	if hand.CountIn(run) == hand.Size() {
		if v := j.finished(m); v.Win == 1 {
			return v
		}
		return j.Suppose(&p)
	}
	// The run stops here, or is laid whole with one of its other cards last.
	value := j.Suppose(&p)
	inputs := j.inputs
	for card := range run.All {
		last := card
		if last == m.Card && hand.Count(last) == 1 {
			continue
		}
		j.end(&p, engine.Move{Action: uno.Play, Card: last, Color: last.Color()}, run)
		if v := j.Suppose(&p); j.goal.Merit(v) > j.goal.Merit(value) {
			value, inputs = v, j.inputs
		}
	}
	j.inputs = inputs
	return value
}

// end makes p a move that ends the mover's turn. If it swaps hands, it takes the shortest.
func (j *Judge) end(p *features.Prospect, m engine.Move, run engine.Set) {
	turn, card := j.sight.Turn, m.Card
	if card == engine.NoCard {
		card = turn.Top
	}
	if turn.HandEffect(card) == uno.SwapsHands {
		var buffer [uno.MaxSeats]engine.Move
		for i, swap := range turn.AppendTargets(buffer[:0], m) {
			if i == 0 || j.sight.Size(turn.TargetOf(swap)) < j.sight.Size(turn.TargetOf(m)) {
				m = swap
			}
		}
	}
	*p = features.Prospect{Move: m, Effect: turn.EffectOf(m), Run: run}
}

// Suppose values a prospect, whose effect may be another than the move's own, such as the outcome
// of a challenge.
func (j *Judge) Suppose(p *features.Prospect) goal.Value {
	j.lent, j.averaged = false, false
	if v, certain := j.compute(p); certain {
		j.inputs.Clear()
		return v
	}
	j.Describe(p, &j.inputs)
	j.net.Forward(&j.base, j.inputs.List(), &j.layers)
	v := Read(j.net, &j.layers, j.goal)
	if j.sight.Turn.Seats == 2 {
		v.Beaten = v.Win
	}
	return v
}

// Computed reports whether the last value was certain, and so not the network's.
func (j *Judge) Computed() bool {
	if j.lent {
		return j.flipped.judge.Computed()
	}
	return len(j.inputs.List()) == 0 && !j.averaged
}

// Inputs lists all that the network was told for the last value. It is empty if that was computed, or a mean.
func (j *Judge) Inputs(in *features.Inputs) {
	if j.lent {
		j.flipped.judge.Inputs(in)
	} else if *in = j.inputs; len(in.List()) > 0 {
		in.Join(j.Constants())
	}
}

// Best is the first of the best moves that the mover's manner allows, and its value.
func (j *Judge) Best(moves []engine.Move) (best engine.Move, value goal.Value) {
	var highest float32
	for i, m := range j.goal.Options(j.sight, moves) {
		v := j.Value(m)
		if merit := j.goal.Merit(v); i == 0 || merit > highest {
			best, value, highest = m, v, merit
		}
	}
	return best, value
}
