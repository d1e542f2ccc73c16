package engine

import "math/bits"

// Rand is a wyrand generator: one word, so that it is copied with a table, and inlined into a playout.
type Rand uint64

// NewRand returns a generator for one numbered stream of a seed.
func NewRand(seed, stream uint64) Rand { return Rand(Mix(Mix(seed) + stream)) }

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	*r += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(uint64(*r), uint64(*r)^0xe7037ed1a0b428db)
	return hi ^ lo
}

// Intn returns a number from 0 to n-1.
func (r *Rand) Intn(n int) int {
	hi, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(hi)
}

// Float32 returns a number from 0 up to, but not including, 1.
func (r *Rand) Float32() float32 { return float32(float32(r.Uint64()>>40) / (1 << 24)) }

// Mix scrambles x, one to one. It is the SplitMix64 step.
func Mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Shuffle puts a list in an order of chance.
func Shuffle[T any](list []T, r *Rand) {
	for i := range list {
		j := r.Intn(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
