package engine

import "github.com/unostrat/unostrat/strategy/uno"

// View writes what the mover sees into v, reusing its storage. The history is the table's Log.
func (t *Table) View(v *uno.View) {
	t.BareView(v)
	for _, card := range t.Deck.Discards {
		v.Discards = append(v.Discards, card.Unpack())
	}
	for _, e := range t.Log {
		if seen := t.Seen(e, t.Seat); e.Type != uno.NoEvent {
			v.History = append(v.History, seen)
		} else if n := len(v.History); n > 0 {
			v.History[n-1].Swapped, v.History[n-1].Target = seen.Swapped, seen.Target
		}
	}
}

// BareView is View without the discards and the history.
func (t *Table) BareView(v *uno.View) {
	*v = uno.View{
		Hand: v.Hand[:0], Opponents: v.Opponents[:0], Discards: v.Discards[:0], History: v.History[:0],
		Top: t.Top.Unpack(), Color: t.Color.Unpack(), Counterclockwise: t.Step < 0, Debt: t.Debt,
		Drawn: t.Drawn.Unpack(), PreviousColor: t.Previous.Unpack(), ColorChoice: t.Choice,
		Continuing: t.Stage == Running, SwapChoice: t.Stage == Swapping,
	}
	if t.Stage == Jumping {
		v.SeatToMove = t.wrap(int(t.Due) - t.Seat)
	}
	if t.Debt > 0 && !DrawCards.Has(t.Top) {
		v.DebtCard = uno.Card{Color: t.RaiserColor.Unpack(), Rank: t.Raiser.Unpack().Rank}
	}
	for s := t.Hand().set; s != 0; s = s.Rest() {
		for range t.Hand().Count(s.First()) {
			v.Hand = append(v.Hand, s.First().Unpack())
		}
	}
	for n := 1; n < t.Seats; n++ {
		v.Opponents = append(v.Opponents, t.Hands[t.wrap(t.Seat+n)].size)
	}
}

// Unpack appends every card, in the order of the faces.
func (h *Hand) Unpack(cards []uno.Card) []uno.Card {
	for s := h.set; s != 0; s = s.Rest() {
		for range h.Count(s.First()) {
			cards = append(cards, s.First().Unpack())
		}
	}
	return cards
}

// Beyond is the cards that h holds and another does not.
func (h *Hand) Beyond(other *Hand) (cards []uno.Card) {
	for s := h.set; s != 0; s = s.Rest() {
		for range h.Count(s.First()) - other.Count(s.First()) {
			cards = append(cards, s.First().Unpack())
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
