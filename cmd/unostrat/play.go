package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/unostrat/unostrat/server"
	"github.com/unostrat/unostrat/strategy"
)

type playCmd struct {
	Addr  string `placeholder:"ADDR" help:"Address of the page. Default 127.0.0.1:8108, or any free port if that is taken."`
	Model string `placeholder:"DIR" help:"Play by the models that train left in this folder. Default the embedded ones."`
}

func (c *playCmd) Run(ctx context.Context) (err error) {
	// The port is fixed where it can be, so that a link still opens after a restart.
	config := server.Config{
		Addr: "127.0.0.1:0", HTTPAddr: cmp.Or(c.Addr, "127.0.0.1:8108"), DrainTimeout: time.Second,
		Logger: slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	if c.Model != "" {
		if config.Model, err = strategy.LoadModel(c.Model); err != nil {
			return err
		}
	}
	s, err := server.Listen(config)
	if err != nil && c.Addr == "" {
		config.HTTPAddr = "127.0.0.1:0"
		s, err = server.Listen(config)
	}
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(stdout, "Open http://%s/ in a browser. Ctrl-C stops the server.\n", s.HTTPAddr()); err != nil {
		return err // nobody would find the page
	}
	return s.Serve(ctx)
}
