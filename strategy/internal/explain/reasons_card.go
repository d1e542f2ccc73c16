package explain

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/uno"
)

// cards covers what leaves the hand, and what stays.
func (c *comparison) cards() {
	t, a, b := c.task, c.a, c.b
	if a.from != 0 {
		return
	}
	laid, kept := a.Move.Card, b.Move.Card
	if a.run > 0 && (a.run > b.run || a.ending.Move.Color != b.ending.Move.Color) {
		c.of(a, uno.Factor{Kind: uno.FactorLaysRun, Count: a.run, Color: a.ending.Move.Color.On(c.task.Turn.Side)})
	}
	if n := t.Hand.Laid(laid); n > 1 && a.size < b.size {
		c.of(a, uno.Factor{Kind: uno.FactorShedsColor, Count: n, Color: laid.Color().On(c.task.Turn.Side)})
	}
	c.saves()
	if a.size < b.size && b.from == 0 && t.Hand.Laid(laid) == 1 && !c.unsure(a) {
		c.of(a, uno.Factor{Kind: uno.FactorShedsCard, Count: a.size})
	}
	if t.ForPoints() && laid.Points() > kept.Points()+2 {
		c.of(a, uno.Factor{Kind: uno.FactorShedsPoints, Count: t.Turn.Rules.Deck.Points(laid.Unpack())})
	}
	if b.run > 0 && !b.ending.Run.Has(laid) && t.Hand.Laid(laid) == 1 && t.Turn.Stage == engine.InTurn {
		c.of(a, uno.Factor{Kind: uno.FactorKeepsRun, Count: b.run, Card: c.face(kept)})
	}
	if engine.Colored.Has(kept) && kept != laid && !a.waits() && c.power(laid) <= c.power(kept) && b.from == 0 && a.run == 0 && t.Hand.Laid(laid)+t.Hand.Laid(kept) == 2 {
		c.shape(laid, kept)
	}
}

// saves covers the stronger card that a keeps, and b spends.
func (c *comparison) saves() {
	if laid, kept := c.a.Move.Card, c.b.Move.Card; c.power(kept) > c.power(laid) && c.a.hand.Set().Has(kept) {
		c.of(c.a, uno.Factor{Kind: uno.FactorKeeps, Card: c.face(kept)})
	}
}

// shape covers how well the cards that are left can follow, where a lays no stronger card than the coloured one of b.
func (c *comparison) shape(laid, kept engine.Card) {
	left, otherwise := c.a.hand.Set(), c.b.hand.Set()
	lastOfColor := func(card engine.Card, rest engine.Set) bool {
		return engine.Colored.Has(card) && !rest.Meets(card.Color().Set())
	}
	cover, otherCover := c.cover(left), c.cover(otherwise)
	twins := left.And(engine.OfRank(kept)).Without(kept.Set())
	switch {
	case lastOfColor(kept, otherwise) && !lastOfColor(laid, left):
		c.of(c.a, uno.Factor{Kind: uno.FactorKeepsColors, Count: colorsIn(left), Color: kept.Color().On(c.task.Turn.Side)})
	case left.Has(laid) && !otherwise.Has(kept):
		c.of(c.a, uno.Factor{Kind: uno.FactorShedsTwin, Card: c.face(laid)})
	case !twins.Empty() && !otherwise.Has(kept) && !otherwise.Bridges().Has(laid):
		c.of(c.a, uno.Factor{Kind: uno.FactorKeepsBridge, Card: c.face(kept), Color: twins.First().Color().On(c.task.Turn.Side)})
	case lastOfColor(laid, left) && !lastOfColor(kept, otherwise):
		c.of(c.a, uno.Factor{Kind: uno.FactorShedsLoner, Color: laid.Color().On(c.task.Turn.Side)})
	case engine.Numbers.Has(laid) && engine.Numbers.Has(kept) && laid.Rank() != kept.Rank() && c.matches(laid) < c.matches(kept):
		c.of(c.a, uno.Factor{Kind: uno.FactorRareNumber, Card: c.face(laid), Count: c.matches(laid)})
	case cover > otherCover:
		c.of(c.a, uno.Factor{Kind: uno.FactorKeepsOptions, Chance: cover, OtherChance: otherCover})
	}
}

func colorsIn(cards engine.Set) (n int) {
	for color := range engine.Color(engine.Colors) {
		if cards.Meets(color.Set()) {
			n++
		}
	}
	return n
}

// cover is the share of the unseen coloured cards that some cards can follow, without their wilds.
func (x *Explainer) cover(cards engine.Set) float64 {
	var followed engine.Set
	for card := range cards.And(engine.Colored).All {
		followed = followed.Or(engine.Follows(card, card.Color()))
	}
	unseen := x.judge.Unseen()
	return float64(unseen.CopiesIn(followed.And(engine.Colored))) / float64(max(unseen.CopiesIn(engine.Colored), 1))
}

// matches is how many unseen cards could change the colour on a card, wilds apart.
func (x *Explainer) matches(card engine.Card) int {
	return x.judge.Unseen().CopiesIn(engine.OfRank(card).Without(card.Color().Set()))
}

// drawing covers what a draw may bring to a player who could have played. Whoever can play a strong card does not draw
// in the hope of one, unless there is no time for anything else.
func (c *comparison) drawing() {
	t, unseen := c.task, c.judge.Unseen()
	if m := c.a.Move; m.Action != uno.Draw || !goal.Declines(&t.Turn, m) {
		return
	}
	strong, fewest := engine.Actions.Or(engine.Wilds), t.Sight.Shortest()
	hopes := !t.Turn.Playable(&t.Hand).Meets(strong.Or(t.Turn.HandMovers())) || fewest <= min(nearlyOut, t.Hand.Size()) && len(c.reasons) == 0
	if n := unseen.CopiesIn(strong); !c.drawsShown() && n > 0 && hopes {
		c.of(c.a, uno.Factor{Kind: uno.FactorMayDraw, Chance: float64(n) / float64(max(unseen.Total, n))})
	}
	if fewest > nearlyOut {
		c.of(c.a, uno.Factor{Kind: uno.FactorNoHurry, Count: fewest})
	}
}
