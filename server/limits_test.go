package server

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/encoding/protojson"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestBadSettingsFailAtStart(t *testing.T) {
	taken, secure := start(t, Config{}).Addr(), newAuthority(t).serverConfig(t)
	for want, config := range map[string]Config{
		"workers must be":           {Workers: -1},
		"rate-limit must be":        {RateLimit: math.NaN()},
		"drain-timeout must be":     {DrainTimeout: -time.Second},
		"rate-burst needs":          {RateBurst: 5},
		"go together":               {TLSCert: secure.TLSCert},
		"tls-client-ca needs":       {TLSClientCA: secure.TLSCert},
		"tls-cert and tls-key: ":    {TLSCert: secure.TLSCert, TLSKey: secure.TLSCert},
		"holds no PEM certificate":  {TLSCert: secure.TLSCert, TLSKey: secure.TLSKey, TLSClientCA: secure.TLSKey},
		"token-file: open":          {TokenFile: t.TempDir() + "/absent"},
		"holds no token":            {TokenFile: tempFile(t, "# none\n")},
		"line 2: a token is":        {TokenFile: tempFile(t, "good\nBearer secret\n")},
		"pprof needs":               {Profiler: http.NotFoundHandler()},
		"otlp-endpoint must be":     {OTLPEndpoint: "127.0.0.1:4317"},
		"addr: listen tcp: address": {Addr: "50051"},
		"probe-addr: listen":        {ProbeAddr: taken},
		"http-addr: listen":         {HTTPAddr: taken},
	} {
		if config.Addr == "" {
			config.Addr = anyPort
		}
		if _, err := Listen(config); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestMessageAndHeaderSize(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	service := unov1.NewStrategyServiceClient(v.conn)
	for size, want := range map[int]codes.Code{maxMessageBytes - 100: codes.InvalidArgument, maxMessageBytes: codes.ResourceExhausted} {
		_, err := service.RankMoves(t.Context(), &unov1.RankMovesRequest{State: &unov1.GameState{TopCard: &unov1.Card{Code: strings.Repeat("x", size)}}})
		wantCode(t, fmt.Sprint(size, " bytes"), err, want)
	}
	for size, fits := range map[int]bool{maxHeaderBytes / 2: true, 2 * maxHeaderBytes: false} {
		padding := strings.Repeat("x", size)
		_, err := service.RankMoves(metadata.AppendToOutgoingContext(t.Context(), "padding", padding), requestOf(t, plainRank))
		p := v.send(http.MethodPost, "/v1/moves:rank", strings.NewReader(plainRank), "Padding", padding)
		if (err == nil) != fits || (p.code == http.StatusOK) != fits {
			t.Errorf("a header of %d bytes: gRPC %v, HTTP %d", size, err, p.code)
		}
	}
}

func openSocket(t *testing.T, addr string) net.Conn {
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	if err := conn.SetDeadline(time.Now().Add(20 * time.Second)); err != nil {
		t.Fatal(err)
	}
	return conn
}

func TestConnectionLimit(t *testing.T) {
	s := start(t, Config{HTTPAddr: anyPort, ProbeAddr: anyPort, MaxConnections: 1})
	first, second := openSocket(t, s.Addr()), openSocket(t, s.HTTPAddr())
	for name, call := range ways {
		wantCode(t, name, call(visit(t, s, nil, "")), codes.Unavailable)
	}
	prober := visit(t, s, nil, "")
	prober.url = "http://" + s.ProbeAddr()
	openSocket(t, s.ProbeAddr())
	if health, call := prober.get("/healthz"), prober.send(http.MethodPost, "/v1/moves:rank", nil); health.code != 200 || call.code != 404 {
		t.Errorf("the probe port answers %+v, and to a call %+v", health, call)
	}
	first.Close()
	second.Close()
	for _, name := range []string{"unary", "HTTP"} {
		eventually(t, "a closed connection makes room", func() bool { return ways[name](visit(t, s, nil, "")) == nil })
	}
}

func TestStreamLimit(t *testing.T) {
	health := healthpb.NewHealthClient(dial(t, start(t, Config{MaxStreams: 1})))
	if _, err := health.Watch(t.Context(), &healthpb.HealthCheckRequest{}); err != nil {
		t.Fatal(err)
	}
	held, release := context.WithTimeout(t.Context(), 20*time.Second)
	defer release()
	if _, err := health.Watch(held, &healthpb.HealthCheckRequest{}); err != nil {
		t.Fatalf("a stream beside the health watch: %v", err)
	}
	short, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	_, err := health.Check(short, &healthpb.HealthCheckRequest{})
	wantCode(t, "a stream too many", err, codes.DeadlineExceeded)
	release()
	_, err = health.Check(t.Context(), &healthpb.HealthCheckRequest{})
	wantCode(t, "after one ended", err, codes.OK)
}

func TestSlowClientsAreDropped(t *testing.T) {
	s := start(t, Config{HTTPAddr: anyPort, ClientTimeout: 300 * time.Millisecond})
	for _, c := range []struct{ addr, sent, want string }{
		{s.Addr(), "PRI *", ""},
		{s.HTTPAddr(), "POST /v1/moves:rank HTTP/1.1\r\n", ""},
		{s.HTTPAddr(), "POST /v1/moves:rank HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{", "HTTP/1.1 408"},
	} {
		conn := openSocket(t, c.addr)
		if _, err := io.WriteString(conn, c.sent); err != nil {
			t.Fatal(err)
		}
		if reply, err := io.ReadAll(conn); err != nil || !strings.HasPrefix(string(reply), c.want) {
			t.Errorf("after %q: %q, %v", c.sent, reply, err)
		}
	}
}

func TestClientTimeoutSparesASlowAnswer(t *testing.T) {
	s := start(t, Config{HTTPAddr: anyPort, ClientTimeout: 500 * time.Millisecond})
	time.AfterFunc(time.Second, occupy(t, s.gate.Lanes[admission.Simulate]))
	wantCode(t, "a call that waited", ways["HTTP stream"](visit(t, s, nil, "")), codes.OK)
}

func TestClientThatStopsReadingLosesItsSlot(t *testing.T) {
	var book logBook
	s := start(t, Config{HTTPAddr: anyPort, Workers: 1, ClientTimeout: 300 * time.Millisecond, Logger: book.logger(slog.LevelInfo)})
	// Its transcript is more than the buffers on the way can hold.
	match := &unov1.SimulateRequest{Players: slices.Repeat([]string{"random"}, 64), Games: 1, Transcript: true, TargetScore: 10_000, Rules: &unov1.Rules{DrawUntilPlayable: true}}
	v := visit(t, s, nil, "")
	for i, ask := range []func() error{
		func() error {
			_, err := unov1.NewStrategyServiceClient(dial(t, s, grpc.WithStaticStreamWindowSize(64<<10))).Simulate(t.Context(), match)
			return err
		},
		func() error {
			request, err := http.NewRequest(http.MethodPost, v.url+"/v1/games:simulate", strings.NewReader(protojson.Format(match)))
			if err != nil {
				return err
			}
			return request.Write(openSocket(t, s.HTTPAddr()))
		},
	} {
		wantCode(t, "asking", ask(), codes.OK)
		eventually(t, "the match is ended", func() bool { return strings.Count(book.String(), "grpc.code=DeadlineExceeded") == i+1 })
		wantCode(t, "the next match", ways["stream"](v), codes.OK)
	}
}

func TestGzipOverGRPC(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	_, err := service.RankMoves(t.Context(), requestOf(t, plainRank), grpc.UseCompressor("gzip"))
	wantCode(t, "a ranking", err, codes.OK)
	large := &unov1.GameState{TopCard: &unov1.Card{Code: strings.Repeat("x", maxMessageBytes)}}
	_, err = service.RankMoves(t.Context(), &unov1.RankMovesRequest{State: large}, grpc.UseCompressor("gzip"))
	wantCode(t, "a request that unzips to more than the limit", err, codes.ResourceExhausted)
}

func TestCallTimeout(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort, CallTimeout: 100 * time.Millisecond}), nil, "")
	conn := v.conn
	if p := v.send(http.MethodPost, "/v1/games:simulate", strings.NewReader(protojson.Format(longMatch)), "Grpc-Timeout", "1H"); !regexp.MustCompile(`"error":\{"code":4,.*\n$`).MatchString(p.body) {
		t.Errorf("over HTTP a long match ends with %s", p.body[max(0, len(p.body)-200):])
	}
	err := drainStream(unov1.NewStrategyServiceClient(conn).Simulate(t.Context(), longMatch))
	wantCode(t, "a long match", err, codes.DeadlineExceeded)

	silent, err := conn.NewStream(t.Context(), &grpc.StreamDesc{ServerStreams: true}, unov1.StrategyService_Simulate_FullMethodName)
	if err == nil {
		err = silent.RecvMsg(&unov1.SimulateResponse{})
	}
	wantCode(t, "a request that never comes", err, codes.DeadlineExceeded)
}

