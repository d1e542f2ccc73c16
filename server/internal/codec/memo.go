package codec

import (
	"bytes"
	"encoding/binary"
	"math/bits"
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
	memoSeed     = key{rand.Uint64(), rand.Uint64(), rand.Uint64(), rand.Uint64()}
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
	key     key
	message M
}

// key is a short encoding with zeros after it, and its length in the last byte. Making and comparing one
// takes no branch that depends on the length, so the CPU can look up several at once.
type key struct{ a, b, c, d uint64 }

const longestKey = 31

// keyMasks has so many bytes set.
var keyMasks = func() (masks [longestKey + 1]key) {
	for n := range masks {
		masks[n] = keyOf((*[32]byte)(append(bytes.Repeat([]byte{0xff}, n), make([]byte, 32)...)))
	}
	return masks
}()

func keyOf(b *[32]byte) key {
	le := binary.LittleEndian
	return key{le.Uint64(b[:]), le.Uint64(b[8:]), le.Uint64(b[16:]), le.Uint64(b[24:])}
}

// newKey may read beyond the end of b, which is no longer than longestKey.
func newKey(b []byte) key {
	whole := b[:cap(b)]
	if len(whole) < 32 {
		whole = append(make([]byte, 0, 32), b...)[:32]
	}
	k, mask := keyOf((*[32]byte)(whole)), &keyMasks[len(b)]
	return key{k.a & mask.a, k.b & mask.b, k.c & mask.c, k.d&mask.d | uint64(len(b))<<56}
}

func (k key) hash() uint64 {
	fold := func(x, y uint64) uint64 {
		hi, lo := bits.Mul64(x, y)
		return hi ^ lo
	}
	return fold(k.a^memoSeed.a, k.b^memoSeed.b) ^ fold(k.c^memoSeed.c, k.d^memoSeed.d)
}

// decode returns a message that nobody may change.
func (c *memo[M, P]) decode(b []byte) (*M, error) {
	if len(b) > longestKey {
		m := new(M)
		return m, proto.Unmarshal(b, P(m))
	}
	k := newKey(b)
	hash := k.hash()
	first, second := &c.places[hash%uint64(len(c.places))], &c.places[hash>>32%uint64(len(c.places))]
	if e := first.Load(); e != nil && e.key == k {
		return &e.message, nil
	}
	if e := second.Load(); e != nil && e.key == k {
		return &e.message, nil
	}
	e := &memoEntry[M]{key: k}
	if err := proto.Unmarshal(b, P(&e.message)); err != nil {
		return &e.message, err
	}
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
