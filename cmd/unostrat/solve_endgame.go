package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy/uno"
)

type solveEndgameCmd struct {
	OpponentHand string  `group:"Position" help:"The opponent's cards." placeholder:"CARDS"`
	Deck         string  `group:"Position" help:"The draw pile, the next card first; by default empty. Nothing refills it." placeholder:"CARDS"`
	MaxNodes     *uint64 `help:"How many moves the solver may try." placeholder:"N"`
	requestFlag
	stateFlags
	ruleFlags
	answerFlags
}

func (c *solveEndgameCmd) Run(ctx context.Context) error {
	request := &unov1.SolveEndgameRequest{}
	if err := c.read(ctx, request); err != nil {
		return err
	}
	if request.GetState() == nil && (c.Hand == "" || c.Top == "") {
		return errors.New("give a position, as in --hand R7,G7 --top R5 --opponent-hand B2, or a --request with a state")
	}
	set(&request.MaxNodes, c.MaxNodes)
	var stateErr, rulesErr error
	request.State, stateErr = c.state(request.GetState())
	request.Rules, rulesErr = c.rules(request.GetRules())
	if err := cmp.Or(stateErr, rulesErr,
		setParsed(&request.OpponentHand, "--opponent-hand", c.OpponentHand, parseCards),
		setParsed(&request.Deck, "--deck", c.Deck, parseCards),
	); err != nil {
		return err
	}
	return answer(ctx, &c.answerFlags, request, handlers.SolverService().SolveEndgame, (*client.Client).SolveEndgame, "", printEndgame)
}

func printEndgame(response *unov1.SolveEndgameResponse) {
	fmt.Fprintln(stdout, endgameLabel(response))
	for i, step := range response.GetLine() {
		player, move := "you", wire.ChosenMove(step)
		if step.GetSeat() != 0 {
			player = "opponent"
		}
		move.Target = 0 // between two it says nothing
		label := move.String()
		if move.Action == uno.Swap {
			label = "swap hands"
		} else if step.TargetSeat != nil {
			label += " swapping hands"
		}
		fmt.Fprintf(stdout, "%3d. %-8s  %s\n", i+1, player, label)
	}
}

func endgameLabel(response *unov1.SolveEndgameResponse) string {
	length := quantity(response.GetDistance(), "move", "moves")
	if !response.GetExact() {
		length = "at most " + length
	}
	verdict := map[unov1.Outcome]string{
		unov1.Outcome_OUTCOME_UNSPECIFIED: "Nothing is proven",
		unov1.Outcome_OUTCOME_WIN:         "You win in " + length,
		unov1.Outcome_OUTCOME_LOSS:        "You lose in " + length,
		unov1.Outcome_OUTCOME_DRAW:        "A draw: neither player can force a win",
	}[response.GetOutcome()]
	notes := []string{quantity(response.GetNodes(), "node", "nodes")}
	if !response.GetExact() {
		notes = append(notes, "the budget ran out")
	}
	return fmt.Sprintf("%s (%s).", verdict, strings.Join(notes, "; "))
}
