package server

import (
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// FuzzRankMoves sends any bytes to a real server, and wants a legal ranking or a refusal that names
// the field.
func FuzzRankMoves(f *testing.F) {
	for i, request := range slices.Concat(caseRequests(f), gameRequests(f, 20, true)) {
		request.Evaluator = unov1.Evaluator(i % 4)
		f.Add(marshal(f, request))
	}
	f.Add([]byte{0xff})
	conn := dial(f, start(f, Config{MaxNodes: 200}))
	f.Fuzz(func(t *testing.T, data []byte) {
		raw, request, response := &emptypb.Empty{}, &unov1.RankMovesRequest{}, &unov1.RankMovesResponse{}
		raw.ProtoReflect().SetUnknown(data)
		// A deadline would reach the server, and end a search that has run away.
		ctx, cancel := context.WithCancel(t.Context())
		defer time.AfterFunc(8*time.Second, cancel).Stop()
		err := conn.Invoke(ctx, unov1.StrategyService_RankMoves_FullMethodName, raw, response)
		switch {
		case len(data) > maxMessageBytes:
			wantCode(t, "an oversized message", err, codes.ResourceExhausted)
		case proto.Unmarshal(data, request) != nil:
			wantCode(t, "malformed bytes", err, codes.InvalidArgument)
		case status.Code(err) != codes.OK:
			wantRefusal(t, err, "")
		case request.GetLog() != nil: // FuzzLog has those
		default:
			checkRanking(t, request, response)
			checkLegal(t, request, response)
		}
	})
}

// checkLegal holds a ranking to what is true under every house rule, without the rules engine.
func checkLegal(t *testing.T, request *unov1.RankMovesRequest, response *unov1.RankMovesResponse) {
	rules, _ := wire.Rules(request.GetRules())
	view, err := wire.For(rules).View(request.GetState())
	if err != nil || len(response.GetMoves()) == 0 {
		t.Fatalf("%d moves for a state with the error %v", len(response.GetMoves()), err)
	}
	ranked := map[uno.Move]bool{}
	for _, m := range response.GetMoves() {
		move := wire.ChosenMove(m)
		if p := m.GetWinProbability(); ranked[move] || math.IsNaN(m.GetScore()) || math.IsInf(m.GetScore(), 0) || !(p >= 0 && p <= 1) {
			t.Errorf("twice, or with a number out of range: %v", m)
		}
		ranked[move] = true
		if len(request.GetAllowedMoves()) == 0 && !couldBeLegal(&view, rules, move) {
			t.Errorf("%v is not legal in %v", m, request)
		}
	}
}

func couldBeLegal(v *uno.View, rules uno.Rules, move uno.Move) bool {
	if choosing := v.ColorChoice != uno.NoColorChoice; choosing || move.Action == uno.NameColor {
		return choosing && move.Action == uno.NameColor && move.Color != uno.NoColor
	}
	if v.SwapChoice || move.Action == uno.Swap {
		return v.SwapChoice && (move.Action == uno.Swap && move.Target != 0 || move.Action == uno.Pass && rules.OptionalSwap)
	}
	drew := v.Drawn != uno.Card{}
	switch move.Action {
	case uno.Pass:
		return drew || v.Continuing || v.SeatToMove != 0 || rules.HandLimit > 0 && len(v.Hand) >= rules.HandLimit
	case uno.Challenge:
		return v.Debt > 0 && v.Top.Rank.Kind().Restricted
	case uno.Play:
		if rank := move.Card.Rank; v.Debt > 0 {
			return rank.Kind().Penalty > 0 || rank == uno.Reverse && rules.ReverseDeflects || rank == uno.Skip && rules.SkipDeflects
		}
		if move.Card.IsWild() {
			return (move.Color != uno.NoColor) == move.Card.NamesColor()
		}
		color := v.Color
		if color == uno.NoColor {
			color = v.Top.Color
		}
		return move.Card.Color == color || move.Card.Rank == v.Top.Rank
	}
	return move.Action == uno.Draw
}
