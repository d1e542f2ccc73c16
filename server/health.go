package server

import (
	"context"

	middleware "github.com/grpc-ecosystem/go-grpc-middleware/v2"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// healthService ends each Watch when the ports close. GracefulStop would wait for it for ever.
type healthService struct {
	*health.Server
	closing context.Context
}

func (h healthService) Watch(request *healthpb.HealthCheckRequest, stream healthpb.Health_WatchServer) error {
	ctx, cancel := context.WithCancel(stream.Context())
	defer cancel()
	defer context.AfterFunc(h.closing, cancel)()
	err := h.Server.Watch(request, &grpc.GenericServerStream[healthpb.HealthCheckRequest, healthpb.HealthCheckResponse]{
		ServerStream: &middleware.WrappedServerStream{ServerStream: stream, WrappedContext: ctx},
	})
	if h.closing.Err() == nil {
		return err
	}
	// The end may have overtaken the news.
	return stream.Send(&healthpb.HealthCheckResponse{Status: healthpb.HealthCheckResponse_NOT_SERVING})
}

func (h healthService) serving(ctx context.Context) bool {
	reply, err := h.Check(ctx, &healthpb.HealthCheckRequest{})
	return err == nil && reply.GetStatus() == healthpb.HealthCheckResponse_SERVING
}
