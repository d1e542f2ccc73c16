package client_test

import (
	"context"
	"log"
	"log/slog"
	"testing"

	"github.com/unostrat/unostrat/server"
)

// addr is where a real server listens, for the tests and the examples.
var addr string

func TestMain(m *testing.M) {
	s, err := server.Listen(server.Config{Addr: "127.0.0.1:0", Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		log.Fatal(err)
	}
	addr = s.Addr()
	go func() { log.Fatal(s.Serve(context.Background())) }()
	m.Run()
}
