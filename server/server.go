// Package server runs the unostrat services over gRPC and HTTP/JSON.
//
// A call passes metrics, logging, recovery, the token check and the rate limit, in that order. Its
// request is then received, waits in its lane for a slot, and only there is decoded.
package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"

	"github.com/unostrat/unostrat/internal/version"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/server/internal/guard"
	"github.com/unostrat/unostrat/server/internal/metrics"
	"github.com/unostrat/unostrat/server/internal/port"
	"github.com/unostrat/unostrat/server/internal/tracing"
)

// A Server has its ports open. Serve answers on them, and closes them.
type Server struct {
	config       Config
	gate         *admission.Gate
	health       healthService
	closeWatches context.CancelFunc
	tracer       *tracing.Tracer

	listener *port.Port
	grpc     *grpc.Server

	http, probes *httpPort // nil without their addresses
}

type httpPort struct {
	listener net.Listener
	server   *http.Server
}

func (s *Server) httpPorts() []*httpPort {
	return slices.DeleteFunc([]*httpPort{s.http, s.probes}, func(p *httpPort) bool { return p == nil })
}

func (p *httpPort) addr() string {
	if p == nil {
		return ""
	}
	return p.listener.Addr().String()
}

// Listen checks the settings, reads the files that they name and opens the ports.
func Listen(config Config) (_ *Server, err error) {
	if err := config.verify(); err != nil {
		return nil, err
	}
	config = config.withDefaults()
	m := metrics.New()
	secure, err := guard.LoadTLS(config.TLSCert, config.TLSKey, config.TLSClientCA)
	if err != nil {
		return nil, err
	}
	chain, err := newInterceptors(config, m)
	if err != nil {
		return nil, err
	}

	gate := admission.New(admission.Settings{
		Workers: config.Workers, MaxQueue: config.MaxQueue, MaxNodes: config.MaxNodes, FixedBudget: config.FixedBudget,
		Memory: debug.SetMemoryLimit(-1), // which only reads it
	}, m)
	s := &Server{config: config, gate: gate, health: healthService{Server: health.NewServer()}}
	s.health.closing, s.closeWatches = context.WithCancel(context.Background())
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	s.tracer = tracing.New(config.OTLPEndpoint, config.Logger)
	open := func(addr string) (*port.Port, error) {
		return port.Open(addr, config.MaxConnections, max(silenceTimeout, config.ClientTimeout), m)
	}
	if s.listener, err = open(config.Addr); err != nil {
		return nil, fmt.Errorf("addr: %w", err)
	}

	services := handlers.Services(handlers.Settings{Model: config.Model, MaxNodes: config.MaxNodes})
	if config.HTTPAddr != "" {
		routes, err := admitOrigins(strings.Fields(config.CORSOrigins), s.httpRoutes(services, chain, m))
		if err != nil {
			return nil, err
		}
		listener, err := open(config.HTTPAddr)
		if err != nil {
			return nil, fmt.Errorf("http-addr: %w", err)
		}
		routes = admitHosts(config.HTTPAddr, listener.Addr(), config.AllowedHosts, routes)
		if s.http = (&httpPort{listener, newHTTP(config, routes)}); secure != nil {
			// This offers no HTTP/2, so the limit on connections is one on calls too.
			s.http.listener = tls.NewListener(listener, secure)
		}
	}
	if config.ProbeAddr != "" {
		listener, err := port.Open(config.ProbeAddr, maxProbes, silenceTimeout, m)
		if err != nil {
			return nil, fmt.Errorf("probe-addr: %w", err)
		}
		s.probes = &httpPort{listener, newHTTP(config, admitHosts(config.ProbeAddr, listener.Addr(), config.AllowedHosts, s.probeRoutes()))}
		s.probes.server.SetKeepAlivesEnabled(false)
	}
	s.grpc = s.newGRPC(services, chain, secure)
	m.Calls.InitializeMetrics(s.grpc)
	return s, nil
}

// Addr is the address of the gRPC port.
func (s *Server) Addr() string { return s.listener.Addr().String() }

// HTTPAddr is the address of the HTTP port, or empty.
func (s *Server) HTTPAddr() string { return s.http.addr() }

// ProbeAddr is the address of the probe port, or empty.
func (s *Server) ProbeAddr() string { return s.probes.addr() }

// Serve answers calls until ctx ends. It then reports that it is not serving, drains, and returns
// nil within DrainDelay, DrainTimeout and one more second.
func (s *Server) Serve(ctx context.Context) error {
	defer s.close()
	failed := make(chan error, 3)
	go func() { failed <- s.grpc.Serve(s.listener) }()
	for _, p := range s.httpPorts() {
		go func() { failed <- p.server.Serve(p.listener) }()
	}
	s.announce()
	select {
	case err := <-failed:
		return errors.Join(errors.New("a port closed"), err)
	case <-ctx.Done():
		s.drain()
		return nil
	}
}

func (s *Server) announce() {
	c := s.config
	c.Logger.Info("serving", "addr", s.Addr(), "http_addr", s.HTTPAddr(), "probe_addr", s.ProbeAddr(),
		"tls", c.TLSCert != "", "workers", c.Workers, "version", version.String())
	for _, addr := range []string{s.Addr(), s.HTTPAddr()} {
		if at, _ := netip.ParseAddrPort(addr); addr == "" || at.Addr().IsLoopback() {
			continue
		}
		if c.TokenFile == "" && c.TLSClientCA == "" {
			c.Logger.Warn("whoever reaches this port may call it", "addr", addr)
		} else if c.TLSCert == "" {
			c.Logger.Warn("tokens reach this port unencrypted", "addr", addr)
		}
	}
}

func (s *Server) drain() {
	s.health.Shutdown()
	s.config.Logger.Info("draining")
	time.Sleep(s.config.DrainDelay)
	s.closeWatches()
	s.listener.CloseToNewcomers()
	tasks := []func(){s.grpc.GracefulStop}
	if s.http != nil {
		// close ends the connections that Shutdown still waits for.
		tasks = append(tasks, func() { _ = s.http.server.Shutdown(context.Background()) })
	}
	if !finishWithin(s.config.DrainTimeout, tasks...) {
		s.config.Logger.Warn("cancelling the calls that outlasted the drain timeout")
	}
}

// close releases whatever Listen got as far as making. It does not wait long, since the tracer's
// collector may be away.
func (s *Server) close() {
	s.closeWatches()
	var tasks []func()
	if s.listener != nil {
		s.listener.CloseToNewcomers()
	}
	if s.grpc != nil {
		tasks = append(tasks, s.grpc.Stop)
	}
	for _, p := range s.httpPorts() {
		p.listener.Close()
		tasks = append(tasks, func() { p.server.Close() })
	}
	start := time.Now()
	finishWithin(time.Second/2, tasks...)
	// A span ends after its reply has left, so the tracer must outlive the handlers.
	finishWithin(time.Second-time.Since(start), s.tracer.Close)
}

// finishWithin runs the tasks side by side, and reports whether all ended in time.
func finishWithin(limit time.Duration, tasks ...func()) bool {
	var running sync.WaitGroup
	for _, task := range tasks {
		running.Go(task)
	}
	done := make(chan struct{})
	go func() {
		running.Wait()
		close(done)
	}()
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}
