package solve

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func drawTree(t *rapid.T, depth int, values []float64) (node Node) {
	for range rapid.IntRange(min(depth/3, 1), min(3*depth, 3)).Draw(t, "children") {
		node.Children = append(node.Children, drawTree(t, depth-1, values))
	}
	if node.Children == nil {
		node.Value = rapid.SampledFrom(values).Draw(t, "value")
	}
	return node
}

func minimax(node Node, minimizer bool) (best float64, line Path) {
	best = node.Value
	for i, child := range node.Children {
		if value, rest := minimax(child, !minimizer); i == 0 || value != best && value < best == minimizer {
			best, line = value, append(Path{i}, rest...)
		}
	}
	return best, line
}

func size(node Node) int {
	n := 1
	for _, child := range node.Children {
		n += size(child)
	}
	return n
}

func TestTreeAgreesWithMinimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SampledFrom([][]float64{{-1, 1}, {0, 3, -2, 7, 0.5, -1e300, 1e300}}).Draw(t, "values")
		root, minimizer := drawTree(t, 5, values), rapid.Bool().Draw(t, "minimizer")
		s, err := Tree(t.Context(), root, minimizer)
		value, line := minimax(root, minimizer)
		if err != nil || s.Value != value || !slices.Equal(s.Line, line) {
			t.Fatalf("got %+v, %v; want %v by %v", s, err, value, line)
		}
		// What was pruned is the rest of the tree, and can be anything without changing the value.
		unseen := size(root) - s.Visited
		for _, path := range s.Pruned {
			node := &root
			for _, i := range path {
				node = &node.Children[i]
			}
			unseen -= size(*node)
			*node = drawTree(t, 0, values)
		}
		if changed, _ := minimax(root, minimizer); unseen != 0 || changed != value {
			t.Fatalf("%+v: %d nodes are unaccounted for, and the value can become %v", s, unseen, changed)
		}
	})
}

func leaves(values ...float64) (node Node) {
	for _, value := range values {
		node.Children = append(node.Children, Node{Value: value})
	}
	return node
}

func branch(children ...Node) Node { return Node{Children: children} }

func TestTreePrunes(t *testing.T) {
	for name, c := range map[string]struct {
		root Node
		want TreeSolution
	}{
		"shallow": {branch(leaves(3, 12, 8), leaves(2, 4, 6), leaves(14, 5, 2)), TreeSolution{3, Path{0, 0}, []Path{{1, 1}, {1, 2}}, 11}},
		"deep":    {branch(Node{Value: 5}, branch(branch(leaves(4, 9)))), TreeSolution{5, Path{0}, []Path{{1, 0, 0, 1}}, 6}},
		"and-or":  {branch(leaves(-1, 1), leaves(1, 1), leaves(1, 1)), TreeSolution{1, Path{1, 0}, []Path{{0, 1}, {2}}, 6}},
	} {
		if got, err := Tree(t.Context(), c.root, false); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, c.want)
		}
	}
}
