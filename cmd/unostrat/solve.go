package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"google.golang.org/protobuf/proto"

	"github.com/unostrat/unostrat/client"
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

// solverFlags are those of every solver.
type solverFlags struct {
	jsonFlag
	serverFlags
}

// answer is [call], followed by printing the response: as JSON, or for people by show.
func answer[Request any, Response proto.Message](
	ctx context.Context, f *solverFlags, request Request,
	local func(context.Context, Request) (Response, error),
	remote func(*client.Client, context.Context, Request) (Response, error),
	pictureTo pictureFile, show func(Response) error,
) error {
	response, err := call(ctx, &f.serverFlags, request, local, remote)
	if err != nil {
		return err
	}
	if drawn, ok := proto.Message(response).(interface{ GetPicture() *unov1.Picture }); ok {
		if err := pictureTo.save(drawn.GetPicture()); err != nil {
			return err
		}
	}
	if f.JSON {
		return printJSON(response)
	}
	return show(response)
}

func outcomeLabel(outcome unov1.Outcome) string { return solve.Outcome(outcome).String() }

// nameLabel quotes a name that would otherwise steer the terminal, or break a table.
func nameLabel(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return strconv.Quote(name)
	}
	return name
}

// quantity reads like "1 ply" or "3 plies".
func quantity[N uint32 | uint64 | int](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
