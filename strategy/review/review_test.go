package review_test

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// stalling is a game in which ann and bob draw and pass so many times, and only ann's cards show.
func stalling(rounds int) *review.Request {
	card := uno.Card{Color: uno.Red, Rank: uno.One}
	r := &review.Request{Log: track.Log{
		Players: []string{"ann", "bob"}, Top: card, HandSize: 1, Dealt: []track.Dealt{{Player: "ann", Cards: []uno.Card{card}}},
	}}
	for range rounds {
		r.Log.Entries = append(r.Log.Entries, track.Entry{Type: track.Draw, Player: "ann", Card: card}, track.Entry{Type: track.Draw, Player: "bob"})
	}
	return r
}

// draw is how a judge values one. A worse play lies stake behind the best, and a second look leaves the margin then.
type draw struct{ best, loss, margin, stake, then, luck float64 }

// script judges each draw in turn as it is told, and takes each pass to be forced.
type script struct {
	draws  []draw
	last   draw
	onRank func(*review.Position)
}

func scripted(draws ...draw) *script { return &script{draws: draws, onRank: func(*review.Position) {}} }

func (s *script) verdict(nodes int) review.Verdict {
	option := func(action uno.Action, loss, margin float64) review.Option {
		return review.Option{Move: uno.Move{Action: action}, Score: s.last.best - loss, Win: s.last.best - loss, Margin: margin}
	}
	return review.Verdict{PerWin: 1, Nodes: nodes, Fingerprint: math.Float64bits(s.last.best), Cards: review.CardLuck{Gain: s.last.luck, Variance: 0.01}, Options: []review.Option{
		option(uno.Play, 0, 0), option(uno.Draw, s.last.loss, s.last.margin), option(uno.Play, s.last.stake, 0),
	}}
}

func (s *script) Rank(_ context.Context, p *review.Position) (review.Verdict, error) {
	if s.onRank(p); p.View.Drawn.Valid() {
		return review.Verdict{PerWin: 1, Options: []review.Option{{Move: uno.Move{Action: uno.Pass}, Win: s.last.best - s.last.loss}}}, nil
	}
	s.last, s.draws = s.draws[0], append(s.draws[1:], s.draws[0])
	return s.verdict(min(cmp.Or(p.MaxNodes, p.Ceiling), cmp.Or(p.Ceiling, p.MaxNodes))), nil
}

func (s *script) Reconsider(_ context.Context, _ int, budget review.Budget) (review.Verdict, error) {
	s.last.margin = s.last.then
	return s.verdict(budget.MaxNodes), nil
}

func (s *script) Explain(int, review.Grade) review.Explanation {
	return review.Explanation{Deed: "drawing"}
}

// Rate has the player lose what a level loses in every tenth choice, for each level that it is below the highest.
func (s *script) Rate(int) (e review.Evidence) {
	for i := range review.Levels {
		lapses := float64(review.Levels-1-i) / 10
		e.Leads[i], e.Variances[i] = lapses*s.last.stake-s.last.loss, lapses*(1-lapses)*s.last.stake*s.last.stake
	}
	return e
}

