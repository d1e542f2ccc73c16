package server

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/internal/admission"
)

type openAPIPaths map[string]struct {
	Post struct {
		OperationID string
		Produces    []string
		Responses   map[string]struct{ Schema struct{ Format string } }
	}
}

func readOpenAPI(t *testing.T) openAPIPaths {
	var file struct{ Paths openAPIPaths }
	text, err := os.ReadFile("../gen/openapi.json")
	if err == nil {
		err = json.Unmarshal(text, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Paths
}

func TestEveryCallHasARouteInTheOpenAPIFile(t *testing.T) {
	routes := map[string]string{}
	for path, item := range readOpenAPI(t) {
		routes[item.Post.OperationID] = path
	}
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	check := func(service grpc.ServiceDesc, method, kind string) {
		route := routes[strings.TrimPrefix(service.ServiceName, "uno.v1.")+"_"+method]
		if p := v.send(http.MethodPost, route, strings.NewReader("{}")); p.code != http.StatusOK && p.code != http.StatusBadRequest {
			t.Errorf("%s at %q: %+v", method, route, p)
		}
		v.wantMetrics(`grpc_server_started_total{grpc_method="` + method + `",grpc_service="` + service.ServiceName + `",grpc_type="` + kind + `"} 1`)
	}
	for _, service := range []grpc.ServiceDesc{unov1.StrategyService_ServiceDesc, unov1.SolverService_ServiceDesc} {
		for _, m := range service.Methods {
			check(service, m.MethodName, "unary")
		}
		for _, s := range service.Streams {
			check(service, s.StreamName, "server_stream")
		}
	}
}

func TestHTTPAnswersAsGRPCDoes(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	want, err := unov1.NewStrategyServiceClient(v.conn).RankMoves(t.Context(), requestOf(t, plainRank))
	if err != nil {
		t.Fatal(err)
	}
	for _, body := range []string{
		plainRank,
		"\ufeff" + strings.NewReplacer("top_card", "topCard", `"code": "R7"`, `"color": "red", "rank": "RANK_SEVEN"`, ", ", ",\r\n").Replace(plainRank),
		plainRank + strings.Repeat(" ", maxMessageBytes-len(plainRank)),
	} {
		// This is the content type that curl -d sends.
		p := v.send(http.MethodPost, "/v1/moves:rank", strings.NewReader(body), "Content-Type", "application/x-www-form-urlencoded")
		got := &unov1.RankMovesResponse{}
		if err := protojson.Unmarshal([]byte(p.body), got); err != nil {
			t.Fatalf("%+v: %v", p, err)
		}
		if got.Stats.Elapsed = want.Stats.Elapsed; !proto.Equal(got, want) || !strings.Contains(p.body, `"handIndex"`) {
			t.Errorf("got %s, want %v", p.body, want)
		}
	}

	lines := strings.Split(strings.TrimSpace(v.send(http.MethodPost, "/v1/games:simulate", strings.NewReader(oneGame)).body), "\n")
	var last struct {
		Result struct{ Result struct{ Games int } }
	}
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &last); err != nil || last.Result.Result.Games != 1 {
		t.Errorf("the stream ends with %s: %v", lines[len(lines)-1], err)
	}
}

func TestHTTPRefusals(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	text := strings.NewReader
	edited := func(old, replacement string) io.Reader { return text(strings.Replace(plainRank, old, replacement, 1)) }
	oversized := plainRank + strings.Repeat(" ", maxMessageBytes)
	for _, c := range []struct {
		method, path string
		body         io.Reader
		code         int
		cause        string
	}{
		{"POST", "/v1/moves:rank", edited("top_card", "topcart"), 400, "state.topcart"},
		{"POST", "/v1/moves:rank", edited("G5", "P7"), 400, "state.hand[1]"},
		{"POST", "/v1/moves:rank", edited("{", `{"evaluator": 99,`), 400, "evaluator"},
		{"POST", "/v1/moves:rank", text(plainRank[:40]), 400, "JSON"},
		{"POST", "/v1/moves:rank", text(plainRank + "{}"), 400, "JSON"},
		{"POST", "/v1/moves:batchRank", text(""), 400, "JSON"},
		{"POST", "/v1/games:simulate", text(`{"player": []}`), 400, "player"},
		{"POST", "/v1/moves:rank", text(oversized), 413, "1 MiB"},
		{"POST", "/v1/moves:rank", io.MultiReader(text(oversized)), 413, "1 MiB"},                                             // of no stated length
		{"POST", "/v1/matrix:solve", text(`{"rows": [{"payoffs": [` + strings.Repeat("1,", 1<<17) + `1]}]}`), 400, "columns"}, // which is over 1 MiB as protobuf
		{"GET", "/v1/moves:rank", nil, 405, "POST"},
		{"POST", "/v1/moves:rnak", text(plainRank), 404, "Not Found"},
		{"GET", "/debug/pprof/", nil, 404, "Not Found"},
	} {
		if p := v.send(c.method, c.path, c.body); p.code != c.code || !strings.Contains(p.body, c.cause) {
			t.Errorf("%s %s: got %d %s, want %d with %q", c.method, c.path, p.code, p.body, c.code, c.cause)
		}
	}
}

func TestHTTPReadsGzip(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	zip := func(text string) string {
		var zipped strings.Builder
		w := gzip.NewWriter(&zipped)
		if _, err := io.WriteString(w, text); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		return zipped.String()
	}
	for _, c := range []struct {
		encoding, body string
		code           int
		cause          string
	}{
		{"gzip", zip(plainRank), 200, "moves"},
		{"UTF-8", plainRank, 200, "moves"},
		{"gzip", zip(plainRank + strings.Repeat(" ", maxMessageBytes)), 413, "1 MiB"},
		{"gzip", zip(plainRank)[:40], 400, "cut short"},
		{"gzip", plainRank, 400, "not gzip"},
		{"", zip(plainRank), 400, "Content-Encoding: gzip"},
		{"identity", plainRank, 200, "moves"},
		{"br", "\x0b", 415, "only gzip"},
		{"snappy", "\x0b", 415, "only gzip"},
		{"snappy", plainRank, 415, "only gzip"},
		{"gzip, br", zip(plainRank), 415, "only gzip"},
	} {
		p := v.send(http.MethodPost, "/v1/moves:rank", strings.NewReader(c.body), "Content-Encoding", c.encoding)
		if p.code != c.code || !strings.Contains(p.body, c.cause) {
			t.Errorf("%q: got %d %s, want %d with %q", c.encoding, p.code, p.body, c.code, c.cause)
		}
	}
}

func TestATimeoutOfZeroHasExpired(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	for path, body := range map[string]string{"/v1/moves:rank": plainRank, "/v1/games:simulate": oneGame, "/v1/nim:solve": `{"piles": [1]}`} {
		p := v.send(http.MethodPost, path, strings.NewReader(body), "Grpc-Timeout", "0m")
		if wantCode(t, path, p.err(), codes.DeadlineExceeded); p.code != http.StatusGatewayTimeout {
			t.Errorf("%s: %+v", path, p)
		}
	}
}

func TestLargeBodyWaitsOnlyInItsOwnLaneAndWithinItsDeadline(t *testing.T) {
	s := start(t, Config{HTTPAddr: anyPort, Workers: 1})
	v, padding := visit(t, s, nil, ""), strings.Repeat(" ", maxMessageBytes/2)
	release, batch := occupy(t, s.gate.Lanes[admission.Bulk]), make(chan error)
	go func() { batch <- v.send(http.MethodPost, "/v1/moves:batchRank", strings.NewReader("{}"+padding)).err() }()
	v.awaitQueue("bulk", 1)
	rank := func(timeout string) error {
		return v.send(http.MethodPost, "/v1/moves:rank", strings.NewReader(plainRank+padding), "Grpc-Timeout", timeout).err()
	}
	wantCode(t, "a ranking behind a batch", rank("20S"), codes.OK)
	occupy(t, s.gate.Lanes[admission.Rank])
	withSomeDeadline(t, "a ranking in a lane that does not move is refused", func(_ context.Context, timeout time.Duration) bool {
		return status.Code(rank(fmt.Sprint(timeout.Milliseconds(), "m"))) == codes.ResourceExhausted
	})
	release()
	wantCode(t, "the batch", <-batch, codes.OK)
}

func TestStreamIsAsTheOpenAPIFileDeclaresIt(t *testing.T) {
	const path = "/v1/games:simulate"
	declared := readOpenAPI(t)[path].Post
	if len(declared.Produces) != 2 || declared.Responses["200"].Schema.Format != "binary" {
		t.Fatalf("the stream is declared as %+v", declared)
	}
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	for accept, want := range map[string]string{
		declared.Produces[0]: "application/x-ndjson", strings.Join(declared.Produces, ", "): "application/octet-stream", "*/*": declared.Produces[0],
	} {
		if got := v.send(http.MethodPost, path, strings.NewReader(oneGame), "Accept", accept).header.Get("Content-Type"); got != want {
			t.Errorf("asked for %s, got %s", accept, got)
		}
	}
	var refusal struct {
		Code    int
		Message string
		Error   struct{ Message string }
	}
	p := v.send(http.MethodPost, path, strings.NewReader("{}"), "Accept", declared.Produces[0])
	if err := json.Unmarshal([]byte(p.body), &refusal); err != nil || p.code != 400 || p.header.Get("Content-Type") != "application/json" ||
		refusal.Code != 3 || !strings.HasPrefix(refusal.Message, "players") || refusal.Error.Message != refusal.Message {
		t.Errorf("a refusal: %+v, %v", p, err)
	}
}

func TestAValueThatCannotBeReadHasItsFieldInTheDetails(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	got := v.send(http.MethodPost, "/v1/games:play", strings.NewReader(`{"rules": {"handLimit": "many"}}`))
	if got.code != http.StatusBadRequest || !strings.Contains(strings.ReplaceAll(got.body, " ", ""), `"field":"rules.hand_limit"`) {
		t.Errorf("got %+v", got)
	}
}
