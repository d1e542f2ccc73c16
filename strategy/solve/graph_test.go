package solve

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func graphs(acyclic bool) *rapid.Generator[[]Edge] {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Edge {
		source, target := rapid.IntRange(0, 7).Draw(t, "source"), rapid.IntRange(0, 7).Draw(t, "target")
		if acyclic {
			source, target = max(source, target)+1, min(source, target)
		}
		return Edge{strconv.Itoa(source), strconv.Itoa(target)}
	}), 1, 16)
}

func targets(edges []Edge, source string) (names []string) {
	for _, e := range edges {
		if e.Source == source {
			names = append(names, e.Target)
		}
	}
	return names
}

// forced is the outcome if it can be forced within so many plies, by trying every line.
func forced(edges []Edge, name string, plies int) Outcome {
	outcome := Loss
	for _, target := range slices.Compact(slices.Sorted(slices.Values(targets(edges, name)))) {
		if plies == 0 {
			return Draw
		}
		switch forced(edges, target, plies-1) {
		case Loss:
			return Win
		case Draw:
			outcome = Draw
		default:
		}
	}
	return outcome
}

// mex follows the definition. A line longer than the graph has positions has met a cycle.
func mex(edges []Edge, name string, depth int) (grundy uint64, ok bool) {
	if depth > 9 {
		return 0, false
	}
	reached := map[uint64]bool{}
	for _, target := range targets(edges, name) {
		if grundy, ok = mex(edges, target, depth+1); !ok {
			return 0, false
		}
		reached[grundy] = true
	}
	for grundy = 0; reached[grundy]; grundy++ {
	}
	return grundy, true
}

func TestGraphAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		edges := rapid.OneOf(graphs(false), graphs(true)).Draw(t, "edges")
		s, err := Graph(t.Context(), edges)
		if err != nil {
			t.Fatal(err)
		}
		verdicts := map[string]Position{}
		var want []Position
		for _, e := range edges {
			for _, name := range []string{e.Source, e.Target} {
				if _, seen := verdicts[name]; seen {
					continue
				}
				p := Position{Name: name, Outcome: forced(edges, name, len(s.Positions))}
				for p.Outcome != forced(edges, name, p.Distance) {
					p.Distance++
				}
				p.Grundy, p.HasGrundy = mex(edges, name, 0)
				verdicts[name], want = p, append(want, p)
			}
		}
		for i, p := range want {
			for _, target := range slices.Backward(targets(edges, p.Name)) {
				after := verdicts[target]
				if p.Outcome == Draw && after.Outcome == Draw || p.Outcome+after.Outcome == Win+Loss && p.Distance == after.Distance+1 {
					want[i].BestMove = target
				}
			}
		}
		if !slices.Equal(s.Positions, want) {
			t.Fatalf("got  %+v\nwant %+v", s.Positions, want)
		}
	})
}

func TestSumAgreesWithPlayingItOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		edges := graphs(true).Draw(t, "edges")
		s, err := Graph(t.Context(), edges)
		if err != nil {
			t.Fatal(err)
		}
		var names [3]string
		for i := range names {
			names[i] = rapid.SampledFrom(s.Positions).Draw(t, "position").Name
		}
		known := map[[3]string]bool{}
		var wins func([3]string) bool
		wins = func(names [3]string) bool {
			if _, ok := known[names]; !ok {
				known[names] = false
				for i, name := range names {
					after := names
					for _, after[i] = range targets(edges, name) {
						known[names] = known[names] || !wins(after)
					}
				}
			}
			return known[names]
		}
		sum, err := s.Sum(names[:])
		if err != nil || (sum.Outcome == Win) != wins(names) {
			t.Fatalf("got %+v, %v; the mover wins: %v", sum, err, wins(names))
		}
		if sum.Outcome == Win {
			from := names[sum.Index]
			if names[sum.Index] = sum.Move.Target; from != sum.Move.Source || !slices.Contains(edges, sum.Move) || wins(names) {
				t.Fatalf("%+v does not win", sum)
			}
		}
	})
}

// The first player wins every bar. A square is won by leaving an L, and two rows by eating one square.
func TestChomp(t *testing.T) {
	for _, c := range []struct {
		rows, columns, positions int
		best                     string
	}{{1, 2, 2, "1"}, {2, 7, 35, "7-6"}, {5, 5, 251, "5-1-1-1-1"}, {3, 4, 34, "4-2-2"}} {
		edges, err := Chomp(c.rows, c.columns)
		if err != nil {
			t.Fatal(err)
		}
		s, err := Graph(t.Context(), edges)
		if err != nil {
			t.Fatal(err)
		}
		if bar := s.Positions[0]; len(s.Positions) != c.positions || bar.Outcome != Win || bar.BestMove != c.best {
			t.Errorf("%+v: got %+v among %d positions", c, bar, len(s.Positions))
		}
	}
}

// BenchmarkGraph reports the time for each edge, which a linear solver keeps level but for the
// processor's caches. Each position has four moves, to one of the hundred before it or to any before
// it; one move in a hundred goes the other way, and may close a cycle.
func BenchmarkGraph(b *testing.B) {
	for _, reach := range []int{100, 1e6} {
		for _, size := range []int{1e3, 1e4, 1e5, 1e6} {
			b.Run(fmt.Sprintf("reach=%d/edges=%d", reach, size), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, 1))
				edges := make([]Edge, size)
				for i := range edges {
					source := 1 + i/4
					edges[i] = Edge{strconv.Itoa(source), strconv.Itoa(source - 1 - rng.IntN(min(source, reach)))}
					if rng.IntN(100) == 0 {
						edges[i] = Edge{edges[i].Target, edges[i].Source}
					}
				}
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Graph(b.Context(), edges); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/edge")
			})
		}
	}
}
