package uno

import "strconv"

// Action is the kind of a move.
type Action uint8

// The actions.
const (
	NoAction  Action = iota
	Play             // a card from the hand
	Draw             // one card, or the whole debt, which ends the turn
	Pass             // end the turn after a draw
	Challenge        // accuse the +4 on top of being a bluff
	NameColor        // for the wild on top
)

var actionNames = [...]string{"no action", "play", "draw", "pass", "challenge", "name colour"}

func (a Action) String() string { return name(actionNames[:], a) }

// Move is one decision.
type Move struct {
	Action Action
	// Card is the card that is played, as its [Card.Face].
	Card Card
	// Color is the colour in force after the move.
	Color Color
	// Target is the seat that a 7 swaps hands with, counted from the mover. 0 is nobody.
	Target int
}

// String reads like "R7", "Wild as green", "R7 swapping with seat 2", "name blue" or "draw".
func (m Move) String() string {
	switch {
	case m.Action == NameColor:
		return "name " + m.Color.String()
	case m.Action != Play:
		return m.Action.String()
	case m.Card.IsWild() && m.Color != NoColor:
		return m.Card.String() + " as " + m.Color.String()
	case m.Target != 0:
		return m.Card.String() + " swapping with seat " + strconv.Itoa(m.Target)
	default:
		return m.Card.String()
	}
}
