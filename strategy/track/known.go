package track

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// hand is what is known about a seat's cards. It goes along when they change owner.
type hand struct {
	owner int
	known []engine.Hand // by the player who knows the cards, the owner included
	// In a tail, origin is one more than the player who held it at the start, and low the least that it held
	// before a draw. origin is 0 once the size is known.
	origin, low int
}

var noCards engine.Hand

// knownTo returns cards that nobody may change.
func (h *hand) knownTo(viewer int) *engine.Hand {
	if viewer >= len(h.known) {
		return &noCards
	}
	return &h.known[viewer]
}

// notes are the cards known to a viewer, to be changed.
func (h *hand) notes(viewer int) *engine.Hand {
	if viewer >= len(h.known) {
		h.known = append(h.known, make([]engine.Hand, viewer+1-len(h.known))...)
	}
	return &h.known[viewer]
}

func (h *hand) forget() { h.known = h.known[:0] }

// renew makes h a player's hand of which nothing is known.
func (h *hand) renew(owner int) { *h = hand{owner: owner, known: h.known[:0]} }

func (h *hand) learn(viewer int, cards []uno.Card) {
	if len(cards) > 0 && h.knownTo(viewer).Size()+len(cards) <= 2*uno.MaxHandSize {
		notes := h.notes(viewer)
		for _, card := range cards {
			if card.Valid() {
				notes.Add(engine.PackCard(card))
			}
		}
	}
}

// trim forgets what cannot be true of a hand of some size.
func (h *hand) trim(size int) {
	for viewer := range h.known {
		if h.known[viewer].Size() > size {
			h.known[viewer] = noCards
		}
	}
}

func (t *Table) reveal(viewer, seat int, cards []uno.Card) {
	if *t.hands[seat].notes(t.ring[viewer]) = engine.PackHand(cards); t.twoSided() {
		t.sides.Show(&t.open, viewer, seat, cards)
	}
}

// shown is the cards that the reports have shown a seat to hold.
func (t *Table) shown(seat int) *engine.Hand { return t.hands[seat].knownTo(t.ring[seat]) }

func (t *Table) showsHand(seat int) bool { return t.shown(seat).Size() == t.open.Size(seat) }

// ShowsHand reports whether the reports have shown all that a player now holds.
func (t *Table) ShowsHand(player int) bool { return t.showsHand(t.players[player].seat) }

// Hand returns the cards that the reports have shown a player to hold. That is all of them if the
// hands were revealed as dealt, and every card drawn or dealt anew since was told. For all but the
// player of an open run, it is the hand once that run has ended.
func (t *Table) Hand(player int) ([]uno.Card, error) {
	if err := t.checkNumbers(player); err != nil {
		return nil, err
	}
	seat := t.players[player].seat
	if seat != t.open.Layer {
		seat = t.open.HolderOf(seat)
	}
	return t.shown(seat).Unpack(nil, t.open.Side), nil
}

// Knows reports whether the reports have shown a player to hold all of some cards.
func (t *Table) Knows(player int, cards []uno.Card) bool {
	known, err := t.Hand(player)
	have, want := engine.PackHand(known), engine.PackHand(cards)
	return err == nil && want.Size() == len(cards) && len(want.Beyond(&have, t.open.Side)) == 0
}

// checkHeld objects to a play of cards that a seat is shown not to hold.
func (t *Table) checkHeld(seat int, card engine.Card, e *Entry) {
	shown := t.shown(seat)
	if !t.showsHand(seat) || shown.Count(card) > 0 && len(e.Cards) == 0 {
		return
	}
	field, laid := "cards", engine.PackHand(e.Cards)
	if laid.Add(card); shown.Count(card) == 0 {
		field = "card"
	}
	if lacking := laid.Beyond(shown, t.open.Side); len(lacking) > 0 {
		t.object(field, "%q holds no %v by the log", t.id(seat), lacking[0])
		t.hands[seat].forget()
	}
}

// forgetLaid takes the cards of a play out of what is known of its hand.
func (t *Table) forgetLaid(seat int, card engine.Card, e *Entry) {
	h := &t.hands[seat]
	for viewer := range h.known {
		cards := &h.known[viewer]
		if cards.Count(card) > 0 {
			cards.Remove(card)
		}
		if e.shed() > 0 {
			cards.RemoveAll(card.Sheds())
		}
	}
	h.trim(t.open.Size(seat))
}

// moveHands follows an event that moves them. The new owner of a hand sees whatever the old one did.
func (t *Table) moveHands(e engine.Event) {
	t.open.Observe(&e)
	t.recordMove(&e)
	if engine.MoveHands(&t.open.Turn, &e, t.hands); t.twoSided() {
		t.sides.MoveHands(&t.open.Turn, &e)
	}
	for seat, owner := range t.ring {
		h := &t.hands[seat]
		if e.Moved == uno.ShufflesHands {
			h.forget()
		} else if seen := h.knownTo(h.owner); seen.Size() > h.knownTo(owner).Size() {
			*h.notes(owner) = *seen
		}
		h.owner = owner
	}
	if e.Moved == uno.ShufflesHands && t.floats {
		t.float()
	}
}

func (t *Table) forgetOthersCards() {
	for seat := 0; seat < len(t.ring) && t.twoSided(); seat++ {
		if t.question == nil || t.question.Player != t.id(seat) {
			t.sides.Forget(seat)
		}
	}
	for _, h := range t.hands {
		for viewer := range h.known {
			if viewer != h.owner {
				h.known[viewer] = noCards
			}
		}
	}
}
