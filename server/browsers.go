package server

import (
	"fmt"
	"mime"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rs/cors"
)

const hostPattern = `(?:[a-z0-9_.-]+|\[[0-9a-f:]+\])`

var (
	hostForm   = regexp.MustCompile(`(?i)^` + hostPattern + `$`)
	originForm = regexp.MustCompile(`^[a-z][a-z0-9+.-]*://` + hostPattern + `(:[1-9][0-9]{0,4})?$`)
)

// admitHosts has a port on loopback refuse any name but the machine's own, the one that it was opened
// by, and the allowed ones. Otherwise a site could point its name at 127.0.0.1, and its page would
// count as the server's own.
func admitHosts(opened string, at net.Addr, allowed []string, next http.Handler) http.Handler {
	if !at.(*net.TCPAddr).IP.IsLoopback() {
		return next
	}
	machine, _ := os.Hostname() // without one, the other names remain
	// A health check may send no name, which a browser never does.
	names := append([]string{"", "localhost", machine, opened}, allowed...)
	for i := range names {
		names[i] = hostName(names[i])
	}
	refuse := forbid("on loopback the server answers only to this machine's names, and to those of --allowed-host")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := hostName(r.Host)
		if ip, _ := netip.ParseAddr(name); ip.IsLoopback() || ip.IsUnspecified() || slices.Contains(names, name) || strings.HasSuffix(name, ".localhost") {
			next.ServeHTTP(w, r)
		} else {
			refuse.ServeHTTP(w, r)
		}
	})
}

func hostName(host string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."))
}

// admitOrigins lets pages of the given origins call, and refuses a call from any other site's page.
func admitOrigins(origins []string, next http.Handler) (http.Handler, error) {
	protection := http.NewCrossOriginProtection()
	for i, origin := range origins {
		// A browser leaves its scheme's own port out.
		scheme, _, _ := strings.Cut(origin, ":")
		origins[i] = strings.TrimSuffix(origin, map[string]string{"http": ":80", "https": ":443"}[scheme])
		if !originForm.MatchString(origin) || protection.AddTrustedOrigin(origins[i]) != nil {
			return nil, fmt.Errorf("cors-origin must be like https://game.example.com, in lower-case ASCII and with no path or *, not %q", origin)
		}
	}
	protection.SetDenyHandler(forbid("a page of another origin may call only if --cors-origin names it"))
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

// forbid answers with the status PERMISSION_DENIED.
func forbid(why string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusForbidden)
		_, _ = fmt.Fprintf(w, `{"code":7,"message":%q}`, why)
	})
}
