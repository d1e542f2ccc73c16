package arena

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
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

// repeatable takes the clock's readings out of a result.
func repeatable(r *Result) *Result {
	for i := range r.Players {
		r.Players[i].MoveTime = 0
	}
	return r
}

func totalWins(r *Result) (wins int) {
	for _, p := range r.Players {
		wins += p.Wins
	}
	return wins
}

var party = uno.Rules{Stacking: uno.StackingAny, WildDrawFour: uno.WildDrawFourChallenge, SevenSwaps: true, ZeroRotates: true}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	scripted := match(t, "thumb,random,random", 2000)
	evaluators := match(t, "combined:nodes=1,minimax:nodes=20:bare,dijkstra:horizon=1", 14)
	evaluators.Rules, evaluators.AnyOpening, evaluators.MaxRounds = party, true, 20
	tested := match(t, "random,random", 1_000_000)
	tested.Test = &Test{}
	for _, m := range []*Match{scripted, evaluators, tested} {
		want := repeatable(run(t, m))
		if m.Test == nil && want.Games != m.Games || m.Test != nil && want.Test.Verdict == Undecided {
			t.Errorf("%v: %+v", m.Players, want)
		}
		for _, m.Workers = range []int{2, 7} {
			if got := repeatable(run(t, m)); !reflect.DeepEqual(got, want) {
				t.Errorf("%v on %d workers:\n%+v\nwant\n%+v", m.Players, m.Workers, got, want)
			}
		}
		if m.Seed++; reflect.DeepEqual(repeatable(run(t, m)), want) {
			t.Errorf("%v: the seed changes nothing", m.Players)
		}
	}
}

func TestLuckCancelsBetweenEqualPlayers(t *testing.T) {
	for _, specs := range []string{"thumb,thumb,thumb,thumb", "dijkstra:horizon=1,dijkstra:horizon=1"} {
		r := run(t, match(t, specs, 100))
		for _, p := range r.Players {
			if p.Wins != 100/len(r.Players) || p.MeanHandSize != r.Players[0].MeanHandSize {
				t.Errorf("%s: %+v", specs, r.Players)
			}
			if width := p.WinRateHigh - p.WinRateLow; width <= 0 || width > 0.07 {
				t.Errorf("%s: the interval is %v wide", specs, width)
			}
		}
	}
}

func TestTwoSeatsDrawTheSameCardsInAnyOrder(t *testing.T) {
	table := newTable(match(t, "thumb,random", 2))
	table.startDeal(0)
	handsAfter := func(drawers ...int) []engine.Hand {
		table.CopyFrom(&table.dealt)
		for _, table.Seat = range drawers {
			table.Apply(table.Plain(uno.Draw))
		}
		return slices.Clone(table.Hands)
	}
	if !slices.Equal(handsAfter(0, 0, 0, 1, 1, 1), handsAfter(1, 1, 0, 1, 0, 0)) {
		t.Error("one seat's draws changed the other's")
	}
}

func TestEveryoneMeetsEveryNeighbour(t *testing.T) {
	table := newTable(match(t, "thumb,thumb,random,random", 1))
	var follows [4]int
	for deal := range 3000 {
		table.startDeal(deal)
		follows[table.order[(slices.Index(table.order, 0)+1)%4]]++
	}
	if follows[0] != 0 || slices.Min(follows[1:]) < 900 {
		t.Errorf("player 0 is followed by %v", follows)
	}
}

func TestStoppedLegsAreCounted(t *testing.T) {
	for _, specs := range []string{"random,random,random", "thumb,random,random"} {
		m := match(t, specs, 300)
		m.MaxRounds = 1
		r := run(t, m)
		if wins := totalWins(r); r.StoppedLegs != 300 || r.MeanTurns != 3 || wins == 0 || wins == 300 {
			t.Errorf("%s: %+v", specs, r)
		}
	}
}

