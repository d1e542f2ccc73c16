package solve

import (
	"context"
	"errors"
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/uno"
)

// TestMain seeds the property tests. A -rapid.seed or -rapid.checks on the command line still counts.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "300")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func errorOf[T any](_ T, err error) error { return err }

func square(n int) [][]float64 { return slices.Repeat([][]float64{make([]float64, n)}, n) }

func TestRefusalsNameTheField(t *testing.T) {
	ctx := t.Context()
	graph, err := Graph(ctx, []Edge{{"a", "b"}, {"c", "loop"}, {"loop", "loop"}})
	if err != nil {
		t.Fatal(err)
	}
	deep := Node{}
	for range MaxTreeDepth + 1 {
		deep = Node{Children: []Node{deep}}
	}
	prunedNaN := Node{Children: []Node{{Value: 5}, {Children: []Node{{Value: 0}, {Value: math.NaN()}}}}}
	for i, c := range []struct {
		field string
		err   error
	}{
		{"edges", errorOf(Graph(ctx, nil))},
		{"edges", errorOf(Graph(ctx, make([]Edge, MaxEdges+1)))},
		{"edges[1].source", errorOf(Graph(ctx, []Edge{{"a", "b"}, {"", "b"}}))},
		{"edges[0].target", errorOf(Graph(ctx, []Edge{{"a", ""}}))},
		{"sum[1]", errorOf(graph.Sum([]string{"a", "z"}))},
		{"sum[0]", errorOf(graph.Sum([]string{"c"}))},
		{"bar", errorOf(Chomp(1, 1))},
		{"bar", errorOf(Chomp(-2, -2))},
		{"bar", errorOf(Chomp(9, 9))},
		{"piles", errorOf(Nim(nil, 0))},
		{"piles", errorOf(Nim(make([]uint64, MaxPiles+1), 0))},
		{"root", errorOf(Tree(ctx, deep, false))},
		{"root", errorOf(Tree(ctx, Node{Children: make([]Node, MaxTreeNodes)}, false))},
		{"root.value", errorOf(Tree(ctx, Node{Value: math.Inf(1)}, false))},
		{"root.children[1].children[1].value", errorOf(Tree(ctx, prunedNaN, false))},
		{"rows", errorOf(ZeroSum(ctx, nil))},
		{"rows", errorOf(ZeroSum(ctx, square(MaxZeroSumSize+1)))},
		{"rows[0].payoffs", errorOf(ZeroSum(ctx, [][]float64{{}}))},
		{"rows[0].payoffs", errorOf(ZeroSum(ctx, square(MaxZeroSumSize + 1)[:1]))},
		{"rows[1].payoffs", errorOf(ZeroSum(ctx, [][]float64{{1, 2}, {3}}))},
		{"rows[0].payoffs[1]", errorOf(ZeroSum(ctx, [][]float64{{1, math.NaN()}}))},
		{"rows", errorOf(Nash(ctx, square(MaxNashSize+1), square(MaxNashSize+1)))},
		{"rows", errorOf(Nash(ctx, square(2), square(2)[:1]))},
		{"rows[1].column_payoffs", errorOf(Nash(ctx, square(2), [][]float64{{1, 2}, nil}))},
		{"rows[0].column_payoffs[0]", errorOf(Nash(ctx, square(1), [][]float64{{math.Inf(-1)}}))},
	} {
		if refusal, ok := errors.AsType[*uno.FieldError](c.err); !ok || refusal.Field != c.field {
			t.Errorf("case %d: got %v, want a refusal of %s", i, c.err, c.field)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, err := range map[string]error{
		"graph":   errorOf(Graph(ctx, []Edge{{"a", "b"}})),
		"tree":    errorOf(Tree(ctx, Node{}, false)),
		"exact":   errorOf(ZeroSum(ctx, square(3))),
		"simplex": errorOf(ZeroSum(ctx, randomMatrix(1, MaxZeroSumSize, MaxZeroSumSize, uniform))),
		"nash":    errorOf(Nash(ctx, square(3), square(3))),
	} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
