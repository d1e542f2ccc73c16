package play

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Highlight is what an entry of the log does not say by itself.
type Highlight struct {
	Entry int
	Kind  HighlightKind
	Seat  int
	// Debt is what a Stack or a Deflection hands on.
	Debt int
}

// HighlightKind is what was special about a move.
type HighlightKind uint8

// The kinds have the numbers, and the meanings, of uno.v1.HighlightKind.
const (
	JumpIn HighlightKind = iota + 1
	NoJumpIn
	Run
	EndOfRun
	Stack
	Deflection
	Rotation
	Shuffle
	Knockout
	Call
)

// highlight follows a move that was made in some turn, and logged from an entry on.
func (t *table) highlight(m engine.Move, before *engine.Turn, entry int) {
	h, plays := Highlight{Entry: entry, Seat: before.Seat}, m.Action == uno.Play
	switch {
	case before.Stage == engine.Jumping && plays:
		h.Kind = JumpIn
	case before.Stage == engine.Jumping:
		h.Kind = NoJumpIn
	case before.Stage == engine.Running && plays:
		h.Kind = Run
	case before.Stage == engine.Running:
		h.Kind = EndOfRun
	case before.Debt > 0 && plays && m.Card.Penalty() > 0:
		h.Kind, h.Debt = Stack, before.Debt+m.Card.Penalty()
	case before.Debt > 0 && plays:
		h.Kind, h.Debt = Deflection, before.Debt
	}
	if h.Kind != 0 {
		t.highlights = append(t.highlights, h)
	}
	for _, e := range t.Log {
		switch e.Moved {
		case uno.RotatesHands:
			t.highlights = append(t.highlights, Highlight{Entry: entry, Kind: Rotation, Seat: before.Seat})
		case uno.ShufflesHands:
			t.highlights = append(t.highlights, Highlight{Entry: entry, Kind: Shuffle, Seat: before.Seat})
		default:
		}
	}
	for seat := range t.Hands {
		if t.IsOut(seat) && !before.IsOut(seat) {
			t.highlights = append(t.highlights, Highlight{Entry: len(t.log.Entries) - 1, Kind: Knockout, Seat: seat})
		}
	}
}

// highlightCall marks the latest play.
func (t *table) highlightCall() {
	for i, e := range slices.Backward(t.log.Entries) {
		if e.Type == track.Play {
			t.highlights = append(t.highlights, Highlight{Entry: i, Kind: Call, Seat: slices.Index(t.log.Players, e.Player)})
			slices.SortStableFunc(t.highlights, func(a, b Highlight) int { return a.Entry - b.Entry })
			return
		}
	}
}
