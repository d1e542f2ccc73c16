package strategy

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/dijkstra"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

var surveys = sync.Pool{New: func() any { return &dijkstra.Survey{Position: new(position.Position)} }}

// Analyze describes a hand as a graph. Bad input gets a [*uno.FieldError]. If ctx ends, its error comes back.
func Analyze(ctx context.Context, r *AnalyzeRequest) (*Analysis, error) {
	a := analyst{Survey: surveys.Get().(*dijkstra.Survey)}
	defer surveys.Put(a.Survey)
	if err := a.Load(&r.View, r.Rules); err != nil {
		return nil, err
	}
	weights, err := r.Dijkstra.weights(true)
	if err := cmp.Or(err, r.validate()); err != nil {
		return nil, err
	}
	warnOfLimits(a.Position)
	a.result = Analysis{Top: uno.Card{Color: a.Turn.Color.On(a.Turn.Side), Rank: r.View.Top.Rank}, Warnings: uno.Sentences(a.Warnings)}
	for _, card := range r.View.Hand {
		a.faces = append(a.faces, engine.PackCard(card))
		a.result.Vertices = append(a.result.Vertices, Vertex{Card: card.Face()})
	}
	budget := func() *meter.Meter {
		return new(meter.New(ctx, cmp.Or(r.MaxNodes, DefaultAnalysisNodes), time.Time{}))
	}

	firsts := a.PricedEdges(weights)
	cards := a.Graph.Cards(a.faces)
	a.listEdges(cards, firsts)
	a.pairCards(cards)
	a.colorCards(cards)

	a.result.BellmanFord = slices.Min(weights[:]) < 0
	path, costs, exact := a.Shortest(firsts, r.Dijkstra.Horizon, a.result.BellmanFord, budget())
	a.result.Path = a.route(path, exact)
	a.listOpenings(firsts, costs, budget())
	a.result.Turns, a.result.TurnsExact = a.FewestTurns(budget())

	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return new(a.result), nil
}

// warnOfLimits names the rules that a graph of one hand cannot follow.
func warnOfLimits(p *position.Position) {
	movers := p.Turn.HandMovers()
	if movers.Meets(engine.Colored) {
		p.Warn(uno.WarnOptionIgnored, "rules.seven_zero", "the graph follows this hand alone, as if a 7 or a 0 left it in place")
	}
	if held := movers.And(engine.Wilds).And(p.Hand.Set()); !held.Empty() {
		p.Warn(uno.WarnOptionIgnored, "state.hand", "the graph follows this hand alone, as if %v left it in place", held.First())
	}
	if held := p.Hand.Set().And(engine.Flips); !held.Empty() {
		p.Warn(uno.WarnOptionIgnored, "state.hand", "the graph follows the side in play alone, as if %v left it there", held.First().On(p.Turn.Side))
	}
	if p.Turn.Rules.JumpIn {
		p.Warn(uno.WarnOptionIgnored, "rules.jump_in", "the graph lets this hand jump in on its own cards, and no other seat")
	}
	if p.Turn.Rules.HandLimit > 0 || p.Turn.Rules.KnockoutAt > 0 {
		p.Warn(uno.WarnOptionIgnored, "rules", "a dead end costs the same under hand_limit and knockout_at")
	}
}

func (r *AnalyzeRequest) validate() error {
	switch {
	case len(r.View.Hand) > MaxAnalyzedCards:
		return uno.Invalid("state.hand", "%d cards are more than the %d that can be analyzed", len(r.View.Hand), MaxAnalyzedCards)
	case r.View.ColorChoice != uno.NoColorChoice:
		return uno.Invalid("state.color_choice", "an analysis needs a colour in force; RankMoves ranks the colours")
	case r.View.SwapChoice:
		return uno.Invalid("state.swap_choice", "an analysis needs a hand that stays; RankMoves ranks the swaps")
	case r.MaxNodes < 0:
		return uno.Invalid("max_nodes", "%d is negative", r.MaxNodes)
	}
	return nil
}

