// Package engine is the packed table, and the only place that knows the rules.
//
// Nothing here allocates once a [Table] and a move buffer have reached their size, so a search
// or a playout copies tables into storage that it made beforehand. Seats are absolute, and every
// seat holds cards until one wins: players who have left are taken out before a table is built.
package engine

import (
	"math/bits"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Color is 0 to 3 for red, yellow, green and blue.
type Color uint8

// Colors is how many there are.
const Colors = 4

// NoColor stands where no colour applies.
const NoColor Color = Colors

// Card is a face: the colour times 16, plus the rank. The wilds sit in the first colour's spare ranks.
type Card uint8

// Ranks 0 to 9 are the numbers.
const (
	Skip    = 10
	Reverse = 11
	DrawTwo = 12
	// Ranks is how many ranks each colour has.
	Ranks = 13
)

// The cards without a colour.
const (
	Wild     Card = 13
	WildFour Card = 14
	NoCard   Card = 15
)

// DeckSize is the number of cards in one deck.
const DeckSize = 108

// NewCard is the card of a colour and a rank below Ranks.
func NewCard(color Color, rank int) Card { return Card(color)<<4 | Card(rank) }

// Rank is below Ranks, or the card itself for a wild.
func (c Card) Rank() int { return int(c & 15) }

// Color has no meaning for a wild.
func (c Card) Color() Color { return Color(c >> 4 & 3) }

// IsWild reports whether c is one of the two wilds.
func (c Card) IsWild() bool { return c == Wild || c == WildFour }

// Set is the set of c alone.
func (c Card) Set() Set { return 1 << (c & 63) }

// Copies is how many of c one deck holds.
func (c Card) Copies() int {
	switch {
	case c.IsWild():
		return 4
	case c.Rank() == 0:
		return 1
	default:
		return 2
	}
}

// PackCard takes a valid card, or the zero card for NoCard.
func PackCard(c uno.Card) Card {
	switch {
	case c.Rank == uno.NoRank:
		return NoCard
	case c.IsWild():
		return Card(c.Rank - uno.Zero)
	default:
		return NewCard(PackColor(c.Color), int(c.Rank-uno.Zero))
	}
}

// Unpack is the inverse of PackCard.
func (c Card) Unpack() uno.Card {
	switch {
	case c == NoCard:
		return uno.Card{}
	case c.IsWild():
		return uno.Card{Rank: uno.Zero + uno.Rank(c)}
	default:
		return uno.Card{Color: c.Color().Unpack(), Rank: uno.Zero + uno.Rank(c.Rank())}
	}
}

func (c Card) String() string { return c.Unpack().String() }

// PackColor takes a valid colour or uno.NoColor.
func PackColor(c uno.Color) Color {
	if c == uno.NoColor {
		return NoColor
	}
	return Color(c - uno.Red)
}

// Unpack is the inverse of PackColor.
func (c Color) Unpack() uno.Color {
	if c == NoColor {
		return uno.NoColor
	}
	return uno.Red + uno.Color(c)
}

// Set is a set of faces, one bit each.
type Set uint64

const everyColor Set = 0x0001_0001_0001_0001

// The sets that the rules speak of.
const (
	Numbers  = 0x3ff * everyColor
	Skips    = everyColor << Skip
	Reverses = everyColor << Reverse
	DrawTwos = everyColor << DrawTwo
	Actions  = Skips | Reverses | DrawTwos
	Wilds    = Set(1)<<Wild | Set(1)<<WildFour
	AllCards = Numbers | Actions | Wilds
)

// Set is the cards of colour c. It is empty for NoColor.
func (c Color) Set() Set { return colorSets[c&7] }

const firstColor Set = 1<<Ranks - 1

var colorSets = [8]Set{firstColor, firstColor << 16, firstColor << 32, firstColor << 48}

// OfRank is the cards with the rank of c.
func OfRank(c Card) Set { return everyColor << (c & 15) & AllCards }

// Follows is the cards that match a top card and the colour in force, before any house rule.
func Follows(top Card, color Color) Set { return color.Set() | rankFollowers[top.Rank()] }

var rankFollowers = func() (sets [16]Set) {
	for rank := range sets {
		sets[rank] = OfRank(Card(rank)) | Wilds
	}
	return sets
}()

// Has reports whether c is in s.
func (s Set) Has(c Card) bool { return s&c.Set() != 0 }

// Len is the number of faces in s.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest card of a set that is not empty.
func (s Set) First() Card { return Card(bits.TrailingZeros64(uint64(s))) }

// Rest is s without its first card. Loop with: for s := set; s != 0; s = s.Rest().
func (s Set) Rest() Set { return s & (s - 1) }

// nth counts from 0. The first few, which are nearly all that a hand can play, cost no branch.
func (s Set) nth(n int) Card {
	for ; n > 3; n-- {
		s = s.Rest()
	}
	s &= s - Set(n+3)>>2
	s &= s - Set(n)>>1
	s &= s - Set(n+1)>>2
	return s.First()
}

// RanksIn has a bit for each rank that s holds in a colour.
func (s Set) RanksIn(c Color) uint16 { return uint16(s>>(16*uint(c))) & (1<<Ranks - 1) }
