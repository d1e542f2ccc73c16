package handgraph

import (
	"context"
	"errors"
	"flag"
	"math"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"pgregory.net/rapid"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/uno"
)

// TestMain seeds the property tests. A flag on the command line still counts.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "250")); err != nil {
		panic(err)
	}
	m.Run()
}

func budget(nodes int) *meter.Meter { return new(meter.New(context.Background(), nodes, time.Time{})) }

// puzzle is a hand at a table.
type puzzle struct {
	turn  engine.Turn
	faces []engine.Card
	hand  engine.Hand
}

// newPuzzle takes the top card, and then the hand.
func newPuzzle(rules uno.Rules, seats int, cards []engine.Card) *puzzle {
	p := &puzzle{faces: cards[1:], turn: engine.Turn{
		Rules: rules, Seats: seats, Step: 1, Top: cards[0], Color: cards[0].Color(), Drawn: engine.NoCard, Previous: engine.NoColor,
	}}
	for _, card := range p.faces {
		p.hand.Add(card)
	}
	return p
}

// drawPuzzle takes its cards from few ranks, so that hands have bridges and copies.
func drawPuzzle(t *rapid.T, mostCards int) *puzzle {
	rng := engine.NewRand(rapid.Uint64().Draw(t, "seed"), 0)
	coin := func() bool { return rng.Intn(3) == 0 }
	rules := uno.Rules{
		Stacking: uno.Stacking(rng.Intn(5) * rng.Intn(2)), WildDrawFour: uno.WildDrawFourRule(rng.Intn(4)),
		ReverseNeverSkips: coin(), NoWildOnWild: coin(), NoWildFinish: coin(), NoActionFinish: coin(), NoDrawFinish: coin(),
		MultiPlay: uno.MultiPlay(rng.Intn(3)), JumpIn: coin(), VictimKeepsTurn: coin(), ReverseDeflects: coin(),
	}
	cards, lowest := make([]engine.Card, 2+rng.Intn(mostCards)), rng.Intn(10)
	for i := range cards {
		cards[i] = engine.NewCard(engine.Color(rng.Intn(engine.Colors)), lowest+rng.Intn(engine.Colored.Len()/engine.Colors-lowest))
		if rng.Intn(7) == 0 {
			cards[i] = engine.Wilds.Without(engine.Swappers).Pick(uint32(rng.Uint64()))
		}
	}
	return newPuzzle(rules, 2+rng.Intn(2), cards)
}

// starts has a path for each legal move.
func (p *puzzle) starts(g *Graph) (paths []Path) {
	for _, m := range p.turn.MovesOf(&p.hand, nil) {
		top := Top{Card: p.turn.Top, Color: p.turn.Color}
		if m.Action == uno.Play {
			top = g.After(m.Card, m.Color)
		}
		paths = append(paths, Path{Played: m.Card, Top: top})
	}
	return paths
}

// spot is a state as the oracles see it. They know no symmetry and no bound.
type spot struct {
	hand engine.Hand
	top  Top
}

func (p *puzzle) spotAfter(played engine.Card, top Top) spot {
	s := spot{p.hand, top}
	if played != engine.NoCard {
		s.hand.Lay(played)
	}
	return s
}

// exits restates the design: every legal play, or else a dead end to every card.
func (p *puzzle) exits(s spot, plain, kept Weights) (edges []Edge, to []spot) {
	turn := p.turn
	turn.Top, turn.Color = s.top.Card, s.top.Color
	playable := turn.Playable(&s.hand)
	for card := range s.hand.Set().All {
		for _, m := range turn.AppendPlays(nil, card, &s.hand) {
			e := Edge{Card: m.Card, Color: m.Color, Kind: SameRank}
			switch {
			case playable.Empty():
				e.Kind = DeadEnd
			case !playable.Has(m.Card):
				continue
			case m.Card.IsWild():
				e.Kind = ToWild
			case m.Color == turn.Color:
				e.Kind = SameColor
			}
			if e.Cost = plain[e.Kind]; s.top.Kept || s.top.Open && turn.Again(s.top.Card).Has(m.Card) {
				e.Cost = kept[e.Kind]
			}
			effect := turn.EffectOf(m)
			next := spot{s.hand, Top{m.Card, m.Color, effect.Next == turn.Seat && effect.Debt == 0 && effect.Victim != turn.Seat, !turn.Again(m.Card).Empty()}}
			next.hand.Lay(m.Card)
			edges, to = append(edges, e), append(to, next)
		}
	}
	return edges, to
}

