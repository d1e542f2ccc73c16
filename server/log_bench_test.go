package server

import (
	"testing"

	"google.golang.org/grpc/mem"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/arena"
	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/uno"
)

// logFrames returns the requests at max_nodes 1 of n successive turns of four-player games, as logs with every card.
func logFrames(b *testing.B, n int, preset string) (frames []mem.BufferSlice) {
	thumb, _ := arena.ParsePlayer("thumb")
	rules, _ := uno.Preset(preset)
	ids := []string{"ann", "bob", "cy", "dee"}
	for seed := uint64(0); len(frames) < n; seed++ {
		game, err := arena.Play(b.Context(), &arena.Match{Players: []arena.Player{thumb, thumb, thumb, thumb}, Rules: rules, Seed: seed})
		if err != nil {
			b.Fatal(err)
		}
		leg := &game.Legs[0]
		log := record.NewLog(ids, leg.Top, leg.Hands)
		for _, step := range leg.Steps {
			request := &unov1.RankMovesRequest{Log: wire.LogProto(&log), Rules: &unov1.Rules{Preset: preset}, Budget: &unov1.Budget{MaxNodes: 1}}
			request.Log.Player = ids[step.Seat]
			frames, log.Entries = append(frames, mem.BufferSlice{mem.SliceBuffer(marshal(b, request))}), step.Record(log.Entries, ids)
		}
	}
	return frames[:n]
}

// BenchmarkRankLog is a RankMoves call with a log, without the transport.
func BenchmarkRankLog(b *testing.B) {
	for _, preset := range []string{"classic", "no-mercy"} {
		frames := logFrames(b, 1000, preset)
		b.Run(preset, func(b *testing.B) { serveRankings(b, frames) })
	}
}
