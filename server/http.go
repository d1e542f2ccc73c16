package server

import (
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/server/internal/httpapi"
	"github.com/unostrat/unostrat/server/internal/metrics"
)

// httpRoutes is what the HTTP port answers.
func (s *Server) httpRoutes(services []handlers.Service, chain interceptors, m *metrics.Set) *http.ServeMux {
	api := &httpapi.API{UnaryChain: chain.unary, StreamChain: chain.stream, Tracer: s.tracer.Calls(), MaxBody: maxMessageBytes, Timeout: s.config.timeoutOf}
	mux := s.probeRoutes()
	mux.Handle("/", api.NotFound())
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.Registry, promhttp.HandlerOpts{MaxRequestsInFlight: 8}))
	s.routePage(mux, api)
	if s.config.Profiler != nil {
		mux.Handle("/debug/pprof/", api.Page("/http/pprof", s.config.Profiler))
	}
	for _, service := range services {
		desc := s.admitted(service)
		for _, unary := range desc.Methods {
			method := "/" + desc.ServiceName + "/" + unary.MethodName
			mux.Handle(pathOf(method), api.Unary(method, unary.Handler))
		}
		for _, stream := range desc.Streams {
			method := "/" + desc.ServiceName + "/" + stream.StreamName
			mux.Handle(pathOf(method), api.Stream(method, service.Handlers, stream.Handler))
		}
	}
	return mux
}

func pathOf(method string) string {
	call, ok := calls[method]
	if !ok {
		panic(method + " needs its line in server/calls.go")
	}
	return call.path
}

// probeRoutes is what the probe port answers.
func (s *Server) probeRoutes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		if !s.health.serving(r.Context()) {
			http.Error(w, "NOT_SERVING", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "SERVING\n")
	})
	return mux
}

func newHTTP(c Config, routes http.Handler) *http.Server {
	return &http.Server{
		Handler:        httpapi.TimeWrites(routes, c.ClientTimeout),
		ReadTimeout:    c.ClientTimeout,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: maxHeaderBytes,
		// What net/http logs here is a client's fault, such as a failed handshake.
		ErrorLog: slog.NewLogLogger(c.Logger.Handler(), slog.LevelDebug),
	}
}
