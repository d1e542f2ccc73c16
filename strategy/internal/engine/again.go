package engine

import "github.com/unostrat/unostrat/strategy/uno"

// RunFollowers are the cards that may follow a card in its player's run.
func (t *Turn) RunFollowers(card Card) Set {
	switch {
	case t.Rules.MultiPlay == uno.MultiPlayNone || !Numbers.Has(card):
		return Set{}
	case t.Rules.MultiPlay == uno.MultiPlayIdentical:
		return card.Set()
	default:
		return OfRank(card)
	}
}

// Twins are the cards that may be laid out of turn on a card, while no debt is open.
func (t *Turn) Twins(card Card) Set {
	if !t.Rules.JumpIn {
		return Set{}
	}
	return card.Set().And(Colored)
}

// Again is the cards that a player may lay straight after laying a card: in a run, or by jumping in
// on it. Every card of the set has the same set.
func (t *Turn) Again(card Card) Set {
	if DrawCards.Has(card) {
		return Set{} // a debt comes between
	}
	return t.RunFollowers(card).Or(t.Twins(card))
}

// Continues reports whether a play from hand leaves its player in a run.
func (t *Turn) Continues(m Move, hand *Hand) bool {
	if t.Rules.MultiPlay == uno.MultiPlayNone || m.Action != uno.Play || m.Target != 0 || t.Debt > 0 {
		return false
	}
	followers := t.RunFollowers(m.Card).And(hand.set)
	return !followers.Empty() && (followers != m.Card.Set() || hand.Count(m.Card) > 1)
}

// offerJumps asks, before the mover starts its turn, whether anybody jumps in.
func (t *Table) offerJumps() {
	if t.Rules.JumpIn && !t.Over() {
		t.Due = uint8(t.Seat)
		t.offerNextJump()
	}
}

// offerNextJump goes round from the mover to the next seat that can jump in, or else to the one that is due.
func (t *Table) offerNextJump() {
	t.Stage = Jumping
	for t.Seat = t.After(t.Seat, 1); t.Seat != int(t.Due); t.Seat = t.After(t.Seat, 1) {
		if t.Debt == 0 && !t.Playable(t.Hand()).Empty() {
			return
		}
	}
	t.Stage = InTurn
}
