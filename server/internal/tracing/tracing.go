// Package tracing makes an OpenTelemetry span of each call.
//
// The SDK and its exporters read the standard variables. This package reads only those that the Go
// SDK leaves to its user: whether to trace at all, and with which exporter.
package tracing

import (
	"cmp"
	"context"
	"log/slog"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"

	"go.opentelemetry.io/contrib/instrumentation/google.golang.org/grpc/otelgrpc"
	"go.opentelemetry.io/contrib/instrumentation/google.golang.org/grpc/otelgrpc/filters"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"google.golang.org/grpc/stats"

	"github.com/unostrat/unostrat/internal/version"
)

// A Tracer sends spans to a collector in the background, and drops them while it is away. A nil
// Tracer traces nothing.
type Tracer struct{ provider *sdktrace.TracerProvider }

// New returns nil unless the collector's URL is given, or the variables ask for traces. Variables
// are often set for a whole cluster, so a bad one is a warning and stops no server.
func New(collector string, log *slog.Logger) *Tracer {
	exporters := strings.Fields(strings.ReplaceAll(strings.ToLower(os.Getenv("OTEL_TRACES_EXPORTER")), ",", " "))
	switch {
	case strings.EqualFold(strings.TrimSpace(os.Getenv("OTEL_SDK_DISABLED")), "true"), slices.Contains(exporters, "none"):
		return nil
	case len(exporters) == 0 && collector == "" && otlpVariable("ENDPOINT") == "":
		return nil
	case len(exporters) > 0 && !slices.Contains(exporters, "otlp"):
		log.Warn("no traces are sent: OTEL_TRACES_EXPORTER is neither otlp nor none")
		return nil
	}
	ctx := context.Background()
	self, err := resource.New(ctx,
		resource.WithAttributes(attribute.String("service.name", "unostrat"), attribute.String("service.version", version.String())),
		resource.WithTelemetrySDK(), resource.WithFromEnv())
	if err != nil {
		log.Warn("a part of OTEL_RESOURCE_ATTRIBUTES is ignored", "error", err)
	}
	exporter, err := otlptrace.New(ctx, newClient(collector, log))
	if err != nil {
		log.Warn("no traces are sent", "error", err)
		return nil
	}
	return &Tracer{sdktrace.NewTracerProvider(sdktrace.WithBatcher(exporter), sdktrace.WithResource(self))}
}

// otlpVariable prefers the variable for traces to the one for all signals.
func otlpVariable(name string) string {
	return cmp.Or(strings.TrimSpace(os.Getenv("OTEL_EXPORTER_OTLP_TRACES_"+name)), strings.TrimSpace(os.Getenv("OTEL_EXPORTER_OTLP_"+name)))
}

const tracesPath = "/v1/traces"

func newClient(collector string, log *slog.Logger) otlptrace.Client {
	var overGRPC []otlptracegrpc.Option
	var overHTTP []otlptracehttp.Option
	if endpoint := otlpVariable("ENDPOINT"); collector != "" {
		traces, _ := url.Parse(collector) // which the server has checked
		if !strings.HasSuffix(traces.Path, tracesPath) {
			traces = traces.JoinPath(tracesPath)
		}
		overGRPC = append(overGRPC, otlptracegrpc.WithEndpointURL(collector))
		overHTTP = append(overHTTP, otlptracehttp.WithEndpointURL(traces.String()))
	} else if endpoint != "" && !strings.Contains(endpoint, ":/") {
		// The exporters parse the variable as a URL, which 10.0.0.1:4317 is not, and fall back to localhost.
		host, prefix, _ := strings.Cut(endpoint, "/")
		traces := path.Join("/", prefix, tracesPath)
		if prefix != "" && strings.TrimSpace(os.Getenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")) != "" {
			traces = "/" + prefix // the variable for traces gives the whole path
		}
		overGRPC = append(overGRPC, otlptracegrpc.WithEndpoint(host))
		overHTTP = append(overHTTP, otlptracehttp.WithEndpoint(host), otlptracehttp.WithURLPath(traces))
	}
	// The exporter reads the protocol too, but only in lower case.
	switch strings.ToLower(otlpVariable("PROTOCOL")) {
	case "http/protobuf":
		return otlptracehttp.NewClient(overHTTP...)
	case "http/json":
		return otlptracehttp.NewClient(append(overHTTP, otlptracehttp.WithEncoding(otlptracehttp.EncodingJSON))...)
	case "grpc", "":
	default:
		log.Warn("traces go over gRPC: OTEL_EXPORTER_OTLP_PROTOCOL is none of grpc, http/protobuf and http/json")
	}
	return otlptracegrpc.NewClient(overGRPC...)
}

// Calls makes a span of each call but health checks, under the caller's traceparent. It is nil for
// a nil Tracer.
func (t *Tracer) Calls() stats.Handler {
	if t == nil {
		return nil
	}
	return otelgrpc.NewServerHandler(
		otelgrpc.WithTracerProvider(t.provider),
		otelgrpc.WithPropagators(propagation.TraceContext{}),
		otelgrpc.WithFilter(filters.Not(filters.HealthCheck())),
	)
}

// Close sends the spans that wait. It takes long if the collector is away.
func (t *Tracer) Close() {
	if t != nil {
		_ = t.provider.Shutdown(context.Background()) // Spans are dropped while the collector is away.
	}
}
