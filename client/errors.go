package client

import (
	"context"
	"errors"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// The kinds of failure, for [errors.Is]. A call that ran out of time or was cancelled matches
// [context.DeadlineExceeded] or [context.Canceled].
var (
	// ErrInvalid means that the request is wrong, and would fail again.
	ErrInvalid = errors.New("invalid request")
	// ErrOverloaded means that the server is too busy, or the caller over its rate limit: back off.
	ErrOverloaded = errors.New("overloaded")
	// ErrUnavailable means that no replica answered, even after retries.
	ErrUnavailable = errors.New("unavailable")
	// ErrDenied means that the token is missing or wrong.
	ErrDenied = errors.New("denied")
)

// Error is a failed call. [status.Code] and [status.FromError] work on it.
type Error struct {
	// Field is the path of the bad input, such as state.hand[1], where the server named one.
	Field  string
	status *status.Status
}

func (e *Error) Error() string {
	if e.Field != "" {
		return e.status.Message()
	}
	return e.status.Code().String() + ": " + e.status.Message()
}

// GRPCStatus is the status that the call ended with.
func (e *Error) GRPCStatus() *status.Status { return e.status }

// Unwrap is the kind of failure, or nil if it is of none of the kinds.
func (e *Error) Unwrap() error {
	switch e.status.Code() {
	case codes.InvalidArgument:
		return ErrInvalid
	case codes.ResourceExhausted:
		// gRPC gives an oversized message the code of an overload, but backing off will not help it.
		if strings.Contains(e.status.Message(), "larger than max") {
			return ErrInvalid
		}
		return ErrOverloaded
	case codes.Unavailable:
		return ErrUnavailable
	case codes.Unauthenticated, codes.PermissionDenied:
		return ErrDenied
	case codes.DeadlineExceeded:
		return context.DeadlineExceeded
	case codes.Canceled:
		return context.Canceled
	default:
		return nil
	}
}

// callError turns a status into an [*Error]. Anything else, such as nil or io.EOF, stays as it is.
func callError(err error) error {
	s, ok := status.FromError(err)
	if err == nil || !ok {
		return err
	}
	e := &Error{status: s}
	for _, detail := range s.Details() {
		if bad, ok := detail.(*errdetails.BadRequest); ok && len(bad.GetFieldViolations()) > 0 {
			e.Field = bad.GetFieldViolations()[0].GetField()
		}
	}
	return e
}
