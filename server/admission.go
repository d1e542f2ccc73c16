package server

import (
	"context"
	"slices"

	middleware "github.com/grpc-ecosystem/go-grpc-middleware/v2"
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// admission shares the cores out. Each kind of call has a lane of its own, so none waits behind
// another kind, and a slot is one busy goroutine.
type admission struct {
	rank     *lane // RankMoves
	long     *lane // rankings with a large budget, which must not keep a slot from ordinary ones
	bulk     *lane // batches, analysis and solvers
	simulate *lane

	maxNodes          int
	fixedBudget       bool
	capCuts, loadCuts prometheus.Counter
	nodes             prometheus.Counter
}

func newAdmission(c Config, m *metrics) *admission {
	return &admission{
		rank:        newLane("rank", c.Workers, c.MaxQueue, m),
		long:        &lane{slots: make(chan struct{}, max(4, c.Workers))},
		bulk:        newLane("bulk", c.Workers/2, c.MaxQueue/4, m),
		simulate:    newLane("simulate", c.Workers/4, c.MaxQueue/4, m),
		maxNodes:    c.MaxNodes,
		fixedBudget: c.FixedBudget,
		capCuts:     m.budgetCuts.WithLabelValues("cap"),
		loadCuts:    m.budgetCuts.WithLabelValues("load"),
		nodes:       m.nodes,
	}
}

// A ticket is the context of an admitted call.
type ticket struct {
	context.Context
	admission *admission
	lane      *lane   // where the call holds a slot
	spent     float64 // the share of its deadline that it waited
}

type ticketKey struct{}

func (t *ticket) Value(key any) any {
	if key == (ticketKey{}) {
		return t
	}
	return t.Context.Value(key)
}

func (t *ticket) leave() { t.lane.leave() }

func (a *admission) admit(ctx context.Context, l *lane, size int) (*ticket, error) {
	spent, err := l.enter(ctx, size)
	if err != nil {
		return nil, err
	}
	return &ticket{ctx, a, l, spent}, nil
}

// wrap returns the service with every call admitted before its request is decoded.
func (a *admission) wrap(desc grpc.ServiceDesc, service any) grpc.ServiceDesc {
	desc.Methods, desc.Streams = slices.Clone(desc.Methods), slices.Clone(desc.Streams)
	for i, method := range desc.Methods {
		info := &grpc.UnaryServerInfo{Server: service, FullMethod: "/" + desc.ServiceName + "/" + method.MethodName}
		desc.Methods[i].Handler = a.unary(info, method.Handler)
	}
	for i, stream := range desc.Streams {
		desc.Streams[i].Handler = a.stream(stream.Handler)
	}
	return desc
}

func (a *admission) unary(info *grpc.UnaryServerInfo, handle grpc.MethodHandler) grpc.MethodHandler {
	l := a.bulk
	if info.FullMethod == unov1.StrategyService_RankMoves_FullMethodName {
		l = a.rank
	}
	work := func(ctx context.Context, request any) (any, error) {
		f := request.(*frame)
		t, err := a.admit(ctx, l, f.data.Len())
		if err != nil {
			return nil, err
		}
		defer t.leave()
		response, err := handle(info.Server, t, f.decode, nil)
		a.countNodes(response)
		return response, err
	}
	return func(_ any, ctx context.Context, receive func(any) error, intercept grpc.UnaryServerInterceptor) (any, error) {
		f := new(frame)
		defer f.free()
		if err := receive(f); err != nil {
			return nil, err
		}
		return intercept(ctx, f, info, work)
	}
}

func (a *admission) stream(handle grpc.StreamHandler) grpc.StreamHandler {
	return func(service any, stream grpc.ServerStream) error {
		f := new(frame)
		defer f.free()
		if err := stream.RecvMsg(f); err != nil {
			return err
		}
		t, err := a.admit(stream.Context(), a.simulate, f.data.Len())
		if err != nil {
			return err
		}
		defer t.leave()
		return handle(service, framedStream{&middleware.WrappedServerStream{ServerStream: stream, WrappedContext: t}, f})
	}
}

func (a *admission) countNodes(response any) {
	switch r := response.(type) {
	case *unov1.RankMovesResponse:
		a.nodes.Add(float64(r.GetStats().GetNodes()))
	case *unov1.BatchRankMovesResponse:
		for _, result := range r.GetResults() {
			a.countNodes(result.GetResponse())
		}
	}
}
