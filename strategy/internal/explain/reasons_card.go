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
	if c.power(kept) > c.power(laid) && a.hand.Set().Has(kept) {
		c.of(a, uno.Factor{Kind: uno.FactorKeeps, Card: kept.On(c.task.Turn.Side)})
	}
	if a.size < b.size && b.from == 0 && t.Hand.Laid(laid) == 1 && !c.unsure(a) {
		c.of(a, uno.Factor{Kind: uno.FactorShedsCard, Count: a.size})
	}
	if t.ForPoints() && laid.Points() > kept.Points()+2 {
		c.of(a, uno.Factor{Kind: uno.FactorShedsPoints, Count: t.Turn.Rules.Deck.Points(laid.Unpack())})
	}
	if b.run > 0 && !b.ending.Run.Has(laid) && t.Turn.Stage == engine.InTurn {
		c.of(a, uno.Factor{Kind: uno.FactorKeepsRun, Count: b.run, Card: kept.On(c.task.Turn.Side)})
	}
	if engine.Colored.Has(kept) && kept != laid && b.from == 0 && a.run == 0 && t.Hand.Laid(laid)+t.Hand.Laid(kept) == 2 {
		c.shape(laid, kept)
	}
}

// shape covers how well the cards that are left can follow, where b lays a coloured card that a keeps.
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
	case c.power(laid) > c.power(kept):
	case left.Has(laid) && !otherwise.Has(kept):
		c.of(c.a, uno.Factor{Kind: uno.FactorShedsTwin, Card: laid.On(c.task.Turn.Side)})
	case !twins.Empty() && !otherwise.Has(kept) && !otherwise.Bridges().Has(laid):
		c.of(c.a, uno.Factor{Kind: uno.FactorKeepsBridge, Card: kept.On(c.task.Turn.Side), Color: twins.First().Color().On(c.task.Turn.Side)})
	case lastOfColor(laid, left) && !lastOfColor(kept, otherwise):
		c.of(c.a, uno.Factor{Kind: uno.FactorShedsLoner, Color: laid.Color().On(c.task.Turn.Side)})
	case engine.Numbers.Has(laid) && engine.Numbers.Has(kept) && laid.Rank() != kept.Rank() && c.matches(laid) < c.matches(kept):
		c.of(c.a, uno.Factor{Kind: uno.FactorRareNumber, Card: laid.On(c.task.Turn.Side), Count: c.matches(laid)})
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
func (c *comparison) cover(cards engine.Set) float64 {
	var followed engine.Set
	for card := range cards.And(engine.Colored).All {
		followed = followed.Or(engine.Follows(card, card.Color()))
	}
	unseen := c.judge.Unseen()
	return float64(unseen.CopiesIn(followed.And(engine.Colored))) / float64(max(unseen.CopiesIn(engine.Colored), 1))
}

// matches is how many unseen cards could change the colour on a card, wilds apart.
func (c *comparison) matches(card engine.Card) int {
	return c.judge.Unseen().CopiesIn(engine.OfRank(card).Without(card.Color().Set()))
}

// drawing covers what a draw may bring to a player who could have played.
func (c *comparison) drawing() {
	unseen := c.judge.Unseen()
	strong := unseen.CopiesIn(engine.Actions.Or(engine.Wilds))
	if m := c.a.Move; m.Action == uno.Draw && goal.Declines(&c.task.Turn, m) && !c.drawsShown() && strong > 0 {
		c.of(c.a, uno.Factor{Kind: uno.FactorMayDraw, Chance: float64(strong) / float64(max(unseen.Total, strong))})
	}
}
