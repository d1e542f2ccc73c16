package picture

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/solve"
	"github.com/unostrat/unostrat/strategy/uno"
)

// awkwardNames are what a caller may write, and how each must be shown.
var awkwardNames = map[string]string{
	`</text><script>`:          `</text><script>`,
	`"]; x [URL="y`:            `"]; x [URL="y`,
	`&amp; \N \n \`:            `&amp; \N \n \`,
	"a\x00\n\xff\u202e\uffffb": "a�����b",
	"石, ножницы":               "石, ножницы",
	strings.Repeat("é", 99):    strings.Repeat("é", nameLimit-1) + "…",
}

// shownText fails unless a document is well-formed SVG of plain shapes, and returns its texts.
func shownText(t *testing.T, document string) (texts []string) {
	t.Helper()
	decoder := xml.NewDecoder(strings.NewReader(document))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		switch element, _ := token.(xml.StartElement); element.Name.Local {
		case "", "svg", "title", "g", "rect", "polygon", "path":
		case "text":
			texts = append(texts, "")
			if err := decoder.DecodeElement(&texts[len(texts)-1], &element); err != nil {
				t.Fatal(err)
			}
		default:
			t.Fatalf("unexpected element %s", element.Name.Local)
		}
	}
}

// inBothFormats checks the texts of a picture as SVG, and as what Graphviz makes of its DOT.
func inBothFormats(t *testing.T, draw func(Format) (string, error), want ...string) {
	for name, format := range map[string]Format{"svg": SVG, "dot": DOT} {
		t.Run(name, func(t *testing.T) {
			document, err := draw(format)
			if err != nil {
				t.Fatal(err)
			}
			if format == DOT {
				dot := exec.CommandContext(t.Context(), "dot", "-Tsvg")
				dot.Stdin = strings.NewReader(document)
				output, err := dot.Output()
				if errors.Is(err, exec.ErrNotFound) {
					t.Skip("Graphviz is not installed")
				} else if err != nil {
					t.Fatal(err)
				}
				document = string(output)
			}
			shown := shownText(t, document)
			for _, text := range want {
				if !slices.Contains(shown, text) {
					t.Errorf("%q is not among %q", text, shown)
				}
			}
		})
	}
}

func treeDrawing(t *testing.T, root solve.Node) func(Format) (string, error) {
	s, err := solve.Tree(t.Context(), root, false)
	if err != nil {
		t.Fatal(err)
	}
	return func(format Format) (string, error) { return Tree(format, root, false, s) }
}

func graphDrawing(t *testing.T, edges []solve.Edge) func(Format) (string, error) {
	s, err := solve.Graph(t.Context(), edges)
	if err != nil {
		t.Fatal(err)
	}
	return func(format Format) (string, error) { return SolvedGraph(format, edges, s.Positions) }
}

func TestNamesStayText(t *testing.T) {
	var root solve.Node
	var edges []solve.Edge
	var want []string
	for name, shown := range awkwardNames {
		root.Children = append(root.Children, solve.Node{Name: name})
		edges, want = append(edges, solve.Edge{Source: name, Target: "end"}), append(want, shown)
	}
	inBothFormats(t, treeDrawing(t, root), want...)
	inBothFormats(t, graphDrawing(t, edges), want...)
}

func TestSolvedGraphSaysOutcomesInWords(t *testing.T) {
	edges := []solve.Edge{{Source: "a", Target: "b"}, {Source: "loop", Target: "loop"}}
	inBothFormats(t, graphDrawing(t, edges), "win in 1", "loss in 0", "draw", "Grundy 1")
}

func TestTreeShowsWhatTheSearchLearned(t *testing.T) {
	draw := treeDrawing(t, solve.Node{Children: []solve.Node{
		{Value: 3}, {Children: []solve.Node{{Value: 2}, {Name: "unseen", Value: -8}}},
	}})
	inBothFormats(t, draw, "3", "≤ 2", "unseen")
	dot, _ := draw(DOT)
	for _, want := range []string{
		`n0 [label="3" shape=house`, `n2 [label="≤ 2" shape=invhouse`,
		"n0 -> n1 [" + bestEdge.dot(), "n2 -> n3 [" + plainEdge.dot(), "n2 -> n4 [" + prunedEdge.dot(),
	} {
		if !strings.Contains(dot, want) {
			t.Errorf("no %s in\n%s", want, dot)
		}
	}
}

// longLinks is a chain of positions, with as many of the longest shortcuts as make up the edges.
func longLinks(positions, edges int) (all []solve.Edge) {
	add := func(from, to int) { all = append(all, solve.Edge{Source: fmt.Sprint(from), Target: fmt.Sprint(to)}) }
	for from := range positions - 1 {
		add(from, from+1)
	}
	for length := positions - 1; len(all) < edges; length-- {
		for from := range positions - length {
			add(from, from+length)
		}
	}
	return all[:edges]
}

func TestSolverPictureLimits(t *testing.T) {
	for _, format := range []Format{SVG, DOT} {
		nodes, limit := maxTreeNodes[format], maxSolved[format]
		for _, c := range []struct {
			draw func(Format) (string, error)
			fits bool
		}{
			{treeDrawing(t, solve.Node{Children: make([]solve.Node, nodes-1)}), true},
			{treeDrawing(t, solve.Node{Children: make([]solve.Node, nodes)}), false},
			{graphDrawing(t, longLinks(limit.positions, limit.edges)), true},
			{graphDrawing(t, longLinks(limit.positions+1, limit.edges)), false},
			{graphDrawing(t, longLinks(limit.positions, limit.edges+1)), false},
		} {
			document, err := c.draw(format)
			refusal, refused := errors.AsType[*uno.FieldError](err)
			// With up to 2 MiB of names beside it, a picture must stay within the 4 MiB that a client accepts.
			if refused == c.fits || refused && refusal.Field != "picture" || len(document) > 2<<20 {
				t.Errorf("format %d, fits %v: got %d bytes, %v", format, c.fits, len(document), err)
			}
		}
	}
}

func TestLayoutKeepsBoxesClear(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		sizes, links := make([]point, 1+rng.IntN(15)), make([]link, rng.IntN(40))
		for i := range sizes {
			sizes[i] = point{30 + 200*rng.Float64(), 40 + 20*rng.Float64()}
		}
		for i := range links {
			links[i] = link{rng.IntN(len(sizes)), rng.IntN(len(sizes))}
		}
		l := layOut(sizes, links)
		covers := func(box int, p, size point) bool {
			return 2*math.Abs(p.x-l.centers[box].x) < sizes[box].x+size.x-0.01 && 2*math.Abs(p.y-l.centers[box].y) < sizes[box].y+size.y-0.01
		}
		for box, center := range l.centers {
			if min(center.x, l.size.x-center.x) < sizes[box].x/2 || min(center.y, l.size.y-center.y) < sizes[box].y/2 {
				t.Fatalf("%v: box %d is off the picture", links, box)
			}
			for other := range box {
				if covers(other, center, sizes[box]) {
					t.Fatalf("%v: boxes %d and %d overlap", links, box, other)
				}
			}
			for _, curve := range slices.Concat(l.routes...) {
				first, last := curve[0], curve[len(curve)-1]
				if covers(box, point{(first.x + last.x) / 2, (first.y + last.y) / 2}, point{}) {
					t.Fatalf("%v: %v runs under box %d", links, curve, box)
				}
			}
		}
	}
}
