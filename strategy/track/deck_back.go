package track

import "github.com/unostrat/unostrat/strategy/uno"

// maxForesight is how many entries are searched for the next draw, which keeps a reading linear.
const maxForesight = 200

// comingBack is the back that the draw pile of UNO Flip shows at a moment. A log has no entry for that, but it is on the next
// card that anybody draws, unless a Flip or a reshuffle comes first.
func (t *Table) comingBack() uno.Card {
	if !t.twoSided() || t.rules.HiddenBacks || t.reshuffleDue || t.supply() <= len(t.discards)+t.aside {
		return uno.Card{}
	}
	for i := -1; i < min(len(t.ahead), maxForesight); i++ {
		e := t.current
		if i >= 0 {
			e = &t.ahead[i]
		}
		switch takes := e.Type == Draw || e.Type == Penalty || e.Type == Fine; {
		case takes && len(e.Cards) > 0 && len(e.Cards) == e.count():
			return t.asBack(e.Cards[0])
		case takes && e.count() <= 1:
			return t.asBack(e.Card)
		case takes, e.flips(), e.Type == Reshuffle, e.Type == Join, e.Type == Leave, e.Type == SetHand:
			return uno.Card{}
		}
	}
	return uno.Card{}
}

// asBack is the other face of a card of an entry that is yet to be checked.
func (t *Table) asBack(card uno.Card) uno.Card {
	if back := card.Turned().Face(); back.Valid() && back.Fits(t.open.Side.Other()) {
		return back
	}
	return uno.Card{}
}
