package train

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/uno"
)

var flip, _ = uno.Preset("flip")

// drawFlipTable is mostly UNO Flip by its sheet, with or without challenges, and sometimes with house rules or without backs.
func (l *lineup) drawFlipTable(kind learned.Kind, rng *engine.Rand) {
	l.rules, l.opening, l.seats = flip, engine.OnNumber, 2
	if kind == learned.FlipTable {
		l.seats = tableSizes[rng.Intn(len(tableSizes))]
	}
	house := flip
	switch n := rng.Intn(100); {
	case n < 6:
		house.WildDrawFour = uno.WildDrawFourChallenge
	case n < 12:
		house = drawPopularRules(rng)
	case n < 16:
		house, l.opening = drawAnyRules(rng), engine.OnAnyCard
	}
	if house.Deck = flip.Deck; house.Validate() == nil {
		l.rules = house
	}
	l.rules.HiddenBacks = percent(rng, 4)
}

// drawFlipPlayers gives most experts all that the backs show. The others see what a person does, or what a backend
// sends that has no backs.
func (l *lineup) drawFlipPlayers(rng *engine.Rand) {
	for seat := range l.seats {
		p := &l.players[seat]
		p.byThumb, p.insight = p.script == casual && percent(rng, 20), belief.Insight{Backs: true, Pairs: true}
		switch n := rng.Intn(100); {
		case p.recall == belief.Nothing && n < 70:
			p.insight.Backs = false
		case p.recall == belief.Everything && n < 9:
			p.insight = belief.Insight{Backs: n < 6}
		case p.recall == belief.Everything && n < 18:
			p.recall = belief.Discards
		}
	}
}
