package client

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// NewRequest returns the request for a hand, the top card and the opponents' hand sizes in turn order.
// The cards are in any spelling of [uno.ParseCard]; a wild on top has its colour, as in "green wild".
// Set any other field on the result.
func NewRequest(hand []string, top string, opponents ...uint32) *unov1.RankMovesRequest {
	state := &unov1.GameState{TopCard: &unov1.Card{Code: top}, OpponentHandSizes: opponents}
	for _, code := range hand {
		state.Hand = append(state.Hand, &unov1.Card{Code: code})
	}
	return &unov1.RankMovesRequest{State: state}
}

// Rules returns house rules, such as a [uno.Preset], for a request's Rules field.
func Rules(rules uno.Rules) *unov1.Rules { return wire.RulesProto(rules) }

// Move returns a move of a response as a plain value.
func Move(ranked *unov1.RankedMove) uno.Move { return wire.ChosenMove(ranked) }

// Rank returns every legal move, best first. There is always at least one.
func (c *Client) Rank(ctx context.Context, request *unov1.RankMovesRequest) (*unov1.RankMovesResponse, error) {
	return c.Strategy().RankMoves(ctx, request)
}

// Result is what [Client.Rank] would have returned for one request of a batch.
type Result struct {
	Response *unov1.RankMovesResponse
	Err      error
}

// RankBatch ranks up to 256 requests in one call, and returns their results in order. Its own error
// is the failure of the whole call.
func (c *Client) RankBatch(ctx context.Context, requests ...*unov1.RankMovesRequest) ([]Result, error) {
	batch, err := c.Strategy().BatchRankMoves(ctx, &unov1.BatchRankMovesRequest{Requests: requests})
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(batch.GetResults()))
	for i, result := range batch.GetResults() {
		results[i].Response = result.GetResponse()
		if failure := result.GetError(); failure != nil {
			results[i].Err = &Error{Field: failure.GetField(), status: status.New(codes.Code(failure.GetCode()), failure.GetMessage())}
		}
	}
	return results, nil
}
