package track

import (
	"cmp"
	"fmt"
	"math/bits"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Limits on a log.
const (
	MaxEntries = uno.MaxHistory
	MaxIDBytes = 128
)

// Log is one leg under a backend's own player ids. Its first five fields mean what those of a [Setup] do.
// Players are required, and so is Top unless a [Question] has a complete [Now].
type Log struct {
	Players          []string
	Top              uno.Card
	Counterclockwise bool
	HandSize         int
	Teams            [][]string
	// Dealt are the hands as they were dealt, as far as they are known.
	Dealt []Dealt
	// Entries are oldest first. A pass after a draw, the end of a run, a jump-in that was declined and
	// a reshuffle may be left out.
	Entries []Entry
}

// CheckSize refuses a log of so many dealt hands and entries, before it need be built.
func CheckSize(dealt, entries int) error {
	switch {
	case dealt > uno.MaxSeats:
		return uno.Invalid("log.dealt", "%d hands are more than the limit of %d", dealt, uno.MaxSeats)
	case entries > MaxEntries:
		return uno.Invalid("log.entries", "%d are more than the limit of %d", entries, MaxEntries)
	}
	return nil
}

// Dealt is one player's first hand.
type Dealt struct {
	Player string
	Cards  []uno.Card
}

// Entry is something that happened. Its Type says which other fields it takes.
type Entry struct {
	Type   EntryType
	Player string
	Card   uno.Card
	Color  uno.Color
	Count  int
	Cards  []uno.Card
	// Target, Viewer and After are players.
	Target, Viewer, After string
	Direction             Direction
	// Forced says that it was not the player's choice. It is then no evidence, and gets no grade.
	Forced bool
}

// EntryType is the kind of an [Entry]. The first six have the numbers of [uno.EventType].
type EntryType uint8

// The kinds of entry. Each stands for the report of that name to a [Table]. A Count of 0 is as many as Cards.
const (
	Play      EntryType = iota + 1 // Card, the Color of a wild, the Target of a swap, and the Cards that a Discard All sheds
	Draw                           // Card, or Count Cards; by default one
	Penalty                        // Count Cards; by default the whole debt
	Pass                           // one that is out of turn means nothing but a jump-in declined
	Reshuffle                      // needs no Player
	Challenge                      // the Penalty that follows shows who was right
	NameColor                      // Color; needs no Player
	Swap                           // Target; needs no Player
	EndRun                         // needs no Player
	Reveal                         // Cards, to Viewer or else to Player
	Join                           // After, and Count Cards; by default a deal's worth. It also stands for Return
	Leave                          // a last card or a knockout needs none
	SetHand                        // Count Cards
	Fine                           // Count Cards
	SetDebt                        // Count, which may be 0
	SetTurn                        // Direction, or none
)

// A part is an optional field of an entry.
type part uint8

const (
	aCard part = 1 << iota
	someCards
	aCount
	aTarget
	aViewer
	aNeighbour
	aDirection
)

// given is the part if it is, and otherwise none.
func (p part) given(is bool) part {
	if is {
		return p
	}
	return 0
}

var partNames = [...]string{"card", "cards", "count", "target_player", "viewer", "after_player", "direction"}

var entryKinds = [...]struct {
	name      string
	takes     part
	anonymous bool // it needs no player
	anyPlayer bool // its player may be out
}{
	Play:      {name: "a play", takes: aCard | someCards | aTarget},
	Draw:      {name: "a draw", takes: aCard | someCards | aCount},
	Penalty:   {name: "a penalty", takes: someCards | aCount},
	Pass:      {name: "a pass", anyPlayer: true},
	Reshuffle: {name: "a reshuffle", takes: aCount, anonymous: true, anyPlayer: true},
	Challenge: {name: "a challenge", takes: aTarget},
	NameColor: {name: "the naming of a colour", anonymous: true, anyPlayer: true},
	Swap:      {name: "a swap", takes: aTarget, anonymous: true, anyPlayer: true},
	EndRun:    {name: "the end of a run", anonymous: true, anyPlayer: true},
	Reveal:    {name: "a reveal", takes: someCards | aViewer},
	Join:      {name: "a join", takes: someCards | aCount | aNeighbour, anyPlayer: true},
	Leave:     {name: "a leave", anyPlayer: true},
	SetHand:   {name: "a change of hand", takes: someCards | aCount, anyPlayer: true},
	Fine:      {name: "a fine", takes: someCards | aCount},
	SetDebt:   {name: "a change of debt", takes: aCount},
	SetTurn:   {name: "a change of turn", takes: aDirection},
}

// check refuses a field that the type has no use for, since its meaning would be lost. The error's
// field is that of the entry alone.
func (e *Entry) check() error {
	switch {
	case e.Type < Play || e.Type > SetTurn:
		return uno.Invalid("type", "is required")
	case len(e.Cards) > 0 && e.Type == Play && !e.Card.Rank.Kind().Sheds:
		return uno.Invalid("cards", "has no meaning in a play, unless its card is a Discard All")
	case len(e.Cards) > 0 && e.Type == Play && e.Card.CheckShed(e.Cards) != nil:
		return uno.Invalid("cards", "%v", e.Card.CheckShed(e.Cards))
	case e.Type == Play && !e.Card.Valid():
		return uno.Invalid("card", "is required for a play")
	case e.Type == NameColor && e.Color == uno.NoColor:
		return uno.Invalid("color", "is required")
	case e.Count < 0 || e.Count > uno.MaxHandSize:
		return uno.Invalid("count", "%d is not between 0 and %d cards", e.Count, uno.MaxHandSize)
	case e.Type == Draw && e.Card != uno.Card{} && len(e.Cards) > 0:
		return uno.Invalid("card", "cannot go with cards")
	case (e.Type == SetHand || e.Type == Fine) && e.Count == 0 && len(e.Cards) == 0:
		return uno.Invalid("count", "is required")
	case e.Type == Swap && e.Target == "":
		return uno.Invalid("target_player", "is required")
	case e.Player == "" && !entryKinds[e.Type].anonymous:
		return uno.Invalid("player", "is required")
	case e.Direction > Counterclockwise:
		return uno.Invalid("direction", "unknown value %d", e.Direction)
	case e.Color > uno.Blue:
		return uno.Invalid("color", "unknown value %d", e.Color)
	}
	kind := &entryKinds[e.Type]
	given := aCard.given(e.Card != uno.Card{}) | someCards.given(len(e.Cards) > 0) | aCount.given(e.Count > 1) | aTarget.given(e.Target != "") |
		aViewer.given(e.Viewer != "") | aNeighbour.given(e.After != "") | aDirection.given(e.Direction != Unchanged)
	if needless := given &^ kind.takes; needless != 0 {
		return uno.Invalid(partNames[bits.TrailingZeros8(uint8(needless))], "has no meaning in %s", kind.name)
	}
	if len(e.Cards) > uno.MaxHandSize || e.Count > 0 && len(e.Cards) > e.Count && kind.takes&aCount != 0 {
		return uno.Invalid("cards", "%d are more than the count of %d", len(e.Cards), cmp.Or(e.Count, uno.MaxHandSize))
	}
	return nil
}

// count is the cards that the entry is about, or 0 if it does not say.
func (e *Entry) count() int { return cmp.Or(e.Count, len(e.Cards)) }

// imposedOn reports whether the entry is something that a player did not choose.
func (e *Entry) imposedOn(player string) bool {
	return e.Forced || e.Player != "" && e.Player != player
}

// EntryField is the path of an entry in a request.
func EntryField(index int) string { return item("log.entries", index) }

func item(field string, index int) string { return fmt.Sprintf("%s[%d]", field, index) }
