package position

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// fitDecks settles the number of decks, and returns the cards whose faces the asker has seen.
func (p *Position) fitDecks() engine.Hand {
	seen := p.Hand
	seen.Add(p.Turn.Top)
	for _, card := range p.Discards {
		seen.Add(card)
	}
	for _, k := range p.Known {
		seen.Add(k.Card)
	}
	p.fitDeck(&seen)
	cards := p.cardsOutOfDeck()
	decks, stated := (cards+p.deck.Size()-1)/p.deck.Size(), p.Turn.Rules.Decks
	if stated > 0 && decks > stated {
		p.Warn("rules.decks: %d cards do not fit in %d; assuming %d", cards, stated, decks)
	}
	decks = max(decks, stated)
	surplus := engine.NoCard
	for card := range seen.Set().All {
		if seen.Count(card) > decks*p.deck.Count(card) {
			surplus, decks = card, (seen.Count(card)+p.deck.Count(card)-1)/p.deck.Count(card)
		}
	}
	if surplus != engine.NoCard {
		p.Warn("state: %d copies of %v are more than the decks hold; assuming %d decks", seen.Count(surplus), surplus, decks)
	}
	p.Turn.Rules.Decks = decks
	return seen
}

// fitDeck adds to the deck each kind of card that it lacks and the asker has seen.
func (p *Position) fitDeck(seen *engine.Hand) {
	rules := &p.Turn.Rules
	p.deck = p.deck.For(rules.Deck)
	for strangers := seen.Set().Without(p.deck.Set()); !strangers.Empty(); strangers = strangers.Without(p.deck.Set()) {
		card := strangers.First()
		copies := min(seen.Count(card), uno.MaxCopies)
		p.Warn("rules.deck: has no %v; assuming %d", card, copies)
		rules.Deck = rules.Deck.With(card.Unpack().Rank, copies)
		p.deck = p.deck.For(rules.Deck)
	}
}

func (p *Position) cardsOutOfDeck() int {
	cards := 1 + len(p.Discards)
	for _, size := range p.Sizes {
		cards += size
	}
	return cards
}
