package main

import (
	"context"
	"fmt"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
)

type solveNimCmd struct {
	Piles   []uint64 `arg:"" help:"The size of each pile. Who takes the last counter wins." optional:""`
	MaxTake *uint64  `help:"The most that a turn may take; by default any number." placeholder:"K"`
	requestFlag
	answerFlags
}

func (c *solveNimCmd) Run(ctx context.Context) error {
	request := &unov1.SolveNimRequest{}
	if err := c.read(ctx, request); err != nil {
		return err
	}
	if len(c.Piles) > 0 {
		request.Piles = c.Piles
	}
	set(&request.MaxTake, c.MaxTake)
	return answer(ctx, &c.answerFlags, request, handlers.SolverService().SolveNim, (*client.Client).SolveNim, "",
		func(response *unov1.SolveNimResponse) {
			fmt.Fprintf(stdout, "A %s for the player to move (Grundy number %d).\n", outcomeLabel(response.GetOutcome()), response.GetGrundy())
			for _, move := range response.GetWinningMoves() {
				pile := request.GetPiles()[move.GetPile()]
				fmt.Fprintf(stdout, "Take %d from the pile of %d, leaving %d.\n", move.GetTake(), pile, pile-move.GetTake())
			}
		})
}
