package handlers

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/unostrat/unostrat/strategy/arena"
	"github.com/unostrat/unostrat/strategy/uno"
)

const (
	// paceSample is how long games must be timed for their pace to count.
	paceSample = time.Second
	// A match of fewGames or less cannot spare enough whole games for a sample.
	fewGames = 64
)

// A pacer plays the samples by which a match is timed. It is [arena.Run], unless a test imagines a machine.
type pacer func(context.Context, *arena.Match) (*arena.Result, error)

// check refuses a match that clearly cannot end by the deadline: it would hold a slot until then,
// and lose its result. A match with a test is let through, since it may stop at any time.
func (play pacer) check(ctx context.Context, m arena.Match) error {
	deadline, ok := ctx.Deadline()
	if !ok || m.Test != nil {
		return nil
	}
	allowed, timeIt := time.Until(deadline), play.timeGames
	if m.Games <= fewGames {
		timeIt = play.timeTurns
	}
	// A sample is a 16th of the games at most, so this is twice its share of the time.
	sampling, cancel := context.WithTimeout(ctx, allowed/8)
	defer cancel()
	start := time.Now()
	seconds, doubt, err := timeIt(sampling, m, allowed)
	// A search that nears the sample's deadline ends it a little early.
	if err != nil && (ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded)) {
		return err
	}
	// A short sample may have met a busy moment.
	fit := time.Until(deadline).Seconds() / seconds
	if time.Since(start) < paceSample || float64(m.Games) <= doubt*fit {
		return nil
	}
	return uno.Invalid("games", "%d cannot be played in the %v that the call has; at most about %.0f of these can",
		m.Games, allowed.Round(time.Second), math.Floor(0.8*fit))
}

// timeGames returns the seconds that a game takes, and the factor by which that may be too much.
func (play pacer) timeGames(ctx context.Context, sample arena.Match, _ time.Duration) (seconds, doubt float64, err error) {
	games, played, start := sample.Games, 0, time.Now()
	for sample.Games = 1; err == nil && time.Since(start) < paceSample && played+sample.Games <= games/16; sample.Games *= 2 {
		sample.Seed++
		_, err = play(ctx, &sample)
		played += sample.Games // also if they were cut off, which errs towards letting the match through
	}
	// Games differ in length by about their mean, and the machine's load changes.
	return time.Since(start).Seconds() / float64(played), 1.1 + 2/math.Sqrt(float64(played)), err
}

// timeTurns is timeGames without a whole game. It counts a game's turns in legs without look-ahead,
// and times ever longer starts of a leg with it, until the match is seen to fit or the pace counts.
func (play pacer) timeTurns(ctx context.Context, sample arena.Match, allowed time.Duration) (seconds, doubt float64, err error) {
	const turnsDoubt = 4 // also since a leg's first turns take the longest searches
	games, rounds := float64(sample.Games), cmp.Or(sample.MaxRounds, arena.DefaultMaxRounds)
	turns, least, err := play.plainGame(ctx, sample)
	seconds = least
	sample.Games, sample.TargetScore, sample.MaxRounds = 1, 0, 1
	for timed, start := 0.0, time.Now(); err == nil && time.Since(start) < paceSample; sample.Seed++ {
		var leg *arena.Result
		if leg, err = play(ctx, &sample); err == nil {
			timed += leg.MeanTurns
		} else {
			timed += float64(sample.MaxRounds * len(sample.Players)) // which errs towards letting the match through
		}
		if seconds = max(least, turns*time.Since(start).Seconds()/timed); games*seconds < allowed.Seconds() {
			break
		}
		sample.MaxRounds = min(2*sample.MaxRounds, rounds)
	}
	return seconds, turnsDoubt, err
}

// plainGame is the turns and the seconds of a game without look-ahead, judging by a few legs.
func (play pacer) plainGame(ctx context.Context, sample arena.Match) (turns, seconds float64, err error) {
	const (
		mostLegs    = 8
		leastPoints = 5 // a leg, by which a game ends within the arena's limit on legs
	)
	target := float64(sample.TargetScore)
	sample.Games, sample.TargetScore, sample.Players = 1, 0, slices.Clone(sample.Players)
	for i, p := range sample.Players {
		sample.Players[i] = p.WithoutLookAhead()
	}
	legs, points, start := 0.0, make([]float64, len(sample.Players)), time.Now()
	for ; legs < mostLegs && time.Since(start) < paceSample/2; legs++ {
		sample.Seed++
		leg, err := play(ctx, &sample)
		if err != nil {
			return 0, time.Since(start).Seconds() / (legs + 1), err
		}
		turns += leg.MeanTurns
		for i := range leg.Players {
			points[i] += leg.Players[i].MeanPoints
		}
	}
	scale := max(1, target/max(slices.Max(points)/legs, leastPoints)) / legs
	return turns * scale, time.Since(start).Seconds() * scale, nil
}
