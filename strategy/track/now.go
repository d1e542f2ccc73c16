package track

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Now is the table as a backend has it. Each field that is set overrules what a log's entries imply.
//
// With Top and every other player's size it is complete, and the entries are evidence only.
type Now struct {
	// Top, if it is a wild, may carry its named colour.
	Top uno.Card
	// Color is the colour in force, which may differ from that of Top.
	Color     uno.Color
	Direction Direction
	Stage     uno.Stage
	// Debt is how many cards the player to move has still to draw. DebtCard and PreviousColor are as in a [uno.View].
	Debt          *int
	DebtCard      uno.Card
	PreviousColor uno.Color
	HandSizes     []HandSize
	// These are for UNO Flip, and are as in a [uno.View].
	Backs    []PlayerBacks
	DeckBack uno.Card
	Dark     bool
}

// PlayerBacks are all the backs that a player's hand shows, in any order.
type PlayerBacks struct {
	Player string
	Cards  []uno.Card
}

// onlyBacks reports whether n says nothing else.
func (n *Now) onlyBacks() bool {
	return (len(n.Backs) > 0 || n.DeckBack.Valid()) && n.Top == uno.Card{} && n.DebtCard == uno.Card{} && n.Debt == nil && len(n.HandSizes) == 0 &&
		n.Color == uno.NoColor && n.PreviousColor == uno.NoColor && n.Direction == Unchanged && n.Stage == 0
}

// side is the one in play, as far as n and the asker's hand show it.
func (n *Now) side(hand []uno.Card) (_ uno.Side, shown bool) {
	if color := n.color(); color != uno.NoColor {
		return color.Side(), true
	}
	if side, shown := uno.SideOf(append(slices.Clip(hand), n.Top)...); shown || !n.Dark {
		return side, shown && n.Top.Valid() || n.Top.Valid() && n.Stage == uno.StageColor
	}
	return uno.Dark, true
}

// checkInDeck refuses a card or a colour that is of another edition, or not of the side in play.
func (n *Now) checkInDeck(deck *uno.Deck, hand []uno.Card) error {
	const top = "log.now.top_card"
	switch foreign := deck.Foreign(); {
	case n == nil:
		return nil
	case foreign.Has(n.Top):
		return at(top, deck.Check(n.Top))
	case foreign.Has(n.DebtCard):
		return at("log.now.debt_card", deck.Check(n.DebtCard))
	case deck.Flip:
		side, _ := n.side(hand)
		return at(top, n.Top.CheckSide(side))
	case len(n.Backs) > 0 || n.DeckBack.Valid() || n.Dark:
		return at("log.now", deck.CheckTwoSided())
	}
	return uno.FirstError(at("log.now.active_color", deck.CheckColor(n.Color)), at("log.now.previous_color", deck.CheckColor(n.PreviousColor)))
}

// HandSize is how many cards a player holds. 0, or as many as knock a player out, is one who is out.
type HandSize struct {
	Player string
	Count  int
}

// color is the one in force. While a colour is to be named, one that the wild carries is stale.
func (n *Now) color() uno.Color {
	if n.Stage == uno.StageColor {
		return uno.NoColor
	}
	return cmp.Or(n.Color, n.Top.Color)
}

