package track

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// The cards of UNO Flip. The table keeps each face that it is told of, and the engine's Sides say who has seen it. A hand
// has only the cards that some entry has spoken of.

// maxHeld is the most cards of one hand that are followed. Of more, the oldest are forgotten.
const maxHeld = 224

func (t *Table) twoSided() bool { return t.rules.Deck.Flip }

func (t *Table) pair(card uno.Card) engine.Pair { return engine.PackPair(card, t.open.Side) }

// dealSides starts with the first card. If that is dark the leg has opened on a Flip, which has shown its face.
func (t *Table) dealSides(top uno.Card) {
	t.sides.Reset(t.open.Seats)
	t.open.Side = new(uno.View{Top: top}).Side()
	t.sides.Discard(&t.open.Turn, engine.Held{Pair: t.pair(top)})
	if t.flipped = t.open.Side == uno.Dark; t.flipped {
		t.sides.Top().Seen[uno.Light] = engine.Everybody
	}
}

// hold gives a seat the cards of a deal, or of a reveal, that it is not known to have. viewers see their faces.
func (t *Table) hold(seat int, cards []uno.Card, viewers uint64) {
	turn, known := &t.open.Turn, slices.Clone(t.sides.Hands[seat])
	found := match(known, cards[:min(len(cards), maxHeld)], turn.Side)
	for i, at := range found {
		if at < 0 {
			at = len(t.sides.Hands[seat])
			t.sides.Deal(turn, seat, engine.NoPair)
		}
		held := &t.sides.Hands[seat][at]
		if held.Pair = merged(t.pair(cards[i]), held.Pair); cards[i].Valid() {
			held.Seen[turn.Side] |= viewers
		}
		if t.flipped { // so it has shown both faces, or its back on the draw pile
			held.Seen[turn.Side.Other()] |= turn.Onlookers()
		}
	}
	// Those that no card of a whole hand has matched are gone.
	for at := len(known) - 1; at >= 0 && len(t.sides.Hands[seat]) > t.open.Size(seat); at-- {
		if !slices.Contains(found, at) {
			t.sides.Hands[seat] = slices.Delete(t.sides.Hands[seat], at, at+1)
		}
	}
}

// takePairs follows a draw of so many cards, of which some may be known.
func (t *Table) takePairs(seat, count int, cards []uno.Card) {
	for i := max(count-maxHeld, 0); i < count; i++ {
		pair := engine.NoPair
		if i < len(cards) {
			pair = t.pair(cards[i])
		}
		t.sides.Take(&t.open.Turn, seat, pair)
	}
	t.sides.Hands[seat] = slices.Delete(t.sides.Hands[seat], 0, max(len(t.sides.Hands[seat])-maxHeld, 0))
}

// layPair comes before a seat's play is observed.
func (t *Table) layPair(seat int, card uno.Card) {
	turn, pair, hand := &t.open.Turn, t.pair(card), t.sides.Hands[seat]
	at, best := -1, unrelated
	if len(hand) >= t.open.Size(seat) { // it must be one of them
		best = contradicts - 1
	}
	for i := range hand {
		if fit := fitOf(hand[i].Pair, pair); fit > best || fit == best && at >= 0 && t.open.Drew {
			at, best = i, fit
		}
	}
	if at < 0 {
		at = len(hand)
		t.sides.Deal(turn, seat, pair)
	} else if best > unrelated {
		hand[at].Pair = merged(pair, hand[at].Pair)
	} else {
		hand[at].Pair = pair
	}
	t.sides.Lay(turn, seat, at)
}

// fit is how well two accounts of a card agree.
type fit int

const (
	contradicts fit = iota
	unpaired        // each has one face, and the pairing has no card with the two
	unrelated       // they have no face in common, and do not make a whole card
	paired
	sameFace
	sameCard
)

func fitOf(a, b engine.Pair) fit {
	same := fit(0)
	for side := range a {
		switch {
		case a[side] == engine.NoCard || b[side] == engine.NoCard:
		case a[side] != b[side]:
			return contradicts
		default:
			same++
		}
	}
	switch whole := merged(a, b); {
	case same > 0:
		return paired + same
	case !whole.Whole() || a == engine.NoPair || b == engine.NoPair:
		return unrelated
	case whole.Boxed():
		return paired
	default:
		return unpaired
	}
}

// merged is a with those faces of b that it lacks.
func merged(a, b engine.Pair) engine.Pair {
	for side, face := range a {
		if face == engine.NoCard {
			a[side] = b[side]
		}
	}
	return a
}

