package httpapi

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/server/internal/codec"
)

type call struct {
	ctx     context.Context
	cancel  context.CancelFunc
	began   time.Time // only with a tracer
	request *http.Request
	maxBody int
	refusal error // of a header; it waits for RecvMsg, where the interceptors see it
}

// RecvMsg reads the body into a *codec.Frame. By then the call has passed the guards.
func (c *call) RecvMsg(frame any) error {
	if c.request.Method != http.MethodPost {
		return httpError{http.StatusMethodNotAllowed, codes.Unimplemented, "the method must be POST"}
	}
	if c.refusal != nil {
		return c.refusal
	}
	body, err := c.read(c.request.Body, c.request.ContentLength, "the body is cut short or badly framed")
	if err == nil {
		body, err = c.unzip(body)
	}
	frame.(*codec.Frame).KeepJSON(body)
	return err
}

// read takes all of a body that claims the given size, or -1. fault is what to say if it cannot.
func (c *call) read(body io.Reader, size int64, fault string) ([]byte, error) {
	if size <= int64(c.maxBody) {
		// A claim alone gets little memory.
		data := bytes.NewBuffer(make([]byte, 0, min(size, 64<<10)+1+bytes.MinRead))
		n, err := data.ReadFrom(io.LimitReader(body, int64(c.maxBody)+1))
		switch {
		case errors.Is(err, os.ErrDeadlineExceeded):
			return nil, httpError{http.StatusRequestTimeout, codes.DeadlineExceeded, "the body came too slowly"}
		case err != nil:
			return nil, status.Error(codes.InvalidArgument, fault)
		case n <= int64(c.maxBody):
			return data.Bytes(), nil
		}
	}
	return nil, httpError{http.StatusRequestEntityTooLarge, codes.ResourceExhausted, fmt.Sprintf("the request is larger than %d MiB", c.maxBody>>20)}
}

func (c *call) unzip(body []byte) ([]byte, error) {
	switch strings.ToLower(strings.Join(c.request.Header.Values("Content-Encoding"), ",")) {
	case "gzip", "x-gzip":
		const fault = "Content-Encoding: the body is not gzip, or is cut short"
		unzipped, err := gzip.NewReader(bytes.NewReader(body))
		if err != nil {
			return nil, status.Error(codes.InvalidArgument, fault)
		}
		return c.read(unzipped, -1, fault)
	case "", "identity", "utf-8": // some clients put their character set there
	default:
		return nil, httpError{http.StatusUnsupportedMediaType, codes.InvalidArgument, "Content-Encoding: only gzip is read"}
	}
	if bytes.HasPrefix(body, []byte("\x1f\x8b")) {
		return nil, status.Error(codes.InvalidArgument, `the body is gzip, but lacks the header "Content-Encoding: gzip"`)
	}
	return body, nil
}

var timeoutUnits = map[byte]time.Duration{
	'H': time.Hour, 'M': time.Minute, 'S': time.Second, 'm': time.Millisecond, 'u': time.Microsecond, 'n': time.Nanosecond,
}

// readTimeout takes gRPC's form of a timeout. It returns 0 without one, and refuses one that has expired.
func readTimeout(header string) (time.Duration, error) {
	if header == "" {
		return 0, nil
	}
	unit := timeoutUnits[header[len(header)-1]]
	n, err := strconv.ParseUint(header[:len(header)-1], 10, 64)
	if err != nil || unit == 0 {
		return 0, status.Error(codes.InvalidArgument, "Grpc-Timeout: want a number and one of H, M, S, m, u and n, such as 200m for 200 ms")
	}
	if n == 0 {
		return 0, status.Error(codes.DeadlineExceeded, "Grpc-Timeout: a timeout of 0 has expired")
	}
	return time.Duration(min(n, uint64(math.MaxInt64/unit))) * unit, nil
}
