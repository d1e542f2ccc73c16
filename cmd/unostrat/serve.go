package main

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	_ "net/http/pprof" // fills http.DefaultServeMux, which only --pprof serves
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/go-logr/logr"
	"go.opentelemetry.io/otel"
	"google.golang.org/grpc/grpclog"

	"github.com/unostrat/unostrat/server"
	"github.com/unostrat/unostrat/strategy"
)

// serveCmd leaves a flag's default to server.Config, and names it in the help.
type serveCmd struct {
	Addr      string `env:"UNOSTRAT_ADDR" placeholder:"ADDR" help:"Address for gRPC. Default 127.0.0.1:50051."`
	HTTPAddr  string `env:"UNOSTRAT_HTTP_ADDR" placeholder:"ADDR" help:"Address for HTTP/JSON, /metrics and /healthz. Default none."`
	Model     string `env:"UNOSTRAT_MODEL" placeholder:"DIR" help:"Play by the models that train left in this folder. Default the embedded ones."`
	ProbeAddr string `env:"UNOSTRAT_PROBE_ADDR" placeholder:"ADDR" help:"Address for /healthz alone, without TLS. Default none."`
	NoPage    bool   `env:"UNOSTRAT_NO_PAGE" help:"Do not serve the page at / on the HTTP port."`

	Workers          int           `group:"Limits" env:"UNOSTRAT_WORKERS" placeholder:"N" help:"Rankings that run at once. Default one for each core."`
	MaxQueue         int           `group:"Limits" env:"UNOSTRAT_MAX_QUEUE" placeholder:"N" help:"Rankings that may wait. Default 512 for each worker, and at least 1024."`
	MaxNodes         int           `group:"Limits" env:"UNOSTRAT_MAX_NODES" placeholder:"N" help:"Largest budget of one ranking. Default 1000000."`
	FixedBudget      bool          `group:"Limits" env:"UNOSTRAT_FIXED_BUDGET" help:"Never lower a budget under load, so that replies always repeat."`
	MaxConnections   int           `group:"Limits" env:"UNOSTRAT_MAX_CONNECTIONS" placeholder:"N" help:"Open connections on each port. Default 1024."`
	MaxStreams       int           `group:"Limits" env:"UNOSTRAT_MAX_STREAMS" placeholder:"N" help:"Open calls on one connection, besides a health watch. Default 256."`
	MaxConnectionAge time.Duration `group:"Limits" env:"UNOSTRAT_MAX_CONNECTION_AGE" placeholder:"TIME" help:"When a client is told to connect again. Default 5m."`
	CallTimeout      time.Duration `group:"Limits" env:"UNOSTRAT_CALL_TIMEOUT" placeholder:"TIME" help:"Longest call other than RankMoves. Default 5m."`
	ClientTimeout    time.Duration `group:"Limits" env:"UNOSTRAT_CLIENT_TIMEOUT" placeholder:"TIME" help:"Longest wait for a slow client. Default 10s."`

	TLSCert     string   `group:"Security" env:"UNOSTRAT_TLS_CERT" placeholder:"FILE" help:"PEM certificate chain. Turns on TLS for both ports."`
	TLSKey      string   `group:"Security" env:"UNOSTRAT_TLS_KEY" placeholder:"FILE" help:"PEM private key."`
	TLSClientCA string   `group:"Security" env:"UNOSTRAT_TLS_CLIENT_CA" placeholder:"FILE" help:"Require client certificates that this PEM authority signed."`
	TokenFile   string   `group:"Security" env:"UNOSTRAT_TOKEN_FILE" placeholder:"FILE" help:"Require one of these bearer tokens, one on each line."`
	CORSOrigin  []string `group:"Security" env:"UNOSTRAT_CORS_ORIGIN" placeholder:"URL" help:"Let pages of these origins call the HTTP port. Default none."`
	AllowedHost []string `group:"Security" env:"UNOSTRAT_ALLOWED_HOST" placeholder:"NAME" help:"Names, such as a proxy's, to which an HTTP port on loopback also answers. Default only this machine's."`
	RateLimit   float64  `group:"Security" env:"UNOSTRAT_RATE_LIMIT" placeholder:"N" help:"Calls a second for each caller. Default unlimited."`
	RateBurst   int      `group:"Security" env:"UNOSTRAT_RATE_BURST" placeholder:"N" help:"Calls at once for each caller. Default one second's worth."`

	LogLevel     slog.Level `group:"Watching" env:"UNOSTRAT_LOG_LEVEL" default:"info" help:"debug (every call), info, warn or error."`
	LogFormat    string     `group:"Watching" env:"UNOSTRAT_LOG_FORMAT" default:"text" enum:"text,json" help:"text or json."`
	OTLPEndpoint string     `group:"Watching" env:"UNOSTRAT_OTLP_ENDPOINT" placeholder:"URL" help:"Send traces to this OTLP collector. The standard OTEL_ variables apply too."`
	Pprof        bool       `group:"Watching" env:"UNOSTRAT_PPROF" help:"Serve /debug/pprof/ on the HTTP port."`

	DrainDelay   time.Duration `group:"Stopping" env:"UNOSTRAT_DRAIN_DELAY" default:"1s" help:"How long to take calls after reporting NOT_SERVING."`
	DrainTimeout time.Duration `group:"Stopping" env:"UNOSTRAT_DRAIN_TIMEOUT" placeholder:"TIME" help:"How long to wait for open calls after that. Default 10s."`
}

