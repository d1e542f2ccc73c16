package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// strata spread the lots that matter most evenly over the deals: those of the first draws, and of the
// next players' honesty and cards. Each lot starts at random and moves on by an irrational step from deal to deal,
// so any one deal is as fair as an independent one, and their mean settles sooner.
type strata [14]uint32

// strides are the fractional parts of the square roots of the first primes, in 32 bits.
var strides = strata{
	0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c,
	0x1f83d9ab, 0x5be0cd19, 0xcbbb9d5d, 0x629a292a, 0x9159015a, 0x152fecd8, 0x67332667, 0x8eb44a87,
}

func (s *strata) start(seed uint64) {
	rng := engine.NewRand(seed, 1<<32)
	for i := range s {
		s[i] = uint32(rng.Uint64())
	}
}

// next is the lots of one more deal.
func (s *strata) next() lots {
	for i := range s {
		s[i] += strides[i]
	}
	return s[:]
}

// lots are numbers that are even over all of 32 bits.
type lots []uint32

// take uses up one of them, or makes one when none is left.
func (l *lots) take(rng *engine.Rand) (lot uint32) {
	if len(*l) == 0 {
		return uint32(rng.Uint64() >> 32)
	}
	lot, *l = (*l)[0], (*l)[1:]
	return lot
}

// share is a lot as a number from 0 up to 1.
func share(lot uint32) float32 { return float32(float32(lot>>8) / (1 << 24)) }