// match finds for each of some cards the index of the one that it is in a hand, or -1. The best fits are settled first.
func match(hand []engine.Held, cards []uno.Card, side uno.Side) []int {
	found, taken := slices.Repeat([]int{-1}, len(cards)), make([]bool, len(hand))
	for wanted := sameCard; wanted >= paired; wanted-- {
		for i, card := range cards {
			for at := 0; at < len(hand) && found[i] < 0; at++ {
				if !taken[at] && fitOf(hand[at].Pair, engine.PackPair(card, side)) == wanted {
					found[i], taken[at] = at, true
				}
			}
		}
	}
	return found
}

// upcoming is the card that the play of a Flip says came up, or else the one that the entries have at the bottom.
func (t *Table) upcoming(e *Entry) uno.Card {
	if len(e.Cards) > 0 {
		return e.Cards[0]
	}
	return t.sides.Discards[0].On(t.open.Side.Other())
}

// turnOver brings the other side into play, with a card on top that may be unknown. named is for a wild. Games differ in what
// comes up, so a card that the entries did not have at the bottom takes the place of that one.
func (t *Table) turnOver(top uno.Card, named uno.Color) {
	p := &t.open
	t.observe(&engine.Event{Sets: engine.SetsOtherSide, Card: engine.PackCard(top), Color: engine.PackColor(cmp.Or(top.Color, named))})
	t.sides.TurnOver(&p.Turn)
	if held, pair := t.sides.Top(), t.pair(top); fitOf(held.Pair, pair) == contradicts {
		*held = engine.Held{Pair: pair}
		held.Seen[p.Side] = engine.Everybody
	} else {
		held.Pair = merged(pair, held.Pair)
	}
	t.sides.Look(&p.Turn)
	t.played, t.concluded, t.flipped, t.deckBack = -1, true, true, uno.Card{}
	for seat, hand := range t.sides.Hands {
		h := &t.hands[seat]
		h.known = nil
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

// ShowDeck reports the back that the draw pile shows in UNO Flip. It holds until the next draw or Flip, and is not logged.
func (t *Table) ShowDeck(back uno.Card) error {
	if err := uno.FirstError(t.rules.Deck.CheckTwoSided(), back.CheckSide(t.open.Side.Other())); err != nil {
		return err
	}
	t.deckBack = back.Face()
	return nil
}

// describeSides writes into a view all that the asker has seen of either face of a card.
func (t *Table) describeSides(v *uno.View, asker int) {
	side := t.open.Side
	v.Dark, v.Discards, v.Hand = side == uno.Dark, v.Discards[:0], t.seenHand(asker, v.Hand)
	for i := range t.sides.Discards {
		v.Discards = append(v.Discards, t.sides.Discards[i].SeenBy(asker).On(side))
	}
	under := len(v.Discards) - 1
	v.Top, v.Discards, v.Known = v.Top.Backed(v.Discards[under].Turned()), v.Discards[:under], v.Known[:0]
	if !t.rules.HiddenBacks {
		v.DeckBack = t.deckBack
	}
	for n := 1; n < len(t.ring); n++ {
		seat, backs := (asker+n)%len(t.ring), uno.HandBacks{Seat: n}
		for _, held := range t.sides.Hands[seat][max(len(t.sides.Hands[seat])-t.open.Size(seat), 0):] {
			card := held.SeenBy(asker).On(side)
			if card.Valid() {
				v.Known = append(v.Known, uno.KnownCard{Seat: n, Card: card})
			}
			if card.Turned().Valid() {
				backs.Cards = append(backs.Cards, card.Turned().Face())
			}
		}
		if len(backs.Cards) > 0 {
			v.Backs = append(v.Backs, backs)
		}
	}
}

// seenHand is a new list of a seat's own cards, with just the backs that it has seen.
func (t *Table) seenHand(seat int, cards []uno.Card) []uno.Card {
	side, known, seen := t.open.Side, t.sides.Hands[seat], slices.Clone(cards)
	for i, at := range match(known, cards, side) {
		switch {
		case cards[i].CheckSide(side) != nil: // which is for the ranking to refuse
		case at >= 0:
			held := engine.Held{Pair: merged(t.pair(cards[i]), known[at].Pair), Seen: known[at].Seen}
			seen[i] = cards[i].Backed(held.SeenBy(seat).On(side).Turned())
		case !t.flipped || t.rules.HiddenBacks:
			seen[i].Back = uno.Back{}
		}
	}
	return seen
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
