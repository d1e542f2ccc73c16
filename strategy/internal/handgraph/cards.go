package handgraph

import (
	"math/bits"

	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// MaxCards is the largest hand whose graph is laid out card by card.
const MaxCards = 64

// Group is a set of a hand's cards, with a bit for each index.
type Group uint64

// Has reports whether the card at an index is in g.
func (g Group) Has(i int) bool { return g>>i&1 != 0 }

// All yields the indexes in rising order.
func (g Group) All(yield func(int) bool) {
	for ; g != 0 && yield(bits.TrailingZeros64(uint64(g))); g &= g - 1 {
	}
}

// Cards is the graph with a vertex for each copy of a card, and an edge wherever one card may follow
// another at some point of the game: a +4 has its edges even while a colour in the hand bars it.
type Cards struct {
	Faces []engine.Card
	// Next is the cards that may follow each one, and Near those that may follow or precede it.
	Next, Near []Group

	graph *Graph
}

// Cards lays out the graph of at most MaxCards cards.
func (g *Graph) Cards(faces []engine.Card) *Cards {
	c := &Cards{Faces: faces, Next: make([]Group, len(faces)), Near: make([]Group, len(faces)), graph: g}
	for to, face := range faces {
		var pair engine.Hand // neither a last card nor barred by another
		pair.Add(face)
		if pair.Add(face); pair.EmptiedBy(face) {
			pair.Add(engine.Wilds.First())
		}
		for from := range faces {
			if from != to && g.playable(&pair, c.topFor(from, to)).Has(face) {
				c.Next[from] |= 1 << to
				c.Near[from] |= 1 << to
				c.Near[to] |= 1 << from
			}
		}
	}
	return c
}

// topFor has a wild name the colour of the card that is to follow it.
func (c *Cards) topFor(from, to int) Top {
	if c.Faces[from].IsWild() {
		return c.graph.After(c.Faces[from], c.Faces[to].Color())
	}
	return c.graph.After(c.Faces[from], c.Faces[from].Color())
}

// Edge is the edge from a card to one of its Next.
func (c *Cards) Edge(from, to int) Edge {
	return c.graph.Edge(c.topFor(from, to), engine.Move{Card: c.Faces[to], Color: c.Faces[to].Color()})
}

// Reach is the fewest plays that end with each card, found breadth first from the cards that play
// now. It is 0 for a card that no plays lead to.
func (c *Cards) Reach(first Group) []int {
	plays := make([]int, len(c.Faces))
	for n, seen, frontier := 1, first, first; frontier != 0; n++ {
		var next Group
		for i := range frontier.All {
			plays[i] = n
			next |= c.Next[i]
		}
		frontier = next &^ seen
		seen |= next
	}
	return plays
}

// Coloring gives each card a class from 0 up, so that no edge joins two of a class, in the fewest
// classes there can be.
//
// That is hard in general, but not here. A coloured card joins its colour to its rank in a bipartite
// graph, whose edges König's method colours with as many classes as the commonest colour or rank has
// cards. The wilds are near all of those, and take further classes.
func (c *Cards) Coloring() []int {
	const none = -1
	// holder is the card of each class at each end: the ranks, and then the colours.
	var holder [engine.Ranks + engine.Colors][MaxCards]int
	for end := range holder {
		for class := range holder[end] {
			holder[end][class] = none
		}
	}
	ends := func(i int) (color, rank int) { return engine.Ranks + int(c.Faces[i].Color()), c.Faces[i].Rank() }
	unused := func(end int) (class int) {
		for holder[end][class] != none {
			class++
		}
		return class
	}
	classes, count := make([]int, len(c.Faces)), 0
	for i, face := range c.Faces {
		if face.IsWild() {
			continue
		}
		color, rank := ends(i)
		a, b := unused(color), unused(rank)
		// Free class a at the rank: exchange a and b along the path that alternates between them.
		for end, from, to := rank, a, b; a != b; from, to = to, from {
			card := holder[end][from]
			holder[end][from], holder[end][to] = holder[end][to], card
			if card == none {
				break
			}
			classes[card] = to
			one, other := ends(card)
			end = one + other - end
		}
		classes[i], holder[color][a], holder[rank][a] = a, i, i
		count = max(count, a+1, b+1)
	}
	var wilds Group
	for i, face := range c.Faces {
		if face.IsWild() {
			if c.Near[i]&wilds != 0 {
				count++
			}
			classes[i], wilds = count, wilds|1<<i
		}
	}
	return classes
}
