package main

import (
	"os"
	"path/filepath"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// chainCost alternates the cheapest ranking between a server with every interceptor on (metrics,
// logging, recovery, tokens, a rate limit, admission) and a build that has none.
func chainCost(l *lab, span time.Duration) (verdict, error) {
	const token, rounds = "trial-token", 10
	tokenFile := filepath.Join(l.dir, "tokens")
	if err := os.WriteFile(tokenFile, []byte(token), 0o600); err != nil {
		return verdict{}, err
	}
	on, err := l.serve("--token-file="+tokenFile, "--rate-limit=10000000")
	if err != nil {
		return verdict{}, err
	}
	off, err := l.serveBuild("bare")
	if err != nil {
		return verdict{}, err
	}
	var requests []proto.Message
	for _, p := range positions {
		requests = append(requests, encoded(&unov1.RankMovesRequest{State: p.request.GetState(), Budget: &unov1.Budget{MaxNodes: 1}}))
	}
	ctx := metadata.AppendToOutgoingContext(l.ctx, "authorization", "Bearer "+token)
	conns := []*grpc.ClientConn{l.dial(on), l.dial(off)}
	var rates [2]float64
	var failures string
	for range rounds {
		for i, conn := range conns {
			calls := callFor(ctx, span/rounds/2, 32, func(_, n int) error {
				return conn.Invoke(ctx, rankMethod, requests[n%len(requests)], &emptypb.Empty{})
			})
			rates[i] += float64(calls.total()) / (span / 2).Seconds()
			failures += calls.besides(codes.OK)
		}
	}
	ratio := rates[0] / rates[1]
	return judge(ratio >= 0.8 && failures == "", "%.0f calls/s with the chain and %.0f without: ratio %.2f%s", rates[0], rates[1], ratio, failures)
}
