// Package codec is the server's protobuf codec. It has fast paths for RankMoves and for the requests
// of a batch, and can leave a request undecoded until it has been admitted.
//
// proto.Unmarshal makes two allocations for each card and one for each event, which costs more than
// ranking the position does. Here cards, events, rules and budgets are shared between requests, so
// handlers must not change them. Whatever is unusual goes to proto.Unmarshal, and the result is always
// what that would give.
package codec

import (
	"google.golang.org/grpc/encoding"
	protocodec "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

var stock = encoding.GetCodecV2(protocodec.Name)

// Codec implements [encoding.CodecV2].
type Codec struct{}

func (Codec) Name() string { return protocodec.Name }

func (Codec) Unmarshal(data mem.BufferSlice, into any) error {
	switch m := into.(type) {
	case *Frame:
		m.keep(data)
		return nil
	case *Storage:
		return withBytes(data, func(b []byte) error { return mergeRequest(b, &m.Request, m) })
	case *unov1.BatchRankMovesRequest:
		m.Reset()
		return withBytes(data, func(b []byte) error { return mergeBatch(b, m) })
	default:
		return stock.Unmarshal(data, into)
	}
}

func withBytes(data mem.BufferSlice, read func([]byte) error) error {
	buffer := data.MaterializeToBuffer(mem.DefaultBufferPool())
	defer buffer.Free()
	return read(buffer.ReadOnlyData())
}

// Marshal passes on what [Frame.Answer] has written.
func (Codec) Marshal(from any) (mem.BufferSlice, error) {
	switch m := from.(type) {
	case *written:
		return m.data, nil
	case *unov1.RankMovesResponse:
		if usual(m) {
			return mem.BufferSlice{mem.SliceBuffer(marshalUsual(m))}, nil
		}
	}
	return stock.Marshal(from)
}
