package server

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy/uno"
)

// position is an ordinary request, with more merged into it.
func position(t *testing.T, more string) *unov1.RankMovesRequest {
	t.Helper()
	request := requestOf(t, `{"state": {"top_card": {"code": "R5"}, "opponent_hand_sizes": [7, 7, 7], "hand": [
		{"code": "R7"}, {"code": "G5"}, {"code": "Wild"}, {"code": "B1"}, {"code": "Y2"}, {"code": "R-Skip"}]}}`)
	proto.Merge(request, requestOf(t, more))
	return request
}

// endless asks for minutes of search, from a server that startUncapped has started.
const endless = `{"evaluator": "EVALUATOR_MINIMAX", "budget": {"max_nodes": 2000000000}}`

func startUncapped(t *testing.T) unov1.StrategyServiceClient {
	t.Helper()
	return unov1.NewStrategyServiceClient(dial(t, start(t, Config{MaxNodes: 2_000_000_000})))
}

func TestRankRefusesWhatCannotBeRepresented(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	// 257 would pass for 1 if it were cut to a byte.
	for field, more := range map[string]string{
		"state.hand[6]":                `{"state": {"hand": [{}]}}`,
		"state.hand[7]":                `{"state": {"hand": [{"code": "R1"}, {"color": 257, "rank": 3}]}}`,
		"state.top_card":               `{"state": {"top_card": {"rank": "RANK_SIX"}}}`,
		"state.drawn_card":             `{"state": {"drawn_card": {}}}`,
		"state.discard_pile[0]":        `{"state": {"discard_pile": [{"color": 1, "rank": -1}]}}`,
		"state.active_color":           `{"state": {"active_color": 257}}`,
		"state.previous_color":         `{"state": {"previous_color": 257}}`,
		"state.direction":              `{"state": {"direction": 3}}`,
		"state.color_choice":           `{"state": {"color_choice": 256}}`,
		"state.history[0].type":        `{"state": {"history": [{"type": 258}]}}`,
		"state.history[0].color":       `{"state": {"history": [{"type": 2, "color": 256}]}}`,
		"state.history[0].card":        `{"state": {"history": [{"type": 1, "card": {"code": "R55"}}]}}`,
		"state.history[0].target_seat": `{"state": {"history": [{"type": 1, "card": {"code": "R7"}, "target_seat": 4}]}}`,
		"state.known_cards[0].card":    `{"state": {"known_cards": [{"seat": 1}]}}`,
		"rules.stacking":               `{"rules": {"stacking": 257}}`,
		"rules.wild_draw_four":         `{"rules": {"wild_draw_four": -1}}`,
		"rules.after_draw":             `{"rules": {"after_draw": 5}}`,
		"rules.decks":                  `{"rules": {"decks": 4294967295}}`,
		"objective":                    `{"objective": 9}`,
		"skill_level":                  `{"skill_level": 11}`,
		"minimax.opponents":            `{"minimax": {"opponents": 256}}`,
		"budget.max_time":              `{"budget": {"max_time": "-1s"}}`,
		"dijkstra.dead_end":            `{"evaluator": "EVALUATOR_DIJKSTRA", "dijkstra": {"dead_end": "NaN"}}`,
		"allowed_moves[0].action":      `{"allowed_moves": [{"action": 258}]}`,
		"allowed_moves[0].color":       `{"allowed_moves": [{"action": 2, "color": 256}]}`,
		"allowed_moves[0].card":        `{"allowed_moves": [{"action": 1, "card": {"code": "?"}}]}`,
	} {
		t.Run(field, func(t *testing.T) {
			_, err := service.RankMoves(t.Context(), position(t, more))
			wantRefusal(t, err, field)
		})
	}
	request := position(t, `{}`)
	request.Budget = &unov1.Budget{MaxTime: &durationpb.Duration{Seconds: 1, Nanos: -1}}
	_, err := service.RankMoves(t.Context(), request)
	wantRefusal(t, err, "budget.max_time")
}

func TestRankRepeatsInAnyOrderOfTheHand(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for i, request := range gameRequests(t, 60, true) {
		request.Evaluator, request.Budget.MaxNodes = unov1.Evaluator(i%3+1), 200
		var responses [2]*unov1.RankMovesResponse
		for i := range responses {
			response, err := service.RankMoves(t.Context(), request)
			if err != nil || len(response.GetWarnings()) > 0 {
				t.Fatal(err, response.GetWarnings())
			}
			checkRanking(t, request, response)
			response.Stats.Elapsed = nil
			for _, m := range response.GetMoves() {
				m.HandIndex = nil
			}
			responses[i] = response
			slices.Reverse(request.GetState().GetHand())
		}
		if !proto.Equal(responses[0], responses[1]) {
			t.Errorf("%v\ngot %v\nand %v", request, responses[0], responses[1])
		}
	}
}