func run(t *testing.T, r *review.Request, judge review.Judge) *review.Report {
	t.Helper()
	report, err := review.Run(t.Context(), r, judge)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func lose(loss, margin float64) draw { return draw{best: 0.5, loss: loss, margin: margin} }

func gradesOf(report *review.Report) (grades []review.Grade) {
	for _, d := range report.Decisions {
		grades = append(grades, d.Grade)
	}
	return grades
}

func TestAGradeGoesByWhatWasSurelyLost(t *testing.T) {
	report := run(t, stalling(7), scripted(lose(0.3, 0.3), lose(-0.1, 0), lose(0.03, 0.02), lose(0.03, 0), lose(0.12, 0.06), lose(0.15, 0.03), lose(0, 0)))
	want := []review.Grade{review.Good, review.Best, review.Good, review.Inaccuracy, review.Mistake, review.Blunder, review.Best}
	if grades := gradesOf(report); !slices.Equal(grades, want) {
		t.Errorf("got %v, want %v", grades, want)
	}
	if ann := report.Players[0]; math.Abs(ann.MeanLoss-0.09) > 1e-9 || ann.Grades[review.Best] != 2 || ann.CostliestMistake.Decision != 5 {
		t.Errorf("got %+v", ann)
	}
}

func TestOnlyAGradeInDoubtGetsASecondLook(t *testing.T) {
	for _, c := range []struct {
		maxNodes, maxWork, nodes int
		want                     review.Grade
	}{{0, 0, 500, review.Mistake}, {7, 0, 21, review.Good}, {0, 500, 0, review.Good}} {
		r := stalling(3)
		r.MaxNodes, r.MaxWork, r.JudgesNodes, r.SecondLook = c.maxNodes, c.maxWork, 10, 500
		report := run(t, r, scripted(lose(0.01, 0.05), lose(0.3, 0.05), draw{best: 0.5, loss: 0.07, margin: 0.06, then: 0.01}))
		if grades := gradesOf(report); report.Nodes != c.nodes || !slices.Equal(grades, []review.Grade{review.Good, review.Blunder, c.want}) {
			t.Errorf("%+v: got %v for %d nodes", c, grades, report.Nodes)
		}
	}
}

func TestABestFindMustSurviveASecondLook(t *testing.T) {
	for then, found := range map[float64]bool{0.12: true, 0.005: false} {
		r, judge := stalling(1), &finder{scripted(draw{}), 0.14, then}
		r.JudgesNodes, r.SecondLook = 10, 500
		if report := run(t, r, judge); (report.Players[0].BestFind != nil) != found || report.Nodes != 500 {
			t.Errorf("with a lead of %v at the second look: %+v", then, report)
		}
	}
}

// finder puts a draw ahead of a play by one lead at first, and by another at a second look.
type finder struct {
	*script
	first, second float64
}

func leadOf(lead float64, nodes int) review.Verdict {
	return review.Verdict{PerWin: 1, Nodes: nodes, Options: []review.Option{
		{Move: uno.Move{Action: uno.Draw}, Score: 0.5}, {Move: uno.Move{Action: uno.Play}, Score: 0.5 - lead},
	}}
}

func (f *finder) Rank(ctx context.Context, p *review.Position) (review.Verdict, error) {
	if p.View.Drawn.Valid() {
		return f.script.Rank(ctx, p)
	}
	return leadOf(f.first, 0), nil
}

func (f *finder) Reconsider(_ context.Context, _ int, budget review.Budget) (review.Verdict, error) {
	return leadOf(f.second, budget.MaxNodes), nil
}

func TestAccuracyGoesByTheGrades(t *testing.T) {
	indifferent := lose(0.01, 0.04)
	if ann := run(t, stalling(2), scripted(indifferent)).Players[0]; ann.Stake != 0 {
		t.Errorf("noise is at stake: %+v", ann)
	}
	hard := draw{loss: 0.01, stake: 0.3}
	for want, draws := range map[float64][]draw{
		1:   {hard, indifferent},
		0.5: {lose(0.03, 0)},
		0.6: slices.Concat( // the manual's example
			slices.Repeat([]draw{hard}, 3), slices.Repeat([]draw{indifferent}, 8), []draw{lose(0.03, 0), lose(0.06, 0)}),
		0.25: {hard, lose(0.9, 0)},
	} {
		if ann := run(t, stalling(len(draws)), scripted(draws...)).Players[0]; ann.Accuracy != want {
			t.Errorf("want %v, got %+v", want, ann)
		}
	}
}

func TestAHabitIsMadeOfTwoFlaggedMoves(t *testing.T) {
	for _, c := range []struct {
		second draw
		habit  bool
	}{{lose(0.06, 0.03), true}, {lose(0, 0), false}, {lose(0.04, 0.03), false}} {
		r := stalling(2)
		r.Language = "de"
		h := run(t, r, scripted(lose(0.06, 0.03), c.second)).Players[0].Habit
		if (h != nil) != c.habit || c.habit && (h.Kind != review.HoldingBack || !slices.Equal(h.Decisions, []int{0, 1}) || !strings.HasPrefix(h.Text, "Du hast 2-mal")) {
			t.Errorf("%+v: got %+v", c, h)
		}
	}
}

// won is a game that ann wins, since bob leaves after so many rounds.
func won(rounds int) *review.Request {
	r := stalling(rounds)
	r.Log.Entries = append(r.Log.Entries, track.Entry{Type: track.Leave, Player: "bob"})
	return r
}

func TestLuckIsInTheCardsAndNotInTheResult(t *testing.T) {
	for want, d := range map[string]draw{
		"You earned this win with good play: your cards were better than in 50% of games.": {best: 0.5, stake: 0.1},
		"You made the most of good cards: they were better than in 97% of games.":          {best: 0.5, stake: 0.1, luck: 0.1},
		"You were lucky: your cards were better than in 97% of games.":                     {best: 0.5, loss: 0.1, luck: 0.1},
		"Your luck was ordinary: your cards were better than in 50% of games.":             {best: 0.5, loss: 0.1},
		"You were unlucky: your cards were better than in only 3% of games.":               {best: 0.5, loss: 0.1, luck: -0.1},
	} {
		ann := run(t, won(4), scripted(d)).Players[0]
		if ann.LuckText != want || math.Abs(ann.CardLuck-4*d.luck) > 1e-9 || math.Abs(ann.FairShare+ann.Luck-ann.TotalLoss-1) > 1e-9 {
			t.Errorf("want %q, got %+v", want, ann)
		}
	}
}

func TestTheLargestSwingsAreGivenTheirCauses(t *testing.T) {
	report := run(t, won(4), scripted(draw{best: 0.4}, draw{best: 0.62, loss: 0.3}, draw{best: 0.32}, draw{best: 0.8, loss: 0.05, luck: 0.3}))
	want := []review.TurningPoint{
		{Moment: 2, Cause: review.OwnMove, Text: "Your chance fell from 62% to 32%: drawing was the wrong choice."},
		{Moment: 5, Cause: review.OwnDraw, Text: "Your chance rose from 32% to 80%: you drew what you needed."},
		{Moment: 7, Cause: review.Finish, Text: "Your chance rose from 75% to 100%: bob dropped out of the game."},
	}
	if got := report.Players[0].TurningPoints; !slices.EqualFunc(got, want, func(a, b review.TurningPoint) bool { a.Change = 0; return a == b }) {
		t.Errorf("got %+v", got)
	}
}

// ratingAfter is ann's after a leg in which she errs in three choices of ten, as level 7 does. Each number is another leg.
func ratingAfter(t *testing.T, leg int, earlier ...review.Rating) review.Rating {
	sound, lapse := draw{best: 0.5 + float64(leg)/1000, stake: 0.1}, draw{best: 0.5, loss: 0.1, stake: 0.1}
	r := stalling(10)
	r.Ratings = earlier
	return run(t, r, scripted(lapse, lapse, lapse, sound, sound, sound, sound, sound, sound, sound)).Players[0].Rating
}

func TestARatingNarrowsOverLegs(t *testing.T) {
	rating := ratingAfter(t, 0)
	for leg := 1; leg < 10; leg++ {
		next := ratingAfter(t, leg, rating)
		if next.Legs != leg+1 || next.Margin > rating.Margin || math.Abs(next.Level-7) > next.Margin {
			t.Fatalf("%+v became %+v", rating, next)
		}
		rating = next
	}
	if math.Abs(rating.Level-7) > 0.1 || rating.Margin > 1.2 {
		t.Errorf("got %+v", rating)
	}
}

func TestNoLegCountsTwice(t *testing.T) {
	first := ratingAfter(t, 1)
	second := ratingAfter(t, 2, first)
	want := ratingAfter(t, 3, second)
	for name, earlier := range map[string][]review.Rating{
		"every stage":          {first, second, second},
		"legs reviewed apart":  {first, ratingAfter(t, 2)},
		"a call that is tried": {want},
	} {
		if got := ratingAfter(t, 3, earlier...); got != want || got.Legs != 3 {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestTheWorkIsBounded(t *testing.T) {
	r, told := stalling(5), 0
	r.MaxNodes, r.MaxWork, r.Progress = 1000, 1000, func(done, moves int) { told = 100*done + moves }
	if report := run(t, r, scripted(draw{})); !report.BudgetLowered || report.Nodes != 500 || len(report.Warnings) != 1 || told != 1010 {
		t.Errorf("got %+v, and the progress %d", report, told)
	}
	r.MaxNodes, r.JudgesNodes = 0, 1000
	if report := run(t, r, scripted(draw{})); !report.BudgetLowered || report.Nodes != 500 {
		t.Errorf("with the judge's own budget: %+v", report)
	}
}

func TestAReviewWhoseTimeIsOutReturnsWhatItHas(t *testing.T) {
	for _, byDeadline := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			ctx, r, judge := t.Context(), stalling(50), scripted(lose(0.1, 0))
			r.Log.Entries = append(r.Log.Entries, track.Entry{Type: track.Leave, Player: "bob"})
			if r.MaxTime = 7 * time.Second; byDeadline {
				var cancel context.CancelFunc
				ctx, cancel = context.WithTimeout(ctx, 8*time.Second)
				defer cancel()
				r.MaxTime = 0
			}
			var budgets []int
			judge.onRank = func(p *review.Position) {
				time.Sleep(time.Second)
				budgets = append(budgets, p.MaxNodes)
			}
			report, err := review.Run(ctx, r, judge)
			want := []string{"log.entries[7]: the review stops here, after 7 of 100 moves, since its time is out"}
			if err != nil || !report.CutShort || len(report.Decisions) != 4 || len(report.Players[0].Curve) != 7 || report.Winner != "ann" ||
				!slices.Equal(report.Warnings, want) || !slices.Equal(budgets, []int{0, 0, 0, 0, 0, 0, 1}) {
				t.Errorf("got %+v, %v, with the budgets %v", report, err, budgets)
			}
		})
	}
}

func TestPositionsStayWithinAReply(t *testing.T) {
	r := stalling(150)
	r.Positions = true
	report := run(t, r, scripted(draw{}))
	if curve := report.Players[0].Curve; len(curve[len(curve)-1].View.History) != 166 || len(curve[1].View.Hand) != 2 ||
		!strings.HasPrefix(strings.Join(report.Warnings, ""), "positions: ") {
		t.Errorf("got the warnings %v, and last %+v", report.Warnings, curve[len(curve)-1].View)
	}
	r = stalling(900)
	r.Positions = true
	_, err := review.Run(t.Context(), r, scripted(draw{}))
	if bad, ok := errors.AsType[*uno.FieldError](err); !ok || bad.Field != "positions" {
		t.Errorf("got %v", err)
	}
}
