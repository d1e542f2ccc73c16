package server

import (
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/play"
	"github.com/unostrat/unostrat/strategy/uno"
)

const firstCut = strategy.DefaultNodes / 2

// capped lowers budgets by a server's cap. That takes the same path as load, and can be set at will.
func capped(t *testing.T, limit int) unov1.StrategyServiceClient {
	return unov1.NewStrategyServiceClient(dial(t, start(t, Config{MaxNodes: limit})))
}

// wantEachCutCheaper halves the budget as load does, until nothing is searched. spend returns the nodes of some calls.
func wantEachCutCheaper(t *testing.T, spend func(unov1.StrategyServiceClient) uint64) {
	t.Helper()
	under := func(limit int) uint64 { return spend(capped(t, limit)) }
	before, least := under(maxNodes), under(1)
	if before <= least {
		t.Fatalf("the calls take %d nodes, and %d without a search", before, least)
	}
	for limit := firstCut; limit > 1 && before > least; limit /= 2 {
		spent := under(limit)
		if t.Logf("%d nodes under a limit of %d, after %d", spent, limit, before); spent >= before {
			t.Error("that cut saves nothing")
		}
		before = spent
	}
}

func TestEachCutOfARankingCostsLess(t *testing.T) {
	positions := gameRequests(t, 120, true)
	for name, more := range map[string]string{
		"the default":    `{}`,
		"a named budget": fmt.Sprintf(`{"budget": {"max_nodes": %d}}`, strategy.DefaultNodes),
		"minimax":        `{"evaluator": "EVALUATOR_MINIMAX"}`,
	} {
		t.Run(name, func(t *testing.T) {
			requests := slices.Clone(positions)
			for i, request := range requests {
				requests[i] = requestOf(t, more)
				requests[i].State = request.GetState()
			}
			wantEachCutCheaper(t, func(service unov1.StrategyServiceClient) (nodes uint64) {
				for _, request := range requests {
					response, err := service.RankMoves(t.Context(), request)
					if err != nil {
						t.Fatal(err)
					}
					nodes += response.GetStats().GetNodes()
				}
				return nodes
			})
		})
	}
}

func TestEachCutOfAReviewCostsLess(t *testing.T) {
	game := savedGame(t, 1, "classic", "thumb", "thumb", "thumb", "thumb")
	review := func(service unov1.StrategyServiceClient, nodes uint64) uint64 {
		game.Budget = &unov1.Budget{MaxNodes: nodes}
		response, err := service.ReviewGame(t.Context(), game)
		if err != nil {
			t.Fatal(err)
		}
		return response.GetStats().GetNodes()
	}
	wantEachCutCheaper(t, func(service unov1.StrategyServiceClient) uint64 { return review(service, 0) })
	if service := capped(t, firstCut); review(service, 0) >= review(service, firstCut) {
		t.Error("a lowered budget is spent as one that was named")
	}
}

// A game's reply counts no nodes, but its bots' moves show how they searched.
func TestBotsTakeALoweredBudgetAsACeiling(t *testing.T) {
	service := capped(t, firstCut)
	for seed := range uint64(4) {
		game := &play.Game{Seed: seed, Bots: make([]play.Bot, 3), Ceiling: firstCut}
		request := &unov1.PlayGameRequest{Seed: seed, Bots: []*unov1.Bot{{}, {}, {}}}
		for range 8 {
			want, err := play.On(t.Context(), game)
			if err != nil {
				t.Fatal(err)
			}
			got, err := service.PlayGame(t.Context(), request)
			if err != nil || !slices.EqualFunc(got.GetMoves(), want.Moves, func(a *unov1.Move, b uno.Move) bool { return proto.Equal(a, wire.MoveProto(b)) }) {
				t.Fatalf("seed %d: got %v, %v; want %v", seed, got.GetMoves(), err, want.Moves)
			}
			if want.Over {
				break
			}
			game.Moves, request.Moves = append(want.Moves, want.Legal[0]), append(got.GetMoves(), got.GetLegalMoves()[0])
		}
	}
}
