package explain

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

// What is worth a player's notice.
const (
	chanceEdge  = 0.08 // of the chance that a seat cannot follow
	unseenEdge  = 2    // cards
	recentPlays = 12
)

// colorsDiffer reports whether the two moves leave the others different colours to follow.
func (c *comparison) colorsDiffer() bool {
	a, b := c.a.Move.Color, c.b.ending.Move.Color
	return c.a.endsTurn() && a != b && a != engine.NoColor && b != engine.NoColor
}

// readings covers what is known of the other hands. A seat that is about to go out comes first.
func (c *comparison) readings() {
	t, a, b := c.task, c.a, c.b
	if c.colorsDiffer() && b.endsTurn() && a.from == 0 && b.from == 0 {
		next := a.effect.Next
		if next == 0 {
			next = t.Turn.After(0, 1)
		}
		threat := c.threat()
		if threat == engine.NoSeat || t.Sizes[threat] > nearlyOut || !c.read(threat) {
			c.read(next)
		}
	}
	if a.next != engine.NoSeat && a.next == b.next && a.stuck >= b.stuck+chanceEdge {
		if n := len(c.reasons) - 1; n >= 0 && c.reasons[n].Kind == uno.FactorLacksColor && c.reasons[n].Seat == a.next {
			c.reasons = c.reasons[:n] // this says the same, and counts the rank and the wilds too
		}
		c.of(a, uno.Factor{Kind: uno.FactorStuck, Seat: a.next, Chance: a.stuck, OtherChance: b.stuck})
	}
}

// read says how a's colour sits better with a seat than b's, and reports whether it does.
func (c *comparison) read(seat int) bool {
	t, a, b := c.task, c.a, c.b
	lacks := &c.judge.Estimate(seat).Lacks
	f := uno.Factor{Seat: seat, Color: a.move.Color, Chance: float64(lacks[a.Move.Color]), OtherChance: float64(lacks[b.Move.Color])}
	switch {
	case t.Sight.Allied(seat) && f.Chance <= f.OtherChance-chanceEdge:
		f.Kind = uno.FactorSuitsTeammate
	case !t.Sight.Allied(seat) && f.Chance >= f.OtherChance+chanceEdge:
		if c.recall(seat) {
			return true
		}
		f.Kind = uno.FactorLacksColor
	default:
		return false
	}
	c.of(a, f)
	return true
}

// recall names what a seat did that shows its colours, and reports whether there is such a thing.
func (c *comparison) recall(seat int) bool {
	t, a, b := c.task, c.a, c.b
	if t.Sight.Recall < belief.Everything {
		return false
	}
	if dealing, ago := t.LastDealing(seat, a.Move.Color); dealing == position.DrewOn && ago <= recentPlays {
		c.of(a, uno.Factor{Kind: uno.FactorDrewOn, Seat: seat, Color: a.move.Color, Count: ago})
		return true
	}
	// One colour to avoid does not say which of the other three to name.
	if dealing, ago := t.LastDealing(seat, b.Move.Color); dealing == position.Chose && ago <= recentPlays && engine.Colored.Has(a.Move.Card) {
		c.of(b, uno.Factor{Kind: uno.FactorChose, Seat: seat, Color: b.move.Color, Count: ago})
		return true
	}
	return false
}

// colors covers how well the asker can follow the colour, and how well anybody else can.
func (c *comparison) colors() {
	a, b := c.a, c.b
	if !c.colorsDiffer() {
		return
	}
	ours, theirs, color := a.Move.Color, b.ending.Move.Color, a.move.Color
	unseen := c.judge.Unseen()
	spun := c.task.Turn.Choice == uno.ColorChoiceRoulette
	if n := unseen.Classes[ours]; spun && n > unseen.Classes[theirs] {
		c.of(a, uno.Factor{Kind: uno.FactorPlentifulColor, Color: color, Count: n})
	}
	if a.from == 0 && b.from == 0 {
		actions := engine.Actions.And(ours.Set())
		if held := a.hand.CountIn(ours.Set()); held > b.hand.CountIn(theirs.Set()) {
			c.of(a, uno.Factor{Kind: uno.FactorHoldsColor, Color: color, Count: held})
		} else if a.hand.CountIn(actions) > b.hand.CountIn(engine.Actions.And(theirs.Set())) {
			c.of(a, uno.Factor{Kind: uno.FactorHoldsAction, Color: color, Card: a.hand.Set().And(actions).First().On(c.task.Turn.Side)})
		}
	}
	if n := unseen.Classes[ours]; n+unseenEdge <= unseen.Classes[theirs] && !c.has(ofReading) {
		c.of(a, uno.Factor{Kind: uno.FactorScarceColor, Color: color, Count: n})
	} else if n := unseen.CopiesIn(engine.Actions.And(ours.Set())); n+unseenEdge <= unseen.CopiesIn(engine.Actions.And(theirs.Set())) {
		c.of(a, uno.Factor{Kind: uno.FactorSafeColor, Color: color, Count: n})
	}
}
