package position

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// loadRaiser settles which card raised the debt.
func (p *Position) loadRaiser(v *uno.View) {
	if t := &p.Turn; t.Debt > 0 && !engine.DrawCards.Has(t.Top) {
		raiser := p.raiserOf(v)
		t.Raiser, t.RaiserColor = engine.PackCard(raiser), engine.PackColor(raiser.Color)
		if t.RaiserColor == engine.NoColor && t.Rules.Stacking == uno.StackingAny && !v.MustDraw {
			p.Warn(uno.WarnDebtGuessed, "state.debt_card", "the colour named for the %v is not known, so no lower draw card answers it", raiser)
		}
	}
}

// accuse settles whom a challenge would accuse.
func (p *Position) accuse() {
	t, w := &p.Turn, p.past.witness
	if t.Debt == 0 || w == nil || w.Feed.Layer() == engine.NoSeat {
		return
	}
	if seat := p.packedSeats[w.Feed.Layer()]; seat == 0 || seat == departed {
		t.Previous = engine.NoColor
	} else {
		t.Accuse(int(seat))
	}
}

// raiserOf is the draw card that last raised the debt, with the colour in force after it.
func (p *Position) raiserOf(v *uno.View) uno.Card {
	if v.DebtCard != (uno.Card{}) {
		return v.DebtCard
	}
	for _, e := range slices.Backward(v.History) {
		if e.Type == uno.EventPlay && isDrawCard(e.Card) {
			return uno.Card{Color: playedColor(&e), Rank: e.Card.Rank}
		}
	}
	for _, card := range slices.Backward(v.Discards) {
		if isDrawCard(card) {
			return card.Face()
		}
	}
	guess := uno.Card{Color: cmp.Or(v.Top.Color, uno.Red), Rank: uno.DrawTwo}
	for rank := uno.Zero; rank <= uno.LastRank; rank++ { // the deck's first that the debt has room for
		if kind := rank.Kind(); kind.Penalty > 0 && kind.Penalty <= v.Debt && p.deck.Count(engine.PackCard(uno.Card{Color: uno.Red, Rank: rank})) > 0 {
			guess.Rank = rank
			break
		}
	}
	return guess
}

func isDrawCard(card uno.Card) bool { return card.Rank.Kind().Penalty > 0 }

// playedColor is the colour in force after a play, if the caller has said.
func playedColor(e *uno.Event) uno.Color {
	if e.Card.IsWild() {
		return cmp.Or(e.Color, e.Card.Color)
	}
	return e.Card.Color
}
