package solve

import "github.com/unostrat/unostrat/strategy/uno"

// MaxPiles limits a game of Nim.
const MaxPiles = 10_000

// NimMove takes counters from the pile with an index.
type NimMove struct {
	Pile int
	Take uint64
}

// NimSolution is the verdict on a game of Nim.
type NimSolution struct {
	Outcome Outcome
	Grundy  uint64
	// WinningMoves are all that there are, in the order of the piles.
	WinningMoves []NimMove
}

// Nim solves the game in which a turn takes from 1 to maxTake counters from one pile, and who takes
// the last wins. A maxTake of 0 is any number. The size of a pile costs nothing.
func Nim(piles []uint64, maxTake uint64) (NimSolution, error) {
	if len(piles) == 0 || len(piles) > MaxPiles {
		return NimSolution{}, uno.Invalid("piles", "has %d piles, and needs from 1 to %d", len(piles), MaxPiles)
	}
	if maxTake == 0 {
		maxTake = 1<<64 - 1
	}
	grundyOf := func(pile uint64) uint64 {
		if pile <= maxTake {
			return pile
		}
		return pile % (maxTake + 1)
	}
	var s NimSolution
	for _, pile := range piles {
		s.Grundy ^= grundyOf(pile)
	}
	s.Outcome = outcomeOf(s.Grundy)
	for i, pile := range piles {
		own := grundyOf(pile)
		switch wanted := own ^ s.Grundy; {
		case wanted < own:
			s.WinningMoves = append(s.WinningMoves, NimMove{i, own - wanted})
		case wanted > own && wanted <= maxTake && pile > maxTake:
			// The numbers come round again, so a large enough pile can also go to a higher one.
			s.WinningMoves = append(s.WinningMoves, NimMove{i, maxTake + 1 - (wanted - own)})
		}
	}
	return s, nil
}
