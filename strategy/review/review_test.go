package review_test

import (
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

type draw struct{ best, loss, margin float64 }

// scripted judges each draw in turn as it is told, and takes each pass to be forced.
func scripted(draws ...draw) review.Judge {
	var d draw
	return func(_ context.Context, p *review.Position) (review.Verdict, error) {
		if p.View.Drawn.Valid() {
			return review.Verdict{Options: []review.Option{{Move: uno.Move{Action: uno.Pass}, Win: d.best - d.loss}}}, nil
		}
		d, draws = draws[0], append(draws[1:], draws[0])
		return review.Verdict{Nodes: p.MaxNodes, Options: []review.Option{
			{Move: uno.Move{Action: uno.Play}, Win: d.best}, {Move: uno.Move{Action: uno.Draw}, Win: d.best - d.loss, Margin: d.margin},
		}}, nil
	}
}

func run(t *testing.T, r *review.Request, judge review.Judge) *review.Report {
	t.Helper()
	report, err := review.Run(t.Context(), r, judge)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAGradeGoesByWhatWasSurelyLost(t *testing.T) {
	report := run(t, stalling(7), scripted(
		draw{0.5, 0.3, 0.3}, draw{0.5, -0.1, 0}, draw{0.5, 0.03, 0.02}, draw{0.5, 0.03, 0}, draw{0.5, 0.12, 0.06}, draw{0.5, 0.15, 0.03}, draw{0.5, 0, 0}))
	var grades []review.Grade
	for _, d := range report.Decisions {
		grades = append(grades, d.Grade)
	}
	if want := []review.Grade{review.Best, review.Best, review.Good, review.Inaccuracy, review.Mistake, review.Blunder, review.Best}; !slices.Equal(grades, want) {
		t.Errorf("got %v, want %v", grades, want)
	}
	ann, marks := report.Players[0], 3+math.Cbrt(0.5)+0.5+0.25+0.0625
	if math.Abs(ann.Accuracy-marks/7) > 1e-9 || math.Abs(ann.MeanLoss-0.09) > 1e-9 || ann.Grades[review.Best] != 3 {
		t.Errorf("got %+v", ann)
	}
}

func TestLuckIsWhatTheLossesDoNotExplain(t *testing.T) {
	r := stalling(4)
	r.Log.Entries = append(r.Log.Entries, track.Entry{Type: track.Leave, Player: "bob"})
	report := run(t, r, scripted(draw{0.5, 0, 0}, draw{0.62, 0.3, 0}, draw{0.32, 0, 0}, draw{0.8, 0.05, 0}))
	ann := report.Players[0]
	var swings []int
	for _, p := range ann.TurningPoints {
		swings = append(swings, p.Moment)
	}
	if last := ann.Curve[len(ann.Curve)-1]; report.Winner != "ann" || last.Win != 1 || last.Entry != 9 ||
		math.Abs(ann.Luck-0.85) > 1e-9 || !slices.Equal(swings, []int{2, 5, 7}) {
		t.Errorf("got %+v", report)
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
			ctx, r, judge := t.Context(), stalling(50), scripted(draw{0.5, 0.1, 0})
			r.Log.Entries = append(r.Log.Entries, track.Entry{Type: track.Leave, Player: "bob"})
			if r.MaxTime = 7 * time.Second; byDeadline {
				var cancel context.CancelFunc
				ctx, cancel = context.WithTimeout(ctx, 8*time.Second)
				defer cancel()
				r.MaxTime = 0
			}
			var budgets []int
			report, err := review.Run(ctx, r, func(ctx context.Context, p *review.Position) (review.Verdict, error) {
				time.Sleep(time.Second)
				budgets = append(budgets, p.MaxNodes)
				return judge(ctx, p)
			})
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
