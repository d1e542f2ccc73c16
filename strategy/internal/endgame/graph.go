package endgame

import (
	"context"
	"iter"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/retro"
)

// The first two positions of every graph.
const (
	over = iota // every last card leads here, as does a knockout: the loser is to move, and cannot
	start
)

// graph is as much of an endgame's graph as has been explored. A position has all of its
// moves, or none yet.
type graph struct {
	index     *index
	positions []node
	edges     []retro.Edge
	budget    int // of edges
	// spent says that a position was left without its moves, for lack of budget.
	spent bool
	// handOvers are the cards after which the other player always moves.
	handOvers engine.Set
	handsMove bool
	// sudden says that any move may be the last: it can knock out, or shed many cards.
	sudden bool

	before, after engine.Table
	moves         []engine.Move
}

type node struct {
	// Its edges are g.edges[first:][:moves], in the order of the engine's moves.
	first int32
	moves uint8
	seat  uint8
	// For each seat, a forced win takes at least soonest moves, and at most latest.
	soonest, latest [2]int16
}

// never is a distance beyond any that is searched.
const never = 1000

func newGraph(root *engine.Table, budget int) *graph {
	g := &graph{index: newIndex(root), positions: make([]node, start), budget: budget}
	cards := root.Hands[0].Set().Or(root.Hands[1].Set()).Or(root.Top.Set())
	for _, card := range root.Deck.Cards {
		cards = cards.Or(card.Set())
	}
	g.sudden = root.Rules.KnockoutAt > 0 || cards.Meets(engine.Shedders)
	g.handsMove = cards.Meets(root.HandMovers())
	for card := range root.Handovers(cards).All {
		if root.Again(card).Empty() {
			g.handOvers = g.handOvers.Or(card.Set())
		}
	}
	g.reach(root)
	return g
}

// expand returns a position's edges, and makes them if need be. Once the budget is spent it may return none.
func (g *graph) expand(source int32) []retro.Edge {
	if g.positions[source].moves > 0 || g.spent {
		return g.edgesOf(source)
	}
	moves := g.movesOf(source)
	if g.spent = len(g.edges)+len(moves) > g.budget; g.spent {
		return nil
	}
	g.positions[source].first, g.positions[source].moves = int32(len(g.edges)), uint8(len(moves))
	for _, move := range moves {
		g.after.CopyFrom(&g.before)
		g.after.Apply(move)
		edge := retro.Edge{Source: source, Target: over, Again: g.after.Winner != g.before.Seat}
		if !g.after.Over() {
			edge.Target, edge.Again = g.reach(&g.after), g.after.Seat == g.before.Seat
		}
		g.edges = append(g.edges, edge)
	}
	return g.edgesOf(source)
}

func (g *graph) edgesOf(position int32) []retro.Edge {
	return g.edges[g.positions[position].first:][:g.positions[position].moves]
}

// movesOf leaves the position in g.before.
func (g *graph) movesOf(position int32) []engine.Move {
	g.index.restore(position, &g.before)
	g.moves = g.before.Moves(g.moves[:0])
	return g.moves
}

func (g *graph) reach(t *engine.Table) int32 {
	position := g.index.number(t)
	if int(position) == len(g.positions) {
		g.positions = append(g.positions, node{
			seat: uint8(t.Seat), soonest: [2]int16{g.soonest(t, 0), g.soonest(t, 1)}, latest: [2]int16{never, never},
		})
	}
	return position
}

// soonest is a bound on the moves that a seat needs to go out: one for each card, and one of the
// other's whenever it has the turn before that. No move lowers it by more than 1.
func (g *graph) soonest(t *engine.Table, seat int) int16 {
	if g.sudden {
		return 1
	}
	if g.handsMove { // either hand may become its own
		return int16(min(t.Hands[0].Size(), t.Hands[1].Size()))
	}
	moves := t.Hands[seat].Size() + max(t.Hands[seat].CountIn(g.handOvers)-1, 0)
	if t.Seat != seat {
		moves++
	}
	return int16(moves)
}

// nobody is given the benefit of the doubt.
const nobody = -1

// analyze solves the graph, with every unexplored position counted as a win for the favoured seat.
// With nobody favoured they are draws, so a win or a loss holds whatever lies beyond them.
func (g *graph) analyze(ctx context.Context, favoured int) ([]retro.Verdict, error) {
	edges := g.edges
	for i := int32(start); int(i) < len(g.positions); i++ {
		switch p := &g.positions[i]; {
		case p.moves > 0:
		case favoured == nobody:
			edges = append(edges, retro.Edge{Source: i, Target: i})
		default:
			edges = append(edges, retro.Edge{Source: i, Target: over, Again: int(p.seat) != favoured})
		}
	}
	g.edges = edges[:len(g.edges)] // keeps the room that was made
	return retro.New(len(g.positions), edges).Solve(ctx)
}

// line yields each seat and its best move, until the game is over or a position repeats.
func (g *graph) line(verdicts []retro.Verdict) iter.Seq2[int, engine.Move] {
	return func(yield func(int, engine.Move) bool) {
		seen := map[int32]bool{over: true}
		for position := int32(start); !seen[position]; {
			seen[position] = true
			best := g.bestMove(position, verdicts)
			if !yield(int(g.positions[position].seat), g.movesOf(position)[best]) {
				return
			}
			position = g.edgesOf(position)[best].Target
		}
	}
}

// bestMove returns an index into the position's moves. The analysis of part of a graph can overrate
// how long a move holds out, so a player who is not winning takes the one proven to hold out longest.
func (g *graph) bestMove(position int32, verdicts []retro.Verdict) int {
	p, verdict := g.positions[position], verdicts[position]
	best, edges := int(verdict.Best-p.first), g.edgesOf(position)
	if verdict.Sign > 0 {
		return best
	}
	holdsOut := func(move int) int16 { return g.positions[edges[move].Target].soonest[1-p.seat] }
	for move := range edges {
		if holdsOut(move) > holdsOut(best) {
			best = move
		}
	}
	return best
}
