package engine

import "slices"

// Sides is where the cards of UNO Flip lie, and who has seen which of their faces. A player sees the faces in play of the
// own hand, and the backs of every other hand and of the draw pile's top card. Nobody forgets a face, or follows a card
// through a reshuffle.
//
// A [Table] has every face. Whoever follows a game from outside has those that were [Reported].
type Sides struct {
	// Hands are by seat, each with its oldest card first.
	Hands [][]Held
	// Discards go from the bottom to the top card.
	Discards []Held
	// Draw has the next card last. Aside are those that wait for a reshuffle.
	Draw, Aside []Pair
}

// Held is a card in a hand or among the discards.
type Held struct {
	Pair
	// Seen has, for each side, a bit for each seat that has seen the face.
	Seen [2]uint64
}

// Everybody has a bit for every seat.
const Everybody = ^uint64(0)

// SeenBy is what a seat knows of the card.
func (h *Held) SeenBy(seat int) Pair {
	pair := h.Pair
	for side, seen := range h.Seen {
		if seen>>(seat&63)&1 == 0 {
			pair[side] = NoCard
		}
	}
	return pair
}

// Reset leaves so many empty hands, and no card anywhere.
func (s *Sides) Reset(seats int) {
	s.Hands = slices.Grow(s.Hands[:0], seats)[:seats]
	for seat, hand := range s.Hands {
		s.Hands[seat] = hand[:0]
	}
	s.Discards, s.Draw, s.Aside = s.Discards[:0], s.Draw[:0], s.Aside[:0]
}

// CopyFrom makes s what src is, in its own storage.
func (s *Sides) CopyFrom(src *Sides) {
	s.Reset(len(src.Hands))
	for seat, hand := range src.Hands {
		s.Hands[seat] = append(s.Hands[seat], hand...)
	}
	s.Discards, s.Draw, s.Aside = append(s.Discards, src.Discards...), append(s.Draw, src.Draw...), append(s.Aside, src.Aside...)
}

// Top is the top card.
func (s *Sides) Top() *Held { return &s.Discards[len(s.Discards)-1] }

// Onlookers has a bit for each seat that sees the backs of the draw pile, and of the hands of others.
func (t *Turn) Onlookers() uint64 {
	if t.Rules.HiddenBacks {
		return 0
	}
	return Everybody
}

// hold shows a card to those who see it while it is in a seat's hand.
func (h *Held) hold(t *Turn, seat int) {
	h.Seen[t.Side] |= 1 << seat
	h.Seen[t.Side.Other()] |= t.Onlookers() &^ (1 << seat)
}

// Look has everybody see what the hands show them now.
func (s *Sides) Look(t *Turn) {
	for seat, hand := range s.Hands {
		for i := range hand {
			hand[i].hold(t, seat)
		}
	}
}

// Deal puts a card into a hand. Its holder does not see its back.
func (s *Sides) Deal(t *Turn, seat int, pair Pair) {
	held := Held{Pair: pair}
	held.hold(t, seat)
	s.Hands[seat] = append(s.Hands[seat], held)
}

// Take is Deal for a card that has shown its back on the draw pile.
func (s *Sides) Take(t *Turn, seat int, pair Pair) {
	s.Deal(t, seat, pair)
	s.Hands[seat][len(s.Hands[seat])-1].Seen[t.Side.Other()] = t.Onlookers()
}

// Discard puts a card on top, with its face in play for all to see.
func (s *Sides) Discard(t *Turn, held Held) {
	held.Seen[t.Side] = Everybody
	s.Discards = append(s.Discards, held)
}

// Lay discards the card at an index of a seat's hand.
func (s *Sides) Lay(t *Turn, seat, index int) {
	s.Discard(t, s.Hands[seat][index])
	s.Hands[seat] = slices.Delete(s.Hands[seat], index, index+1)
}

// Spare is the index of the copy of a face that the mover lays from so many cards: the newest if it has just been drawn,
// or else the first of those whose back is worth least. seen is what the mover knows of each card.
func (t *Turn) Spare(face Card, cards int, seen func(index int) Pair) (spare int) {
	least := 0
	for i := range cards {
		if pair := seen(i); pair[t.Side&1] == face && (least == 0 || t.Drawn == face || backWorth(pair[t.Side.Other()&1]) < least) {
			spare, least = i, backWorth(pair[t.Side.Other()&1])
		}
	}
	return spare
}

// backWorth is positive, and higher for the backs that a player would sooner keep.
func backWorth(back Card) int {
	switch {
	case back == NoCard:
		return 2
	case Numbers.Has(back):
		return 1
	default:
		return back.Points() + back.Penalty()
	}
}

// TurnOver turns each pile over as a block, once the turn has the other side in play. The hands are yet to be looked at.
func (s *Sides) TurnOver(t *Turn) {
	slices.Reverse(s.Discards)
	slices.Reverse(s.Draw)
	s.Top().Seen[t.Side] = Everybody
}

// MoveHands follows an event that moves them.
func (s *Sides) MoveHands(t *Turn, e *Event) {
	MoveHands(t, e, s.Hands)
	s.Look(t)
}

// Reshuffle takes the discards from under the top card.
func (s *Sides) Reshuffle() { s.Discards = slices.Delete(s.Discards, 0, len(s.Discards)-1) }

// Reseat is [Public.Reseat] for the hands, and for who has seen what. A newcomer has seen nothing.
func (s *Sides) Reseat(t *Turn, from []int) {
	old := s.Hands
	s.Hands = make([][]Held, len(from))
	for seat, was := range from {
		if was != NoSeat {
			s.Hands[seat] = old[was]
		}
	}
	for _, cards := range append(slices.Clip(s.Hands), s.Discards) {
		for i := range cards {
			for side, seen := range cards[i].Seen {
				cards[i].Seen[side] = 0
				for seat, was := range from {
					if was != NoSeat {
						cards[i].Seen[side] |= seen >> was & 1 << seat
					}
				}
			}
		}
	}
	s.Look(t)
}
