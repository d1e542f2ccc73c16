package server

import (
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/status"
)

// messageCodec reads and writes the messages.
var messageCodec = newRankCodec()

// A frame is a request as it arrived. Decoded, it can take fifty times the memory, so it stays a
// frame until it has passed the guards and the queue.
type frame struct{ data mem.BufferSlice }

func (f *frame) decode(message any) error {
	defer f.free()
	if err := messageCodec.Unmarshal(f.data, message); err != nil {
		return status.Errorf(codes.InvalidArgument, "malformed request: %v", err)
	}
	return nil
}

func (f *frame) free() {
	f.data.Free()
	f.data = nil
}

// frameCodec leaves a frame undecoded.
type frameCodec struct{ encoding.CodecV2 }

func (c frameCodec) Unmarshal(data mem.BufferSlice, into any) error {
	f, ok := into.(*frame)
	if !ok {
		return c.CodecV2.Unmarshal(data, into)
	}
	f.free()
	data.Ref()
	f.data = data
	return nil
}

// framedStream is a stream whose only request has already arrived.
type framedStream struct {
	grpc.ServerStream
	request *frame
}

func (s framedStream) RecvMsg(message any) error { return s.request.decode(message) }
