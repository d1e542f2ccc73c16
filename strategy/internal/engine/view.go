package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Unpack appends every card, in the order of the faces.
func (h *Hand) Unpack(cards []uno.Card) []uno.Card {
	for card := range h.set.All {
		for range h.Count(card) {
			cards = append(cards, card.Unpack())
		}
	}
	return cards
}

// Beyond is the cards that h holds and another does not.
func (h *Hand) Beyond(other *Hand) (cards []uno.Card) {
	for card := range h.set.All {
		for range h.Count(card) - other.Count(card) {
			cards = append(cards, card.Unpack())
		}
	}
	return cards
}

// AllHands unpacks the hands.
func (t *Table) AllHands() [][]uno.Card {
	hands := make([][]uno.Card, len(t.Hands))
	for seat := range hands {
		hands[seat] = t.Hands[seat].Unpack(nil)
	}
	return hands
}

// Seen is an event with its seats counted from an observer.
func (t *Turn) Seen(e Event, observer int) uno.Event {
	seen := uno.Event{
		Type: e.Type, Seat: t.wrap(int(e.Seat) - observer), Card: e.Card.Unpack(), Color: e.Color.Unpack(), Count: int(e.Count),
	}
	if e.Target != 0 {
		seen.Swapped, seen.Target = true, t.wrap(seen.Seat+int(e.Target))
	}
	return seen
}
