package explain

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// probable is the chance from which a face is named.
const probable = 0.45

// flips covers two moves of which one is a Flip, or both are. It speaks only of faces that the asker is sure of.
func (c *comparison) flips() {
	t, a, b := c.task, c.a, c.b
	seat := c.threat()
	if next := t.Turn.After(0, 1); !t.Sight.Allied(next) && (seat == engine.NoSeat || t.Sizes[seat] > nearlyOut) {
		seat = next
	}
	switch {
	case !b.Move.Card.Flips():
		c.forFlip(seat)
	case !a.Move.Card.Flips():
		c.againstFlip(seat)
	default:
		return
	}
	c.effects()
	if b.Move.Action != uno.Play || a.Move.Action != uno.Play || c.power(b.Move.Card) > c.power(a.Move.Card) {
		c.cards()
	}
	c.drawing()
}

// forFlip says what a's Flip does for the asker, and to an opponent in a seat, which may be NoSeat.
func (c *comparison) forFlip(seat int) {
	t, backs := c.task, c.task.Sight.Backs
	side, other := t.Turn.Side, t.Turn.Side.Other()
	if seat != engine.NoSeat {
		theirs, top := backs.Hunch(seat, other), backs.Upcoming()
		whole := len(theirs.Cards) == t.Sizes[seat]
		if face := top.Pick(0); whole && top.Sure() && !face.IsWild() && theirs.Lacks(face.Color().Set()) == 1 {
			c.of(c.a, uno.Factor{Kind: uno.FactorFlipBlocks, Seat: seat, Color: face.Color().On(other)})
		}
		if lost := c.strongest(backs.Hunch(seat, side).Sure); c.power(lost) > max(c.power(c.strongest(theirs.Sure)), 1) {
			c.of(c.a, uno.Factor{Kind: uno.FactorFlipDisarms, Seat: seat, Card: lost.On(side)})
		} else if whole && theirs.Lacks(engine.AllCards.Without(engine.Numbers)) == 1 {
			c.of(c.a, uno.Factor{Kind: uno.FactorFlipHarmless, Seat: seat})
		}
	}
	gained, laid := 0, backs.Spare(c.a.Move.Card)
	for i, pair := range backs.Hands[0] {
		if g := backs.Guess(pair, other); i != laid && !g.Blank() && g.In(engine.Numbers) == 0 {
			gained++
		}
	}
	if gained > c.a.size-c.a.hand.CountIn(engine.Numbers) {
		c.of(c.a, uno.Factor{Kind: uno.FactorFlipGains, Count: gained})
	}
}

// againstFlip says what b's Flip would give an opponent in a seat, which may be NoSeat, and take from the asker.
func (c *comparison) againstFlip(seat int) {
	backs, side := c.task.Sight.Backs, c.task.Turn.Side
	if seat != engine.NoSeat {
		if gift := c.strongest(backs.Hunch(seat, side.Other()).Sure); c.power(gift) > max(c.power(c.strongest(backs.Hunch(seat, side).Sure)), 1) {
			c.of(c.b, uno.Factor{Kind: uno.FactorFlipArms, Seat: seat, Card: gift.On(side.Other())})
		}
	}
	if lost := c.strongest(c.a.hand.Set()); c.power(lost) > max(c.power(c.strongest(backs.Hunch(0, side.Other()).Sure)), 1) {
		c.of(c.b, uno.Factor{Kind: uno.FactorFlipCosts, Card: lost.On(side)})
	}
}

// strongest is the one of some cards that is most worth saving, or NoCard.
func (c *comparison) strongest(cards engine.Set) engine.Card {
	best := engine.NoCard
	for card := range cards.All {
		if c.power(card) > c.power(best) {
			best = card
		}
	}
	return best
}

// drawsShown covers a draw by what the back on the draw pile shows. It reports whether that tells the face, so that the
// chances of the unseen cards say nothing.
func (c *comparison) drawsShown() bool {
	backs, side := c.task.Sight.Backs, c.task.Turn.Side
	if backs == nil {
		return false
	}
	next, best, chance := backs.Guess(backs.Deck, side), engine.NoCard, float32(0)
	for face, share := range next.All {
		if share > probable && c.power(face) > c.power(best) {
			best, chance = face, share
		}
	}
	if best != engine.NoCard {
		c.of(c.a, uno.Factor{Kind: uno.FactorDrawsKnown, Card: best.On(side), Chance: float64(chance)})
	} else if back := backs.Deck[side.Other()]; c.power(back) > 1 {
		c.of(c.a, uno.Factor{Kind: uno.FactorDrawsBack, Card: back.On(side.Other())})
	}
	return !next.Blank()
}
