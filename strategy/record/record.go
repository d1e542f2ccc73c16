// Package record writes the engine's games down, as steps and as logs.
package record

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Step is a move in a game of which every card is known, and what came of it. Its seats are the
// players' numbers, but the Target of Move counts from Seat.
type Step struct {
	Seat int
	Move uno.Move
	// Events are what the table saw, with the back of each card. A pass that ends a run or declines a jump-in has none, nor has a uno.Swap.
	Events []uno.Event
	// Drawn are the cards of the draw or penalty among Events. There is at most one such event.
	Drawn []uno.Card
	// Hands are by seat, after a move that swapped, passed on or shuffled them. Otherwise they are nil.
	Hands [][]uno.Card
}

// Make makes a move at a table that is Logging. The cards that knock a seat out are not among those Drawn.
func Make(t *engine.Table, m engine.Move) Step {
	var storage [10]engine.Hand
	held, logged := append(storage[:0], t.Hands...), len(t.Log)
	s := Step{Seat: t.Seat, Move: m.On(t.Side)}
	if m.Action == uno.Play {
		held[t.Seat].Lay(m.Card)
	}
	t.Apply(m)
	s.witness(t, held, logged)
	return s
}

// Punish is Make for a fine of so many cards, which is no Move.
func Punish(t *engine.Table, seat, cards int) Step {
	s, held, logged := Step{Seat: seat}, slices.Clone(t.Hands), len(t.Log)
	t.Fine(seat, cards)
	s.witness(t, held, logged)
	return s
}

// witness notes what has come of the step, since the seats held those hands and so many events were logged.
func (s *Step) witness(t *engine.Table, held []engine.Hand, logged int) {
	s.Events = t.AppendSeen(nil, t.Log[logged:], 0)
	for _, e := range t.Log[logged:] {
		if e.Count > 0 {
			s.Drawn = t.Hands[e.Seat].Beyond(&held[e.Seat], t.Side)
		}
		if e.Moved != uno.LeavesHands {
			s.Hands = t.AllHands()
		}
	}
	if t.Rules.Deck.Flip {
		s.addBacks(t)
	}
}

// addBacks gives every card of the step both its faces.
func (s *Step) addBacks(t *engine.Table) {
	for i := range s.Events {
		switch e := &s.Events[i]; {
		case e.Card.Rank == uno.Flip: // it lies at the bottom now
			e.Card, e.Cards = t.Sides.Discards[0].On(t.Side.Other()), []uno.Card{t.TopCard()}
		case e.Type == uno.EventPlay:
			e.Card = t.TopCard()
		case e.Count > 0 && len(s.Drawn) > 0:
			hand := t.Cards(e.Seat)
			s.Drawn = hand[len(hand)-e.Count:]
		}
	}
}

// NewLog starts the log of a game that the engine has dealt. The hands are as they were once the
// first card had had its effect, which the log spells out. A dark first card came up by a Flip, and has none.
func NewLog(players []string, top uno.Card, hands [][]uno.Card) track.Log {
	log := track.Log{Players: players, Top: top, Counterclockwise: top.Rank.Kind().Turn == uno.ReversesPlay && top.Color.Side() == uno.Light}
	for seat, hand := range hands {
		if len(hand) < uno.DealSize {
			log.Entries = append(log.Entries, track.Entry{Type: track.Leave, Player: players[seat]})
			continue
		}
		log.Dealt = append(log.Dealt, track.Dealt{Player: players[seat], Cards: hand[:uno.DealSize:uno.DealSize]})
		if len(hand) > uno.DealSize {
			log.Entries = append(log.Entries, track.Entry{Type: track.Penalty, Player: players[seat], Cards: hand[uno.DealSize:]})
		}
	}
	return log
}

// Record appends the step's entries. They share its cards.
func (s *Step) Record(entries []track.Entry, players []string) []track.Entry {
	move, mover, target := s.Move, players[s.Seat], ""
	if move.Target != 0 {
		target = players[(s.Seat+move.Target)%len(players)]
	}
	switch {
	case move.Action == uno.NameColor:
		entries = append(entries, track.Entry{Type: track.NameColor, Player: mover, Color: move.Color})
	case move.Action == uno.Swap:
		entries = append(entries, track.Entry{Type: track.Swap, Player: mover, Target: target})
	case move.Action == uno.Pass && len(s.Events) == 0:
		entries = append(entries, track.Entry{Type: track.Pass, Player: mover})
	}
	for _, event := range s.Events {
		e := track.Entry{Type: track.TypeOf(event.Type), Player: players[event.Seat]}
		switch e.Type {
		case track.Play:
			if e.Card, e.Cards, e.Target = event.Card, event.Cards, target; move.Card.IsWild() {
				e.Color = move.Color
			}
		case track.Draw, track.Penalty, track.Fine:
			if e.Count, e.Cards = event.Count, s.Drawn; len(event.Cards) > 0 {
				e.Cards = event.Cards
			}
		default:
		}
		entries = append(entries, e)
	}
	if len(s.Hands) > 0 && move.Card.Rank.IsNumber() && move.Target == 0 {
		entries = append(entries, track.Entry{Type: track.EndRun})
	}
	for seat, hand := range s.Hands {
		if len(hand) > 0 && (move.Target == 0 || seat == s.Seat || players[seat] == target) {
			entries = append(entries, track.Entry{Type: track.Reveal, Player: players[seat], Cards: hand})
		}
	}
	return entries
}

// Report tells a table of the step.
func (s *Step) Report(to *track.Table) error {
	ids, seats := to.Players(), []int{s.Seat, max(len(s.Hands), 1) - 1}
	for _, e := range s.Events {
		seats = append(seats, e.Seat)
	}
	if i := slices.IndexFunc(seats, func(seat int) bool { return seat < 0 || seat >= len(ids) }); i >= 0 {
		return fmt.Errorf("player %d is not at the table", seats[i])
	}
	for p := range ids { // the table's own names may be alike
		ids[p] = strconv.Itoa(p)
	}
	for _, e := range s.Record(nil, ids) {
		if err := to.Report(e, slices.Index(ids, e.Player), slices.Index(ids, e.Target)); err != nil {
			return err
		}
	}
	return nil
}
