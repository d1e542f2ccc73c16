package wire

import (
	"cmp"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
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
func (r *Recorder) Log() *unov1.GameLog { return LogProto(&r.log) }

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

func (r *Recorder) add(e track.Entry) { r.log.Entries = append(r.log.Entries, e) }

// start spells out the effect of the first card, which a transcript shows as already had.
func (r *Recorder) start(m *unov1.LegStart) error {
	top, topErr := Card("top_card", m.GetTopCard())
	hands, err := readHands(m.GetHands())
	r.log = track.Log{Players: r.Players, Top: top, Counterclockwise: top.Rank == uno.Reverse}
	for seat, hand := range hands {
		player := r.Players[seat]
		if len(hand) < uno.DealSize {
			r.add(track.Entry{Type: track.Leave, Player: player})
			continue
		}
		r.log.Dealt = append(r.log.Dealt, track.Dealt{Player: player, Cards: hand[:uno.DealSize]})
		if len(hand) > uno.DealSize {
			r.add(track.Entry{Type: track.Penalty, Player: player, Cards: hand[uno.DealSize:]})
		}
	}
	return cmp.Or(topErr, err)
}

func (r *Recorder) step(m *unov1.LegStep) error {
	move, mover := ChosenMove(m.GetMove()), r.Players[m.GetSeat()]
	target := r.Players[(int(m.GetSeat())+move.Target)%len(r.Players)]
	switch {
	case move.Action == uno.NameColor:
		r.add(track.Entry{Type: track.NameColor, Player: mover, Color: move.Color})
	case move.Action == uno.Swap:
		r.add(track.Entry{Type: track.Swap, Player: mover, Target: target})
	case move.Action == uno.Pass && len(m.GetEvents()) == 0:
		r.add(track.Entry{Type: track.Pass, Player: mover})
	}
	drawn, drawnErr := Cards("drawn_cards", m.GetDrawnCards())
	for _, event := range m.GetEvents() {
		e := track.Entry{Type: track.EntryType(event.GetType()), Player: r.Players[event.GetSeat()]}
		switch e.Type {
		case track.Play:
			if e.Card = move.Card; move.Card.IsWild() {
				e.Color = move.Color
			}
			if move.Target != 0 {
				e.Target = target
			}
		case track.Draw, track.Penalty:
			e.Cards = drawn
		default:
		}
		r.add(e)
	}
	hands, err := readHands(m.GetHands())
	if len(hands) > 0 && move.Card.Rank.IsNumber() && move.Target == 0 {
		r.add(track.Entry{Type: track.EndRun})
	}
	for seat, hand := range hands {
		if len(hand) > 0 {
			r.add(track.Entry{Type: track.Reveal, Player: r.Players[seat], Cards: hand})
		}
	}
	return cmp.Or(drawnErr, err)
}

func readHands(list []*unov1.DealtHand) (hands [][]uno.Card, err error) {
	hands = make([][]uno.Card, len(list))
	for seat := 0; seat < len(list) && err == nil; seat++ {
		hands[seat], err = Cards("hands", list[seat].GetCards())
	}
	return hands, err
}
