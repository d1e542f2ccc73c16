package handlers

import (
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// rankReply is a response with the storage of its parts. The messages, and the values of their optional
// fields, lie in slabs, and the cards are shared.
type rankReply struct {
	response unov1.RankMovesResponse
	stats    unov1.RankStats
	elapsed  durationpb.Duration
	moves    []*unov1.RankedMove
	moveSlab []moveStorage
	plans    planStorage
}

type planStorage struct {
	steps []*unov1.PlanStep
	slab  []unov1.PlanStep
}

type moveStorage struct {
	message           unov1.RankedMove
	handIndex, target uint32
	win, margin       float64
}

// blank is n zero values, in the storage of list.
func blank[T any](list []T, n int) []T {
	if n > cap(list) {
		return make([]T, n)
	}
	clear(list[:n])
	return list[:n]
}

// write takes the place of whatever y held.
func (y *rankReply) write(r *strategy.Ranking, names []string) *unov1.RankMovesResponse {
	y.elapsed = durationpb.Duration{Seconds: int64(r.Stats.Elapsed / time.Second), Nanos: int32(r.Stats.Elapsed % time.Second)}
	y.stats = unov1.RankStats{
		Nodes:        uint64(r.Stats.Nodes),
		Depth:        uint32(r.Stats.Depth),
		Samples:      uint32(r.Stats.Samples),
		Elapsed:      &y.elapsed,
		Exact:        r.Stats.Exact,
		CutShort:     r.Stats.CutShort,
		ModelVersion: r.Stats.ModelVersion,
	}
	y.writeMoves(r.Moves, names)
	y.response = unov1.RankMovesResponse{Moves: y.moves, Stats: &y.stats, Readings: readingsProto(r.Readings, names)}
	return &y.response
}

// warned is a response with some lists of warnings.
func warned(m *unov1.RankMovesResponse, lists ...[]uno.Warning) *unov1.RankMovesResponse {
	for _, list := range lists {
		for _, w := range list {
			m.Warnings, m.WarningDetails = append(m.Warnings, w.String()), append(m.WarningDetails, wire.WarningProto(w))
		}
	}
	return m
}

func (y *rankReply) writeMoves(moves []strategy.RankedMove, names []string) {
	y.moves, y.moveSlab = blank(y.moves, len(moves)), blank(y.moveSlab, len(moves))
	steps := y.plans.write(moves)
	for i := range moves {
		move, place := &moves[i], &y.moveSlab[i]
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
		y.moves[i] = m
	}
}

// write returns the plans of all the moves, end to end.
func (p *planStorage) write(moves []strategy.RankedMove) []*unov1.PlanStep {
	total := 0
	for i := range moves {
		total += len(moves[i].Plan)
	}
	p.steps, p.slab = blank(p.steps, total)[:0], blank(p.slab, total)
	for i := range moves {
		for _, step := range moves[i].Plan {
			m := &p.slab[len(p.steps)]
			m.Seat, m.Action = uint32(step.Seat), unov1.Action(step.Action)
			m.Card, m.Color = wire.SharedCard(step.Card), unov1.Color(step.Color)
			if step.Swapped {
				m.TargetSeat = new(uint32(step.Target))
			}
			p.steps = append(p.steps, m)
		}
	}
	return p.steps
}
