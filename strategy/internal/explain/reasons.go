package explain

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// nearlyOut is the most cards of a hand that a player keeps an eye on.
const nearlyOut = 3

// comparison gathers the ways in which one move does better than another.
type comparison struct {
	*Explainer
	a, b    *facts
	reasons []reason
	// aspect is that of the reasons now being gathered.
	aspect aspect
}

// reason is a factor whose Seat is still packed.
type reason struct {
	uno.Factor
	aspect aspect
}

// compare finds the advantages of a over b, the weightiest first.
func (x *Explainer) compare(a, b *facts) *comparison {
	c := x.advantages(a, b)
	if x.task.Turn.Debt == 0 && slices.ContainsFunc(c.reasons, func(r reason) bool { return r.aspect != c.reasons[0].aspect }) {
		c.order()
	}
	return c
}

// advantages are those of a over b, by aspect. Within an aspect the plainest is first.
func (x *Explainer) advantages(a, b *facts) *comparison {
	c := &comparison{Explainer: x, a: a, b: b}
	if c.settled() || c.debt() {
		return c
	}
	if a.Move.Card.Flips() || b.Move.Card.Flips() { // which leaves no colour, and no hand, to compare
		c.flips()
		return c
	}
	for _, part := range [...]struct {
		aspect
		gather func()
	}{{ofEffect, c.effects}, {ofCard, c.cards}, {ofReading, c.readings}, {ofColor, c.colors}, {ofDraw, c.drawing}} {
		c.aspect = part.aspect
		part.gather()
	}
	return c
}

// of adds a statement about one of the two moves.
func (c *comparison) of(about *facts, f uno.Factor) {
	if f.Move, f.Other = about.move, c.b.move; about == c.b {
		f.Other = c.a.move
	}
	c.reasons = append(c.reasons, reason{f, c.aspect})
}

func (c *comparison) has(wanted aspect) bool {
	return slices.ContainsFunc(c.reasons, func(r reason) bool { return r.aspect == wanted })
}

// order sorts the reasons by what the gap rests on, and drops those on which it does not.
func (c *comparison) order() {
	a, b := &c.a.ending, &c.b.ending
	shares := c.weigh(a, b)
	if shares[ofReading] = shares[ofColor]; c.has(ofReading) && c.has(ofColor) {
		shares[ofReading] = c.worthOfReading(a, b)
		shares[ofColor] -= shares[ofReading]
	}
	if shares[ofDraw] = shares[ofCard]; c.has(ofDraw) && c.has(ofCard) {
		shares[ofDraw] = c.worthOfDraw(a)
		shares[ofCard] -= shares[ofDraw]
	}
	slices.SortStableFunc(c.reasons, func(r, s reason) int { return cmp.Compare(shares[s.aspect], shares[r.aspect]) })
	main := c.reasons[0].aspect
	c.reasons = slices.DeleteFunc(c.reasons, func(r reason) bool { return r.aspect != main && shares[r.aspect] <= 0 })
}

// weightiest is the first few reasons, and what makes the first of them pressing, or safe.
func (c *comparison) weightiest(most int) (factors []uno.Factor) {
	if len(c.reasons) == 0 {
		return nil
	}
	c.reasons = c.reasons[:min(len(c.reasons), most)]
	c.urgency()
	for _, r := range c.reasons {
		r.Seat = c.task.CallerSeats[r.Seat]
		factors = append(factors, r.Factor)
	}
	return factors
}

func (c *comparison) urgency() {
	const pressing = 2 // cards
	t, main := c.task, c.reasons[0]
	seat := main.Seat
	switch main.Kind {
	case uno.FactorMayDraw:
		seat = c.threat()
	case uno.FactorFlipBlocks, uno.FactorPutsDebt, uno.FactorSpins, uno.FactorStuck, uno.FactorDrewOn, uno.FactorLeftColor, uno.FactorChose,
		uno.FactorFollowed, uno.FactorFitsKnown, uno.FactorLacksColor:
	default:
		return
	}
	said := slices.ContainsFunc(c.reasons, func(r reason) bool { return r.Kind == uno.FactorStops && r.Seat == seat })
	if seat > 0 && !t.Sight.Allied(seat) && t.Sizes[seat] <= pressing && !said && c.a.from == 0 {
		c.of(c.a, uno.Factor{Kind: uno.FactorNearlyOut, Seat: seat, Count: t.Sizes[seat]})
	}
}

// settled gives the reason that leaves no need for another, if there is one.
func (c *comparison) settled() bool {
	t, a, b := c.task, c.a, c.b
	bluff := func() uno.Factor {
		return uno.Factor{Kind: uno.FactorCatchesBluff, Chance: float64(t.BluffPercent()) / 100}
	}
	switch {
	case a.wins:
		c.of(a, a.victory())
	case b.wins:
		return true
	case a.out:
		c.of(a, uno.Factor{Kind: uno.FactorKnockedOut})
	case t.GivesAway(b.Move):
		c.of(b, uno.Factor{Kind: uno.FactorGivesAway, Seat: t.Turn.Finisher(b.Move.Card)})
	case t.GivesAway(a.Move):
		return true
	case a.teammateOut && !b.teammateOut:
		c.of(a, c.lastCard(uno.FactorTeammateGoesOut, a))
	case b.handsOver && !a.handsOver:
		c.of(b, c.lastCard(uno.FactorHandsOver, b))
	case b.out:
		c.of(b, uno.Factor{Kind: uno.FactorKnockedOut})
	case c.knocksOutRival(a) && !c.knocksOutRival(b):
		c.of(a, uno.Factor{Kind: uno.FactorKnocksOut, Seat: t.KnockedOutBy(a.Move), Count: max(a.effect.Penalty, 1)})
	case a.Move.Action == uno.Play && a.effect.Victim == 0 && a.Move.Card != b.Move.Card: // which a player must be told before all else
		c.of(a, uno.Factor{Kind: uno.FactorRebounds, Count: a.effect.Penalty})
	case a.Move.Action == uno.Challenge:
		c.of(a, bluff())
	case b.Move.Action == uno.Challenge && a.Move.Action != uno.Play:
		c.of(b, bluff())
	}
	return len(c.reasons) > 0
}

// knocksOutRival reports whether a move is sure to.
func (c *comparison) knocksOutRival(f *facts) bool {
	victim := c.task.KnockedOutBy(f.Move)
	return victim != engine.NoSeat && !c.task.Sight.Allied(victim)
}

// lastCard names the seat that can go out after a move, and its card.
func (c *comparison) lastCard(kind uno.FactorKind, f *facts) uno.Factor {
	t := c.task
	e, last := t.Turn.Settled(f.Move, &t.Hand), f.hand.Set()
	if from := t.Turn.HandFrom(&e, e.Next); from != 0 {
		last = t.Sight.Known(from)
	}
	return uno.Factor{Kind: kind, Seat: e.Next, Card: last.First().On(c.task.Turn.Side)}
}
