package track

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// A tail is the end of a game, and says how the table stands after it but not before. It is read forwards like any
// log, with hands so large that none runs out or is knocked out. What each has gained by the end then gives the
// size that it started with.
const floating = 1 << 24

// preview is what must be known of a tail before it is read.
type preview struct{ played, reversed, flipped bool }

// look takes in an entry of some seats, which may be nobody.
func (t *Table) look(ahead *preview, index, seat, target int, laid uno.Card) {
	if laid.Valid() {
		ahead.played, ahead.reversed = true, ahead.reversed != engine.PackCard(laid).Reverses()
		ahead.flipped = ahead.flipped != engine.PackCard(laid).Flips()
	}
	for _, seat := range [...]int{seat, target} {
		if seat != nobody {
			t.player(seat).last = index + 1
		}
	}
}

func (t *Table) startLogsTail(entries []Entry) {
	var ahead preview
	for i := range entries {
		switch e := &entries[i]; e.Type {
		case Play:
			t.look(&ahead, i, t.seatOf(e.Player), t.seatOf(e.Target), e.Card)
		case Pass, Reshuffle:
		default:
			t.look(&ahead, i, t.seatOf(e.Player), t.seatOf(e.Target), uno.Card{})
		}
	}
	now := t.question.Now
	side, _ := now.side(t.question.Hand)
	t.startTail(ahead, side, now.Top, now.color(), now.Direction)
}

// startTail takes the side, the top card, the colour and the direction as they are at the end.
func (t *Table) startTail(ahead preview, side uno.Side, top uno.Card, color uno.Color, direction Direction) {
	p := &t.open
	if t.twoSided() {
		if p.Side, t.sides.Flipped = side, side == uno.Dark; ahead.flipped {
			p.Side = side.Other()
		}
	}
	if !ahead.played && color != uno.NoColor {
		if p.Top, p.Color = engine.PackCard(top), engine.PackColor(color); t.twoSided() {
			t.sides.Cover(p, top)
		}
	}
	if direction != Unchanged {
		if p.Step = 1; (direction == Counterclockwise) != ahead.reversed {
			p.Step = -1
		}
	}
	for seat := range t.ring {
		if !t.stays(seat) && t.player(seat).last == 0 {
			p.Observe(&engine.Event{Sets: engine.SetsSize, Seat: uint8(seat)})
		}
	}
	p.Rules.HandLimit, p.Rules.KnockoutAt, t.floats = 0, 0, true
	t.float()
}

// float starts a tail, or starts it anew where nothing shows what the hands were before.
func (t *Table) float() {
	t.begin()
	for seat, p := range t.ring {
		t.hands[seat].renew(p)
		if t.start.Sizes[p] = 0; !t.open.IsOut(seat) {
			t.open.Sizes[seat], t.hands[seat].origin, t.hands[seat].low = floating, p+1, floating
		}
	}
}

// leavesNow reports whether a seat is out at the end of a tail, and this is the last that is heard of it.
func (t *Table) leavesNow(seat int) bool {
	return t.floats && t.player(seat).last == t.at+1 && !t.stays(seat)
}

// dismiss follows an entry of a tail.
func (t *Table) dismiss() {
	for seat := range t.ring {
		if !t.leavesNow(seat) {
			continue
		}
		if p := &t.open; t.rules.KnockoutAt > 0 && p.Layer != seat && p.Size(seat) > t.hands[seat].low {
			t.anchor(seat, t.rules.KnockoutAt) // which tells the size of a hand that others may have held before
		}
		t.resize(seat, 0)
	}
}

// fits reports whether the entries can have left a seat with so many cards.
func (t *Table) fits(seat, size int) bool {
	if h := &t.hands[seat]; h.origin != 0 {
		return size > t.open.Size(seat)-h.low && size > 0
	}
	return size == t.open.Size(seat)
}

// anchor gives a floating hand the size nearest to one that fits.
func (t *Table) anchor(seat, size int) {
	h := &t.hands[seat]
	if h.origin == 0 {
		return
	}
	gained := t.open.Size(seat) - floating
	start := max(size-gained, floating-h.low+1)
	t.start.Sizes[h.origin-1], t.open.Sizes[seat], h.origin = int32(start), int32(start+gained), 0
	h.trim(size)
}

// ReadHistory makes t, in its own storage, the table that the history of a valid view is the tail of. The players'
// numbers are the view's seats. [Table.Warnings] then has what contradicts the view.
func (t *Table) ReadHistory(v *uno.View, events []uno.Event, rules *uno.Rules) {
	var nameless [uno.MaxSeats]string
	t.deal(&Log{Players: nameless[:1+len(v.Opponents)]}, rules)
	t.reading = reading{evidence: true, tail: true, stated: true}
	t.players[0].final = len(v.Hand)
	for i, size := range v.Opponents {
		t.players[i+1].final = size
	}
	var ahead preview
	for i := range events {
		if e := &events[i]; e.Type == uno.EventPlay {
			t.look(&ahead, i, e.Seat, targetOf(e), e.Card)
		} else if e.Type != uno.EventReshuffle {
			t.look(&ahead, i, e.Seat, nobody, uno.Card{})
		}
	}
	color, direction := cmp.Or(v.Color, v.Top.Color), Clockwise
	if v.ColorChoice != uno.NoColorChoice {
		color = uno.NoColor
	}
	if v.Counterclockwise {
		direction = Counterclockwise
	}
	t.startTail(ahead, v.Side(), v.Top, color, direction)
	var e Entry
	for t.at = range events {
		told := &events[t.at]
		if e.Type, e.Color, e.Count, e.Cards, e.Forced = TypeOf(told.Type), told.Color, told.Count, told.Cards, told.Forced; e.Type == Play {
			e.Card = told.Card
		} else if e.Card, e.Count = (uno.Card{}), max(e.count(), 1); told.Seat == t.open.Victim && told.Color != uno.NoColor {
			t.name(told.Color, false)
		}
		_ = t.report(told.Seat, targetOf(told), &e) // evidence is never refused
	}
	if t.twoSided() {
		t.overruleSide(v.Side())
	}
	if t.overruleTop(v.Top, color); !v.Continuing && !v.SwapChoice && v.ColorChoice != uno.ColorChoiceAfterPlay {
		t.settleHands()
	}
	t.overruleSizes()
	reshuffled := slices.ContainsFunc(events, func(e uno.Event) bool { return e.Type == uno.EventReshuffle })
	if under := len(v.Discards) - len(t.discards) - 1; t.start.Top == engine.NoCard && under >= 0 && !reshuffled && !t.sides.Flipped && !v.Discards[under].IsWild() {
		t.start.Top, t.start.Color = engine.PackCard(v.Discards[under]), engine.PackColor(v.Discards[under].Color)
	}
}

func targetOf(e *uno.Event) int {
	if e.Swapped && e.Type == uno.EventPlay {
		return e.Target
	}
	return nobody
}

// Discards are the cards under the top card, oldest first. Nobody may change them.
func (t *Table) Discards() []uno.Card { return t.discards }

// Known is the cards that a viewer has seen in a player's hand. Nobody may change them.
func (t *Table) Known(viewer, owner int) *engine.Hand {
	return t.hands[t.players[owner].seat].knownTo(viewer)
}
