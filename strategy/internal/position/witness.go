package position

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// recentEvents is how many a witness keeps at least, for what an explanation says of the latest moves.
const recentEvents = 64

// Witness is one player's memory of a game that a tracker follows. It hears each event once, so a
// position late in a game costs no more than an early one. Its seats are the caller's.
type Witness struct {
	Feed track.Feed

	memory belief.Memory
	events int            // that a history would hold
	recent []engine.Event // the latest, oldest first
	color  engine.Color   // in force before those

	// What the position that is being recalled says of the game.
	position *Position
	evidence *belief.Evidence
	expected Expectation
}

// recall hears what is new, and gives the position its memory.
func (w *Witness) recall(p *Position, evidence *belief.Evidence, expected Expectation) {
	w.position, w.evidence, w.expected = p, evidence, expected
	w.Feed.Tell((*listener)(w))
	for packed, seat := range p.CallerSeats {
		w.fit(seat, p.Sizes[packed])
	}
	p.Memory.Gather(&w.memory, p.CallerSeats, evidence, &p.Turn)
	w.memory.WeighBy(evidence)
	w.position, w.expected = nil, nil

	r := &p.replay
	r.events, r.start.Color, r.count = r.events[:0], w.color, w.events
	for _, e := range slices.Backward(w.recent) {
		e.Seat = p.packedSeats[e.Seat]
		r.events = append(r.events, e)
	}
}

// fit gives a hand its size. It can have another only if hands passed along before a change of seats.
func (w *Witness) fit(seat, size int) {
	if w.memory.Hands[seat].Size != size {
		w.memory.Resize(seat, size)
	}
}

// listener is a witness as its feed knows it.
type listener Witness

func (l *listener) Begin(turn *engine.Turn, sizes []int) {
	turn.Rules = l.position.Turn.Rules
	l.memory.Reset(l.evidence, turn, sizes)
	for seat, size := range sizes {
		if l.memory.Expect(seat, l.expected(seat)); size == 0 {
			l.memory.Resize(seat, 0)
		}
	}
	l.events, l.recent, l.color = 0, slices.Grow(l.recent[:0], 2*recentEvents), turn.Color
}

func (l *listener) Reseat(from []int) {
	var before belief.Memory
	before.CopyFrom(&l.memory)
	l.memory.Gather(&before, from, l.evidence, &l.position.Turn)
	for seat, old := range from {
		if old == engine.NoSeat {
			l.memory.Expect(seat, l.expected(seat))
		}
	}
	l.recent, l.color = l.recent[:0], engine.NoColor
}

func (l *listener) Observe(e engine.Event) {
	if e.Type != uno.NoEvent && e.Type != uno.EventReshuffle && l.memory.Hands[e.Seat].Size == 0 {
		l.memory.Resize(int(e.Seat), 1)
	}
	if l.memory.Observe(e); e.Type != uno.NoEvent {
		l.events++
	}
	if len(l.recent) == 2*recentEvents {
		for _, old := range l.recent[:recentEvents] {
			if old.Type == uno.EventPlay {
				l.color = old.Color
			}
		}
		l.recent = slices.Delete(l.recent, 0, recentEvents)
	}
	if last := len(l.recent) - 1; e.Type == uno.NoEvent && last >= 0 && l.recent[last].Type == uno.EventPlay {
		l.recent[last].Moved = e.Moved
	}
	l.recent = append(l.recent, e)
}

func (l *listener) Resize(seat, size int) { l.memory.Resize(seat, size) }

func (l *listener) Correct(top engine.Card, color engine.Color, step, debt int) {
	if l.memory.Correct(top, color, step, debt); len(l.recent) == 0 {
		l.color = color
	}
}
