// Package solve finds best play in small games for two: on a graph, in Nim, on a tree, and in a
// payoff matrix.
//
// Bad input, and input over a limit, gets a *uno.FieldError that names the field as the
// uno.v1.SolverService request does. A solver that is cancelled returns its context's error.
package solve

// Outcome is what best play by both sides brings the player to move. Its constants have the
// numbers of uno.v1.Outcome.
type Outcome uint8

// The outcomes.
const (
	Unknown Outcome = iota
	Win
	Loss
	Draw // neither player can force a win, and play goes on for ever
)

func (o Outcome) String() string {
	switch o {
	case Win:
		return "win"
	case Loss:
		return "loss"
	case Draw:
		return "draw"
	default:
		return "unknown"
	}
}

// outcomeOf is the Sprague-Grundy theorem: the mover loses exactly the games that are worth 0.
func outcomeOf(grundy uint64) Outcome {
	if grundy == 0 {
		return Loss
	}
	return Win
}
