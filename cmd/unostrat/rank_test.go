package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server"
	"github.com/unostrat/unostrat/strategy/uno"
)

func rankArgs(more string) []string {
	return strings.Fields("rank --hand R7,G5,Wild --top R5 --opponents 7,7,7 " + more)
}

// rankJSON returns a printed response, less its time.
func rankJSON(t *testing.T, stdin string, args ...string) *unov1.RankMovesResponse {
	t.Helper()
	response := new(unov1.RankMovesResponse)
	if err := protojson.Unmarshal([]byte(succeed(t, stdin, append(args, "--json")...)), response); err != nil {
		t.Fatal(err)
	}
	response.Stats.Elapsed = nil
	return response
}

func TestRankPrintsATable(t *testing.T) {
	for more, want := range map[string]string{
		"":                             `^# +MOVE +SCORE +MARGIN +WIN +WHY\n(\d +\w.* [\d.]+% +\w.*\n){7}\nnodes \d+`,
		"--evaluator dijkstra --plans": `^# +MOVE +SCORE +WHY\n1 +R7 +-2\.500 +\w.*\n +then Wild as green, G5\n(?s:.*)exact\n$`,
		"--explain --max-moves 1 --style natural --language de": `WHY\n1 .*\n +.*piel deine .*\n +\w.* (beats|toss-up).*\n\n`,
		"--explain --readings 2=0.9,3=0":                        `\nreadings 1=0.3,2=0.9,3=0\n$`,
		"--objective match --scores 480,0,0,0":                  `wins the match`,
		"--top G+2 --pending-draw 6":                            `WHY\n1 +draw 6 .*\n\n`,
		"--hand R2,+4 --rules official":                         `Wild-Draw4 as red \(bluff\) \(call UNO\)`,
	} {
		if got := succeed(t, "", rankArgs(more)...); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: got\n%s", more, got)
		}
	}
	if got := run(t, "", rankArgs("--discards R0,R0")...); got.code != 0 || !strings.HasPrefix(got.stderr, "warning: ") {
		t.Errorf("want a warning, got %+v", got)
	}
}

func TestRankFlagsSayWhatAFileDoes(t *testing.T) {
	const request = `{
	  "state": {"hand": ["B+2", "G7", "+4"], "top_card": "+4", "active_color": "blue", "opponent_hand_sizes": [2, 0, 5],
	    "direction": "counterclockwise", "pending_draw": 4, "previous_color": "red", "discard_pile": ["R1", "R2"],
	    "known_cards": [{"seat": 3, "card": "R9"}], "teammate_seats": [1]},
	  "rules": {"stacking": "any", "wild_draw_four": "challenge", "seven_zero": true, "decks": 2},
	  "evaluator": "minimax", "minimax": {"depth": 2}, "budget": {"max_nodes": 300}, "seed": 0, "objective": "points", "skill_level": 9
	}`
	flags := rankJSON(t, "", strings.Fields(`rank --hand B+2,G7,+4 --top +4 --color b --opponents 2,0,5 --counterclockwise
		--pending-draw 4 --previous-color red --discards R1,R2 --known 3=R9 --teammates 1 --rules official,forced-play --forced-play=false
		--stacking any --seven-zero --decks 2 --evaluator minimax --depth 2 --max-nodes 300 --seed 0 --objective points --skill 9`)...)
	path := filepath.Join(t.TempDir(), "request.json")
	if err := os.WriteFile(path, []byte("\ufeff"+request), 0o600); err != nil {
		t.Fatal(err)
	}
	file, stdin := rankJSON(t, "", "rank", "--request", path), rankJSON(t, request, "rank", "--request", "-")
	if len(flags.GetMoves()) != 7 || !proto.Equal(flags, file) || !proto.Equal(flags, stdin) {
		t.Errorf("flags: %v\nfile: %v\nstdin: %v", flags, file, stdin)
	}
	if overridden := rankJSON(t, request, "rank", "--request", "-", "--rules", "classic"); len(overridden.GetMoves()) != 1 {
		t.Errorf("the classic game can only draw, got %v", overridden)
	}
}

func TestRankOnAServer(t *testing.T) {
	token := filepath.Join(t.TempDir(), "token")
	if err := os.WriteFile(token, []byte("a-token-of-some-length\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := server.Listen(server.Config{Addr: "127.0.0.1:0", TokenFile: token, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	go func() { _ = s.Serve(t.Context()) }()
	remote := rankArgs("--server " + s.Addr())
	refuse(t, "Unauthenticated", "", remote...)
	if got, want := rankJSON(t, "", append(remote, "--token-file", token)...), rankJSON(t, "", rankArgs("")...); !proto.Equal(got, want) {
		t.Errorf("got %v, and in process %v", got, want)
	}
}

func TestRankRefuses(t *testing.T) {
	for more, reason := range map[string]string{
		"--hand R7,P7":         `--hand: unknown card "P7"`,
		"--top Wild":           "error: state.active_color: is required",
		"--evaluator best":     `--evaluator: unknown value "best": want dijkstra, minimax, combined`,
		"--rules house":        `--rules: unknown preset "house"`,
		"--known B8":           "--known: want SEAT=CARD",
		"--request missing.js": "missing.js",
	} {
		refuse(t, reason, "", rankArgs(more)...)
	}
	refuse(t, "--hand", "", "rank")
	refuse(t, "standard input: state.topcrad: unknown field", `{"state": {"topcrad": "R5"}}`, "rank", "--request", "-")
}

func TestRankHelpListsEveryPreset(t *testing.T) {
	help := strings.Join(strings.Fields(succeed(t, "", "rank", "--help")), " ")
	if want := strings.Join(uno.PresetNames(), ", "); !strings.Contains(help, want) {
		t.Errorf("no %q in %s", want, help)
	}
}
