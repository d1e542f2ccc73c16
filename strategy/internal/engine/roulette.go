package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Spins reports whether the mover has to draw on for the Roulette on top, whose colour is named.
func (t *Turn) Spins() bool { return t.Stage == Paying && Roulettes.Has(t.Top) }

// spin makes the victim of a Roulette take cards until one has the colour, and ends its turn. A debt that a
// caller's own rules have left it lapses.
func (t *Table) spin(color Color) {
	var storage [32]Card
	hand, turned := t.Hand(), storage[:0]
	for found := false; !found && t.Draws(hand.size, 1) > 0; {
		card := t.take(t.Seat)
		if card == NoCard {
			break
		}
		hand.Add(card)
		turned, found = append(turned, card), color.Set().Has(card)
	}
	if t.Logging {
		t.record(uno.EventPenalty, t.Seat, len(turned))
		e := &t.Log[len(t.Log)-1]
		if e.Color = color; len(turned) == 0 {
			e.Type = uno.EventPass
		}
		for _, card := range turned {
			t.show(t.Seat, card, TurnedUp)
		}
	}
	t.Color, t.Choice = color, uno.NoColorChoice
	t.knockOut(t.Seat)
	t.EndTurn()
	t.offerJumps()
}
