package belief

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Recall is how much of the past a player has.
type Recall uint8

// The levels of recall.
const (
	Nothing    Recall = iota // the top card alone
	Discards                 // also the cards under it, and those seen in other hands
	Everything               // also who did what
)

// Sight is everything that the mover knows.
type Sight struct {
	Turn   *engine.Turn
	Hand   *engine.Hand
	Memory *Memory
	Recall Recall
	// Team has a bit for each seat whose win is the mover's, its own included.
	Team uint64
}

// Size is the number of cards that a seat holds.
func (s *Sight) Size(seat int) int { return s.Memory.Hands[seat].Size }

// Cards is how many all the hands hold.
func (s *Sight) Cards() (n int) {
	for i := range s.Memory.Hands {
		n += s.Memory.Hands[i].Size
	}
	return n
}

// Shortest is the fewest cards that another seat holds, of those still playing.
func (s *Sight) Shortest() int {
	shortest := math.MaxInt
	for seat := range s.Memory.Hands {
		if seat != s.Turn.Seat && !s.Turn.IsOut(seat) {
			shortest = min(shortest, s.Size(seat))
		}
	}
	return shortest
}

// Deck is what each of the decks holds.
func (s *Sight) Deck() *engine.Makeup { return s.Memory.prior.deck }

// Supply is how many cards can still be drawn, with those that a reshuffle would bring.
func (s *Sight) Supply() int { return s.Turn.Rules.Decks*s.Deck().Size() - s.Cards() - 1 }

// SizeAfter is how many cards a seat holds once a move has had its effect on the hands, before any is drawn.
func (s *Sight) SizeAfter(m engine.Move, e *engine.Effect, seat int) int {
	laid := 0
	if m.Card != engine.NoCard {
		laid = 1
	}
	switch from := s.Turn.HandFrom(e, seat); from {
	case engine.NoSeat:
		return s.Turn.DealtOut(s.Cards()-laid, seat)
	case s.Turn.Seat:
		return s.Size(from) - laid
	default:
		return s.Size(from)
	}
}

// Allied reports whether a seat's win is the mover's.
func (s *Sight) Allied(seat int) bool { return s.Team>>seat&1 != 0 }

// Hidden is what the mover recalls of a seat's hand. Take the size from Size.
func (s *Sight) Hidden(seat int) *Hidden {
	if s.Recall < Everything {
		return s.Unknown()
	}
	return &s.Memory.Hands[seat]
}

// Known is the faces that the mover has seen in another seat's hand.
func (s *Sight) Known(seat int) engine.Set {
	if hand := &s.Memory.Hands[seat]; int(hand.knower) == s.Turn.Seat && s.Recall > Nothing && seat != s.Turn.Seat {
		return hand.known
	}
	return engine.Set{}
}

// Unknown is a hand of which nothing is known.
func (s *Sight) Unknown() *Hidden { return &s.Memory.prior.unknown }

// KnockedOut is the seat that a move with an effect is sure to put out of the game, or NoSeat.
func (s *Sight) KnockedOut(m engine.Move, e *engine.Effect) int {
	victim, cards := e.Victim, e.Penalty
	if m.Action == uno.Draw {
		victim, cards = s.Turn.Seat, max(s.Turn.Debt, 1)
	}
	if victim == engine.NoSeat || !s.Turn.KnocksOut(s.SizeAfter(m, e, victim)+min(cards, s.Supply())) {
		return engine.NoSeat
	}
	return victim
}

// IsLastRival reports whether a seat, which may be NoSeat, is the only opponent still playing.
func (s *Sight) IsLastRival(seat int) bool {
	return seat != engine.NoSeat && s.Turn.Rivals(s.Team) == 1<<seat
}

// HandsOverTheLeg reports whether a move that has an effect, and draws no card, gives the turn to an
// opponent whose last card the mover knows, and knows to play.
func (s *Sight) HandsOverTheLeg(m engine.Move, e *engine.Effect) bool {
	if e.Hands == uno.LeavesHands && (s.Size(e.Next) != 1 || s.Known(e.Next).Empty()) {
		return false // as nearly always
	}
	return s.lastCardPlays(m, e)
}

func (s *Sight) lastCardPlays(m engine.Move, e *engine.Effect) bool {
	if s.Allied(e.Next) || e.Next == e.Victim || m.Action == uno.Draw && s.Turn.Debt == 0 || m.Action == uno.Challenge {
		return false
	}
	var last engine.Hand
	switch from := s.Turn.HandFrom(e, e.Next); {
	case from == engine.NoSeat || s.SizeAfter(m, e, e.Next) != 1:
		return false
	case from == s.Turn.Seat:
		if last = *s.Hand; m.Card != engine.NoCard {
			last.Remove(m.Card)
		}
	case s.Known(from).Empty():
		return false
	default:
		last.Add(s.Known(from).First())
	}
	after, top := *s.Turn, m.Card
	if top == engine.NoCard {
		top = after.Top
	}
	after.Follow(*e, top, m.Color)
	return !after.Playable(&last).Empty()
}
