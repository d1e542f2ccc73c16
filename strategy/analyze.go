package strategy

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/handgraph"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Analyze describes a hand as a graph. Bad input gets a [*uno.FieldError]. If ctx ends, its error comes back.
func Analyze(ctx context.Context, r *AnalyzeRequest) (*Analysis, error) {
	a := new(analyst)
	if err := a.load(&r.View, r.Rules); err != nil {
		return nil, err
	}
	weights, err := r.Dijkstra.weights(true)
	if err := cmp.Or(err, r.validate()); err != nil {
		return nil, err
	}
	if a.turn.Rules.SevenZero {
		a.warn("rules.seven_zero: the graph follows this hand alone, as if a 7 or a 0 left it in place")
	}
	a.result = Analysis{Top: uno.Card{Color: a.turn.Color.Unpack(), Rank: r.View.Top.Rank}, Warnings: a.warnings}
	for _, card := range r.View.Hand {
		a.faces = append(a.faces, engine.PackCard(card))
		a.result.Vertices = append(a.result.Vertices, Vertex{Card: card.Face()})
	}
	budget := func() *meter.Meter {
		return new(meter.New(ctx, cmp.Or(r.MaxNodes, DefaultAnalysisNodes), time.Time{}))
	}

	f := pathfinders.Get().(*pathfinder)
	defer pathfinders.Put(f)
	a.graph = &f.graph
	a.graph.Reset(&a.turn, weights)
	cards := a.graph.Cards(a.faces)
	firsts := a.firstEdges(func(m engine.Move) handgraph.Edge { return a.firstEdge(a.graph, m, Win) })
	a.listEdges(cards, firsts)
	a.pairCards(cards)
	a.colorCards(cards)

	a.result.BellmanFord = slices.Min(weights[:]) < 0
	var costs []handgraph.Cost
	a.result.Path, costs = a.shortest(firsts, r.Dijkstra.Horizon, a.result.BellmanFord, budget())
	a.listOpenings(firsts, costs, budget())

	a.graph.ResetToTurns(&a.turn)
	turns, _ := a.shortest(a.firstEdges(func(m engine.Move) handgraph.Edge { return a.graph.Edge(a.top(), m) }), 0, true, budget())
	a.result.Turns, a.result.TurnsExact = int(turns.Cost), turns.Exact

	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return new(a.result), nil
}

func (r *AnalyzeRequest) validate() error {
	switch {
	case len(r.View.Hand) > MaxAnalyzedCards:
		return uno.Invalid("state.hand", "%d cards are more than the %d that can be analyzed", len(r.View.Hand), MaxAnalyzedCards)
	case r.View.ColorChoice != uno.NoColorChoice:
		return uno.Invalid("state.color_choice", "an analysis needs a colour in force; RankMoves ranks the colours")
	case r.MaxNodes < 0:
		return uno.Invalid("max_nodes", "%d is negative", r.MaxNodes)
	}
	return nil
}

// analyst is one analysis in progress.
type analyst struct {
	position
	faces  []engine.Card // in the order of the caller's hand
	graph  *handgraph.Graph
	result Analysis
}

func (a *analyst) top() handgraph.Top { return handgraph.Top{Card: a.turn.Top, Color: a.turn.Color} }

// firstEdges has each card that plays now, a wild in every colour. If none does, it has a dead end to every card.
func (a *analyst) firstEdges(edgeOf func(engine.Move) handgraph.Edge) (edges []handgraph.Edge) {
	cards := a.turn.Playable(&a.hand)
	if cards == 0 {
		cards = a.hand.Set()
		edgeOf = func(m engine.Move) handgraph.Edge {
			return handgraph.Edge{Card: m.Card, Color: m.Color, Kind: handgraph.DeadEnd, Cost: a.graph.Weight(handgraph.DeadEnd)}
		}
	}
	var moves []engine.Move
	for ; cards != 0; cards = cards.Rest() {
		moves = a.turn.AppendPlays(moves, cards.First(), &a.hand)
	}
	for _, m := range moves {
		m.Target = 0
		edges = append(edges, edgeOf(m))
	}
	return slices.Compact(edges)
}

func (a *analyst) listEdges(cards *handgraph.Cards, firsts []handgraph.Edge) {
	list := func(from, to int, e handgraph.Edge) {
		edge := unpackEdge(from, to, e)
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

func unpackEdge(from, to int, e handgraph.Edge) Edge {
	return Edge{From: from, To: to, Kind: ColorEdge + EdgeKind(e.Kind), Cost: e.Cost.Float(), Color: e.Color.Unpack()}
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

// shortest is the best path that starts with one of the first edges, and the cost of each one's.
func (a *analyst) shortest(firsts []handgraph.Edge, horizon int, breadthFirst bool, m *meter.Meter) (Route, []handgraph.Cost) {
	paths := make([]handgraph.Path, len(firsts))
	for i, e := range firsts {
		paths[i] = handgraph.Path{Played: e.Card, Top: a.graph.After(e.Card, e.Color)}
	}
	if breadthFirst {
		a.graph.BellmanFord(&a.hand, horizon, paths, m)
	} else {
		a.graph.Dijkstra(&a.hand, horizon, paths, m)
	}
	costs, best, exact := make([]handgraph.Cost, len(firsts)), 0, true
	for i := range paths {
		a.graph.Finish(&paths[i])
		costs[i], exact = firsts[i].Cost+paths[i].Cost, exact && paths[i].Exact
		if betterStart(firsts, costs, i, best) {
			best = i
		}
	}
	return a.route(slices.Concat(firsts[best:best+1], paths[best].Edges()), exact), costs
}

// betterStart compares two first edges by the costs of their paths. Of equals it takes the one that
// keeps a wild, as the evaluator does.
func betterStart(firsts []handgraph.Edge, costs []handgraph.Cost, i, than int) bool {
	return costs[i] < costs[than] || costs[i] == costs[than] && firsts[than].Card.IsWild() && !firsts[i].Card.IsWild()
}

// route gives each edge the first copy of its card that is not yet played.
func (a *analyst) route(edges []handgraph.Edge, exact bool) Route {
	route, left, from := Route{Exact: exact}, slices.Clone(a.faces), TopCard
	var cost handgraph.Cost
	for _, e := range edges {
		to := slices.Index(left, e.Card)
		route.Edges = append(route.Edges, unpackEdge(from, to, e))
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
		chains, exact := a.graph.Chains(&a.hand, firsts, m)
		best := 0
		for i, e := range firsts {
			if i == 0 || e.Card != firsts[i-1].Card {
				r.Openings = append(r.Openings, Opening{Index: slices.Index(a.faces, e.Card), Cost: e.Cost.Float()})
			}
			opening := &r.Openings[len(r.Openings)-1]
			opening.LaterPlays = max(opening.LaterPlays, len(chains[i])-1)
			if gain := len(chains[i]) - len(chains[best]); gain > 0 || gain == 0 && betterStart(firsts, pathCosts, i, best) {
				best = i
			}
		}
		r.Chain = a.route(chains[best], exact)
		r.BestOpening = r.Chain.Edges[0].To
	}
	for i := range r.Vertices {
		r.Vertices[i].Stranded = !slices.ContainsFunc(r.Chain.Edges, func(e Edge) bool { return e.To == i })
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
