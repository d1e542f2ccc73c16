package track

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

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

func (l *Log) check(rules *uno.Rules, how *reading) error {
	switch n := len(l.Players); {
	case n < 2 || n > uno.MaxSeats:
		return uno.Invalid("log.players", "want 2 to %d, got %d", uno.MaxSeats, n)
	case !l.Top.Valid() && !how.tail:
		return uno.Invalid("log.first_card", "is required, unless a ranking's log.now has top_card and every other player's hand size")
	case l.HandSize < 0 || l.HandSize > uno.MaxHandSize:
		return uno.Invalid("log.deal_size", "%d is not between 0 and %d cards", l.HandSize, uno.MaxHandSize)
	case checkFirst(l.Top, &rules.Deck) != nil:
		return at("log.first_card", checkFirst(l.Top, &rules.Deck))
	case how.strict && rules.Deck.Check(l.Top) != nil:
		return at("log.first_card", rules.Deck.Check(l.Top))
	}
	for i, id := range l.Players {
		if slices.Contains(l.Players[:i], id) {
			return uno.Invalid(item("log.players", i), "%q is at the table already", id)
		} else if err := checkID(id); err != nil {
			return at(item("log.players", i), err)
		}
	}
	return CheckSize(len(l.Dealt), len(l.Entries))
}

func checkID(id string) error {
	if id == "" || len(id) > MaxIDBytes {
		return fmt.Errorf("an id has 1 to %d bytes, not %d", MaxIDBytes, len(id))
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
	// CalledUno says that the player of a Play called UNO with it. Only package story heeds that.
	CalledUno bool
}

// Direction is that of play. It has the numbers of uno.v1.Direction.
type Direction uint8

// The directions. Clockwise is the order of the players.
const (
	Unchanged Direction = iota
	Clockwise
	Counterclockwise
)

// EntryType is the kind of an [Entry]. The first six have the numbers of [uno.EventType].
type EntryType uint8

// The kinds of entry. Each stands for the report of that name to a [Table]. A Count of 0 is as many as Cards.
const (
	Play      EntryType = iota + 1 // Card, the Color of a wild, the Target of a swap, and the Count Cards that a Discard All sheds or a Flip brings up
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

// TypeOf is that of the entry for an event.
func TypeOf(what uno.EventType) EntryType {
	if what == uno.EventFine {
		return Fine
	}
	return EntryType(what)
}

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
	other     string // the field that names a second player
	anonymous bool   // it needs no player
	anyPlayer bool   // its player may be out
}{
	Play:      {name: "a play", takes: aCard | someCards | aCount | aTarget, other: "target_player"},
	Draw:      {name: "a draw", takes: aCard | someCards | aCount},
	Penalty:   {name: "a penalty", takes: someCards | aCount},
	Pass:      {name: "a pass", anyPlayer: true},
	Reshuffle: {name: "a reshuffle", takes: aCount, anonymous: true, anyPlayer: true},
	Challenge: {name: "a challenge", takes: aTarget},
	NameColor: {name: "the naming of a colour", anonymous: true, anyPlayer: true},
	Swap:      {name: "a swap", takes: aTarget, other: "target_player", anonymous: true, anyPlayer: true},
	EndRun:    {name: "the end of a run", anonymous: true, anyPlayer: true},
	Reveal:    {name: "a reveal", takes: someCards | aViewer, other: "viewer"},
	Join:      {name: "a join", takes: someCards | aCount | aNeighbour, other: "after_player", anyPlayer: true},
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
	case e.Count > 1 && e.Type == Play && !e.Card.Rank.Kind().Sheds:
		return uno.Invalid("count", "has no meaning in a play, unless its card is a Discard All")
	case len(e.Cards) > 0 && e.Type == Play && !e.Card.Rank.Kind().Sheds && !e.flips():
		return uno.Invalid("cards", "has no meaning in a play, unless its card is a Discard All or a Flip")
	case len(e.Cards) > 0 && e.Type == Play && e.Card.CheckShown(e.Cards) != nil:
		return uno.Invalid("cards", "%v", e.Card.CheckShown(e.Cards))
	case e.Card != uno.Card{} && !e.Card.Shown():
		return uno.Invalid("card", "is no card")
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
	case e.CalledUno && e.Type != Play:
		return uno.Invalid("called_uno", "has no meaning in %s", entryKinds[e.Type].name)
	case e.Direction > Counterclockwise:
		return uno.Invalid("direction", "unknown value %d", e.Direction)
	case e.Color > uno.Purple:
		return uno.Invalid("color", "unknown value %d", e.Color)
	}
	kind := &entryKinds[e.Type]
	given := aCard.given(e.Card != uno.Card{}) | someCards.given(len(e.Cards) > 0) | aCount.given(e.Count > 1) | aTarget.given(e.Target != "") |
		aViewer.given(e.Viewer != "") | aNeighbour.given(e.After != "") | aDirection.given(e.Direction != Unchanged)
	if needless := given &^ kind.takes; needless != 0 {
		return uno.Invalid(partNames[bits.TrailingZeros8(uint8(needless))], "has no meaning in %s", kind.name)
	}
	if len(e.Cards) > uno.MaxHandSize || e.Count > 0 && len(e.Cards) > e.Count && kind.takes&aCount != 0 && e.Type != Play {
		return uno.Invalid("cards", "%d are more than the count of %d", len(e.Cards), cmp.Or(e.Count, uno.MaxHandSize))
	}
	return checkCards(e.Cards)
}

func checkCards(cards []uno.Card) error {
	if i := slices.IndexFunc(cards, func(card uno.Card) bool { return !card.Shown() }); i >= 0 {
		return uno.Invalid(item("cards", i), "is no card")
	}
	return nil
}

// other is the field that names a second player.
func (e *Entry) other() *string {
	switch e.Type {
	case Reveal:
		return &e.Viewer
	case Join:
		return &e.After
	default:
		return &e.Target
	}
}

// shed is how many cards a play takes along.
func (e *Entry) shed() int {
	if e.Count+len(e.Cards) > 0 && e.Card.Rank.Kind().Sheds {
		return max(e.Count, len(e.Cards))
	}
	return 0
}

func (e *Entry) flips() bool { return e.Type == Play && e.Card.Rank == uno.Flip }

// count is the cards that the entry is about, or 0 if it does not say.
func (e *Entry) count() int { return cmp.Or(e.Count, len(e.Cards)) }

// imposedOn reports whether the entry is something that a player did not choose.
func (e *Entry) imposedOn(player string) bool {
	return e.Forced || e.Player != "" && e.Player != player
}

// EntryField is the path of an entry in a request.
func EntryField(index int) string { return item("log.entries", index) }

func item(field string, index int) string { return fmt.Sprintf("%s[%d]", field, index) }
