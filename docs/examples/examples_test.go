// Package examples_test runs the examples against a real server.
package examples_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/server"
)

func serve(t *testing.T) (addr string) {
	t.Helper()
	s, err := server.Listen(server.Config{Addr: "127.0.0.1:0", Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = s.Serve(t.Context()) }()
	return s.Addr()
}

func run(ctx context.Context, name string, args ...string) (string, error) {
	output, err := exec.CommandContext(ctx, name, args...).CombinedOutput()
	return string(output), err
}

func TestBackendPlaysAGame(t *testing.T) {
	output, err := run(t.Context(), "go", "run", "./backend", "-server", serve(t))
	if err != nil || !strings.HasSuffix(output, " wins\n") || !strings.Contains(output, "\nbot ") || strings.Contains(output, "warning") {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestNodeClient(t *testing.T) {
	_, noNode := exec.LookPath("node")
	_, noModules := os.Stat("node/node_modules/@grpc/grpc-js")
	if err := errors.Join(noNode, noModules); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skipf("needs Node, and npm ci in docs/examples/node: %v", err)
	}
	addr := serve(t)
	output, err := run(t.Context(), "node", "node/client.js", addr)
	if err != nil || !regexp.MustCompile(`^ACTION_PLAY R-Draw2 at 1: .+\nACTION_DRAW 6: .+\n$`).MatchString(output) {
		t.Errorf("%v\n%s", err, output)
	}
	output, err = run(t.Context(), "node", "node/client.js", addr, "R1", "P7")
	if err == nil || !strings.HasPrefix(output, "INVALID_ARGUMENT: state.hand[1]") {
		t.Errorf("%v\n%s", err, output)
	}
}
