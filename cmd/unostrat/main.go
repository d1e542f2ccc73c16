// Unostrat ranks UNO moves, serves them over gRPC, and plays, analyzes and solves games.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// commands holds one kong.DynamicCommand for each command file.
var commands []kong.Option

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	parsed := kong.Parse(&struct{}{}, append(commands,
		kong.Name("unostrat"),
		kong.Description("Ranks the legal moves of an UNO position."),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)...)
	parsed.FatalIfErrorf(parsed.Run())
}