// checkPaths writes out the whole state graph backwards from the end, and lets gonum solve it.
func (p *puzzle) checkPaths(t *rapid.T, paths []Path, horizon int, plain, kept Weights) {
	spare := 0
	if horizon > 0 {
		spare = max(p.hand.Size()-horizon, 0)
	}
	backwards, end, nodes := simple.NewWeightedDirectedGraph(0, math.Inf(1)), simple.Node(0), map[spot]simple.Node{}
	var add func(spot) simple.Node
	add = func(s spot) simple.Node {
		if _, ok := nodes[s]; ok {
			return nodes[s]
		}
		nodes[s] = simple.Node(len(nodes) + 1)
		if s.hand.Size() <= spare {
			backwards.SetWeightedEdge(simple.WeightedEdge{F: end, T: nodes[s]})
			return nodes[s]
		}
		edges, to := p.exits(s, plain, kept)
		for i, e := range edges {
			backwards.SetWeightedEdge(simple.WeightedEdge{F: add(to[i]), T: nodes[s], W: float64(e.Cost)})
		}
		return nodes[s]
	}
	for i := range paths {
		add(p.spotAfter(paths[i].Played, paths[i].Top))
	}
	var shortest path.Shortest
	if slices.Min(plain[:]) < 0 {
		shortest, _ = path.BellmanFordFrom(end, backwards)
	} else {
		shortest = path.DijkstraFrom(end, backwards)
	}
	for i := range paths {
		got := &paths[i]
		s := p.spotAfter(got.Played, got.Top)
		if want := Cost(shortest.WeightTo(nodes[s].ID())); got.Cost != want || !got.Exact {
			t.Fatalf("%v after %v: cost %v, exact %v; want %v", p.faces, got.Played, got.Cost.Float(), got.Exact, want.Float())
		}
		if s = p.walk(t, s, got.Edges(), plain, kept); s.hand.Size() > spare || total(got.Edges()) != got.Cost {
			t.Fatalf("%v after %v: the edges %v do not make the path", p.faces, got.Played, got.Edges())
		}
	}
}

func (p *puzzle) walk(t *rapid.T, s spot, edges []Edge, plain, kept Weights) spot {
	for _, e := range edges {
		exits, to := p.exits(s, plain, kept)
		i := slices.Index(exits, e)
		if i < 0 {
			t.Fatalf("%v: %+v is no edge on %+v", p.faces, e, s.top)
		}
		s = to[i]
	}
	return s
}

func halved(w Weights) Weights {
	for _, kind := range []Kind{SameColor, SameRank, ToWild} {
		w[kind] -= max(w[kind], -w[kind]) / 2
	}
	return w
}

func TestShortestPathsAgreeWithGonum(t *testing.T) {
	for name, algorithm := range map[string]struct {
		search func(*Graph, *engine.Hand, int, []Path, *meter.Meter)
		least  int
	}{"Dijkstra": {(*Graph).Dijkstra, 0}, "BellmanFord": {(*Graph).BellmanFord, -30}} {
		var g Graph
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			p, weights := drawPuzzle(t, 7), DefaultWeights
			if algorithm.least < 0 || rapid.Bool().Draw(t, "own weights") {
				for kind := range weights {
					weights[kind] = NewCost(float64(rapid.IntRange(algorithm.least, 60).Draw(t, "tenths")) / 10)
				}
			}
			horizon := max(rapid.IntRange(-8, 8).Draw(t, "horizon"), 0)
			g.Reset(&p.turn, weights)
			paths := p.starts(&g)
			algorithm.search(&g, &p.hand, horizon, paths, budget(4000))
			p.checkPaths(t, paths, horizon, weights, halved(weights))
		}))
	}
}

