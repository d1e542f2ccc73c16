// Package handgraph treats a hand as a graph: cards are vertices, and an edge is a legal next play.
//
// A path through it assumes that nobody else changes the top card or takes the hand away. Whether
// an edge is open depends on the cards left (a +4 may be barred, or a last card), so the searches
// run over states: the cards left and the card on top. [Cards] is the graph without that state.
// No path counts on the colour after a Roulette. What plays, and what keeps the turn, is asked of the engine.
package handgraph

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Cost is in fixed point, so that paths with the same edges in another order tie exactly.
type Cost int64

// unit is a weight of 1. Weights are millionths, which stay whole when they are halved.
const unit = 2_000_000

// MaxWeight keeps the longest path far from overflow.
const MaxWeight = 1_000_000

// NewCost rounds a weight, of at most MaxWeight either way, to millionths.
func NewCost(weight float64) Cost { return 2 * Cost(math.Round(weight*(unit/2))) }

// Float is c in the unit of the weights.
func (c Cost) Float() float64 { return float64(c) / unit }

// Less is c lowered by a percentage of its size: a reward grows.
func (c Cost) Less(percent int) Cost { return c - max(c, -c)*Cost(percent)/100 }

// Kind is why one card may follow another.
type Kind uint8

// The kinds of edge. A card that matches in both ways is on the SameColor.
const (
	SameColor Kind = iota
	SameRank
	ToWild
	// DeadEnd leads to any card where none plays, and stands for the draws until it does.
	DeadEnd
	kinds
)

// Weights are the cost of each kind of edge.
type Weights [kinds]Cost

// DefaultWeights favour staying in a colour, and keeping a wild for where it saves a dead end.
var DefaultWeights = Weights{SameColor: unit, SameRank: 2 * unit, ToWild: unit / 2, DeadEnd: 6 * unit}

// Edge plays a card.
type Edge struct {
	Card  engine.Card
	Color engine.Color // in force after it
	Kind  Kind
	Cost  Cost
}

// Move is the play that e makes.
func (e Edge) Move() engine.Move { return engine.Move{Action: uno.Play, Card: e.Card, Color: e.Color} }

// Top is the half of a state that lies on the table.
type Top struct {
	Card  engine.Card
	Color engine.Color
	// Kept says that the card kept the turn for its player, which makes the next play cheaper.
	Kept bool
	// Open says that its player may lay certain cards straight after it, which makes those cheaper.
	Open bool
}

// kindOf takes a card that does not match at all, which a caller's own rules may allow, as the
// other way to change colour without a wild.
func (t Top) kindOf(card engine.Card) Kind {
	switch {
	case card.IsWild():
		return ToWild
	case card.Color() == t.Color:
		return SameColor
	default:
		return SameRank
	}
}

// Graph is the edges of one table's rules, with storage for searching them. It is reused by Reset.
type Graph struct {
	turn      engine.Turn // the start of a turn without a debt
	keepers   engine.Set  // the cards that keep the turn
	repeaters engine.Set  // the cards that another may follow in the same turn
	// plain prices an edge, and kept one that follows a keeper.
	plain, kept Weights
	least       least

	searcher
}

// Reset takes the rules and the seats from a turn. A play in the same turn as the one before costs half.
func (g *Graph) Reset(turn *engine.Turn, weights Weights) {
	kept := weights
	for kind := range DeadEnd {
		kept[kind] = weights[kind].Less(50)
	}
	g.reset(turn, weights, kept)
}

// ResetToTurns makes a path cost its number of turns. A dead end spends one turn on drawing.
func (g *Graph) ResetToTurns(turn *engine.Turn) {
	g.reset(turn, Weights{unit, unit, unit, 2 * unit}, Weights{DeadEnd: unit})
}

func (g *Graph) reset(turn *engine.Turn, plain, kept Weights) {
	g.turn = engine.Turn{Rules: turn.Rules, Seats: turn.Seats, Step: 1, Drawn: engine.NoCard, Previous: engine.NoColor}
	g.plain, g.kept, g.least = plain, kept, leastOf(&plain, &kept)
	g.keepers, g.repeaters = g.turn.Keepers(engine.AllCards), engine.Set{}
	for s := engine.Colored; !s.Empty(); s = s.Without(engine.OfRank(s.First())) {
		if !g.turn.Again(s.First()).Empty() {
			g.repeaters = g.repeaters.Or(engine.OfRank(s.First()))
		}
	}
}

