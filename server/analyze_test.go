package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func analyzeRequest(hand ...string) *unov1.AnalyzeHandRequest {
	state := &unov1.GameState{TopCard: &unov1.Card{Code: "R5"}, OpponentHandSizes: []uint32{7, 7, 7}}
	for _, code := range hand {
		state.Hand = append(state.Hand, &unov1.Card{Code: code})
	}
	return &unov1.AnalyzeHandRequest{State: state}
}

func TestAnalyzeHand(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	request := analyzeRequest("R7", "G5", "Wild")
	request.Picture, request.Chart = unov1.PictureFormat_PICTURE_FORMAT_SVG, unov1.PictureFormat_PICTURE_FORMAT_DOT
	got, err := service.AnalyzeHand(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	var openings []string
	for _, o := range got.GetOpenings() {
		openings = append(openings, fmt.Sprintf("%s %v %.4f", o.GetCard().GetCode(), o.GetCost(), o.GetEffectiveness()))
	}
	if want := []string{"Wild 0.5 0.5714", "R7 1 0.2857", "G5 2 0.1429"}; !slices.Equal(openings, want) {
		t.Errorf("got %q, want %q", openings, want)
	}
	first := got.GetShortestPath().GetEdges()[0]
	if got.GetBestOpening().GetCard().GetCode() != "R7" || first.Source != nil || first.Target == nil || first.GetKind() != unov1.EdgeKind_EDGE_KIND_COLOR {
		t.Errorf("got %v, and the first edge %v", got.GetBestOpening(), first)
	}
	if !strings.HasPrefix(got.GetPicture().GetContent(), "<svg") || !strings.HasPrefix(got.GetChart().GetContent(), "digraph") {
		t.Errorf("got %v and %v", got.GetPicture(), got.GetChart())
	}

	request.Dijkstra, request.MaxNodes = &unov1.DijkstraOptions{Wild: new(-1.0)}, 1<<40
	got, err = service.AnalyzeHand(t.Context(), request)
	if err != nil || !got.GetBellmanFord() || got.GetOpenings()[0].Effectiveness != nil || len(got.GetWarnings()) != 1 {
		t.Errorf("with a reward and a budget over the cap, got %v, %v", got, err)
	}
}

func TestAnalyzeHandRefusals(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	chart, crowded := analyzeRequest("R1"), analyzeRequest(slices.Repeat([]string{"R1"}, 25)...)
	chart.Chart, crowded.Picture = 9, unov1.PictureFormat_PICTURE_FORMAT_SVG
	for field, request := range map[string]*unov1.AnalyzeHandRequest{
		"state": {}, "state.hand[1]": analyzeRequest("R1", "P7"), "state.hand:": analyzeRequest(slices.Repeat([]string{"R1"}, 65)...),
		"chart": chart, "picture": crowded,
	} {
		_, err := service.AnalyzeHand(t.Context(), request)
		if s := status.Convert(err); s.Code() != codes.InvalidArgument || !strings.HasPrefix(s.Message(), field) {
			t.Errorf("got %v, want a refusal of %s", err, field)
		}
	}
}
