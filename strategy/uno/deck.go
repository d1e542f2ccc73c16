package uno

import (
	"errors"
	"fmt"
)

// Deck is how many copies of each kind of card one deck holds. The zero value is the classic deck.
// [Deck.With] sets any kind, also one that has no field.
type Deck struct {
	// These are for each colour, and Numbers for each of 1 to 9.
	Zeros, Numbers, Skips, Reverses, DrawTwos Count
	// These are in all.
	Wilds, WildDrawFours, SwapHands, ShuffleHands, Blanks Count
	later                                                 [LastCountedRank - LastClassicRank]Count
	// Flip makes it the 112 cards of UNO Flip, whose copies cannot be changed.
	Flip bool
}

// Limits on a deck.
const (
	MaxCopies = 64
	// MaxCards is the most that the decks of a game may hold together.
	MaxCards = 112 * MaxDecks
)

// Count is a number of copies, which [Copies] makes. The zero value is as in the classic deck.
type Count struct{ given, n uint8 }

// Copies is a count of n. One that is not from 0 to MaxCopies fails [Rules.Validate].
func Copies(n int) Count {
	if n < 0 || n > MaxCopies {
		n = MaxCopies + 1
	}
	return Count{1, uint8(n)}
}

// Get returns the number, and whether one was given.
func (c Count) Get() (n int, given bool) { return int(c.n), c.given != 0 }

// Copies is how many cards of a rank the deck holds: of each colour, or of a wild in all. In UNO Flip that is on
// a side which has the rank.
func (d Deck) Copies(rank Rank) int { return d.copies(rank) }

func (d *Deck) copies(rank Rank) int {
	if d.Flip {
		return max(rank.kind().FlipCopies[Light], rank.kind().FlipCopies[Dark])
	}
	if count := d.field(rank); count != nil {
		if n, given := count.Get(); given {
			return n
		}
	}
	return rank.kind().Copies
}

// With is d with n copies of a rank. The numbers 1 to 9 change together.
func (d Deck) With(rank Rank, n int) Deck {
	if count := d.field(rank); count != nil {
		*count = Copies(n)
	}
	return d
}

// Points is what a card of the deck scores for the winner of a leg when it is left in another hand.
func (d *Deck) Points(card Card) int {
	if points := card.Rank.kind().FlipPoints; d.Flip && points > 0 {
		return points
	}
	return card.Points()
}

// LaterCards is how many of the deck's cards are of a kind that it has from No Mercy.
func (d *Deck) LaterCards() (cards int) {
	if d.later == (Deck{}).later { // as nearly always
		return 0
	}
	return d.cardsFrom(LastClassicRank + 1)
}

// Faces is a set of them, by rank and by the side of their colour.
type Faces [2]Ranks

// Has reports whether a card is in the set.
func (f *Faces) Has(card Card) bool { return f[card.Color.Side()].Has(card.Rank) }

// Foreign is the faces of another edition, which no rule of a caller's own can bring into a game with the deck.
func (d *Deck) Foreign() Faces {
	if d.Flip {
		wilds := wildRanks & (sideRanks[Light] | sideRanks[Dark])
		return Faces{allRanks &^ sideRanks[Light] &^ wilds, allRanks &^ sideRanks[Dark] &^ wilds}
	}
	return Faces{Light: allRanks &^ countedRanks, Dark: allRanks}
}

// Refused is the faces that the deck does not hold. Between boxes of the classic game it refuses none,
// since those differ in their wilds, and callers seldom say which one they have.
func (d *Deck) Refused() Faces {
	faces := d.Foreign()
	switch {
	case d.LaterCards() > 0:
		for rank := Zero; rank <= LastRank; rank++ {
			if d.copies(rank) == 0 {
				faces[Light] |= 1 << rank
			}
		}
	case !d.Flip:
		faces[Light] = allRanks &^ classicRanks
	}
	return faces
}

// Check is the error for a card that is Refused.
func (d *Deck) Check(card Card) error {
	switch refused, foreign := d.Refused(), d.Foreign(); {
	case !card.Valid() || !refused.Has(card):
		return nil
	case d.Flip:
		return fmt.Errorf("UNO Flip has no %v", card)
	case card.IsWild() && card.Color.Side() == Dark:
		return d.CheckColor(card.Color)
	case foreign.Has(card):
		return fmt.Errorf("the deck has no %v: set rules.preset to flip, for UNO Flip", card)
	default:
		return fmt.Errorf("the deck has no %v: set rules.deck.%s, or a rules.preset that has it", card, card.Rank.kind().Field)
	}
}

// CheckColor refuses a dark colour, unless the deck has that side.
func (d *Deck) CheckColor(color Color) error {
	if d.Flip || color.Side() == Light {
		return nil
	}
	return fmt.Errorf("the deck has no %v: set rules.preset to flip, for UNO Flip", color)
}

// CheckTwoSided refuses whatever is about backs, unless the deck has them.
func (d *Deck) CheckTwoSided() error {
	if d.Flip {
		return nil
	}
	return errors.New("only the cards of UNO Flip have two sides: set rules.preset to flip")
}

// Size is how many cards the deck holds.
func (d Deck) Size() int { return d.cardsFrom(Zero) }

func (d *Deck) cardsFrom(first Rank) (cards int) {
	for rank := first; rank <= LastRank; rank++ {
		switch {
		case d.Flip && !sideRanks[Light].Has(rank): // it is on the back of another
		case kinds[rank].Wild:
			cards += d.copies(rank)
		default:
			cards += int(sideColors) * d.copies(rank)
		}
	}
	return cards
}

// DecksFor is the fewest decks of a size that deal to so many seats, and leave a third of one to play with.
func DecksFor(seats, deckSize int) int {
	return (seats*DealSize + deckSize/3 + deckSize - 1) / deckSize
}

// Count is that of a rank, as it was given.
func (d Deck) Count(rank Rank) Count {
	if count := d.field(rank); count != nil {
		return *count
	}
	return Count{}
}

// field is nil for a rank that is not counted.
func (d *Deck) field(rank Rank) *Count {
	switch {
	case rank == NoRank || rank > LastCountedRank:
		return nil
	case rank == Zero:
		return &d.Zeros
	case rank.IsNumber():
		return &d.Numbers
	case rank > LastClassicRank:
		return &d.later[rank-LastClassicRank-1]
	}
	return [...]*Count{&d.Skips, &d.Reverses, &d.DrawTwos, &d.Wilds, &d.WildDrawFours, &d.SwapHands, &d.ShuffleHands, &d.Blanks}[rank-Skip]
}

func (d Deck) validate(decks int) error {
	if d == (Deck{}) {
		return nil
	}
	if d.Flip && d != (Deck{Flip: true}) {
		return Invalid("rules.deck", "cannot change the cards of UNO Flip, whose faces come in pairs")
	}
	for rank := Zero; rank <= LastRank; rank++ {
		if d.copies(rank) > MaxCopies {
			return Invalid("rules.deck."+kinds[rank].Field, "is not between 0 and %d copies", MaxCopies)
		}
	}
	switch size := d.Size(); {
	case size == 0:
		return Invalid("rules.deck", "holds no card")
	case d.copies(Zero)+d.copies(One) == 0:
		return Invalid("rules.deck", "holds no number card for a game to open on")
	case decks*size > MaxCards:
		return Invalid("rules.decks", "%d decks of %d cards are more than the limit of %d cards", decks, size, MaxCards)
	}
	return nil
}
