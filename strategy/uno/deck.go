package uno

import "fmt"

// Deck is how many copies of each kind of card one deck holds. The zero value is the classic deck.
// [Deck.With] sets any kind, also one that has no field.
type Deck struct {
	// These are for each colour, and Numbers for each of 1 to 9.
	Zeros, Numbers, Skips, Reverses, DrawTwos Count
	// These are in all.
	Wilds, WildDrawFours, SwapHands, ShuffleHands, Blanks Count
	later                                                 [LastRank - LastClassicRank]Count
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

// Copies is how many cards of a rank the deck holds: of each colour, or of a wild in all.
func (d Deck) Copies(rank Rank) int {
	if n, given := d.Count(rank).Get(); given {
		return n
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

// LaterCards is how many of the deck's cards are of a kind that no box of the classic game holds.
func (d *Deck) LaterCards() (cards int) {
	if d.later == (Deck{}).later { // as nearly always
		return 0
	}
	return d.cardsFrom(LastClassicRank + 1)
}

// Refused is the ranks that the deck does not hold. Between boxes of the classic game it refuses none,
// since those differ in their wilds, and callers seldom say which one they have.
func (d *Deck) Refused() (ranks Ranks) {
	if d.LaterCards() == 0 {
		return allRanks &^ classicRanks
	}
	for rank := Zero; rank <= LastRank; rank++ {
		if d.Copies(rank) == 0 {
			ranks |= 1 << rank
		}
	}
	return ranks
}

// Check is the error for a card of a rank that is Refused.
func (d *Deck) Check(card Card) error {
	if !card.Valid() || !d.Refused().Has(card.Rank) {
		return nil
	}
	return fmt.Errorf("the deck has no %v: set rules.deck.%s, or a rules.preset that has it", card, card.Rank.kind().Field)
}

// Size is how many cards the deck holds.
func (d Deck) Size() int { return d.cardsFrom(Zero) }

func (d *Deck) cardsFrom(first Rank) (cards int) {
	for rank := first; rank <= LastRank; rank++ {
		if kinds[rank].Wild {
			cards += d.Copies(rank)
		} else {
			cards += int(Blue) * d.Copies(rank)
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

// field is nil for what is no rank.
func (d *Deck) field(rank Rank) *Count {
	switch {
	case rank == NoRank || rank > LastRank:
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
	for rank := Zero; rank <= LastRank; rank++ {
		if d.Copies(rank) > MaxCopies {
			return Invalid("rules.deck."+kinds[rank].Field, "is not between 0 and %d copies", MaxCopies)
		}
	}
	switch size := d.Size(); {
	case size == 0:
		return Invalid("rules.deck", "holds no card")
	case d.Copies(Zero)+d.Copies(One) == 0:
		return Invalid("rules.deck", "holds no number card for a game to open on")
	case decks*size > MaxCards:
		return Invalid("rules.decks", "%d decks of %d cards are more than the limit of %d cards", decks, size, MaxCards)
	}
	return nil
}
