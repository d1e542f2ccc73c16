package handgraph

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/meter"
)

// Chains finds, depth first, the longest run of plays without a dead end that starts with each of
// the first edges. It reports whether all are proven the longest. The hand has at most MaxCards.
func (g *Graph) Chains(hand *engine.Hand, firsts []Edge, m *meter.Meter) (chains [][]Edge, exact bool) {
	g.begin(hand, m)
	c := chainer{Graph: g, exact: true}
	for _, e := range firsts {
		c.longest = nil
		c.follow(e, 0, c.reachable(e))
		chains = append(chains, c.longest)
		g.visit++
	}
	return chains, c.exact
}

type chainer struct {
	*Graph
	run, longest []Edge
	exact        bool
}

// follow plays an edge, and tries to make a run of most plays from there.
func (c *chainer) follow(e Edge, played key, most int) {
	try(&c.hand, e.Card, func(laid key) { c.goOn(e, played+laid, most) })
}

// goOn is follow once the edge's card has left the hand.
func (c *chainer) goOn(e Edge, played key, most int) {
	top := c.After(e.Card, e.Color)
	// A second visit to a state finds nothing new, unless less was shed on the way, so that it took more plays.
	if !c.states.full() {
		i, added := c.states.find(played + top.key())
		s := &c.states.all[i]
		if !added && s.visit == c.visit && s.cost >= Cost(len(c.run)) {
			return
		}
		s.visit, s.cost = c.visit, Cost(len(c.run))
	}
	c.run = append(c.run, e)

	var buffer [maxEdges]Edge
	edges := slices.DeleteFunc(c.edgesOf(&buffer, &c.hand, top), func(e Edge) bool { return e.Kind == DeadEnd })
	if len(edges) == 0 && len(c.run) > len(c.longest) {
		c.longest = slices.Clone(c.run)
	}
	// Use up a colour before leaving it, and spend a wild last, on the largest colour.
	slices.SortStableFunc(edges, func(a, b Edge) int { return cmp.Compare(c.lateness(a), c.lateness(b)) })
	for _, next := range edges {
		bound := min(most, len(c.run)+c.reachable(next))
		if bound <= len(c.longest) {
			continue
		}
		if c.longest != nil && (c.meter.Spent() || c.states.full()) {
			c.exact = false
			break
		}
		c.follow(next, played, bound)
	}
	c.run = c.run[:len(c.run)-1]
}

func (c *chainer) lateness(e Edge) int {
	if e.Kind == SameColor {
		return c.hand.Set().Bridges().And(e.Card.Set()).Len()
	}
	return 2*MaxCards*int(e.Kind) - c.hand.CountIn(e.Color.Set())
}

// reachable is at least the plays of a run that starts with an edge. Without a further wild, those
// stay in the colours that shared ranks lead to.
func (c *chainer) reachable(e Edge) int {
	c.hand.Remove(e.Card)
	defer c.hand.Add(e.Card)
	cards := c.hand.Set()
	if cards.Meets(engine.Wilds) {
		return 1 + c.hand.Size()
	}
	reached := cards.And(engine.Follows(e.Card, e.Color))
	for todo := reached; !todo.Empty(); {
		card := todo.First()
		more := cards.And(engine.Follows(card, card.Color())).Without(reached)
		reached, todo = reached.Or(more), todo.Rest().Or(more)
	}
	return 1 + c.hand.CountIn(reached)
}
