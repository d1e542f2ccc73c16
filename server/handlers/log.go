package handlers

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// rankLog ranks the position at the end of a request's log, and answers in the log's terms.
func (s *strategyService) rankLog(
	ctx context.Context, m *unov1.RankMovesRequest, c *rankCall, share strategy.Budget,
) (*unov1.RankMovesResponse, error) {
	warnings, err := c.readLog(ctx, m)
	if err != nil {
		return nil, err
	}
	response, ofRanking, err := s.search(ctx, c, share)
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		return nil, &uno.FieldError{Field: logField(bad.Field, m.GetLog()), Reason: bad.Reason}
	}
	if err != nil {
		return nil, err
	}
	for i := range ofRanking {
		ofRanking[i].Field = logField(ofRanking[i].Field, m.GetLog())
	}
	response.SeatPlayers = c.request.Names
	for _, move := range response.Moves {
		nameSeats(move, c.request.Names)
		if len(m.GetLog().GetHand()) == 0 {
			move.HandIndex = nil
		} else if move.HandIndex != nil && c.drawn >= 0 && c.request.View.Drawn.Face() == c.request.View.Hand[move.GetHandIndex()].Face() {
			*move.HandIndex = uint32(c.drawn)
		}
	}
	return warned(response, ofRanking, warnings), nil
}

// readLog gives a request the view, the witness and the names of its log.
func (c *rankCall) readLog(ctx context.Context, m *unov1.RankMovesRequest) (warnings []uno.Warning, err error) {
	if m.GetState() != nil {
		return nil, uno.Invalid("log", "cannot go with a state")
	}
	read, request := c.read, &c.request
	log, logErr := read.Log(m.GetLog())
	question, questionErr := read.Question(m.GetLog())
	if err := uno.FirstError(logErr, questionErr); err != nil {
		return nil, err
	}
	question.OwnRules = len(request.Allowed) > 0
	question.Challenges = slices.ContainsFunc(request.Allowed, func(m uno.Move) bool { return m.Action == uno.Challenge })
	table := &c.table
	if err := table.ReadFor(ctx, log, request.Rules, question); err != nil {
		return nil, err
	}
	table.Recall(0)
	asker, err := table.Ask(&request.View, question)
	if err != nil {
		return nil, err
	}
	c.drawn = table.DrawnIndex(question.Hand)
	table.WarnOfWinner(asker, request.Objective == strategy.Place)
	c.witness.Watch(table, asker)
	request.Names, request.Witness = table.Seats(asker), &c.witness
	if request.Readings, err = readReadings(m.GetReadings(), request.Names); err != nil {
		return nil, err
	}
	warnings = append(read.QuestionDoubts(m.GetLog(), question.Hand), table.Warnings()...)
	return warnings, uno.FirstError(aimAllowed(m, request), seatScores(m.GetLog(), request.Names, &request.Match))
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
