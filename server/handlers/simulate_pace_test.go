package handlers

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/arena"
)

// An imagined machine plays legs of one length, in the time of a synctest bubble.
type imagined struct{ legTurns int }

const (
	turnTime, nodeTime = 20 * time.Microsecond, time.Microsecond
	legPoints          = 25
)

// cost is the time that a match takes, and the turns of each leg.
func (m imagined) cost(match *arena.Match) (time.Duration, int) {
	turns := min(m.legTurns, cmp.Or(match.MaxRounds, arena.DefaultMaxRounds)*len(match.Players))
	legs := match.Games * max(1, match.TargetScore/legPoints)
	return time.Duration(legs*turns) * (turnTime + time.Duration(match.Players[0].Nodes())*nodeTime), turns
}

func (m imagined) run(ctx context.Context, match *arena.Match) (*arena.Result, error) {
	cost, turns := m.cost(match)
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(cost):
		return &arena.Result{MeanTurns: float64(turns), Players: slices.Repeat([]arena.PlayerResult{{MeanPoints: legPoints}}, len(match.Players))}, nil
	}
}

// unheard is a stream on which nothing may be sent.
type unheard struct {
	grpc.ServerStream
	ctx context.Context
}

func (s unheard) Context() context.Context { return s.ctx }

func (unheard) Send(*unov1.SimulateResponse) error {
	return status.Error(codes.Aborted, "the match has begun")
}

const allowed = 20 * time.Second

// inTime runs a call in a bubble, with the time that is allowed, of which it may use an eighth.
func inTime(t *testing.T, call func(context.Context) error) (err error) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), allowed)
		defer cancel()
		start := time.Now()
		if err = call(ctx); time.Since(start) > allowed/8 {
			t.Errorf("the sample took %v", time.Since(start))
		}
	})
	return err
}

// paced are the ways to time a match: by whole games, by the turns of a long search, and by the legs of a long game.
var paced = map[string]struct {
	player          string
	seats           int
	target          uint32
	tooMany, fitted uint32
}{
	"many games":    {"dijkstra:nodes=1", 2, 0, 200_000, 400},
	"long searches": {"minimax:nodes=5000", 2, 0, 20, 1},
	"many legs":     {"combined:nodes=1", 8, 10_000, 64, 1},
}

func TestSimulateRefusesOnlyWhatCannotEndInTime(t *testing.T) {
	machine, advice := imagined{legTurns: 2000}, regexp.MustCompile(`games: \d+ cannot be played in the 20s .* at most about (\d+) `)
	service := &strategyService{pace: machine.run}
	for name, c := range paced {
		t.Run(name, func(t *testing.T) {
			request := &unov1.SimulateRequest{Players: slices.Repeat([]string{c.player}, c.seats), TargetScore: c.target, Games: c.tooMany}
			err := inTime(t, func(ctx context.Context) error { return service.Simulate(request, unheard{ctx: ctx}) })
			said := advice.FindStringSubmatch(status.Convert(err).Message())
			if status.Code(err) != codes.InvalidArgument || said == nil {
				t.Fatalf("%d games: got %v", c.tooMany, err)
			}
			s, err := readSimulation(request)
			if err != nil {
				t.Fatal(err)
			}
			s.match.Games, _ = strconv.Atoi(said[1])
			if cost, _ := machine.cost(&s.match); cost > allowed {
				t.Errorf("the %d games that it advises take %v", s.match.Games, cost)
			}

			s.match.Games = int(c.fitted)
			if cost, _ := machine.cost(&s.match); cost > allowed || cost < allowed/2 {
				t.Fatalf("%d games take %v, which is not a close fit", c.fitted, cost)
			}
			check := func(ctx context.Context) error { return service.pace.check(ctx, s.match) }
			if err := inTime(t, check); err != nil {
				t.Errorf("%d games fit, but got %v", c.fitted, err)
			}
			s.match.Games, s.match.Test = int(c.tooMany), &arena.Test{}
			if err := inTime(t, check); err != nil {
				t.Errorf("a test may end at any time, but got %v", err)
			}
		})
	}
}
