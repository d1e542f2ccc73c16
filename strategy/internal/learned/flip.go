package learned

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/uno"
)

// afterFlip is the storage in which a judge supposes that a Flip was laid.
type afterFlip struct {
	belief.Flipped
	judge Judge
}

// flipGuesses is how many are made at the faces that a Flip would show. It is a power of two.
const flipGuesses = 4

// flip is the value of a Flip that is not the last card: that of the table on its other side, over some guesses at the faces
// that the mover has not seen.
func (j *Judge) flip(m engine.Move) (mean goal.Value) {
	if j.flipped == nil {
		j.flipped = new(afterFlip)
	}
	f := j.flipped
	j.inputs.Clear()
	j.Outlook = features.Outlook{Next: j.sight.Turn.After(j.sight.Turn.Seat, 1)}
	for guess := range flipGuesses {
		sure := f.Suppose(j.sight, m.Card, guess, flipGuesses)
		f.judge.Look(j.net, &f.Sight, j.goal)
		value := f.judge.named()
		if j.lent, j.averaged = sure, !sure; sure {
			j.Outlook = f.judge.Outlook
			return value
		}
		mean = mean.Plus(value, 1.0/flipGuesses)
	}
	return mean
}

// named is the value of what a Flip has brought up, with the best colour if it is a wild.
func (j *Judge) named() goal.Value {
	turn := j.sight.Turn
	best := engine.Move{Action: uno.NameColor, Card: engine.NoCard, Color: turn.Color}
	if best.Color == engine.NoColor {
		var moves [engine.Colors]engine.Move
		best, _ = j.Best(turn.MovesOf(j.sight.Hand, moves[:0]))
	}
	return j.Value(best)
}
