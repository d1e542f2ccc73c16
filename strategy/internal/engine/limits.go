package engine

import "cmp"

// Draws is how many of n cards a hand of some size takes, before it is full or knocked out.
func (t *Turn) Draws(size, n int) int {
	if limit := t.Rules.HandLimit; limit > 0 {
		n = min(n, max(limit-size, 0))
	}
	if limit := t.Rules.KnockoutAt; limit > 0 && !t.Rules.KnockoutAfterDebt {
		n = min(n, max(limit-size, 0))
	}
	return n
}

// Full reports whether a hand of some size draws no more.
func (t *Turn) Full(size int) bool { return t.Rules.HandLimit > 0 && size >= t.Rules.HandLimit }

// KnocksOut reports whether drawing up to so many cards puts a seat out.
func (t *Turn) KnocksOut(size int) bool { return t.Rules.KnockoutAt > 0 && size >= t.Rules.KnockoutAt }

// knockOut takes a seat out of the game if it has drawn too many cards, and reports whether it has.
// The last to go keeps its hand, for the winner to count.
func (t *Table) knockOut(seat int) bool {
	hand := &t.Hands[seat]
	if !t.KnocksOut(hand.size) {
		return false
	}
	if t.Logging && len(t.Log) > 0 {
		t.Log[len(t.Log)-1].Out = true
	}
	for len(t.forfeits) < t.Seats {
		t.forfeits = append(t.forfeits, 0)
	}
	t.forfeits[seat] = cmp.Or(t.Rules.KnockoutPoints, t.Score(hand))
	if t.Out |= 1 << seat; t.Playing() == 1 || t.Rivals(t.Team) == 0 {
		t.Winner = t.After(seat, 1)
		return true
	}
	switch {
	case t.Rules.Deck.Flip:
		t.putPairsBack(seat)
	case t.Rules.KnockoutSetsAside:
		t.Deck.Aside = hand.AppendTo(t.Deck.Aside)
	default:
		t.Deck.putBack(hand)
	}
	*hand = Hand{}
	return true
}
