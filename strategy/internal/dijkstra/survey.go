package dijkstra

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/handgraph"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Survey is the ways through one hand, for an analysis.
type Survey struct {
	*position.Position
	Graph handgraph.Graph
}

// PricedEdges are the first edges as the evaluator prices them. The Graph gets the weights.
func (s *Survey) PricedEdges(weights handgraph.Weights) []handgraph.Edge {
	s.Graph.Reset(&s.Turn, weights)
	return s.firstEdges(firstCost(s.Position, &s.Graph, s.Turn.Plain(uno.Draw), false), func(m engine.Move) handgraph.Edge { return firstEdge(s.Position, &s.Graph, m, false) })
}

// FewestTurns is how many turns it takes to go out. It leaves the Graph counting turns.
func (s *Survey) FewestTurns(m *meter.Meter) (turns int, exact bool) {
	s.Graph.ResetToTurns(&s.Turn)
	top := handgraph.Now(&s.Turn)
	taking := s.Graph.Weight(handgraph.SameColor) // a turn
	if s.Turn.Rules.VictimKeepsTurn {
		taking = 0
	}
	_, costs, exact := s.Shortest(s.firstEdges(taking, func(m engine.Move) handgraph.Edge { return s.Graph.Edge(top, m) }), 0, true, m)
	return int(slices.Min(costs).Float()), exact
}

// firstEdges has each card that plays now, a wild in every colour. If none does, it has a dead end to every card.
// A debt that no card answers is a dead end too: it costs so much for the taking, and then the edge of the next play.
func (s *Survey) firstEdges(taking handgraph.Cost, edgeOf func(engine.Move) handgraph.Edge) (edges []handgraph.Edge) {
	cards := s.Turn.Playable(&s.Hand)
	if cards.Empty() && s.Turn.Debt > 0 {
		edges = s.Graph.Edges(&s.Hand, handgraph.Top{Card: s.Turn.Top, Color: s.Turn.Color})
		for i := range edges {
			edges[i].Kind, edges[i].Cost = handgraph.DeadEnd, taking+edges[i].Cost
		}
		return edges
	}
	if cards.Empty() {
		cards = s.Hand.Set()
		edgeOf = func(m engine.Move) handgraph.Edge {
			return handgraph.Edge{Card: m.Card, Color: m.Color, Kind: handgraph.DeadEnd, Cost: s.Graph.Weight(handgraph.DeadEnd)}
		}
	}
	var moves []engine.Move
	for ; !cards.Empty(); cards = cards.Rest() {
		moves = s.Turn.AppendPlays(moves, cards.First(), &s.Hand)
	}
	for _, m := range moves {
		m.Target = 0
		edges = append(edges, edgeOf(m))
	}
	return slices.Compact(edges)
}

// Shortest is the best path that starts with one of the first edges, and the cost of each one's.
func (s *Survey) Shortest(firsts []handgraph.Edge, horizon int, breadthFirst bool, m *meter.Meter) (_ []handgraph.Edge, costs []handgraph.Cost, exact bool) {
	paths := make([]handgraph.Path, len(firsts))
	for i, e := range firsts {
		paths[i] = handgraph.Path{Played: e.Card, Top: s.Graph.After(e.Card, e.Color)}
	}
	if breadthFirst {
		s.Graph.BellmanFord(&s.Hand, horizon, paths, m)
	} else {
		s.Graph.Dijkstra(&s.Hand, horizon, paths, m)
	}
	costs, best, exact := make([]handgraph.Cost, len(firsts)), 0, true
	for i := range paths {
		s.Graph.Finish(&paths[i])
		costs[i], exact = firsts[i].Cost+paths[i].Cost, exact && paths[i].Exact
		if BetterStart(firsts, costs, i, best) {
			best = i
		}
	}
	return slices.Concat(firsts[best:best+1], paths[best].Edges()), costs, exact
}

// BetterStart compares two first edges by the costs of their paths. Of equals it takes the one that
// keeps a wild, as the evaluator does.
func BetterStart(firsts []handgraph.Edge, costs []handgraph.Cost, i, than int) bool {
	return costs[i] < costs[than] || costs[i] == costs[than] && firsts[than].Card.IsWild() && !firsts[i].Card.IsWild()
}
