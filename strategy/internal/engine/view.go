package engine

import "github.com/unostrat/unostrat/strategy/uno"

// PackHand leaves out whatever is no card.
func PackHand(cards []uno.Card) (hand Hand) {
	for _, card := range cards {
		if card.Valid() {
			hand.Add(PackCard(card))
		}
	}
	return hand
}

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

// AppendSeen appends what an observer makes of some events of the log. One without a Type becomes a part of
// the one before.
func (t *Turn) AppendSeen(seen []uno.Event, events []Event, observer int) []uno.Event {
	for _, e := range events {
		switch last := len(seen) - 1; {
		case e.Type != uno.NoEvent:
			seen = append(seen, t.Seen(e, observer))
		case last < 0:
		case e.Shown != NotShown:
			if seen[last].Cards = append(seen[last].Cards, e.Card.Unpack()); e.Shown == Shed && seen[last].Count > 0 {
				seen[last].Count++
			}
		case e.Target != 0:
			for last > 0 && seen[last].Type != uno.EventPlay {
				last--
			}
			seen[last].Swapped, seen[last].Target = true, t.Seen(e, observer).Target
		}
	}
	return seen
}

// Seen is an event with its seats counted from an observer.
func (t *Turn) Seen(e Event, observer int) uno.Event {
	seen := uno.Event{
		Type: e.Type, Seat: t.wrap(int(e.Seat) - observer), Card: e.Card.Unpack(), Color: e.Color.Unpack(), Count: int(e.Count),
		Forced: e.Forced,
	}
	if e.Target != 0 {
		seen.Swapped, seen.Target = true, t.wrap(seen.Seat+int(e.Target))
	}
	return seen
}
