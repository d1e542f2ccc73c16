package engine

import "github.com/unostrat/unostrat/strategy/uno"

// DebtCard is the draw card that last raised the debt, and the colour that was in force after it.
func (t *Turn) DebtCard() (Card, Color) {
	if DrawCards.Has(t.Top) {
		return t.Top, t.Color
	}
	return t.Raiser, t.RaiserColor
}

// Answers is the cards that would pass on a debt that lay on the top card.
func (t *Turn) Answers() Set { return t.AnswersTo(t.Top, t.Color) }

// AnswersTo is the cards that pass on the debt that a card leaves, with a colour in force.
func (t *Turn) AnswersTo(card Card, color Color) Set {
	if t.Rules.Stacking == uno.StackingNone && t.Deflectors() == 0 {
		return 0
	}
	raiser, named := card, color
	if !DrawCards.Has(card) {
		raiser, named = t.DebtCard()
	}
	cards, deflectors := t.stackable(raiser, named), t.Deflectors()
	if t.Rules.NoWildOnWild && card.IsWild() {
		cards &^= Wilds
	}
	if t.Rules.DeflectNeedsMatch {
		deflectors &= Follows(card, color)
	}
	return cards | deflectors
}

// Deflectors are the cards that can pass a debt on without raising it.
func (t *Turn) Deflectors() (cards Set) {
	if t.Rules.ReverseDeflects {
		cards |= Reverses
	}
	if t.Rules.SkipDeflects {
		cards |= Skips
	}
	return cards
}

func (t *Turn) stackable(raiser Card, named Color) (cards Set) {
	stacking := t.Rules.Stacking
	switch {
	case DrawTwos.Has(raiser):
		if stacking >= uno.StackingDrawTwoOnly {
			cards = DrawTwos
		}
		if stacking >= uno.StackingSameOrHigher {
			cards |= WildFour.Set()
		}
	case raiser == WildFour:
		if stacking >= uno.StackingSameCard {
			cards = WildFour.Set()
		}
		if stacking >= uno.StackingAny {
			cards |= DrawTwos & named.Set()
		}
		if stacking >= uno.StackingAnyColor {
			cards |= DrawTwos
		}
	}
	return cards
}

// attack is what a card makes the next seat owe, the colour that it may be challenged on, and
// whether the rules leave that seat any answer.
func (t *Turn) attack(card Card, color Color) (debt int, previous Color, answerable bool) {
	previous = NoColor
	if t.openToChallenge(card) {
		previous = t.Color
	}
	return t.Debt + card.Penalty(), previous, previous != NoColor || t.AnswersTo(card, color) != 0
}

// afterVictim is the seat that moves once a seat has taken a debt, with play going by step.
func (t *Turn) afterVictim(victim, step int) int {
	if t.Rules.VictimKeepsTurn {
		return victim
	}
	return t.After(victim, step*t.Step)
}

// takeDebt makes the mover draw what it owes.
func (t *Table) takeDebt() {
	t.give(t.Seat, t.Debt, uno.EventPenalty)
	if out := t.knockOut(t.Seat); out || !t.Rules.VictimKeepsTurn {
		t.Seat = t.After(t.Seat, 1)
	}
	t.Debt, t.Drawn, t.Previous, t.Stage = 0, NoCard, NoColor, InTurn
}
