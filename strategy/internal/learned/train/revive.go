package train

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
)

// idleUnits plays some games, and lists the wide units that next to no decision of them makes active.
// Such a unit gets no gradient, and so would stay as it is for ever.
func (t *Trainer) idleUnits(rng *engine.Rand) (idle []int) {
	const sample, fewest = BatchSize, BatchSize / 1000
	var active [net.Width]int
	var layers net.Layers
	g := &t.game
	g.model, g.evidenceRate = t.model, 0
	for decisions := 0; decisions < sample; decisions += len(g.decisions) {
		g.draw(t.Settings.Kind, rng)
		g.play(rng)
		for i := range g.decisions {
			t.model.Net.Forward(&learned.NoInputs, g.decisions[i].inputs.List(), &layers)
			for unit, x := range &layers.Wide {
				active[unit] += int(min(max(x, 0), 1))
			}
		}
	}
	for unit, n := range active {
		if n < fewest {
			idle = append(idle, unit)
		}
	}
	return idle
}

// silence makes sure that nothing reads a wide unit, so that wake starts it afresh.
func (w *weights) silence(unit int) {
	for narrow := range w.Mix {
		w.Mix[narrow][unit] = 0
	}
}
