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
	if t.Rules.Stacking == uno.StackingNone && t.Deflectors().Empty() || card.DrawsToColor() {
		return Set{}
	}
	raiser, named := card, color
	if !DrawCards.Has(card) {
		if raiser, named = t.DebtCard(); t.Rules.DeflectionEndsStacking {
			raiser = NoCard
		}
	}
	cards, deflectors := t.stackable(raiser, named).And(t.raisers()), t.Deflectors()
	if t.Rules.NoWildOnWild && card.IsWild() {
		cards = cards.Without(Wilds)
	}
	if t.Rules.DeflectNeedsMatch {
		deflectors = deflectors.And(Follows(card, color))
	}
	return cards.Or(deflectors)
}

// Deflectors are the cards that can pass a debt on without raising it.
func (t *Turn) Deflectors() (cards Set) {
	if t.Rules.ReverseDeflects {
		cards = cards.Or(Reverses)
	}
	if t.Rules.SkipDeflects {
		cards = cards.Or(Skips)
	}
	return cards
}

// PassesDebt reports whether a debt can lie on a card: one that raises it, or deflects it.
func (t *Turn) PassesDebt(card Card) bool { return DrawCards.Or(t.Deflectors()).Has(card) }

// raisers are the draw cards of the edition, and of its side in play, that add a number to a debt. Whether a debt can be
// answered at all goes by these and not by the deck, since saved games have a move for each debt that could.
func (t *Turn) raisers() Set {
	if t.Rules.Deck.Flip {
		return flipSides[t.Side&1].set.Without(uncounted)
	}
	return oneSided
}

// stackable is the draw cards that may raise a debt.
func (t *Turn) stackable(raiser Card, named Color) Set {
	switch penalty := raiser.Penalty(); {
	case penalty == 0 || t.Rules.Stacking == uno.StackingNone:
		return Set{}
	case t.Rules.Stacking == uno.StackingDrawTwoOnly:
		return OfRank(raiser).onlyIf(penalty == 2)
	case t.Rules.Stacking == uno.StackingSameCard:
		return OfRank(raiser)
	case t.Rules.Stacking == uno.StackingSameOrHigher:
		return OfRank(raiser).Or(DrawsAtLeast(penalty + 1))
	case t.Rules.Stacking == uno.StackingAny:
		return DrawsAtLeast(penalty).Or(DrawCards.And(Follows(raiser, named)))
	case t.Rules.Stacking == uno.StackingByValue:
		return DrawsAtLeast(penalty)
	default:
		return DrawCards
	}
}

// attack is what a card makes the next seat owe, the colour that it may be challenged on, and
// whether the rules leave that seat any answer.
func (t *Turn) attack(card Card, color Color) (debt int, previous Color, answerable bool) {
	previous = NoColor
	if t.openToChallenge(card) {
		previous = t.Color
	}
	return t.Debt + card.Penalty(), previous, previous != NoColor || !t.AnswersTo(card, color).Empty()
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
