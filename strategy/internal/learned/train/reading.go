package train

import (
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/uno"
)

// noticed is an act of a training game, and the reading that it left its player with.
type noticed struct {
	seat    int
	clues   belief.Clues
	reading belief.Reading
}

func (g *game) notice(seat int, clues belief.Clues) {
	g.noticed = append(g.noticed, noticed{seat, clues, g.memory.Reading(seat)})
}

// perClue is a number for each clue.
type perClue [len(belief.Evidence{}.Clues)]float32

// addGame adds the slopes of a logistic regression, of who sat in a seat on its clues, for the game just
// played. Every reading along the leg counts, so that those of its middle are as true as the last; and so
// a clue answers for all the readings that came after it.
func (slopes *perClue) addGame(g *game) {
	const perAct = 1.0 / 25 // a leg counts about once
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

// clueAdam is the state of Adam for the logarithms of the clues' factors.
type clueAdam struct {
	Mean, Square perClue
}

// step moves the factors against the slopes of one batch, and clears those.
func (a *clueAdam) step(e *belief.Evidence, slopes *perClue, rate float32) {
	const (
		meanRate   = 0.1
		squareRate = 0.01
		epsilon    = 0.3  // a rare clue moves slowly
		shrink     = 0.02 // and one that shows nothing comes back to 1
	)
	for clue := 1; clue < len(e.Clues); clue++ {
		factor, mean, square := &e.Clues[clue], &a.Mean[clue], &a.Square[clue]
		x := slopes[clue] + float32(shrink*(*factor - 1 / *factor))
		*mean += float32(meanRate * (x - *mean))
		*square += float32(squareRate * (float32(x*x) - *square))
		step := rate * *mean / (float32(math.Sqrt(float64(*square))) + epsilon)
		*factor *= (2 - step) / (2 + step)
	}
	*slopes = perClue{}
}
