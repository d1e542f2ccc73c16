// Package uno holds the plain values of the game, and their spellings.
//
// The classic game has 108 cards: per colour one 0 and two each of 1 to 9, Skip, Reverse and
// Draw Two, and four of each wild. Everyone starts with seven, and the first to play them all wins.
// A card plays on its colour or its rank, and a wild on anything; a Wild Draw Four needs a hand
// without the active colour. A player may draw although able to play, and may then play that card
// only, or pass. The victim of a +2 or +4 draws and loses the turn. Between two players a Reverse
// skips. An empty deck is refilled from under the top card. [Rules] changes any of this, and
// its preset no-mercy is that edition, with seven more kinds of card. In the preset flip, each card has
// a face on either [Side].
//
// Seats are counted from the asker, who is seat 0: seat n is n places clockwise.
//
// The constants of every enumeration here have the numbers of their twins in the uno.v1 API,
// except the rule switches, whose zero value is the classic game.
package uno

import (
	"errors"
	"fmt"
	"strconv"
)

// Color is the colour of a card, or the colour in force.
type Color uint8

// The colours. A wild has NoColor until it is played. The last four are those of the dark side of UNO Flip.
const (
	NoColor Color = iota
	Red
	Yellow
	Green
	Blue
	Pink
	Teal
	Orange
	Purple
)

var colorNames = [...]string{"no colour", "red", "yellow", "green", "blue", "pink", "teal", "orange", "purple"}

func (c Color) String() string { return name(colorNames[:], c) }

// Rank is what a card shows.
type Rank uint8

// The ranks. Zero+n is the number n.
const (
	NoRank Rank = iota
	Zero
	One
	Two
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Skip
	Reverse
	DrawTwo
	Wild
	WildDrawFour
	WildSwap    // Wild Swap Hands
	WildShuffle // Wild Shuffle Hands
	WildBlank   // Wild Customizable, with no rule written on it
	// These come from Show 'Em No Mercy.
	DrawFour // coloured
	SkipAll  // Skip Everyone
	DiscardAll
	WildReverseFour
	WildDrawSix
	WildDrawTen
	WildRoulette // Wild Colour Roulette
	// These come from UNO Flip, which also has the SkipAll.
	DrawOne
	DrawFive
	Flip
	WildDrawTwo
	WildDrawColor
)

func (r Rank) String() string {
	if r > LastRank {
		return strconv.Itoa(int(r))
	}
	return kinds[r].Name
}

// Card is one card. The zero value is no card. A wild that lies on the table may carry the colour
// that was named for it; in a hand that colour means nothing.
type Card struct {
	Color Color
	Rank  Rank
	// Back is the other face of a card of UNO Flip, where that is known.
	Back Back
}

// IsWild reports whether c is one of the cards without a colour.
func (c Card) IsWild() bool { return wildRanks.Has(c.Rank) }

// NamesColor reports whether the player of c chooses the colour to follow.
func (c Card) NamesColor() bool { return c.IsWild() && !c.Rank.kind().Roulette }

// CheckShown refuses cards that the play of c cannot have shown: those that it sheds, or the one that a Flip brings up.
func (c Card) CheckShown(cards []Card) error {
	if c.Rank.kind().Flips && (len(cards) > 1 || len(cards) == 1 && !cards[0].Valid()) {
		return errors.New("a Flip brings up one card, which needs its new face")
	} else if c.Rank.kind().Flips {
		return nil
	}
	return c.CheckShed(cards)
}

// CheckShed refuses cards that cannot have been shed with c.
func (c Card) CheckShed(cards []Card) error {
	for _, card := range cards {
		switch {
		case !c.Rank.kind().Sheds:
			return fmt.Errorf("a %v sheds no other cards", c)
		case !card.Valid() || card.IsWild() || card.Color != c.Color:
			return fmt.Errorf("a %v sheds only %v cards, not %v", c, c.Color, card)
		}
	}
	return nil
}

// Valid reports whether c is a card of some deck. Its Back does not count.
func (c Card) Valid() bool {
	return c.Color <= Purple && printed[c.Color].Has(c.Rank)
}

// Face is c as it is printed: a wild loses its named colour, and any card its Back. Two copies of a card have the same face.
func (c Card) Face() Card {
	if c.IsWild() {
		c.Color = NoColor
	}
	return Card{Color: c.Color, Rank: c.Rank}
}

// Points is what c scores for the winner of a leg when it is left in another hand. For UNO Flip, ask [Deck.Points].
func (c Card) Points() int { return c.Rank.kind().Points }

// String is the canonical code: R0 to R9, B-Skip, G-Reverse, Y-Draw2, Wild, Wild-Draw4,
// Wild-Swap, Wild-Shuffle, Wild-Blank; R-Draw4, R-SkipAll, R-DiscardAll, Wild-Reverse4, Wild-Draw6,
// Wild-Draw10, Wild-Roulette; R-Draw1, R-Flip, Wild-Draw2, Pink-1, Teal-Draw5, Orange-SkipAll, Wild-DrawColor.
func (c Card) String() string {
	if !c.Valid() {
		return "no card"
	}
	return codes[c.Color][c.Rank]
}

var codes = func() (codes [Purple + 1][LastRank + 1]string) {
	initials := [...]string{Red: "R", Yellow: "Y", Green: "G", Blue: "B", Pink: "Pink", Teal: "Teal", Orange: "Orange", Purple: "Purple"}
	for color, initial := range initials {
		for rank := Zero; rank <= LastRank; rank++ {
			switch {
			case kinds[rank].Wild:
				codes[color][rank] = rank.String()
			case !rank.IsNumber() || Color(color) > Blue:
				codes[color][rank] = initial + "-" + rank.String()
			default:
				codes[color][rank] = initial + rank.String()
			}
		}
	}
	return codes
}()

// name spells a constant, or gives its number when it is none of the enumeration's.
func name[T ~uint8](names []string, value T) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}
