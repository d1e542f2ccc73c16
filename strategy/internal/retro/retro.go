// Package retro solves a game graph backwards from its ends, in time linear in its size.
//
// Positions are numbered from 0. Whoever is to move in a position without an edge has lost.
package retro

import "context"

// Edge is a move.
type Edge struct {
	Source, Target int32
	// Again says that the same player moves next, as after a Skip.
	Again bool
}

// NoEdge is the best move of a position that has none.
const NoEdge = -1

// Verdict is what best play makes of a position, for the player to move.
type Verdict struct {
	// Sign is 1 for a win, -1 for a loss, and 0 where neither can be forced.
	Sign int8
	// Distance is the moves to the end, the winner hurrying and the loser stalling; 0 without an end.
	Distance int32
	// Best indexes the first edge that achieves Sign and Distance.
	Best int32
}

// pollEvery is how many steps pass between looks at the context.
const pollEvery = 1 << 12

// Graph is a list of edges, indexed for walking backwards.
type Graph struct {
	edges []Edge
	into  adjacency
}

// New indexes edges, which must not change afterwards.
func New(positions int, edges []Edge) *Graph {
	return &Graph{edges, group(positions, edges, func(e Edge) (int32, int32) { return e.Target, pack(e) })}
}

// pack is an edge as its target lists it: the source, doubled, plus 1 if Again.
func pack(e Edge) int32 {
	if e.Again {
		return e.Source<<1 | 1
	}
	return e.Source << 1
}

// signBefore turns the sign of a position into that of the move which led there.
func signBefore(sign int8, again bool) int8 {
	if again {
		return sign
	}
	return -sign
}

// Solve returns the verdict on every position.
func (g *Graph) Solve(ctx context.Context) ([]Verdict, error) {
	// open counts each position's moves that are not yet known to lose, and is 0 once it is decided.
	open, decided := g.ends()
	verdicts := make([]Verdict, len(open))
	for _, end := range decided {
		verdicts[end].Sign = -1
	}
	// Positions are decided in order of distance: a win by its quickest move, a loss by its slowest.
	for i := 0; i < len(decided); i++ {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		after := verdicts[decided[i]]
		for _, packed := range g.into.of(decided[i]) {
			source := packed >> 1
			if open[source] == 0 {
				continue
			}
			sign := signBefore(after.Sign, packed&1 == 1)
			if open[source]--; sign > 0 || open[source] == 0 {
				open[source] = 0
				verdicts[source] = Verdict{Sign: sign, Distance: after.Distance + 1}
				decided = append(decided, source)
			}
		}
	}
	g.pickBest(verdicts)
	return verdicts, nil
}

// ends counts the moves of each position, and lists those without any in a queue with room for all.
func (g *Graph) ends() (moves, queue []int32) {
	moves = make([]int32, g.into.len())
	for _, e := range g.edges {
		moves[e.Source]++
	}
	queue = make([]int32, 0, len(moves))
	for position, n := range moves {
		if n == 0 {
			queue = append(queue, int32(position))
		}
	}
	return moves, queue
}

func (g *Graph) pickBest(verdicts []Verdict) {
	for i := range verdicts {
		verdicts[i].Best = NoEdge
	}
	for i, e := range g.edges {
		before, after := &verdicts[e.Source], &verdicts[e.Target]
		if before.Best == NoEdge && before.Sign == signBefore(after.Sign, e.Again) &&
			(before.Sign == 0 || before.Distance == after.Distance+1) {
			before.Best = int32(i)
		}
	}
}

// adjacency is a list of numbers for each position, all in one array.
type adjacency struct{ starts, items []int32 }

func (a adjacency) len() int { return len(a.starts) - 1 }

func (a adjacency) of(position int32) []int32 {
	return a.items[a.starts[position]:a.starts[position+1]]
}

// group is a counting sort of the edges, by the position and into the item that split gives.
func group(positions int, edges []Edge, split func(Edge) (position, item int32)) adjacency {
	a := adjacency{make([]int32, positions+1), make([]int32, len(edges))}
	for _, e := range edges {
		position, _ := split(e)
		a.starts[position]++
	}
	for i := range positions {
		a.starts[i+1] += a.starts[i]
	}
	for _, e := range edges {
		position, item := split(e)
		a.starts[position]--
		a.items[a.starts[position]] = item
	}
	return a
}
