package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/server"
)

// What the solvers print for people is checked by TestDocs, against docs/solvers.md.

func TestSolveArgumentsSayWhatAFileDoes(t *testing.T) {
	s, err := server.Listen(server.Config{Addr: "127.0.0.1:0", Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = s.Serve(t.Context()) }()
	for arguments, file := range map[string]string{
		"graph a:b,c b:c --sum a,b":                 `{"edges": [{"source": "a", "target": "b"}, {"source": "a", "target": "c"}, {"source": "b", "target": "c"}], "sum": ["a", "b"]}`,
		"nim 010 18446744073709551615 --max-take 3": `{"piles": [10, 18446744073709551615], "maxTake": 3}`,
		"tree [x=(win,-2.5),0] --minimizer-first":   `{"minimizerFirst": true, "root": {"children": [{"name": "x", "children": [{"value": 1}, {"value": -2.5}]}, {"value": 0}]}}`,
		"matrix -12,3 -.5,-4":                       `{"rows": [{"payoffs": [-12, 3]}, {"payoffs": [-0.5, -4]}]}`,
		"matrix 3:0,0:1;0:1,1:0":                    `{"rows": [{"payoffs": [3, 0], "columnPayoffs": [0, 1]}, {"payoffs": [0, 1], "columnPayoffs": [1, 0]}]}`,
		"endgame --hand R7,G1 --top R5 --opponent-hand B7 --deck Y1,B1 --forced-play": `{"state": {"hand": ["R7", "G1"], "topCard": "R5"},
			"opponentHand": ["B7"], "deck": ["Y1", "B1"], "rules": {"forcedPlay": true}}`,
	} {
		args := strings.Fields("solve " + arguments + " --json")
		got := succeed(t, "", args...)
		if want := succeed(t, file, "solve", args[1], "--request", "-", "--json", "--server", s.Addr()); got != want {
			t.Errorf("%s: got %s, and from a file and a server %s", arguments, got, want)
		}
	}
}

func TestSolveSavesPictures(t *testing.T) {
	for name, start := range map[string]string{"a.svg": "<svg ", "a.DOT": "digraph "} {
		for _, game := range []string{"graph a:b", "chomp 2 2", "tree (1,2)"} {
			file := filepath.Join(t.TempDir(), name)
			succeed(t, "", append(strings.Fields("solve "+game), "--picture", file)...)
			if content, err := os.ReadFile(file); !strings.HasPrefix(string(content), start) {
				t.Errorf("%s into %s: got %.20q, %v", game, name, content, err)
			}
		}
	}
}

func TestSolveQuotesControlCharacters(t *testing.T) {
	if got := succeed(t, "", "solve", "graph", "\x1b[2J:end"); !strings.Contains(got, `"\x1b[2J"`) {
		t.Errorf("got %q", got)
	}
}

func TestSolveRefuses(t *testing.T) {
	for arguments, reason := range map[string]string{
		"graph a":                       "start:left,right",
		"graph a:b,":                    "edges[1].target",
		"graph a:b --picture a.png":     ".svg or .dot",
		"chomp 5 5 --picture never.svg": "picture: the graph has 251 positions",
		"chomp 9 9":                     "72 squares",
		"nim":                           "piles",
		"nim 1.5":                       `"1.5"`,
		"tree ((1,2)":                   "closing bracket",
		"tree (1))":                     "follows the end",
		"tree (1,two)":                  `"two"`,
		"tree (1,())":                   "root.children[1]",
		"tree (1,nan)":                  "root.children[1].value",
		"matrix 1,2 3":                  "rows[1].payoffs",
		"matrix 1:2,3":                  "rows[0].column_payoffs",
		"matrix 1:2:3":                  `"1:2:3"`,
		"endgame":                       "--opponent-hand",
		"endgame --hand R7 --top R5":    "opponent_hand",
	} {
		refuse(t, reason, "", strings.Fields("solve "+arguments)...)
	}
}
