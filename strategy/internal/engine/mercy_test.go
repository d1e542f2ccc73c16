package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestNoMercy(t *testing.T) {
	held := func(n int) string { return strings.Repeat(" B1", n) }
	for _, c := range []struct {
		name string
		position
		change func(*uno.Rules)
		want   string
	}{
		{"skip everyone keeps the turn", position{hands: "R-SkipAll G1 | Y1 | Y2 | Y3", moves: "R-SkipAll"}, nil, "seat 0 owes 0 on red, [1 1 1 1]"},
		{"discard all sheds to no effect", position{hands: "R-DiscardAll R7 R-Draw2 R-Draw2 G1 | Y1 | Y2", moves: "R-DiscardAll"}, nil, "seat 1 owes 0 on red, [1 1 1]"},
		{"and can go out", position{hands: "R-DiscardAll R0 | Y1", moves: "R-DiscardAll"}, nil, "seat 0 wins 1"},
		{"the last card sets the bar", position{hands: "R-Draw4 G1 | Wild-Draw6 Y1 | Wild-Draw6 Y2", moves: "R-Draw4, Wild-Draw6 as red, Wild-Draw6 as blue"},
			nil, "seat 0 owes 16 on blue, [1 1 1]"},
		{"a reverse +4 goes back", position{hands: "Wild-Reverse4 G1 | Y1 | Y2", moves: "Wild-Reverse4 as green"}, nil, "seat 2 owes 4 on green, [1 1 1]"},
		{"between two it stays, also when stacked", position{hands: "R-Draw2 G1 | Wild-Reverse4 Y1", moves: "R-Draw2, Wild-Reverse4 as green"},
			nil, "seat 1 owes 6 on green, [1 1]"},
		{"unless a reverse never skips", position{hands: "Wild-Reverse4 G1 | Y1", moves: "Wild-Reverse4 as green"},
			func(r *uno.Rules) { r.ReverseNeverSkips = true }, "seat 1 owes 4 on green, [1 1]"},
		{"no wild stops a roulette", position{hands: "Wild-Roulette G1 | Y1 | Y2", deck: "R1 Wild-Draw6 B-Skip B2", moves: "Wild-Roulette, name blue"},
			nil, "seat 2 owes 0 on blue, [1 4 1]"},
		{"the 25th card does", position{hands: "Wild-Roulette G1 |" + held(23) + " | Y2", deck: "R1 B3", moves: "Wild-Roulette, name blue"},
			nil, "seat 2 owes 0 on blue, [1 0 1], 25 aside"},
		{"the rest of a debt lapses", position{hands: "Wild-Draw10 G1 |" + held(20) + " | Y2", moves: "Wild-Draw10 as red, draw"},
			nil, "seat 2 owes 0 on red, [1 0 1], 25 aside"},
		{"or is drawn", position{hands: "Wild-Draw10 G1 |" + held(20) + " | Y2", moves: "Wild-Draw10 as red, draw"},
			func(r *uno.Rules) { r.KnockoutAfterDebt = true }, "seat 2 owes 0 on red, [1 0 1], 30 aside"},
		{"a knockout scores 250", position{hands: "Wild-Draw10 G1 |" + held(20), moves: "Wild-Draw10 as red, draw"}, nil, "seat 0 wins 250"},
		{"nobody draws for a last card", position{hands: "Wild-Draw10 | Y1", moves: "Wild-Draw10 as red"}, nil, "seat 0 wins 1"},
		{"a last 0 wins", position{hands: "R0 | Y1 | Y2", moves: "R0"}, nil, "seat 0 wins 3"},
		{"or passes the win on", position{hands: "R0 | Y1 | Y2", moves: "R0"}, func(r *uno.Rules) { r.LastZeroRotates = true }, "seat 1 wins 3"},
		{"a swap may be optional", position{hands: "R7 G1 | Y1 Y2 Y3", moves: "R7"}, func(r *uno.Rules) { r.OptionalSwap = true }, "seat 1 owes 0 on red, [1 3]"},
	} {
		if c.rules = enginetest.NoMercy; c.change != nil {
			c.change(&c.rules)
		}
		table := c.table(t)
		got := fmt.Sprintf("seat %d owes %d on %v, %v", table.Seat, table.Debt, table.Color.Unpack(), sizes(table))
		if n := len(table.Deck.Aside); n > 0 {
			got += fmt.Sprintf(", %d aside", n)
		}
		if table.Over() {
			points := -table.Points(table.Winner)
			for seat := range table.Hands {
				points += table.Points(seat)
			}
			got = fmt.Sprintf("seat %d wins %d", table.Winner, points)
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
