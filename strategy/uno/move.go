package uno

import "strconv"

// Action is the kind of a move.
type Action uint8

// The actions.
const (
	NoAction  Action = iota
	Play             // a card from the hand
	Draw             // one card, or the whole debt, which ends the turn
	Pass             // end the turn after a draw, end a run, or do not jump in
	Challenge        // accuse the +4 on top of being a bluff
	NameColor        // for the wild on top, or as the victim of a Roulette
	Swap             // hands with the Target, for the card on top
	// These two are nobody's turn, and only package play has them.
	CallUno // by the seat that has just laid its last card but one
	Catch   // a seat that has not
)

var actionNames = [...]string{"no action", "play", "draw", "pass", "challenge", "name colour", "swap", "call UNO", "catch"}

func (a Action) String() string { return name(actionNames[:], a) }

// Move is one decision.
type Move struct {
	Action Action
	// Card is the card that is played, as its [Card.Face].
	Card Card
	// Color is the colour in force after the move. For a Flip it is that card's own.
	Color Color
	// Target is the seat that the mover swaps hands with, counted from the mover. 0 is nobody.
	Target int
}

// String reads like "R7", "Wild as green", "R7 swapping with seat 2", "name blue", "swap with seat 1" or "draw".
func (m Move) String() string {
	switch {
	case m.Action == NameColor:
		return "name " + m.Color.String()
	case m.Action == Swap:
		return "swap with seat " + strconv.Itoa(m.Target)
	case m.Action != Play:
		return m.Action.String()
	}
	text := m.Card.String()
	if m.Card.IsWild() && m.Color != NoColor {
		text += " as " + m.Color.String()
	}
	if m.Target != 0 {
		text += " swapping with seat " + strconv.Itoa(m.Target)
	}
	return text
}
