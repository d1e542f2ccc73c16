// Package strategy ranks the legal moves of an UNO position.
//
// It sees only what the asker sees, keeps nothing between calls, and is safe for concurrent use.
// A request gets the same moves and scores on every machine, unless [Stats] says CutShort.
package strategy

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/combined"
	"github.com/unostrat/unostrat/strategy/internal/conduct"
	"github.com/unostrat/unostrat/strategy/internal/dijkstra"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/explain"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/minimax"
	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/internal/skill"
	"github.com/unostrat/unostrat/strategy/internal/wording"
	"github.com/unostrat/unostrat/strategy/uno"
)

// ranker is the storage of one ranking. It is used again, so nothing of it may reach the caller uncopied.
type ranker struct {
	task   evaluator.Task
	budget meter.Meter
	report evaluator.Report
	race   goal.Race
	model  *learned.Model // for the task's table

	combined combined.Evaluator
	dijkstra dijkstra.Evaluator
	minimax  *minimax.Evaluator // large, so made when it is first wanted

	explainer *explain.Explainer // likewise
	book      *phrasebook.Book
	reasons   wording.Reasons
}

var rankers = sync.Pool{New: func() any { return new(ranker) }}

// Rank returns every legal move once, best first. Bad input gets a [*uno.FieldError]. As ctx's
// deadline nears, the best ranking so far comes back; if ctx is cancelled, its error does.
func Rank(ctx context.Context, r *Request) (*Ranking, error) {
	ranking := new(Ranking)
	if err := RankInto(ctx, r, ranking); err != nil {
		return nil, err
	}
	return ranking, nil
}

// RankInto is [Rank] in the storage of an earlier ranking, whose moves and plans it overwrites.
func RankInto(ctx context.Context, r *Request, ranking *Ranking) error {
	start := time.Now()
	k := rankers.Get().(*ranker)
	defer rankers.Put(k)
	if err := k.rank(ctx, r, start); err != nil {
		return err
	}
	if k.copyOut(r, ranking); r.Explain {
		k.explain(r, ranking)
	}
	ranking.Stats.Elapsed = time.Since(start)
	return nil
}

// rank leaves the finished report of a request in k.
func (k *ranker) rank(ctx context.Context, r *Request, start time.Time) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := k.load(ctx, r); err != nil {
		return err
	}
	nodes, handicap := r.Budget.nodes(), skill.Level(r.Skill)
	if handicap != nil {
		nodes = 1
		handicap.Limit(&k.task)
	}
	k.fitStyle(r)
	k.budget = meter.New(ctx, nodes, stopTime(ctx, r.Budget.MaxTime, start))
	k.report.Reset(k.task.Moves)
	k.evaluator(r).Evaluate(&k.task, &k.budget, &k.report)
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return err
	}
	if handicap != nil {
		handicap.Misjudge(&k.task, &k.report)
	}
	conduct.Enforce(&k.task, &k.report)
	k.report.Finish(&k.task)
	return nil
}

// fitStyle has an older model keep the pace in the only way that it can.
func (k *ranker) fitStyle(r *Request) {
	if k.task.Goal.Style == goal.Brisk && r.Evaluator == Combined && !k.model.KnowsPace() {
		k.task.Goal.Style = goal.Natural
	}
}

