package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// Unseen counts the cards that the mover cannot see: the deck and the other hands.
type Unseen struct {
	Classes [Classes]int
	Total   int

	prior *prior
	decks int
	pile  *Pile
	hand  *engine.Hand
	top   Pile // stands in for the pile when that is not recalled
	// plenty is how many decks' worth of each class are unseen.
	plenty chances
}

// Count fills u from a sight, which must not change while u is used.
func (u *Unseen) Count(s *Sight) {
	pile := &s.Memory.pile
	if s.Recall == Nothing {
		u.top = Pile{}
		u.top.Add(s.Turn.Top)
		pile = &u.top
	}
	u.count(s.Memory.prior, s.Turn.Rules.Decks, pile, s.Hand)
}

func (u *Unseen) count(p *prior, decks int, pile *Pile, hand *engine.Hand) {
	u.prior, u.decks, u.pile, u.hand, u.Total = p, decks, pile, hand, 0
	var held [Classes]int
	for card := range hand.Set().All {
		held[ClassOf(card)] += hand.Count(card)
	}
	for class, size := range p.classSizes {
		n := max(decks*size-int(pile.classes[class])-held[class], 0)
		u.Classes[class], u.plenty[class] = n, float32(n)/float32(max(size, 1))
		u.Total += n
	}
}

// Haul is about how many cards are turned up until one has a colour.
func (u *Unseen) Haul(color engine.Color) int { return (u.Total + 1) / (u.Classes[color] + 1) }

// Copies is how many of one card are unseen.
func (u *Unseen) Copies(c engine.Card) int {
	return max(u.decks*u.prior.deck.Count(c)-int(u.pile.cards[c%engine.Faces])-u.hand.Count(c), 0)
}

// Faces are those of which any copy is unseen.
func (u *Unseen) Faces() (faces engine.Set) {
	for card := range u.prior.deck.Set().All {
		if u.Copies(card) > 0 {
			faces = faces.Or(card.Set())
		}
	}
	return faces
}

// CopiesIn is how many of a set of cards are unseen.
func (u *Unseen) CopiesIn(cards engine.Set) (n int) {
	for card := range cards.And(u.prior.deck.Set()).All {
		n += u.Copies(card)
	}
	return n
}
