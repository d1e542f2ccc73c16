package server

import (
	"context"
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	collectorpb "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// TestMain keeps the tests' servers from tracing to the collector of whoever runs them.
func TestMain(m *testing.M) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "OTEL_") {
			os.Unsetenv(name)
		}
	}
	m.Run()
}

// startCollector takes spans over gRPC and over HTTP.
func startCollector(t *testing.T) (c mockCollector, grpcAddr, httpAddr string) {
	c, server := mockCollector{spans: make(chan *tracepb.Span, 100)}, grpc.NewServer()
	collectorpb.RegisterTraceServiceServer(server, c)
	overHTTP := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		request := new(collectorpb.ExportTraceServiceRequest)
		if err != nil || proto.Unmarshal(body, request) != nil || r.URL.Path != "/v1/traces" {
			t.Errorf("the collector got %q at %s, %v", body, r.URL.Path, err)
		}
		_, _ = c.Export(r.Context(), request)
	}))
	t.Cleanup(overHTTP.Close)
	return c, serveMock(t, server).Addr().String(), overHTTP.Listener.Addr().String()
}

func TestTracesOverHTTPFollowTheSpecification(t *testing.T) {
	const otlp = "OTEL_EXPORTER_OTLP_"
	for _, c := range []struct{ flag, variable, endpoint, protocol, want string }{
		{"", "ENDPOINT", "http://ADDR/otel", "HTTP/JSON", "/otel/v1/traces application/json"},
		{"", "ENDPOINT", "ADDR/otel", "Http/Protobuf", "/otel/v1/traces application/x-protobuf"},
		{"", "TRACES_ENDPOINT", "http://ADDR/spans", "http/json", "/spans application/json"},
		{"", "TRACES_ENDPOINT", "ADDR/spans", "http/json", "/spans application/json"},
		{"http://ADDR/otel/", "ENDPOINT", "", "http/json", "/otel/v1/traces application/json"},
		{"http://ADDR/v1/traces", "ENDPOINT", "", "http/json", "/v1/traces application/json"},
	} {
		t.Run(c.flag+c.endpoint, func(t *testing.T) {
			posts := make(chan string, 10)
			collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				for _, attribute := range []string{"telemetry.sdk.name", "telemetry.sdk.language", "telemetry.sdk.version", "service.name"} {
					if !strings.Contains(string(body), attribute) {
						t.Errorf("the resource lacks %s", attribute)
					}
				}
				posts <- r.URL.Path + " " + r.Header.Get("Content-Type")
			}))
			defer collector.Close()
			addr := strings.NewReplacer("ADDR", collector.Listener.Addr().String())
			t.Setenv(otlp+c.variable, addr.Replace(c.endpoint))
			t.Setenv(otlp+"PROTOCOL", c.protocol)
			t.Setenv(otlp+"INSECURE", "true")
			s, stop, wait := stoppable(t, Config{OTLPEndpoint: addr.Replace(c.flag)})
			wantCode(t, "a call", ways["HTTP"](visit(t, s, nil, "")), codes.OK)
			stop()
			wait()
			eventually(t, "the span arrives", func() bool { return len(posts) > 0 })
			if got := <-posts; got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestStandardVariablesSayWhereTracesGo(t *testing.T) {
	const otlp = "OTEL_EXPORTER_OTLP_"
	for _, c := range []struct {
		flag, variables string
		spans           int
	}{
		{"", otlp + "ENDPOINT=http://GRPC", 1},
		{"", otlp + "TRACES_ENDPOINT=http://GRPC " + otlp + "ENDPOINT=http://OTHER", 1},
		{"", otlp + "ENDPOINT=GRPC " + otlp + "INSECURE=true", 1},
		{"", otlp + "ENDPOINT=http://HTTP " + otlp + "PROTOCOL=http/protobuf", 1},
		{"", otlp + "ENDPOINT=HTTP " + otlp + "INSECURE=true " + otlp + "TRACES_PROTOCOL=http/protobuf " + otlp + "PROTOCOL=grpc", 1},
		{"", otlp + "ENDPOINT=http://GRPC OTEL_TRACES_EXPORTER=otlp OTEL_RESOURCE_ATTRIBUTES=broken", 1},
		{"", otlp + "ENDPOINT=http://GRPC/otel " + otlp + "PROTOCOL=Grpc", 1},
		{"", otlp + "ENDPOINT=GRPC/otel " + otlp + "INSECURE=true", 1},
		{"http://GRPC", otlp + "TRACES_ENDPOINT=http://OTHER", 1},
		{"http://HTTP", otlp + "PROTOCOL=http/protobuf", 1},
		{"http://GRPC", "OTEL_SDK_DISABLED=TRUE", 0},
		{"http://GRPC", "OTEL_TRACES_EXPORTER=none", 0},
		{"http://GRPC", "OTEL_TRACES_EXPORTER=zipkin", 0},
		{"http://GRPC", "OTEL_TRACES_SAMPLER=always_off", 0},
	} {
		t.Run(c.variables, func(t *testing.T) {
			collector, grpcAddr, httpAddr := startCollector(t)
			other, otherAddr, _ := startCollector(t)
			addrs := strings.NewReplacer("GRPC", grpcAddr, "HTTP", httpAddr, "OTHER", otherAddr)
			for variable := range strings.FieldsSeq(c.variables) {
				name, value, _ := strings.Cut(variable, "=")
				t.Setenv(name, addrs.Replace(value))
			}
			s, stop, wait := stoppable(t, Config{OTLPEndpoint: addrs.Replace(c.flag)})
			wantCode(t, "a call", ways["HTTP stream"](visit(t, s, nil, "")), codes.OK)
			stop()
			wait()
			eventually(t, "the spans arrive", func() bool { return len(collector.spans) >= c.spans })
			if len(collector.spans) != c.spans || len(other.spans) > 0 {
				t.Errorf("%d spans, and %d at the wrong collector", len(collector.spans), len(other.spans))
			}
		})
	}
}

type mockCollector struct {
	collectorpb.UnimplementedTraceServiceServer
	spans chan *tracepb.Span
}

func (c mockCollector) Export(_ context.Context, request *collectorpb.ExportTraceServiceRequest) (*collectorpb.ExportTraceServiceResponse, error) {
	for _, resource := range request.GetResourceSpans() {
		for _, scope := range resource.GetScopeSpans() {
			for _, span := range scope.GetSpans() {
				c.spans <- span
			}
		}
	}
	return &collectorpb.ExportTraceServiceResponse{}, nil
}

func TestTracesReachTheCollectorUnderTheCallersTrace(t *testing.T) {
	const traceID = "0af7651916cd43dd8448eb211c80319c"
	const traceparent = "00-" + traceID + "-b7ad6b7169203331-01"
	collector, addr, _ := startCollector(t)
	s, stop, wait := stoppable(t, Config{OTLPEndpoint: "http://" + addr})
	v := visit(t, s, nil, "")
	wantHealthy(t, v)
	_, err := unov1.NewStrategyServiceClient(v.conn).RankMoves(metadata.AppendToOutgoingContext(t.Context(), "traceparent", traceparent), requestOf(t, plainRank))
	wantCode(t, "gRPC", err, codes.OK)
	wantCode(t, "HTTP", v.send(http.MethodPost, "/v1/moves:rank", strings.NewReader(plainRank), "traceparent", traceparent).err(), codes.OK)
	stop() // which sends the spans that wait
	wait()

	eventually(t, "both spans arrive", func() bool { return len(collector.spans) >= 2 })
	for range len(collector.spans) {
		if span := <-collector.spans; span.GetName() != "uno.v1.StrategyService/RankMoves" || hex.EncodeToString(span.GetTraceId()) != traceID {
			t.Errorf("span %v", span)
		}
	}
}
