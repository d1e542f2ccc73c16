package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Makeup is the cards of one deck, or of one side of it. Nobody may change it.
type Makeup struct {
	Hand
	deck  uno.Deck
	cards []Card
}

var (
	classic   = newMakeup(uno.Deck{})
	flipSides = [...]*Makeup{newFlipSide(uno.Light), newFlipSide(uno.Dark)}
)

// Classic is the deck of 108 cards.
func Classic() *Makeup { return classic }

// For is the makeup of a deck's light side. Only a deck of a caller's own that is not m's is made anew. m may be nil.
func (m *Makeup) For(deck uno.Deck) *Makeup {
	switch {
	case deck == uno.Deck{}:
		return classic
	case deck.Flip:
		return flipSides[uno.Light]
	case m != nil && m.deck == deck:
		return m
	default:
		return newMakeup(deck)
	}
}

// On is the makeup of a side of the same deck.
func (m *Makeup) On(side uno.Side) *Makeup {
	if m.deck.Flip {
		return flipSides[side]
	}
	return m
}

func newFlipSide(side uno.Side) *Makeup {
	m := &Makeup{deck: uno.Deck{Flip: true}}
	for _, pair := range Pairing {
		m.Add(pair[side])
	}
	m.cards = m.AppendTo(nil)
	return m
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

// Pick is the card that a number from 0 to 1 falls on.
func (m *Makeup) Pick(point float32) Card { return m.cards[min(int(point*float32(m.size)), m.size-1)] }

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