func (c *serveCmd) Run(ctx context.Context) error {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	var handler slog.Handler = slog.NewTextHandler(os.Stderr, options)
	if c.LogFormat == "json" {
		handler = slog.NewJSONHandler(os.Stderr, options)
	}
	slog.SetDefault(slog.New(handler))
	if os.Getenv("GRPC_GO_LOG_SEVERITY_LEVEL") == "" {
		// What gRPC would print as errors is mostly clients that hung up.
		grpclog.SetLoggerV2(grpclog.NewLoggerV2(io.Discard, io.Discard, slog.NewLogLogger(handler, slog.LevelDebug).Writer()))
	}
	otel.SetLogger(logr.FromSlogHandler(otelLevels{handler}))
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { slog.Warn("tracing", "error", err) }))

	config := server.Config{
		Addr: c.Addr, HTTPAddr: c.HTTPAddr, ProbeAddr: c.ProbeAddr, NoPage: c.NoPage, CORSOrigins: strings.Join(c.CORSOrigin, " "),
		Workers: c.Workers, MaxQueue: c.MaxQueue, MaxNodes: c.MaxNodes, FixedBudget: c.FixedBudget,
		MaxConnections: c.MaxConnections, MaxStreams: c.MaxStreams, MaxConnectionAge: c.MaxConnectionAge,
		CallTimeout: c.CallTimeout, ClientTimeout: c.ClientTimeout,
		TLSCert: c.TLSCert, TLSKey: c.TLSKey, TLSClientCA: c.TLSClientCA, TokenFile: c.TokenFile,
		AllowedHosts: c.AllowedHost, RateLimit: c.RateLimit, RateBurst: c.RateBurst,
		OTLPEndpoint: c.OTLPEndpoint, DrainDelay: c.DrainDelay, DrainTimeout: c.DrainTimeout,
	}
	if c.Model != "" {
		var err error
		if config.Model, err = strategy.LoadModel(c.Model); err != nil {
			return err
		}
	}
	if c.Pprof {
		config.Profiler = http.DefaultServeMux
	}
	tuneCollector() // first, since the server sizes its lanes by the soft limit
	s, err := server.Listen(config)
	if err != nil {
		return err
	}
	return s.Serve(ctx)
}

// otelLevels shows OpenTelemetry's warnings as such. It logs them one step below info, and its
// running commentary at debug and below.
type otelLevels struct{ slog.Handler }

func (h otelLevels) Enabled(ctx context.Context, level slog.Level) bool {
	return level > slog.LevelDebug && h.Handler.Enabled(ctx, max(level, slog.LevelWarn))
}

func (h otelLevels) Handle(ctx context.Context, r slog.Record) error {
	r.Level = max(r.Level, slog.LevelWarn)
	return h.Handler.Handle(ctx, r)
}

// tuneCollector collects seldom while the heap is small, as it nearly always is, and eagerly when
// large requests fill it. The runtime's own variables come first.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(600)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit(runtime.GOMAXPROCS(0), memlimit.FromCgroup))
	}
}

// softLimit is what so many cores can use, but leaves a quarter of a container's memory for what the
// collector cannot free in time.
func softLimit(cores int, container memlimit.Provider) int64 {
	limit := uint64(256+64*cores) << 20
	if most, err := container(); err == nil && most > 0 {
		limit = min(limit, most/4*3)
	}
	return int64(limit)
}
