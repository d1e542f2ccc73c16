package server

import (
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
)

func TestAPlayedGameCanBeRankedAndReviewedByItsLog(t *testing.T) {
	for _, preset := range []string{"jump-in,seven-zero", "flip"} {
		t.Run(preset, func(t *testing.T) { playAndReview(t, &unov1.Rules{Preset: preset}) })
	}
}

func playAndReview(t *testing.T, rules *unov1.Rules) {
	c := unov1.NewStrategyServiceClient(dial(t, start(t, Config{MaxNodes: 1})))
	game := &unov1.PlayGameRequest{Seed: 3, Bots: []*unov1.Bot{{Name: "Ada"}, {}}, Rules: rules}
	for {
		turn, err := c.PlayGame(t.Context(), game)
		if err != nil {
			t.Fatal(err)
		}
		if turn.GetOver() {
			review, err := c.ReviewGame(t.Context(), &unov1.ReviewGameRequest{Log: turn.GetLog(), Rules: game.GetRules()})
			if err != nil || len(review.GetPlayers()) != 3 || review.GetWinner() != turn.GetLog().GetPlayers()[turn.GetWinnerSeat()] {
				t.Fatalf("seat %d won, and the review is %v, %v", turn.GetWinnerSeat(), review, err)
			}
			return
		}
		for _, hint := range []*unov1.RankMovesRequest{{Log: turn.GetLog()}, {State: turn.GetState()}} {
			hint.Rules = game.GetRules()
			if ranking, err := c.RankMoves(t.Context(), hint); err != nil || len(ranking.GetMoves()) != len(turn.GetLegalMoves()) {
				t.Fatalf("the legal moves are %v, and the ranking %v, %v", turn.GetLegalMoves(), ranking, err)
			}
		}
		game.Moves = append(turn.GetMoves(), turn.GetLegalMoves()[0])
	}
}

func TestPlayGameNamesTheBadField(t *testing.T) {
	one := []*unov1.Bot{{}}
	for field, request := range map[string]*unov1.PlayGameRequest{
		"bots":                   {},
		"bots[0].style":          {Bots: []*unov1.Bot{{Style: 9}}},
		"rules.stacking":         {Bots: one, Rules: &unov1.Rules{Stacking: 99}},
		"match.scores[1]":        {Bots: one, Match: &unov1.Match{Scores: []uint32{0, 500}}},
		"reading":                {Bots: one, Reading: new(1.5)},
		"moves[0]":               {Bots: one, Moves: []*unov1.Move{{}}},
		"moves[1]":               {Bots: one, UnoCalls: true, Moves: []*unov1.Move{{Action: unov1.Action_ACTION_DRAW}, {Action: unov1.Action_ACTION_CATCH}}},
		"moves[0].card":          {Bots: one, Moves: []*unov1.Move{{Card: &unov1.Card{Code: "P7"}}}},
		"moves[0].target_player": {Bots: one, Moves: []*unov1.Move{{TargetPlayer: "Bot 1"}}},
	} {
		_, err := handlers.StrategyService().PlayGame(t.Context(), request)
		if s := status.Convert(err); s.Code() != codes.InvalidArgument || !strings.HasPrefix(s.Message(), field+":") {
			t.Errorf("want a refusal of %s, got %v", field, err)
		}
	}
}
