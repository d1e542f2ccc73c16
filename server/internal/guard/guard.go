// Package guard decides who may call: TLS, bearer tokens and the rate limit.
package guard

import (
	"context"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/auth"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/ratelimit"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/selector"
	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"

	"github.com/unostrat/unostrat/server/internal/metrics"
)

// Tokens refuses a call that carries none of the bearer tokens in a file.
func Tokens(file string, m *metrics.Set) (grpc.UnaryServerInterceptor, grpc.StreamServerInterceptor, error) {
	t, err := readTokens(file, m.Refusals.WithLabelValues("unauthenticated"))
	if err != nil {
		return nil, nil, err
	}
	unary, stream := exceptHealth(auth.UnaryServerInterceptor(t.check), auth.StreamServerInterceptor(t.check))
	return unary, stream, nil
}

// RateLimit refuses a call beyond its caller's rate.
func RateLimit(perSecond float64, burst int, m *metrics.Set) (grpc.UnaryServerInterceptor, grpc.StreamServerInterceptor) {
	l := newRateLimits(perSecond, burst, m.Refusals.WithLabelValues("rate_limit"))
	return exceptHealth(ratelimit.UnaryServerInterceptor(l), ratelimit.StreamServerInterceptor(l))
}

// exceptHealth lets probes through, which carry no token.
func exceptHealth(unary grpc.UnaryServerInterceptor, stream grpc.StreamServerInterceptor) (grpc.UnaryServerInterceptor, grpc.StreamServerInterceptor) {
	others := selector.MatchFunc(func(_ context.Context, call interceptors.CallMeta) bool {
		return call.Service != healthpb.Health_ServiceDesc.ServiceName
	})
	return selector.UnaryServerInterceptor(unary, others), selector.StreamServerInterceptor(stream, others)
}
