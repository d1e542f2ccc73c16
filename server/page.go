package server

import (
	"net"
	"net/http"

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
