package train

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/uno"
)

var noMercy, _ = uno.Preset("no-mercy")

// mercySizes are drawn from evenly. The box says up to six.
var mercySizes = [...]int{3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 6, 8}

// drawMercyTable is mostly No Mercy by its sheet, sometimes as a public game has it, and sometimes the
// classic game with cards borrowed from it.
func (l *lineup) drawMercyTable(kind learned.Kind, rng *engine.Rand) {
	l.rules, l.opening, l.seats = noMercy, engine.OnNumber, 2
	if kind == learned.MercyTable {
		l.seats = mercySizes[rng.Intn(len(mercySizes))]
	}
	if n := rng.Intn(100); n < 12 {
		l.rules = drawMercyVariant(rng)
	} else if n < 37 {
		l.rules = drawBorrowingRules(rng)
	}
}

func drawMercyVariant(rng *engine.Rand) uno.Rules {
	r := noMercy
	if percent(rng, 25) {
		r.Deck = r.Deck.With(uno.Zero, 1).With(uno.Wild, 4).With(uno.DrawFour, 3).With(uno.SkipAll, 3).
			With(uno.WildReverseFour, 4).With(uno.WildRoulette, 4)
	}
	if percent(rng, 45) {
		r.AfterDraw, r.DrawUntilPlayable = uno.AfterDrawMayPlay, percent(rng, 50)
	}
	if percent(rng, 20) {
		r.Stacking = uno.StackingAnyColor
	}
	if percent(rng, 20) {
		r.SevenSwaps, r.ZeroRotates = false, false
	}
	r.OptionalSwap, r.LastZeroRotates = r.SevenSwaps && percent(rng, 40), r.ZeroRotates && percent(rng, 25)
	r.ReverseNeverSkips, r.ForcedPlay, r.NoWildFinish = percent(rng, 12), percent(rng, 10), percent(rng, 8)
	return r
}

func drawBorrowingRules(rng *engine.Rand) (r uno.Rules) {
	if n := rng.Intn(100); n < 15 {
		r = drawPopularRules(rng)
	} else if n < 25 {
		r = drawAnyRules(rng)
	} else if n < 45 {
		r.Stacking = uno.StackingByValue
	}
	for !profile.Of(&r).LaterCards {
		for rank := uno.LastClassicRank + 1; rank <= uno.LastCountedRank; rank++ {
			if most := 2; percent(rng, 30) {
				if rank.Kind().Wild {
					most = 4
				}
				r.Deck = r.Deck.With(rank, 1+rng.Intn(most))
			}
		}
	}
	return r
}

// drawMercyPlayers has the learners often play without a history, since a backend must follow hands that move
// all the time, and many send only the table and the discards. Among the casual players it seats simple programs.
func (l *lineup) drawMercyPlayers(rng *engine.Rand) {
	for seat := range l.seats {
		p := &l.players[seat]
		if p.byThumb = p.script == casual && percent(rng, 35); p.script == learner && p.recall == belief.Everything && percent(rng, 45) {
			p.recall, p.forgetful = belief.Discards, percent(rng, 85)
		}
	}
}
