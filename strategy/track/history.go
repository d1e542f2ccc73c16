package track

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

const spareEvents = 16 // room for those that a log leaves out, such as passes

// history is the events that the public state has observed, and how that stood before them. They have players
// for seats, since the seats depend on who asks: the Target of a swap is one more than its player.
type history struct {
	start    engine.Public // its Sizes are by player too
	events   []engine.Event
	played   int // the index of the top card's play, or -1
	told     int // how many events a feed has handed on, so that they may no longer change
	recalled int // how many of the latest a view has
}

// begin starts the history anew.
func (t *Table) begin() {
	t.start, t.events, t.played = t.open, t.events[:0], -1
	t.start.GiveTurn(0)
}

// Recall limits the history of the views that follow to so many of the latest events. A ranking that
// has a witness of the game needs none.
func (t *Table) Recall(events int) { t.recalled = min(max(events, 0), uno.MaxHistory) }

func (t *Table) observe(e *engine.Event) {
	t.open.Observe(e)
	t.record(e)
}

func (t *Table) record(e *engine.Event) {
	t.events = append(t.events, *e)
	kept := &t.events[len(t.events)-1]
	if kept.Seat, kept.Side = uint8(t.ring[e.Seat]), t.open.Side; e.Type != uno.NoEvent && e.Type != uno.EventFine && e.Type != uno.EventReshuffle {
		t.mover = int(kept.Seat)
	}
}

// recordMove makes a move of the hands a part of the play, if nothing has come between.
func (t *Table) recordMove(e *engine.Event) {
	if last := len(t.events) - 1; t.played != last || last < t.told || t.events[last].Moved != uno.LeavesHands {
		t.record(e)
	}
	kept := &t.events[len(t.events)-1]
	if kept.Moved = e.Moved; e.Target != 0 {
		kept.Target = uint8(t.ring[(int(e.Seat)+int(e.Target))%len(t.ring)] + 1)
	}
}

// A Feed hands on the events of a table, each of them once, with the seats of one player's view.
type Feed struct {
	table  *Table
	player int
	told   int
	// seated is how many changes of seat it has told of. players and seats, which are by number, are as of the last.
	seated, players int
	seats           [uno.MaxSeats]uint8
}

// Feed returns a new one, which starts at the deal.
func (t *Table) Feed(player int) Feed { return Feed{table: t, player: player} }

// Seats is how many the table has.
func (f *Feed) Seats() int { return len(f.table.players) }

// Layer is the seat that laid the top card, or NoSeat if that is not known.
func (f *Feed) Layer() int {
	if t := f.table; t.open.Layer != nobody {
		return t.counted(t.players[f.player].seat, t.open.Layer)
	}
	return nobody
}

// Begin comes before each run of events. The first time, it returns the turn before them all, whose Top is NoCard if
// nobody knows it, and appends each seat's size, which is 0 for an empty one. Later the turn is nil; and if players
// have changed seats since, it appends for each seat the one that it was, or NoSeat.
func (f *Feed) Begin(list []int) (*engine.Turn, []int) {
	t := f.table
	if t.told = len(t.events); f.players > 0 && f.seated == t.seated {
		return nil, list
	}
	before := *f
	f.sit()
	for seat := range f.players {
		switch p := t.ring[(t.players[f.player].seat+seat)%f.players]; {
		case before.players == 0:
			list = append(list, t.start.Size(p))
		case p < before.players:
			list = append(list, int(before.seats[p]))
		default:
			list = append(list, nobody)
		}
	}
	if before.players > 0 {
		return nil, list
	}
	return &t.start.Turn, list
}

func (f *Feed) sit() {
	t := f.table
	f.players, f.seated = len(t.players), t.seated
	for p := range t.players {
		f.seats[p] = uint8(t.counted(t.players[f.player].seat, t.players[p].seat))
	}
}

// Next writes the next event into e, and reports whether there was one.
func (f *Feed) Next(e *engine.Event) bool {
	if f.told == len(f.table.events) {
		return false
	}
	*e, f.told = f.table.events[f.told], f.told+1
	if e.Seat = f.seats[e.Seat]; e.Target != 0 {
		e.Target = uint8((int(f.seats[e.Target-1]) - int(e.Seat) + f.players) % f.players)
	}
	if e.Type == uno.EventReshuffle {
		e.Seat = 0
	}
	return true
}

// appendHistory appends the latest events, as a player saw them.
func (t *Table) appendHistory(seen []uno.Event, player int) []uno.Event {
	if t.recalled == 0 {
		return seen
	}
	f, e := Feed{table: t, player: player, told: max(len(t.events)-t.recalled, 0)}, [1]engine.Event{}
	for f.sit(); f.Next(&e[0]); {
		seen = t.open.AppendSeen(seen, e[:], 0)
	}
	return seen
}
