package codec

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/prototest"
)

func FuzzCodecEqualsProtobuf(f *testing.F) {
	for _, data := range awkwardEncodings(f) {
		f.Add(data)
	}
	f.Fuzz(checkDecoding)
}

func TestCodecReadsWhatProtobufDoes(t *testing.T) {
	samples, rng := awkwardEncodings(t), rand.New(rand.NewPCG(1, 1))
	for turns := range 60 {
		random := &unov1.RankMovesRequest{State: new(unov1.GameState)}
		prototest.Fill(random, rng)
		samples = append(samples, marshal(t, random), marshal(t, prototest.Ranking(5*turns)), marshal(t, logRanking(5*turns)))
	}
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

// logRanking has a log of so many entries, some of them by a player who is not in its list.
func logRanking(entries int) *unov1.RankMovesRequest {
	state, ids := prototest.Ranking(entries).GetState(), []string{"ann", "bob", "cy", "bo"}
	log := &unov1.GameLog{Players: ids[:3], Player: "ann", Hand: state.GetHand(), FirstCard: state.GetTopCard()}
	log.Dealt = []*unov1.PlayerCards{{Player: "bob", Cards: state.GetHand()}}
	for i, e := range state.GetHistory() {
		log.Entries = append(log.Entries, &unov1.LogEntry{
			Player: ids[e.GetSeat()], Type: e.GetType(), Card: e.GetCard(), Color: unov1.Color(i % 5), Count: uint32(i), Cards: state.GetHand()[:i%3], Forced: i%7 == 0,
		})
	}
	return &unov1.RankMovesRequest{Log: log}
}

// awkwardEncodings are mostly what no Marshal writes, but a caller who joins pieces may.
func awkwardEncodings(t testing.TB) [][]byte {
	t.Helper()
	request := prototest.Ranking(4)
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
		nest(15, slices.Concat(nest(10, r5), nest(8, slices.Concat(nest(3, r5), nest(3, []byte{2 << 3, 1}))))), // a log's card in two parts
		nest(15, slices.Concat(nest(10, r5), nest(8, nest(6, g7)), nest(10, r5), nest(8, nest(6, r5)))),        // a hand between entries
		nest(15, slices.Repeat(nest(8, slices.Concat(nest(6, g7), nest(6, r5), nest(6, g7))), 200)),            // more cards than the storage holds
		slices.Concat(marshal(t, logRanking(3)), marshal(t, logRanking(2))),
		slices.Concat(nest(3, []byte{1 << 3, 1}), nest(3, []byte{1 << 3, 2})),           // budget twice
		slices.Concat(nest(7, []byte{1 << 3, 1}), []byte{7<<3 | 0x82, 0, 2, 1 << 3, 2}), // rules twice, with a padded tag
	}
}

// room serves every check, as one in the server does many calls.
var room Storage

func checkDecoding(t *testing.T, data []byte) {
	batch := new(unov1.BatchRankMovesRequest)
	defer room.Clear()
	for into, got := range map[any]proto.Message{&room: &room.Request, batch: batch} {
		want, scratch := got.ProtoReflect().New().Interface(), bytes.Clone(data)
		gotErr, wantErr := Codec{}.Unmarshal(mem.BufferSlice{mem.SliceBuffer(scratch)}, into), proto.Unmarshal(data, want)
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
			if err := mergeRequest(data, new(unov1.RankMovesRequest), nil); err != nil {
				t.Fatal(err)
			}
		})
	}
	request := prototest.Ranking(20)
	state := request.GetState()
	short := allocations(request)
	state.History, state.DiscardPile, state.Hand = slices.Repeat(state.History, 9), slices.Repeat(state.DiscardPile, 9), slices.Repeat(state.Hand, 9)
	if long := allocations(request); long != short {
		t.Errorf("%v allocations for a request, and %v for a far longer one", short, long)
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
