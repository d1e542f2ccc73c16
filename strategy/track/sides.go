package track

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// What the entries of UNO Flip say of the side in play. The engine keeps the faces.

func (t *Table) twoSided() bool { return t.rules.Deck.Flip }

// upcoming is the card that the play of a Flip says came up, or else the one that the entries have at the bottom.
func (t *Table) upcoming(e *Entry) uno.Card {
	if len(e.Cards) > 0 {
		return e.Cards[0]
	}
	return t.sides.Discards[0].On(t.open.Side.Other())
}

// turnOver brings the other side into play, with a card on top that may be unknown. named is for a wild.
func (t *Table) turnOver(top uno.Card, named uno.Color) {
	p := &t.open
	t.observe(&engine.Event{Sets: engine.SetsOtherSide, Card: engine.PackCard(top), Color: engine.PackColor(cmp.Or(top.Color, named))})
	t.sides.BringUp(p, top)
	t.played, t.concluded = -1, true
	for seat, hand := range t.sides.Hands {
		h := &t.hands[seat]
		h.forget()
		for i := range hand {
			if face := hand[i].Pair[p.Side]; face != engine.NoCard {
				h.notes(h.owner).Add(face)
			}
		}
	}
}

// mendSide turns the table over if a card or a colour shows the other side to be in play, and reports whether it has.
func (t *Table) mendSide(side uno.Side) bool {
	if side == t.open.Side {
		return false
	}
	t.sides.Discards = append(t.sides.Discards[:0], engine.Held{Pair: engine.NoPair}) // their order is lost
	t.turnOver(uno.Card{}, uno.NoColor)
	return true
}

// checkSide refuses an entry that has a card or a colour of the side that is not in play.
func (t *Table) checkSide(e *Entry) error {
	side, shown := t.open.Side, t.open.Side
	if e.flips() {
		shown = side.Other()
	}
	if err := e.Card.CheckSide(side); err != nil {
		return at("card", err)
	}
	for i, card := range e.Cards {
		if err := card.CheckSide(shown); err != nil {
			return at(item("cards", i), err)
		}
	}
	if names := e.Type == NameColor || e.Card.IsWild(); names && e.Color != uno.NoColor && e.Color.Side() != side {
		return uno.Invalid("color", "%v is not of the %v side, which is in play", e.Color, side)
	}
	return nil
}

// endsDrawToColor reports whether an entry pays the last of a debt that goes on to a colour. One that has several cards
// is taken to. A single card is not if the like follows, or if it shows another colour.
func (t *Table) endsDrawToColor(seat int, e *Entry, cards []uno.Card) bool {
	p, shown := &t.open, len(cards) > 0 && cards[len(cards)-1].Valid()
	alone := p.Owes(seat) == 1 // no cards for a wrong challenge come after the colour
	switch {
	case alone && shown && p.Color.Set().Has(engine.PackCard(cards[len(cards)-1])):
		return true
	case len(t.ahead) > 0 && t.ahead[0].Type == e.Type && t.ahead[0].Player == e.Player:
		return false
	default:
		return !alone || !shown || e.count() > 1 || t.supply() <= 1
	}
}
