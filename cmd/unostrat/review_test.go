package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func TestASavedGameIsReviewed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.json")
	succeed(t, "", "simulate", "--players", "thumb,random,thumb", "--rules", "party,jump-in", "--json", "--save", file)
	var review unov1.ReviewGameResponse
	err := protojson.Unmarshal([]byte(succeed(t, "", "review", "--request", file, "--players", "random-2", "--max-nodes", "1", "--json")), &review)
	if err != nil || len(review.GetWarnings()) > 0 || len(review.GetPlayers()) != 1 || len(review.GetDecisions()) == 0 || review.GetWinner() == "" {
		t.Errorf("got %v, %v", &review, err)
	}
	if text := succeed(t, "", "review", "--request", file, "--max-nodes", "1", "--all", "--language", "es", "--objective", "points"); !strings.Contains(text, " points ") ||
		!strings.Contains(text, "suerte") || !strings.Contains(text, "uega tu ") {
		t.Errorf("got %s", text)
	}
	refuse(t, "match.scores", "", "review", "--request", file, "--objective", "match", "--scores", "10,20")
	refuse(t, "a log is one leg", "", "simulate", "--games", "2", "--save", file)
	refuse(t, "--request", "", "review")
	refuse(t, "only as SVG", "", "review", "--request", file, "--picture", file+".dot")
}

func TestRatingsAreCarriedOnInAFile(t *testing.T) {
	game, ratings := filepath.Join(t.TempDir(), "game.json"), filepath.Join(t.TempDir(), "ratings.json")
	review := func(players, seed string) string {
		succeed(t, "", "simulate", "--players", players, "--seed", seed, "--json", "--save", game)
		return succeed(t, "", "review", "--request", game, "--ratings", ratings, "--max-nodes", "1")
	}
	review("thumb,random", "1")
	review("amateur,amateur", "2")
	if text := review("thumb,random", "3"); strings.Count(text, " over 2 legs") != 2 {
		t.Errorf("got %s", text)
	}
	refuse(t, "would be overwritten", "", "review", "--request", game, "--ratings", game)
}

// A file that a release has saved must stay readable, so this one is never made again.
func TestALogOfVersionOneIsReviewed(t *testing.T) {
	got := run(t, "", "review", "--request", "testdata/game-v1.json", "--max-nodes", "1")
	if got.code != 0 || got.stderr != "" || !strings.HasSuffix(got.stdout, " won.\n") {
		t.Errorf("got %+v", got)
	}
}

// The first player could go out with the Skip and the 7, and draws instead.
const oddlyNamed = `{"log": {"players": ["<b>\u001b[2J\n\t&", "bob"], "first_card": "R5", "deal_size": 2, "player": "bob", "hand": ["R7", "G1"],
	"dealt": {"player": "<b>\u001b[2J\n\t&", "cards": ["R-Skip", "R7"]},
	"entries": {"player": "<b>\u001b[2J\n\t&", "type": "draw", "card": "G1"}}, "rules": "seven-zero"}`

func TestAnIDStaysText(t *testing.T) {
	const shown = `"<b>\x1b[2J\n\t&"`
	file := filepath.Join(t.TempDir(), "curve.svg")
	review := succeed(t, oddlyNamed, "review", "--request", "-", "--picture", file)
	ranking := succeed(t, oddlyNamed, "rank", "--request", "-", "--plans", "--explain")
	if strings.ContainsAny(review+ranking, "\x1b\t") || !strings.Contains(review, shown+"  draw") || !strings.Contains(ranking, "R7 swapping with "+shown) {
		t.Errorf("got\n%s\n%s", review, ranking)
	}
	var picture struct {
		Texts []string `xml:"text"`
	}
	svg, err := os.ReadFile(file)
	if err == nil {
		err = xml.Unmarshal(svg, &picture)
	}
	if texts := strings.Join(picture.Texts, "\n"); err != nil || !strings.Contains(texts, "\n<b>") || strings.Count(texts, "??") != 2 {
		t.Errorf("got %v, and the texts %q", err, picture.Texts)
	}
	refuse(t, "cannot go with a log", oddlyNamed, "rank", "--request", "-", "--top", "R5")
}