func TestRankCountsTheLatestOfALongHistory(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	request := position(t, `{}`)
	request.State.History = slices.Repeat([]*unov1.Event{{Type: unov1.EventType_EVENT_TYPE_PASS}}, uno.MaxHistory+5)
	response, err := service.RankMoves(t.Context(), request)
	if err != nil || !strings.Contains(strings.Join(response.GetWarnings(), ""), "10000 of its 10005") {
		t.Errorf("want a warning, got %v, %v", response.GetWarnings(), err)
	}
	request.State.History[uno.MaxHistory+2] = &unov1.Event{}
	_, err = service.RankMoves(t.Context(), request)
	wantRefusal(t, err, "state.history[10002]")
}

func TestRankLowersABudgetOverTheCap(t *testing.T) {
	service := unov1.NewStrategyServiceClient(dial(t, start(t, Config{MaxNodes: 500})))
	for nodes, lowered := range map[string]bool{"500": false, "501": true, `"18446744073709551615"`: true} {
		response, err := service.RankMoves(t.Context(), position(t, `{"budget": {"max_nodes": `+nodes+`}}`))
		if err != nil || response.GetStats().GetBudgetLowered() != lowered || (len(response.GetWarnings()) > 0) != lowered {
			t.Errorf("%s nodes: got %v, %v, %v", nodes, response.GetStats(), response.GetWarnings(), err)
		}
	}
}

// The handlers' own tests have the exact times, on a clock of their own.
func TestADeadlineReachesTheSearch(t *testing.T) {
	service := startUncapped(t)
	withSomeDeadline(t, "an endless search is cut short", func(ctx context.Context, _ time.Duration) bool {
		response, _ := service.RankMoves(ctx, position(t, endless))
		return response.GetStats().GetCutShort() && len(response.GetMoves()) == 8
	})
}

func TestRankStopsWhenCancelled(t *testing.T) {
	request := position(t, endless)
	for name, call := range map[string]func(context.Context) error{
		"one": func(ctx context.Context) error {
			_, err := handlers.StrategyService().RankMoves(ctx, request)
			return err
		},
		"a batch": func(ctx context.Context) error {
			_, err := handlers.StrategyService().BatchRankMoves(ctx, &unov1.BatchRankMovesRequest{Requests: []*unov1.RankMovesRequest{request}})
			return err
		},
	} {
		// In process, since a gRPC client returns at once whether or not the handler does.
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(20*time.Millisecond, cancel)
		if err := call(ctx); status.Code(err) != codes.Canceled {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestBatchAnswersEachInOrder(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	requests := []*unov1.RankMovesRequest{
		position(t, `{"evaluator": "EVALUATOR_DIJKSTRA"}`), position(t, `{"state": {"hand": [{"code": "P7"}]}}`), {}, position(t, `{}`),
	}
	batch, err := service.BatchRankMoves(t.Context(), &unov1.BatchRankMovesRequest{Requests: requests})
	if err != nil || len(batch.GetResults()) != len(requests) {
		t.Fatal(batch, err)
	}
	for i, field := range []string{"", "state.hand[6]", "state.hand", ""} {
		got := batch.GetResults()[i]
		alone, err := service.RankMoves(t.Context(), requests[i])
		failure := status.Convert(err)
		if !slices.EqualFunc(got.GetResponse().GetMoves(), alone.GetMoves(), func(a, b *unov1.RankedMove) bool { return proto.Equal(a, b) }) ||
			got.GetError().GetCode() != uint32(failure.Code()) || got.GetError().GetMessage() != failure.Message() || got.GetError().GetField() != field {
			t.Errorf("request %d: got %v, and alone %v, %v", i, got, alone, err)
		}
	}
}

func TestBatchLimit(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	requests := slices.Repeat([]*unov1.RankMovesRequest{position(t, `{"budget": {"max_nodes": 1}}`)}, 257)
	if batch, err := service.BatchRankMoves(t.Context(), &unov1.BatchRankMovesRequest{Requests: requests[:256]}); len(batch.GetResults()) != 256 {
		t.Errorf("got %d results, %v", len(batch.GetResults()), err)
	}
	_, err := service.BatchRankMoves(t.Context(), &unov1.BatchRankMovesRequest{Requests: requests})
	wantRefusal(t, err, "requests")
}
