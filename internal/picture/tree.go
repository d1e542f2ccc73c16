package picture

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/unostrat/unostrat/strategy/solve"
	"github.com/unostrat/unostrat/strategy/uno"
)

// The most nodes of a tree that can be drawn.
var maxTreeNodes = [...]int{SVG: 150, DOT: 1000}

// Tree draws a search: whose each node is, what the search learned of its value, the best line, and
// the branches that were pruned.
func Tree(format Format, root solve.Node, minimizerFirst bool, s solve.TreeSolution) (string, error) {
	top, nodes := newTreeNode(root, minimizerFirst)
	if nodes > maxTreeNodes[format] {
		return "", uno.Invalid("picture", "the tree has %d nodes, and this format draws at most %d", nodes, maxTreeNodes[format])
	}
	for _, path := range s.Pruned {
		top.at(path).walk(0, func(n *treeNode, _ int) { n.pruned = true })
	}
	for depth := range len(s.Line) + 1 {
		top.at(s.Line[:depth]).best = true
	}
	top.backUp()
	top.value = formatValue(s.Value)
	if format == DOT {
		return treeDOT(top), nil
	}
	return treeSVG(top), nil
}

type treeNode struct {
	name, value             string
	leafValue               float64
	minimizer, pruned, best bool
	children                []*treeNode

	center point   // in SVG
	span   float64 // the width of the whole branch, in SVG
}

func newTreeNode(node solve.Node, minimizer bool) (n *treeNode, size int) {
	n = &treeNode{name: shorten(node.Name, nameLimit), leafValue: node.Value, minimizer: minimizer}
	if len(node.Children) == 0 {
		n.value = formatValue(node.Value)
	}
	for _, child := range node.Children {
		drawn, nodes := newTreeNode(child, !minimizer)
		n.children, size = append(n.children, drawn), size+nodes
	}
	return n, size + 1
}

func formatValue(value float64) string { return strconv.FormatFloat(value, 'g', 6, 64) }

func (n *treeNode) at(path solve.Path) *treeNode {
	for _, child := range path {
		n = n.children[child]
	}
	return n
}

func (n *treeNode) walk(depth int, visit func(n *treeNode, depth int)) {
	visit(n, depth)
	for _, child := range n.children {
		child.walk(depth+1, visit)
	}
}

// backUp labels the searched nodes with what the searched leaves prove, and returns those bounds.
func (n *treeNode) backUp() (least, greatest float64) {
	if n.pruned {
		return math.Inf(-1), math.Inf(1)
	}
	if len(n.children) == 0 {
		return n.leafValue, n.leafValue
	}
	choose := math.Max
	if n.minimizer {
		choose = math.Min
	}
	least, greatest = n.children[0].backUp()
	for _, child := range n.children[1:] {
		childLeast, childGreatest := child.backUp()
		least, greatest = choose(least, childLeast), choose(greatest, childGreatest)
	}
	switch {
	case least == greatest:
		n.value = formatValue(least)
	case math.IsInf(least, -1):
		n.value = "≤ " + formatValue(greatest)
	case math.IsInf(greatest, 1):
		n.value = "≥ " + formatValue(least)
	default:
		n.value = formatValue(least) + " to " + formatValue(greatest)
	}
	return least, greatest
}

