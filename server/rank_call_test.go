package server

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
)

// mixedRequests are of every kind that leaves something in a call's storage, and some are too long for it.
func mixedRequests(t *testing.T) []*unov1.RankMovesRequest {
	requests := slices.Concat(gameRequests(t, 40, true), gameRequests(t, 5, false))
	for seed, rules := range []string{"classic", "no-mercy", "party", "no-mercy"} {
		game := savedGame(t, seed, rules, slices.Repeat([]string{"random"}, 3+2*seed)...)
		for i, e := range game.GetLog().GetEntries() {
			if e.GetType() == unov1.EventType_EVENT_TYPE_PLAY && i%5 == 0 {
				log := proto.CloneOf(game.GetLog())
				log.Player, log.Entries = e.GetPlayer(), log.Entries[:i]
				requests = append(requests, &unov1.RankMovesRequest{Log: log, Rules: game.GetRules(), Budget: game.GetBudget(), Explain: i%2 == 0})
			}
		}
	}
	late := slices.MaxFunc(requests, func(a, b *unov1.RankMovesRequest) int {
		return len(a.GetState().GetHistory()) - len(b.GetState().GetHistory())
	})
	long, refused := proto.CloneOf(late), proto.CloneOf(late)
	long.State.History = slices.Repeat(long.GetState().GetHistory(), 20)
	refused.State.History[5].Cards, refused.State.History[9].Card = refused.GetState().GetHand(), &unov1.Card{Code: "R55"}
	if !slices.ContainsFunc(requests, func(r *unov1.RankMovesRequest) bool { return len(r.GetLog().GetEntries()) > 256 }) {
		t.Fatal("no log is long")
	}
	return append(requests, long, refused, position(t, `{"max_moves": 1, "seed": 5, "skill_level": 3}`))
}

func TestNothingOfOneRankingReachesAnother(t *testing.T) {
	requests, service := mixedRequests(t), unov1.NewStrategyServiceClient(connect(t))
	outcome := func(response *unov1.RankMovesResponse, err error) proto.Message {
		if err != nil {
			return &unov1.BatchError{Message: err.Error()}
		}
		response.Stats.Elapsed = nil
		return response
	}
	var want []proto.Message
	for _, request := range requests {
		// Two collections empty the pools, so this call has storage that none had before.
		runtime.GC()
		runtime.GC()
		want = append(want, outcome(handlers.StrategyService().RankMoves(t.Context(), request)))
	}
	var callers sync.WaitGroup
	for caller := range uint64(3) {
		callers.Go(func() {
			for _, i := range rand.New(rand.NewPCG(caller, 1)).Perm(len(requests)) {
				kept, err := handlers.StrategyService().RankMoves(t.Context(), requests[i])
				served := outcome(service.RankMoves(t.Context(), requests[i]))
				if inProcess := outcome(kept, err); !proto.Equal(served, want[i]) || !proto.Equal(inProcess, want[i]) {
					t.Errorf("request %d: served %v\nin process %v\nwant %v", i, served, inProcess, want[i])
					return
				}
			}
		})
	}
	callers.Wait()
}
