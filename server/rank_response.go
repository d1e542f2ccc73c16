package server

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
)

// rankingProto costs the same few allocations for any number of moves: the messages, and the values
// of their optional fields, lie in slabs, and the cards are shared.
func rankingProto(r *strategy.Ranking, names []string) *unov1.RankMovesResponse {
	head := new(struct {
		response unov1.RankMovesResponse
		stats    unov1.RankStats
		elapsed  durationpb.Duration
	})
	head.elapsed.Seconds, head.elapsed.Nanos = int64(r.Stats.Elapsed/time.Second), int32(r.Stats.Elapsed%time.Second)
	head.stats = unov1.RankStats{
		Nodes:        uint64(r.Stats.Nodes),
		Depth:        uint32(r.Stats.Depth),
		Samples:      uint32(r.Stats.Samples),
		Elapsed:      &head.elapsed,
		Exact:        r.Stats.Exact,
		CutShort:     r.Stats.CutShort,
		ModelVersion: r.Stats.ModelVersion,
	}
	head.response = unov1.RankMovesResponse{Moves: movesProto(r.Moves, names), Stats: &head.stats, Warnings: r.Warnings}
	head.response.Readings = readingsProto(r.Readings, names)
	return &head.response
}

func movesProto(moves []strategy.RankedMove, names []string) []*unov1.RankedMove {
	list := make([]*unov1.RankedMove, len(moves))
	slab := make([]struct {
		message           unov1.RankedMove
		handIndex, target uint32
		win, margin       float64
	}, len(moves))
	steps := stepsProto(moves)
	for i := range moves {
		move, place := &moves[i], &slab[i]
		m := &place.message
		m.Action, m.Card, m.Color = unov1.Action(move.Action), wire.SharedCard(move.Card), unov1.Color(move.Color)
		m.DrawCount, m.Score, m.Reason = uint32(move.DrawCount), move.Score, move.Reason
		m.CallUno, m.Bluff = move.CallUno, move.Bluff
		m.Plan, steps = steps[:len(move.Plan):len(move.Plan)], steps[len(move.Plan):]
		if move.HandIndex >= 0 {
			place.handIndex, m.HandIndex = uint32(move.HandIndex), &place.handIndex
		}
		if move.Target != 0 {
			place.target, m.TargetSeat = uint32(move.Target), &place.target
		}
		if move.HasWinProbability {
			place.win, m.WinProbability = move.WinProbability, &place.win
		}
		m.Hint, m.Comparison, m.Factors = move.Hint, move.Comparison, wire.FactorsProto(move.Factors, names)
		if move.HasMargin {
			place.margin, m.Margin = move.Margin, &place.margin
		}
		list[i] = m
	}
	return list
}

// stepsProto returns the plans of all the moves, end to end.
func stepsProto(moves []strategy.RankedMove) []*unov1.PlanStep {
	total := 0
	for i := range moves {
		total += len(moves[i].Plan)
	}
	list, slab := make([]*unov1.PlanStep, 0, total), make([]unov1.PlanStep, total)
	for i := range moves {
		for _, step := range moves[i].Plan {
			m := &slab[len(list)]
			m.Seat, m.Action = uint32(step.Seat), unov1.Action(step.Action)
			m.Card, m.Color = wire.SharedCard(step.Card), unov1.Color(step.Color)
			if step.Swapped {
				m.TargetSeat = new(uint32(step.Target))
			}
			list = append(list, m)
		}
	}
	return list
}
