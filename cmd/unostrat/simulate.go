package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/handlers"
)

type simulateCmd struct {
	Players []string `default:"dijkstra,minimax,minimax,minimax" help:"combined, dijkstra, minimax, random, thumb or amateur for each seat. An evaluator takes :nodes=N, :skill=N, :bare, :points, :match, :place, :strongest, :natural, :expert and :casual; dijkstra :horizon=N; minimax :depth=N, :paranoid and :greedy; combined and minimax :model=DIR, but not on a server."`
	Games   *uint32  `help:"Play a match of so many games, each deal from every seat. Without it, one game is shown." placeholder:"N"`
	Seed    uint64   `default:"1" help:"Picks the deals."`
	Workers uint16   `help:"Games to play at once; by default one for each core. The result is the same for any number." placeholder:"N"`
	Save    string   `help:"Save the one game as a log, for unostrat review." placeholder:"FILE"`
	jsonFlag
	TargetScore uint32   `group:"Game" help:"Play each game to a score, such as 500." placeholder:"N"`
	AnyOpening  bool     `group:"Game" help:"Open on any card but a +4, with the classic first-card effects."`
	PlayOn      bool     `group:"Game" help:"In a match, let the others play for their places once a leg is won."`
	MaxRounds   uint32   `group:"Game" help:"After so many rounds the fewest cards win: by default 100 in a single game, 1000 in a match." placeholder:"N"`
	Test        bool     `group:"Sequential test" help:"Stop once it is known whether the first player is stronger than the next that differs. --games is then the most."`
	Margin      *float64 `group:"Sequential test" help:"The lead in win rate that must not be missed." placeholder:"0.02"`
	ErrorRate   *float64 `group:"Sequential test" help:"The chance of each wrong verdict." placeholder:"0.05"`
	ruleFlags
	serverFlags
}

const (
	singleGameRounds = 100
	defaultTestGames = 1_000_000
)

func (c *simulateCmd) Run(ctx context.Context) error {
	request, err := c.request()
	if err != nil {
		return err
	}
	story := &transcript{request: request}
	if story.rules, err = wire.Rules(request.GetRules()); err != nil {
		return err
	}
	saved, err := c.startSaving(request)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	bar := newGamesBar(request)
	bar.StartWithoutRender()
	result, err := c.play(ctx, request, func(update *unov1.SimulateResponse) {
		if progress := update.GetProgress(); progress != nil {
			_ = bar.Set64(int64(progress.GetGames())) // a bar that cannot be drawn is no reason to stop
		} else if saved.follow(update); !c.JSON {
			story.print(update)
		}
		if stdout.err != nil && saved == nil {
			stop()
		}
	})
	if _ = bar.Clear(); stdout.err != nil && saved == nil {
		return stdout.err
	}
	if result == nil {
		return err
	}
	if err != nil {
		err = fmt.Errorf("stopped after %d of %d games: %w", result.GetGames(), request.GetGames(), err)
	}
	switch err = errors.Join(err, saved.write()); {
	case c.JSON:
		return errors.Join(err, printJSON(result))
	case request.GetTranscript():
		story.printOutcome(result)
		return err
	default:
		return errors.Join(err, printMatch(result))
	}
}

func (c *simulateCmd) request() (*unov1.SimulateRequest, error) {
	rules, err := c.rules(nil)
	r := &unov1.SimulateRequest{
		Players: c.Players, Rules: rules, Games: defaultTestGames, Seed: c.Seed,
		AnyOpening: c.AnyOpening, TargetScore: c.TargetScore, MaxRounds: c.MaxRounds, PlayOn: c.PlayOn,
	}
	set(&r.Games, c.Games)
	if c.Test || c.Margin != nil || c.ErrorRate != nil {
		r.Test = &unov1.SequentialTest{}
		set(&r.Test.Margin, c.Margin)
		set(&r.Test.ErrorRate, c.ErrorRate)
	} else if c.Games == nil {
		r.Games, r.Transcript = 1, !c.JSON
		if c.MaxRounds == 0 {
			r.MaxRounds = singleGameRounds
		}
	}
	return r, err
}

// play returns a result with its error when a match in process is interrupted.
func (c *simulateCmd) play(
	ctx context.Context, request *unov1.SimulateRequest, watch func(*unov1.SimulateResponse),
) (*unov1.SimulationResult, error) {
	if c.Server != "" {
		remote, err := c.dial()
		if err != nil {
			return nil, err
		}
		defer remote.Close()
		if c.Timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, c.Timeout)
			defer cancel()
		}
		return remote.Simulate(ctx, request, watch)
	}
	return handlers.Simulate(ctx, request, int(c.Workers), func(update *unov1.SimulateResponse) error {
		watch(update)
		return nil
	})
}

// newGamesBar shows only on a terminal. A test has no length that is known beforehand.
func newGamesBar(r *unov1.SimulateRequest) *progressbar.ProgressBar {
	games := int64(r.GetGames())
	if r.GetTest() != nil {
		games = -1
	}
	return progressbar.NewOptions64(games,
		progressbar.OptionSetVisibility(!r.GetTranscript() && term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionSetWidth(25),
		progressbar.OptionShowCount(),
		progressbar.OptionShowIts(),
		progressbar.OptionSetItsString("games"),
		progressbar.OptionClearOnFinish(),
	)
}
