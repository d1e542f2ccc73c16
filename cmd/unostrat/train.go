package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/unostrat/unostrat/strategy/training"
)

type trainCmd struct {
	Dir             string `default:"training" help:"Where the models and checkpoints go. A run that was stopped goes on from there."`
	From            string `placeholder:"DIR" help:"Start from the models in this folder, and not from random weights."`
	Seed            uint64 `default:"1" help:"Seed of the first weights and of every game."`
	DuelSteps       int    `default:"12000" help:"Steps for the model of two seats; 0 leaves it out."`
	TableSteps      int    `default:"7000" help:"Steps for the model of three and more seats; 0 leaves it out."`
	MercyDuelSteps  int    `help:"Steps for the model of two seats in No Mercy."`
	MercyTableSteps int    `help:"Steps for the model of three and more seats in No Mercy."`
	FlipDuelSteps   int    `help:"Steps for the model of two seats in UNO Flip."`
	FlipTableSteps  int    `help:"Steps for the model of three and more seats in UNO Flip."`
}

func (c *trainCmd) Run(ctx context.Context) error {
	start := time.Now()
	err := training.Run(ctx, &training.Settings{
		Dir: c.Dir, From: c.From, Seed: c.Seed, DuelSteps: c.DuelSteps, TableSteps: c.TableSteps,
		MercyDuelSteps: c.MercyDuelSteps, MercyTableSteps: c.MercyTableSteps, FlipDuelSteps: c.FlipDuelSteps, FlipTableSteps: c.FlipTableSteps,
		Progress: func(p training.Progress) {
			fmt.Fprintf(stderr, "%-11s step %d of %d, %d games, %v\n", p.Model, p.Step, p.Steps, p.Games, time.Since(start).Round(time.Second))
		},
	})
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped; the same command goes on from the checkpoint")
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, "The models are in %s. To play with them, give that folder to serve --model.\n", c.Dir)
	return nil
}
