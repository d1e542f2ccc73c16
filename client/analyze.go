package client

import (
	"context"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// Analyze describes a hand as a graph of the cards that can follow each other. The state of a
// [NewRequest] will do for the request's.
func (c *Client) Analyze(ctx context.Context, request *unov1.AnalyzeHandRequest) (*unov1.AnalyzeHandResponse, error) {
	return c.Strategy().AnalyzeHand(ctx, request)
}
