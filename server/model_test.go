package server

import (
	"testing"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy"
)

func TestAServerPlaysByTheModelItIsGiven(t *testing.T) {
	model, err := strategy.LoadModel("../strategy/testdata/model1")
	if err != nil {
		t.Fatal(err)
	}
	request := client.NewRequest([]string{"R7", "G5"}, "R5", 7)
	for _, config := range []Config{{}, {Model: model}} {
		reply, err := unov1.NewStrategyServiceClient(dial(t, start(t, config))).RankMoves(t.Context(), request)
		if got := reply.GetStats().GetModelVersion(); err != nil || (got == model.Version()) != (config.Model != nil) {
			t.Errorf("with %v the reply names the model %q: %v", config.Model, got, err)
		}
	}
}

func TestSimulatePlaysByTheServersModel(t *testing.T) {
	const dir = "../strategy/testdata/model1"
	model, err := strategy.LoadModel(dir)
	if err != nil {
		t.Fatal(err)
	}
	ignore := func(*unov1.SimulateResponse) error { return nil }
	want, err := handlers.Simulate(t.Context(), &unov1.SimulateRequest{Players: []string{"combined:nodes=1:model=" + dir, "thumb"}, Games: 20}, 1, ignore)
	if err != nil {
		t.Fatal(err)
	}
	for _, config := range []Config{{}, {Model: model}} {
		service := unov1.NewStrategyServiceClient(dial(t, start(t, config)))
		updates, err := simulate(t, service, &unov1.SimulateRequest{Players: []string{"combined:nodes=1", "thumb"}, Games: 20})
		if err != nil {
			t.Fatal(err)
		}
		if got := updates[len(updates)-1].GetResult(); (got.GetMeanTurns() == want.GetMeanTurns()) != (config.Model != nil) {
			t.Errorf("with %v: got %v, and that model gives %v", config.Model, got, want)
		}
	}
}
