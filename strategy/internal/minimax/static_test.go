package minimax

import (
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
)

func TestStaticWeighsCardsHarmAndActions(t *testing.T) {
	red := func(rank int) engine.Card { return engine.NewCard(0, rank) }
	for _, seats := range []int{2, 4} {
		worth := func(static Static, opponentCards int, hand ...engine.Card) int {
			var table engine.Table
			table.Reset(&engine.Turn{Seats: seats, Step: 1, Top: red(0), Drawn: engine.NoCard})
			for seat := 1; seat < seats; seat++ {
				for rank := range opponentCards {
					table.Hands[seat].Add(engine.NewCard(1, rank))
				}
			}
			for _, card := range hand {
				table.Hands[0].Add(card)
			}
			if len(hand) == 0 {
				table.Winner = 0
			}
			return static.Of(&table)
		}
		win, points := Static{Team: 1}, Static{Team: 1, ForPoints: true}
		plain := worth(win, 4, red(1), red(2), red(3))
		for name, better := range map[string]int{
			"a card shed":    worth(win, 4, red(1), red(2)),
			"cards dealt":    worth(win, 6, red(1), red(2), red(3)),
			"an action card": worth(win, 4, red(1), red(2), red(enginetest.DrawTwo)),
			"a wild":         worth(win, 4, red(1), red(2), enginetest.Wild),
		} {
			if better <= plain || better >= win.Unit() {
				t.Errorf("%d seats: %s is worth %d, against %d without", seats, name, better, plain)
			}
		}
		if got, want := worth(points, 4), (0+1+2+3)*(seats-1)*points.Unit(); got != want || worth(win, 4) != win.Unit() {
			t.Errorf("%d seats: going out scores %d, want %d", seats, got, want)
		}
	}
}
