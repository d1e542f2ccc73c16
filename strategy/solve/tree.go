package solve

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Limits on a game tree.
const (
	MaxTreeNodes = 20_000
	MaxTreeDepth = 64 // levels below the root
)

// Node is a position in a game tree.
type Node struct {
	Name string
	// Value is what the maximizer gets at a leaf: a node without Children.
	Value    float64
	Children []Node
}

// Path leads from the root of a tree to a node: the index of the child to take at each level.
type Path []int

// Field is where the node stands in a request, such as root.children[2].children[0].
func (p Path) Field() string {
	var field strings.Builder
	field.WriteString("root")
	for _, child := range p {
		fmt.Fprintf(&field, ".children[%d]", child)
	}
	return field.String()
}

// TreeSolution is the result of a search.
type TreeSolution struct {
	// Value is what the maximizer gets under best play.
	Value float64
	// Line leads to the leaf that best play reaches. Of equal children it takes the first.
	Line Path
	// Pruned are the branches that were never entered, in the order of the tree.
	Pruned []Path
	// Visited counts the nodes that were entered, the root included.
	Visited int
}

// Tree searches a game tree by alpha-beta, children in their order. The levels belong to the
// maximizer and the minimizer in turn.
//
// A tree with 1 (won) and -1 (lost) as its only values is an AND-OR tree: since nothing is better
// than a win, a node is settled by the first child that its player wins.
func Tree(ctx context.Context, root Node, minimizerFirst bool) (TreeSolution, error) {
	check := treeCheck{andOr: true}
	if err := check.visit(&root, make(Path, 0, MaxTreeDepth+1)); err != nil {
		return TreeSolution{}, err
	}
	// The largest tree takes about a millisecond, so the search itself need not look.
	if err := ctx.Err(); err != nil {
		return TreeSolution{}, err
	}
	bound, sign := math.Inf(1), 1.0
	if check.andOr {
		bound = 1
	}
	if minimizerFirst {
		sign = -1
	}
	var s TreeSolution
	s.Value, s.Line = s.negamax(&root, make(Path, 0, MaxTreeDepth), sign, -bound, bound)
	s.Value *= sign
	slices.Reverse(s.Line)
	return s, nil
}

// negamax returns the node's value to its own player, whose gain is sign times the maximizer's, and
// the best line backwards. A value outside the window from alpha to beta is only a bound.
func (s *TreeSolution) negamax(node *Node, path Path, sign, alpha, beta float64) (best float64, line Path) {
	s.Visited++
	if len(node.Children) == 0 {
		return sign * node.Value, nil
	}
	best = math.Inf(-1)
	for i := range node.Children {
		if best >= beta {
			s.Pruned = append(s.Pruned, slices.Concat(path, Path{i}))
			continue
		}
		value, rest := s.negamax(&node.Children[i], append(path, i), -sign, -beta, -max(alpha, best))
		if -value > best {
			best, line = -value, append(rest, i)
		}
	}
	return best, line
}

// treeCheck validates a whole tree: a bad leaf is refused even where the search would prune it.
type treeCheck struct {
	nodes int
	andOr bool
}

func (c *treeCheck) visit(node *Node, path Path) error {
	switch c.nodes++; {
	case c.nodes > MaxTreeNodes:
		return uno.Invalid("root", "has more than %d nodes", MaxTreeNodes)
	case len(path) > MaxTreeDepth:
		return uno.Invalid("root", "has more than %d levels below it", MaxTreeDepth)
	case !finite(node.Value):
		return uno.Invalid(path.Field()+".value", "is %v, and must be finite", node.Value)
	case len(node.Children) == 0 && math.Abs(node.Value) != 1:
		c.andOr = false
	}
	for i := range node.Children {
		if err := c.visit(&node.Children[i], append(path, i)); err != nil {
			return err
		}
	}
	return nil
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
