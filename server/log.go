package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// rankLog ranks the position at the end of a request's log, and answers in the log's terms.
func (s *strategyService) rankLog(
	ctx context.Context, m *unov1.RankMovesRequest, request *strategy.Request, share strategy.Budget,
) (*unov1.RankMovesResponse, error) {
	warnings, err := readLog(m, request)
	if err != nil {
		return nil, err
	}
	response, err := s.search(ctx, request, share, warnings)
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		return nil, &uno.FieldError{Field: logField(bad.Field, m.GetLog()), Reason: bad.Reason}
	}
	if err != nil {
		return nil, err
	}
	for i, warning := range response.Warnings {
		if field, text, ok := strings.Cut(warning, ": "); ok {
			response.Warnings[i] = logField(field, m.GetLog()) + ": " + text
		}
	}
	response.SeatPlayers = request.Names
	for _, move := range response.Moves {
		nameSeats(move, request.Names)
		if len(m.GetLog().GetHand()) == 0 {
			move.HandIndex = nil
		}
	}
	return response, nil
}

// entryRoom holds the entries of a usual log while it is replayed. They would be a quarter of a call's garbage.
type entryRoom [256]track.Entry

var entryRooms = sync.Pool{New: func() any { return new(entryRoom) }}

// readLog gives a request the view, the witness and the names of its log.
func readLog(m *unov1.RankMovesRequest, request *strategy.Request) (warnings []string, err error) {
	if m.GetState() != nil {
		return nil, uno.Invalid("log", "cannot go with a state")
	}
	read := wire.For(request.Rules)
	room := entryRooms.Get().(*entryRoom)
	defer func() {
		clear(room[:min(len(m.GetLog().GetEntries()), len(room))])
		entryRooms.Put(room)
	}()
	log, logErr := read.LogIn(room[:], m.GetLog())
	question, questionErr := read.Question(m.GetLog())
	if err := cmp.Or(logErr, questionErr); err != nil {
		return nil, err
	}
	question.OwnRules = len(request.Allowed) > 0
	replay, err := track.ReadFor(log, request.Rules, question)
	if err != nil {
		return nil, err
	}
	replay.Table().Recall(0)
	asker, err := replay.Ask(&request.View, question)
	if err != nil {
		return nil, err
	}
	replay.WarnOfWinner(asker, request.Objective == strategy.Place)
	request.Names, request.Witness = replay.Seats(asker), strategy.NewWitness(replay.Table(), asker)
	if request.Readings, err = readReadings(m.GetReadings(), request.Names); err != nil {
		return nil, err
	}
	return slices.Concat(read.LogDoubts(m.GetLog().GetNow(), m.GetLog().GetEntries()), replay.Warnings()), cmp.Or(aimAllowed(m, request), seatScores(m.GetLog(), request.Names, &request.Match))
}

// aimAllowed turns the target_player of each allowed move into a seat.
func aimAllowed(m *unov1.RankMovesRequest, request *strategy.Request) error {
	for i, move := range m.GetAllowedMoves() {
		if move.GetTargetPlayer() == "" {
			continue
		}
		field, seat := fmt.Sprintf("allowed_moves[%d].target_player", i), slices.Index(request.Names, move.GetTargetPlayer())
		switch {
		case m.GetLog() == nil:
			return uno.Invalid(field, "needs a log; with a state, give target_seat")
		case seat < 1:
			return uno.Invalid(field, "is not another of the log's players")
		case move.TargetSeat != nil && request.Allowed[i].Target != seat:
			return uno.Invalid(field, "sits in seat %d, which is not the target_seat", seat)
		}
		request.Allowed[i].Target = seat
	}
	return nil
}

// seatScores turns the log's scores into the match's, in the order of some ids.
func seatScores(log *unov1.GameLog, ids []string, match *strategy.Standing) error {
	if len(log.GetScores()) == 0 {
		return nil
	}
	if len(match.Scores) > 0 {
		return uno.Invalid("log.scores", "cannot go with match.scores")
	}
	match.Scores = make([]int, len(ids))
	scored := make([]bool, len(ids))
	for i, score := range log.GetScores() {
		seat := slices.Index(ids, score.GetPlayer())
		if seat < 0 || scored[seat] {
			return uno.Invalid(fmt.Sprintf("log.scores[%d].player", i), "is not among the log's players, or has a score already")
		}
		match.Scores[seat], scored[seat] = wire.Int(score.GetScore()), true
	}
	return nil
}

// logField is the field of the log from which one of the state or the match came. Any other stays as it is.
func logField(field string, log *unov1.GameLog) string {
	switch {
	case strings.HasPrefix(field, "state.hand") || field == "state.drawn_card":
		return "log" + strings.TrimPrefix(field, "state")
	case field == "state.seat_to_move":
		return "log.player_to_move"
	case log.GetNow() != nil && (field == "state.top_card" || field == "state.debt_card" || field == "state.pending_draw"):
		return "log.now" + strings.TrimPrefix(field, "state")
	case strings.HasPrefix(field, "state"):
		return "log"
	case strings.HasPrefix(field, "match.scores") && len(log.GetScores()) > 0:
		return "log.scores"
	}
	return field
}

func nameSeats(move *unov1.RankedMove, names []string) {
	if move.TargetSeat != nil {
		move.TargetPlayer = names[move.GetTargetSeat()]
	}
	for _, step := range move.GetPlan() {
		if step.Player = names[step.GetSeat()]; step.TargetSeat != nil {
			step.TargetPlayer = names[step.GetTargetSeat()]
		}
	}
}
