package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"github.com/unostrat/unostrat/strategy/uno"
)

// event is what the game tells a bot that is a program of its own, as a line of JSON.
type event struct {
	Type    string   `json:"type"` // start, play, draw, penalty or turn
	Player  string   `json:"player"`
	Players []string `json:"players,omitempty"`
	Card    string   `json:"card,omitempty"` // turned up, played, or on a turn just drawn
	Color   string   `json:"color,omitempty"`
	Count   int      `json:"count,omitempty"`

	// A turn has the hand, and the table as it stands.
	Hand      []string       `json:"hand,omitempty"`
	Top       string         `json:"top,omitempty"` // a wild with its named colour
	Direction string         `json:"direction,omitempty"`
	Sizes     map[string]int `json:"sizes,omitempty"`
	Debt      int            `json:"debt"`
}

// program is such a bot. A nil one is told nothing.
type program struct {
	cmd     *exec.Cmd
	events  io.WriteCloser
	answers *json.Decoder
}

func startProgram(ctx context.Context, command []string) (*program, error) {
	p := &program{cmd: exec.CommandContext(ctx, command[0], command[1:]...)}
	events, inErr := p.cmd.StdinPipe()
	answers, outErr := p.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	p.events, p.answers, p.cmd.Stderr = events, json.NewDecoder(answers), os.Stderr
	return p, p.cmd.Start()
}

func (p *program) tell(e event) {
	if p != nil {
		_ = json.NewEncoder(p.events).Encode(e) // a program that has ended fails its next turn
	}
}

func (p *program) ask(player string, g *game) (move uno.Move, reason string, err error) {
	hand, top := g.hands[player], g.pile[len(g.pile)-1]
	turn := event{Type: "turn", Player: player, Top: top.String(), Direction: "clockwise", Sizes: map[string]int{}, Debt: g.debt}
	if top.IsWild() {
		turn.Top = fmt.Sprint(g.color, " ", top)
	}
	if g.step != 1 {
		turn.Direction = "counterclockwise"
	}
	for other, cards := range g.hands {
		turn.Sizes[other] = len(cards)
	}
	for _, card := range hand {
		turn.Hand = append(turn.Hand, card.String())
	}
	if g.drawn.Valid() {
		turn.Card = g.drawn.String()
	}
	p.tell(turn)
	var answer struct {
		Action, Color, Reason string
		HandIndex             int
	}
	switch err := p.answers.Decode(&answer); {
	case err != nil:
		return move, "", fmt.Errorf("the bot gave no answer: %w", err)
	case answer.Action == "ACTION_DRAW":
		return uno.Move{Action: uno.Draw}, answer.Reason, nil
	case answer.Action == "ACTION_PASS":
		return uno.Move{Action: uno.Pass}, answer.Reason, nil
	case answer.Action != "ACTION_PLAY" || answer.HandIndex < 0 || answer.HandIndex >= len(hand):
		return move, "", fmt.Errorf("the bot answered %+v", answer)
	}
	color, err := uno.ParseColor(strings.TrimPrefix(answer.Color, "COLOR_"))
	return uno.Move{Action: uno.Play, Card: hand[answer.HandIndex], Color: color}, answer.Reason, err
}

func (p *program) stop() error { return errors.Join(p.events.Close(), p.cmd.Wait()) }
