package wire

import (
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Storage holds the lists of one usual request, which would be most of a ranking's garbage.
// What does not fit is allocated.
type Storage struct {
	reader  Reader
	cards   [512]uno.Card
	sizes   [16]int
	events  [256]uno.Event
	entries [256]track.Entry
}

// spare is what is left of some storage.
type spare struct {
	cards   []uno.Card
	sizes   []int
	events  []uno.Event
	entries []track.Entry
}

// For is [For] with a reader whose lists lie in the storage, and hold until it is cleared.
func (m *Storage) For(rules uno.Rules) *Reader {
	m.reader = Reader{deck: rules.Deck, spare: spare{m.cards[:], m.sizes[:], m.events[:], m.entries[:]}}
	return &m.reader
}

// Clear lets go of the request, and must come before the storage serves another.
func (m *Storage) Clear() {
	if left := &m.reader.spare; left.events != nil {
		clear(m.events[:len(m.events)-len(left.events)])
		clear(m.entries[:len(m.entries)-len(left.entries)])
	}
}

// take is a list of n, from what is spare if that lasts. It is nil for none.
func take[T any](spare *[]T, n int) (list []T) {
	switch {
	case n == 0:
	case n > len(*spare):
		list = make([]T, n)
	default:
		list, *spare = (*spare)[:n:n], (*spare)[n:]
	}
	return list
}