// check refuses what is malformed, and reports whether n is complete. n may be nil.
func (n *Now) check(log *Log, asker string) (complete bool, err error) {
	switch {
	case n == nil || len(log.Players) > uno.MaxSeats || len(log.Entries) > MaxEntries:
		return n != nil && n.Top.Valid(), nil
	case n.Top != uno.Card{} && !n.Top.Valid():
		return false, uno.Invalid("log.now.top_card", "is no card")
	case n.Color > uno.Purple:
		return false, uno.Invalid("log.now.active_color", "unknown value %d", n.Color)
	case n.Direction > Counterclockwise:
		return false, uno.Invalid("log.now.direction", "unknown value %d", n.Direction)
	case n.Stage > uno.StageDrawOn:
		return false, uno.Invalid(stageField, "unknown value %d", n.Stage)
	case n.Debt != nil && (*n.Debt < 0 || *n.Debt > uno.MaxHandSize):
		return false, uno.Invalid(debtField, "%d is not between 0 and %d cards", *n.Debt, uno.MaxHandSize)
	case n.DebtCard != uno.Card{} && (!n.DebtCard.Valid() || n.DebtCard.Rank.Kind().Penalty == 0):
		return false, uno.Invalid("log.now.debt_card", "must be a draw card, not %v", n.DebtCard)
	case n.PreviousColor > uno.Purple:
		return false, uno.Invalid("log.now.previous_color", "unknown value %d", n.PreviousColor)
	}
	if len(n.Backs) > uno.MaxSeats {
		return false, uno.Invalid("log.now.backs", "%d hands are more than the limit of %d", len(n.Backs), uno.MaxSeats)
	}
	ids := slices.Clip(log.Players)
	for i := range log.Entries {
		if e := &log.Entries[i]; e.Type == Join && len(ids) < uno.MaxSeats && !slices.Contains(ids, e.Player) {
			ids = append(ids, e.Player)
		}
	}
	var counted uint64
	for i, size := range n.HandSizes {
		switch p := slices.Index(ids, size.Player); {
		case p < 0:
			err = uno.Invalid("player", "%.*q is not among the log's players", MaxIDBytes, size.Player)
		case counted>>p&1 != 0:
			err = uno.Invalid("player", "%q has a size already", size.Player)
		case size.Count < 0 || size.Count > uno.MaxHandSize:
			err = uno.Invalid("count", "%d is not between 0 and %d cards", size.Count, uno.MaxHandSize)
		default:
			counted |= 1 << p
			continue
		}
		return false, at(item("log.now.hand_sizes", i), err)
	}
	if p := slices.Index(ids, asker); p >= 0 {
		counted |= 1 << p
	}
	return n.Top.Valid() && counted == 1<<len(ids)-1, nil
}

// overruled notes that a field of now, or of a state, counts over the entries.
func (t *Table) overruled(field, format string, args ...any) {
	if t.stated {
		t.differ("", format+"; the state counts", args...)
	} else if !t.tail {
		t.differ(field, format+"; this counts", args...)
	}
}

// overruleSide turns the table over if the end of the log has the other side in play.
func (t *Table) overruleSide(side uno.Side) {
	if t.mendSide(side) {
		t.overruled("log.now.top_card", "the entries end on the %v side", side.Other())
		t.forgetOthersCards()
	}
}

// overruleTop sets the top card and the colour, as far as they are given, and reports whether the entries agree.
// A colour that they lack is no difference.
func (t *Table) overruleTop(top uno.Card, color uno.Color) bool {
	p, logged := &t.open, t.topInWords()
	same := !top.Valid() || engine.PackCard(top) == p.Top
	if same && (color == uno.NoColor || color == logged.Color) {
		return true
	}
	differs := !same || p.Top.IsWild() && !p.Unnamed()
	if differs && p.Top != engine.NoCard {
		t.overruled("log.now.top_card", "the entries end on %v", logged)
		t.forgetOthersCards()
	}
	if same {
		t.name(color, false)
	} else {
		t.layUnseen(top, color)
	}
	return !differs
}

// sizesAgree reports whether the entries can have led to every size that is known.
func (t *Table) sizesAgree() bool {
	for seat := range t.ring {
		if size := t.finalSize(seat); size != unknown && !t.fits(seat, size) {
			return false
		}
	}
	return true
}

// overruleSizes comes once the hands have moved, and ends a tail.
func (t *Table) overruleSizes() {
	for seat := range t.ring {
		size := t.finalSize(seat)
		switch {
		case size == unknown:
			continue
		case t.fits(seat, size):
		case t.stated:
			t.overruled("", "seat %d drew more cards than it can have", seat)
		default:
			t.overruled(t.question.sizeField(t.id(seat)), "the entries give %q %d cards", t.id(seat), t.open.Size(seat))
		}
		t.anchor(seat, size)
		if t.resize(seat, size); size > 0 && t.winner == t.ring[seat] && !t.walkover {
			t.winner = nobody
		}
	}
	t.open.Rules, t.floats = t.rules, false
}

// Now is the top card, the direction and the hand sizes, clockwise, after the entries that have been read.
func (t *Table) Now() Now {
	now := Now{Top: t.top(), Direction: Clockwise}
	if t.open.Step < 0 {
		now.Direction = Counterclockwise
	}
	for seat := range t.ring {
		now.HandSizes = append(now.HandSizes, HandSize{t.id(seat), t.open.Size(seat)})
	}
	return now
}
