package server

import (
	"net"
	"net/http"

	"github.com/unostrat/unostrat/gen"
	"github.com/unostrat/unostrat/server/internal/httpapi"
	"github.com/unostrat/unostrat/server/internal/web"
)

// routePage leaves the files unguarded: they are the same for everybody, and the page must load to ask for a token.
func (s *Server) routePage(mux *http.ServeMux, api *httpapi.API) {
	mux.Handle("GET /openapi.json", web.File("openapi.json", []byte(gen.OpenAPI)))
	if c := &s.config; !c.NoPage {
		_, port, _ := net.SplitHostPort(s.Addr())
		web.Route(mux, web.Settings{GRPCPort: port, TLS: c.TLSCert != "", Token: c.TokenFile != ""},
			func(read http.Handler) http.Handler { return api.Page("/http/read", read) })
	}
}
