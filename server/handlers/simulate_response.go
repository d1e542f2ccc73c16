package handlers

import (
	"google.golang.org/protobuf/types/known/durationpb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/arena"
	"github.com/unostrat/unostrat/strategy/uno"
)

func sendGame(game *arena.Game, send func(*unov1.SimulateResponse) error) error {
	for _, leg := range game.Legs {
		start := &unov1.LegStart{TopCard: wire.CardProto(leg.Top), Hands: handsProto(leg.Hands)}
		if err := send(&unov1.SimulateResponse{Update: &unov1.SimulateResponse_LegStart{LegStart: start}}); err != nil {
			return err
		}
		for i := range leg.Steps {
			if err := send(&unov1.SimulateResponse{Update: &unov1.SimulateResponse_LegStep{LegStep: legStepProto(&leg.Steps[i])}}); err != nil {
				return err
			}
		}
		end := &unov1.LegEnd{Points: uint32(leg.Points), Stopped: leg.Stopped}
		if leg.Winner != arena.Nobody {
			end.WinnerSeat = new(uint32(leg.Winner))
		}
		if err := send(&unov1.SimulateResponse{Update: &unov1.SimulateResponse_LegEnd{LegEnd: end}}); err != nil {
			return err
		}
	}
	return nil
}

func handsProto(hands [][]uno.Card) (list []*unov1.DealtHand) {
	for _, hand := range hands {
		list = append(list, &unov1.DealtHand{Cards: wire.CardsProto(hand)})
	}
	return list
}

func legStepProto(step *arena.Step) *unov1.LegStep {
	m := &unov1.LegStep{
		Round: uint32(step.Round), Seat: uint32(step.Seat), Move: wire.MoveProto(step.Move), Reason: step.Reason,
		DrawnCards: wire.CardsProto(step.Drawn), Hands: handsProto(step.Hands),
		RunOpen: step.RunOpen, KnockedOut: step.KnockedOut, Deflected: step.Deflected,
	}
	if step.SeatToMove != step.Seat {
		m.SeatToMove = new(uint32(step.SeatToMove))
	}
	for _, e := range step.Events {
		m.Events = append(m.Events, wire.EventProto(e))
	}
	for _, size := range step.HandSizes {
		m.HandSizes = append(m.HandSizes, uint32(size))
	}
	return m
}

func resultProto(r *arena.Result) *unov1.SimulationResult {
	m := &unov1.SimulationResult{
		Games: uint32(r.Games), Deals: uint32(r.Deals), Legs: uint64(r.Legs), StoppedLegs: uint64(r.StoppedLegs), MeanTurns: r.MeanTurns,
		TurnsP99: uint32(r.TurnsP99),
	}
	for i := range r.Players {
		m.Players = append(m.Players, playerResultProto(&r.Players[i]))
	}
	if t := r.Test; t != nil {
		m.Test = &unov1.SequentialTestResult{
			Verdict: unov1.Verdict_VERDICT_UNDECIDED + unov1.Verdict(t.Verdict), Rival: uint32(t.Rival),
			Lead: t.Lead, LogLikelihoodRatio: t.LogLikelihoodRatio, Bound: t.Bound,
		}
	}
	return m
}

func playerResultProto(p *arena.PlayerResult) *unov1.PlayerResult {
	m := &unov1.PlayerResult{
		Name: p.Name, Wins: new(uint32(p.Wins)), WinRate: p.WinRate, WinRateLow: p.WinRateLow, WinRateHigh: p.WinRateHigh,
		MeanHandSize: p.MeanHandSize, MeanPoints: p.MeanPoints, MeanPointsLost: p.MeanPointsLost, Decisions: uint64(p.Decisions),
		MeanPlace: p.MeanPlace, LargestHandP99: uint32(p.LargestHandP99),
	}
	if p.Decisions > 0 {
		m.MoveTime = durationpb.New(p.MoveTime)
	}
	for _, f := range p.Forecasts {
		m.Forecasts = append(m.Forecasts, &unov1.Forecast{Count: uint64(f.Count), Predicted: f.Predicted, Observed: f.Observed})
	}
	if len(p.Forecasts) > 0 {
		m.ForecastError = new(p.ForecastError)
	}
	return m
}