// Weight is the cost of a kind of edge that follows no keeper.
func (g *Graph) Weight(kind Kind) Cost { return g.plain[kind] }

// After is the top that a card of the hand leaves.
func (g *Graph) After(card engine.Card, color engine.Color) Top {
	return Top{Card: card, Color: color, Kept: g.keepers.Has(card), Open: g.repeaters.Has(card)}
}

// Edge is the edge of a play, whether or not the rules allow it.
func (g *Graph) Edge(top Top, m engine.Move) Edge {
	kind := top.kindOf(m.Card)
	return Edge{Card: m.Card, Color: m.Color, Kind: kind, Cost: g.weightsOn(top, m.Card)[kind]}
}

// Now is the top that a turn starts from.
func Now(turn *engine.Turn) Top {
	return Top{Card: turn.Top, Color: turn.Color, Open: turn.Stage == engine.Running}
}

// again is the cards that may follow a top in the same turn, although it kept no turn.
func (g *Graph) again(top Top) engine.Set {
	if !top.Open {
		return engine.Set{}
	}
	return g.turn.Again(top.Card)
}

func (g *Graph) weightsOn(top Top, card engine.Card) *Weights {
	if top.Kept || g.again(top).Has(card) {
		return &g.kept
	}
	return &g.plain
}

func (g *Graph) playable(hand *engine.Hand, top Top) engine.Set {
	g.turn.Top, g.turn.Color = top.Card, top.Color
	return g.turn.Playable(hand)
}

// maxEdges is every face, and each wild in every colour.
const maxEdges = engine.MaxPlays

// Edges are those that leave a state, but only one of those that lead to states alike.
func (g *Graph) Edges(hand *engine.Hand, top Top) []Edge { return g.appendEdges(nil, hand, top) }

// appendEdges appends the edges that leave a state, but only one of those that lead to states alike.
func (g *Graph) appendEdges(edges []Edge, hand *engine.Hand, top Top) []Edge {
	cards := g.playable(hand, top)
	stuck := cards.Empty()
	if stuck {
		cards = hand.Set()
	}
	// Cards whose rank is in no other colour differ only in what the rules say of that rank.
	loners := cards.Without(engine.Wilds).Without(hand.Set().Bridges())
	for card := range loners.And(g.repeaters).All {
		if hand.Count(card) > 1 || g.again(top).Has(card) {
			loners = loners.Without(card.Set())
		}
	}
	banned := g.turn.CannotFinish()
	for !cards.Empty() {
		card := cards.First()
		cards = cards.Rest()
		e := Edge{Card: card, Color: card.Leaves(0), Kind: DeadEnd}
		if !stuck {
			e.Kind = top.kindOf(card)
		}
		e.Cost = g.weightsOn(top, card)[e.Kind]
		if card.NamesColor() {
			edges = appendNamings(edges, e, hand.Set())
			continue
		}
		if loners.Has(card) {
			cards = cards.Without(loners.And(e.Color.Set()).And(alike(g.keepers, card)).And(alike(banned, card)).And(alike(g.repeaters, card)).And(alike(engine.Shedders, card)))
		}
		edges = append(edges, e)
	}
	return edges
}

// alike is the cards that are on the same side of a set as card.
func alike(set engine.Set, card engine.Card) engine.Set {
	if set.Has(card) {
		return set
	}
	return engine.AllCards.Without(set)
}

// appendNamings appends a wild's edge for each colour held, and for one that is not.
func appendNamings(edges []Edge, wild Edge, held engine.Set) []Edge {
	absent := engine.NoColor
	for wild.Color = range engine.Color(engine.Colors) {
		if held.Meets(wild.Color.Set()) {
			edges = append(edges, wild)
		} else {
			absent = wild.Color
		}
	}
	if wild.Color = absent; absent != engine.NoColor {
		edges = append(edges, wild)
	}
	return edges
}
