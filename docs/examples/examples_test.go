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

func serve(t *testing.T) *server.Server {
	t.Helper()
	s, err := server.Listen(server.Config{Addr: "127.0.0.1:0", HTTPAddr: "127.0.0.1:0", Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = s.Serve(t.Context()) }()
	return s
}

func run(ctx context.Context, name string, args ...string) (string, error) {
	output, err := exec.CommandContext(ctx, name, args...).CombinedOutput()
	return string(output), err
}

// need skips a test that lacks a tool, but not in CI.
func need(t *testing.T, what string, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("needs %s: %v", what, err)
	}
}

func needNode(t *testing.T) {
	t.Helper()
	_, noNode := exec.LookPath("node")
	_, noModules := os.Stat("node/node_modules/@grpc/grpc-js")
	need(t, "Node, and npm ci in docs/examples/node", noNode, noModules)
}

// playGame wants a whole game, in which the bot lays cards and the service has nothing to warn of.
func playGame(t *testing.T, args ...string) {
	t.Helper()
	output, err := run(t.Context(), "go", append([]string{"run", "./backend"}, args...)...)
	if err != nil || !strings.HasSuffix(output, " wins\n") || !regexp.MustCompile(`\nbot +[RYGB].* wins \d+%`).MatchString(output) || strings.Contains(output, "warning") || strings.Contains(output, "ALERT") {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestBackendPlaysAGame(t *testing.T) { playGame(t, "-server", serve(t).Addr()) }

func TestPythonBotPlaysAGame(t *testing.T) {
	_, noPython := exec.LookPath("python3")
	need(t, "Python 3", noPython)
	t.Setenv("no_proxy", "127.0.0.1")
	url := "http://" + serve(t).HTTPAddr()
	playGame(t, "-seed", "2", "python3", "python/bot.py", url)
	playGame(t, "-seed", "4", "-join", "9", "python3", "python/bot.py", url)
}

func TestNodeBotPlaysAGame(t *testing.T) {
	needNode(t)
	addr := serve(t).Addr()
	playGame(t, "-seed", "3", "node", "node/bot.js", addr)
	playGame(t, "-seed", "5", "-join", "12", "node", "node/bot.js", addr)
}

func TestTheGuideShowsTheBotsWhole(t *testing.T) {
	guide, err := os.ReadFile("../backends.md")
	for _, path := range []string{"python/bot.py", "node/bot.js"} {
		if bot, botErr := os.ReadFile(path); err != nil || botErr != nil || !strings.Contains(string(guide), string(bot)) {
			t.Errorf("backends.md lacks today's %s: %v, %v", path, err, botErr)
		}
	}
}

func TestNodeClient(t *testing.T) {
	needNode(t)
	addr := serve(t).Addr()
	output, err := run(t.Context(), "node", "node/client.js", addr)
	if err != nil || !regexp.MustCompile(`^ACTION_PLAY R-Draw2 at 1: .+\nACTION_DRAW 6: .+\n$`).MatchString(output) {
		t.Errorf("%v\n%s", err, output)
	}
	output, err = run(t.Context(), "node", "node/client.js", addr, "R1", "P7")
	if err == nil || !strings.HasPrefix(output, "INVALID_ARGUMENT: state.hand[1]") {
		t.Errorf("%v\n%s", err, output)
	}
}
