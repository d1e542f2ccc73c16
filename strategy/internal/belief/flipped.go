package belief

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// Flipped is the storage in which a mover supposes that it has laid a Flip.
type Flipped struct {
	// Sight is the one that it then has. Its Turn is as [engine.Turn.Flipped] leaves it.
	Sight Sight

	turn   engine.Turn
	hand   engine.Hand
	memory Memory
	backs  Backs
}

// Suppose makes one of so many guesses at the faces that a Flip from a sight's hand would show the mover: those of its own
// cards, and the one that comes up. Together the guesses cover each card's chances evenly. It reports whether the
// mover is sure of them all, so that one guess will do.
func (f *Flipped) Suppose(s *Sight, flip engine.Card, guess, guesses int) (sure bool) {
	from, b, mover, side := s.Backs, &f.backs, s.Turn.Seat, s.Turn.Side.Other()
	b.CopyFrom(from)
	laid := from.Spare(flip)
	b.Discards = append(b.Discards, b.Hands[mover][laid])
	b.Hands[mover] = slices.Delete(b.Hands[mover], laid, laid+1)
	slices.Reverse(b.Discards)

	sure = true
	rng, deck := engine.Rand(s.Hand.Key()), s.Deck().On(side)
	show := func(pair *engine.Pair) engine.Card {
		g, point := from.Guess(*pair, side), (float32(guess^rng.Intn(guesses))+rng.Float32())/float32(guesses)
		if sure = sure && g.Sure(); g.Blank() {
			pair[side] = deck.Pick(point)
		} else {
			pair[side] = g.Pick(point)
		}
		return pair[side]
	}
	f.turn, f.hand = s.Turn.Flipped(show(&b.Discards[len(b.Discards)-1])), engine.Hand{}
	for i := range b.Hands[mover] {
		f.hand.Add(show(&b.Hands[mover][i]))
	}

	f.memory.CopyFrom(s.Memory)
	f.memory.Hands[mover].Size--
	f.memory.turnOver(side)
	for _, pair := range b.Discards {
		f.memory.pile.Add(pair[side])
	}
	f.Sight = *s
	f.Sight.Turn, f.Sight.Hand, f.Sight.Memory = &f.turn, &f.hand, &f.memory
	f.Sight.Read(b, from.Insight)
	return sure
}

// CopyFrom fills b with the faces of another, but for the draw pile's.
func (b *Backs) CopyFrom(from *Backs) {
	b.Reset(len(from.Hands))
	for seat, hand := range from.Hands {
		b.Hands[seat] = append(b.Hands[seat], hand...)
	}
	b.Discards = append(b.Discards, from.Discards...)
}

// Drawing makes b what another's mover has seen once it has drawn a face, and returns b.
func (b *Backs) Drawing(from *Backs, face engine.Card) *Backs {
	turn, drawn := from.sight.Turn, from.Deck
	b.CopyFrom(from)
	drawn[turn.Side] = face
	b.Hands[turn.Seat] = append(b.Hands[turn.Seat], drawn)
	return b
}

// Spare is the index of the copy of a face that the mover would lay from its own hand.
func (b *Backs) Spare(face engine.Card) int {
	turn := b.sight.Turn
	hand := b.Hands[turn.Seat]
	return turn.Spare(face, len(hand), func(i int) engine.Pair { return hand[i] })
}

// Holding comes once a sight has been given another hand. In UNO Flip, it takes the mover to know no back of those cards,
// in the storage of b.
func (s *Sight) Holding(b *Backs) {
	from := s.Backs
	if from == nil {
		return
	}
	if from != b {
		b.CopyFrom(from)
	}
	hand := b.Hands[s.Turn.Seat][:0]
	for _, face := range s.Hand.AppendTo(nil) {
		pair := engine.NoPair
		pair[s.Turn.Side] = face
		hand = append(hand, pair)
	}
	b.Hands[s.Turn.Seat] = hand
	s.Read(b, from.Insight)
}
