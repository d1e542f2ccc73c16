package track

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// A Listener hears what one player has seen happen. Its seats are those of that player's view.
type Listener interface {
	// Begin comes first. The turn's Top is NoCard if nobody knows it, and a seat of 0 cards is empty.
	Begin(turn *engine.Turn, sizes []int)
	// Reseat follows a change of seats. from has for each seat the one that it was, or NoSeat.
	Reseat(from []int)
	Observe(engine.Event)
	// Resize says that a hand has changed in a way that no event shows. 0 is a player who is out.
	Resize(seat, size int)
	// Correct says that the open part of the turn has.
	Correct(top engine.Card, color engine.Color, step, debt int)
}

// A Feed hands the events of a table to one player's listener, each of them once.
type Feed struct {
	table  *Table
	player int
	told   int
	// seated is how many changes of seat the listener knows of. seats and players are as it has them.
	seated, players int
	seats           seating
}

// Feed returns a new one, which starts at the deal.
func (t *Table) Feed(player int) Feed { return Feed{table: t, player: player} }

// Seats is how many the table has.
func (f *Feed) Seats() int { return len(f.table.players) }

// Tell hands on what has happened since it was last called.
func (f *Feed) Tell(to Listener) {
	t, h := f.table, &f.table.history
	if f.players == 0 || f.told < h.dropped {
		f.begin(to)
	} else if f.seated != t.seated {
		f.reseat(to)
	}
	for i := f.told - h.dropped; i < len(h.events); i++ {
		switch e := &h.events[i]; e.note {
		case resized:
			to.Resize(int(f.seats[e.player+1]), int(e.count))
		case clockwiseAt, counterclockwiseAt:
			to.Correct(engine.PackCard(e.card), engine.PackColor(e.color), stepOf(e.note == counterclockwiseAt), int(e.count))
		default:
			to.Observe(e.packed(&f.seats, f.players))
		}
	}
	f.told, h.told = h.len(), h.len()
}

// begin starts at the deal, or at the present if the deal is too long ago.
func (f *Feed) begin(to Listener) {
	t := f.table
	f.sit()
	start := t.dealt
	sizes := make([]int, f.players)
	for p := range start.players {
		sizes[f.seats[p+1]] = start.size
	}
	if t.history.dropped > 0 {
		f.told, start.top, start.counterclockwise = t.history.len(), t.top, t.counterclockwise
		for p := range t.players {
			sizes[f.seats[p+1]] = t.hand(p).size
		}
	}
	turn := t.law
	turn.Seats, turn.Step, turn.Top, turn.Color = f.players, stepOf(start.counterclockwise), engine.PackCard(start.top), engine.PackColor(start.top.Color)
	to.Begin(&turn, sizes)
}

func (f *Feed) reseat(to Listener) {
	before := *f
	f.sit()
	from := make([]int, f.players)
	for p := range f.players {
		if from[f.seats[p+1]] = engine.NoSeat; p < before.players {
			from[f.seats[p+1]] = int(before.seats[p+1])
		}
	}
	to.Reseat(from)
}

func (f *Feed) sit() {
	f.seats, f.players, f.seated = f.table.seating(f.player), len(f.table.players), f.table.seated
}
