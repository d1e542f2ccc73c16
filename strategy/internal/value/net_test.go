package value

import (
	"math"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
)

func TestAssemblyEqualsItsPlainTwin(t *testing.T) {
	rng := engine.NewRand(1, 0)
	wild := new(Net) // weights of the whole range, so that sums wrap around
	for i := range wild.Rows {
		for k := range Width {
			wild.Rows[i][k] = int16(rng.Uint64())
			wild.Mix[k/2][i%Narrow][k%2] = int16(rng.Uint64())
		}
		wild.MixBias[i%Narrow] = int32(rng.Uint64())
	}
	for _, net := range []*Net{wild, &Shipped(2).Net, &Shipped(4).Net} {
		for n := range 200 {
			inputs := make([]uint16, n%100)
			for i := range inputs {
				inputs[i] = uint16(rng.Intn(NumInputs))
			}
			var fast, plain Layers
			hidden(net, inputs, &fast)
			if hiddenPlain(net, inputs, &plain); fast != plain {
				t.Fatalf("inputs %v give\n%v, and in plain Go\n%v", inputs, fast, plain)
			}
		}
	}
}

func TestLogistic(t *testing.T) {
	for x := -12.0; x <= 12; x += 0.25 {
		if got, want := float64(logistic(x)), 1/(1+math.Exp(-x)); math.Abs(got-want) > 1e-5 {
			t.Errorf("logistic(%v) = %v, want %v", x, got, want)
		}
	}
	if logistic(-1e9) <= 0 || logistic(1e9) >= 1 {
		t.Error("an evaluation must never be certain")
	}
}

func BenchmarkHidden(b *testing.B) {
	net, rng, inputs := &Shipped(2).Net, engine.NewRand(1, 0), make([]uint16, 48)
	for i := range inputs {
		inputs[i] = uint16(rng.Intn(NumInputs))
	}
	for name, pass := range map[string]func(*Net, []uint16, *Layers){"native": hidden, "plain": hiddenPlain} {
		b.Run(name, func(b *testing.B) {
			var l Layers
			for b.Loop() {
				pass(net, inputs, &l)
			}
		})
	}
}
