// Package web serves the page on which to set up a position, play a game and review it.
//
// The page is the files of static/, as they are. It knows no rule and no spelling: it asks for a link in
// standard spelling, and for all else uses the API as any caller does.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"time"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/play"
	"github.com/unostrat/unostrat/strategy/uno"
)

//go:embed static
var static embed.FS

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// contentTypes stands in for package mime, which on Windows may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".json": "application/json", ".svg": "image/svg+xml",
}

// Settings are what the page must know of its server.
type Settings struct {
	GRPCPort string `json:"grpcPort"`
	TLS      bool   `json:"tls"`
	Token    bool   `json:"token"`
}

// Route puts the page at /, and its files under /page/. It puts guard around what works on a caller's text.
func Route(mux *http.ServeMux, s Settings, guard func(http.Handler) http.Handler) {
	files := must(fs.Sub(static, "static"))
	for _, name := range append(must(fs.Glob(files, "*.*")), must(fs.Glob(files, "*/*.*"))...) {
		pattern := "GET /page/" + name
		if name == "index.html" {
			pattern = "GET /{$}"
		}
		mux.Handle(pattern, File(name, must(fs.ReadFile(files, name))))
	}
	mux.Handle("GET /page/setup.json", File("setup.json", setup(s)))
	mux.Handle("GET /page/read.json", guard(http.HandlerFunc(read)))
}

// File serves fixed content, which a browser may keep for as long as it is unchanged.
func File(name string, content []byte) http.Handler {
	tag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(content))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Type", contentTypes[path.Ext(name)])
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cache-Control", "no-cache")
		h.Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})
}

// setup tells the page what the OpenAPI description does not.
func setup(s Settings) []byte {
	type preset struct {
		Name  string          `json:"name"`
		Rules json.RawMessage `json:"rules"`
	}
	all := struct {
		Settings
		MaxBots  int               `json:"maxBots"`
		MaxSkill int               `json:"maxSkill"`
		Presets  []preset          `json:"presets"`
		Cards    []json.RawMessage `json:"cards"`
		Kinds    []kind            `json:"kinds"`
	}{Settings: s, MaxBots: play.MaxBots, MaxSkill: strategy.MaxSkill, Kinds: kinds()}
	for _, name := range uno.PresetNames() {
		all.Presets = append(all.Presets, preset{name, rulesJSON(must(uno.Preset(name)))})
	}
	for _, card := range faces() {
		all.Cards = append(all.Cards, card.json)
	}
	return must(json.Marshal(all))
}

// must is for what depends only on the build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
