package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// maxRingCards is the largest hand that SVG draws.
const maxRingCards = 24

const handTitle = "Hand graph"

// HandGraph draws a hand's cards and edges, and marks the shortest path.
func HandGraph(format Format, a *strategy.Analysis) (string, error) {
	if format == DOT {
		return handDOT(a), nil
	}
	if len(a.Vertices) > maxRingCards {
		return "", uno.Invalid("picture", "the hand has %d cards, and SVG draws at most %d; DOT draws them all", len(a.Vertices), maxRingCards)
	}
	return newRing(a).svg(), nil
}

var (
	cardFills = [...]string{
		uno.NoColor: ink, uno.Red: vermilion, uno.Yellow: yellow, uno.Green: green, uno.Blue: blue,
		uno.Pink: "#cc79a7", uno.Teal: "#00767a", uno.Orange: "#e69f00", uno.Purple: "#6a3d9a",
	}
	edgeKeys = [...]key{
		strategy.ColorEdge:   {style{stroke: grey}, "same colour"},
		strategy.RankEdge:    {style{stroke: grey, dash: "7 4"}, "same rank"},
		strategy.WildEdge:    {style{stroke: grey, dash: "1.5 3"}, "to a wild"},
		strategy.DeadEndEdge: {style{stroke: ink, width: 3, dash: "4 4"}, "dead end"},
	}
)

func cardStyle(card uno.Card) style { return style{fill: cardFills[card.Face().Color], stroke: ink} }

// cardLines name a card's rank and colour, so that its fill says nothing alone.
func cardLines(card uno.Card) []string {
	lines := rankLines(card.Rank.Kind())
	switch {
	case card.Color == uno.NoColor:
		return lines
	case card.IsWild():
		return append(lines, "as "+card.Color.String())
	default:
		return append(lines, card.Color.String())
	}
}

// rankLines are each short enough for a card.
func rankLines(kind uno.Kind) []string {
	switch penalty := "+" + strconv.Itoa(kind.Penalty); {
	case kind.Penalty == 0:
		return strings.Fields(strings.NewReplacer("-", " ", "All", " All").Replace(kind.Name))
	case kind.Turn == uno.ReversesPlay:
		return []string{"Reverse", penalty}
	case kind.Wild:
		return []string{"Wild " + penalty}
	default:
		return []string{penalty}
	}
}

// shownCard is the top card or a card of the hand. A wild has the colour that the path names.
func shownCard(a *strategy.Analysis, index int) uno.Card {
	if index == strategy.TopCard {
		return a.Top
	}
	card := a.Vertices[index].Card
	if i := slices.IndexFunc(a.Path.Edges, func(e strategy.Edge) bool { return e.To == index }); i >= 0 {
		card.Color = a.Path.Edges[i].Color
	}
	return card
}

func pathStyle(e strategy.Edge) style {
	if e.Kind == strategy.DeadEndEdge {
		return edgeKeys[e.Kind].edge
	}
	return bestEdge
}

func weight(cost float64) string { return strconv.FormatFloat(cost, 'g', 6, 64) }

func pathCaption(a *strategy.Analysis) string {
	if a.Path.Exact {
		return "shortest path, cost " + weight(a.Path.Cost)
	}
	return "best path found, cost " + weight(a.Path.Cost)
}

// sideEdges has one edge for each two cards that the path does not join: of the two ways between
// them the one into a wild, or else the cheaper.
func sideEdges(a *strategy.Analysis) (edges []strategy.Edge) {
	ends := func(e strategy.Edge) [2]int { return [2]int{min(e.From, e.To), max(e.From, e.To)} }
	const onPath = -1
	listed := map[[2]int]int{}
	for _, e := range a.Path.Edges {
		listed[ends(e)] = onPath
	}
	for _, e := range a.Edges {
		switch i, ok := listed[ends(e)]; {
		case !ok:
			listed[ends(e)], edges = len(edges), append(edges, e)
		case i == onPath:
		case e.Kind != edges[i].Kind && e.Kind == strategy.WildEdge, e.Kind == edges[i].Kind && e.Cost < edges[i].Cost:
			edges[i] = e
		}
	}
	return edges
}

// pathOrder is the top card, the cards along the path, and then those beyond its horizon.
func pathOrder(a *strategy.Analysis) []int {
	order := []int{strategy.TopCard}
	for _, e := range a.Path.Edges {
		order = append(order, e.To)
	}
	for i := range a.Vertices {
		if !slices.Contains(order, i) {
			order = append(order, i)
		}
	}
	return order
}

// handDOT numbers the nodes along the path, and points every edge that way, so that Graphviz lays
// the path out from top to bottom.
func handDOT(a *strategy.Analysis) string {
	var dot strings.Builder
	dot.WriteString(dotHeader(handTitle, "Thick: "+pathCaption(a)+". Thick and dashed: dead end. Thin: colour. Dashed: rank. Dotted: wild."))
	dot.WriteString("  graph [ranksep=0.35]\n  edge [fontname=\"DejaVu Sans\" fontsize=10]\n")
	order := pathOrder(a)
	for node, index := range order {
		card := shownCard(a, index)
		lines, paint := cardLines(card), cardStyle(card)
		if index == strategy.TopCard {
			lines = append(lines, "(top card)")
		}
		fmt.Fprintf(&dot, "  n%d [label=%s shape=box fontcolor=%q %s]\n", node, quote(lines...), inkOn(paint.fill), paint.dot())
	}
	write := func(e strategy.Edge, attributes string) {
		from, to := slices.Index(order, e.From), slices.Index(order, e.To)
		fmt.Fprintf(&dot, "  n%d -> n%d [label=%s %s]\n", min(from, to), max(from, to), quote("  "+weight(e.Cost)), attributes)
	}
	for _, e := range a.Path.Edges {
		write(e, "weight=50 "+pathStyle(e).dot())
	}
	for _, e := range sideEdges(a) {
		attributes := edgeKeys[e.Kind].edge.dot()
		if e.Kind == strategy.WildEdge {
			attributes = strings.Replace(attributes, "dashed", "dotted", 1)
		}
		if e.From != strategy.TopCard {
			attributes += " dir=none"
		}
		write(e, attributes)
	}
	return dot.String() + "}\n"
}
