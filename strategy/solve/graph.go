package solve

import (
	"context"
	"fmt"

	"github.com/unostrat/unostrat/strategy/internal/retro"
	"github.com/unostrat/unostrat/strategy/uno"
)

// MaxEdges limits a game graph.
const MaxEdges = 1 << 20

// Edge is a move from one position to another, or to the same. Names are not empty.
type Edge struct{ Source, Target string }

// Position is the verdict on one position of a graph.
type Position struct {
	Name string
	// BestMove is the position to move to: the quickest win, the slowest loss, or one that holds the
	// draw. Of equals it is the first among the edges. It is empty where there is no move.
	BestMove string
	// Distance is the plies to the end, the winner hurrying and the loser stalling. 0 for a draw.
	Distance int
	// Grundy is the Nim pile that the position is worth, if HasGrundy: when it leads to no cycle.
	Grundy    uint64
	HasGrundy bool
	Outcome   Outcome
}

// GraphSolution is a solved game graph.
type GraphSolution struct {
	// Positions are in the order in which the edges first mention them.
	Positions []Position
	numbers   map[string]int32
	moves     []retro.Edge
}

// Graph solves the game in which the players take turns to follow an edge, and who cannot move
// loses. It works back from the ends, in linear time, and cycles are welcome.
func Graph(ctx context.Context, edges []Edge) (*GraphSolution, error) {
	s, err := number(ctx, edges)
	if err != nil {
		return nil, err
	}
	graph := retro.New(len(s.Positions), s.moves)
	verdicts, err := graph.Solve(ctx)
	if err != nil {
		return nil, err
	}
	grundy, err := graph.Grundy(ctx)
	if err != nil {
		return nil, err
	}
	for i, verdict := range verdicts {
		p := &s.Positions[i]
		p.Outcome, p.Distance = [...]Outcome{Loss, Draw, Win}[verdict.Sign+1], int(verdict.Distance)
		if verdict.Best != retro.NoEdge {
			p.BestMove = edges[verdict.Best].Target
		}
		if grundy[i] != retro.NoGrundy {
			p.Grundy, p.HasGrundy = uint64(grundy[i]), true
		}
	}
	return s, nil
}

// number checks the edges, and returns a solution that has only its names and moves.
func number(ctx context.Context, edges []Edge) (*GraphSolution, error) {
	if len(edges) == 0 || len(edges) > MaxEdges {
		return nil, uno.Invalid("edges", "has %d edges, and needs from 1 to %d", len(edges), MaxEdges)
	}
	s := &GraphSolution{numbers: map[string]int32{}, moves: make([]retro.Edge, len(edges))}
	numberOf := func(name string) int32 {
		n, known := s.numbers[name]
		if !known {
			n = int32(len(s.numbers))
			s.numbers[name] = n
		}
		return n
	}
	for i, e := range edges {
		switch {
		case e.Source == "":
			return nil, uno.Invalid(fmt.Sprintf("edges[%d].source", i), "needs a name")
		case e.Target == "":
			return nil, uno.Invalid(fmt.Sprintf("edges[%d].target", i), "needs a name")
		case i%4096 == 0 && ctx.Err() != nil:
			return nil, ctx.Err()
		}
		s.moves[i] = retro.Edge{Source: numberOf(e.Source), Target: numberOf(e.Target)}
	}
	s.Positions = make([]Position, len(s.numbers))
	for name, n := range s.numbers {
		s.Positions[n].Name = name
	}
	return s, nil
}

// SumSolution is the verdict on positions that are played side by side.
type SumSolution struct {
	Outcome Outcome
	// Grundy is the exclusive or of the positions' Grundy numbers.
	Grundy uint64
	// A Win is won by making Move in the position at Index.
	Index int
	Move  Edge
}

// Sum solves the game in which a turn is a move in any one of the named positions. A name may
// repeat. None may lead to a cycle.
func (s *GraphSolution) Sum(names []string) (SumSolution, error) {
	var sum SumSolution
	for i, name := range names {
		n, known := s.numbers[name]
		if !known {
			return SumSolution{}, uno.Invalid(fmt.Sprintf("sum[%d]", i), "no edge mentions %.40q", name)
		}
		if !s.Positions[n].HasGrundy {
			return SumSolution{}, uno.Invalid(fmt.Sprintf("sum[%d]", i), "%.40q leads to a cycle, so it has no Grundy number", name)
		}
		sum.Grundy ^= s.Positions[n].Grundy
	}
	sum.Outcome = outcomeOf(sum.Grundy)
	for i, name := range names {
		n := s.numbers[name]
		// A position has a move to every number below its own.
		if own := s.Positions[n].Grundy; own^sum.Grundy < own {
			sum.Index, sum.Move = i, Edge{name, s.moveTo(n, own^sum.Grundy)}
			break
		}
	}
	return sum, nil
}

func (s *GraphSolution) moveTo(source int32, grundy uint64) (target string) {
	for _, move := range s.moves {
		if move.Source == source && s.Positions[move.Target].Grundy == grundy {
			return s.Positions[move.Target].Name
		}
	}
	return ""
}
