package handgraph

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/meter"
)

// MaxPlays is the longest path that is searched. A longer one is only begun.
const MaxPlays = MaxCards

// EdgesPerNode is how many edges a search may try for one node of its budget.
const EdgesPerNode = 16

// Path is the way on from one first move. The caller sets Played and Top, and a search the rest.
type Path struct {
	// Played is the card that the first move takes from the hand, or NoCard.
	Played engine.Card
	Top    Top

	// Cost leaves out the first move. Where Edges stop short, it has a lower bound for the rest.
	Cost Cost
	// Complete says that Edges reach the empty hand or the horizon, and Exact that no way is cheaper.
	Complete, Exact bool

	edges  [MaxPlays]Edge
	length int
}

// Edges follow the first move.
func (p *Path) Edges() []Edge { return p.edges[:p.length] }

// searcher is the state of the searches of one hand.
type searcher struct {
	hand   engine.Hand
	spare  int // cards in the hand at the end of a path
	meter  *meter.Meter
	tried  int // edges that are not yet paid for
	states states
	visit  int32
	queue  heap
	order  []int
}

// Dijkstra finds each shortest path from a hand: to the empty hand, or until horizon cards are
// played, if that is not 0. It takes the cheapest state first, by its cost so far plus a lower bound
// on the rest. No weight may be negative.
func (g *Graph) Dijkstra(hand *engine.Hand, horizon int, paths []Path, m *meter.Meter) {
	g.search(hand, horizon, paths, m, (*Graph).cheapestFirst)
}

// BellmanFord does the same for weights of any sign. It relaxes the edges breadth first. Every edge
// takes a card from the hand, so there is no cycle, and one pass for each card is enough.
func (g *Graph) BellmanFord(hand *engine.Hand, horizon int, paths []Path, m *meter.Meter) {
	g.search(hand, horizon, paths, m, (*Graph).breadthFirst)
}

func (g *Graph) begin(hand *engine.Hand, m *meter.Meter) {
	g.hand, g.spare, g.meter, g.tried, g.visit = *hand, 0, m, 0, 0
	g.states.clear()
}

func (g *Graph) search(hand *engine.Hand, horizon int, paths []Path, m *meter.Meter, improve func(*Graph, *Path) bool) {
	g.begin(hand, m)
	if horizon > 0 {
		g.spare = max(hand.Size()-horizon, 0)
	}
	// Every path gets the same start, so that they compare fairly if the budget goes no further.
	g.order = g.order[:0]
	for i := range paths {
		g.sketch(&paths[i])
		g.order = append(g.order, i)
	}
	for range MaxPlays {
		if g.edgesLeft() < len(paths)*(hand.Set().Len()+2*engine.Colors) {
			break
		}
		for i := range paths {
			g.extend(&paths[i])
		}
	}
	slices.SortStableFunc(g.order, func(a, b int) int { return cmp.Compare(paths[a].Cost, paths[b].Cost) })
	for _, i := range g.order {
		if p := &paths[i]; p.Complete && !p.Exact && g.open(p) {
			if p.Exact = improve(g, p); p.Exact {
				g.learn(p.Cost)
			}
		}
	}
}

// edgesLeft is what the budget still allows. A budget of one node is for the bounds alone.
func (g *Graph) edgesLeft() int {
	if g.meter.Spent() {
		return 0
	}
	return (min(g.meter.Limit()-g.meter.Used(), 1<<24)-1)*EdgesPerNode - g.tried
}

// edgesOf pays for the edges that leave a state.
func (g *Graph) edgesOf(buffer *[maxEdges]Edge, hand *engine.Hand, top Top) []Edge {
	edges := g.appendEdges(buffer[:0], hand, top)
	if g.tried += len(edges); g.tried >= EdgesPerNode {
		g.meter.Spend(min(g.tried/EdgesPerNode, g.meter.Limit()-g.meter.Used()))
		g.tried %= EdgesPerNode
	}
	return edges
}

// end is the state at the end of a path's edges so far.
func (g *Graph) end(p *Path) (engine.Hand, Top) {
	hand, top := g.hand, p.Top
	if p.Played != engine.NoCard {
		hand.Lay(p.Played)
	}
	for _, e := range p.Edges() {
		hand.Lay(e.Card)
		top = g.After(e.Card, e.Color)
	}
	return hand, top
}

// sketch starts a path with no edges.
func (g *Graph) sketch(p *Path) {
	p.length = 0
	hand, top := g.end(p)
	p.Cost = g.bound(&hand, top, g.spare)
	p.Complete = hand.Size() <= g.spare
	p.Exact = p.Complete
}

