package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy/uno"
)

// analyzeCmd's flags override what the request file says.
type analyzeCmd struct {
	requestFlag
	jsonFlag
	Picture pictureFile `help:"Draw the graph into a .svg or .dot file." placeholder:"FILE"`
	Chart   pictureFile `help:"Draw the openings' effectiveness into a .svg or .dot file." placeholder:"FILE"`
	stateFlags
	SameColor *float64 `group:"Graph" help:"The cost of following the colour; by default 1. Write a reward as --same-color=-1." placeholder:"COST"`
	SameRank  *float64 `group:"Graph" help:"The cost of following the rank; by default 2." placeholder:"COST"`
	Wild      *float64 `group:"Graph" help:"The cost of playing a wild; by default 0.5." placeholder:"COST"`
	DeadEnd   *float64 `group:"Graph" help:"The cost of going on where nothing plays; by default 6." placeholder:"COST"`
	Horizon   *uint32  `group:"Graph" help:"Plays that the shortest path looks ahead; 0 is to the empty hand." placeholder:"N"`
	MaxNodes  *uint64  `group:"Graph" help:"The budget of each search; by default 20000." placeholder:"N"`
	ruleFlags
	serverFlags
}

func (c *analyzeCmd) Run(ctx context.Context) error {
	request := &unov1.AnalyzeHandRequest{}
	if err := c.read(ctx, request); err != nil {
		return err
	}
	if err := c.override(request); err != nil {
		return err
	}
	response, err := call(ctx, &c.serverFlags, request, handlers.StrategyService().AnalyzeHand, (*client.Client).Analyze)
	if err != nil {
		return err
	}
	if err := cmp.Or(c.Picture.save(response.GetPicture()), c.Chart.save(response.GetChart())); err != nil {
		return err
	}
	if c.JSON {
		return printJSON(response)
	}
	printWarnings(response.GetWarnings())
	handReport{response, tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)}.print()
	return nil
}

func (c *analyzeCmd) override(r *unov1.AnalyzeHandRequest) error {
	r.Picture, r.Chart = cmp.Or(c.Picture.format(), r.GetPicture()), cmp.Or(c.Chart.format(), r.GetChart())
	d := cmp.Or(r.GetDijkstra(), &unov1.DijkstraOptions{})
	d.SameColor, d.SameRank = cmp.Or(c.SameColor, d.SameColor), cmp.Or(c.SameRank, d.SameRank)
	d.Wild, d.DeadEnd = cmp.Or(c.Wild, d.Wild), cmp.Or(c.DeadEnd, d.DeadEnd)
	set(&d.Horizon, c.Horizon)
	set(&r.MaxNodes, c.MaxNodes)
	r.Dijkstra = d
	var stateErr, rulesErr error
	r.State, stateErr = c.state(r.GetState())
	r.Rules, rulesErr = c.rules(r.GetRules())
	return cmp.Or(stateErr, rulesErr)
}

// handReport prints an analysis for people.
type handReport struct {
	*unov1.AnalyzeHandResponse
	out *tabwriter.Writer
}

func (r handReport) print() {
	r.printOpenings()
	r.printCards()
	path := r.GetShortestPath()
	method := ""
	if r.GetBellmanFord() {
		method = ", by Bellman-Ford"
	}
	fmt.Fprintf(r.out, "Shortest path\t%s (cost %g%s)%s\n", r.route(path), path.GetCost(), method, unproven(path.GetExact()))
	fmt.Fprintf(r.out, "Longest chain\t%s%s\n", r.route(r.GetLongestChain()), unproven(r.GetLongestChain().GetExact()))
	fmt.Fprintf(r.out, "Fewest turns\t%d%s\n", r.GetFewestTurns(), unproven(r.GetFewestTurnsExact()))
	var pairs []string
	for _, pair := range r.GetMatching() {
		pairs = append(pairs, r.code(pair.GetFirst())+" then "+r.code(pair.GetSecond()))
	}
	fmt.Fprintf(r.out, "Pairs\t%s\n", listed(pairs))
	for _, group := range r.GetColorGroups() {
		name := "Wilds"
		if color := uno.Color(group.GetColor()); color != uno.NoColor {
			name = strings.ToUpper(color.String()[:1]) + color.String()[1:]
		}
		fmt.Fprintf(r.out, "%s\t%s (bridges: %s)\n", name, r.codes(group.GetCards()), r.codes(group.GetBridges()))
	}
	r.out.Flush()
}

func (r handReport) printOpenings() {
	if len(r.GetOpenings()) == 0 {
		fmt.Fprint(r.out, "No card plays.\n\n")
		return
	}
	fmt.Fprintln(r.out, "OPENING\tCOST\tEFFECTIVENESS\tLATER PLAYS")
	for _, o := range r.GetOpenings() {
		share, best := "-", ""
		if o.Effectiveness != nil {
			share = fmt.Sprintf("%.2f%%", 100*o.GetEffectiveness())
		}
		if o.GetHandIndex() == r.GetBestOpening().GetHandIndex() {
			best = " (best start)"
		}
		fmt.Fprintf(r.out, "%s\t%g\t%s\t%d%s\n", o.GetCard().GetCode(), o.GetCost(), share, o.GetLaterPlays(), best)
	}
	fmt.Fprintln(r.out)
}

func (r handReport) printCards() {
	fmt.Fprintln(r.out, "CARD\tREACHED IN\tCLASS\tFOLLOWED BY")
	for i, v := range r.GetVertices() {
		var next []uint32
		for _, e := range r.GetEdges() {
			if e.Source != nil && e.GetSource() == uint32(i) {
				next = append(next, e.GetTarget())
			}
		}
		plays, followers := "-", r.codes(next)
		if v.FewestPlays != nil {
			plays = strconv.Itoa(int(v.GetFewestPlays()))
		}
		if v.GetDeadEnd() {
			followers += " (dead end)"
		}
		fmt.Fprintf(r.out, "%s\t%s\t%d\t%s\n", v.GetCard().GetCode(), plays, v.GetColorClass(), followers)
	}
	fmt.Fprintln(r.out)
}

func (r handReport) code(index uint32) string { return r.GetVertices()[index].GetCard().GetCode() }

func (r handReport) codes(indexes []uint32) string {
	codes := make([]string, len(indexes))
	for i, index := range indexes {
		codes[i] = r.code(index)
	}
	return listed(codes)
}

func (r handReport) route(route *unov1.HandRoute) string {
	var steps []string
	for _, e := range route.GetEdges() {
		if e.GetKind() == unov1.EdgeKind_EDGE_KIND_DEAD_END {
			steps = append(steps, "draw")
		}
		step := r.code(e.GetTarget())
		if r.GetVertices()[e.GetTarget()].GetCard().GetColor() != e.GetColor() {
			step += " as " + uno.Color(e.GetColor()).String()
		}
		steps = append(steps, step)
	}
	return listed(steps)
}

func listed(items []string) string { return cmp.Or(strings.Join(items, ", "), "none") }

func unproven(exact bool) string {
	if exact {
		return ""
	}
	return "; the best found within the budget"
}
