package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

const (
	anyPort   = "127.0.0.1:0"
	plainRank = `{"state": {"hand": [{"code": "R7"}, {"code": "G5"}, {"code": "Wild"}], "top_card": {"code": "R5"}, "opponent_hand_sizes": [7, 7, 7]}}`
	oneGame   = `{"players": ["random", "thumb"], "games": 1}`
)

// A visitor reaches a server by either port.
type visitor struct {
	t             *testing.T
	conn          *grpc.ClientConn
	http          *http.Client
	url           string
	authorization string
}

func visit(t *testing.T, s *Server, secure *tls.Config, authorization string) *visitor {
	v := &visitor{t: t, url: "http://" + s.HTTPAddr(), authorization: authorization}
	v.http = &http.Client{Transport: &http.Transport{TLSClientConfig: secure}}
	t.Cleanup(v.http.CloseIdleConnections)
	if secure == nil {
		v.conn = dial(t, s)
	} else {
		v.conn, v.url = dial(t, s, grpc.WithTransportCredentials(credentials.NewTLS(secure))), "https://"+s.HTTPAddr()
	}
	return v
}

// ways are all the forms that a call can take. Each guard must hold on each.
var ways = map[string]func(*visitor) error{
	"unary": func(v *visitor) error {
		_, err := unov1.NewStrategyServiceClient(v.conn).RankMoves(v.context(), requestOf(v.t, plainRank))
		return err
	},
	"stream": func(v *visitor) error {
		return drainStream(unov1.NewStrategyServiceClient(v.conn).Simulate(v.context(), &unov1.SimulateRequest{Players: []string{"random", "thumb"}, Games: 1}))
	},
	"HTTP": func(v *visitor) error {
		return v.send(http.MethodPost, "/v1/moves:rank", strings.NewReader(plainRank)).err()
	},
	"HTTP stream": func(v *visitor) error {
		return v.send(http.MethodPost, "/v1/games:simulate", strings.NewReader(oneGame)).err()
	},
}

func drainStream[M any](stream grpc.ServerStreamingClient[M], err error) error {
	for err == nil {
		_, err = stream.Recv()
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (v *visitor) context() context.Context {
	if v.authorization == "" {
		return v.t.Context()
	}
	return metadata.AppendToOutgoingContext(v.t.Context(), "authorization", v.authorization)
}

// A page is an HTTP response. Its code is 0 if there was none, and its body then says why.
type page struct {
	code   int
	header http.Header
	body   string
}

func (v *visitor) send(method, path string, body io.Reader, headers ...string) page {
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.url+path, body)
	if err != nil {
		return page{body: err.Error()}
	}
	if v.authorization != "" {
		request.Header.Set("Authorization", v.authorization)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := v.http.Do(request)
	if err != nil {
		return page{body: err.Error()}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return page{body: err.Error()}
	}
	return page{response.StatusCode, response.Header, string(text)}
}

func (v *visitor) get(path string) page { return v.send(http.MethodGet, path, nil) }

// err is the status in the body. Without one it is Unavailable, as for a failed gRPC connection.
func (p page) err() error {
	if p.code == http.StatusOK {
		return nil
	}
	var body struct{ Code codes.Code }
	if json.Unmarshal([]byte(p.body), &body) != nil {
		return status.Error(codes.Unavailable, p.body)
	}
	return status.Error(cmp.Or(body.Code, codes.Unknown), p.body)
}

func (v *visitor) wantMetrics(lines ...string) {
	v.t.Helper()
	text := v.get("/metrics").body
	for _, line := range lines {
		if !strings.Contains(text, "\n"+line+"\n") {
			v.t.Errorf("/metrics lacks %s", line)
		}
	}
}

func wantCode(t *testing.T, what string, err error, want codes.Code) {
	t.Helper()
	if status.Code(err) != want {
		t.Errorf("%s: got %v, want %v", what, err, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(20 * time.Second); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("it never came about that %s", what)
		}
	}
}

// withSomeDeadline doubles a deadline until a call that must beat it does, as it will on a machine of any speed.
func withSomeDeadline(t *testing.T, what string, holds func(context.Context, time.Duration) bool) {
	t.Helper()
	timeout := 25 * time.Millisecond
	eventually(t, what, func() bool {
		timeout *= 2
		ctx, cancel := context.WithTimeout(t.Context(), timeout)
		defer cancel()
		return holds(ctx, timeout)
	})
}

func tempFile(t *testing.T, content string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

// A logBook keeps what a server logs.
type logBook struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBook) logger(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(b, &slog.HandlerOptions{Level: level}))
}

func (b *logBook) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(line)
}

func (b *logBook) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
