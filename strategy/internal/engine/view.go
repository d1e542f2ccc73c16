package engine

import "github.com/unostrat/unostrat/strategy/uno"

// View writes what the mover sees into v, reusing its storage. The history is the table's Log.
func (t *Table) View(v *uno.View) {
	t.BareView(v)
	for _, card := range t.Deck.Discards {
		v.Discards = append(v.Discards, card.Unpack())
	}
	for _, e := range t.Log {
		v.History = append(v.History, t.Seen(e, t.Seat))
	}
}

// BareView is View without the discards and the history.
func (t *Table) BareView(v *uno.View) {
	*v = uno.View{
		Hand: v.Hand[:0], Opponents: v.Opponents[:0], Discards: v.Discards[:0], History: v.History[:0],
		Top: t.Top.Unpack(), Color: t.Color.Unpack(), Counterclockwise: t.Step < 0, Debt: t.Debt,
		Drawn: t.Drawn.Unpack(), PreviousColor: t.Previous.Unpack(), ColorChoice: t.Choice,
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
