package server

import (
	"context"
	"errors"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/strategy/uno"
)

// toStatus gives a handler's error its gRPC code. A status, or nil, stays as it is.
func toStatus(err error) error {
	if _, ok := status.FromError(err); ok {
		return err
	}
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		refusal := status.New(codes.InvalidArgument, bad.Error())
		detailed, err := refusal.WithDetails(&errdetails.BadRequest{
			FieldViolations: []*errdetails.BadRequest_FieldViolation{{Field: bad.Field, Description: bad.Reason}},
		})
		if err != nil {
			return refusal.Err()
		}
		return detailed.Err()
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return status.FromContextError(err).Err()
	}
	return status.Error(codes.Internal, err.Error())
}
