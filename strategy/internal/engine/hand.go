package engine

// Hand is a multiset of cards, with at most 65,535 copies of each. The zero value is empty.
type Hand struct {
	set    Set
	size   int
	counts [64]uint16
}

// Set is the faces that h holds.
func (h *Hand) Set() Set { return h.set }

// Size counts every copy.
func (h *Hand) Size() int { return h.size }

// Count is the copies of c.
func (h *Hand) Count(c Card) int { return int(h.counts[c&63]) }

// CountIn is the copies of all the cards of s.
func (h *Hand) CountIn(s Set) (n int) {
	for s &= h.set; s != 0; s = s.Rest() {
		n += h.Count(s.First())
	}
	return n
}

// Add puts in one copy of c.
func (h *Hand) Add(c Card) {
	h.counts[c&63]++
	h.set |= c.Set()
	h.size++
}

// Remove takes out one copy of c, which h must hold.
func (h *Hand) Remove(c Card) {
	left := h.counts[c&63] - 1
	h.counts[c&63] = left
	h.set &^= (Set(left) - 1) >> 63 << (c & 63) // only if none is left
	h.size--
}

// Points is what h scores for the winner of the leg.
func (h *Hand) Points() (points int) {
	for s := h.set; s != 0; s = s.Rest() {
		points += h.Count(s.First()) * s.First().Points()
	}
	return points
}

// AppendTo appends every copy, in the order of the faces.
func (h *Hand) AppendTo(cards []Card) []Card {
	for s := h.set; s != 0; s = s.Rest() {
		for range h.Count(s.First()) {
			cards = append(cards, s.First())
		}
	}
	return cards
}

// Key is a hash of the cards.
func (h *Hand) Key() (key uint64) {
	for s := h.set; s != 0; s = s.Rest() {
		key += Mix(uint64(h.Count(s.First()))<<8 | uint64(s.First()))
	}
	return key
}
