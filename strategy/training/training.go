// Package training makes the models of the combined evaluator by self-play.
package training

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/train"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Settings describe a run that makes models: duel.model for two seats and table.model for
// more, and mercy-duel.model and mercy-table.model for No Mercy, and likewise for UNO Flip. The same settings give the same files on any machine.
type Settings struct {
	// Dir takes the models, and the checkpoints from which a run that was stopped goes on.
	Dir  string
	Seed uint64
	// From, if set, is a folder with the models to start from, in place of random weights.
	From string
	// DuelSteps and TableSteps are the lengths of the two runs, each step some thousands of
	// decisions. 0 leaves that model out.
	DuelSteps, TableSteps int
	// MercyDuelSteps and MercyTableSteps are the same for No Mercy. Where From lacks those models, they start
	// from the classic ones.
	MercyDuelSteps, MercyTableSteps int
	// FlipDuelSteps and FlipTableSteps are the same for UNO Flip.
	FlipDuelSteps, FlipTableSteps int
	// Progress, if set, is called after each checkpoint, by one goroutine at a time.
	Progress func(Progress)
}

// Progress is how far one model has come.
type Progress struct {
	Model       string // such as "duel" or "mercy-table"
	Step, Steps int
	Games       int
}

const checkpointEvery = 500 // steps

// Run trains the models side by side, a core each. When ctx ends it saves checkpoints and
// returns ctx's error.
func Run(ctx context.Context, t *Settings) error {
	if t.Dir == "" {
		return uno.Invalid("dir", "is required")
	}
	lengths := [learned.Kinds]int{t.DuelSteps, t.TableSteps, t.MercyDuelSteps, t.MercyTableSteps, t.FlipDuelSteps, t.FlipTableSteps}
	for kind, steps := range lengths {
		if steps < 0 {
			return uno.Invalid(strings.ReplaceAll(learned.Kind(kind).String(), "-", "_")+"_steps", "%d is negative", steps)
		}
	}
	if slices.Max(lengths[:]) == 0 {
		return uno.Invalid("duel_steps", "one of the models needs at least one step")
	}
	if err := os.MkdirAll(t.Dir, 0o755); err != nil {
		return err
	}
	parents := new(learned.Models)
	if t.From != "" {
		var err error
		if parents, err = learned.Load(os.DirFS(t.From)); err != nil {
			return uno.Invalid("from", "%q: %v", t.From, err)
		}
	}
	var trainers []*train.Trainer
	for kind, steps := range lengths {
		if steps == 0 {
			continue
		}
		s := train.Settings{Kind: learned.Kind(kind), Seed: t.Seed, Steps: uint64(steps)}
		trainer, err := train.Resume(t.Dir, s, cmp.Or(parents.Of[kind], parents.Of[s.Kind.Classic()]))
		if err != nil {
			return err
		}
		trainers = append(trainers, trainer)
	}
	var (
		group     sync.WaitGroup
		reporting sync.Mutex
		errs      = make([]error, len(trainers))
	)
	for i, trainer := range trainers {
		group.Go(func() { errs[i] = t.run(ctx, trainer, &reporting) })
	}
	group.Wait()
	return errors.Join(append(errs, ctx.Err())...)
}

func (t *Settings) run(ctx context.Context, trainer *train.Trainer, reporting *sync.Mutex) error {
	going := func() bool { return !trainer.Done() && ctx.Err() == nil }
	for {
		for n := 0; n < checkpointEvery && going(); n++ {
			trainer.Advance()
		}
		if err := trainer.Save(t.Dir); err != nil {
			return err
		}
		if t.Progress != nil {
			reporting.Lock()
			t.Progress(Progress{
				Model: trainer.Settings.Kind.String(), Step: int(trainer.Step), Steps: int(trainer.Settings.Steps), Games: int(trainer.Games),
			})
			reporting.Unlock()
		}
		if !going() {
			return nil
		}
	}
}
