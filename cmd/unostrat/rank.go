package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
)

// rankCmd's flags override what the request file says.
type rankCmd struct {
	requestFlag
	Plans    bool    `help:"Show the line that the evaluator expects after each move."`
	Explain  bool    `help:"Give each move a hint for a player, and a comparison with the best."`
	Language string  `help:"The language of the hints: en (the default), es, pt, de, zh or zh-Hant." placeholder:"TAG"`
	MaxMoves *uint32 `help:"Show only so many of the best moves." placeholder:"N"`
	stateFlags
	Evaluator  string         `group:"Judging" help:"combined (the default), dijkstra or minimax." placeholder:"NAME"`
	Objective  string         `group:"Judging" help:"win (the default), points, match or place." placeholder:"GOAL"`
	Scores     []uint32       `group:"Judging" help:"For a match: the scores by seat, yours first." placeholder:"N"`
	Target     *uint32        `group:"Judging" help:"For a match: the score that wins." placeholder:"500"`
	Style      string         `group:"Judging" help:"brisk (the default); strongest, however long it takes; or natural: never draw while a card plays." placeholder:"NAME"`
	Opposition string         `group:"Judging" help:"observed (the default): read each seat from what it does; expert; or casual." placeholder:"KIND"`
	Readings   []string       `group:"Judging" help:"What was known of some seats, or a log's players, before this leg: the chance of each to be an expert. --explain prints them." placeholder:"SEAT=CHANCE"`
	Skill      *uint32        `group:"Judging" help:"From 1, a beginner, to 10, full strength." placeholder:"N"`
	MaxNodes   *uint64        `group:"Judging" help:"Positions that look-ahead may visit; 1 is none." placeholder:"N"`
	MaxTime    *time.Duration `group:"Judging" help:"Stop the search after this long." placeholder:"50ms"`
	Seed       *uint64        `group:"Judging" help:"Picks the sampled hands; by default derived from the position." placeholder:"N"`
	Horizon    *uint32        `group:"Judging" help:"Plays that dijkstra looks ahead; 0 is to the empty hand." placeholder:"N"`
	Depth      *uint32        `group:"Judging" help:"The most plies that minimax searches." placeholder:"N"`
	ruleFlags
	answerFlags
}

func (c *rankCmd) Run(ctx context.Context) error {
	request := &unov1.RankMovesRequest{}
	if err := c.read(ctx, request); err != nil {
		return err
	}
	if err := c.override(request); err != nil {
		return err
	}
	return answer(ctx, &c.answerFlags, request, handlers.StrategyService().RankMoves, (*client.Client).Rank, "", c.printTable)
}

func (c *rankCmd) override(r *unov1.RankMovesRequest) error {
	r.Budget = cmp.Or(r.GetBudget(), &unov1.Budget{})
	r.Dijkstra = cmp.Or(r.GetDijkstra(), &unov1.DijkstraOptions{})
	r.Minimax = cmp.Or(r.GetMinimax(), &unov1.MinimaxOptions{})
	r.Seed = cmp.Or(c.Seed, r.Seed)
	set(&r.SkillLevel, c.Skill)
	set(&r.Budget.MaxNodes, c.MaxNodes)
	set(&r.Dijkstra.Horizon, c.Horizon)
	set(&r.Minimax.Depth, c.Depth)
	set(&r.MaxMoves, c.MaxMoves)
	r.Explain, r.Language = r.GetExplain() || c.Explain, cmp.Or(c.Language, r.GetLanguage())
	r.Match = overrideMatch(r.GetMatch(), c.Scores, c.Target)
	if c.MaxTime != nil {
		r.Budget.MaxTime = durationpb.New(*c.MaxTime)
	}
	var stateErr, rulesErr error
	if r.GetLog() == nil {
		r.State, stateErr = c.state(r.GetState())
	} else if !reflect.ValueOf(c.stateFlags).IsZero() {
		stateErr = errors.New("the flags of a position cannot go with a log")
	}
	r.Rules, rulesErr = c.rules(r.GetRules())
	return cmp.Or(stateErr, rulesErr, setReadings(r, c.Readings),
		setEnum(&r.Evaluator, "--evaluator", c.Evaluator),
		setEnum(&r.Objective, "--objective", c.Objective),
		setEnum(&r.Style, "--style", c.Style),
		setEnum(&r.Opposition, "--opposition", c.Opposition))
}

