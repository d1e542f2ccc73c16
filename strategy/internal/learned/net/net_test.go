package net

import (
	"math/rand/v2"
	"testing"
)

// randomNet has weights within a limit. With the whole range, its sums wrap around.
func randomNet(rng *rand.Rand, limit int) *Net {
	weight := func() int16 { return int16(rng.IntN(2*limit) - limit) }
	n := &Net{Rows: make([]Row, 2000)}
	for i := range n.Rows {
		for k := range Width {
			n.Rows[i][k], n.Mix[k/2][i%Narrow][k%2] = weight(), weight()
		}
		n.MixBias[i%Narrow] = int32(weight()) * int32(weight())
	}
	return n
}

func randomInputs(rng *rand.Rand, n *Net, count int) []uint16 {
	inputs := make([]uint16, count)
	for i := range inputs {
		inputs[i] = uint16(rng.IntN(len(n.Rows)))
	}
	return inputs
}

func checkAgainstPlain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, net := range []*Net{randomNet(rng, 1<<15), randomNet(rng, Scale/4)} {
		for n := range 200 {
			inputs, base := randomInputs(rng, net, n%100), &net.Rows[n]
			var fast, plain Layers
			net.Forward(base, inputs, &fast)
			if forwardPlain(net, base, inputs, &plain); fast != plain {
				t.Fatalf("inputs %v give\n%v, and in plain Go\n%v", inputs, fast, plain)
			}
		}
	}
}

func forwardPlain(n *Net, base *Row, inputs []uint16, l *Layers) {
	addRowsPlain(n, &l.Wide, base, inputs)
	mixPlain(n, l)
}

func BenchmarkHidden(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	net := randomNet(rng, Scale/4)
	inputs := randomInputs(rng, net, 48)
	for name, pass := range map[string]func(*Net, *Row, []uint16, *Layers){"native": (*Net).Forward, "plain": forwardPlain} {
		b.Run(name, func(b *testing.B) {
			var l Layers
			for b.Loop() {
				pass(net, &net.Rows[0], inputs, &l)
			}
		})
	}
}
