package strategy

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/luck"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/skill"
	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/uno"
)

// ReviewRequest is a logged game, and how to judge its choices. The further fields are those of a [Request].
type ReviewRequest struct {
	review.Request
	Seed      *uint64
	Objective Objective
	// Match has its scores in the order of the log's players. Who joins later has 0.
	Match      Standing
	Style      Style
	Opposition Opposition
	Model      *Model
}

// SecondLookNodes is what a review without a MaxNodes spends on a grade that is in doubt, or on a best find.
const SecondLookNodes = 30_000

// Review grades each choice of a game by the Combined evaluator, on what its player could see, and
// follows the chance to win through it. Bad input gets a [*uno.FieldError]. If ctx is cancelled, its
// error comes back. As its deadline nears the searches are shortened, and at last the report ends early.
func Review(ctx context.Context, r *ReviewRequest) (*review.Report, error) {
	j := &judge{game: r, asked: Request{
		Rules: r.Rules, Seed: r.Seed, Objective: r.Objective, Style: r.Style, Opposition: r.Opposition, Model: r.Model, Explain: true,
		Language: r.Language, Budget: Budget{MaxNodes: r.MaxNodes, MaxTime: r.MaxTime},
	}}
	if err := cmp.Or(j.asked.validate(), r.Match.Validate(len(r.Log.Players), &r.Rules)); err != nil {
		return nil, err
	}
	j.ranker = rankers.Get().(*ranker)
	defer rankers.Put(j.ranker)
	game := r.Request
	game.JudgesNodes, game.SecondLook, game.PlaysOn = DefaultNodes, cmp.Or(r.SecondLook, SecondLookNodes), r.Objective == Place
	return review.Run(ctx, &game, j)
}

// judge ranks a review's positions. Its ranker keeps the last one.
type judge struct {
	*ranker
	game      *ReviewRequest
	asked     Request
	witnesses [uno.MaxSeats]*Witness
	// kept is the hand that each player's last move left, on a side.
	kept       [uno.MaxSeats]engine.Hand
	keptSide   [uno.MaxSeats]uno.Side
	second     evaluator.Report
	repertoire skill.Repertoire
	scale      luck.Scale
}

func (j *judge) Rank(ctx context.Context, p *review.Position) (review.Verdict, error) {
	if j.witnesses[p.Player] == nil {
		j.witnesses[p.Player] = NewWitness(p.Table, p.Player)
	}
	r := &j.asked
	r.View, r.Witness, r.Names, r.Budget = p.View, j.witnesses[p.Player], p.Seats, Budget(p.Budget)
	r.Match = j.game.standing(p.Seats)
	// Whoever plays a card has come to play, and is not told that waiting would have won more often.
	r.eager = r.Style == Brisk && p.Made.Action == uno.Play
	if err := j.rank(ctx, r, time.Now()); err != nil {
		return review.Verdict{}, err
	}
	v, kept := j.verdict(), &j.kept[p.Player]
	if j.task.Turn.Side == j.keptSide[p.Player] {
		v.Cards.Gain, v.Cards.Variance = j.scale.Weigh(&j.task, &j.model.Net, kept)
	}
	*kept, j.keptSide[p.Player] = j.task.Hand, j.task.Turn.Side
	if card := engine.PackCard(p.Made.Card); kept.Count(card) > 0 {
		kept.Lay(card)
	}
	return v, nil
}

// standing is the match as one player sees it.
func (r *ReviewRequest) standing(seats []string) Standing {
	s := Standing{Target: r.Match.Target}
	if len(r.Match.Scores) == 0 {
		return s
	}
	s.Scores = make([]int, len(seats))
	for seat, id := range seats {
		if i := slices.Index(r.Log.Players, id); i >= 0 {
			s.Scores[seat] = r.Match.Scores[i]
		}
	}
	return s
}

// Reconsider plays the two moves out on other deals, since those that put one ahead may have flattered it.
func (j *judge) Reconsider(ctx context.Context, option int, budget review.Budget) (review.Verdict, error) {
	t := &j.task
	best, other := &j.report.Findings[0], &j.report.Findings[option]
	all := t.Moves
	t.Moves = slices.DeleteFunc(slices.Clone(all), func(m engine.Move) bool { return m != best.Move && m != other.Move })
	t.Seed, t.Thorough = t.Seed+1, true
	j.budget = meter.New(ctx, budget.MaxNodes, stopTime(ctx, budget.MaxTime, time.Now()))
	j.second.Reset(t.Moves)
	j.evaluator(&j.asked).Evaluate(t, &j.budget, &j.second)
	t.Moves, t.Seed = all, t.Seed-1

	a, b := &j.second.Findings[0], &j.second.Findings[1]
	if a.Move != best.Move {
		a, b = b, a
	}
	if margin := max(a.Margin, b.Margin); j.second.Samples > 0 {
		other.Score, other.Win, other.Margin = best.Score-a.Score+b.Score, min(max(best.Win-a.Win+b.Win, 0), 1), margin
		j.report.Finish(t)
	}
	if err := ctx.Err(); errors.Is(err, context.Canceled) {
		return review.Verdict{}, err
	}
	return j.verdict(), nil
}

func (j *judge) verdict() review.Verdict {
	t, findings := &j.task, j.report.Findings
	v := review.Verdict{
		Options: make([]review.Option, len(findings)), PerWin: j.report.ScorePerWin,
		Fingerprint: t.Hash(), Warnings: uno.Sentences(t.Warnings), Nodes: j.budget.Used(), CutShort: j.budget.CutShort(),
	}
	for i, f := range findings {
		v.Options[i] = review.Option{Move: t.CallerMove(f.Move), Score: f.Score, Win: f.Win, Margin: f.Margin}
		if j.asked.Objective == Win { // a rule of conduct may have lowered the score, but that loses nothing
			v.Options[i].Score = f.Win
		}
	}
	return v
}

func (j *judge) Explain(option int, grade review.Grade) review.Explanation {
	x, writer := j.explainers(&j.asked)
	factors, ofBest := x.Factors(option), option == 0
	e := review.Explanation{
		Hint: writer.Hint(factors, ofBest), Comparison: writer.Comparison(factors, ofBest), Factors: factors,
		Remark: writer.Remark(factors, ofBest), Deed: writer.Deed(j.task.CallerMove(j.report.Findings[option].Move)),
	}
	if grade == review.Best && !ofBest {
		e.Hint = writer.AsGood(factors)
	}
	return e
}