func TestPointsBalance(t *testing.T) {
	m := match(t, "thumb,random,random", 100)
	m.TargetScore = 500
	r := run(t, m)
	balance := 0.0
	for _, p := range r.Players {
		balance += p.MeanPoints - p.MeanPointsLost
	}
	if math.Abs(balance) > 1e-9 || totalWins(r) != 100 || r.Legs < 500 {
		t.Errorf("%+v", r)
	}
	if thumb, random := r.Players[0], r.Players[1]; thumb.WinRateLow < random.WinRateHigh || thumb.MeanHandSize > random.MeanHandSize {
		t.Errorf("rules of thumb must beat random play: %+v", r.Players)
	}
}

func TestCancellingKeepsTheGamesSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m := match(t, "random,thumb", math.MaxInt)
	m.Workers, m.Progress = 3, func(games int) {
		if games >= 1000 {
			cancel()
		}
	}
	r, err := Run(ctx, m)
	if !errors.Is(err, context.Canceled) || r.Games < 1000 {
		t.Fatalf("%+v, %v", r, err)
	}
	if want := run(t, match(t, "random,thumb", r.Games)); !reflect.DeepEqual(r, want) {
		t.Errorf("got %+v, want %+v", r, want)
	}
}

func TestADeadlineEndsASearchAndHurriesNoMove(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	r, err := Run(ctx, match(t, "minimax:nodes=2000000000,random", 2))
	if !errors.Is(err, context.DeadlineExceeded) || r.Games != 0 {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestRefusalsNameTheField(t *testing.T) {
	for field, spoil := range map[string]func(*Match){
		"players":         func(m *Match) { m.Players = make([]Player, uno.MaxSeats+1) },
		"games":           func(m *Match) { m.Games = 0 },
		"target_score":    func(m *Match) { m.TargetScore = -1 },
		"max_rounds":      func(m *Match) { m.MaxRounds = math.MaxInt },
		"workers":         func(m *Match) { m.Workers = -1 },
		"test.margin":     func(m *Match) { m.Test = &Test{Margin: math.NaN()} },
		"test.error_rate": func(m *Match) { m.Test = &Test{ErrorRate: 0.5} },
		"rules.decks":     func(m *Match) { m.Rules.Decks = -1 },
	} {
		m := match(t, "random,random", 1)
		spoil(m)
		_, err := Run(t.Context(), m)
		if refusal, ok := errors.AsType[*uno.FieldError](err); !ok || refusal.Field != field {
			t.Errorf("got %v, want a refusal of %s", err, field)
		}
	}
}

func TestParsePlayer(t *testing.T) {
	for spec, want := range map[string]string{
		"thumb": "thumb", "amateur": "amateur", "combined:expert": "combined:expert",
		" Combined : BARE:points:skill=5:nodes=1": "combined:nodes=1:skill=5:points:bare",
		"dijkstra:horizon=2":                      "dijkstra:horizon=2",
		"minimax:greedy:depth=3":                  "minimax:depth=3:greedy",
		"minimax:paranoid":                        "minimax:paranoid",
	} {
		if p, err := ParsePlayer(spec); err != nil || p.String() != want {
			t.Errorf("%q: got %v, %v", spec, p, err)
		}
	}
	for _, spec := range []string{
		"", "human", "random:bare", "combined:", "combined:nodes", "combined:nodes=0", "combined:skill=11", "combined:bare=false",
		"combined:depth=2", "minimax:horizon=2",
	} {
		if p, err := ParsePlayer(spec); err == nil {
			t.Errorf("%q: got %v", spec, p)
		}
	}
}

func BenchmarkGame(b *testing.B) {
	for _, specs := range []string{"random,random,random,random", "thumb,thumb,thumb,thumb", "combined:nodes=1,thumb"} {
		b.Run(specs, func(b *testing.B) {
			b.ReportAllocs()
			run(b, match(b, specs, b.N))
		})
	}
}
