package track

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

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

// ShowDeck reports the back that the draw pile shows in UNO Flip. It holds until the next draw or Flip, and is not logged.
func (t *Table) ShowDeck(back uno.Card) error {
	if err := uno.FirstError(t.rules.Deck.CheckTwoSided(), back.CheckSide(t.open.Side.Other())); err != nil {
		return err
	}
	t.sides.DeckBack = back.Face()
	return nil
}

// seenDrawn is the card that the asker has just drawn, as the view's hand has it once that has its back.
func (t *Table) seenDrawn(v *uno.View) uno.Card {
	if t.rules.HiddenBacks || t.drawn.Back == (uno.Back{}) {
		return t.drawn.Face()
	}
	if !slices.Contains(v.Hand, t.drawn) {
		if i := slices.Index(v.Hand, t.drawn.Face()); i >= 0 {
			v.Hand[i] = t.drawn
		}
	}
	return t.drawn
}

// DrawnIndex is the place in a hand of the copy that has just been drawn, if its back tells that. Otherwise it is -1.
func (t *Table) DrawnIndex(hand []uno.Card) int {
	return slices.IndexFunc(hand, func(card uno.Card) bool { return card.Back != uno.Back{} && unnamed(card) == t.drawn })
}

// unnamed is a card as it is in a hand, where the colour of a wild means nothing.
func unnamed(card uno.Card) uno.Card { return card.Face().Backed(card.Turned()) }

// overruleBacks puts those of now in the place of the entries'. The ones that both have keep their order and their faces.
func (t *Table) overruleBacks(v *uno.View, asker int, now *Now) error {
	side := t.open.Side.Other()
	if err := now.DeckBack.CheckBack(side); err != nil {
		return at("log.now.deck_back", err)
	}
	for i, told := range now.Backs {
		seat, err := t.find("player", told.Player)
		for k := 0; k < len(told.Cards) && err == nil; k++ {
			err = at(item("codes", k), told.Cards[k].CheckBack(side))
		}
		if err != nil {
			return at(item("log.now.backs", i), err)
		}
		if seat != asker && !t.rules.HiddenBacks {
			replaceBacks(v, t.counted(asker, seat), told.Cards)
		}
	}
	if now.DeckBack.Valid() && !t.rules.HiddenBacks {
		v.DeckBack = now.DeckBack
	}
	return nil
}

func replaceBacks(v *uno.View, seat int, told []uno.Card) {
	at := slices.IndexFunc(v.Backs, func(b uno.HandBacks) bool { return b.Seat == seat })
	if at < 0 {
		at, v.Backs = len(v.Backs), append(v.Backs, uno.HandBacks{Seat: seat})
	}
	// shows takes a back from those that are left, and reports whether it was among them.
	shows := func(left *engine.Hand, back uno.Card) bool {
		found := left.Count(engine.PackCard(back)) > 0
		if found {
			left.Remove(engine.PackCard(back))
		}
		return found
	}
	left := engine.PackHand(told)
	v.Known = slices.DeleteFunc(v.Known, func(k uno.KnownCard) bool {
		return k.Seat == seat && k.Card.Turned().Valid() && !shows(&left, k.Card.Turned())
	})
	left = engine.PackHand(told)
	kept := slices.DeleteFunc(v.Backs[at].Cards, func(back uno.Card) bool { return !shows(&left, back) })
	side, _ := uno.SideOf(told...)
	v.Backs[at].Cards = left.Unpack(kept, side)
}
