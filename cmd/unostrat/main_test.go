package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// binary is the path of the real program, built once for all the tests.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "unostrat")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "unostrat.exe")
	if output, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("go build: %v\n%s", err, output))
	}
	m.Run()
}

// outcome is how a run of the program ended.
type outcome struct {
	stdout, stderr string
	code           int
}

// run gives the program its standard input and arguments, and waits for it.
func run(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// succeed returns the standard output of a run that must exit 0.
func succeed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	got := run(t, stdin, args...)
	if got.code != 0 {
		t.Fatalf("unostrat %s: exit %d: %s", strings.Join(args, " "), got.code, got.stderr)
	}
	return got.stdout
}

// refuse wants a run to fail with the reason on standard error, and nothing on standard output.
func refuse(t *testing.T, reason, stdin string, args ...string) {
	t.Helper()
	if got := run(t, stdin, args...); got.code == 0 || got.stdout != "" || !strings.Contains(got.stderr, reason) {
		t.Errorf("unostrat %s: want a refusal with %q, got %+v", strings.Join(args, " "), reason, got)
	}
}
