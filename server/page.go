package server

import (
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"strings"

	"github.com/rs/cors"

	"github.com/unostrat/unostrat/gen"
	"github.com/unostrat/unostrat/server/internal/web"
)

// routePage needs no guard: the files are the same for everybody, and the page must load to ask for a token.
func (s *Server) routePage(mux *http.ServeMux) {
	mux.Handle("GET /openapi.json", web.File("openapi.json", []byte(gen.OpenAPI)))
	if c := &s.config; !c.NoPage {
		_, port, _ := net.SplitHostPort(s.Addr())
		web.Route(mux, web.Settings{GRPCPort: port, TLS: c.TLSCert != "", Token: c.TokenFile != ""})
	}
}

// admitOrigins lets pages of the given origins call, and refuses a call from any other site's page.
func admitOrigins(origins []string, next http.Handler) (http.Handler, error) {
	protection := http.NewCrossOriginProtection()
	for _, origin := range origins {
		if protection.AddTrustedOrigin(origin) != nil || strings.Contains(origin, "*") || origin != strings.ToLower(origin) {
			return nil, fmt.Errorf("cors-origin must be like https://game.example.com, in lower case and with no path or *, not %q", origin)
		}
	}
	protection.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusForbidden)
		_, _ = io.WriteString(w, `{"code":7,"message":"a page of another origin may call only if --cors-origin names it"}`)
	}))
	protected := protection.Handler(next)
	admit := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A browser sends JSON to another origin only once a preflight has allowed it, here or at a proxy.
		if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "application/json" {
			next.ServeHTTP(w, r)
		} else {
			protected.ServeHTTP(w, r)
		}
	})
	if len(origins) == 0 {
		return admit, nil
	}
	return cors.New(cors.Options{
		AllowedOrigins: origins, MaxAge: 600, ExposedHeaders: []string{"Retry-After"},
		AllowedHeaders: []string{"Authorization", "Content-Encoding", "Content-Type", "Grpc-Timeout", "Traceparent", "Tracestate"},
	}).Handler(admit), nil
}
