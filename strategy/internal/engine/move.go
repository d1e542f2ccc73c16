package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Move is a packed uno.Move.
type Move struct {
	Action uno.Action
	Card   Card  // NoCard unless Action is Play
	Color  Color // in force after the move
	// Target is how many seats clockwise of the mover it swaps with. 0 is nobody.
	Target uint8
}

// On gives the plain move on a side. Its target counts only the seats of this table.
func (m Move) On(side uno.Side) uno.Move {
	return uno.Move{Action: m.Action, Card: m.Card.On(side), Color: m.Color.On(side), Target: int(m.Target)}
}

// Unpack is On the light side.
func (m Move) Unpack() uno.Move { return m.On(uno.Light) }

func (m Move) String() string { return m.Unpack().String() }

// Step is a move in a line.
type Step struct {
	Seat int
	Move Move
}

// Event is a packed uno.Event, with absolute seats. One of the Type uno.NoEvent only says what an
// earlier card has now done: moved the hands, shown a Card, or taken its player out. Or it Sets something.
type Event struct {
	Type uno.EventType
	Seat uint8
	Card Card
	// Color, in a penalty that goes on to a colour, says that it has come.
	Color Color
	// Moved is what then happened to the hands. For a swap, Target is how many seats clockwise of Seat.
	Moved  uno.HandEffect
	Target uint8
	// Out says that the seat has left the game.
	Out bool
	// Forced says that it was not the seat's choice.
	Forced bool
	Shown  Showing
	Sets   Setting
	// Side is the one in play once it has happened. A Flip is laid in one event, and turns things over in the next.
	Side uno.Side
	// Count is the cards drawn, or in a play those that were shed with it and not shown.
	Count uint16
}

// Setting is a change that no move makes. Most come of a backend's own rules, or of a gap in its log.
type Setting uint8

// The settings.
const (
	SetsSize      Setting = iota + 1 // Seat holds Count cards, and with 0 is out
	SetsColor                        // Color is in force
	SetsTop                          // Card is on top with Color in force, and has left nothing open
	SetsOtherWay                     // the direction changes
	SetsTurn                         // Seat is to move, and owes Count cards
	SetsOtherSide                    // all has turned over, and Card has come up with Color in force; either may be unknown
)

// Showing is how a card that was not played came to be seen.
type Showing uint8

// The showings. Each card is an event of its own, after the play or the penalty that it belongs to.
const (
	NotShown Showing = iota
	Shed             // from the seat's hand, beneath the top card
	TurnedUp         // for a Roulette, into the seat's hand
)

// Key is different for every move, and orders the plays first.
func (m Move) Key() uint64 {
	return uint64(m.Action)<<24 | m.Card.Key()<<16 | uint64(m.Color)<<8 | uint64(m.Target)
}