// load checks a request, and makes it the task.
func (k *ranker) load(ctx context.Context, r *Request) (err error) {
	t := &k.task
	if r.Witness != nil {
		t.Witness = &r.Witness.heard
		defer func() { t.Witness = nil }() // the pool must not keep its game
	}
	if len(r.Allowed) == 0 {
		err = t.Load(&r.View, r.Rules)
	} else {
		err = t.LoadAnyway(&r.View, r.Rules)
	}
	if err := uno.FirstError(err, r.validate()); err != nil {
		return err
	}
	if t.Witness != nil && t.Witness.Feed.Seats() != 1+len(r.View.Opponents) {
		return uno.Invalid("state.opponent_hand_sizes", "are not those of the witness's table")
	}
	models, game := r.Model.models(), profile.Of(&t.Turn.Rules)
	k.model = models.For(t.Turn.Seats, game)
	scales := func(playing int) *belief.Evidence { return &models.For(playing, game).Evidence }
	if err := t.Recall(ctx, scales, func(seat int) belief.Reading { return r.expectation(seat, game) }); err != nil {
		return err
	}
	t.Perceive(r.insight())
	if len(r.Allowed) == 0 {
		t.Moves = t.Turn.MovesOf(&t.Hand, t.Moves[:0])
	} else if t.Moves, err = t.Allow(t.Moves[:0], &r.View, r.Allowed); err != nil {
		return err
	}
	k.loadGoal(r)
	k.loadPace()
	t.Names, t.Eager = r.Names, r.eager
	if t.Thorough = r.Budget.MaxNodes > 0; r.Seed != nil {
		t.Seed = *r.Seed
	} else {
		t.Seed = t.Hash()
	}
	return k.loadLanguage(r)
}

func (k *ranker) loadLanguage(r *Request) error {
	if !r.Explain && r.Language == "" {
		return nil
	}
	book, warnings, err := phrasebook.Open(r.Language)
	k.book, k.task.Warnings = book, append(k.task.Warnings, warnings...)
	return err
}

func (k *ranker) loadGoal(r *Request) {
	t := &k.task
	t.Goal = goal.Goal{Objective: goal.Objective(r.Objective), Style: goal.Style(r.Style), Race: &k.race}
	if t.Goal.Knockout = float32(r.Rules.KnockoutPoints); r.Rules.KnockoutPoints > 0 {
		for i, size := range r.View.Opponents {
			if size == 0 && !slices.Contains(r.View.Teammates, i+1) {
				t.Goal.Bounty += t.Goal.Knockout
			}
		}
	}
	if r.Objective != Match {
		if r.Match.Target != 0 || len(r.Match.Scores) > 0 {
			t.Warn(uno.WarnOptionIgnored, "match", "counts only under OBJECTIVE_MATCH")
		}
		return
	}
	var buffer [uno.MaxSeats]int
	needs, team := buffer[:0], 0
	for packed, seat := range t.CallerSeats {
		if t.Sight.Allied(packed) {
			if team++; packed > 0 {
				continue
			}
		}
		needs = append(needs, r.Match.TargetUnder(&r.Rules))
		if len(r.Match.Scores) > 0 {
			needs[len(needs)-1] -= r.Match.Scores[seat]
		}
	}
	if len(needs) == 1 { // every other seat is a teammate
		t.Goal.Objective = goal.Win
		return
	}
	k.race.Reset(needs, team, t.Goal.Knockout)
}

// loadPace makes a player for points twice as impatient between two, where waiting also fills the hand that it will score.
func (k *ranker) loadPace() {
	t := &k.task
	if t.Goal.Impatience = t.Sight.Profile().For(t.Turn.Seats).Impatience; t.Turn.Seats == 2 && t.Goal.LegObjective() == goal.Points {
		t.Goal.Impatience *= 2
	}
}

// evaluator sets up the one that a valid request asks for.
func (k *ranker) evaluator(r *Request) evaluator.Evaluator {
	switch r.Evaluator {
	case Dijkstra:
		k.dijkstra.Weights, _ = r.Dijkstra.weights(false)
		k.dijkstra.Horizon = r.Dijkstra.Horizon
		return &k.dijkstra
	case Minimax:
		if k.minimax == nil {
			k.minimax = new(minimax.Evaluator)
		}
		k.minimax.Greedy = r.Minimax.Opponents == GreedyOpponents || r.Minimax.Opponents == DefaultOpponents && k.task.Sight.Opposition() == belief.Casual
		k.minimax.Depth = r.Minimax.Depth
		return k.minimax
	default:
		k.combined.Model = k.model
		return &k.combined
	}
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
