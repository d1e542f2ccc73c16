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

// Unpack appends every card, in the order of the faces, as it is on a side.
func (h *Hand) Unpack(cards []uno.Card, side uno.Side) []uno.Card {
	for card := range h.set.All {
		for range h.Count(card) {
			cards = append(cards, card.On(side))
		}
	}
	return cards
}

// Beyond is the cards that h holds and another does not.
func (h *Hand) Beyond(other *Hand, side uno.Side) (cards []uno.Card) {
	for card := range h.set.All {
		for range h.Count(card) - other.Count(card) {
			cards = append(cards, card.On(side))
		}
	}
	return cards
}

// Cards unpacks a seat's hand, with the backs of any cards that have two faces.
func (t *Table) Cards(seat int) (cards []uno.Card) {
	if !t.Rules.Deck.Flip {
		return t.Hands[seat].Unpack(nil, t.Side)
	}
	for _, held := range t.Sides.Hands[seat] {
		cards = append(cards, held.On(t.Side))
	}
	return cards
}

// TopCard unpacks that likewise.
func (t *Table) TopCard() uno.Card {
	if !t.Rules.Deck.Flip {
		return t.Top.Unpack()
	}
	return t.Sides.Top().On(t.Side)
}

// AllHands are the Cards of every seat.
func (t *Table) AllHands() [][]uno.Card {
	hands := make([][]uno.Card, len(t.Hands))
	for seat := range hands {
		hands[seat] = t.Cards(seat)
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
		case e.Sets == SetsOtherSide && e.Card != NoCard && seen[last].Card.Rank.Kind().Flips:
			seen[last].Cards, seen[last].Color = []uno.Card{e.Card.On(e.Side)}, e.Color.On(e.Side)
		case e.Sets == SetsColor && seen[last].Card.Rank.Kind().Flips:
			seen[last].Color = e.Color.On(e.Side)
		case e.Shown != NotShown:
			if seen[last].Cards = append(seen[last].Cards, e.Card.On(e.Side)); e.Shown == Shed && seen[last].Count > 0 {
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
		Type: e.Type, Seat: t.wrap(int(e.Seat) - observer), Card: e.Card.On(e.Side), Color: e.Color.On(e.Side), Count: int(e.Count),
		Forced: e.Forced,
	}
	if e.Target != 0 {
		seen.Swapped, seen.Target = true, t.wrap(seen.Seat+int(e.Target))
	}
	return seen
}
