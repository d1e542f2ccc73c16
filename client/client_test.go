package client_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// replica is a server that answers RankMoves as a test tells it to.
type replica struct {
	unov1.UnimplementedStrategyServiceServer
	*grpc.Server
	addr   string
	health *health.Server
	calls  atomic.Int64
	answer func(ctx context.Context, call int64) error
}

func (r *replica) RankMoves(ctx context.Context, _ *unov1.RankMovesRequest) (*unov1.RankMovesResponse, error) {
	return &unov1.RankMovesResponse{}, r.answer(ctx, r.calls.Add(1))
}

func startReplica(t *testing.T, answer func(context.Context, int64) error, options ...grpc.ServerOption) *replica {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := &replica{Server: grpc.NewServer(options...), addr: listener.Addr().String(), health: health.NewServer(), answer: answer}
	unov1.RegisterStrategyServiceServer(r.Server, r)
	healthpb.RegisterHealthServer(r.Server, r.health)
	go func() { _ = r.Serve(listener) }()
	t.Cleanup(r.Stop)
	return r
}

func succeed(context.Context, int64) error { return nil }

func connect(t *testing.T, target string, options ...client.Option) *client.Client {
	t.Helper()
	c, err := client.New(target, options...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close() })
	return c
}

func rank(t *testing.T, c *client.Client) error {
	t.Helper()
	_, err := c.Rank(t.Context(), client.NewRequest([]string{"R7"}, "R5", 3))
	return err
}

func TestErrorsCanBeToldApartAndOnlyUnavailableIsRetried(t *testing.T) {
	kinds := map[codes.Code]error{
		codes.InvalidArgument: client.ErrInvalid, codes.ResourceExhausted: client.ErrOverloaded, codes.Unavailable: client.ErrUnavailable,
		codes.Unauthenticated: client.ErrDenied, codes.DeadlineExceeded: context.DeadlineExceeded, codes.Canceled: context.Canceled,
	}
	for code := range kinds {
		r := startReplica(t, func(context.Context, int64) error { return status.Error(code, "no") })
		err := rank(t, connect(t, r.addr))
		for other, kind := range kinds {
			if errors.Is(err, kind) != (other == code) || status.Code(err) != code {
				t.Errorf("%v: got %v; is it %v? %v", code, err, kind, errors.Is(err, kind))
			}
		}
		if want := map[bool]int64{true: 5, false: 1}[code == codes.Unavailable]; r.calls.Load() != want {
			t.Errorf("%v: %d attempts, want %d", code, r.calls.Load(), want)
		}
	}
}

func TestRefusalsNameTheField(t *testing.T) {
	c := connect(t, addr)
	good, bad := client.NewRequest([]string{"R7"}, "R5", 3), client.NewRequest([]string{"R7", "P7"}, "R5", 3)
	_, alone := c.Rank(t.Context(), bad)
	results, err := c.RankBatch(t.Context(), good, bad)
	if err != nil || len(results) != 2 || results[0].Err != nil || len(results[0].Response.GetMoves()) != 2 {
		t.Fatal(results, err)
	}
	for _, err := range []error{alone, results[1].Err} {
		if e, ok := errors.AsType[*client.Error](err); !ok || e.Field != "state.hand[1]" || !errors.Is(err, client.ErrInvalid) {
			t.Errorf("got %#v", err)
		}
	}
	if _, err := c.Rank(t.Context(), client.NewRequest(nil, strings.Repeat("R", 1<<20), 3)); status.Code(err) != codes.ResourceExhausted || !errors.Is(err, client.ErrInvalid) {
		t.Errorf("an oversized request: got %v", err)
	}
	stream, err := c.Strategy().Simulate(t.Context(), &unov1.SimulateRequest{Players: []string{"nobody"}})
	if err == nil {
		_, err = stream.Recv()
	}
	if !errors.Is(err, client.ErrInvalid) {
		t.Errorf("a stream: got %v", err)
	}
}

