// Package server runs the unostrat services over gRPC and HTTP/JSON.
package server

import (
	"context"
	"log/slog"
	"net"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// Config holds the server's settings.
type Config struct {
	Addr   string
	Logger *slog.Logger
}

// Server has its ports open.
type Server struct {
	listener net.Listener
	grpc     *grpc.Server
}

// Listen opens the ports.
func Listen(config Config) (*Server, error) {
	listener, err := net.Listen("tcp", config.Addr)
	if err != nil {
		return nil, err
	}
	s := &Server{listener: listener, grpc: grpc.NewServer(grpc.MaxRecvMsgSize(1 << 20))}
	unov1.RegisterStrategyServiceServer(s.grpc, &strategyService{})
	healthpb.RegisterHealthServer(s.grpc, health.NewServer())
	reflection.Register(s.grpc)
	return s, nil
}

// Addr is the gRPC address.
func (s *Server) Addr() string { return s.listener.Addr().String() }

// Serve answers calls until ctx ends.
func (s *Server) Serve(ctx context.Context) error {
	context.AfterFunc(ctx, s.grpc.Stop)
	return s.grpc.Serve(s.listener)
}