// AnalyzeRequest is a hand to analyze. Only View is required.
type AnalyzeRequest struct {
	// View may hold at most MaxAnalyzedCards cards, and may not ask for a ColorChoice or a SwapChoice.
	View  uno.View
	Rules uno.Rules
	// Dijkstra's weights may be negative here, as rewards. Its horizon shortens only the Path.
	Dijkstra DijkstraOptions
	// MaxNodes is the budget of each of the three searches: for the Path, the Chain and the Turns.
	// 0 is DefaultAnalysisNodes.
	MaxNodes int
}

// Limits on an analysis.
const (
	MaxAnalyzedCards     = 64
	DefaultAnalysisNodes = 20_000
)

// Analysis describes a hand as the graph that the Dijkstra evaluator searches. It takes the other
// seats to leave the top card alone. A card is named by its index in the hand.
type Analysis struct {
	// Top is the top card. A wild carries the colour in force.
	Top      uno.Card
	Vertices []Vertex // in the order of the hand
	// Edges lead from the top card to what plays now, and from each card to those that may follow it
	// at some point. None is a dead end.
	Edges []Edge
	// Openings has each card that plays now once, cheapest first.
	Openings []Opening
	// BestOpening is the card that opens the longest chain, and of those the shortest path. It is -1
	// when nothing plays.
	BestOpening int

	// Chain is the longest run of plays without a dead end.
	Chain Route
	// Path is the shortest path to the empty hand, or to the horizon.
	Path Route
	// BellmanFord says that a weight is negative, so that Dijkstra's algorithm could not find the Path.
	BellmanFord bool
	// Turns is the fewest turns to go out. A play after one that kept the turn is in the same turn,
	// and a dead end spends a turn on drawing.
	Turns      int
	TurnsExact bool

	// Pairs is a maximum matching: as many pairs as can be, with no card in two, whose second card
	// may follow the first.
	Pairs [][2]int
	// Groups has the colours that the hand holds, and then the wilds under NoColor.
	Groups []ColorGroup
	// Classes is the fewest classes with no edge inside one.
	Classes int

	Warnings []string
}

// Vertex is one card of the hand.
type Vertex struct {
	Card uno.Card
	// Plays is the fewest edges from the top card to this one, or 0 if none lead here.
	Plays int
	// DeadEnd says that no card may follow this one.
	DeadEnd bool
	// Stranded says that the longest chain leaves this card in the hand.
	Stranded bool
	// Class is the card's in a proper colouring of the graph, from 0.
	Class int
}

// TopCard is the From of an edge that starts at the top card.
const TopCard = -1

// Edge is a play of one card after another.
type Edge struct {
	From, To int
	Kind     EdgeKind
	Cost     float64
	// Color is in force after the play. A wild has one only in a Route.
	Color uno.Color
}

// EdgeKind is why a card may follow another.
type EdgeKind uint8

// The kinds of edge. They have the numbers of uno.v1.EdgeKind.
const (
	ColorEdge EdgeKind = iota + 1
	RankEdge
	WildEdge
	DeadEndEdge // nothing plays: it stands for the draws
)

// Route is a way through the hand from the top card.
type Route struct {
	Edges []Edge
	// Cost adds up the edges.
	Cost float64
	// Exact says that no route is better. Otherwise this is the best found within the budget.
	Exact bool
}

// Opening is a card that plays now.
type Opening struct {
	// Index is the card's first copy.
	Index int
	// Cost is that of its edge from the top card.
	Cost float64
	// Effectiveness is its share of 1/Cost among the openings. It is 0 unless all costs are positive.
	Effectiveness float64
	// LaterPlays is how many cards follow it in its longest chain.
	LaterPlays int
}

// ColorGroup is the cards of one colour.
type ColorGroup struct {
	Color uno.Color
	Cards []int
	// Bridges are those of its cards that a card of another colour may follow.
	Bridges []int
}
