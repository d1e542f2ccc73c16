package codec

import (
	"hash/maphash"
	"math/rand/v2"
	"sync/atomic"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// A backend sends the same few hundred cards and events over and over, in whatever spelling it has, and
// the same rules and budget.
var (
	knownCards   memo[unov1.Card, *unov1.Card]
	knownEvents  memo[unov1.Event, *unov1.Event]
	knownBudgets memo[unov1.Budget, *unov1.Budget]
	knownRules   memo[unov1.Rules, *unov1.Rules]
	memoSeed     = maphash.MakeSeed()
)

// memo remembers what small messages decode to. It has a fixed size and no lock: an encoding has two
// places, and pushes another out when both are taken.
type memo[M any, P interface {
	*M
	proto.Message
}] struct {
	places [1 << 13]atomic.Pointer[memoEntry[M]]
}

type memoEntry[M any] struct {
	size     uint8
	encoding [47]byte
	message  M
}

// decode returns a message that nobody may change.
func (c *memo[M, P]) decode(b []byte) (*M, error) {
	hash := maphash.Bytes(memoSeed, b)
	first, second := &c.places[hash%uint64(len(c.places))], &c.places[hash>>32%uint64(len(c.places))]
	if e := first.Load(); e.holds(b) {
		return &e.message, nil
	}
	if e := second.Load(); e.holds(b) {
		return &e.message, nil
	}
	e := new(memoEntry[M])
	if err := proto.Unmarshal(b, P(&e.message)); err != nil || len(b) > len(e.encoding) {
		return &e.message, err
	}
	e.size = uint8(copy(e.encoding[:], b))
	if event, ok := any(&e.message).(*unov1.Event); ok {
		shareCard(event)
	}
	if !first.CompareAndSwap(nil, e) && !second.CompareAndSwap(nil, e) {
		// By chance, so that two encodings in use do not keep pushing each other out.
		[...]*atomic.Pointer[memoEntry[M]]{first, second}[rand.N(2)].Store(e)
	}
	return &e.message, nil
}

// shareCard gives an event the card that hands and discards have, which a call finds in the CPU's cache.
func shareCard(event *unov1.Event) {
	if b, err := proto.Marshal(event.Card); err == nil && len(b) > 0 {
		event.Card, _ = knownCards.decode(b) // which has just been written
	}
}

func (c *memo[M, P]) appendDecoded(list []*M, b []byte) ([]*M, error) {
	m, err := c.decode(b)
	return append(list, m), err
}

func (e *memoEntry[M]) holds(b []byte) bool {
	return e != nil && string(e.encoding[:e.size]) == string(b)
}
