package handlers

import (
	"cmp"
	"context"
	"fmt"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/play"
	"github.com/unostrat/unostrat/strategy/uno"
)

// PlayGame plays the bots on to the person's next choice, on the call's one core.
func (s *strategyService) PlayGame(ctx context.Context, m *unov1.PlayGameRequest) (*unov1.PlayGameResponse, error) {
	game, err := readGame(m)
	if err != nil {
		return nil, toStatus(err)
	}
	game.Model = s.settings.Model
	game.Ceiling = admission.Grant(ctx, strategy.DefaultNodes).Nodes
	turn, err := play.On(ctx, game)
	if err != nil {
		return nil, toStatus(err)
	}
	return turnProto(turn), nil
}

func readGame(m *unov1.PlayGameRequest) (*play.Game, error) {
	rules, rulesErr := wire.Rules(m.GetRules())
	moves, movesErr := wire.For(rules).Moves("moves", m.GetMoves())
	game := &play.Game{Version: wire.Int(m.GetVersion()), Seed: m.GetSeed(), Rules: rules, Person: m.GetPlayer(), Moves: moves}
	game.UnoCalls, game.LegsPlayed, game.Reading = m.GetUnoCalls(), wire.Int(m.GetLegsPlayed()), m.Reading
	if m.GetMatch() != nil {
		game.Match = new(readStanding(m.GetMatch()))
	}
	for i, move := range m.GetMoves() {
		if move.GetTargetPlayer() != "" {
			return nil, uno.Invalid(fmt.Sprintf("moves[%d].target_player", i), "is not read here: give target_seat")
		}
	}
	for i, bot := range m.GetBots() {
		style, err := readStyle(bot.GetStyle())
		if err != nil {
			return nil, wire.Within(fmt.Sprintf("bots[%d]", i), err)
		}
		game.Bots = append(game.Bots, play.Bot{Name: bot.GetName(), Skill: wire.Int(bot.GetSkillLevel()), Style: style})
	}
	return game, cmp.Or(rulesErr, movesErr)
}

func turnProto(turn *play.Turn) *unov1.PlayGameResponse {
	m := &unov1.PlayGameResponse{
		Moves: plainMovesProto(turn.Moves), LegalMoves: plainMovesProto(turn.Legal), AskedAt: countsProto(turn.AskedAt),
		Log: wire.LogProto(&turn.Log), Over: turn.Over, Points: uint32(turn.Points),
		Blocked: turn.Blocked, Scores: countsProto(turn.Scores), MatchOver: turn.MatchOver, Reading: turn.Reading,
	}
	m.Highlights, m.FinalHands = storyProto(&turn.Story)
	for i := range turn.Sights {
		m.Tables = append(m.Tables, sightProto(&turn.Sights[i]))
	}
	if turn.Winner != play.Nobody {
		m.WinnerSeat = new(uint32(turn.Winner))
	}
	if len(turn.Legal) > 0 {
		m.State, m.Log.Player = wire.StateProto(&turn.View), turn.Log.Players[0]
		if back := turn.View.DeckBack; back.Valid() {
			m.Log.Now = &unov1.TableNow{DeckBack: back.String()}
		}
		if due := turn.View.SeatToMove; due != 0 {
			m.Log.PlayerToMove = turn.Log.Players[due]
		}
	}
	return m
}

func sightProto(s *play.Sight) *unov1.TableView {
	m := &unov1.TableView{
		Hand: wire.CardsProto(s.Hand), DrawnCard: wire.CardProto(s.Drawn), TopCard: wire.CardProto(s.Top), ActiveColor: unov1.Color(s.Color),
		HandSizes: countsProto(s.HandSizes), Direction: unov1.Direction_DIRECTION_CLOCKWISE,
		SeatToMove: uint32(s.Seat), PendingDraw: uint32(s.Debt), DeckSize: uint32(s.DeckSize), Entries: uint32(s.Entries),
		MovesMade: uint32(s.Moves), UncalledSeat: uint32(s.Uncalled), CallDue: s.CallDue,
		Backs: wire.BacksProto(s.Backs), DeckBack: wire.Code(s.DeckBack), Dark: s.Side == uno.Dark,
	}
	if s.Counterclockwise {
		m.Direction = unov1.Direction_DIRECTION_COUNTERCLOCKWISE
	}
	return m
}

func plainMovesProto(moves []uno.Move) (list []*unov1.Move) {
	for _, move := range moves {
		list = append(list, wire.MoveProto(move))
	}
	return list
}

func countsProto(counts []int) (list []uint32) {
	for _, n := range counts {
		list = append(list, uint32(n))
	}
	return list
}
