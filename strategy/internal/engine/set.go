package engine

import "math/bits"

// Set is a set of faces, one bit each. The zero value is empty. It is a struct and no array, so that
// it stays in registers.
type Set struct{ low, high uint64 }

// And is the cards that are in both sets.
func (s Set) And(other Set) Set { return Set{s.low & other.low, s.high & other.high} }

// Or is the cards that are in either.
func (s Set) Or(other Set) Set { return Set{s.low | other.low, s.high | other.high} }

// Without is the cards of s that are not in other.
func (s Set) Without(other Set) Set { return Set{s.low &^ other.low, s.high &^ other.high} }

// Meets reports whether the sets share a card.
func (s Set) Meets(other Set) bool { return s.low&other.low|s.high&other.high != 0 }

// Empty reports whether s has no card.
func (s Set) Empty() bool { return s.low|s.high == 0 }

// onlyIf is s or nothing, without a branch.
func (s Set) onlyIf(wanted bool) Set {
	var bit uint8
	if wanted {
		bit = 1
	}
	return Set{s.low & -uint64(bit), s.high & -uint64(bit)}
}

// Has reports whether c is in s.
func (s Set) Has(c Card) bool {
	word := s.low
	if c&64 != 0 {
		word = s.high
	}
	return word>>(c&63)&1 != 0
}

// Len is the number of faces in s.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// All yields the cards in the order of their faces.
func (s Set) All(yield func(Card) bool) {
	for word, next, first := s.low, s.high, 0; ; word &= word - 1 {
		if word == 0 {
			if word, next, first = next, 0, 64; word == 0 {
				return
			}
		}
		if !yield(Card(first + bits.TrailingZeros64(word))) {
			return
		}
	}
}

// First is the lowest card of a set that is not empty.
func (s Set) First() Card {
	if s.low == 0 {
		return Card(64 + bits.TrailingZeros64(s.high))
	}
	return Card(bits.TrailingZeros64(s.low))
}

// Last is the highest.
func (s Set) Last() Card {
	if s.high == 0 {
		return Card(bits.Len64(s.low) - 1)
	}
	return Card(63 + bits.Len64(s.high))
}

// Rest is s without its first card.
func (s Set) Rest() Set {
	if s.low == 0 {
		return Set{0, s.high & (s.high - 1)}
	}
	return Set{s.low & (s.low - 1), s.high}
}

// Pick is the card that a lot of 32 bits falls on, in a set that is not empty.
func (s Set) Pick(lot uint32) Card {
	for range uint64(lot) * uint64(s.Len()) >> 32 {
		s = s.Rest()
	}
	return s.First()
}

// RankSet has a bit for each of some ranks of coloured cards.
type RankSet uint32

// NumberRanks are 0 to 9.
const NumberRanks RankSet = 1<<10 - 1

// Len is how many ranks there are in r.
func (r RankSet) Len() int { return bits.OnesCount32(uint32(r)) }

// Cards is those of these ranks, in every colour.
func (r RankSet) Cards() Set {
	const everyLane = 0x0001_0001_0001_0001
	return Set{uint64(r&laneRanks) * everyLane, uint64(r>>ranksPerLane) * everyLane}
}

// RanksIn is the ranks that s holds in a colour, and none for NoColor.
func (s Set) RanksIn(c Color) RankSet {
	return RankSet(s.low>>(lane*c)&laneRanks | s.high>>(lane*c)&laneRanks<<ranksPerLane)
}

// Bridges is the cards of s whose rank it holds in another colour too.
func (s Set) Bridges() Set {
	s = s.Without(Wilds)
	return s.And(Set{otherLanes(s.low), otherLanes(s.high)})
}

func otherLanes(word uint64) uint64 {
	return bits.RotateLeft64(word, lane) | bits.RotateLeft64(word, 2*lane) | bits.RotateLeft64(word, 3*lane)
}
