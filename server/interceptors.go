package server

import (
	"fmt"

	"google.golang.org/grpc"

	"github.com/unostrat/unostrat/server/internal/guard"
	"github.com/unostrat/unostrat/server/internal/logs"
	"github.com/unostrat/unostrat/server/internal/metrics"
)

// interceptors are what every call passes, the outermost first. Both ports share them, so a caller
// has one rate limit.
type interceptors struct {
	unary  []grpc.UnaryServerInterceptor
	stream []grpc.StreamServerInterceptor
}

// add takes both forms, so that no guard can miss the streams.
func (i *interceptors) add(unary grpc.UnaryServerInterceptor, stream grpc.StreamServerInterceptor) {
	i.unary, i.stream = append(i.unary, unary), append(i.stream, stream)
}

func newInterceptors(c Config, m *metrics.Set) (i interceptors, err error) {
	if c.HTTPAddr != "" {
		// Only the HTTP port shows the metrics, so only with it do calls pay for them.
		i.add(m.Calls.UnaryServerInterceptor(), m.Calls.StreamServerInterceptor())
	}
	i.add(logs.Calls(c.Logger))
	i.add(logs.Recover(c.Logger, m))
	if c.TokenFile != "" {
		unary, stream, err := guard.Tokens(c.TokenFile, m)
		if err != nil {
			return i, fmt.Errorf("token-file: %w", err)
		}
		i.add(unary, stream)
	}
	if c.RateLimit > 0 {
		i.add(guard.RateLimit(c.RateLimit, c.RateBurst, m))
	}
	return i, nil
}
