package retro

import (
	"context"
	"errors"
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "1000")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const mate = 100

// scoreOf is a move's worth to its player: mate less the distance for a win, the negative for a loss.
func scoreOf(e Edge, scores []int) int {
	score := scores[e.Target]
	if !e.Again {
		score = -score
	}
	return score - min(max(score, -1), 1)
}

// minimax searches forwards from every position, as deep as any forced end can lie.
func minimax(positions int, edges []Edge) []int {
	scores := make([]int, positions)
	for range positions + 1 {
		deeper := make([]int, positions)
		for i := range deeper {
			deeper[i] = -mate
		}
		for _, e := range edges {
			deeper[e.Source] = max(deeper[e.Source], scoreOf(e, scores))
		}
		scores = deeper
	}
	return scores
}

func TestSolveAgreesWithMinimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		positions := rapid.Int32Range(1, 12).Draw(t, "positions")
		position := rapid.Int32Range(0, positions-1)
		edges := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Edge {
			return Edge{position.Draw(t, "source"), position.Draw(t, "target"), rapid.IntRange(0, 3).Draw(t, "again") == 3}
		}), int(positions), 30).Draw(t, "edges")
		verdicts, err := New(int(positions), edges).Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		scores := minimax(int(positions), edges)
		for p, score := range scores {
			want := Verdict{Sign: int8(min(max(score, -1), 1)), Best: NoEdge}
			if score != 0 {
				want.Distance = int32(mate - max(score, -score))
			}
			for i, e := range edges {
				if int(e.Source) == p && scoreOf(e, scores) == score {
					want.Best = int32(i)
					break
				}
			}
			if verdicts[p] != want {
				t.Fatalf("position %d: got %+v, want %+v", p, verdicts[p], want)
			}
		}
	})
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := New(2, []Edge{{Source: 0, Target: 1}})
	if _, err := g.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("Solve: got %v", err)
	}
	if _, err := g.Grundy(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("Grundy: got %v", err)
	}
}
