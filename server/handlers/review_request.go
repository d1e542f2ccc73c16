package handlers

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/picture"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/story"
	"github.com/unostrat/unostrat/strategy/uno"
)

// gameReview is a request that has been read. Its limits and its model may be set before it is run.
type gameReview struct {
	strategy.ReviewRequest
	draws, returnsLog bool
	doubts            []string
	log               *unov1.GameLog // if its scores count
}

// readReview reads a request. Bad input gets a [*uno.FieldError], here or from run.
func readReview(m *unov1.ReviewGameRequest) (*gameReview, error) {
	rules, rulesErr := wire.Rules(m.GetRules())
	read := wire.For(rules)
	log, logErr := read.Log(m.GetLog())
	maxTime, timeErr := wire.Duration("budget.max_time", m.GetBudget().GetMaxTime())
	opposition, oppositionErr := readOpposition(m.GetOpposition())
	style, styleErr := readStyle(m.GetStyle())
	objective, objectiveErr := readChoice[strategy.Objective]("objective", m.GetObjective(), unov1.Objective_OBJECTIVE_PLACE)
	ratings, ratingsErr := readRatings(m.GetRatings())
	if err := cmp.Or(logErr, rulesErr, timeErr, objectiveErr, oppositionErr, styleErr, ratingsErr); err != nil {
		return nil, err
	}
	r := &gameReview{draws: m.GetPicture() == unov1.PictureFormat_PICTURE_FORMAT_SVG, doubts: uno.Sentences(read.LogDoubts(m.GetLog().GetEntries()))}
	if !r.draws && m.GetPicture() != unov1.PictureFormat_PICTURE_FORMAT_UNSPECIFIED {
		return nil, uno.Invalid("picture", "a review is drawn only as SVG")
	}
	r.returnsLog = m.GetStandardLog()
	r.Request = review.Request{
		Log: *log, Rules: rules, Players: m.GetPlayers(), Positions: m.GetPositions(), Language: m.GetLanguage(),
		MaxNodes: wire.Int(m.GetBudget().GetMaxNodes()), MaxTime: maxTime, Ratings: ratings,
	}
	r.Seed, r.Style, r.Opposition = m.Seed, style, opposition
	if r.Objective, r.Match = objective, readStanding(m.GetMatch()); objective != strategy.Match {
		return r, nil
	}
	r.log = m.GetLog()
	return r, seatScores(r.log, log.Players, &r.Match)
}

func (r *gameReview) run(ctx context.Context) (*unov1.ReviewGameResponse, error) {
	start := time.Now()
	report, err := strategy.Review(ctx, &r.ReviewRequest)
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		return nil, &uno.FieldError{Field: logField(bad.Field, r.log), Reason: bad.Reason}
	} else if err != nil {
		return nil, err
	}
	m := &unov1.ReviewGameResponse{Winner: report.Winner, Warnings: append(r.doubts, report.Warnings...), Stats: &unov1.RankStats{
		Nodes: uint64(report.Nodes), Elapsed: durationpb.New(time.Since(start)), CutShort: report.CutShort,
		BudgetLowered: report.BudgetLowered, ModelVersion: r.Model.Version(),
	}}
	curves := map[string][]review.Moment{}
	for i := range report.Players {
		p := &report.Players[i]
		m.Players, curves[p.ID] = append(m.Players, playerReviewProto(p)), p.Curve
	}
	for i := range report.Decisions {
		d := &report.Decisions[i]
		m.Decisions = append(m.Decisions, decisionProto(d, curves[d.Player][d.Moment].Seats))
	}
	if r.returnsLog {
		// The review may have used up the call's time, and its report is still worth having.
		told, err := story.Tell(context.WithoutCancel(ctx), &r.Log, r.Rules)
		if err != nil {
			return nil, err
		}
		m.Log = standardLogProto(&r.Log, report.End)
		m.Highlights, m.FinalHands = storyProto(told)
	}
	if r.draws {
		m.Picture = &unov1.Picture{Format: unov1.PictureFormat_PICTURE_FORMAT_SVG, Content: picture.Review(report)}
	}
	return m, nil
}
