package server

import (
	"context"
	"fmt"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/auth"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/ratelimit"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/selector"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// newGuards returns the checks that the settings ask for. gRPC and HTTP share them, so a caller has
// one rate limit over both.
func newGuards(c Config, m *metrics) (chain, error) {
	var guards chain
	if c.TokenFile != "" {
		t, err := readTokens(c.TokenFile, m.refusals.WithLabelValues("unauthenticated"))
		if err != nil {
			return nil, fmt.Errorf("token-file: %w", err)
		}
		guards = append(guards, exceptHealth(interceptor{auth.UnaryServerInterceptor(t.check), auth.StreamServerInterceptor(t.check)}))
	}
	if c.RateLimit > 0 {
		l := newRateLimits(c.RateLimit, c.RateBurst, m.refusals.WithLabelValues("rate_limit"))
		guards = append(guards, exceptHealth(interceptor{ratelimit.UnaryServerInterceptor(l), ratelimit.StreamServerInterceptor(l)}))
	}
	return guards, nil
}

// exceptHealth lets probes through, which carry no token.
func exceptHealth(i interceptor) interceptor {
	others := selector.MatchFunc(func(_ context.Context, call interceptors.CallMeta) bool {
		return call.Service != healthpb.Health_ServiceDesc.ServiceName
	})
	return interceptor{selector.UnaryServerInterceptor(i.unary, others), selector.StreamServerInterceptor(i.stream, others)}
}
