// Package strategy ranks the legal moves of an UNO position.
//
// It sees only what the asker sees, keeps nothing between calls, and is safe for concurrent use.
// A request gets the same moves and scores on every machine, unless [Stats] says CutShort.
package strategy

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/meter"
)

// evaluators fill in the score and the reason of every verdict of a job.
var evaluators = [...]func(*job){Combined: rankCombined, Dijkstra: rankByDijkstra, Minimax: rankByMinimax}

var jobs = sync.Pool{New: func() any { return new(job) }}

// Rank returns every legal move once, best first. Bad input gets a [*uno.FieldError]. As ctx's
// deadline nears, the best ranking so far comes back; if ctx is cancelled, its error does.
func Rank(ctx context.Context, r *Request) (*Ranking, error) {
	start := time.Now()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	j := jobs.Get().(*job)
	defer func() {
		j.request, j.meter = nil, meter.Meter{}
		jobs.Put(j)
	}()
	if err := j.prepare(ctx, r, start); err != nil {
		return nil, err
	}
	evaluators[r.Evaluator](j)
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return nil, err
	}
	if skill := r.handicap(); skill != nil {
		j.misjudge(skill)
		j.stats.Exact = false
	}
	j.sort()
	ranking := j.ranking()
	ranking.Stats.Elapsed = time.Since(start)
	return ranking, nil
}

func (j *job) prepare(ctx context.Context, r *Request, start time.Time) (err error) {
	if err := j.load(&r.View, r.Rules); err != nil {
		return err
	}
	if err := validateOptions(r); err != nil {
		return err
	}
	if len(r.Allowed) == 0 {
		j.moves = j.turn.MovesOf(&j.hand, j.moves[:0])
	} else if j.moves, err = j.allow(j.moves[:0], &r.View, r.Allowed); err != nil {
		return err
	}
	j.verdicts = j.verdicts[:0]
	for _, m := range j.moves {
		j.verdicts = append(j.verdicts, verdict{move: m})
	}
	j.request, j.stats, j.steps, j.reasons = r, Stats{}, j.steps[:0], j.reasons[:0]
	if r.Seed != nil {
		j.seed = *r.Seed
	} else {
		j.seed = j.hash()
	}
	nodes := r.Budget.MaxNodes
	if nodes == 0 {
		nodes = DefaultNodes
	}
	if skill := r.handicap(); skill != nil {
		nodes, j.sight.Recall = 1, min(j.sight.Recall, skill.recall)
	}
	j.meter = meter.New(ctx, nodes, stopTime(ctx, r.Budget.MaxTime, start))
	return nil
}

// stopTime is when the search must end, or zero for never. It leaves a quarter of the time to the
// context's deadline, up to replyMargin, for the answer to reach the caller.
func stopTime(ctx context.Context, maxTime time.Duration, start time.Time) (stop time.Time) {
	const replyMargin = 100 * time.Millisecond
	if maxTime > 0 {
		stop = start.Add(maxTime)
	}
	if deadline, ok := ctx.Deadline(); ok {
		deadline = deadline.Add(-min(deadline.Sub(start)/4, replyMargin))
		if stop.IsZero() || deadline.Before(stop) {
			stop = deadline
		}
	}
	return stop
}
