package handgraph

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/coloring"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"
	"pgregory.net/rapid"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

func (p *puzzle) cards() *Cards {
	g := new(Graph)
	g.Reset(&p.turn, DefaultWeights)
	return g.Cards(p.faces)
}

func TestEdgesJoinCardsThatMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 12)
		c := p.cards()
		for i, a := range p.faces {
			for j, b := range p.faces {
				want := a.IsWild() || b.IsWild() || a.Color() == b.Color() || a.Rank() == b.Rank()
				want = want && i != j && (!p.turn.Rules.NoWildOnWild || !a.IsWild() || !b.IsWild())
				if c.Next[i].Has(j) != want || c.Near[j].Has(i) != want {
					t.Fatalf("%v then %v: want %v", a, b, want)
				}
			}
		}
	})
}

func undirected(near []Group) *simple.UndirectedGraph {
	g := simple.NewUndirectedGraph()
	for i := range near {
		g.AddNode(simple.Node(i))
	}
	for i := range near {
		for j := range near[i].All {
			g.SetEdge(simple.Edge{F: simple.Node(i), T: simple.Node(j)})
		}
	}
	return g
}

func TestReachAgreesWithGonum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawPuzzle(t, 12).cards()
		top := len(c.Faces)
		first := Group(rapid.IntRange(0, 7).Draw(t, "first")) & (1<<top - 1)
		want := make([]int, top+1)
		new(traverse.BreadthFirst).Walk(undirected(append(slices.Clone(c.Near), first)), simple.Node(top), func(n graph.Node, depth int) bool {
			want[n.ID()] = depth
			return false
		})
		if got := c.Reach(first); !slices.Equal(got, want[:top]) {
			t.Fatalf("%v from %b: got %v, want %v", c.Faces, first, got, want[:top])
		}
	})
}

func TestColoringAgreesWithGonum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := drawPuzzle(t, 14).cards()
		classes := c.Coloring()
		for i := range classes {
			for j := range c.Near[i].All {
				if classes[i] == classes[j] {
					t.Fatalf("%v: %d and %d share a class in %v", c.Faces, i, j, classes)
				}
			}
		}
		if want, _, err := coloring.DsaturExact(nil, undirected(c.Near)); err != nil || slices.Max(classes)+1 != want {
			t.Fatalf("%v: got %v, want %d classes (%v)", c.Faces, classes, want, err)
		}
	})
}

func mostPairs(near []Group, free Group) int {
	for v := range free.All {
		free &^= 1 << v
		most := mostPairs(near, free)
		for w := range (near[v] & free).All {
			most = max(most, 1+mostPairs(near, free&^(1<<w)))
		}
		return most
	}
	return 0
}

// Sparse graphs of any shape have more nested blossoms than hands do.
func TestMatchingAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := engine.NewRand(rapid.Uint64().Draw(t, "seed"), 1)
		graphs := [][]Group{drawPuzzle(t, 10).cards().Near}
		for range 8 {
			near := make([]Group, 2+rng.Intn(13))
			for range len(near) * 3 / 2 {
				if v, w := rng.Intn(len(near)), rng.Intn(len(near)); v != w {
					near[v], near[w] = near[v]|1<<w, near[w]|1<<v
				}
			}
			graphs = append(graphs, near)
		}
		for _, near := range graphs {
			mates, matched := Matching(near), 0
			for v, w := range mates {
				if w == Unmatched {
					continue
				}
				if matched++; mates[w] != v || !near[v].Has(w) {
					t.Fatalf("%b: %v is no matching", near, mates)
				}
			}
			if want := mostPairs(near, 1<<len(near)-1); matched != 2*want {
				t.Fatalf("%b: got %v, want %d pairs", near, mates, want)
			}
		}
	})
}

func (p *puzzle) longestFrom(s spot, known map[spot]int) int {
	if _, ok := known[s]; !ok {
		edges, to := p.exits(s, DefaultWeights, DefaultWeights)
		for i, e := range edges {
			if e.Kind != DeadEnd {
				known[s] = max(known[s], 1+p.longestFrom(to[i], known))
			}
		}
	}
	return known[s]
}

func (p *puzzle) firstPlays() (start spot, firsts []Edge, to []spot) {
	start = p.spotAfter(engine.NoCard, Top{Card: p.turn.Top, Color: p.turn.Color})
	if firsts, to = p.exits(start, DefaultWeights, DefaultWeights); firsts[0].Kind == DeadEnd {
		return start, nil, nil
	}
	return start, firsts, to
}

func TestChainsAgreeWithBruteForce(t *testing.T) {
	var g Graph
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 9)
		g.Reset(&p.turn, DefaultWeights)
		start, firsts, to := p.firstPlays()
		chains, exact := g.Chains(&p.hand, firsts, budget(20_000))
		known := map[spot]int{}
		for i, chain := range chains {
			p.walk(t, start, chain, DefaultWeights, halved(DefaultWeights))
			deadEnd := slices.ContainsFunc(chain, func(e Edge) bool { return e.Kind == DeadEnd })
			if want := 1 + p.longestFrom(to[i], known); len(chain) != want || chain[0] != firsts[i] || deadEnd || !exact {
				t.Fatalf("%v: got %v, exact %v; want %d plays", p.faces, chain, exact, want)
			}
		}
	})
}

func TestChainsSayWhenTheBudgetEnds(t *testing.T) {
	// The last wild cannot be played, which no bound sees, so every order of the rest is tried.
	cards := []engine.Card{engine.NewCard(0, 0), enginetest.Wild, enginetest.Wild}
	for color := range engine.Color(engine.Colors) {
		for rank := enginetest.Skip; rank <= enginetest.DrawTwo; rank++ {
			cards = append(cards, engine.NewCard(color, rank))
		}
	}
	p := newPuzzle(uno.Rules{NoWildFinish: true, NoActionFinish: true}, 3, cards)
	var g Graph
	g.Reset(&p.turn, DefaultWeights)
	_, firsts, _ := p.firstPlays()
	m := budget(50)
	if chains, exact := g.Chains(&p.hand, firsts, m); exact || m.Used() > 50 || len(chains[len(chains)-1]) == 0 {
		t.Errorf("exact %v after %d nodes, with %v", exact, m.Used(), chains)
	}
}
