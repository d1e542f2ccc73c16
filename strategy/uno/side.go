package uno

import "fmt"

// Side is one of the two of UNO Flip. Every other game is played on the light one.
type Side uint8

// The sides.
const (
	Light Side = iota
	Dark
)

func (s Side) String() string { return name([]string{"light", "dark"}, s) }

// Other is the side that a Flip brings into play.
func (s Side) Other() Side { return s ^ 1 }

// sideColors is how many colours a side has.
const sideColors = Pink - Red

// Side is that of a colour other than NoColor.
func (c Color) Side() Side {
	if c > Blue {
		return Dark
	}
	return Light
}

// On is the colour that has the place of c among those of a side.
func (c Color) On(side Side) Color {
	if c == NoColor {
		return c
	}
	return Red + (c-Red)%sideColors + sideColors*Color(side)
}

// OnlyOn is c if it is a colour of a side, and otherwise NoColor.
func (c Color) OnlyOn(side Side) Color {
	if c.Side() != side {
		return NoColor
	}
	return c
}

// Back is the face that a card of UNO Flip has on the side that is not in play. The zero value says nothing.
type Back struct {
	Color Color
	Rank  Rank
}

// Backed is c with the face of another card on its back.
func (c Card) Backed(back Card) Card {
	back = back.Face()
	c.Back = Back{back.Color, back.Rank}
	return c
}

// Turned is c with its other face up.
func (c Card) Turned() Card { return Card{Color: c.Back.Color, Rank: c.Back.Rank}.Backed(c) }

// Fits reports whether a side of UNO Flip has the face of c. A colour that was named for a wild does not count.
func (c Card) Fits(side Side) bool {
	return sideRanks[side&1].Has(c.Rank) && (c.IsWild() || c.Color.Side() == side)
}

// SideOf is the side of UNO Flip that is in play, by the first of some cards that shows it. A plain Wild shows it only
// by its back.
func SideOf(cards ...Card) (_ Side, shown bool) {
	for _, card := range cards {
		switch back := card.Turned(); {
		case card.Fits(Light) != card.Fits(Dark):
			return sideFitting(card), true
		case back.Fits(Light) != back.Fits(Dark):
			return sideFitting(back).Other(), true
		}
	}
	return Light, false
}

func sideFitting(card Card) Side {
	if card.Fits(Dark) {
		return Dark
	}
	return Light
}

// CheckSide refuses a card of UNO Flip whose face is not on a side, or whose back is not on the other. Either may be left out.
func (c Card) CheckSide(side Side) error {
	if c.Rank != NoRank && !c.Fits(side) {
		return fmt.Errorf("the %v side is in play, and has no %v", side, c)
	}
	return c.Turned().Face().CheckBack(side.Other())
}

// CheckBack refuses a back, unless it is left out, that is not on the side which is out of play.
func (c Card) CheckBack(side Side) error {
	if c.Face() != (Card{}) && !c.Fits(side) {
		return fmt.Errorf("a back is now on the %v side, which has no %v", side, c)
	}
	return nil
}

// Shown reports whether c is a card, or the back of one alone.
func (c Card) Shown() bool { return c.Valid() || c.Face() == Card{} && c.Turned().Valid() }
