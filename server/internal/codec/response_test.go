package codec

import (
	"math/rand/v2"
	"testing"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/prototest"
)

// Each response keeps at most one of the fields that are left to protobuf.
func TestCodecWritesWhatProtobufDoes(t *testing.T) {
	rare := []func(*unov1.RankMovesResponse, *unov1.RankedMove){
		func(r *unov1.RankMovesResponse, _ *unov1.RankedMove) { r.Readings = nil },
		func(r *unov1.RankMovesResponse, _ *unov1.RankedMove) { r.Warnings = nil },
		func(r *unov1.RankMovesResponse, _ *unov1.RankedMove) { r.WarningDetails = nil },
		func(_ *unov1.RankMovesResponse, m *unov1.RankedMove) { m.Factors = nil },
		func(_ *unov1.RankMovesResponse, m *unov1.RankedMove) { m.Comparison = "" },
		func(_ *unov1.RankMovesResponse, m *unov1.RankedMove) { m.Hint = "" },
		func(_ *unov1.RankMovesResponse, m *unov1.RankedMove) { m.TargetPlayer = "" },
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 600 {
		response, kept := &unov1.RankMovesResponse{Moves: []*unov1.RankedMove{{}}}, n%(2*len(rare))
		prototest.Fill(response, rng)
		for _, move := range response.Moves {
			for i, strip := range rare {
				if i != kept {
					strip(response, move)
				}
			}
		}
		if kept >= len(rare) && !usual(response) {
			t.Fatalf("not the fast path for %v", response)
		}
		data, err := Codec{}.Marshal(response)
		if err != nil {
			t.Fatal(err)
		}
		// proto.Marshal may order the fields otherwise, so compare what they decode to, and the size.
		got := new(unov1.RankMovesResponse)
		if err := proto.Unmarshal(data.Materialize(), got); err != nil || !proto.Equal(got, response) || data.Len() != proto.Size(response) {
			t.Fatalf("got %v, %v\nwant %v", got, err, response)
		}
	}
}
