package policy

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// readBacks is what a keen player of UNO Flip likes in a move, up to about 1: that the next player cannot follow it, or that a
// Flip brings the mover more action cards and wilds than it brings that player. It looks at no face that the mover has not seen.
func readBacks(t *engine.Table, m engine.Move) float32 {
	next := t.After(t.Seat, 1)
	if m.Card.Flips() {
		return float32((gainByFlip(t, t.Seat) - gainByFlip(t, next)) / 4)
	}
	top, stuck := m.Card, float32(1)
	if top == engine.NoCard {
		top = t.Top
	}
	for i := range t.Sides.Hands[next] {
		stuck *= 1 - chanceIn(engine.Follows(top, m.Color), t.Sides.Hands[next][i].SeenBy(t.Seat), t.Side)
	}
	return stuck
}

func gainByFlip(t *engine.Table, seat int) (cards float32) {
	for i := range t.Sides.Hands[seat] {
		pair := t.Sides.Hands[seat][i].SeenBy(t.Seat)
		cards += chanceIn(engine.Numbers, pair, t.Side) - chanceIn(engine.Numbers, pair, t.Side.Other())
	}
	return cards
}

// chanceIn is that of a card's face on a side being one of a set, by that card alone.
func chanceIn(cards engine.Set, pair engine.Pair, side uno.Side) float32 {
	faces := pair[side : side+1]
	if pair[side] == engine.NoCard {
		faces = engine.Behind(pair[side.Other()], side.Other())
	}
	found := 0
	for _, face := range faces {
		if cards.Has(face) {
			found++
		}
	}
	return float32(found) / float32(max(len(faces), 1))
}
