package httpapi

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/server/internal/codec"
)

// streamType is one of the two media types that openapi.json declares. A generated client may ask for
// both, and have a reader only for plain bytes.
func streamType(r *http.Request) string {
	const bytes = "application/octet-stream"
	if strings.Contains(strings.Join(r.Header.Values("Accept"), ","), bytes) {
		return bytes
	}
	return "application/x-ndjson"
}

// stream implements grpc.ServerStream. Metadata is not sent over HTTP.
type stream struct {
	*call
	w       http.ResponseWriter
	started bool
}

func (s *stream) Context() context.Context   { return s.ctx }
func (*stream) SetHeader(metadata.MD) error  { return nil }
func (*stream) SendHeader(metadata.MD) error { return nil }
func (*stream) SetTrailer(metadata.MD)       {}

func (s *stream) SendMsg(message any) error {
	text, err := codec.JSON(message)
	if err != nil {
		return err
	}
	switch err := s.writeLine("result", text); {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return status.Error(codes.DeadlineExceeded, "the client stopped reading")
	case err != nil:
		return status.Error(codes.Canceled, "the client has gone")
	}
	return nil
}

func (s *stream) writeLine(key string, value []byte) error {
	if !s.started {
		s.started = true
		s.w.Header().Set("Content-Type", streamType(s.request))
	}
	if _, err := fmt.Fprintf(s.w, "{%q:%s}\n", key, value); err != nil {
		return err
	}
	return http.NewResponseController(s.w).Flush()
}

// fail ends the stream with a line for the error. Before the first line it refuses as any call does,
// and repeats the status under "error" for a client that reads every body as lines.
func (s *stream) fail(err error) {
	text := statusJSON(err)
	if s.started {
		_ = s.writeLine("error", text) // There is nobody left to tell.
		return
	}
	writeJSON(s.w, httpStatus(err), fmt.Appendf(nil, `{"error":%s,%s`+"\n", text, text[1:]))
}
