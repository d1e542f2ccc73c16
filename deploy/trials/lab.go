package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

const module = "github.com/unostrat/unostrat"

// A lab owns the processes and connections of one trial. None outlives it.
type lab struct {
	ctx      context.Context
	cancel   context.CancelFunc
	dir      string
	env      []string // for the processes that start from now on
	cleanups []func()
}

func newLab(ctx context.Context, dir string, limit time.Duration) *lab {
	l := &lab{dir: dir}
	l.ctx, l.cancel = context.WithTimeout(ctx, limit)
	return l
}

func (l *lab) close() {
	l.cancel()
	for _, cleanup := range l.cleanups {
		cleanup()
	}
}

// start runs a program with none of the caller's UNOSTRAT_ settings, so it stays on loopback.
func (l *lab) start(cmd *exec.Cmd) error {
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "UNOSTRAT_") || strings.HasPrefix(v, "OTEL_")
	})
	cmd.Env = append(cmd.Env, l.env...)
	if err := cmd.Start(); err != nil {
		return err
	}
	l.cleanups = append(l.cleanups, func() { _ = cmd.Wait() })
	return nil
}

func (l *lab) goCommand(args ...string) (string, error) {
	out, err := exec.CommandContext(l.ctx, "go", args...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, out)
	}
	return string(out), nil
}

// A replica is a running unostrat serve.
type replica struct {
	Addr     string `json:"addr"`
	HTTPAddr string `json:"http_addr"`
	cmd      *exec.Cmd
}

// serve starts a server on ports that the system picks, unless the flags name others.
func (l *lab) serve(flags ...string) (*replica, error) {
	binary := filepath.Join(l.dir, "unostrat")
	if _, err := os.Stat(binary); err != nil {
		if _, err := l.goCommand("build", "-o", binary, module+"/cmd/unostrat"); err != nil {
			return nil, err
		}
	}
	args := []string{"serve", "--log-format=json", "--addr=127.0.0.1:0", "--http-addr=127.0.0.1:0"}
	r := &replica{cmd: exec.CommandContext(l.ctx, binary, append(args, flags...)...)}
	log, err := r.cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := l.start(r.cmd); err != nil {
		return nil, err
	}
	lines := bufio.NewReader(log)
	first, _ := lines.ReadBytes('\n')
	if err := json.Unmarshal(first, r); err != nil {
		return nil, fmt.Errorf("the server did not start: %s", first)
	}
	go func() { _, _ = io.Copy(io.Discard, lines) }()
	return r, nil
}

// dial connects without the SDK, whose retries would hide failures.
func (l *lab) dial(r *replica) *grpc.ClientConn {
	conn, err := grpc.NewClient(r.Addr, grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)))
	if err != nil {
		panic(err) // The address came from a listener.
	}
	l.cleanups = append(l.cleanups, func() { conn.Close() })
	return conn
}

func (r *replica) metric(name string) (float64, error) { return r.read("/metrics", name+" ") }

// read returns the number after name on a page of the HTTP port.
func (r *replica) read(path, name string) (float64, error) {
	response, err := httpClient.Get("http://" + r.HTTPAddr + path)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	return numberAfter(response.Body, name)
}

// peakMiB is the most memory that the process has had resident.
func (r *replica) peakMiB() (float64, error) {
	status, err := os.Open(fmt.Sprintf("/proc/%d/status", r.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	defer status.Close()
	kiB, err := numberAfter(status, "VmHWM:")
	return kiB / 1024, err
}

func numberAfter(text io.Reader, name string) (float64, error) {
	for lines := bufio.NewScanner(text); lines.Scan(); {
		if value, found := strings.CutPrefix(lines.Text(), name); found {
			return strconv.ParseFloat(strings.Trim(value, " \tkB"), 64)
		}
	}
	return 0, fmt.Errorf("no line has %s", name)
}

func (l *lab) pause(span time.Duration) {
	select {
	case <-time.After(span):
	case <-l.ctx.Done():
	}
}
