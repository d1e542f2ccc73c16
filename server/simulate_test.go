package server

import (
	"context"
	"errors"
	"io"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// simulate returns the whole stream of a match.
func simulate(t *testing.T, service unov1.StrategyServiceClient, req *unov1.SimulateRequest) (updates []*unov1.SimulateResponse, err error) {
	t.Helper()
	stream, err := service.Simulate(t.Context(), req)
	for err == nil {
		var update *unov1.SimulateResponse
		if update, err = stream.Recv(); err == nil {
			updates = append(updates, update)
		}
	}
	if errors.Is(err, io.EOF) {
		return updates, nil
	}
	return updates, err
}

func TestSimulateStreamsTranscriptProgressAndResult(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	req := &unov1.SimulateRequest{Players: []string{"thumb", "random", "random"}, Games: 1000, Seed: 3, Transcript: true}
	updates, err := simulate(t, service, req)
	if err != nil {
		t.Fatal(err)
	}
	if hands := updates[0].GetLegStart().GetHands(); len(hands) != 3 || len(hands[2].GetCards()) != 7 {
		t.Fatalf("the stream starts with %v", updates[0])
	}
	end := 1
	for updates[end].GetLegStep() != nil {
		end++
	}
	winner := updates[end].GetLegEnd().GetWinnerSeat()
	if last := updates[end-1].GetLegStep(); last.GetSeat() != winner || last.GetHandSizes()[winner] != 0 {
		t.Errorf("%v follows %v", updates[end], last)
	}
	if updates[end+1].GetProgress().GetGames() == 0 {
		t.Errorf("want progress after the transcript, got %v", updates[end+1])
	}
	result, wins := updates[len(updates)-1].GetResult(), uint32(0)
	for _, p := range result.GetPlayers() {
		wins += p.GetWins()
	}
	if result.GetGames() != 1000 || wins != 1000 || result.GetPlayers()[0].GetWinRateLow() < 1.0/3 {
		t.Errorf("result: %v", result)
	}

	req.Transcript = false
	again, err := simulate(t, service, req)
	if err != nil || again[0].GetProgress() == nil || !proto.Equal(again[len(again)-1].GetResult(), result) {
		t.Errorf("without the transcript: %v, %v", again, err)
	}
}

func TestSimulateRefusesBeforePlaying(t *testing.T) {
	service := unov1.NewStrategyServiceClient(dial(t, start(t, Config{MaxNodes: 100_000})))
	two := func(first string) []string { return []string{first, "random"} }
	for _, c := range []struct {
		field string
		req   *unov1.SimulateRequest
	}{
		{"players", &unov1.SimulateRequest{Games: 1}},
		{"players[0]", &unov1.SimulateRequest{Players: two("oracle"), Games: 1}},
		{"players[0]", &unov1.SimulateRequest{Players: two("minimax:nodes=100001"), Games: 1}},
		{"players", &unov1.SimulateRequest{Players: two("minimax:nodes=100000"), Games: 1, TargetScore: 10_000}},
		{"games", &unov1.SimulateRequest{Players: two("random")}},
		{"games", &unov1.SimulateRequest{Players: two("random"), Games: 1_000_001}},
		{"games", &unov1.SimulateRequest{Players: two("minimax:nodes=100000"), Games: 100}},
		{"games", &unov1.SimulateRequest{Players: two("random"), Games: 1_000_000, TargetScore: 500}},
		{"max_rounds", &unov1.SimulateRequest{Players: two("random"), Games: 1, MaxRounds: 1001}},
		{"rules.stacking", &unov1.SimulateRequest{Players: two("random"), Games: 1, Rules: &unov1.Rules{Stacking: 99}}},
		{"test.margin", &unov1.SimulateRequest{Players: two("random"), Games: 1, Test: &unov1.SequentialTest{Margin: 2}}},
	} {
		updates, err := simulate(t, service, c.req)
		if wantRefusal(t, err, c.field); len(updates) > 0 {
			t.Errorf("%v: %d messages came before the refusal", c.req, len(updates))
		}
	}
}

func TestSimulateStopsWhenCancelled(t *testing.T) {
	// One worker leaves one place for a simulation: the second can start only once the first has stopped.
	service := unov1.NewStrategyServiceClient(dial(t, start(t, Config{Workers: 1})))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stream, err := service.Simulate(ctx, longMatch)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := stream.Recv(); err != nil {
		t.Fatal(err)
	}
	cancel()
	wantCode(t, "the cancelled match", drainStream(stream, nil), codes.Canceled)

	soon, stop := context.WithTimeout(t.Context(), 5*time.Second)
	defer stop()
	err = drainStream(service.Simulate(soon, &unov1.SimulateRequest{Players: []string{"random", "random"}, Games: 1}))
	wantCode(t, "the next match", err, codes.OK)
}
