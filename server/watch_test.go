package server

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/emptypb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/server/internal/codec"
	"github.com/unostrat/unostrat/server/internal/logs"
	"github.com/unostrat/unostrat/server/internal/metrics"
	"github.com/unostrat/unostrat/server/internal/port"
)

func TestMetricsCountCallsAndNodesUnderFixedLabels(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	service, request := unov1.NewStrategyServiceClient(v.conn), requestOf(t, plainRank)
	response, err := service.RankMoves(t.Context(), request)
	if err != nil || response.GetStats().GetNodes() == 0 {
		t.Fatal(response, err)
	}
	_, err = service.BatchRankMoves(t.Context(), &unov1.BatchRankMovesRequest{Requests: []*unov1.RankMovesRequest{request, {}, request}})
	wantCode(t, "a batch", err, codes.OK)
	wantCode(t, "HTTP", ways["HTTP"](v), codes.OK)
	wantCode(t, "an unknown method", v.conn.Invoke(t.Context(), "/uno.v1.StrategyService/Invented", request, &emptypb.Empty{}), codes.Unimplemented)
	v.get("/Invented")

	v.wantMetrics(fmt.Sprint("unostrat_nodes_total ", 4*response.GetStats().GetNodes()),
		`grpc_server_handled_total{grpc_code="OK",grpc_method="RankMoves",grpc_service="uno.v1.StrategyService",grpc_type="unary"} 2`)
	if strings.Contains(v.get("/metrics").body, "Invented") {
		t.Error("a caller chose a label")
	}
}

func TestLogsHoldNoTokenOrHand(t *testing.T) {
	for level, successes := range map[slog.Level]bool{slog.LevelDebug: true, slog.LevelInfo: false} {
		var book logBook
		s := start(t, Config{HTTPAddr: anyPort, TokenFile: tempFile(t, "right-secret"), Logger: book.logger(level)})
		member, stranger := visit(t, s, nil, "Bearer right-secret"), visit(t, s, nil, "Bearer wrong-secret")
		for name, call := range ways {
			wantCode(t, name, call(member), codes.OK)
			wantCode(t, name, call(stranger), codes.Unauthenticated)
		}
		member.send(http.MethodPost, "/v1/moves:rank", strings.NewReader(strings.Replace(plainRank, "G5", "Purple7", 1)))

		log := book.String()
		if strings.Contains(log, "secret") || strings.Contains(log, "Purple") || strings.Contains(log, "R7") {
			t.Errorf("the log tells too much:\n%s", log)
		}
		if strings.Count(log, "grpc.code=Unauthenticated") != len(ways) || !strings.Contains(log, "grpc.code=InvalidArgument") ||
			strings.Contains(log, "grpc.code=OK") != successes {
			t.Errorf("at level %v:\n%s", level, log)
		}
	}
}

// faultyService panics with a hand.
type faultyService struct {
	unov1.UnimplementedStrategyServiceServer
}

func (faultyService) RankMoves(context.Context, *unov1.RankMovesRequest) (*unov1.RankMovesResponse, error) {
	panic("R7 G5")
}

func (faultyService) Simulate(*unov1.SimulateRequest, grpc.ServerStreamingServer[unov1.SimulateResponse]) error {
	panic("R7 G5")
}

func TestPanicFreesItsSlotAndShowsNoStack(t *testing.T) {
	var book logBook
	m := metrics.New()
	unary, stream := logs.Recover(book.logger(slog.LevelInfo), m)
	server := grpc.NewServer(grpc.UnaryInterceptor(unary), grpc.StreamInterceptor(stream), grpc.ForceServerCodecV2(codec.Codec{}))
	gate := admission.New(admission.Settings{Workers: 1}, m)
	desc := gate.Wrap(unov1.StrategyService_ServiceDesc, faultyService{}, func(string) admission.Kind { return admission.Rank })
	server.RegisterService(&desc, faultyService{})
	v := visit(t, &Server{listener: &port.Port{Listener: serveMock(t, server)}}, nil, "")
	for _, name := range []string{"unary", "stream", "unary", "stream"} {
		if err := ways[name](v); err == nil || err.Error() != "rpc error: code = Internal desc = internal error" {
			t.Errorf("%s: %v", name, err)
		}
	}
	if log := book.String(); strings.Count(log, "at=server/watch_test.go:") != 4 || strings.Count(log, ".go") != 4 || strings.Contains(log, "R7") {
		t.Errorf("log:\n%s", log)
	}
}

func serveMock(t *testing.T, server *grpc.Server) net.Listener {
	listener, err := net.Listen("tcp", anyPort)
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	return listener
}

func TestEveryRefusalIsLoggedAndCounted(t *testing.T) {
	var book logBook
	s := start(t, Config{HTTPAddr: anyPort, TokenFile: tempFile(t, "secret"), Logger: book.logger(slog.LevelInfo)})
	v := visit(t, s, nil, "Bearer secret")
	oversized := strings.Repeat(" ", maxMessageBytes+1)
	post := func(v *visitor, path, body string, headers ...string) error {
		return v.send(http.MethodPost, path, strings.NewReader(body), headers...).err()
	}
	garbage := &emptypb.Empty{}
	garbage.ProtoReflect().SetUnknown([]byte{0xff})
	refusals := []struct {
		method string
		code   codes.Code
		err    error
	}{
		{"RankMoves", codes.ResourceExhausted, post(v, "/v1/moves:rank", oversized)},
		{"RankMoves", codes.InvalidArgument, post(v, "/v1/moves:rank", "{")},
		{"RankMoves", codes.Unauthenticated, post(visit(t, s, nil, ""), "/v1/moves:rank", plainRank)},
		{"RankMoves", codes.Unimplemented, v.get("/v1/moves:rank").err()},
		{"Simulate", codes.InvalidArgument, post(v, "/v1/games:simulate", oneGame, "Grpc-Timeout", "soon")},
		{"unknown", codes.NotFound, post(v, "/v1/moves:rnak", plainRank)},
		{"SolveNim", codes.InvalidArgument, v.conn.Invoke(v.context(), unov1.SolverService_SolveNim_FullMethodName, garbage, garbage)},
		{"SolveNim", codes.ResourceExhausted, v.conn.Invoke(v.context(), unov1.SolverService_SolveNim_FullMethodName, &unov1.Card{Code: oversized}, garbage)},
	}
	for _, r := range refusals {
		wantCode(t, r.method, r.err, r.code)
		// gRPC refuses an oversized request before the interceptors hear of it.
		counted := regexp.MustCompile(fmt.Sprintf(`grpc_server_handled_total\{grpc_code="%v",grpc_method="%s".*\} 1\n`, r.code, r.method))
		eventually(t, counted.String(), func() bool { return counted.MatchString(v.get("/metrics").body) })
		if line := fmt.Sprintf(`grpc.method=%s peer.address=127.0.0.1:\d+ grpc.code=%v`, r.method, r.code); !regexp.MustCompile(line).MatchString(book.String()) {
			t.Errorf("the log lacks %s:\n%s", line, book.String())
		}
	}
	v.wantMetrics(`unostrat_refusals_total{reason="too_large"} 2`, `unostrat_refusals_total{reason="malformed"} 3`)
}