// overrideMatch sets in a request's match, which may be nil, what --scores and --target say.
func overrideMatch(m *unov1.Match, scores []uint32, target *uint32) *unov1.Match {
	if scores == nil && target == nil {
		return m
	}
	if m = cmp.Or(m, &unov1.Match{}); scores != nil {
		m.Scores = scores
	}
	set(&m.Target, target)
	return m
}

// setReadings reads each of list like "1=0.9", or with a log "ann=0.9".
func setReadings(r *unov1.RankMovesRequest, list []string) error {
	if list != nil {
		r.Readings = nil
	}
	for _, text := range list {
		at := strings.LastIndex(text, "=")
		who := text[:max(at, 0)]
		expert, err := strconv.ParseFloat(text[at+1:], 64)
		seat, seatErr := strconv.ParseUint(who, 10, 32)
		switch {
		case err != nil || who == "" || r.GetLog() == nil && seatErr != nil:
			return fmt.Errorf("--readings: %.40q is not like 1=0.9, or with a log like ann=0.9", text)
		case r.GetLog() == nil:
			r.Readings = append(r.Readings, &unov1.Reading{Seat: uint32(seat), Expert: &expert})
		default:
			r.Readings = append(r.Readings, &unov1.Reading{Player: who, Expert: &expert})
		}
	}
	return nil
}

// readingsLabel spells them as --readings takes them.
func readingsLabel(readings []*unov1.Reading) string {
	labels := make([]string, len(readings))
	for i, r := range readings {
		labels[i] = fmt.Sprintf("%s=%v", cmp.Or(idLabel(r.GetPlayer()), fmt.Sprint(r.GetSeat())), r.GetExpert())
	}
	return "readings " + strings.Join(labels, ",")
}

func (c *rankCmd) printTable(response *unov1.RankMovesResponse) {
	moves := response.GetMoves()
	chances := slices.ContainsFunc(moves, func(m *unov1.RankedMove) bool { return m.WinProbability != nil })
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	margins := slices.ContainsFunc(moves, func(m *unov1.RankedMove) bool { return m.GetMargin() > 0 })
	row := func(place, move, score, margin, chance, why string) {
		if margins {
			score += "\t" + margin
		}
		if chances {
			score += "\t" + chance
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", place, move, score, why)
	}
	row("#", "MOVE", "SCORE", "MARGIN", "WIN", "WHY")
	for i, m := range moves {
		chance, margin := "", ""
		if m.GetMargin() > 0 {
			margin = fmt.Sprintf("±%.3f", m.GetMargin())
		}
		if m.WinProbability != nil {
			chance = fmt.Sprintf("%.1f%%", 100*m.GetWinProbability())
		}
		row(strconv.Itoa(i+1), moveLabel(m), fmt.Sprintf("%.3f", m.GetScore()), margin, chance, m.GetReason())
		if m.GetComparison() != "" {
			row("", "", "", "", "", m.GetHint())
			row("", "", "", "", "", m.GetComparison())
		}
		if c.Plans && len(m.GetPlan()) > 1 {
			row("", "", "", "", "", "then "+planLabel(m.GetPlan()[1:]))
		}
	}
	fmt.Fprintf(table, "\n%s\n", statsLabel(response.GetStats()))
	if readings := response.GetReadings(); len(readings) > 0 {
		fmt.Fprintln(table, readingsLabel(readings))
	}
	table.Flush()
}

func moveLabel(m *unov1.RankedMove) string {
	label := aimedLabel(m)
	if m.GetDrawCount() > 1 {
		label += fmt.Sprintf(" %d", m.GetDrawCount())
	}
	if m.GetBluff() {
		label += " (bluff)"
	}
	if m.GetCallUno() {
		label += " (call UNO)"
	}
	return label
}

func planLabel(plan []*unov1.PlanStep) string {
	steps := make([]string, len(plan))
	for i, step := range plan {
		if steps[i] = aimedLabel(step); step.GetSeat() != 0 {
			steps[i] = cmp.Or(idLabel(step.GetPlayer()), fmt.Sprint("seat ", step.GetSeat())) + ": " + steps[i]
		}
	}
	return strings.Join(steps, ", ")
}

func statsLabel(s *unov1.RankStats) string {
	label := fmt.Sprintf("nodes %d, depth %d", s.GetNodes(), s.GetDepth())
	if s.GetExact() {
		label += ", exact"
	}
	if s.GetCutShort() {
		label += ", cut short by the clock"
	}
	if s.GetBudgetLowered() {
		label += ", budget lowered"
	}
	return label
}
