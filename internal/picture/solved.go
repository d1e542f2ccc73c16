package picture

import (
	"fmt"
	"strings"

	"github.com/unostrat/unostrat/strategy/solve"
	"github.com/unostrat/unostrat/strategy/uno"
)

// The largest game graph that can be drawn.
var maxSolved = [...]struct{ positions, edges int }{SVG: {60, 250}, DOT: {500, 2000}}

// SolvedGraph draws a game graph with the verdict on each position, and its best move.
func SolvedGraph(format Format, edges []solve.Edge, positions []solve.Position) (string, error) {
	if limit := maxSolved[format]; len(positions) > limit.positions || len(edges) > limit.edges {
		return "", uno.Invalid("picture", "the graph has %d positions and %d edges, and this format draws at most %d and %d",
			len(positions), len(edges), limit.positions, limit.edges)
	}
	g := solvedGraph{positions: positions}
	numbers := map[string]int{}
	for i, p := range positions {
		numbers[p.Name] = i
	}
	drawn := map[solve.Edge]bool{}
	for _, e := range edges {
		if !drawn[e] {
			drawn[e], g.moves = true, append(g.moves, link{numbers[e.Source], numbers[e.Target]})
		}
	}
	if format == DOT {
		return g.dot(), nil
	}
	return g.svg(), nil
}

type solvedGraph struct {
	positions []solve.Position
	moves     []link
}

const solvedTitle = "Solved game graph"

var outcomeStyles = [...]style{
	solve.Win:  {fill: skyBlue, stroke: ink},
	solve.Loss: {fill: orange, stroke: ink, width: 2.5},
	solve.Draw: {fill: pale, stroke: ink, dash: "4 3"},
}

func verdictLines(p solve.Position) []string {
	lines := []string{shorten(p.Name, nameLimit), p.Outcome.String()}
	if p.Outcome != solve.Draw {
		lines[1] += fmt.Sprintf(" in %d", p.Distance)
	}
	if p.HasGrundy {
		lines = append(lines, fmt.Sprintf("Grundy %d", p.Grundy))
	}
	return lines
}

func (g *solvedGraph) paint(move link) style {
	if g.positions[move.from].BestMove == g.positions[move.to].Name {
		return bestEdge
	}
	return plainEdge
}

func (g *solvedGraph) dot() string {
	var dot strings.Builder
	dot.WriteString(dotHeader(solvedTitle, "Outcomes are for the player to move. Thick: best move."))
	for i, p := range g.positions {
		fmt.Fprintf(&dot, "  n%d [label=%s shape=box %s]\n", i, quote(verdictLines(p)...), outcomeStyles[p.Outcome].dot())
	}
	for _, move := range g.moves {
		fmt.Fprintf(&dot, "  n%d -> n%d [%s]\n", move.from, move.to, g.paint(move).dot())
	}
	return dot.String() + "}\n"
}

func (g *solvedGraph) svg() string {
	sizes := make([]point, len(g.positions))
	for i, p := range g.positions {
		sizes[i].x, sizes[i].y = boxSize(verdictLines(p))
	}
	layout := layOut(sizes, g.moves)

	var s svg
	for _, paint := range []style{plainEdge, bestEdge} {
		for i, move := range g.moves {
			if g.paint(move) == paint {
				drawRoute(&s, paint, layout.routes[i])
			}
		}
	}
	for i, p := range g.positions {
		s.rect(layout.centers[i], sizes[i].x, sizes[i].y, 5, outcomeStyles[p.Outcome])
		s.boxText(layout.centers[i], verdictLines(p), ink)
	}
	const note = "Outcomes are for the player to move."
	f, bottom := font{size: 12, anchor: "start"}, layout.size.y+margin
	s.legend(bottom, key{bestEdge, "best move"}, key{plainEdge, "other move"})
	s.text(point{margin, bottom + 20}, note, f)
	return s.document(solvedTitle, max(layout.size.x, textWidth(note, f)+2*margin), bottom+20+margin)
}

func drawRoute(s *svg, paint style, route [][]point) {
	for _, part := range route[:len(route)-1] {
		s.curve(paint, part...)
	}
	s.arrow(paint, route[len(route)-1]...)
}
