package explain

import (
	"math/bits"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/uno"
)

// aspect is a way in which two moves can differ. Every reason speaks of one.
type aspect uint8

const (
	ofCard    aspect = iota // which card leaves the hand
	ofColor                 // which colour is left in force
	ofEffect                // who moves next, who draws, and where the hands go
	ofReading               // the part of the colour's worth that rests on what the others were seen to do
	ofDraw                  // the part of not playing that rests on the card that is drawn
	aspects
)

// weigh splits the gap between two moves among their aspects.
//
// It values every cross of the two, such as the one's card with the other's colour. An aspect's share is
// what changing it alone gains, averaged over the orders in which the three can be changed: its Shapley
// value. So the shares add up to the gap, as the evaluation sees it before any search.
func (x *Explainer) weigh(a, b *features.Prospect) (shares [aspects]float64) {
	const crosses = 1 << ofReading
	var merits [crosses]float64
	var seen [crosses]features.Prospect
next:
	for fromA := range uint(crosses) {
		seen[fromA] = cross(a, b, fromA)
		for earlier := range fromA {
			if seen[earlier] == seen[fromA] {
				merits[fromA] = merits[earlier]
				continue next
			}
		}
		merits[fromA] = x.merit(&x.judge, &seen[fromA])
	}
	orders := [...]float64{2, 1, 2} // of the six, by how many aspects were changed before
	for changed := range ofReading {
		for before := range uint(crosses) {
			if after := before | 1<<changed; after != before {
				shares[changed] += float64(orders[bits.OnesCount(before)]*(merits[after]-merits[before])) / 6
			}
		}
	}
	return shares
}

// cross is b with some aspects of a, a bit for each.
func cross(a, b *features.Prospect, fromA uint) features.Prospect {
	p := *b
	if fromA>>ofCard&1 != 0 {
		p.Move.Action, p.Move.Card, p.Run = a.Move.Action, a.Move.Card, a.Run
	}
	if fromA>>ofColor&1 != 0 {
		p.Move.Color = a.Move.Color
	}
	if fromA>>ofEffect&1 != 0 {
		p.Effect, p.Move.Target = a.Effect, a.Move.Target
	}
	return p
}

// worthOfReading is how much of the gap goes when the asker forgets what the others have done and shown.
func (x *Explainer) worthOfReading(a, b *features.Prospect) float64 {
	blind := &x.blind
	if !blind.ready {
		blind.sight, blind.ready = x.task.Sight, true
		blind.sight.Recall = belief.Nothing
		blind.Look(x.net, &blind.sight, &x.task.Goal)
	}
	return x.merit(&x.judge, a) - x.merit(&x.judge, b) - x.merit(&blind.Judge, a) + x.merit(&blind.Judge, b)
}

// blindJudge sees the same table without its past.
type blindJudge struct {
	learned.Judge
	sight belief.Sight
	ready bool
}

// worthOfDraw is how much better a draw is than letting the turn go by.
func (x *Explainer) worthOfDraw(draw *features.Prospect) float64 {
	pass := *draw
	pass.Move.Action = uno.Pass
	return x.merit(&x.judge, draw) - x.merit(&x.judge, &pass)
}

// merit is what a judge makes of a way to end the turn. One that empties the hand has nothing to describe.
func (x *Explainer) merit(judge *learned.Judge, p *features.Prospect) float64 {
	t := x.task
	if t.GoesOut(p.Move) || t.Hand.CountIn(p.Run) == t.Hand.Size() {
		return 1
	}
	if t.GivesAway(p.Move) {
		return 0
	}
	return float64(t.Goal.Merit(judge.Suppose(p)))
}
