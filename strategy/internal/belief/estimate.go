package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// Estimate sums up one hidden hand by class.
type Estimate struct {
	// Lacks is the chance that the hand has no card of the class.
	Lacks [Classes]float32
	// Expected is the mean number of its cards of the class.
	Expected [Classes]float32
}

// Estimate writes what the mover believes of a seat's hand into e. For the mover's own seat it is
// about what the others believe.
func (s *Sight) Estimate(seat int, unseen *Unseen, e *Estimate) {
	if s.Backs != nil && seat != s.Turn.Seat {
		hunch := s.Backs.Hunch(seat, s.Turn.Side)
		s.estimateNewest(seat, max(s.Size(seat)-len(hunch.Cards), 0), unseen, e)
		e.addHunch(hunch)
		return
	}
	known := s.Known(seat)
	s.estimateNewest(seat, s.Size(seat)-known.Len(), unseen, e)
	for card := range known.All {
		class := ClassOf(card)
		e.Lacks[class], e.Expected[class] = 0, e.Expected[class]+1
	}
}

func (s *Sight) estimateNewest(seat, cards int, unseen *Unseen, e *Estimate) {
	if s.Recall == Everything {
		e.of(&s.Memory.Hands[seat], cards, unseen)
	} else {
		*e = EmptyHand
		e.AddUnknown(cards, unseen)
	}
}

// EmptyHand is the estimate of a hand without cards.
var EmptyHand = Estimate{Lacks: [Classes]float32{1, 1, 1, 1, 1}}

// of sums up the n newest cards of a hand.
func (e *Estimate) of(hand *Hidden, n int, unseen *Unseen) {
	*e = EmptyHand
	for i := range min(n, tracked-1) {
		e.add(&hand.cards[i], 1, unseen)
	}
	if n >= tracked {
		e.add(&hand.cards[tracked-1], n-tracked+1, unseen)
	}
}

// AddUnknown extends the estimate by n cards from the deck.
func (e *Estimate) AddUnknown(n int, unseen *Unseen) { e.add(&unseen.prior.fresh, n, unseen) }

func (e *Estimate) add(card *chances, n int, unseen *Unseen) {
	var c chances
	c.scale(card, &unseen.plenty)
	if n == 1 { // nearly always, and worth its own loop
		for class := range Classes {
			e.Expected[class] += c[class]
			e.Lacks[class] *= 1 - c[class]
		}
		return
	}
	for class, chance := range c {
		e.Expected[class] += float32(chance * float32(n))
		e.Lacks[class] *= power(1-chance, n)
	}
}

// LacksRank is the chance that a hand of size cards cannot match the rank of a top card in another
// colour than the one in force, given that it lacks that colour.
func (h *Hidden) LacksRank(size int, top engine.Card, color engine.Color, unseen *Unseen) float32 {
	if top.IsWild() {
		return 1
	}
	matches := unseen.CopiesIn(engine.OfRank(top).Without(color.Set()))
	others := max(unseen.Total-unseen.Classes[color], matches, 1)
	return power(1-float32(h.ranks[top.Rank()]*float32(matches))/float32(others), size)
}

// power is x to the n, and 0 once that is too small to matter.
func power(x float32, n int) float32 {
	const negligible = 1e-6
	if n == 1 {
		return x
	}
	result := float32(1)
	for range n {
		if result *= x; result < negligible {
			return 0
		}
	}
	return result
}
