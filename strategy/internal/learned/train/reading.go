package train

import (
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// noticed is an act of a training game, and the reading and leanings that it left its player with.
type noticed struct {
	seat     int
	clues    belief.Clues
	reading  belief.Reading
	leanings belief.Leanings
}

func (g *game) notice(seat int, clues belief.Clues) {
	g.noticed = append(g.noticed, noticed{seat, clues, g.memory.Reading(seat), *g.memory.Leanings(seat)})
}

const perAct = 1.0 / 25 // a leg counts about once

// perClue is a number for each clue.
type perClue [len(belief.Evidence{}.Clues)]float32

// addGame adds the slopes of a logistic regression, of who sat in a seat on its clues, for the game just
// played. Every reading along the leg counts, so that those of its middle are as true as the last; and so
// a clue answers for all the readings that came after it.
func (slopes *perClue) addGame(g *game) {
	var misses [uno.MaxSeats]float32
	for _, n := range slices.Backward(g.noticed) {
		miss := float32(n.reading)
		if g.players[n.seat].script != casual {
			miss--
		}
		misses[n.seat] += float32(perAct * miss)
		for _, clue := range n.clues {
			slopes[clue] += misses[n.seat]
		}
	}
}

// perTrait is a number for each trait of each clue.
type perTrait [len(perClue{})][belief.Traits]float32

// addGame does the same for the traits of the casual players. The chance of a trait depends on the population and on
// the other traits, so a player who is drawn by the leanings stands in for it.
func (slopes *perTrait) addGame(g *game, rng *engine.Rand) {
	var misses [uno.MaxSeats][belief.Traits]float32
	var imagined policy.Habits
	for _, n := range slices.Backward(g.noticed) {
		p := &g.players[n.seat]
		if p.script != casual || p.byThumb {
			continue
		}
		imagined.DrawLike(&n.leanings, rng)
		guessed := imagined.Traits()
		for trait, has := range p.habits.Traits() {
			miss := &misses[n.seat][trait]
			if guessed[trait] && !has {
				*miss += perAct
			} else if has && !guessed[trait] {
				*miss -= perAct
			}
			for _, clue := range n.clues {
				slopes[clue][trait] += *miss
			}
		}
	}
}

// clueAdam is the state of Adam for the logarithms of the clues' factors.
type clueAdam struct {
	Mean, Square perClue
}

// step moves the factors against the slopes of one batch, and clears those.
func (a *clueAdam) step(e *belief.Evidence, slopes *perClue, rate float32) {
	for clue := 1; clue < len(e.Clues); clue++ {
		stepFactor(&e.Clues[clue], &a.Mean[clue], &a.Square[clue], slopes[clue], rate)
	}
	*slopes = perClue{}
}

// traitAdam is the same for their traits.
type traitAdam [len(perClue{})][belief.Traits]struct{ Mean, Square float32 }

func (a *traitAdam) step(e *belief.Evidence, slopes *perTrait, rate float32) {
	for clue := 1; clue < len(e.Traits); clue++ {
		for trait := range belief.Traits {
			moments := &a[clue][trait]
			stepFactor(&e.Traits[clue][trait], &moments.Mean, &moments.Square, slopes[clue][trait], rate)
		}
	}
	*slopes = perTrait{}
}

func stepFactor(factor, mean, square *float32, slope, rate float32) {
	const (
		meanRate   = 0.1
		squareRate = 0.01
		epsilon    = 0.3  // a rare clue moves slowly
		shrink     = 0.02 // and one that shows nothing comes back to 1
	)
	x := slope + float32(shrink*(*factor - 1 / *factor))
	*mean += float32(meanRate * (x - *mean))
	*square += float32(squareRate * (float32(x*x) - *square))
	step := rate * *mean / (float32(math.Sqrt(float64(*square))) + epsilon)
	*factor *= (2 - step) / (2 + step)
}
