package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Foresee is EffectOf for any move. It takes a draw or a challenge to end the turn, since what they
// bring is hidden.
func (t *Turn) Foresee(m Move) Effect {
	if m.Action == uno.Play || t.Choice == uno.ColorChoiceAfterPlay {
		return t.EffectOf(m)
	}
	e := Effect{Next: t.After(t.Seat, 1), Step: t.Step, Victim: NoSeat, Previous: NoColor}
	if m.Action == uno.NameColor {
		e.Next = t.Seat
	}
	return e
}

// HandFrom is the seat whose hand a seat holds after a play that is not the mover's last card:
// its own, unless a 7 or a 0 moves the hands.
func (t *Turn) HandFrom(m Move, seat int) int {
	switch target := t.wrap(t.Seat + int(m.Target)); {
	case m.Target == 0 && t.Rules.SevenZero && m.Card.Rank() == 0:
		return t.After(seat, -1)
	case seat == t.Seat:
		return target
	case seat == target:
		return t.Seat
	default:
		return seat
	}
}
