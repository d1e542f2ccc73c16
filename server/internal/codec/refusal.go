package codec

import (
	"errors"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Refusal is the status for bad input. That of a [*uno.FieldError] has the field in its details.
func Refusal(err error) error {
	refusal := status.New(codes.InvalidArgument, err.Error())
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		violation := &errdetails.BadRequest_FieldViolation{Field: bad.Field, Description: bad.Reason}
		if detailed, err := refusal.WithDetails(&errdetails.BadRequest{FieldViolations: []*errdetails.BadRequest_FieldViolation{violation}}); err == nil {
			return detailed.Err()
		}
	}
	return refusal.Err()
}
