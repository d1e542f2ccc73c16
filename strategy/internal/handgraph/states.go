package handgraph

import "github.com/unostrat/unostrat/strategy/internal/engine"

// key names a state: the sum of a random word for each card played, and one for the top. Among
// maxStates states, two share a key less than once in a billion searches.
type key uint64

var cardKeys, topKeys = func() (cards [engine.Faces]key, tops [engine.Faces][engine.Colors][3]key) {
	rng := engine.NewRand(0, 0)
	for card := range cards {
		cards[card] = key(rng.Uint64())
		for color := range tops[card] {
			tops[card][color] = [3]key{key(rng.Uint64()), key(rng.Uint64()), key(rng.Uint64())}
		}
	}
	return cards, tops
}()

// lay takes a card out of a hand with all that it sheds, and returns what that adds to a key.
func lay(hand *engine.Hand, card engine.Card) key {
	k := cardKeys[card%engine.Faces]
	hand.Remove(card)
	for other := range hand.Set().And(card.Sheds()).All {
		for range hand.Count(other) {
			k += cardKeys[other%engine.Faces]
			hand.Remove(other)
		}
	}
	return k
}

// try lays a card of a hand for as long as look takes.
func try(hand *engine.Hand, card engine.Card, look func(played key)) {
	if engine.Shedders.Has(card) {
		before := *hand
		look(lay(hand, card))
		*hand = before
		return
	}
	hand.Remove(card)
	look(cardKeys[card%engine.Faces])
	hand.Add(card)
}

func (t Top) key() key {
	if t.Kept {
		return topKeys[t.Card%engine.Faces][t.Color&3][1]
	}
	if t.Open {
		return topKeys[t.Card%engine.Faces][t.Color&3][2]
	}
	return topKeys[t.Card%engine.Faces][t.Color&3][0]
}

// maxStates bounds a search's memory to about 8 MB, whatever its budget.
const maxStates = 1 << 17

// state is what the searches of one hand know of a state.
type state struct {
	key key
	// ahead is at most the cost of the rest of the path. Each search raises it for the next.
	ahead Cost
	// The best way here in the search numbered visit: its cost, and the state and edge before.
	cost   Cost
	edge   Edge
	parent int32
	visit  int32
}

// states is a hash table that is emptied at no cost, which a map is not.
type states struct {
	all   []state
	slots []int32 // one more than an index into all, or 0
}

func (s *states) clear() {
	s.all = s.all[:0]
	s.resize(256)
}

func (s *states) resize(slots int) {
	if slots > cap(s.slots) {
		s.slots = make([]int32, slots)
	}
	s.slots = s.slots[:slots]
	clear(s.slots)
	for i := range s.all {
		*s.slot(s.all[i].key) = int32(i + 1)
	}
}

func (s *states) slot(k key) *int32 {
	mask := len(s.slots) - 1
	i := int(k>>40) & mask
	for s.slots[i] != 0 && s.all[s.slots[i]-1].key != k {
		i = (i + 1) & mask
	}
	return &s.slots[i]
}

// find returns the index of a state, which it adds if it is new.
func (s *states) find(k key) (index int32, added bool) {
	slot := s.slot(k)
	if *slot != 0 {
		return *slot - 1, false
	}
	s.all = append(s.all, state{key: k})
	*slot = int32(len(s.all))
	if 2*len(s.all) > len(s.slots) {
		s.resize(4 * len(s.slots))
	}
	return int32(len(s.all) - 1), true
}

func (s *states) full() bool { return len(s.all) > maxStates-maxEdges }

// waiting is a state in a queue.
type waiting struct {
	// total is the cost of the way to the state plus its bound, when it was queued.
	total Cost
	state int32
	cards int32 // left in the hand
}

// before breaks ties towards the end of the path, where a search with a tight bound is soon done.
func (w waiting) before(other waiting) bool {
	return w.total < other.total || w.total == other.total && w.cards < other.cards
}

// heap is a binary heap. container/heap would allocate for every push.
type heap []waiting

func (h *heap) push(w waiting) {
	*h = append(*h, w)
	items, i := *h, len(*h)-1
	for ; i > 0 && w.before(items[(i-1)/2]); i = (i - 1) / 2 {
		items[i] = items[(i-1)/2]
	}
	items[i] = w
}

func (h *heap) pop() waiting {
	items, last := *h, len(*h)-1
	first, moved, i := items[0], items[last], 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && items[child+1].before(items[child]) {
			child++
		}
		if !items[child].before(moved) {
			break
		}
		items[i], i = items[child], child
	}
	items[i], *h = moved, items[:last]
	return first
}
