package server

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"net/url"
	"runtime"
	"time"

	"github.com/unostrat/unostrat/strategy"
)

// Config holds a server's settings. A field left zero takes the default in its comment.
type Config struct {
	// Addr is where gRPC listens. Default 127.0.0.1:50051.
	Addr string
	// HTTPAddr is where HTTP/JSON, /metrics and /healthz listen. Default none.
	HTTPAddr string
	// ProbeAddr is a port for /healthz alone, without TLS, which callers cannot crowd. Default none.
	ProbeAddr string
	// NoPage turns off the page that HTTPAddr serves at /.
	NoPage bool

	// Model is what the evaluators have learned: see [strategy.LoadModel]. Default the embedded one.
	Model *strategy.Model

	// Workers is how many rankings run at once. Default GOMAXPROCS.
	Workers int
	// MaxQueue is how many rankings may wait. Default 512 for each worker, and at least 1024.
	MaxQueue int
	// MaxNodes caps the budget of one ranking. Default 1,000,000.
	MaxNodes int
	// FixedBudget keeps load from lowering a budget, so that replies always repeat.
	FixedBudget bool
	// MaxConnections is how many connections each port holds open. Default 1024.
	MaxConnections int
	// MaxStreams is how many calls one connection may have open, besides a health watch.
	// Default 256.
	MaxStreams int
	// MaxConnectionAge is when a client is told to connect again, and so finds new replicas.
	// Default 5 minutes.
	MaxConnectionAge time.Duration
	// CallTimeout ends any call but RankMoves, which its budget bounds. Default 5 minutes.
	CallTimeout time.Duration
	// ClientTimeout is how long a client may take over a handshake, an HTTP request, or reading a
	// part of an HTTP response or a message of a stream. Default 10 seconds.
	ClientTimeout time.Duration

	// TLSCert and TLSKey name PEM files, and turn on TLS for both ports.
	TLSCert, TLSKey string
	// TLSClientCA names a PEM file. Clients must then show a certificate that it signed.
	TLSClientCA string
	// TokenFile has a bearer token on each line. Calls must then carry one of them.
	TokenFile string
	// CORSOrigins are the origins, such as https://game.example.com, whose pages may call, with spaces
	// between them. Default none.
	CORSOrigins string
	// AllowedHosts are the names, besides the machine's own, to which an HTTP port on loopback answers,
	// such as a proxy's. On any other address it answers to all.
	AllowedHosts []string
	// RateLimit is how many calls a second each caller may make. Default unlimited.
	RateLimit float64
	// RateBurst is how many of them may come at once. Default one second's worth.
	RateBurst int

	// Logger defaults to slog.Default().
	Logger *slog.Logger
	// OTLPEndpoint is the URL of a collector that takes traces. Default that of the standard OTEL_
	// variables, or none.
	OTLPEndpoint string
	// Profiler, when set, answers under /debug/pprof/ on HTTPAddr.
	Profiler http.Handler

	// DrainDelay is how long a stopping server still takes calls after it reports that it is not
	// serving, for balancers to notice. Default none.
	DrainDelay time.Duration
	// DrainTimeout is how long it then waits for open calls. Default 10 seconds.
	DrainTimeout time.Duration
}

// maxNodes is the default cap on a budget.
const maxNodes = 1_000_000

// Limits that are part of the API, and so no setting.
const (
	maxMessageBytes = 1 << 20
	maxHeaderBytes  = 16 << 10
)

// maxProbes is how many connections the probe port holds open.
const maxProbes = 64

func (c Config) withDefaults() Config {
	c.Addr = cmp.Or(c.Addr, "127.0.0.1:50051")
	c.Workers = cmp.Or(c.Workers, runtime.GOMAXPROCS(0))
	c.MaxQueue = cmp.Or(c.MaxQueue, 512*max(2, c.Workers))
	c.MaxNodes = cmp.Or(c.MaxNodes, maxNodes)
	c.MaxConnections = cmp.Or(c.MaxConnections, 1024)
	c.MaxStreams = cmp.Or(c.MaxStreams, 256)
	c.MaxConnectionAge = cmp.Or(c.MaxConnectionAge, 5*time.Minute)
	c.CallTimeout = cmp.Or(c.CallTimeout, 5*time.Minute)
	c.ClientTimeout = cmp.Or(c.ClientTimeout, 10*time.Second)
	c.RateBurst = cmp.Or(c.RateBurst, int(math.Ceil(c.RateLimit)))
	c.Logger = cmp.Or(c.Logger, slog.Default())
	c.DrainTimeout = cmp.Or(c.DrainTimeout, 10*time.Second)
	return c
}

// verify names every bad setting, as the command line spells it.
func (c Config) verify() error {
	errs := []error{
		checkRange("workers", c.Workers, 4096),
		checkRange("max-queue", c.MaxQueue, math.MaxInt32),
		checkRange("max-nodes", c.MaxNodes, math.MaxInt32),
		checkRange("max-connections", c.MaxConnections, math.MaxInt32),
		checkRange("max-streams", c.MaxStreams, math.MaxInt32),
		checkRange("rate-limit", c.RateLimit, math.MaxInt32),
		checkRange("rate-burst", c.RateBurst, math.MaxInt32),
	}
	const year = 365 * 24 * time.Hour
	errs = append(errs,
		checkRange("max-connection-age", c.MaxConnectionAge, year),
		checkRange("call-timeout", c.CallTimeout, year),
		checkRange("client-timeout", c.ClientTimeout, year),
		checkRange("drain-delay", c.DrainDelay, year),
		checkRange("drain-timeout", c.DrainTimeout, year),
	)
	if (c.TLSCert == "") != (c.TLSKey == "") {
		errs = append(errs, errors.New("tls-cert and tls-key go together"))
	}
	if c.TLSClientCA != "" && c.TLSCert == "" {
		errs = append(errs, errors.New("tls-client-ca needs tls-cert and tls-key"))
	}
	if c.RateBurst != 0 && c.RateLimit == 0 {
		errs = append(errs, errors.New("rate-burst needs rate-limit"))
	}
	if c.Profiler != nil && c.HTTPAddr == "" {
		errs = append(errs, errors.New("pprof needs http-addr"))
	}
	if c.CORSOrigins != "" && c.HTTPAddr == "" {
		errs = append(errs, errors.New("cors-origin needs http-addr"))
	}
	for _, host := range c.AllowedHosts {
		if !hostForm.MatchString(host) {
			errs = append(errs, fmt.Errorf("allowed-host must be like uno.example.com, with no scheme, port or *, not %q", host))
		}
	}
	if c.OTLPEndpoint != "" {
		u, err := url.Parse(c.OTLPEndpoint)
		if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
			errs = append(errs, errors.New("otlp-endpoint must be a URL such as http://127.0.0.1:4317"))
		}
	}
	return errors.Join(errs...)
}

func checkRange[N int | float64 | time.Duration](name string, value, most N) error {
	if value >= 0 && value <= most {
		return nil
	}
	return fmt.Errorf("%s must be from 0 to %v, not %v", name, most, value)
}
