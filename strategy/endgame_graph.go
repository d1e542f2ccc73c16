package strategy

import (
	"context"
	"iter"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/retro"
)

// The first two positions of every endgameGraph.
const (
	endgameOver = iota // every last card leads here, where the other player is to move and cannot
	endgameRoot
)

// endgameGraph is as much of an endgame's graph as has been explored.
//
// It grows as in A*, in order of a position's horizon: the length of the shortest game that could
// pass through it, which is its depth plus the cards in the smaller hand. Once every position up to
// a horizon is expanded the graph holds all games that short, so a quick win is proven quickest
// without following the long lines that a deck opens.
type endgameGraph struct {
	positions *endgameIndex
	depths    []int32 // the fewest moves known from the root
	expanded  []bool
	waiting   [][]int32 // by horizon
	edges     []retro.Edge

	before, after engine.Table
	moves         []engine.Move
}

func newEndgameGraph(root *engine.Table) *endgameGraph {
	g := &endgameGraph{positions: newEndgameIndex(root), depths: []int32{0}, expanded: []bool{true}}
	g.reach(root, 0)
	return g
}

// solve explores until the verdict on the root is exact, or there would be more edges than budget.
func (g *endgameGraph) solve(ctx context.Context, budget int) (verdicts []retro.Verdict, exact bool, err error) {
	analyzed := 0
	for horizon := 0; ; horizon++ {
		finished, err := g.expandAll(ctx, horizon, budget)
		if err != nil {
			return nil, false, err
		}
		whole := finished && horizon == len(g.waiting)-1
		// Analyzing only when the graph has grown by half keeps all the analyses together linear.
		if finished && !whole && len(g.edges) <= analyzed+analyzed/2 {
			continue
		}
		analyzed = len(g.edges)
		if verdicts, err = g.analyze(ctx); err != nil {
			return nil, false, err
		}
		shortestUnseen := horizon
		if finished {
			shortestUnseen++
		}
		root := verdicts[endgameRoot]
		exact = whole || root.Sign != 0 && int(root.Distance) <= shortestUnseen
		if exact || !finished {
			return verdicts, exact, nil
		}
	}
}

// expandAll reports whether the budget was enough for all positions of a horizon.
func (g *endgameGraph) expandAll(ctx context.Context, horizon, budget int) (finished bool, err error) {
	for i := 0; i < len(g.waiting[horizon]); i++ {
		if i%256 == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		source := g.waiting[horizon][i]
		if g.expanded[source] {
			continue
		}
		moves := g.movesFrom(source)
		if len(g.edges)+len(moves) > budget {
			return false, nil
		}
		g.expanded[source] = true
		for _, move := range moves {
			g.after.CopyFrom(&g.before)
			g.after.Apply(move)
			edge := retro.Edge{Source: source, Target: endgameOver}
			if !g.after.Over() {
				edge.Target, edge.Again = g.reach(&g.after, g.depths[source]+1), g.after.Seat == g.before.Seat
			}
			g.edges = append(g.edges, edge)
		}
	}
	return true, nil
}

// movesFrom leaves the position in g.before.
func (g *endgameGraph) movesFrom(position int32) []engine.Move {
	g.positions.restore(position, &g.before)
	g.moves = g.before.Moves(g.moves[:0])
	return g.moves
}

// reach numbers a position, and queues it unless it is already known to lie no deeper.
func (g *endgameGraph) reach(t *engine.Table, depth int32) int32 {
	position := g.positions.number(t)
	if int(position) == len(g.depths) {
		g.depths, g.expanded = append(g.depths, depth), append(g.expanded, false)
	} else if g.depths[position] <= depth {
		return position
	}
	g.depths[position] = depth
	horizon := int(depth) + min(t.Hands[0].Size(), t.Hands[1].Size())
	for len(g.waiting) <= horizon {
		g.waiting = append(g.waiting, nil)
	}
	g.waiting[horizon] = append(g.waiting[horizon], position)
	return position
}

// analyze gives each unexpanded position a move to itself, which leaves it undecided. So a win or a
// loss holds whatever lies beyond.
func (g *endgameGraph) analyze(ctx context.Context) ([]retro.Verdict, error) {
	edges := g.edges
	for position, expanded := range g.expanded {
		if !expanded {
			edges = append(edges, retro.Edge{Source: int32(position), Target: int32(position)})
		}
	}
	g.edges = edges[:len(g.edges)] // keeps the room that was made
	return retro.New(len(g.expanded), edges).Solve(ctx)
}

// line yields each seat and its best move, until the game is over or a position repeats.
func (g *endgameGraph) line(verdicts []retro.Verdict) iter.Seq2[int, engine.Move] {
	return func(yield func(int, engine.Move) bool) {
		seen := map[int32]bool{endgameOver: true}
		for position := int32(endgameRoot); !seen[position]; position = g.edges[verdicts[position].Best].Target {
			seen[position] = true
			// A position's edges stand together, in the order of its moves.
			best := verdicts[position].Best
			first := best
			for first > 0 && g.edges[first-1].Source == position {
				first--
			}
			move := g.movesFrom(position)[best-first]
			if !yield(g.before.Seat, move) {
				return
			}
		}
	}
}
