package codec

import (
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/unostrat/unostrat/internal/jsonread"
)

// A Frame is a request as it arrived, in protobuf or in JSON. Decoded, it can take fifty times the
// memory, so it stays a frame until it has passed the queue.
type Frame struct {
	data   mem.BufferSlice
	isJSON bool
	answer written
}

func (f *Frame) keep(data mem.BufferSlice) {
	f.Free()
	data.Ref()
	f.data = data
}

// KeepJSON makes the frame that of an HTTP body.
func (f *Frame) KeepJSON(body []byte) {
	f.data, f.isJSON = mem.BufferSlice{mem.SliceBuffer(body)}, true
}

// Len is the size of the request in bytes.
func (f *Frame) Len() int { return f.data.Len() }

// Decode fills the message, and frees the frame.
func (f *Frame) Decode(message any) error {
	defer f.Free()
	if f.isJSON {
		kind := message
		if storage, ok := message.(*Storage); ok {
			kind = &storage.Request
		}
		encoded, err := jsonread.ToWire(f.data[0].ReadOnlyData(), kind.(proto.Message).ProtoReflect().Descriptor())
		if err != nil {
			return Refusal(err)
		}
		f.data[0] = mem.SliceBuffer(encoded)
	}
	if err := (Codec{}).Unmarshal(f.data, message); err != nil {
		return status.Errorf(codes.InvalidArgument, "malformed request: %v", err)
	}
	return nil
}

// written is a reply in protobuf.
type written struct{ data mem.BufferSlice }

// Answer is the reply as the frame's transport takes it, which for HTTP is the bytes of its JSON. It is written
// while the call has its slot, and the message's storage is then free.
func (f *Frame) Answer(message any) (_ any, err error) {
	if f.isJSON {
		return JSON(message)
	}
	if f.answer.data, err = (Codec{}).Marshal(message); err != nil {
		return nil, status.Error(codes.Internal, err.Error())
	}
	return &f.answer, nil
}

// JSON is a message in standard protobuf JSON. The error is a status.
func JSON(message any) ([]byte, error) {
	text, err := protojson.Marshal(message.(proto.Message))
	if err != nil {
		return nil, status.Error(codes.Internal, err.Error())
	}
	return text, nil
}

// Free gives the bytes back. It may be called again.
func (f *Frame) Free() {
	f.data.Free()
	f.data = nil
}
