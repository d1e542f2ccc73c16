package arena

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/training"

	"github.com/unostrat/unostrat/strategy"
)

func TestPlayersUseTheirOwnModelOrElseTheMatchs(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Untrained")
	if err := training.Run(t.Context(), &training.Settings{Dir: dir, DuelSteps: 1, TableSteps: 1}); err != nil {
		t.Fatal(err)
	}
	m := match(t, "combined:nodes=1,Combined:nodes=1:MODEL="+dir, 40)
	m.MaxRounds = 30 // an untrained model may never go out
	if _, err := Run(t.Context(), m); err == nil || !strings.HasPrefix(err.Error(), "players[1]: model=DIR") {
		t.Fatalf("before LoadModels: %v", err)
	}
	err := m.LoadModels()
	if err != nil {
		t.Fatal(err)
	}
	if r := run(t, m); r.Players[0].Wins < 30 || r.Players[1].Name != "combined:nodes=1:model="+dir {
		t.Errorf("against an untrained model: %+v", r.Players)
	}
	if m.Model, err = strategy.LoadModel(dir); err != nil {
		t.Fatal(err)
	}
	if r := run(t, m); r.Players[0].Wins != r.Players[1].Wins {
		t.Errorf("with the same model: %+v", r.Players)
	}
}
