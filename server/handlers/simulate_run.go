package handlers

import (
	"context"
	"fmt"
	"time"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/arena"
	"github.com/unostrat/unostrat/strategy/uno"
)

// simulation is a valid request.
type simulation struct {
	match      arena.Match
	transcript bool
}

func readSimulation(req *unov1.SimulateRequest) (*simulation, error) {
	rules, err := wire.Rules(req.GetRules())
	if err != nil {
		return nil, err
	}
	m := arena.Match{
		Players: make([]arena.Player, len(req.GetPlayers())), Rules: rules, Games: wire.Int(req.GetGames()), Seed: req.GetSeed(),
		AnyOpening: req.GetAnyOpening(), TargetScore: wire.Int(req.GetTargetScore()), MaxRounds: wire.Int(req.GetMaxRounds()),
		PlayOn: req.GetPlayOn(),
	}
	if test := req.GetTest(); test != nil {
		m.Test = &arena.Test{Margin: test.GetMargin(), ErrorRate: test.GetErrorRate()}
	}
	if err := m.Validate(); err != nil {
		return nil, err
	}
	for i, spec := range req.GetPlayers() {
		if m.Players[i], err = arena.ParsePlayer(spec); err != nil {
			return nil, uno.Invalid(fmt.Sprintf("players[%d]", i), "%v", err)
		}
	}
	return &simulation{match: m, transcript: req.GetTranscript()}, nil
}

const progressInterval = 200 * time.Millisecond

// run sends the transcript and the progress, and returns the result. If ctx ends or send fails after
// some games, their result comes with the error.
func (s *simulation) run(ctx context.Context, send func(*unov1.SimulateResponse) error) (*unov1.SimulationResult, error) {
	if s.transcript {
		game, err := arena.Play(ctx, &s.match)
		if err != nil {
			return nil, err
		}
		if err := sendGame(game, send); err != nil {
			return nil, err
		}
		if s.match.Games == 1 {
			return resultProto(game.Result), nil
		}
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var reported time.Time
	match := s.match
	match.Progress = func(games int) {
		if time.Since(reported) < progressInterval {
			return
		}
		reported = time.Now()
		progress := &unov1.SimulationProgress{Games: uint32(games)}
		if err := send(&unov1.SimulateResponse{Update: &unov1.SimulateResponse_Progress{Progress: progress}}); err != nil {
			stop(err)
		}
	}
	result, err := arena.Run(ctx, &match)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if result == nil || result.Games == 0 {
		return nil, err
	}
	return resultProto(result), err
}
