package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
)

// shieldNegativeRows puts a blank before a row such as -1,1, which kong would take for flags.
func shieldNegativeRows(args []string) []string {
	if len(args) < 2 || args[0] != "solve" || args[1] != "matrix" {
		return args
	}
	negative, args := regexp.MustCompile(`^-[0-9.]`), slices.Clone(args)
	for i, arg := range args {
		if negative.MatchString(arg) {
			args[i] = " " + arg
		}
	}
	return args
}

type solveMatrixCmd struct {
	Rows []string `arg:"" help:"The row player's payoffs, such as 1,-1 -1,1. Unless the game is zero-sum, write each as ROW:COLUMN." optional:"" sep:"none"`
	requestFlag
	answerFlags
}

func (c *solveMatrixCmd) Run(ctx context.Context) error {
	request := &unov1.SolveMatrixRequest{}
	if err := c.read(ctx, request); err != nil {
		return err
	}
	if len(c.Rows) > 0 {
		request.Rows = nil
	}
	for _, text := range strings.FieldsFunc(strings.Join(c.Rows, ";"), func(r rune) bool { return r == ';' || r == '\n' }) {
		row, err := parseRow(text)
		if err != nil {
			return err
		}
		request.Rows = append(request.Rows, row)
	}
	return answer(ctx, &c.answerFlags, request, handlers.SolverService().SolveMatrix, (*client.Client).SolveMatrix, "", printMatrix)
}

func parseRow(text string) (*unov1.MatrixRow, error) {
	row := &unov1.MatrixRow{}
	for _, cell := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		players := []*[]float64{&row.Payoffs, &row.ColumnPayoffs}
		for player, number := range strings.SplitN(cell, ":", len(players)) {
			payoff, err := strconv.ParseFloat(number, 64)
			if err != nil {
				return nil, fmt.Errorf("want a payoff such as -1.5, or one for each player such as 3:2, got %q", cell)
			}
			*players[player] = append(*players[player], payoff)
		}
	}
	return row, nil
}

func printMatrix(response *unov1.SolveMatrixResponse) {
	fmt.Fprintf(stdout, "The row player gets %.6g by %s.\nThe column player gets %.6g by %s.\n",
		response.GetValue(), mixLabel("row", response.GetRowStrategy()),
		response.GetColumnValue(), mixLabel("column", response.GetColumnStrategy()))
}

// mixLabel counts from 1, and leaves out what is never played.
func mixLabel(kind string, mix []float64) string {
	if pure := slices.Index(mix, 1); pure >= 0 {
		return fmt.Sprintf("always playing %s %d", kind, pure+1)
	}
	var shares []string
	for i, probability := range mix {
		if probability > 0 {
			shares = append(shares, fmt.Sprintf("%s %d (%.4g%%)", kind, i+1, 100*probability))
		}
	}
	return "mixing " + strings.Join(shares, ", ")
}
