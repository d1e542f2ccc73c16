package uno

import "cmp"

// Limits on a position.
const (
	MaxSeats    = 64
	MaxHandSize = 1000 // also the largest debt, and the largest count of one event
	MaxDecks    = 1000
	// MaxHistory is how many of the latest events count. Older ones are left out, with a warning.
	MaxHistory = 10000
)

// View is what the asker, who is seat 0 and is to move, can see. Hand, Top and Opponents are required.
type View struct {
	Hand []Card
	Top  Card
	// Color is the colour in force. It is required when Top is a wild that carries none itself.
	Color Color
	// Opponents are the hand sizes of seats 1, 2, and so on. 0 is a player who has left.
	Opponents        []int
	Counterclockwise bool
	// Debt is how many cards the asker owes. It is never inferred from Top.
	Debt int
	// Drawn is the card of Hand that the asker has just drawn.
	Drawn Card
	// Discards are the cards under Top since the last reshuffle, from the bottom up. In UNO Flip one may have only its Back.
	Discards []Card
	// History is the latest events, oldest first, as many as the caller has.
	History []Event
	// PreviousColor is the colour under a +4 that can be challenged.
	PreviousColor Color
	Known         []KnownCard
	ColorChoice   ColorChoice
	// Teammates are the seats whose win is the asker's.
	Teammates []int

	// DebtCard is the draw card that last raised the Debt, when it is not on top; a +4 carries the
	// colour named for it. By default it is the latest in History or Discards, or else a +2.
	DebtCard Card
	// Continuing says that the asker has just laid Top, and may lay more of its run or pass.
	Continuing bool
	// SeatToMove, unless it is 0, is the seat whose turn it is. The asker may only jump in or pass,
	// or name the colour of a [ColorChoiceAfterEffect].
	SeatToMove int
	// SwapChoice says that the asker has just laid the swapping card on top, and picks a seat.
	SwapChoice bool
	// MustDraw says that the Debt cannot be answered, as when the asker has begun to draw it.
	MustDraw bool

	// The rest is for UNO Flip, where every Back in the view counts as known to the asker.

	// Backs are those that the other hands show, the Known cards' too.
	Backs []HandBacks
	// DeckBack is the one that the draw pile shows.
	DeckBack Card
	// Dark says that the dark side is in play. It is needed only where no card or colour shows that.
	Dark bool
}

// HandBacks are the backs that a seat's cards show, oldest first if that is known.
type HandBacks struct {
	Seat  int
	Cards []Card
}

// Side is the one in play in a game of UNO Flip: that of the colour in force, or else of the cards.
func (v *View) Side() Side {
	if color := cmp.Or(v.Color, v.Top.Color); color != NoColor && v.ColorChoice == NoColorChoice {
		return color.Side()
	}
	if side, shown := SideOf(v.Hand...); shown {
		return side
	}
	if side, shown := SideOf(v.Top); shown || !v.Dark {
		return side
	}
	return Dark
}

// KnownCard is a card that the asker has seen in another hand, and that is still there.
type KnownCard struct {
	Seat int
	Card Card
}

// ColorChoice says that only a colour is wanted, for the wild on top.
type ColorChoice uint8

// The occasions for naming a colour.
const (
	NoColorChoice        ColorChoice = iota
	ColorChoiceOpening               // the wild opened the game, and the asker moves next
	ColorChoiceAfterPlay             // the asker has just laid the wild, which has had no effect yet
	// ColorChoiceAfterEffect is for a +4 of the asker's that its victim has drawn, or begun to. SeatToMove
	// moves next, and first draws the Debt.
	ColorChoiceAfterEffect
	// ColorChoiceRoulette is for the victim of the Roulette on top, who then takes cards until one has the colour.
	ColorChoiceRoulette
	// ColorChoiceFlip is for the wild that the asker's Flip has brought up, and that has no effect.
	ColorChoiceFlip
)

// Stage is what a player is to decide. The zero value says nothing.
type Stage uint8

// The stages.
const (
	StageTurn   Stage = iota + 1 // starts a turn, with a debt or none
	StageDrawn                   // has just drawn a card
	StageRun                     // has laid the top card, and may lay more of its run
	StageSwap                    // has laid the top card, and chooses whom to swap with
	StageColor                   // names the colour of the wild on top
	StageDrawOn                  // can only go on drawing: the rest of a debt, or for a Roulette
)

// EventType is the kind of an [Event].
type EventType uint8

// The kinds of event.
const (
	NoEvent        EventType = iota
	EventPlay                // Card, the Color then in force, and the Target of a card that swapped hands
	EventDraw                // Count cards, on the seat's own turn
	EventPenalty             // Count cards for a draw card, a challenge or a Roulette, whose Color it has
	EventPass                // may be left out
	EventReshuffle           // the discards went back into the deck
	EventChallenge           // the penalty that follows shows who was right
	EventFine                // Count cards that pay no debt and move no turn
)

var eventNames = [...]string{"no event", "play", "draw", "penalty", "pass", "reshuffle", "challenge", "fine"}

func (t EventType) String() string { return name(eventNames[:], t) }

// Event is something that the whole table saw. Its seats are counted from the asker.
type Event struct {
	Type  EventType
	Card  Card
	Color Color
	// Swapped says that the play exchanged the hands of Seat and Target.
	Swapped bool
	// Forced says that it was not the seat's choice, and so is no evidence of its hand.
	Forced bool
	Seat   int
	Target int
	// Count is how many cards were drawn, where 0 stands for 1, or how many a Discard All shed.
	Count int
	// Cards are those that a Discard All shed beneath it, or that the victim of a Roulette turned up, or the one that
	// a Flip brought up.
	Cards []Card
}
