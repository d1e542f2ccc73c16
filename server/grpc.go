package server

import (
	"crypto/tls"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	_ "google.golang.org/grpc/encoding/gzip" // lets a client compress its calls
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/reflection"

	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/server/internal/codec"
)

func (s *Server) newGRPC(services []handlers.Service, chain interceptors, secure *tls.Config) *grpc.Server {
	options := append(portOptions(s.config, secure), grpc.ForceServerCodecV2(codec.Codec{}), grpc.InTapHandle(s.config.limitTime),
		grpc.ChainUnaryInterceptor(chain.unary...), grpc.ChainStreamInterceptor(chain.stream...), grpc.ChainStreamInterceptor(s.config.limitSends))
	if s.tracer != nil {
		options = append(options, grpc.StatsHandler(s.tracer.Calls()), grpc.WaitForHandlers(true))
	}
	server := grpc.NewServer(options...)
	for _, service := range services {
		desc := s.admitted(service)
		server.RegisterService(&desc, service.Handlers)
		s.health.SetServingStatus(desc.ServiceName, healthpb.HealthCheckResponse_SERVING)
	}
	healthpb.RegisterHealthServer(server, s.health)
	reflection.Register(server)
	return server
}

// silenceTimeout is how long a peer may leave a ping or data unacknowledged.
const silenceTimeout = 20 * time.Second

func portOptions(c Config, secure *tls.Config) []grpc.ServerOption {
	options := []grpc.ServerOption{
		// A client that watches health keeps one stream open for that.
		grpc.MaxConcurrentStreams(uint32(c.MaxStreams) + 1),
		grpc.MaxRecvMsgSize(maxMessageBytes),
		grpc.MaxHeaderListSize(maxHeaderBytes),
		grpc.ConnectionTimeout(c.ClientTimeout),
		grpc.KeepaliveParams(keepalive.ServerParameters{
			MaxConnectionAge:      c.MaxConnectionAge,
			MaxConnectionAgeGrace: c.CallTimeout,
			Time:                  time.Minute,
			Timeout:               silenceTimeout,
		}),
		// The default of five minutes would disconnect clients that ping to find a dead replica.
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 5 * time.Second, PermitWithoutStream: true}),
		// A worker keeps its grown stack from call to call.
		grpc.NumStreamWorkers(uint32(32 * c.Workers)),
		// Fixed windows bound what a stream buffers, and spare the pings that estimate them.
		grpc.StaticStreamWindowSize(64 << 10),
		grpc.StaticConnWindowSize(maxMessageBytes),
	}
	if secure != nil {
		options = append(options, grpc.Creds(credentials.NewTLS(secure)))
	}
	return options
}
