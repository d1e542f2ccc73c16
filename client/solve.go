package client

import (
	"context"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// Solver is the generated client of uno.v1.SolverService, on [Client.Conn].
func (c *Client) Solver() unov1.SolverServiceClient { return unov1.NewSolverServiceClient(c.conn) }

// SolveGraph finds who wins each position of a game graph, and how.
func (c *Client) SolveGraph(ctx context.Context, request *unov1.SolveGraphRequest) (*unov1.SolveGraphResponse, error) {
	return c.Solver().SolveGraph(ctx, request)
}

// SolveNim finds every winning move of Nim, or of the game of taking 1 to k from a pile.
func (c *Client) SolveNim(ctx context.Context, request *unov1.SolveNimRequest) (*unov1.SolveNimResponse, error) {
	return c.Solver().SolveNim(ctx, request)
}

// SolveTree finds the value and the best line of a game tree, and what alpha-beta prunes of it.
func (c *Client) SolveTree(ctx context.Context, request *unov1.SolveTreeRequest) (*unov1.SolveTreeResponse, error) {
	return c.Solver().SolveTree(ctx, request)
}

// SolveMatrix finds an equilibrium of a matrix game, zero-sum or not.
func (c *Client) SolveMatrix(ctx context.Context, request *unov1.SolveMatrixRequest) (*unov1.SolveMatrixResponse, error) {
	return c.Solver().SolveMatrix(ctx, request)
}

// SolveEndgame proves the outcome of UNO between two open hands, with a known or empty deck.
func (c *Client) SolveEndgame(ctx context.Context, request *unov1.SolveEndgameRequest) (*unov1.SolveEndgameResponse, error) {
	return c.Solver().SolveEndgame(ctx, request)
}
