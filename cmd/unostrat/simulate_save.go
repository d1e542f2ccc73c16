package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/gamelog"
	"github.com/unostrat/unostrat/internal/wholefile"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// savedGame is a game on its way into a file. A nil one saves nothing.
type savedGame struct {
	path     string
	rules    *unov1.Rules
	recorder gamelog.Recorder
	err      error
}

// startSaving has the request send its transcript, if the game is to be saved.
func (c *simulateCmd) startSaving(r *unov1.SimulateRequest) (*savedGame, error) {
	if c.Save == "" {
		return nil, nil
	}
	if c.Games != nil || r.GetTest() != nil || r.GetTargetScore() > 0 {
		return nil, errors.New("--save: a log is one leg, so it cannot go with --games, --test or --target-score")
	}
	rules, err := wire.Rules(r.GetRules())
	if err := cmp.Or(err, rules.Validate()); err != nil {
		return nil, err
	}
	// The deal adds decks where the table needs them, and a review must know of those.
	r.Rules.Decks = uint32(max(rules.Decks, uno.DecksFor(len(r.GetPlayers()), rules.Deck.Size())))
	g := &savedGame{path: c.Save, rules: r.GetRules()}
	for seat, player := range r.GetPlayers() {
		kind, _, _ := strings.Cut(player, ":")
		g.recorder.Players = append(g.recorder.Players, fmt.Sprintf("%s-%d", strings.TrimSpace(kind), seat+1))
	}
	r.Transcript = true
	return g, nil
}

func (g *savedGame) follow(update *unov1.SimulateResponse) {
	if g != nil && g.err == nil {
		g.err = g.recorder.Follow(update)
	}
}

func (g *savedGame) write() error {
	if g == nil {
		return nil
	}
	text, err := formatJSON(&unov1.ReviewGameRequest{Log: g.recorder.Log(), Rules: g.rules})
	if err := cmp.Or(g.err, err); err != nil {
		return err
	}
	return wholefile.Write(g.path, text)
}
