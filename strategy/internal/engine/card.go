// Package engine is the packed table, and the only place that knows the rules.
//
// Nothing here allocates once a [Table] and a move buffer have reached their size, so a search
// or a playout copies tables into storage that it made beforehand. Seats are absolute. Players
// who have left are taken out before a table is built, and those knocked out later keep their seats.
package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Color is 0 to 3 for red, yellow, green and blue, or on the dark side for the colours that have their places.
type Color uint8

// Colors is how many there are.
const Colors = 4

// NoColor stands where no colour applies.
const NoColor Color = Colors

// Card is a face, and its place in a [Set]. Each of a set's two words has a lane for each colour. A lane
// starts with ranks of that colour, and ends with two places for wilds. The table of kinds fills the
// places in its order, so the classic game keeps to the low word.
type Card uint8

const (
	// Faces is how many places there are: enough for 26 coloured kinds and 15 wilds.
	Faces = 128
	// NoCard stands where no card applies.
	NoCard Card = 63
	// Ranks is above the rank of every coloured card, however many of the later kinds are coloured.
	Ranks = ranksPerLane + int(uno.LastRank-uno.LastClassicRank)

	lane         = 16
	ranksPerLane = 13
	laneRanks    = 1<<ranksPerLane - 1
)

// NewCard is the card of a colour and a rank.
func NewCard(color Color, rank int) Card {
	if rank >= ranksPerLane {
		rank += Colors*lane - ranksPerLane
	}
	return Card(color)*lane + Card(rank)
}

// Rank counts the coloured kinds in the order of their table, so 0 to 9 are the numbers. A wild's is Ranks.
func (c Card) Rank() int { return int(traitsOf(c).rank) }

// Color has no meaning for a wild.
func (c Card) Color() Color { return Color(c / lane % Colors) }

// IsWild reports whether c is one of the wilds.
func (c Card) IsWild() bool { return traitsOf(c).wild }

// Set is the set of c alone.
func (c Card) Set() Set { return faceSets[c%Faces] }

// PackCard takes a valid card, or the zero card for NoCard.
func PackCard(c uno.Card) Card { return places[c.Rank][c.Color] }

// Unpack is the inverse of PackCard on the light side.
func (c Card) Unpack() uno.Card { return traitsOf(c).card }

// On is Unpack on either side.
func (c Card) On(side uno.Side) uno.Card {
	card := c.Unpack()
	card.Color = card.Color.On(side)
	return card
}

func (c Card) String() string { return c.Unpack().String() }

// PackColor takes a valid colour or uno.NoColor.
func PackColor(c uno.Color) Color {
	if c == uno.NoColor {
		return NoColor
	}
	return Color(c-uno.Red) % Colors
}

// Unpack is the inverse of PackColor on the light side.
func (c Color) Unpack() uno.Color {
	if c == NoColor {
		return uno.NoColor
	}
	return uno.Red + uno.Color(c)
}

// On is Unpack on either side.
func (c Color) On(side uno.Side) uno.Color { return c.Unpack().On(side) }
