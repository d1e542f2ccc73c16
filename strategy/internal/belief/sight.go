package belief

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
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
	// Forgetful says that the mover keeps no cards in mind that it has seen in other hands.
	Forgetful bool
	// Backs is nil, except in UNO Flip: see [Sight.Watch] and [Sight.Read].
	Backs *Backs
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

// Profile is that of the game.
func (s *Sight) Profile() *profile.Profile { return s.Memory.prior.profile }

// SizeAfter is how many cards a seat holds once a move has had its effect on the hands, before any is drawn.
func (s *Sight) SizeAfter(m engine.Move, e *engine.Effect, seat int) int {
	laid := 0
	if m.Card != engine.NoCard {
		laid = s.Hand.Laid(m.Card)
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

// Known is the faces that the mover has seen in another seat's hand, or that its backs give away.
func (s *Sight) Known(seat int) engine.Set {
	switch hand := &s.Memory.Hands[seat]; {
	case s.Backs != nil && seat != s.Turn.Seat:
		return s.Backs.Hunch(seat, s.Turn.Side).Sure
	case s.Recall == Nothing || s.Forgetful || seat == s.Turn.Seat:
		return engine.Set{}
	case int(hand.knower) == s.Turn.Seat:
		return hand.seen()
	default:
		return hand.shown
	}
}

// Unknown is a hand of which nothing is known.
func (s *Sight) Unknown() *Hidden { return &s.Memory.prior.unknown }

// KnockedOut is the seat that a move with an effect is sure to put out of the game, or NoSeat.
func (s *Sight) KnockedOut(m engine.Move, e *engine.Effect) int {
	victim, cards := e.Victim, e.Penalty
	switch {
	case m.Action == uno.Draw || s.Turn.Choice == uno.ColorChoiceRoulette:
		victim, cards = s.Turn.Seat, max(s.Turn.Debt, 1)
	case e.Choice == uno.ColorChoiceRoulette:
		victim, cards = e.Next, 1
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

// KnowsWhole reports whether the mover has seen every card of another seat's hand.
func (s *Sight) KnowsWhole(seat int) bool {
	hand := &s.Memory.Hands[seat]
	return (s.Backs != nil && hand.Size > 0 || !hand.seen().Empty()) && s.Known(seat).Len() == hand.Size
}

// HandsOverTheLeg reports whether a move that has an effect, and draws no card, gives the turn to an
// opponent whose last card the mover knows, and knows to play.
func (s *Sight) HandsOverTheLeg(m engine.Move, e *engine.Effect) bool {
	if e.Hands == uno.LeavesHands && (s.Size(e.Next) != 1 || s.Known(e.Next).Empty()) {
		return false // as nearly always
	}
	var last engine.Hand
	after, known := s.NextsTurn(m, e, &last)
	return known && last.Size() == 1 && !after.Playable(&last).Empty() && after.Finisher(last.Set().First()) == e.Next
}

// NextsTurn is the turn that a move with an effect leaves to an opponent, whose cards it puts into an empty hand.
// It is not known unless the mover knows them all, and nothing is drawn, named or turned over first.
func (s *Sight) NextsTurn(m engine.Move, e *engine.Effect, hand *engine.Hand) (after engine.Turn, known bool) {
	if s.Allied(e.Next) || e.Next == e.Victim || m.Action == uno.Draw && s.Turn.Debt == 0 || m.Action == uno.Challenge ||
		e.Choice != uno.NoColorChoice || m.Card.Flips() {
		return after, false
	}
	switch from := s.Turn.HandFrom(e, e.Next); {
	case from == s.Turn.Seat:
		if *hand = *s.Hand; m.Card != engine.NoCard {
			hand.Lay(m.Card)
		}
	case from == engine.NoSeat || !s.KnowsWhole(from):
		return after, false
	default:
		for card := range s.Known(from).All {
			hand.Add(card)
		}
	}
	after, top := *s.Turn, m.Card
	if top == engine.NoCard {
		top = after.Top
	}
	after.Follow(e, top, m.Color)
	return after, hand.Size() > 0
}
