package arena

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/unostrat/unostrat/strategy"
)

// Player is a way to play. The zero value is the combined evaluator at its default budget.
// Players that play alike are equal.
type Player struct {
	script     script
	evaluator  strategy.Evaluator
	objective  strategy.Objective
	style      strategy.Style
	opposition strategy.Opposition
	nodes      int
	skill      int
	horizon    int
	minimax    strategy.MinimaxOptions
	// bare withholds the history, the discards, the known cards and the backs.
	bare bool
	// modelDir is the folder of its model, or empty for the match's.
	modelDir string
}

// script is how a player moves without asking an evaluator.
type script uint8

const (
	noScript script = iota
	randomScript
	thumbScript
	amateurScript
)

var kinds = map[string]Player{
	"combined": {evaluator: strategy.Combined},
	"dijkstra": {evaluator: strategy.Dijkstra},
	"minimax":  {evaluator: strategy.Minimax},
	"random":   {script: randomScript},
	"thumb":    {script: thumbScript},
	"amateur":  {script: amateurScript},
}

var objectives = [...]string{strategy.Points: "points", strategy.Match: "match", strategy.Place: "place"}

var styles = [...]string{strategy.Brisk: "brisk", strategy.Strongest: "strongest", strategy.Natural: "natural"}

// ParsePlayer reads a kind of player and its options, joined by colons: "combined:nodes=1:bare".
//
// The kinds are the evaluators combined, dijkstra and minimax; random, which plays any card that
// plays; thumb, which follows a casual player's rules of thumb; and amateur, which has the habits of
// another casual player in each game. An evaluator takes nodes=N,
// skill=N, bare (to see no history, discards, known cards or backs), an objective (points, match or place),
// a style (brisk, strongest or natural) and expert or casual (the opposition that it expects).
// Dijkstra also takes horizon=N, and minimax takes depth=N and paranoid or greedy.
//
// Combined and minimax take model=DIR, a folder with no colon in its path. Only [Match.LoadModels] opens it.
func ParsePlayer(spec string) (Player, error) {
	parts := strings.Split(spec, ":")
	p, ok := kinds[strings.ToLower(strings.TrimSpace(parts[0]))]
	if !ok {
		return Player{}, fmt.Errorf("unknown player %.40q: choose combined, dijkstra, minimax, random, thumb or amateur", parts[0])
	}
	for _, option := range parts[1:] {
		if err := p.set(strings.TrimSpace(option)); err != nil {
			return Player{}, fmt.Errorf("option %.40q: %w", option, err)
		}
	}
	return p, nil
}

func (p *Player) set(option string) (err error) {
	name, value, _ := strings.Cut(option, "=")
	option, name = strings.ToLower(option), strings.ToLower(name)
	switch minimax := p.evaluator == strategy.Minimax; {
	case p.script != noScript:
		return errors.New("only an evaluator takes options")
	case option == "bare":
		p.bare = true
	case slices.Index(objectives[:], option) > 0:
		p.objective = strategy.Objective(slices.Index(objectives[:], option))
	case slices.Contains(styles[:], option):
		p.style = strategy.Style(slices.Index(styles[:], option))
	case option == "expert":
		p.opposition = strategy.Expert
	case option == "casual":
		p.opposition = strategy.Casual
	case name == "nodes":
		p.nodes, err = parseCount(value, math.MaxInt32)
	case name == "skill":
		p.skill, err = parseCount(value, strategy.MaxSkill)
	case name == "model" && value != "" && p.evaluator != strategy.Dijkstra:
		p.modelDir = value
	case name == "horizon" && p.evaluator == strategy.Dijkstra:
		p.horizon, err = parseCount(value, math.MaxInt32)
	case name == "depth" && minimax:
		p.minimax.Depth, err = parseCount(value, math.MaxInt32)
	case option == "paranoid" && minimax:
		p.minimax.Opponents = strategy.ParanoidOpponents
	case option == "greedy" && minimax:
		p.minimax.Opponents = strategy.GreedyOpponents
	default:
		return errors.New("choose nodes=N, skill=N, bare, points, match, place, brisk, strongest, natural, expert or casual; horizon=N for dijkstra; depth=N, paranoid or greedy for minimax; model=DIR for combined or minimax")
	}
	return err
}

func parseCount(text string, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("needs a whole number from 1 to %d", most)
	}
	return n, nil
}

// String is what [ParsePlayer] reads.
func (p Player) String() string {
	var spec string
	for name, kind := range kinds {
		if kind.script == p.script && kind.evaluator == p.evaluator {
			spec = name
		}
	}
	for _, option := range []struct {
		given bool
		text  string
	}{
		{p.nodes > 0, "nodes=" + strconv.Itoa(p.nodes)},
		{p.skill > 0, "skill=" + strconv.Itoa(p.skill)},
		{p.horizon > 0, "horizon=" + strconv.Itoa(p.horizon)},
		{p.minimax.Depth > 0, "depth=" + strconv.Itoa(p.minimax.Depth)},
		{p.minimax.Opponents == strategy.ParanoidOpponents, "paranoid"},
		{p.minimax.Opponents == strategy.GreedyOpponents, "greedy"},
		{p.objective != strategy.Win, objectives[p.objective]},
		{p.style != strategy.Brisk, styles[p.style]},
		{p.opposition == strategy.Expert, "expert"},
		{p.opposition == strategy.Casual, "casual"},
		{p.bare, "bare"},
		{p.modelDir != "", "model=" + p.modelDir},
	} {
		if option.given {
			spec += ":" + option.text
		}
	}
	return spec
}

// Nodes is the player's budget for a move. It is 0 for one that is no evaluator.
func (p Player) Nodes() int {
	if p.script == noScript && p.nodes == 0 {
		return strategy.DefaultNodes
	}
	return p.nodes
}

// WithoutLookAhead is the player at a budget of one node.
func (p Player) WithoutLookAhead() Player {
	p.nodes = min(p.Nodes(), 1)
	return p
}
