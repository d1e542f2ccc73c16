package handlers

import (
	"cmp"
	"context"
	"fmt"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// maxReviewWork caps the nodes of a whole review. The longest log just fits at the default budget.
const maxReviewWork = track.MaxEntries * strategy.DefaultNodes

// ReviewGame grades each choice of a logged game, on the call's one core.
func (s *strategyService) ReviewGame(ctx context.Context, m *unov1.ReviewGameRequest) (*unov1.ReviewGameResponse, error) {
	response, err := s.review(ctx, m)
	if err != nil {
		return nil, toStatus(err)
	}
	return response, nil
}

// Review answers a request in process, without the limits of a server, and reports its progress. Bad
// input gets a [*uno.FieldError].
func Review(ctx context.Context, m *unov1.ReviewGameRequest, progress func(done, moves int)) (*unov1.ReviewGameResponse, error) {
	r, err := readReview(m)
	if err != nil {
		return nil, err
	}
	r.Progress = progress
	return r.run(ctx)
}

func (s *strategyService) review(ctx context.Context, m *unov1.ReviewGameRequest) (*unov1.ReviewGameResponse, error) {
	r, err := readReview(m)
	if err != nil {
		return nil, err
	}
	r.Model, r.MaxWork, r.SecondLook = s.settings.Model, maxReviewWork, tighter(strategy.SecondLookNodes, s.settings.MaxNodes)
	asked := cmp.Or(r.MaxNodes, strategy.DefaultNodes)
	granted := admission.Grant(ctx, asked)
	if granted.Nodes < asked {
		r.Ceiling = granted.Nodes
	}
	response, err := r.run(ctx)
	if err != nil {
		return nil, err
	}
	if granted.Nodes < asked {
		response.Stats.BudgetLowered = true
		response.Warnings = append(response.Warnings, fmt.Sprintf("budget.max_nodes: lowered to %d by the server", granted.Nodes))
	}
	if proto.Size(response) > maxReplyBytes {
		return nil, uno.Invalid("players", "their review is more than a reply's 4 MiB; review fewer at a time, or without positions")
	}
	return response, nil
}
