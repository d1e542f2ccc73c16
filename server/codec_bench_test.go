package server

import (
	"testing"

	"google.golang.org/grpc/encoding"
	protocodec "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/server/internal/codec"
)

var codecs = []struct {
	name  string
	codec encoding.CodecV2
}{{"stock", encoding.GetCodecV2(protocodec.Name)}, {"fast", codec.Codec{}}}

func BenchmarkDecode(b *testing.B) {
	for _, history := range []bool{false, true} {
		var frames []mem.BufferSlice
		for _, request := range gameRequests(b, 1000, history) {
			frames = append(frames, mem.BufferSlice{mem.SliceBuffer(marshal(b, request))})
		}
		for _, c := range codecs {
			b.Run(historyName(history)+"/"+c.name, func(b *testing.B) {
				b.ReportAllocs()
				room := new(codec.Storage)
				into := map[string]any{"stock": &room.Request, "fast": room}[c.name]
				for i := 0; b.Loop(); i++ {
					if err := c.codec.Unmarshal(frames[i%len(frames)], into); err != nil {
						b.Fatal(err)
					}
					room.Clear()
				}
			})
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	var responses []*unov1.RankMovesResponse
	for _, request := range gameRequests(b, 1000, false) {
		response, err := handlers.StrategyService().RankMoves(b.Context(), request)
		if err != nil {
			b.Fatal(err)
		}
		responses = append(responses, response)
	}
	for _, c := range codecs {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				data, err := c.codec.Marshal(responses[i%len(responses)])
				if err != nil {
					b.Fatal(err)
				}
				data.Free()
			}
		})
	}
}

func marshal(t testing.TB, m proto.Message) []byte {
	t.Helper()
	data, err := proto.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
