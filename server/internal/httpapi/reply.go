package httpapi

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
)

// httpError has an HTTP status that no gRPC code maps to.
type httpError struct {
	httpStatus int
	code       codes.Code
	message    string
}

func (e httpError) Error() string              { return e.message }
func (e httpError) GRPCStatus() *status.Status { return status.New(e.code, e.message) }

func refuse(w http.ResponseWriter, err error) { writeJSON(w, httpStatus(err), statusJSON(err)) }

func httpStatus(err error) int {
	if own, ok := errors.AsType[httpError](err); ok {
		return own.httpStatus
	}
	return cmp.Or(httpStatuses[status.Code(err)], http.StatusInternalServerError)
}

// httpStatuses maps the codes that the server uses as google.rpc.Code says.
var httpStatuses = map[codes.Code]int{
	codes.InvalidArgument: http.StatusBadRequest, codes.Unauthenticated: http.StatusUnauthorized, codes.NotFound: http.StatusNotFound,
	codes.ResourceExhausted: http.StatusTooManyRequests, codes.DeadlineExceeded: http.StatusGatewayTimeout, codes.Canceled: 499,
}

func statusJSON(err error) []byte {
	s := status.Convert(err).Proto()
	s.Message = strings.ToValidUTF8(s.GetMessage(), "\ufffd")
	text, err := protojson.Marshal(s)
	if err != nil {
		return []byte(`{"code":13,"message":"internal error"}`)
	}
	return text
}

func writeJSON(w http.ResponseWriter, code int, body []byte) {
	header := w.Header()
	header.Set("Content-Type", "application/json")
	header.Set("Content-Length", strconv.Itoa(len(body)))
	switch code {
	case http.StatusUnauthorized:
		header.Set("WWW-Authenticate", "Bearer")
	case http.StatusMethodNotAllowed:
		header.Set("Allow", http.MethodPost)
	case http.StatusUnsupportedMediaType:
		header.Set("Accept-Encoding", "gzip")
	case http.StatusTooManyRequests:
		header.Set("Retry-After", "1")
	}
	w.WriteHeader(code)
	_, _ = w.Write(body) // There is nobody left to tell.
}

// TimeWrites gives a client so long to take each write, rather than the whole response, which may
// be a long stream.
func TimeWrites(next http.Handler, timeout time.Duration) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { next.ServeHTTP(timedWriter{w, timeout}, r) })
}

type timedWriter struct {
	http.ResponseWriter
	timeout time.Duration
}

func (w timedWriter) Write(data []byte) (int, error) {
	if err := http.NewResponseController(w).SetWriteDeadline(time.Now().Add(w.timeout)); err != nil {
		return 0, err
	}
	return w.ResponseWriter.Write(data)
}

func (w timedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
