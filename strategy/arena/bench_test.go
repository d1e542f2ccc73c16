package arena

import (
	"strings"
	"testing"
)

// match plays on one worker.
func match(t testing.TB, specs string, games int) *Match {
	t.Helper()
	m := &Match{Games: games, Seed: 1, Workers: 1}
	for spec := range strings.SplitSeq(specs, ",") {
		p, err := ParsePlayer(spec)
		if err != nil {
			t.Fatal(err)
		}
		m.Players = append(m.Players, p)
	}
	return m
}

func run(t testing.TB, m *Match) *Result {
	t.Helper()
	r, err := Run(t.Context(), m)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func BenchmarkGame(b *testing.B) {
	for _, specs := range []string{"random,random,random,random", "thumb,thumb,thumb,thumb", "combined:nodes=1,thumb"} {
		b.Run(specs, func(b *testing.B) {
			b.ReportAllocs()
			run(b, match(b, specs, b.N))
		})
	}
}
