package main

import (
	"fmt"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/solve"
)

// The arguments and flags of each of these override what a request file says.
type solveCmd struct {
	Graph   solveGraphCmd   `cmd:"" help:"Find who wins each position of a game graph. Who cannot move loses."`
	Chomp   solveChompCmd   `cmd:"" help:"Solve poisoned chocolate, as a game graph."`
	Nim     solveNimCmd     `cmd:"" help:"Find the winning moves of Nim."`
	Tree    solveTreeCmd    `cmd:"" help:"Search a game tree by alpha-beta."`
	Matrix  solveMatrixCmd  `cmd:"" help:"Find the best mixed strategies of a matrix game."`
	Endgame solveEndgameCmd `cmd:"" help:"Prove who wins UNO between two open hands."`
}

func outcomeLabel(outcome unov1.Outcome) string { return solve.Outcome(outcome).String() }

// quantity reads like "1 ply" or "3 plies".
func quantity[N uint32 | uint64 | int](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
