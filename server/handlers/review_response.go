package handlers

import (
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/review"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

func decisionProto(d *review.Decision, seats []string) *unov1.Decision {
	return &unov1.Decision{
		Entry: uint32(d.Entry), Player: d.Player, Moment: uint32(d.Moment),
		Played: namedMoveProto(d.Played.Move, seats), Best: namedMoveProto(d.Best.Move, seats),
		Loss: d.Loss, Margin: d.Played.Margin, WinProbability: d.Played.Win, Grade: unov1.Grade(d.Grade),
		Hint: d.Hint, Comparison: d.Comparison, Factors: wire.FactorsProto(d.Factors, seats),
	}
}

func namedMoveProto(move uno.Move, seats []string) *unov1.Move {
	m := wire.MoveProto(move)
	if move.Target != 0 {
		m.TargetPlayer = seats[move.Target]
	}
	return m
}

func remarkProto(r *review.Remark) *unov1.Remark {
	if r == nil {
		return nil
	}
	return &unov1.Remark{Decision: uint32(r.Decision), Text: r.Text}
}

func playerReviewProto(p *review.Player) *unov1.PlayerReview {
	m := &unov1.PlayerReview{
		Player: p.ID, Decisions: uint32(p.Decisions), MeanLoss: p.MeanLoss, TotalLoss: p.TotalLoss, FairShare: p.FairShare, Luck: p.Luck,
		Inaccuracies: uint32(p.Grades[review.Inaccuracy]), Mistakes: uint32(p.Grades[review.Mistake]), Blunders: uint32(p.Grades[review.Blunder]),
		Rating: ratingProto(&p.Rating), CardLuck: p.CardLuck,
		GoodLuck: p.GoodLuck, LuckText: p.LuckText, CostliestMistake: remarkProto(p.CostliestMistake), BestFind: remarkProto(p.BestFind),
	}
	if p.Stake > 0 {
		m.Accuracy = new(p.Accuracy)
	}
	if h := p.Habit; h != nil {
		m.Habit = &unov1.Habit{Kind: unov1.HabitKind(h.Kind), Loss: h.Loss, Text: h.Text}
		for _, d := range h.Decisions {
			m.Habit.Decisions = append(m.Habit.Decisions, uint32(d))
		}
	}
	for _, moment := range p.Curve {
		point := &unov1.Moment{Entry: uint32(moment.Entry), WinProbability: moment.Win, Forced: moment.Forced, Forbidden: moment.Forbidden}
		if moment.Move.Action != uno.NoAction {
			point.Move = namedMoveProto(moment.Move, moment.Seats)
		}
		if moment.View != nil {
			point.State, point.SeatPlayers = wire.StateProto(moment.View), moment.Seats
		}
		m.Curve = append(m.Curve, point)
	}
	for _, swing := range p.TurningPoints {
		m.TurningPoints = append(m.TurningPoints, &unov1.TurningPoint{
			Moment: uint32(swing.Moment), Change: swing.Change, Loss: p.Curve[swing.Moment].Loss, Cause: unov1.TurningCause(swing.Cause), Text: swing.Text,
		})
	}
	return m
}

func standardLogProto(log *track.Log, end track.Now) *unov1.GameLog {
	m := wire.LogProto(log)
	m.Now = &unov1.TableNow{TopCard: wire.CardProto(end.Top), Direction: unov1.Direction(end.Direction)}
	for _, size := range end.HandSizes {
		m.Now.HandSizes = append(m.Now.HandSizes, &unov1.HandSize{Player: size.Player, Count: uint32(size.Count)})
	}
	return m
}
