package picture

import (
	"cmp"
	"fmt"
)

// What the pictures of the solvers share: boxes of text, joined by edges, over a legend.

const (
	margin     = 16
	lineHeight = 17
	nameLimit  = 24 // characters of a caller's name
)

var (
	plainEdge = style{stroke: grey}
	bestEdge  = style{stroke: ink, width: 3}
)

// boxFont sets the first line of a box in bold.
func boxFont(line int) font { return font{size: 13, bold: line == 0} }

func boxSize(lines []string) (width, height float64) {
	for i, line := range lines {
		width = max(width, textWidth(line, boxFont(i)))
	}
	return max(width+16, 34), float64(max(len(lines), 1))*lineHeight + 10
}

func (s *svg) boxText(center point, lines []string, color string) {
	for i, line := range lines {
		f := boxFont(i)
		f.color = color
		s.text(point{center.x, center.y + (float64(i)-float64(len(lines)-1)/2)*lineHeight}, line, f)
	}
}

// key explains a kind of edge.
type key struct {
	edge    style
	meaning string
}

// legend writes keys in a row, and returns where it ends.
func (s *svg) legend(y float64, keys ...key) (right float64) {
	f := font{size: 12, anchor: "start"}
	right = margin
	for _, k := range keys {
		s.curve(k.edge, point{right, y}, point{right + 28, y})
		s.text(point{right + 34, y}, k.meaning, f)
		right += 34 + textWidth(k.meaning, f) + margin
	}
	return right
}

// dotHeader opens a graph with a caption under it.
func dotHeader(title, caption string) string {
	return fmt.Sprintf("digraph %s {\n  graph [label=%s fontname=%[3]q fontsize=11]\n  node [fontname=%[3]q fontsize=12]\n",
		quote(title), quote(caption), "DejaVu Sans")
}

// dot is the style as the attributes of a DOT node, or without a fill of an edge.
func (s style) dot() string {
	look := "solid"
	if s.dash != "" {
		look = "dashed"
	}
	attributes := fmt.Sprintf("color=%q penwidth=%g", s.stroke, cmp.Or(s.width, 1))
	if s.fill != "" {
		look, attributes = look+",filled", attributes+fmt.Sprintf(" fillcolor=%q", s.fill)
	}
	return fmt.Sprintf("style=%q %s", look, attributes)
}
