package track

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// hand changes owner as a whole, and what is known about it goes along.
type hand struct {
	size  int
	known [][]uno.Card // by the player who knows the cards, the owner included
}

func (h *hand) knownTo(viewer int) []uno.Card {
	if viewer >= len(h.known) {
		return nil
	}
	return h.known[viewer]
}

// learn keeps the first so many cards that viewer knows, and adds more.
func (h *hand) learn(viewer, keep int, cards []uno.Card) {
	if viewer >= len(h.known) {
		h.known = append(h.known, make([][]uno.Card, viewer+1-len(h.known))...)
	}
	known := h.known[viewer][:keep]
	if need := keep + len(cards); need > cap(known) {
		known = append(make([]uno.Card, 0, 2*need), known...)
	}
	for _, card := range cards {
		known = append(known, card.Face())
	}
	h.known[viewer] = known
}

// take adds count cards, of which the owner has told some.
func (h *hand) take(owner, count int, told []uno.Card) {
	if h.size += count; len(told) > 0 {
		h.learn(owner, len(h.knownTo(owner)), told)
	}
}

func (h *hand) shed(card uno.Card) {
	h.size--
	for viewer, cards := range h.known {
		if i := slices.Index(cards, card.Face()); i >= 0 {
			h.known[viewer] = slices.Delete(cards, i, i+1)
		} else if len(cards) > h.size {
			h.known[viewer] = nil
		}
	}
}

// passed is the hand once it has a new owner, who sees whatever the old one did.
func (h hand) passed(from, to int) hand {
	if seen := h.knownTo(from); len(seen) > len(h.knownTo(to)) {
		h.learn(to, 0, seen)
	}
	return h
}

func (t *Table) forgetOthersCards() {
	for owner := range t.players {
		for viewer := range t.hand(owner).known {
			if viewer != owner {
				t.hand(owner).known[viewer] = nil
			}
		}
	}
}

// Reveal reports all that viewer now knows of owner's hand, as after a challenge. The cards stay
// known until they are played. Who is shown the own hand still knows it after giving it away.
func (t *Table) Reveal(viewer, owner int, cards ...uno.Card) error {
	if err := t.check(viewer); err != nil {
		return err
	}
	if err := t.checkPlaying(owner); err != nil {
		return err
	}
	if size := t.hand(owner).size; len(cards) > size {
		return t.fault(owner, "holds %d cards, not %d", size, len(cards))
	}
	if err := t.checkCards(owner, cards); err != nil {
		return err
	}
	t.hand(owner).learn(viewer, 0, cards)
	return nil
}

// Hand returns the cards that the reports have shown a player to hold. That is all of them if the
// hands were revealed as dealt, and every card drawn or dealt anew since was told. For all but the
// player of an open run, it is the hand once that run has ended.
func (t *Table) Hand(player int) ([]uno.Card, error) {
	if err := t.check(player); err != nil {
		return nil, err
	}
	if player != t.layer {
		player = t.holderAfterRun(player)
	}
	return slices.Clone(t.hand(player).knownTo(player)), nil
}

func (t *Table) checkCards(owner int, cards []uno.Card) error {
	for i, card := range cards {
		if !card.Valid() {
			return t.fault(owner, "has no valid card at index %d", i)
		}
	}
	return nil
}

// Knows reports whether the reports have shown a player to hold all of some cards.
func (t *Table) Knows(player int, cards []uno.Card) bool {
	known, err := t.Hand(player)
	_, lacking := firstLacking(known, cards)
	return err == nil && !lacking
}

// firstLacking finds one of some cards of which a hand has fewer copies.
func firstLacking(hand, cards []uno.Card) (uno.Card, bool) {
	left := packed(hand)
	for _, card := range cards {
		if !card.Valid() || left.Count(engine.PackCard(card)) == 0 {
			return card, true
		}
		left.Remove(engine.PackCard(card))
	}
	return uno.Card{}, false
}

// packed leaves out whatever is no card.
func packed(cards []uno.Card) (hand engine.Hand) {
	for _, card := range cards {
		if card.Valid() {
			hand.Add(engine.PackCard(card))
		}
	}
	return hand
}