func TestFewestTurnsAgreeWithGonum(t *testing.T) {
	var g Graph
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 7)
		g.ResetToTurns(&p.turn)
		paths := p.starts(&g)
		g.BellmanFord(&p.hand, 0, paths, budget(4000))
		p.checkPaths(t, paths, 0, Weights{unit, unit, unit, 2 * unit}, Weights{DeadEnd: unit})
	})
}

func dealt(rng *engine.Rand, cards int) []engine.Card {
	deck := slices.Repeat(engine.Classic().AppendTo(nil), 1+cards/engine.Classic().Size())
	for i := range cards {
		j := i + rng.Intn(len(deck)-i)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck[:cards]
}

// solve reports the nodes used, and whether every path is exact.
func (p *puzzle) solve(g *Graph, horizon, nodes int) (used int, exact bool) {
	g.Reset(&p.turn, DefaultWeights)
	paths, m := p.starts(g), budget(nodes)
	g.Dijkstra(&p.hand, horizon, paths, m)
	return m.Used(), !slices.ContainsFunc(paths, func(p Path) bool { return !p.Exact })
}

// The test climbs towards the hardest hands that it can find, which random ones never come near.
func TestTwelveCardsAreExactWithinTheDefaultBudget(t *testing.T) {
	var g Graph
	rng := engine.NewRand(1, 0)
	for _, table := range []struct{ seats, horizon int }{{2, 0}, {4, 0}, {2, 10}} {
		hardest, most := dealt(&rng, 13), 0
		for range 250 {
			cards := slices.Clone(hardest)
			cards[rng.Intn(len(cards))] = dealt(&rng, 1)[0]
			used, exact := newPuzzle(uno.Rules{}, table.seats, cards).solve(&g, table.horizon, 4000)
			if !exact {
				t.Fatalf("%+v: %v is not solved", table, cards)
			}
			if used >= most {
				hardest, most = cards, used
			}
		}
		t.Logf("%+v: %d nodes for %v", table, most, hardest)
	}
}

func TestAnyHandStaysWithinItsBudget(t *testing.T) {
	var g Graph
	rng := engine.NewRand(2, 0)
	for _, cards := range []int{12, 30, 100, 1000} {
		for _, nodes := range []int{1, 2, 30, 4000} {
			used, exact := newPuzzle(uno.Rules{}, 2, dealt(&rng, cards+1)).solve(&g, 0, nodes)
			if used > nodes || exact && (cards > MaxPlays || nodes <= 2) {
				t.Errorf("%d cards, %d nodes: used %d, exact %v", cards, nodes, used, exact)
			}
		}
	}
}

func TestDijkstraAllocatesNothing(t *testing.T) {
	var g Graph
	rng := engine.NewRand(3, 0)
	p := newPuzzle(uno.Rules{}, 2, dealt(&rng, 15))
	g.Reset(&p.turn, DefaultWeights)
	paths, fresh, m := p.starts(&g), *budget(4000), budget(0)
	if n := testing.AllocsPerRun(3, func() { *m = fresh; g.Dijkstra(&p.hand, 0, paths, m) }); n > 0 || g.visit == 0 {
		t.Errorf("%v allocations in %d searches", n, g.visit)
	}
}

func TestSearchesStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	rng := engine.NewRand(4, 0)
	p := newPuzzle(uno.Rules{}, 2, dealt(&rng, 25))
	var g Graph
	// Free dead ends take the bound to nothing, so the search would go through every state.
	g.Reset(&p.turn, Weights{SameColor: unit, SameRank: unit, ToWild: unit})
	for _, search := range []func(*engine.Hand, int, []Path, *meter.Meter){g.Dijkstra, g.BellmanFord} {
		m := meter.New(ctx, math.MaxInt, time.Time{})
		if search(&p.hand, 0, p.starts(&g), &m); !m.CutShort() || m.Used() > 1000 {
			t.Errorf("went on for %d nodes", m.Used())
		}
	}
}
