package main

import (
	"context"

	"github.com/alecthomas/kong"

	"github.com/unostrat/unostrat/server"
)

func init() {
	commands = append(commands, kong.DynamicCommand("serve", "Serve rankings over gRPC.", "", &serveCmd{}))
}

type serveCmd struct {
	Addr string `default:"127.0.0.1:50051" help:"Address for gRPC."`
}

func (c *serveCmd) Run(ctx context.Context) error {
	s, err := server.Listen(server.Config{Addr: c.Addr})
	if err != nil {
		return err
	}
	return s.Serve(ctx)
}
