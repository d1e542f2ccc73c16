// Package httpapi answers the gRPC services' calls as HTTP/JSON.
//
// It stands where gRPC's transport does: it hands each call to the service's own handler, inside the
// same interceptors, so every guard, lane, log line and metric holds on both ports. It knows the
// messages only by their descriptors.
package httpapi

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"
)

// An API makes HTTP handlers. The gRPC handlers that it is given must receive into a codec.Frame.
type API struct {
	// The interceptors, the outermost first.
	UnaryChain  unaryChain
	StreamChain []grpc.StreamServerInterceptor
	// Tracer may be nil.
	Tracer stats.Handler
	// MaxBody is the largest request in bytes, as sent and as unzipped.
	MaxBody int
	// Timeout is the longest that a method may take, or 0 for no limit.
	Timeout func(method string) time.Duration
}

type unaryChain []grpc.UnaryServerInterceptor

func (c unaryChain) intercept(ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	if len(c) == 0 {
		return handler(ctx, request)
	}
	return c[0](ctx, request, info, func(ctx context.Context, request any) (any, error) {
		return c[1:].intercept(ctx, request, info, handler)
	})
}

// Unary answers the method, whose full name is given, with one JSON message.
func (a *API) Unary(method string, handle grpc.MethodHandler) http.Handler {
	intercept := a.UnaryChain.intercept
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := a.begin(method, r)
		defer c.cancel()
		reply, err := handle(nil, c.ctx, c.RecvMsg, intercept)
		if err != nil {
			refuse(w, err)
		} else {
			writeJSON(w, http.StatusOK, reply.([]byte))
		}
		a.end(c, err)
	})
}

// Stream answers a method that streams its replies, with a line of JSON for each.
func (a *API) Stream(method string, service any, handle grpc.StreamHandler) http.Handler {
	info := &grpc.StreamServerInfo{FullMethod: method, IsServerStream: true}
	for _, intercept := range slices.Backward(a.StreamChain) {
		next := handle
		handle = func(service any, stream grpc.ServerStream) error { return intercept(service, stream, info, next) }
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s := &stream{call: a.begin(method, r), w: w}
		defer s.cancel()
		err := handle(service, s)
		if err != nil {
			s.fail(err)
		}
		a.end(s.call, err)
	})
}

// Page puts the interceptors around a handler, which they see as the named method.
func (a *API) Page(method string, page http.Handler) http.Handler {
	return a.intercepted(method, func(w http.ResponseWriter, r *http.Request) error {
		page.ServeHTTP(w, r)
		return nil
	})
}

// NotFound refuses, logs and counts every request, under one name whatever its path.
func (a *API) NotFound() http.Handler {
	return a.intercepted("/http/unknown", func(http.ResponseWriter, *http.Request) error {
		return status.Error(codes.NotFound, "Not Found")
	})
}

func (a *API) intercepted(method string, handle func(http.ResponseWriter, *http.Request) error) http.Handler {
	info := &grpc.UnaryServerInfo{FullMethod: method}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, err := a.UnaryChain.intercept(incoming(r), nil, info, func(context.Context, any) (any, error) { return nil, handle(w, r) })
		if err != nil {
			refuse(w, err)
		}
	})
}

// begin starts the call's clock before its body is read, so the deadline counts every wait.
func (a *API) begin(method string, r *http.Request) *call {
	c := &call{ctx: incoming(r), cancel: func() {}, request: r, maxBody: a.MaxBody}
	var timeout time.Duration
	timeout, c.refusal = readTimeout(r.Header.Get("Grpc-Timeout"))
	if most := a.Timeout(method); timeout == 0 || most > 0 && most < timeout {
		timeout = most
	}
	if timeout > 0 {
		c.ctx, c.cancel = context.WithTimeout(c.ctx, timeout)
	}
	if a.Tracer != nil {
		c.began = time.Now()
		c.ctx = a.Tracer.TagRPC(c.ctx, &stats.RPCTagInfo{FullMethodName: method})
	}
	return c
}

func (a *API) end(c *call, err error) {
	if a.Tracer != nil {
		a.Tracer.HandleRPC(c.ctx, &stats.End{BeginTime: c.began, EndTime: time.Now(), Error: err})
	}
}

// forwarded are the headers that become a call's metadata.
var forwarded = [...]struct{ header, key string }{
	{"Authorization", "authorization"}, {"Traceparent", "traceparent"}, {"Tracestate", "tracestate"},
}

// incoming is the context that gRPC would give the request.
func incoming(r *http.Request) context.Context {
	addr, _ := netip.ParseAddrPort(r.RemoteAddr)
	from := &peer.Peer{Addr: net.TCPAddrFromAddrPort(addr)}
	if r.TLS != nil {
		from.AuthInfo = credentials.TLSInfo{State: *r.TLS}
	}
	md := metadata.MD{}
	for _, f := range forwarded {
		if values := r.Header[f.header]; values != nil {
			md[f.key] = values
		}
	}
	return metadata.NewIncomingContext(peer.NewContext(r.Context(), from), md)
}
