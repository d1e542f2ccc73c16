// Curve measures strength against time per move. It prints the table of docs/strength.md, and
// draws it as docs/img/strength.svg. Run it from the top of the repository, on an idle machine.
package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"strings"
	"time"

	"github.com/unostrat/unostrat/strategy/arena"
)

// Everybody plays two-seat games against casual players.
const (
	opponent = "amateur"
	seed     = 101
)

// entries have fewer games where a game costs more.
var entries = []struct {
	player string
	games  int
}{
	{"dijkstra", 10000}, {"minimax", 600},
	{"combined:nodes=1", 20000}, {"combined", 3000},
}

func main() {
	var results []arena.PlayerResult
	fmt.Println("| Player | Wins | Games | Time a move |\n|---|---|---|---|")
	for _, e := range entries {
		r, err := play(e.player, e.games)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("| `%s` | %.1f%% ±%.1f | %d | %v |\n", e.player, 100*r.WinRate, 50*(r.WinRateHigh-r.WinRateLow), e.games, r.MoveTime.Round(time.Microsecond))
		results = append(results, r)
	}
	if err := os.WriteFile("docs/img/strength.svg", []byte(draw(results)), 0o644); err != nil {
		log.Fatal(err)
	}
}

func play(player string, games int) (arena.PlayerResult, error) {
	match := &arena.Match{Games: games, Seed: seed}
	for _, spec := range []string{player, opponent} {
		p, err := arena.ParsePlayer(spec)
		if err != nil {
			return arena.PlayerResult{}, err
		}
		match.Players = append(match.Players, p)
	}
	result, err := arena.Run(context.Background(), match)
	if err != nil {
		return arena.PlayerResult{}, err
	}
	return result.Players[0], nil
}

// The axes run from 1 µs to 100 ms, and from 45% to 85%.
func x(t time.Duration) float64 { return 60 + 116*math.Log10(float64(t)/float64(time.Microsecond)) }
func y(rate float64) float64    { return 340 - 750*(rate-0.45) }

func draw(results []arena.PlayerResult) string {
	var svg strings.Builder
	add := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 390" width="680" font-family="DejaVu Sans, Verdana, sans-serif" font-size="12">`)
	add(`<rect width="680" height="390" fill="white"/>`)
	add(`<text x="60" y="22" font-size="14">Games won against %s at two seats, with 95%% intervals</text>`, opponent)
	for percent := 45; percent <= 85; percent += 5 {
		at := y(float64(percent) / 100)
		add(`<path d="M60 %.0fH640" stroke="#ddd"/><text x="52" y="%.0f" text-anchor="end">%d%%</text>`, at, at+4, percent)
	}
	for t := time.Microsecond; t <= 100*time.Millisecond; t *= 10 {
		add(`<path d="M%.0f 40V340" stroke="#ddd"/><text x="%.0f" y="358" text-anchor="middle">%v</text>`, x(t), x(t), t)
	}
	add(`<text x="350" y="380" text-anchor="middle">mean time a move</text>`)
	var line string
	for _, r := range results {
		at, color := x(r.MoveTime), "#555"
		if strings.HasPrefix(r.Name, "combined") {
			color, line = "#0072b2", line+fmt.Sprintf("%.1f,%.1f ", at, y(r.WinRate))
		}
		add(`<path d="M%.1f %.1fV%.1f" stroke="%s"/><circle cx="%.1f" cy="%.1f" r="4" fill="%s"/>`, at, y(r.WinRateLow), y(r.WinRateHigh), color, at, y(r.WinRate), color)
		add(`<text x="%.1f" y="%.1f" text-anchor="middle" fill="%s">%s</text>`, at, y(r.WinRateHigh)-9, color, strings.TrimPrefix(r.Name, "combined:"))
	}
	add(`<polyline points="%s" fill="none" stroke="#0072b2"/>`, line)
	add(`</svg>`)
	return svg.String()
}
