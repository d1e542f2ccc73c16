// Package gamelog turns the messages of a simulated game into a log.
package gamelog

import (
	"cmp"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// A Recorder makes a log of the latest leg of a transcript, with every card shown.
type Recorder struct {
	// Players are the ids to log, by seat.
	Players []string
	log     track.Log
}

// Log returns the leg so far.
func (r *Recorder) Log() *unov1.GameLog { return wire.LogProto(&r.log) }

// Follow takes the next message of a simulation.
func (r *Recorder) Follow(update *unov1.SimulateResponse) error {
	switch u := update.GetUpdate().(type) {
	case *unov1.SimulateResponse_LegStart:
		return r.start(u.LegStart)
	case *unov1.SimulateResponse_LegStep:
		return r.step(u.LegStep)
	default:
		return nil
	}
}

func (r *Recorder) start(m *unov1.LegStart) error {
	top, topErr := wire.Classic.Card("top_card", m.GetTopCard())
	hands, err := readHands(m.GetHands())
	r.log = record.NewLog(r.Players, top, hands)
	return cmp.Or(topErr, err)
}

func (r *Recorder) step(m *unov1.LegStep) error {
	events, eventsErr := wire.Classic.History(m.GetEvents())
	drawn, drawnErr := wire.Classic.Cards("drawn_cards", m.GetDrawnCards())
	hands, err := readHands(m.GetHands())
	step := record.Step{Seat: wire.Int(m.GetSeat()), Move: wire.ChosenMove(m.GetMove()), Events: events, Drawn: drawn, Hands: hands}
	r.log.Entries = step.Record(r.log.Entries, r.Players)
	return cmp.Or(eventsErr, drawnErr, err)
}

func readHands(list []*unov1.DealtHand) (hands [][]uno.Card, err error) {
	hands = make([][]uno.Card, len(list))
	for seat := 0; seat < len(list) && err == nil; seat++ {
		hands[seat], err = wire.Classic.Cards("hands", list[seat].GetCards())
	}
	return hands, err
}
