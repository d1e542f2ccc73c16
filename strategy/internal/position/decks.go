package position

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// checkInDeck refuses a card of some faces that the rules' deck does not hold. With past, that goes for the past of the game too.
func checkInDeck(v *uno.View, deck *uno.Deck, refused uno.Faces, past bool) error {
	stranger := func(card uno.Card) bool { return refused.Has(card) }
	refuse := func(field string, card uno.Card) error { return uno.Invalid(field, "%v", deck.Check(card)) }
	switch i := slices.IndexFunc(v.Hand, stranger); {
	case i >= 0:
		return refuse(item("state.hand", i), v.Hand[i])
	case stranger(v.Top):
		return refuse("state.top_card", v.Top)
	case stranger(v.DebtCard):
		return refuse("state.debt_card", v.DebtCard)
	case !past:
		return nil
	}
	for i, card := range v.Discards {
		if stranger(card) {
			return refuse(item("state.discard_pile", i), card)
		} else if card.Rank == uno.NoRank && !deck.Flip {
			return badCard(item("state.discard_pile", i), card.Face())
		}
	}
	for i, k := range v.Known {
		if stranger(k.Card) {
			return refuse(item("state.known_cards", i)+".card", k.Card)
		}
	}
	for i := range v.History {
		e := &v.History[i]
		if stranger(e.Card) {
			return refuse(item("state.history", i)+".card", e.Card)
		}
		if k := slices.IndexFunc(e.Cards, stranger); k >= 0 {
			return refuse(item(item("state.history", i)+".cards", k), e.Cards[k])
		}
	}
	return nil
}

// seenCards are those whose faces the asker has seen.
func (p *Position) seenCards() engine.Hand {
	seen := p.Hand
	seen.Add(p.Turn.Top)
	for _, card := range p.Discards {
		seen.Add(card)
	}
	for _, k := range p.Known {
		seen.Add(k.Card)
	}
	return seen
}

// forgetSurplus drops the known cards and the discards of which the decks of a table of so many seats have too few.
// Those of a log are only inferred: a play may be lost or there twice, and a reshuffle may be left out.
func (p *Position) forgetSurplus(seats int) {
	seen, decks := p.Hand, max(cmp.Or(p.Turn.Rules.Decks, p.deck.DecksFor(seats)), p.cardsInHands()/p.deck.Size()+1)
	seen.Add(p.Turn.Top)
	p.Known = slices.DeleteFunc(p.Known, func(k belief.Known) bool { return !p.mayExist(k.Card, &seen, decks) })
	p.keepPossibleDiscards(&seen, decks)
}

// fitDecks settles the number of decks, and returns the seenCards.
func (p *Position) fitDecks() engine.Hand {
	seen := p.seenCards()
	p.fitDeck(&seen)
	cards := 1 + len(p.Discards) + p.cardsInHands()
	decks, stated := (cards+p.deck.Size()-1)/p.deck.Size(), p.Turn.Rules.Decks
	if stated > 0 && decks > stated {
		p.Warn(uno.WarnDeckTooSmall, "rules.decks", "%d cards do not fit in %d; assuming %d", cards, stated, decks)
	}
	decks = max(decks, stated)
	surplus := engine.NoCard
	for card := range seen.Set().All {
		if seen.Count(card) > decks*p.deck.Count(card) {
			surplus, decks = card, (seen.Count(card)+p.deck.Count(card)-1)/p.deck.Count(card)
		}
	}
	if surplus != engine.NoCard {
		p.Warn(uno.WarnDeckTooSmall, "state", "%d copies of %v are more than the decks hold; assuming %d decks", seen.Count(surplus), surplus.On(p.Turn.Side), decks)
	}
	p.Turn.Rules.Decks = decks
	return seen
}

// fitDeck adds to the deck each kind of card that it lacks and the asker has seen.
func (p *Position) fitDeck(seen *engine.Hand) {
	rules := &p.Turn.Rules
	for strangers := seen.Set().Without(p.deck.Set()); !strangers.Empty(); strangers = strangers.Without(p.deck.Set()) {
		card := strangers.First()
		copies := min(seen.Count(card), uno.MaxCopies)
		p.Warn(uno.WarnDeckTooSmall, "rules.deck", "has no %v; assuming %d", card, copies)
		rules.Deck = rules.Deck.With(card.Unpack().Rank, copies)
		p.deck = p.deck.For(rules.Deck)
	}
}

func (p *Position) cardsInHands() (cards int) {
	for _, size := range p.Sizes {
		cards += size
	}
	return cards
}
