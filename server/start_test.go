package server

import (
	"context"
	"log/slog"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// connect starts a server with the default settings for the length of a test, and dials it.
func connect(t testing.TB) *grpc.ClientConn {
	t.Helper()
	return dial(t, start(t, Config{}))
}

// start serves on ports that the system picks, until the test ends.
func start(t testing.TB, config Config) *Server {
	t.Helper()
	config.Addr = "127.0.0.1:0"
	if config.Logger == nil {
		config.Logger = slog.New(slog.DiscardHandler)
	}
	s, err := Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- s.Serve(ctx) }()
	t.Cleanup(func() {
		stop()
		if err := <-done; err != nil {
			t.Errorf("Serve: %v", err)
		}
	})
	return s
}

func dial(t testing.TB, s *Server, options ...grpc.DialOption) *grpc.ClientConn {
	t.Helper()
	plain := []grpc.DialOption{grpc.WithTransportCredentials(insecure.NewCredentials())}
	conn, err := grpc.NewClient(s.Addr(), append(plain, options...)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return conn
}
