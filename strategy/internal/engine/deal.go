package engine

import "github.com/unostrat/unostrat/strategy/uno"

// HandSize is how many cards each seat is dealt.
const HandSize = uno.DealSize

// Opening says which cards may start the discard pile.
type Opening uint8

const (
	// OnNumber turns cards until one is a number.
	OnNumber Opening = iota
	// OnAnyCard has the classic first-card effects. Seat 0 loses its turn to a Skip, draws as
	// well for a draw card, and names the colour of a wild. After a Reverse the dealer, who is the
	// last seat, starts, the other way round. A wild draw card or a Roulette goes back into the deck.
	// A Flip turns everything over.
	OnAnyCard
)

// Deal starts a game in t's storage, with seat 0 first. It takes rules.Decks, or as many
// as the seats need where that is more. All of the game's chance follows from rng.
func (t *Table) Deal(rules uno.Rules, seats int, opening Opening, rng Rand) {
	t.makeup = t.makeup.For(rules.Deck)
	rules.Decks = max(rules.Decks, t.makeup.DecksFor(seats))
	t.Reset(&Turn{Rules: rules, Seats: seats, Step: 1, Drawn: NoCard, Previous: NoColor})
	t.Deck.Rand = rng
	opens := Numbers
	if opening == OnAnyCard {
		opens = AllCards.Without(Wilds.And(DrawCards)).Without(Roulettes)
	}
	if rules.Deck.Flip {
		t.dealPairs(opens)
	} else {
		t.dealCards(opens)
	}
	t.Color = t.Top.Color()
	switch does := traitsOf(t.Top); {
	case does.flips:
		if t.turnOver(); t.Color == NoColor {
			t.Choice = uno.ColorChoiceOpening
		}
	case t.Top.IsWild():
		t.Color, t.Choice = NoColor, uno.ColorChoiceOpening
	case does.flip < 0:
		t.Seat, t.Step = seats-1, -1
	case does.penalty > 0:
		t.Debt = int(does.penalty)
		t.takeDebt()
	case does.hop > 1:
		t.Seat = 1
	}
}

func (t *Table) dealCards(opens Set) {
	deck := &t.Deck
	for range t.Rules.Decks {
		deck.Cards = append(deck.Cards, t.makeup.cards...)
	}
	// The top card comes first, so that the deck is sure to hold one that opens.
	for t.Top = deck.takeAny(); !opens.Has(t.Top); t.Top = deck.takeAny() {
		deck.Cards = append(deck.Cards, t.Top)
	}
	for seat := range t.Hands {
		for range HandSize {
			t.Hands[seat].Add(deck.takeAny())
		}
	}
}
