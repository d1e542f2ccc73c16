package handlers

import (
	"context"
	"errors"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/server/internal/codec"
	"github.com/unostrat/unostrat/strategy/uno"
)

// toStatus gives a handler's error its gRPC code. A status, or nil, stays as it is.
func toStatus(err error) error {
	if _, ok := status.FromError(err); ok {
		return err
	}
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		return codec.Refusal(bad)
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return status.FromContextError(err).Err()
	}
	return status.Error(codes.Internal, err.Error())
}
