package train

import (
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/value"
)

func TestAssemblyEqualsItsPlainTwin(t *testing.T) {
	rng, fast := engine.NewRand(1, 0), new(weights)
	fast.randomize(&rng)
	plain := *fast
	for i := range value.Narrow - 1 {
		factor, inputs := rng.Float32()-0.5, []uint16{0, uint16(rng.Intn(value.NumInputs)), uint16(value.NumInputs - 1)}
		addScaled(&fast.Mix[i+1], &fast.Mix[i], factor)
		addScaledPlain(&plain.Mix[i+1], &plain.Mix[i], factor)
		addToRows(&fast.Rows, inputs[:i%4], &fast.Mix[i])
		addToRowsPlain(&plain.Rows, inputs[:i%4], &plain.Mix[i])
	}
	if *fast != plain {
		t.Error("the assembly and plain Go differ")
	}
}

func TestStepsBringAValueToItsTarget(t *testing.T) {
	trainer := New(Settings{Seed: 1, Steps: 1})
	rng := engine.NewRand(1, 0)
	l := drawLineup(Duel, &rng)
	trainer.game.play(&trainer.model, &l, &rng)
	inputs, target := &trainer.game.decisions[0].inputs, value.Value{Win: 0.8, Points: -40}
	var guess value.Value
	for range 100 {
		guess = trainer.fit(inputs, target)
		trainer.Adam.step(&trainer.Weights, &trainer.gradient, 0.002)
		trainer.Weights.quantize(&trainer.student)
	}
	if max(guess.Win-target.Win, target.Win-guess.Win) > 0.03 || max(guess.Points-target.Points, target.Points-guess.Points) > 10 {
		t.Errorf("came to %+v, want %+v", guess, target)
	}
}

func TestAResumedRunEqualsAnUnbrokenOne(t *testing.T) {
	settings, dir := Settings{Kind: Table, Seed: 3, Steps: 2}, t.TempDir()
	unbroken := New(settings)
	var resumed *Trainer
	for !unbroken.Done() {
		unbroken.Advance()
		var err error
		if resumed, err = Resume(dir, settings); err != nil {
			t.Fatal(err)
		}
		resumed.Advance()
		if err := resumed.Save(dir); err != nil {
			t.Fatal(err)
		}
	}
	if resumed.state != unbroken.state || resumed.model != unbroken.model {
		t.Error("the runs differ")
	}
	settings.Seed++
	if _, err := Resume(dir, settings); err == nil || !strings.Contains(err.Error(), "seed 3 and 2 steps") {
		t.Errorf("resuming with another seed: %v", err)
	}
}
