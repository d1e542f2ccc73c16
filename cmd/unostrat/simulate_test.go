package main

import (
	"context"
	"encoding/json"
	"log/slog"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/server"
)

func simulateArgs(flags string) []string { return strings.Fields("simulate " + flags) }

func TestSimulateTellsOneGame(t *testing.T) {
	for flags, want := range map[string]string{
		"": `^Player 1 \(dijkstra\) holds( \S+){7}\n(Player [234] \(minimax\) holds( \S+){7}\n){3}The top card is [RYGB]\d\n\nRound 1\n  Player 1 ` +
			`(?s:.*)\nRound 2\n(?s:.*)\nPlayer \d \(\w+\) wins.\n$`,
		"--players thumb,random --max-rounds 2":                                                          `\nRound 2\n(  .*\n)+\n.* after 2 rounds`,
		"--players thumb,random --rules party --target-score 200":                                        `(?s)^Leg 1\n.*swaps hands with Player.*\nScores: \d+ \d+\n\nLeg 2\n`,
		"--players thumb,random --rules deflection --target-score 500":                                   `Draw[24].*\n(\nRound \d+\n)?  Player .* deflects the debt with .-(Skip|Reverse), and has`,
		"--players thumb,random,random --rules multi-play,jump-in --target-score 500":                    `(?s) adds [RYGB]\d, .* jumps in with [RYGB]`,
		"--players dijkstra:horizon=1,combined:nodes=1 --rules multi-play,seven-zero --target-score 900": `ends the run, and has \d+ cards\n  Player .* swaps hands with Player`,
		"--players random,random --copies shuffle-hands=8":                                               `deals all hands anew, and has .*\n    Player 1 \(random\) holds`,
		"--players random,random --knockout-at 8 --target-score 500":                                     `and is knocked out\n\nPlayer \d \(random\) is the last one left in round \d+, and scores [1-9]`,
	} {
		if got := succeed(t, "", simulateArgs(flags)...); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%q printed:\n%s", flags, got)
		}
	}
}

func TestSimulateJSON(t *testing.T) {
	var got struct {
		Games   int
		Players []struct {
			Name string
			Wins *int
		}
	}
	text := succeed(t, "", simulateArgs("--players dijkstra,minimax:nodes=50,random --games 2 --seed 7 --workers 2 --json")...)
	if err := json.Unmarshal([]byte(text), &got); err != nil || got.Games != 2 || len(got.Players) != 3 {
		t.Fatalf("%v in %s", err, text)
	}
	wins := 0
	for _, p := range got.Players {
		if p.Wins == nil {
			t.Fatalf("%s has no wins in %s", p.Name, text)
		}
		wins += *p.Wins
	}
	if wins != 2 || got.Players[1].Name != "minimax:nodes=50" {
		t.Error(text)
	}
}

func TestSimulatePrintsTheSameWhereverItRuns(t *testing.T) {
	s, err := server.Listen(server.Config{Addr: "127.0.0.1:0", Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- s.Serve(ctx) }()
	defer func() {
		stop()
		<-done
	}()
	for flags, shows := range map[string]string{
		"--players dijkstra:horizon=1,random --games 25": "25 games on 13 deals",
		"--players thumb,random,random --test":           "thumb is stronger than random",
		"--players thumb,random --rules official":        "wins.",
	} {
		want := succeed(t, "", simulateArgs(flags+" --workers 1")...)
		if !strings.Contains(want, shows) {
			t.Errorf("%s: no %q in\n%s", flags, shows, want)
		}
		for _, where := range []string{" --workers 5", " --server " + s.Addr()} {
			if got := succeed(t, "", simulateArgs(flags+where)...); got != want {
				t.Errorf("%s%s printed\n%s\nwant\n%s", flags, where, got, want)
			}
		}
	}
	refuse(t, "games: 1000000 are more than the limit", "", simulateArgs("--games 1000000 --server "+s.Addr())...)
	refuse(t, "players[1]: model=DIR is only for a local match", "", simulateArgs("--players random,combined:model=missing --server "+s.Addr())...)
}

func TestSimulateRefusals(t *testing.T) {
	for flags, reason := range map[string]string{
		"--players random":                        "players: a table seats 2 to 64",
		"--players random,oracle":                 `players[1]: unknown player "oracle"`,
		"--players random,minimax:skil=3":         `players[1]: option "skil=3"`,
		"--players random,combined:model=missing": `players[1]: model "missing"`,
		"--players random,dijkstra:model=x":       "model=DIR for combined or minimax",
		"--games 0":                               "games: at least one",
		"--margin 2":                              "test.margin",
		"--rules chaos":                           "--rules",
	} {
		refuse(t, reason, "", simulateArgs(flags)...)
	}
}

func TestASavedGameHasItsDecks(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.json")
	for _, table := range [][]string{
		{"--players", "thumb" + strings.Repeat(",thumb", 10)},
		{"--players", "thumb" + strings.Repeat(",thumb", 29), "--decks", "1"},
		{"--players", "thumb,thumb,thumb,thumb,thumb", "--copies", "numbers=0,zeros=3"},
	} {
		succeed(t, "", append([]string{"simulate", "--json", "--save", file}, table...)...)
		if got := run(t, "", "review", "--request", file, "--max-nodes", "1"); got.code != 0 || got.stderr != "" {
			t.Errorf("%v: exit %d: %s", table, got.code, got.stderr)
		}
	}
}

func TestNumbersInFlagsAreDecimal(t *testing.T) {
	args := []string{"simulate", "--players", "thumb,thumb", "--json", "--games"}
	if got := succeed(t, "", append(args, "010")...); !strings.Contains(got, `"games": 10,`) {
		t.Errorf("got %s", got)
	}
	refuse(t, "--games", "", append(args, "0x10")...)
	refuse(t, "--workers", "", append(args, "1", "--workers", "65536")...)
}
