package client

import (
	"context"
	"errors"
	"io"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// Simulate has the server play a match, and returns its result. Each message before that, of the
// transcript or of progress, goes to watch, which may be nil. Cancelling ctx stops the match.
//
// A match can take long, so the client's default deadline does not apply; the server's does.
func (c *Client) Simulate(
	ctx context.Context, request *unov1.SimulateRequest, watch func(*unov1.SimulateResponse),
) (*unov1.SimulationResult, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := c.Strategy().Simulate(ctx, request)
	if err != nil {
		return nil, err
	}
	var result *unov1.SimulationResult
	for {
		switch update, err := stream.Recv(); {
		case errors.Is(err, io.EOF) && result != nil:
			return result, nil
		case errors.Is(err, io.EOF):
			return nil, callError(status.Error(codes.Internal, "the match ended without a result"))
		case err != nil:
			return nil, err
		case update.GetResult() != nil:
			result = update.GetResult()
		case watch != nil:
			watch(update)
		}
	}
}