// extend adds the edge that looks best by the bound.
func (g *Graph) extend(p *Path) {
	if p.Complete {
		return
	}
	hand, top := g.end(p)
	var buffer [maxEdges]Edge
	var best Cost
	for i, e := range g.edgesOf(&buffer, &hand, top) {
		cost := e.Cost
		try(&hand, e.Card, func(key) { cost += g.bound(&hand, g.After(e.Card, e.Color), g.spare) })
		// Of two edges that look alike, the one that keeps a wild has more ways to go on.
		if i == 0 || cost < best || cost == best && p.edges[p.length].Card.IsWild() && !e.Card.IsWild() {
			best, p.edges[p.length] = cost, e
		}
	}
	p.Cost = best + total(p.Edges())
	p.Complete = hand.Size()-hand.Laid(p.edges[p.length].Card) <= g.spare
	p.length++
}

// Finish completes, greedily and whatever the budget, a path of the last search that stopped short.
func (g *Graph) Finish(p *Path) {
	for !p.Complete && p.length < MaxPlays {
		g.extend(p)
	}
}

func total(edges []Edge) (cost Cost) {
	for _, e := range edges {
		cost += e.Cost
	}
	return cost
}

// open starts the search for a better way than p has, and reports whether one is needed.
func (g *Graph) open(p *Path) bool {
	if g.states.full() {
		return false
	}
	hand, top := g.hand, p.Top
	k := top.key()
	if p.Played != engine.NoCard {
		k += lay(&hand, p.Played)
	}
	i := g.find(k, &hand, top)
	s := &g.states.all[i]
	if p.Exact = s.ahead >= p.Cost; p.Exact {
		return false
	}
	g.visit++
	s.cost, s.parent, s.visit = 0, -1, g.visit
	g.queue = append(g.queue[:0], waiting{total: s.ahead, state: i})
	return true
}

func (g *Graph) find(k key, hand *engine.Hand, top Top) int32 {
	i, added := g.states.find(k)
	if added {
		g.states.all[i].ahead = g.bound(hand, top, g.spare)
	}
	return i
}

func (g *Graph) cheapestFirst(p *Path) (exact bool) {
	for len(g.queue) > 0 && g.queue[0].total < p.Cost {
		if !g.relax(p, g.queue.pop(), (*heap).push) {
			return false
		}
	}
	return true
}

func (g *Graph) breadthFirst(p *Path) (exact bool) {
	for i := 0; i < len(g.queue); i++ {
		if !g.relax(p, g.queue[i], func(queue *heap, w waiting) { *queue = append(*queue, w) }) {
			return false
		}
	}
	return true
}

// relax tries the edges of a state, and queues the states that they bring nearer and that could
// still beat p. It reports false when the budget has run out.
func (g *Graph) relax(p *Path, w waiting, enqueue func(*heap, waiting)) bool {
	from := g.states.all[w.state]
	if w.total != from.cost+from.ahead || w.total >= p.Cost {
		return true // it was queued again by a cheaper way, or p has improved since
	}
	if g.meter.Spent() || g.states.full() {
		return false
	}
	hand, top := g.hand, p.Top
	if p.Played != engine.NoCard {
		hand.Lay(p.Played)
	}
	g.replay(&hand, &from)
	if from.parent >= 0 {
		top = g.After(from.edge.Card, from.edge.Color)
	}
	played := from.key - top.key()
	var buffer [maxEdges]Edge
	for _, e := range g.edgesOf(&buffer, &hand, top) {
		next := g.After(e.Card, e.Color)
		var i int32
		var cards int
		try(&hand, e.Card, func(laid key) { i, cards = g.find(played+laid+next.key(), &hand, next), hand.Size() })
		to, cost := &g.states.all[i], from.cost+e.Cost
		if cost+to.ahead >= p.Cost || to.visit == g.visit && to.cost <= cost {
			continue
		}
		to.cost, to.edge, to.parent, to.visit = cost, e, w.state, g.visit
		if cards <= g.spare {
			g.trace(p, to)
		} else {
			enqueue(&g.queue, waiting{total: cost + to.ahead, state: i, cards: int32(cards)})
		}
	}
	return true
}

// replay lays the cards of the way to a state.
func (g *Graph) replay(hand *engine.Hand, s *state) {
	if s.parent >= 0 {
		g.replay(hand, &g.states.all[s.parent])
		hand.Lay(s.edge.Card)
	}
}

// trace makes p the way to a state at the end of the path, unless that is too long to keep.
func (g *Graph) trace(p *Path, s *state) {
	length := 0
	for at := s; at.parent >= 0; at = &g.states.all[at.parent] {
		length++
	}
	if length > MaxPlays {
		return
	}
	p.length = length
	for i := p.length - 1; i >= 0; i-- {
		p.edges[i], s = s.edge, &g.states.all[s.parent]
	}
	p.Cost = total(p.Edges())
}

// learn raises the bounds by what a finished search has proven: no state is nearer to the end than
// the shortest path less the way to that state.
func (g *Graph) learn(shortest Cost) {
	for i := range g.states.all {
		if s := &g.states.all[i]; s.visit == g.visit {
			s.ahead = max(s.ahead, shortest-s.cost)
		}
	}
}