// lines are the node's name and its value, where it has them.
func (n *treeNode) lines() (lines []string) {
	for _, line := range []string{n.name, n.value} {
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func (n *treeNode) paint() style {
	paint := style{fill: skyBlue, stroke: ink}
	switch {
	case n.pruned:
		return style{fill: paper, stroke: grey, dash: "4 3"}
	case len(n.children) == 0:
		paint.fill = pale
	case n.minimizer:
		paint.fill = orange
	}
	if n.best {
		paint.width = 2.5
	}
	return paint
}

// edge paints the way from the node's parent.
func (n *treeNode) edge() style {
	switch {
	case n.pruned:
		return prunedEdge
	case n.best:
		return bestEdge
	default:
		return plainEdge
	}
}

var prunedEdge = style{stroke: grey, dash: "4 3"}

const treeTitle = "Alpha-beta search tree"

func treeDOT(root *treeNode) string {
	var dot strings.Builder
	dot.WriteString(dotHeader(treeTitle, "Roof up: max. Roof down: min. Thick: best line. Dashed: pruned."))
	dot.WriteString("  ordering=out\n  edge [dir=none]\n")
	numbers := map[*treeNode]int{}
	root.walk(0, func(n *treeNode, _ int) {
		numbers[n] = len(numbers)
		shape := "house"
		if len(n.children) == 0 {
			shape = "box"
		} else if n.minimizer {
			shape = "invhouse"
		}
		fmt.Fprintf(&dot, "  n%d [label=%s shape=%s %s]\n", numbers[n], quote(n.lines()...), shape, n.paint().dot())
	})
	root.walk(0, func(n *treeNode, _ int) {
		for _, child := range n.children {
			fmt.Fprintf(&dot, "  n%d -> n%d [%s]\n", numbers[n], numbers[child], child.edge().dot())
		}
	})
	return dot.String() + "}\n"
}

// Measures of a tree in SVG.
const (
	treeLeft = 64 // room for the words MAX and MIN
	treeTop  = 50
	levelGap = 104
	roof     = 11
)

func treeSVG(root *treeNode) string {
	root.measure()
	root.place(treeLeft, treeTop)
	var s svg
	levels := 0
	root.walk(0, func(n *treeNode, depth int) {
		if len(n.children) > 0 && depth == levels {
			levels++
			player := "MAX"
			if n.minimizer {
				player = "MIN"
			}
			s.text(point{margin, n.center.y}, player, font{size: 12, bold: true, color: grey, anchor: "start"})
		}
		n.draw(&s)
	})
	bottom := treeTop + float64(levels)*levelGap + 56
	legendWidth := s.legend(bottom, key{bestEdge, "best line"}, key{prunedEdge, "pruned"})
	return s.document(treeTitle, max(treeLeft+root.span, legendWidth)+margin, bottom+margin+4)
}

func (n *treeNode) measure() {
	for _, child := range n.children {
		child.measure()
	}
	width, _ := boxSize(n.lines())
	n.span = max(width+10, n.childrenSpan())
}

func (n *treeNode) childrenSpan() (span float64) {
	for _, child := range n.children {
		span += child.span
	}
	return span
}

func (n *treeNode) place(left, y float64) {
	n.center = point{left + n.span/2, y}
	left += (n.span - n.childrenSpan()) / 2
	for _, child := range n.children {
		child.place(left, y+levelGap)
		left += child.span
	}
}

// outline starts at the node's upper left. A maximizer's has a roof above, and a minimizer's below.
// It returns how far the edges from the parent and to the children end from the center.
func (n *treeNode) outline() (corners []point, above, below float64) {
	width, height := boxSize(n.lines())
	above, below = height/2, height/2
	if len(n.children) > 0 && n.minimizer {
		below += roof
	} else if len(n.children) > 0 {
		above += roof
	}
	x, y := n.center.x, n.center.y
	return []point{
		{x - width/2, y - height/2}, {x, y - above}, {x + width/2, y - height/2},
		{x + width/2, y + height/2}, {x, y + below}, {x - width/2, y + height/2},
	}, above, below
}

func (n *treeNode) draw(s *svg) {
	corners, _, below := n.outline()
	for _, child := range n.children {
		_, above, _ := child.outline()
		from, to := point{n.center.x, n.center.y + below}, point{child.center.x, child.center.y - above}
		// An edge comes down on its node from above, so that it runs through no neighbour.
		s.curve(child.edge(), from, point{to.x, (from.y + to.y) / 2}, to)
	}
	s.polygon(n.paint(), corners...)
	color := ink
	if n.pruned {
		color = grey
	}
	s.boxText(n.center, n.lines(), color)
}
