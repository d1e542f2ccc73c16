package server

import (
	"context"

	"google.golang.org/grpc"
)

// An interceptor comes in both forms, so that no guard can miss the streams.
type interceptor struct {
	unary  grpc.UnaryServerInterceptor
	stream grpc.StreamServerInterceptor
}

// A chain lists interceptors, the outermost first.
type chain []interceptor

// around is handler with the chain around it.
func (c chain) around(info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) grpc.UnaryHandler {
	if len(c) == 0 {
		return handler
	}
	next := c[1:].around(info, handler)
	return func(ctx context.Context, request any) (any, error) { return c[0].unary(ctx, request, info, next) }
}

func (c chain) options() []grpc.ServerOption {
	var options []grpc.ServerOption
	for _, i := range c {
		options = append(options, grpc.ChainUnaryInterceptor(i.unary), grpc.ChainStreamInterceptor(i.stream))
	}
	return options
}