func TestDefaultDeadline(t *testing.T) {
	var left atomic.Int64
	r := startReplica(t, func(ctx context.Context, _ int64) error {
		left.Store(0)
		if deadline, ok := ctx.Deadline(); ok {
			left.Store(int64(time.Until(deadline)))
		}
		return nil
	})
	hour, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	for _, c := range []struct {
		name string
		call func() error
		want time.Duration
	}{
		{"default", func() error { return rank(t, connect(t, r.addr)) }, client.DefaultTimeout},
		{"none", func() error { return rank(t, connect(t, r.addr, client.WithTimeout(0))) }, 0},
		{"the caller's", func() error { _, err := connect(t, r.addr).Rank(hour, &unov1.RankMovesRequest{}); return err }, time.Hour},
	} {
		err := c.call()
		if got := time.Duration(left.Load()); err != nil || got > c.want || got < c.want/2 {
			t.Errorf("%s: got %v, %v", c.name, got, err)
		}
	}
}

func TestTLSAndToken(t *testing.T) {
	web := httptest.NewTLSServer(nil) // for its certificate, which names 127.0.0.1
	defer web.Close()
	roots := x509.NewCertPool()
	roots.AddCert(web.Certificate())
	r := startReplica(t, func(ctx context.Context, _ int64) error {
		if !slices.Equal(metadata.ValueFromIncomingContext(ctx, "authorization"), []string{"Bearer sesame"}) {
			return status.Error(codes.Unauthenticated, "no")
		}
		return nil
	}, grpc.Creds(credentials.NewServerTLSFromCert(&web.TLS.Certificates[0])))
	trusting, token := client.WithTLS(&tls.Config{RootCAs: roots}), client.WithToken("sesame")
	for name, c := range map[string]struct {
		client *client.Client
		want   error
	}{
		"one server":        {connect(t, r.addr, trusting, token), nil},
		"a list":            {connect(t, r.addr+","+r.addr, trusting, token), nil},
		"no token":          {connect(t, r.addr, trusting), client.ErrDenied},
		"an unknown issuer": {connect(t, r.addr, client.WithTLS(nil), token), client.ErrUnavailable},
	} {
		if err := rank(t, c.client); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestNewRefusesBadSettings(t *testing.T) {
	for target, token := range map[string]string{"": "", "127.0.0.1:1,127.0.0.1": "", "127.0.0.1:1": "sesame\n"} {
		if _, err := client.New(target, client.WithToken(token)); err == nil || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%q with %q: got %v", target, token, err)
		}
	}
}

func TestReplicas(t *testing.T) {
	a, b, c := startReplica(t, succeed), startReplica(t, succeed), startReplica(t, succeed)
	balanced := connect(t, a.addr+", "+b.addr+","+c.addr)
	// settle calls until six in a row are spread so. None may fail on the way.
	settle := func(want ...int64) {
		t.Helper()
		var got []int64
		for deadline := time.Now().Add(20 * time.Second); !slices.Equal(got, want); {
			if time.Now().After(deadline) {
				t.Fatalf("calls are spread %v, want %v", got, want)
			}
			for range 6 {
				if err := rank(t, balanced); err != nil {
					t.Fatal(err)
				}
			}
			got = []int64{a.calls.Swap(0), b.calls.Swap(0), c.calls.Swap(0)}
		}
	}
	settle(2, 2, 2)
	a.health.Shutdown()
	settle(0, 3, 3)
	b.Stop()
	settle(0, 0, 6)
	a.health.Resume()
	settle(3, 0, 3)
}

func TestLinksNothingOfTheServer(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{if .Module}}{{.ImportPath}}{{end}}", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	const module = "github.com/unostrat/unostrat/"
	allowed := []string{
		module + "client", module + "gen/uno/v1", module + "internal/wire", module + "strategy/uno",
		module + "strategy/track", module + "strategy/internal/engine",
		"google.golang.org/grpc", "google.golang.org/protobuf", "google.golang.org/genproto/googleapis/rpc", "golang.org/x/",
	}
	for path := range strings.FieldsSeq(string(output)) {
		if !slices.ContainsFunc(allowed, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
			t.Errorf("the client links %s", path)
		}
	}
}
