package handlers

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"google.golang.org/grpc"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/arena"
	"github.com/unostrat/unostrat/strategy/uno"
)

// These limits end a classic match well within the time that a call gets by default. House rules can
// make games a hundred times longer, which only the pacer sees.
const (
	maxSimulatedGames = 1_000_000
	// maxSimulatedWork caps the legs of a match times the budgets of its players.
	maxSimulatedWork = 10_000_000
	// leastEvaluatorWork is what a ranking costs, in nodes, before it searches any.
	leastEvaluatorWork = 25
	// pointsPerLeg is about what a player collects in a leg, at a table of any size.
	pointsPerLeg = 25
)

// Simulate plays a match on the call's one core.
func (service *strategyService) Simulate(req *unov1.SimulateRequest, stream grpc.ServerStreamingServer[unov1.SimulateResponse]) error {
	s, err := readSimulation(req)
	if err != nil {
		return toStatus(err)
	}
	if err := limitMatch(&s.match, cmp.Or(service.settings.MaxNodes, math.MaxInt)); err != nil {
		return toStatus(err)
	}
	s.match.Workers, s.match.Model = 1, service.settings.Model
	if err := service.pace.check(stream.Context(), s.match); err != nil {
		return toStatus(err)
	}
	result, err := s.run(stream.Context(), stream.Send)
	if err != nil {
		return toStatus(err)
	}
	return stream.Send(&unov1.SimulateResponse{Update: &unov1.SimulateResponse_Result{Result: result}})
}

// Simulate plays a match in process, without the limits of a server, on so many cores; 0 is all. Its
// players may name folders of models. If ctx ends or watch fails after some games, their result comes
// with the error. Bad input gets a [*uno.FieldError].
func Simulate(
	ctx context.Context, req *unov1.SimulateRequest, workers int, watch func(*unov1.SimulateResponse) error,
) (*unov1.SimulationResult, error) {
	s, err := readSimulation(req)
	if err != nil {
		return nil, err
	}
	if err := s.match.LoadModels(); err != nil {
		return nil, err
	}
	s.match.Workers = workers
	return s.run(ctx, watch)
}

// limitMatch refuses where a ranking would lower the budget: that would measure another player.
func limitMatch(m *arena.Match, maxNodes int) error {
	if m.MaxRounds > arena.DefaultMaxRounds {
		return uno.Invalid("max_rounds", "%d is more than the limit of %d", m.MaxRounds, arena.DefaultMaxRounds)
	}
	legWork := 0
	for i, p := range m.Players {
		switch nodes := p.Nodes(); {
		case nodes > maxNodes:
			return uno.Invalid(fmt.Sprintf("players[%d]", i), "%d nodes are more than the limit of %d", nodes, maxNodes)
		case nodes > 0:
			legWork += max(nodes, leastEvaluatorWork)
		default:
			legWork++
		}
	}
	switch most := min(maxSimulatedWork/legWork/(1+m.TargetScore/pointsPerLeg), maxSimulatedGames); {
	case most == 0:
		return uno.Invalid("players", "their budgets are too large for even one such game")
	case m.Games > most:
		return uno.Invalid("games", "%d are more than the limit of %d for these players", m.Games, most)
	}
	return nil
}
