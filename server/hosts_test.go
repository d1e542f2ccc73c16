package server

import (
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
)

// statusAs sends a request to a port on loopback, under another name.
func statusAs(t *testing.T, host, addr, method, path string) int {
	t.Helper()
	_, port, _ := net.SplitHostPort(addr)
	request, err := http.NewRequestWithContext(t.Context(), method, "http://127.0.0.1:"+port+path, strings.NewReader(`{"piles": [1]}`))
	if err != nil {
		t.Fatal(err)
	}
	request.Host, request.Close = host, true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	return response.StatusCode
}

func TestOnLoopbackOnlyOwnNamesAreAnswered(t *testing.T) {
	machine, err := os.Hostname()
	if err != nil {
		t.Fatal(err)
	}
	s := start(t, Config{HTTPAddr: anyPort, ProbeAddr: anyPort, Profiler: http.RedirectHandler("", http.StatusOK), AllowedHosts: []string{"UNO.example"}})
	for want, hosts := range map[int][]string{
		http.StatusOK:        {"127.0.0.1:80", "127.0.0.2", "[::1]:80", "[::1]", "0.0.0.0:80", "LocalHost:80", "localhost.", "game.localhost", machine, "uno.example:443"},
		http.StatusForbidden: {"other.example", "other.example:80", "localhost.other.example", "127.0.0.1.other.example", "a.uno.example", "192.0.2.1"},
	} {
		for _, host := range hosts {
			for _, route := range [][3]string{
				{s.HTTPAddr(), "GET", "/"}, {s.HTTPAddr(), "GET", "/metrics"}, {s.HTTPAddr(), "GET", "/debug/pprof/"},
				{s.HTTPAddr(), "POST", "/v1/nim:solve"}, {s.ProbeAddr(), "GET", "/healthz"},
			} {
				if got := statusAs(t, host, route[0], route[1], route[2]); got != want {
					t.Errorf("%v as %s: got %d, want %d", route, host, got, want)
				}
			}
		}
	}
	for _, host := range []string{"", "*", "https://uno.example", "uno.example:443"} {
		if _, err := Listen(Config{Addr: anyPort, HTTPAddr: anyPort, AllowedHosts: []string{host}}); err == nil || !strings.Contains(err.Error(), "allowed-host") {
			t.Errorf("%q: %v", host, err)
		}
	}
}

func TestOnAnotherAddressAnyNameIsAnswered(t *testing.T) {
	s := start(t, Config{HTTPAddr: ":0", ProbeAddr: ":0"})
	for _, addr := range []string{s.HTTPAddr(), s.ProbeAddr()} {
		if got := statusAs(t, "balancer.example", addr, "GET", "/healthz"); got != http.StatusOK {
			t.Errorf("%s: %d", addr, got)
		}
	}
}
