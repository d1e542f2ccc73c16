package strategy

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/dijkstra"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/handgraph"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/uno"
)

// analyst writes what a survey of the hand finds as an Analysis.
type analyst struct {
	*dijkstra.Survey
	faces  []engine.Card // in the order of the caller's hand
	result Analysis
}

func (a *analyst) listEdges(cards *handgraph.Cards, firsts []handgraph.Edge) {
	list := func(from, to int, e handgraph.Edge) {
		edge := a.unpackEdge(from, to, e)
		edge.Color = a.result.Vertices[to].Card.Color
		a.result.Edges = append(a.result.Edges, edge)
	}
	var playable handgraph.Group
	for to, face := range a.faces {
		if i := slices.IndexFunc(firsts, func(e handgraph.Edge) bool { return e.Card == face && e.Kind != handgraph.DeadEnd }); i >= 0 {
			list(TopCard, to, firsts[i])
			playable |= 1 << to
		}
	}
	for from, plays := range cards.Reach(playable) {
		v := &a.result.Vertices[from]
		v.Plays, v.DeadEnd = plays, cards.Next[from] == 0 && len(a.faces) > 1
		for to := range cards.Next[from].All {
			list(from, to, cards.Edge(from, to))
		}
	}
}

func (a *analyst) unpackEdge(from, to int, e handgraph.Edge) Edge {
	return Edge{From: from, To: to, Kind: ColorEdge + EdgeKind(e.Kind), Cost: e.Cost.Float(), Color: e.Color.On(a.Turn.Side)}
}

func (a *analyst) pairCards(cards *handgraph.Cards) {
	for i, mate := range handgraph.Matching(cards.Near) {
		if mate > i && cards.Next[i].Has(mate) {
			a.result.Pairs = append(a.result.Pairs, [2]int{i, mate})
		} else if mate > i {
			a.result.Pairs = append(a.result.Pairs, [2]int{mate, i})
		}
	}
}

func (a *analyst) colorCards(cards *handgraph.Cards) {
	vertices := a.result.Vertices
	for i, class := range cards.Coloring() {
		vertices[i].Class, a.result.Classes = class, max(a.result.Classes, class+1)
	}
	for _, color := range [...]uno.Color{uno.Red, uno.Yellow, uno.Green, uno.Blue, uno.NoColor} {
		color = color.On(a.Turn.Side)
		group := ColorGroup{Color: color}
		for i, v := range vertices {
			if v.Card.Color != color {
				continue
			}
			group.Cards = append(group.Cards, i)
			for next := range cards.Next[i].All {
				if other := vertices[next].Card.Color; other != color && other != uno.NoColor {
					group.Bridges = append(group.Bridges, i)
					break
				}
			}
		}
		if group.Cards != nil {
			a.result.Groups = append(a.result.Groups, group)
		}
	}
}

// route gives each edge the first copy of its card that is not yet played.
func (a *analyst) route(edges []handgraph.Edge, exact bool) Route {
	route, left, from := Route{Exact: exact}, slices.Clone(a.faces), TopCard
	var cost handgraph.Cost
	for _, e := range edges {
		to := slices.Index(left, e.Card)
		route.Edges = append(route.Edges, a.unpackEdge(from, to, e))
		left[to], from, cost = engine.NoCard, to, cost+e.Cost
	}
	route.Cost = cost.Float()
	return route
}

// listOpenings also finds the longest chain, which is the best opening's. pathCosts go with firsts.
func (a *analyst) listOpenings(firsts []handgraph.Edge, pathCosts []handgraph.Cost, m *meter.Meter) {
	r := &a.result
	r.BestOpening, r.Chain.Exact = -1, true
	if firsts[0].Kind != handgraph.DeadEnd {
		chains, exact := a.Graph.Chains(&a.Hand, firsts, m)
		best := 0
		for i, e := range firsts {
			if i == 0 || e.Card != firsts[i-1].Card {
				r.Openings = append(r.Openings, Opening{Index: slices.Index(a.faces, e.Card), Cost: e.Cost.Float()})
			}
			opening := &r.Openings[len(r.Openings)-1]
			opening.LaterPlays = max(opening.LaterPlays, len(chains[i])-1)
			if gain := len(chains[i]) - len(chains[best]); gain > 0 || gain == 0 && dijkstra.BetterStart(firsts, pathCosts, i, best) {
				best = i
			}
		}
		r.Chain = a.route(chains[best], exact)
		r.BestOpening = r.Chain.Edges[0].To
	}
	for i := range r.Vertices {
		r.Vertices[i].Stranded = !slices.ContainsFunc(r.Chain.Edges, func(e Edge) bool { return e.To == i || a.faces[e.To].Sheds().Has(a.faces[i]) })
	}

	slices.SortStableFunc(r.Openings, func(a, b Opening) int { return cmp.Compare(a.Cost, b.Cost) })
	if len(r.Openings) == 0 || r.Openings[0].Cost <= 0 {
		return
	}
	sum := 0.0
	for _, o := range r.Openings {
		sum += 1 / o.Cost
	}
	for i, o := range r.Openings {
		r.Openings[i].Effectiveness = 1 / o.Cost / sum
	}
}
