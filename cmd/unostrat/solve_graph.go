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
	"github.com/unostrat/unostrat/strategy/solve"
)

type solveGraphCmd struct {
	Moves   []string    `arg:"" help:"A position and where it can move to, such as start:left,right." optional:"" sep:"none"`
	Sum     []string    `help:"Also solve these positions played side by side." placeholder:"NAME"`
	Picture pictureFile `help:"Draw the solved graph into this .svg or .dot file." placeholder:"FILE"`
	requestFlag
	answerFlags
}

func (c *solveGraphCmd) Run(ctx context.Context) error {
	request := &unov1.SolveGraphRequest{}
	if err := c.read(ctx, request); err != nil {
		return err
	}
	if len(c.Moves) > 0 {
		request.Edges = nil
	}
	for _, moves := range c.Moves {
		source, targets, ok := strings.Cut(moves, ":")
		if !ok || strings.Contains(targets, ":") || strings.Contains(source, ",") {
			return fmt.Errorf("want a position and its moves, as in start:left,right, got %q", moves)
		}
		for target := range strings.SplitSeq(targets, ",") {
			request.Edges = append(request.Edges, &unov1.GameEdge{Source: strings.TrimSpace(source), Target: strings.TrimSpace(target)})
		}
	}
	if len(c.Sum) > 0 {
		request.Sum = c.Sum
	}
	request.Picture = cmp.Or(c.Picture.format(), request.GetPicture())
	return answer(ctx, &c.answerFlags, request, handlers.SolverService().SolveGraph, (*client.Client).SolveGraph, c.Picture, printGraph)
}

func printGraph(response *unov1.SolveGraphResponse) {
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "POSITION\tOUTCOME\tPLIES\tBEST MOVE\tGRUNDY")
	for _, p := range response.GetPositions() {
		plies, grundy := "-", "-"
		if p.GetOutcome() != unov1.Outcome_OUTCOME_DRAW {
			plies = fmt.Sprint(p.GetDistance())
		}
		if p.Grundy != nil {
			grundy = strconv.FormatUint(p.GetGrundy(), 10)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n",
			idLabel(p.GetName()), outcomeLabel(p.GetOutcome()), plies, cmp.Or(idLabel(p.GetBestMove()), "-"), grundy)
	}
	if sum := response.GetSum(); sum != nil {
		fmt.Fprintf(table, "\nThe sum is a %s for the player to move (Grundy number %d).\n", outcomeLabel(sum.GetOutcome()), sum.GetGrundy())
		if move := sum.GetWinningMove(); move != nil {
			fmt.Fprintf(table, "Move from %s to %s.\n", idLabel(move.GetSource()), idLabel(move.GetTarget()))
		}
	}
	table.Flush()
}

type solveChompCmd struct {
	Rows    int         `arg:"" help:"The bar's height, in squares."`
	Columns int         `arg:"" help:"Its width. The top left square is poisoned."`
	All     bool        `help:"List every position."`
	Picture pictureFile `help:"Draw the solved graph into this .svg or .dot file." placeholder:"FILE"`
	answerFlags
}

func (c *solveChompCmd) Run(ctx context.Context) error {
	edges, err := solve.Chomp(c.Rows, c.Columns)
	if err != nil {
		return err
	}
	request := &unov1.SolveGraphRequest{Picture: c.Picture.format()}
	for _, e := range edges {
		request.Edges = append(request.Edges, &unov1.GameEdge{Source: e.Source, Target: e.Target})
	}
	show := printChomp
	if c.All {
		show = printGraph
	}
	return answer(ctx, &c.answerFlags, request, handlers.SolverService().SolveGraph, (*client.Client).SolveGraph, c.Picture, show)
}

func printChomp(response *unov1.SolveGraphResponse) {
	best := map[string]string{}
	for _, p := range response.GetPositions() {
		best[p.GetName()] = p.GetBestMove()
	}
	bar := response.GetPositions()[0]
	line := []string{bar.GetName()}
	for range bar.GetDistance() {
		line = append(line, best[line[len(line)-1]])
	}
	fmt.Fprintf(stdout, "A %s for the first player in %s, among %d positions.\nBest play, by the lengths of the rows: %s\n",
		outcomeLabel(bar.GetOutcome()), quantity(bar.GetDistance(), "ply", "plies"), len(best), strings.Join(line, ", "))
}
