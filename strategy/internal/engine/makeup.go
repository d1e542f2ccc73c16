package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Makeup is the cards of one deck. Nobody may change it.
type Makeup struct {
	Hand
	deck  uno.Deck
	cards []Card
}

var classic = newMakeup(uno.Deck{})

// Classic is the deck of 108 cards.
func Classic() *Makeup { return classic }

// For is the makeup of a deck. Only one that is neither m's nor the classic one is made anew. m may be nil.
func (m *Makeup) For(deck uno.Deck) *Makeup {
	switch {
	case deck == uno.Deck{}:
		return classic
	case m != nil && m.deck == deck:
		return m
	default:
		return newMakeup(deck)
	}
}

func newMakeup(deck uno.Deck) *Makeup {
	m := &Makeup{deck: deck}
	for card := range AllCards.All {
		for range deck.Copies(card.Unpack().Rank) {
			m.Add(card)
		}
	}
	m.cards = m.AppendTo(nil)
	return m
}

// DecksFor is [uno.DecksFor] of such decks.
func (m *Makeup) DecksFor(seats int) int { return uno.DecksFor(seats, m.size) }

// MeanPoints is what one of the deck's cards of a set scores, on average.
func (m *Makeup) MeanPoints(cards Set) float64 {
	points := 0
	for card := range cards.All {
		points += m.Count(card) * card.Points()
	}
	return float64(points) / float64(max(m.CountIn(cards), 1))
}
