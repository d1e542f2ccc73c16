package admission

import (
	"context"
	"slices"

	middleware "github.com/grpc-ecosystem/go-grpc-middleware/v2"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/internal/codec"
)

// Wrap returns the service with every call in the lane of its kind. kindOf takes a method's full name.
//
// A request is received inside the interceptors, so they see it fail and may refuse it unread. It is
// received as a [codec.Frame], and decoded only once the call has its slot.
func (g *Gate) Wrap(desc grpc.ServiceDesc, service any, kindOf func(method string) Kind) grpc.ServiceDesc {
	desc.Methods, desc.Streams = slices.Clone(desc.Methods), slices.Clone(desc.Streams)
	for i, method := range desc.Methods {
		info := &grpc.UnaryServerInfo{Server: service, FullMethod: "/" + desc.ServiceName + "/" + method.MethodName}
		desc.Methods[i].Handler = g.unary(g.Lanes[kindOf(info.FullMethod)], info, method.Handler)
	}
	for i, stream := range desc.Streams {
		desc.Streams[i].Handler = g.stream(g.Lanes[kindOf("/"+desc.ServiceName+"/"+stream.StreamName)], stream.Handler)
	}
	return desc
}

// A Loan is what a handler returns in place of a reply whose storage it wants back.
type Loan interface {
	Reply() proto.Message
	Release()
}

func (g *Gate) unary(l *Lane, info *grpc.UnaryServerInfo, handle grpc.MethodHandler) grpc.MethodHandler {
	work := func(ctx context.Context, receive any) (any, error) {
		r := &request{gate: g}
		defer r.frame.Free()
		t, err := r.admit(ctx, l, receive.(func(any) error))
		if err != nil {
			return nil, err
		}
		defer t.leave()
		response, err := handle(info.Server, t, r.decode, nil)
		if err != nil {
			return nil, err
		}
		if loan, ok := response.(Loan); ok {
			response = loan.Reply()
			defer loan.Release()
		}
		g.countNodes(response)
		return r.frame.Answer(response)
	}
	return func(_ any, ctx context.Context, receive func(any) error, intercept grpc.UnaryServerInterceptor) (any, error) {
		return intercept(ctx, receive, info, work)
	}
}

func (g *Gate) stream(l *Lane, handle grpc.StreamHandler) grpc.StreamHandler {
	return func(service any, stream grpc.ServerStream) error {
		r := &request{gate: g}
		defer r.frame.Free()
		t, err := r.admit(stream.Context(), l, stream.RecvMsg)
		if err != nil {
			return err
		}
		defer t.leave()
		return handle(service, framedStream{&middleware.WrappedServerStream{ServerStream: stream, WrappedContext: t}, r})
	}
}

// A request counts the refusals of its frame.
type request struct {
	gate  *Gate
	frame codec.Frame
}

func (r *request) admit(ctx context.Context, l *Lane, receive func(any) error) (*ticket, error) {
	if err := receive(&r.frame); err != nil {
		return nil, r.counted(err)
	}
	return r.gate.admit(ctx, l, r.frame.Len())
}

func (r *request) decode(message any) error { return r.counted(r.frame.Decode(message)) }

func (r *request) counted(err error) error {
	switch status.Code(err) {
	case codes.ResourceExhausted:
		r.gate.tooLarge.Inc()
	case codes.InvalidArgument:
		r.gate.malformed.Inc()
	default:
	}
	return err
}

// framedStream is a stream whose only request has already arrived.
type framedStream struct {
	grpc.ServerStream
	request *request
}

func (s framedStream) RecvMsg(message any) error { return s.request.decode(message) }

func (g *Gate) countNodes(response any) {
	switch r := response.(type) {
	case *unov1.RankMovesResponse:
		g.nodes.Add(float64(r.GetStats().GetNodes()))
	case *unov1.ReviewGameResponse:
		g.nodes.Add(float64(r.GetStats().GetNodes()))
	case *unov1.BatchRankMovesResponse:
		for _, result := range r.GetResults() {
			g.countNodes(result.GetResponse())
		}
	}
}
