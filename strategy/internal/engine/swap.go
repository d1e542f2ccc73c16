package engine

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
