package server

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/uno"
)

func TestThePageLoadsWithoutATokenUnlessItIsOff(t *testing.T) {
	on := visit(t, start(t, Config{HTTPAddr: anyPort, TokenFile: tempFile(t, "secret")}), nil, "")
	off := visit(t, start(t, Config{HTTPAddr: anyPort, NoPage: true}), nil, "")
	for path, want := range map[string]string{"/": "<title>", "/page/main.js": "import", "/page/setup.json": `"token":true`} {
		got := on.get(path)
		if !strings.Contains(got.body, want) || !strings.HasPrefix(got.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: %+v", path, got)
		}
		if got := off.get(path); got.code != http.StatusNotFound {
			t.Errorf("%s with the page off: %d", path, got.code)
		}
	}
	if got := off.get("/openapi.json"); !strings.Contains(got.body, "/v1/games:play") {
		t.Errorf("/openapi.json: %d", got.code)
	}
}

func TestThePageHasALinkPutInStandardSpelling(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	link := url.Values{
		"hand": {"R+2 P7 wild +4"}, "top": {"green wild"}, "style": {"Natural"}, "color": {"mauve"}, "rules": {`{"stacking": "same card"}`},
	}
	got := strings.ReplaceAll(v.get("/page/read.json?"+link.Encode()).body, " ", "")
	for _, want := range []string{
		`[{"text":"R+2","card":{"code":"R-Draw2"`, `{"text":"P7"},{"text":"wild+4","card":{"code":"Wild-Draw4"`,
		`{"code":"Wild","color":"COLOR_GREEN"`, `"names":{"style":"STYLE_NATURAL"}`, `"stacking":"STACKING_SAME_CARD"`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
	if got := v.get("/page/read.json?hand=" + strings.Repeat("R7,", 3000)); got.code != http.StatusRequestURITooLong {
		t.Errorf("a long hand gets %d", got.code)
	}
}

func TestAProxyMayAllowAnOrigin(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	got := v.send(http.MethodPost, "/v1/nim:solve", strings.NewReader(`{"piles": [1]}`), "Origin", "https://game.example", "Content-Type", "application/json")
	if got.code != http.StatusOK || got.header.Get("Access-Control-Allow-Origin") != "" {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyNamedOriginsMayCall(t *testing.T) {
	const ours = "https://game.example"
	for _, origins := range [][]string{nil, {"https://third.example", ours}} {
		v := visit(t, start(t, Config{HTTPAddr: anyPort, CORSOrigins: strings.Join(origins, " ")}), nil, "")
		for _, origin := range []string{ours, "https://other.example"} {
			asked := v.send(http.MethodOptions, "/v1/nim:solve", nil,
				"Origin", origin, "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization,content-type")
			got := v.send(http.MethodPost, "/v1/nim:solve", strings.NewReader(`{"piles": [1]}`), "Origin", origin, "Content-Type", "text/plain")
			want := origins != nil && origin == ours
			allowed := func(p page) bool { return p.header.Get("Access-Control-Allow-Origin") == origin }
			if allowed(asked) != want || allowed(got) != want || (got.code == http.StatusOK) != want {
				t.Errorf("%s among %v: %+v, and then %+v", origin, origins, asked, got)
			}
		}
	}
	for _, origin := range []string{
		"*", "game.example", "https://game.example/",
		"https://*.example", "https://ann@game.example", "https://game.example:", "https://game.example:0443", "https://spielé.example", "https://game.example?",
	} {
		if _, err := Listen(Config{Addr: anyPort, HTTPAddr: anyPort, CORSOrigins: origin}); err == nil || !strings.Contains(err.Error(), "cors-origin") {
			t.Errorf("%s: %v", origin, err)
		}
	}
}

func TestAnOriginMayNameItsDefaultPort(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort, CORSOrigins: "https://a.example:443 http://b.example:80 http://[::1]:443"}), nil, "")
	for origin, want := range map[string]bool{"https://a.example": true, "http://b.example": true, "http://[::1]:443": true, "http://[::1]": false} {
		got := v.send(http.MethodPost, "/v1/nim:solve", strings.NewReader(`{"piles": [1]}`), "Origin", origin, "Content-Type", "text/plain")
		if (got.code == http.StatusOK) != want || (got.header.Get("Access-Control-Allow-Origin") == origin) != want {
			t.Errorf("%s: %+v", origin, got)
		}
	}
}

func TestReadingALinkPassesTheGuards(t *testing.T) {
	const path = "/page/read.json?hand=R7"
	s := start(t, Config{HTTPAddr: anyPort, TokenFile: tempFile(t, "secret"), RateLimit: 0.001})
	if got := visit(t, s, nil, "").get(path); got.code != http.StatusUnauthorized {
		t.Errorf("without a token: %+v", got)
	}
	v := visit(t, s, nil, "Bearer secret")
	if first, second := v.get(path), v.get(path); first.code != http.StatusOK || second.code != http.StatusTooManyRequests {
		t.Errorf("with room for one call: %+v, and then %+v", first, second)
	}
}

func TestALinkHoldsNoMoreCardsThanAHand(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	for hand, fits := range map[string]bool{
		strings.Repeat("W+", uno.MaxHandSize): true, strings.Repeat("r+7+", uno.MaxHandSize): true,
		strings.Repeat("W+", uno.MaxHandSize+1): false, strings.Repeat("W+", 4000): false, strings.Repeat("?,", 4000): false,
	} {
		got := v.get("/page/read.json?hand=" + hand)
		if (got.code == http.StatusOK) != fits || !fits && (len(got.body) > 200 || !strings.Contains(got.body, "hand")) {
			t.Errorf("%d bytes like %.8s: %d, with %d bytes", len(hand), hand, got.code, len(got.body))
		}
	}
}
