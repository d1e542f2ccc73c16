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

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/recovery"
	"golang.org/x/time/rate"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/unostrat/unostrat/server/internal/metrics"
)

// Calls logs every call at debug level. Otherwise it logs only failures, ten a second at most so
// that overload does not flood the log. No line has an error's text, which may quote the caller's cards.
func Calls(log *slog.Logger) (grpc.UnaryServerInterceptor, grpc.StreamServerInterceptor) {
	lines := rate.NewLimiter(10, 10)
	finish := func(ctx context.Context, fullMethod string, start time.Time, err error) {
		code, everyCall := status.Code(err), log.Enabled(ctx, slog.LevelDebug)
		if !everyCall && (!log.Enabled(ctx, levelOf(code)) || !lines.Allow()) {
			return
		}
		service, method, _ := strings.Cut(fullMethod[1:], "/")
		from, _ := peer.FromContext(ctx) // which both ports set
		log.Log(ctx, levelOf(code), "finished call", "grpc.service", service, "grpc.method", method, "peer.address", from.Addr.String(),
			"grpc.code", code.String(), "grpc.time_ms", fmt.Sprint(float64(time.Since(start).Microseconds())/1000))
	}
	unary := func(ctx context.Context, request any, info *grpc.UnaryServerInfo, next grpc.UnaryHandler) (any, error) {
		start := time.Now()
		response, err := next(ctx, request)
		finish(ctx, info.FullMethod, start, err)
		return response, err
	}
	return unary, func(service any, stream grpc.ServerStream, info *grpc.StreamServerInfo, next grpc.StreamHandler) error {
		start := time.Now()
		err := next(service, stream)
		finish(stream.Context(), info.FullMethod, start, err)
		return err
	}
}

func levelOf(code codes.Code) slog.Level {
	switch code {
	case codes.OK, codes.Canceled:
		return slog.LevelDebug
	case codes.Internal, codes.Unknown:
		return slog.LevelError
	case codes.ResourceExhausted, codes.DeadlineExceeded, codes.Unauthenticated:
		return slog.LevelWarn
	}
	return slog.LevelInfo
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
