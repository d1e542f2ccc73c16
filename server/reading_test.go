package server

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func TestReadingsGoOutAndComeIn(t *testing.T) {
	const (
		state = `"state": {"hand": [{"code": "R7"}, {"code": "G5"}], "top_card": {"code": "R5"}, "opponent_hand_sizes": [7, 7]}`
		log   = `"log": {"players": ["ann", "bot", "cy"], "player": "bot", "hand": [{"code": "R7"}, {"code": "G5"}],
			"now": {"top_card": {"code": "R5"}, "hand_sizes": [{"player": "ann", "count": 4}, {"player": "cy", "count": 9}]}}`
	)
	service := unov1.NewStrategyServiceClient(connect(t))
	for fields, want := range map[string]string{
		state + `, "opposition": "OPPOSITION_OBSERVED"`:                                       `[{"seat":1,"expert":0.3},{"seat":2,"expert":0.3}]`,
		state + `, "opposition": "OPPOSITION_EXPERT", "readings": [{"seat": 2, "expert": 0}]`: `[{"seat":1,"expert":1},{"seat":2,"expert":0}]`,
		log + `, "readings": [{"seat": 1, "player": "ann", "expert": 0.9}]`:                   `[{"seat":1,"player":"cy","expert":0.3},{"seat":2,"player":"ann","expert":0.9}]`,
		log + `, "readings": [{"player": "dan", "expert": 0.9}]`:                              "readings[0].player",
		state + `, "readings": [{"player": "ann", "expert": 0.9}]`:                            "readings[0].player",
		state + `, "readings": [{"seat": 1}]`:                                                 "readings[0].expert",
		state + `, "opposition": 4`:                                                           "opposition",
	} {
		request := new(unov1.RankMovesRequest)
		if err := protojson.Unmarshal([]byte(`{"explain": true, "budget": {"max_nodes": 1}, `+fields+"}"), request); err != nil {
			t.Fatal(err)
		}
		response, err := service.RankMoves(t.Context(), request)
		got := strings.Join(strings.Fields(protojson.Format(&unov1.RankMovesResponse{Readings: response.GetReadings()})), "")
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", fields, got, want)
		}
	}
}
