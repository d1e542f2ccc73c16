package engine

// Hand is a multiset of cards, with at most 65,535 copies of each. The zero value is empty.
type Hand struct {
	set    Set
	size   int
	counts [Faces]uint16
}

// Set is the faces that h holds.
func (h *Hand) Set() Set { return h.set }

// Size counts every copy.
func (h *Hand) Size() int { return h.size }

// Count is the copies of c.
func (h *Hand) Count(c Card) int { return int(h.counts[c%Faces]) }

// CountIn is the copies of all the cards of s.
func (h *Hand) CountIn(s Set) (n int) {
	for card := range s.And(h.set).All {
		n += h.Count(card)
	}
	return n
}

// Add puts in one copy of c.
func (h *Hand) Add(c Card) {
	h.counts[c%Faces]++
	h.set = h.set.Or(c.Set())
	h.size++
}

// Remove takes out one copy of c, which h must hold.
func (h *Hand) Remove(c Card) {
	left := h.counts[c%Faces] - 1
	h.counts[c%Faces] = left
	h.set = h.set.Without(c.Set().onlyIf(left == 0))
	h.size--
}

// Laid is how many cards leave h when c is played from it.
func (h *Hand) Laid(c Card) int {
	if Shedders.Has(c) {
		return h.CountIn(c.Sheds())
	}
	return 1
}

// EmptiedBy reports whether nothing is left of h once c is played from it.
func (h *Hand) EmptiedBy(c Card) bool {
	return h.size == 1 || Shedders.Has(c) && h.set.Without(c.Sheds()).Empty()
}

// Lay takes out c, and whatever it sheds.
func (h *Hand) Lay(c Card) {
	if h.Remove(c); Shedders.Has(c) {
		h.RemoveAll(c.Sheds())
	}
}

// RemoveAll takes out every copy of some cards.
func (h *Hand) RemoveAll(cards Set) {
	for card := range h.set.And(cards).All {
		h.size -= h.Count(card)
		h.counts[card%Faces] = 0
	}
	h.set = h.set.Without(cards)
}

// IsLongest reports whether h has no more cards of any other colour.
func (h *Hand) IsLongest(color Color) bool {
	held := h.CountIn(color.Set())
	for other := range Color(Colors) {
		if h.CountIn(other.Set()) > held {
			return false
		}
	}
	return true
}

// Points is about what h scores for the winner of the leg, as for a [Card].
func (h *Hand) Points() (points int) {
	for card := range h.set.All {
		points += h.Count(card) * card.Points()
	}
	return points
}

// AppendTo appends every copy, in the order of the faces.
func (h *Hand) AppendTo(cards []Card) []Card {
	for card := range h.set.All {
		for range h.Count(card) {
			cards = append(cards, card)
		}
	}
	return cards
}

// Key is a hash of the cards.
func (h *Hand) Key() (key uint64) {
	for card := range h.set.All {
		key += Mix(uint64(h.Count(card))<<8 | uint64(card))
	}
	return key
}
