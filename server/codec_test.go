package server

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/encoding"
	protocodec "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func FuzzCodecEqualsProtobuf(f *testing.F) {
	for _, data := range awkwardEncodings(f) {
		f.Add(data)
	}
	f.Fuzz(checkDecoding)
}

func TestCodecReadsWhatProtobufDoes(t *testing.T) {
	samples := awkwardEncodings(t)
	for _, request := range slices.Concat(caseRequests(t), gameRequests(t, 10, true)) {
		samples = append(samples, marshal(t, request))
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, sample := range samples {
		checkDecoding(t, sample)
		for range 10 {
			other, changed := samples[rng.IntN(len(samples))], bytes.Clone(sample)
			changed[rng.IntN(len(changed))] ^= 1 << rng.IntN(8)
			checkDecoding(t, changed)
			checkDecoding(t, sample[:rng.IntN(len(sample))])
			checkDecoding(t, slices.Concat(sample, other))
		}
	}
}

// awkwardEncodings are mostly what no Marshal writes, but a caller who joins pieces may.
func awkwardEncodings(t testing.TB) [][]byte {
	t.Helper()
	request := gameRequests(t, 4, true)[3]
	whole, state := marshal(t, request), marshal(t, request.GetState())
	r5, g7 := marshal(t, &unov1.Card{Code: "R5"}), marshal(t, &unov1.Card{Code: "G7"})
	return [][]byte{
		whole,
		nest(1, slices.Concat(state, state)),
		slices.Concat(nest(1, whole), nest(1, whole)),                                                    // a batch
		nest(1, slices.Concat(nest(1, r5), nest(2, r5), nest(2, g7))),                                    // top_card twice
		nest(1, slices.Concat(nest(1, r5), nest(2, r5), []byte{0x92, 0, 4}, g7)),                         // with a padded tag
		slices.Concat(nest(1, slices.Concat(nest(1, r5), nest(7, r5))), []byte{0x8a, 0, 6}, nest(7, g7)), // state twice, likewise
		nest(1, nest(9, slices.Concat(nest(3, r5), nest(3, g7)))),                                        // an event with two cards
		nest(1, slices.Concat(nest(4, []byte{0x90, 3}), []byte{4 << 3, 7})),                              // sizes, packed and not
		nest(1, nest(99, r5)),
	}
}

func checkDecoding(t *testing.T, data []byte) {
	for _, kind := range []proto.Message{&unov1.RankMovesRequest{}, &unov1.BatchRankMovesRequest{}} {
		got, want := proto.Clone(kind), proto.Clone(kind)
		scratch := bytes.Clone(data)
		gotErr, wantErr := newRankCodec().Unmarshal(mem.BufferSlice{mem.SliceBuffer(scratch)}, got), proto.Unmarshal(data, want)
		clear(scratch) // gRPC reuses its buffers
		if (gotErr == nil) != (wantErr == nil) || gotErr == nil && !proto.Equal(got, want) {
			t.Fatalf("%x\ngot %v, %v\nwant %v, %v", data, got, gotErr, want, wantErr)
		}
	}
}

func TestCodecAllocatesNothingForACardOrAnEvent(t *testing.T) {
	allocations := func(request *unov1.RankMovesRequest) float64 {
		data := marshal(t, request)
		return testing.AllocsPerRun(50, func() {
			if err := mergeRequest(data, new(unov1.RankMovesRequest)); err != nil {
				t.Fatal(err)
			}
		})
	}
	request := gameRequests(t, 20, true)[19]
	state := request.GetState()
	short := allocations(request)
	state.History, state.DiscardPile, state.Hand = slices.Repeat(state.History, 9), slices.Repeat(state.DiscardPile, 9), slices.Repeat(state.Hand, 9)
	if long := allocations(request); long != short {
		t.Errorf("%v allocations for a request, and %v for a far longer one", short, long)
	}
}

func TestCodecWritesWhatProtobufDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		response := new(unov1.RankMovesResponse)
		fillAtRandom(response.ProtoReflect(), rng)
		data, err := newRankCodec().Marshal(response)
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

// fillAtRandom goes by the descriptor, and so sets a field as soon as the API has it.
func fillAtRandom(m protoreflect.Message, rng *rand.Rand) {
	value := func(empty protoreflect.Value) protoreflect.Value {
		n := rng.IntN(3) * rng.IntN(200)
		switch empty.Interface().(type) {
		case protoreflect.Message:
			fillAtRandom(empty.Message(), rng)
			return empty
		case string:
			return protoreflect.ValueOf(strings.Repeat("x", n))
		case bool:
			return protoreflect.ValueOf(n > 0)
		default:
			return protoreflect.ValueOf(reflect.ValueOf(n).Convert(reflect.TypeOf(empty.Interface())).Interface())
		}
	}
	for i := range m.Descriptor().Fields().Len() {
		switch field := m.Descriptor().Fields().Get(i); {
		case field.IsList():
			for list := m.Mutable(field).List(); rng.IntN(4) > 0; {
				list.Append(value(list.NewElement()))
			}
		case rng.IntN(4) > 0:
			m.Set(field, value(m.NewField(field)))
		}
	}
}

var codecs = []struct {
	name  string
	codec encoding.CodecV2
}{{"stock", encoding.GetCodecV2(protocodec.Name)}, {"fast", newRankCodec()}}

func BenchmarkDecode(b *testing.B) {
	for _, history := range []bool{false, true} {
		var frames []mem.BufferSlice
		for _, request := range gameRequests(b, 1000, history) {
			frames = append(frames, mem.BufferSlice{mem.SliceBuffer(marshal(b, request))})
		}
		for _, c := range codecs {
			b.Run(historyName(history)+"/"+c.name, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					if err := c.codec.Unmarshal(frames[i%len(frames)], new(unov1.RankMovesRequest)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	var responses []*unov1.RankMovesResponse
	for _, request := range gameRequests(b, 1000, false) {
		response, err := StrategyService().RankMoves(b.Context(), request)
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

// nest makes content the value of a field.
func nest(field protowire.Number, content []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, field, protowire.BytesType), content)
}
