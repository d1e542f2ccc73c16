// Package logs writes the log lines of calls and panics, and keeps what callers sent out of them.
package logs

import (
	"context"
	"fmt"
	"log/slog"
	"path"
	"runtime"
	"strings"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/logging"
	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/recovery"
	"golang.org/x/time/rate"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/server/internal/metrics"
)

// Calls logs every call at debug level. Otherwise it logs only failures, ten a second at most so
// that overload does not flood the log, and costs a successful call nothing.
func Calls(log *slog.Logger) (grpc.UnaryServerInterceptor, grpc.StreamServerInterceptor) {
	everyUnary, everyStream := callLogger(log)
	// The middleware starts its work before the call, so a failure is played to it afterwards.
	failedUnary, failedStream := callLogger(log, logging.WithDurationField(func(time.Duration) logging.Fields { return nil }))
	lines := rate.NewLimiter(10, 10)
	worthLogging := func(ctx context.Context, err error) bool {
		return err != nil && log.Enabled(ctx, slog.Level(levelOf(status.Code(err)))) && lines.Allow()
	}
	unary := func(ctx context.Context, request any, info *grpc.UnaryServerInfo, next grpc.UnaryHandler) (any, error) {
		if log.Enabled(ctx, slog.LevelDebug) {
			return everyUnary(ctx, request, info, next)
		}
		response, err := next(ctx, request)
		if worthLogging(ctx, err) {
			return failedUnary(ctx, request, info, func(context.Context, any) (any, error) { return nil, err })
		}
		return response, err
	}
	stream := func(service any, stream grpc.ServerStream, info *grpc.StreamServerInfo, next grpc.StreamHandler) error {
		if log.Enabled(stream.Context(), slog.LevelDebug) {
			return everyStream(service, stream, info, next)
		}
		err := next(service, stream)
		if worthLogging(stream.Context(), err) {
			return failedStream(service, stream, info, func(any, grpc.ServerStream) error { return err })
		}
		return err
	}
	return unary, stream
}

// callLogger writes only the fields that it knows. An error's text is not among them, since it may
// quote the caller's cards.
func callLogger(log *slog.Logger, options ...logging.Option) (grpc.UnaryServerInterceptor, grpc.StreamServerInterceptor) {
	write := logging.LoggerFunc(func(ctx context.Context, level logging.Level, message string, fields ...any) {
		var kept []any
		for i := logging.Fields(fields).Iterator(); i.Next(); {
			switch key, value := i.At(); key {
			case "grpc.service", "grpc.method", "grpc.code", "grpc.time_ms", "peer.address":
				kept = append(kept, key, value)
			}
		}
		log.Log(ctx, slog.Level(level), message, kept...)
	})
	options = append(options, logging.WithLogOnEvents(logging.FinishCall), logging.WithLevels(levelOf))
	return logging.UnaryServerInterceptor(write, options...), logging.StreamServerInterceptor(write, options...)
}

func levelOf(code codes.Code) logging.Level {
	switch code {
	case codes.OK, codes.Canceled:
		return logging.LevelDebug
	case codes.Internal, codes.Unknown:
		return logging.LevelError
	case codes.ResourceExhausted, codes.DeadlineExceeded, codes.Unauthenticated:
		return logging.LevelWarn
	}
	return logging.LevelInfo
}

// Recover tells the caller nothing, and the log only the kind of panic and its place: the
// value may hold a hand.
func Recover(log *slog.Logger, m *metrics.Set) (grpc.UnaryServerInterceptor, grpc.StreamServerInterceptor) {
	handler := recovery.WithRecoveryHandlerContext(func(ctx context.Context, value any) error {
		m.Panics.Inc()
		kind := fmt.Sprintf("%T", value)
		if fault, ok := value.(runtime.Error); ok {
			kind = fault.Error()
		}
		log.ErrorContext(ctx, "panic", "kind", kind, "at", panicSite())
		return status.Error(codes.Internal, "internal error")
	})
	return recovery.UnaryServerInterceptor(handler), recovery.StreamServerInterceptor(handler)
}

// panicSite is the line that raised the panic now being recovered.
func panicSite() string {
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for panicking, more := false, true; more; {
		var f runtime.Frame
		f, more = frames.Next()
		if panicking && !strings.HasPrefix(f.Function, "runtime.") {
			return fmt.Sprintf("%s/%s:%d", path.Base(path.Dir(f.File)), path.Base(f.File), f.Line)
		}
		panicking = panicking || f.Function == "runtime.gopanic"
	}
	return "unknown"
}
