package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnalyzeReadsARequestAndPrintsJSON(t *testing.T) {
	const request = `{"state": {"hand": [{"code": "R7"}, {"code": "G5"}], "top_card": {"code": "R5"}, "opponent_hand_sizes": [7]},
		"dijkstra": {"same_rank": 3}}`
	if got := succeed(t, request, "analyze", "--request", "-", "--json"); !strings.Contains(got, `"effectiveness": 0.75`) {
		t.Errorf("got %s", got)
	}
	refuse(t, "dijkstra.wild", request, "analyze", "--request", "-", "--wild", "NaN")
	refuse(t, "must end in .svg or .dot", request, "analyze", "--request", "-", "--chart", "chart.png")
}

func TestTheHandPictureOfTheDocsIsCurrent(t *testing.T) {
	const kept = "../../docs/img/hand.svg"
	drawn := filepath.Join(t.TempDir(), "hand.svg")
	args := []string{"analyze", "--hand", "R7,R2,R-Skip,G7,G4,Wild,B4,B9,Y1", "--top", "R5", "--opponents", "7,7,7", "--picture"}
	succeed(t, "", append(args, drawn)...)
	got, err := os.ReadFile(drawn)
	if err != nil {
		t.Fatal(err)
	}
	if want, err := os.ReadFile(kept); err != nil || string(got) != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("draw it again (%v): go run ./cmd/unostrat %s docs/img/hand.svg", err, strings.Join(args, " "))
	}
}
