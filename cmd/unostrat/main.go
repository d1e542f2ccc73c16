// Unostrat ranks UNO moves, serves them over gRPC, and plays, analyzes and solves games.
package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/unostrat/unostrat/strategy/uno"
)

type commands struct {
	Serve    serveCmd    `cmd:"" help:"Serve rankings over gRPC and HTTP/JSON."`
	Play     playCmd     `cmd:"" help:"Serve a page on which to set up a position, play a game and review it."`
	Rank     rankCmd     `cmd:"" help:"Rank the legal moves of a position."`
	Simulate simulateCmd `cmd:"" help:"Play whole games: one with its transcript, or a match."`
	Review   reviewCmd   `cmd:"" help:"Grade each choice of a logged game."`
	Analyze  analyzeCmd  `cmd:"" help:"Describe a hand as a graph of the cards that can follow each other."`
	Solve    solveCmd    `cmd:"" help:"Solve a small game exactly."`
	Train    trainCmd    `cmd:"" help:"Make the learned models again, by self-play."`
	Version  versionCmd  `cmd:"" help:"Print the version."`
}

// helpLists are those that the flags' help takes from the rules.
func helpLists() kong.Vars {
	return kong.Vars{"presets": strings.Join(uno.PresetNames(), ", "), "kinds": kindsHelp()}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// Otherwise a reader that leaves, such as head, would end a command before it has saved its files.
	signal.Ignore(syscall.SIGPIPE)
	parser := kong.Must(new(commands), append(decimalNumbers,
		kong.Name("unostrat"),
		kong.Description("Ranks the legal moves of an UNO position."),
		helpLists(),
		kong.Writers(os.Stdout, stderr), //nolint:forbidigo // the help takes its width from the terminal
		kong.BindTo(ctx, (*context.Context)(nil)),
	)...)
	parsed, err := parser.Parse(shieldNegativeRows(os.Args[1:]))
	if err == nil {
		err = cmp.Or(parsed.Run(), stdout.err)
	}
	if errors.Is(err, syscall.EPIPE) {
		os.Exit(readerLeft)
	}
	parser.FatalIfErrorf(err)
}

// readerLeft is the status that a shell gives a command which SIGPIPE has ended, in silence.
const readerLeft = 128 + 13
