package server

import (
	"slices"
	"testing"

	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/mem"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/server/internal/codec"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/arena"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// gameRequests returns the requests at max_nodes 1 of n successive turns of four-player games, with
// or without their history and discards.
func gameRequests(t testing.TB, n int, history bool) (requests []*unov1.RankMovesRequest) {
	t.Helper()
	thumb, err := arena.ParsePlayer("thumb")
	if err != nil {
		t.Fatal(err)
	}
	for seed := uint64(0); len(requests) < n; seed++ {
		game, err := arena.Play(t.Context(), &arena.Match{Players: slices.Repeat([]arena.Player{thumb}, 4), Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		requests = append(requests, legRequests(t, &game.Legs[0], history)...)
	}
	return requests[:n]
}

// legRequests follows a classic leg that opened on a number.
func legRequests(t testing.TB, leg *arena.Leg, history bool) (requests []*unov1.RankMovesRequest) {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	table, err := track.New(track.Setup{Players: make([]string, len(leg.Hands)), Top: leg.Top})
	check(err)
	for seat, hand := range leg.Hands {
		check(table.Reveal(seat, seat, hand...))
	}
	var v uno.View
	for _, step := range leg.Steps {
		hand, err := table.Hand(step.Seat)
		check(err)
		if check(table.View(&v, step.Seat, hand)); !history {
			v.History, v.Discards = nil, nil
		}
		requests = append(requests, &unov1.RankMovesRequest{State: wire.StateProto(&v), Budget: &unov1.Budget{MaxNodes: 1}})
		check(step.Report(table))
	}
	return requests
}

func historyName(history bool) string {
	if history {
		return "history"
	}
	return "bare"
}

// serveRankings times calls from the bytes of their requests to those of their responses.
func serveRankings(b *testing.B, frames []mem.BufferSlice) {
	b.ReportAllocs()
	service := handlers.Services(handlers.Settings{})[0]
	methods := service.Desc.Methods
	serve := methods[slices.IndexFunc(methods, func(m grpc.MethodDesc) bool { return m.MethodName == "RankMoves" })].Handler
	for i := 0; b.Loop(); i++ {
		call, err := serve(service.Handlers, b.Context(), func(into any) error { return codec.Codec{}.Unmarshal(frames[i%len(frames)], into) }, nil)
		if err != nil {
			b.Fatal(err)
		}
		data, err := codec.Codec{}.Marshal(call.(admission.Loan).Reply())
		if err != nil {
			b.Fatal(err)
		}
		call.(admission.Loan).Release()
		data.Free()
	}
}

// BenchmarkRankHandler is what a RankMoves call adds to the transport. Beside it is the share of strategy.Rank.
func BenchmarkRankHandler(b *testing.B) {
	for _, history := range []bool{false, true} {
		var (
			frames []mem.BufferSlice
			plain  []*strategy.Request
		)
		for _, m := range gameRequests(b, 1000, history) {
			view, err := wire.For(uno.Rules{}).View(m.GetState())
			if err != nil {
				b.Fatal(err)
			}
			frames = append(frames, mem.BufferSlice{mem.SliceBuffer(marshal(b, m))})
			plain = append(plain, &strategy.Request{View: view, Budget: strategy.Budget{MaxNodes: 1}})
		}
		b.Run(historyName(history)+"/whole", func(b *testing.B) { serveRankings(b, frames) })
		b.Run(historyName(history)+"/strategy", func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := strategy.Rank(b.Context(), plain[i%len(plain)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkRPC sets RankMoves over loopback beside a health check, the least that a call can cost.
// The client sends ready-made bytes and does not read the reply, so that only the server differs.
func BenchmarkRPC(b *testing.B) {
	conn := connect(b)
	measure := func(name, method string, frames [][]byte) {
		b.Run(name, func(b *testing.B) {
			b.SetParallelism(16)
			b.RunParallel(func(pb *testing.PB) {
				for i := 0; pb.Next(); i++ {
					if err := conn.Invoke(b.Context(), method, frames[i%len(frames)], nil, grpc.ForceCodecV2(readyBytes{})); err != nil {
						b.Error(err)
						return
					}
				}
			})
		})
	}
	measure("health", healthpb.Health_Check_FullMethodName, [][]byte{nil})
	for _, history := range []bool{false, true} {
		var frames [][]byte
		for _, request := range gameRequests(b, 1000, history) {
			frames = append(frames, marshal(b, request))
		}
		measure(historyName(history), unov1.StrategyService_RankMoves_FullMethodName, frames)
	}
}

type readyBytes struct{}

func (readyBytes) Name() string                         { return "proto" }
func (readyBytes) Unmarshal(mem.BufferSlice, any) error { return nil }

func (readyBytes) Marshal(v any) (mem.BufferSlice, error) {
	data, _ := v.([]byte)
	return mem.BufferSlice{mem.SliceBuffer(data)}, nil
}
