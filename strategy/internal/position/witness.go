package position

import (
	"context"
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
}

// recall hears what is new, and gives the position its memory. Each event is weighed as at the table where it happened,
// so the memory is the same whether it hears a game at once or move by move.
func (w *Witness) recall(ctx context.Context, p *Position, scales Scales, expected Expectation) error {
	evidence := scales(p.Turn.Seats)
	w.sitDown(p, evidence, expected)
	w.memory.WeighBy(scales(w.playing()))
	var e engine.Event
	for n := 1; w.Feed.Next(&e); n++ {
		if w.hear(&e); e.Out || e.Sets == engine.SetsSize {
			w.memory.WeighBy(scales(w.playing()))
		}
		if n%recentEvents == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	for packed, seat := range p.CallerSeats { // a size differs only where the events do not add up
		if w.memory.Hands[seat].Size != p.Sizes[packed] {
			w.resize(seat, p.Sizes[packed])
		}
	}
	p.Memory.Gather(&w.memory, p.CallerSeats, evidence, &p.Turn)
	p.Memory.ForgetShown()
	p.past.events, p.past.recent, p.past.color = w.events, append(p.past.recent, w.recent...), w.color
	return nil
}

func (w *Witness) playing() (n int) {
	for seat := range w.memory.Hands {
		n += min(w.memory.Hands[seat].Size, 1)
	}
	return n
}

// sitDown starts the memory, or has it follow a change of seats.
func (w *Witness) sitDown(p *Position, evidence *belief.Evidence, expected Expectation) {
	var storage [uno.MaxSeats]int
	switch start, seats := w.Feed.Begin(storage[:0]); {
	case start != nil:
		turn := *start
		turn.Rules, turn.Seats, turn.Out = p.Turn.Rules, len(seats), 0
		w.memory.Reset(evidence, &turn, seats)
		for seat, size := range seats {
			if w.memory.Expect(seat, expected(seat)); size == 0 {
				w.resize(seat, 0)
			}
		}
		w.events, w.recent, w.color = 0, slices.Grow(w.recent[:0], 2*recentEvents), turn.Color
	case len(seats) > 0:
		var before belief.Memory
		before.CopyFrom(&w.memory)
		w.memory.Gather(&before, seats, evidence, &p.Turn)
		for seat, old := range seats {
			if old == engine.NoSeat {
				w.memory.Expect(seat, expected(seat))
			}
		}
		w.recent, w.color = w.recent[:0], engine.NoColor
	}
}

func (w *Witness) resize(seat, size int) {
	w.memory.Observe(&engine.Event{Sets: engine.SetsSize, Seat: uint8(seat), Count: uint16(size)})
}

func (w *Witness) hear(e *engine.Event) {
	if e.Type != uno.NoEvent && e.Type != uno.EventReshuffle && w.memory.Hands[e.Seat].Size == 0 {
		w.resize(int(e.Seat), 1)
	}
	if w.memory.Observe(e); e.Type != uno.NoEvent {
		w.events++
	}
	if e.Sets == engine.SetsOtherSide {
		w.recent = w.recent[:0]
	}
	if e.Sets != 0 {
		if len(w.recent) == 0 && (e.Sets == engine.SetsColor || e.Sets == engine.SetsTop || e.Sets == engine.SetsOtherSide) {
			w.color = e.Color
		}
		return
	}
	if len(w.recent) == 2*recentEvents {
		for _, old := range w.recent[:recentEvents] {
			if old.Type == uno.EventPlay {
				w.color = old.Color
			}
		}
		w.recent = slices.Delete(w.recent, 0, recentEvents)
	}
	if last := len(w.recent) - 1; e.Type == uno.NoEvent && last >= 0 && w.recent[last].Type == uno.EventPlay {
		w.recent[last].Moved = e.Moved
	}
	w.recent = append(w.recent, *e)
}