// longMatch would take many seconds. Its transcript shows that it has begun, and its test keeps a
// slow machine from refusing it.
var longMatch = &unov1.SimulateRequest{
	Players: []string{"minimax:nodes=1000", "minimax:nodes=1001"}, Games: 4000, Transcript: true, Test: &unov1.SequentialTest{Margin: 0.001},
}

// Every card may be aimed at every seat, which no rule allows. The wilds among them stand for four moves each.
func TestAllowedMovesAreRankedUpToTheirLimit(t *testing.T) {
	const limit = 4000
	request := requestOf(t, `{"rules": {"preset": "party"}, "explain": true, "state": {"top_card": {"code": "R5"}}}`)
	request.State.OpponentHandSizes = slices.Repeat([]uint32{3}, uno.MaxSeats-1)
	want := 0
	for rank := uno.LastCountedRank; rank >= uno.Zero; rank-- {
		for color := uno.NoColor; color <= uno.Blue; color++ {
			card := uno.Card{Color: color, Rank: rank}
			if !card.Valid() || card != card.Face() {
				continue
			}
			request.State.Hand = append(request.State.Hand, wire.CardProto(card))
			for seat := 0; seat < uno.MaxSeats && len(request.AllowedMoves) < limit; seat++ {
				request.AllowedMoves = append(request.AllowedMoves, wire.MoveProto(uno.Move{Action: uno.Play, Card: card, Target: seat}))
				if want++; card.IsWild() && rank != uno.WildRoulette {
					want += 3
				}
			}
		}
	}
	service := unov1.NewStrategyServiceClient(connect(t))
	for _, request.Evaluator = range []unov1.Evaluator{1, 2, 3} {
		if response, err := service.RankMoves(t.Context(), request); err != nil || len(response.GetMoves()) != want {
			t.Errorf("%v: got %d of %d moves, %v", request.GetEvaluator(), len(response.GetMoves()), want, err)
		}
	}
	if len(request.GetAllowedMoves()) != limit {
		t.Fatalf("only %d moves were sent", len(request.GetAllowedMoves()))
	}
	request.AllowedMoves = append(request.AllowedMoves, request.AllowedMoves[0])
	_, err := service.RankMoves(t.Context(), request)
	wantRefusal(t, err, "allowed_moves")
}
