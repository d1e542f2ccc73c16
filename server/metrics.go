package server

import (
	"sync/atomic"

	grpcprom "github.com/grpc-ecosystem/go-grpc-middleware/providers/prometheus"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/unostrat/unostrat/internal/version"
)

// metrics has no label whose value a caller chooses.
type metrics struct {
	registry   *prometheus.Registry
	calls      *grpcprom.ServerMetrics
	nodes      prometheus.Counter
	panics     prometheus.Counter
	budgetCuts *prometheus.CounterVec
	refusals   *prometheus.CounterVec
	queueTime  *prometheus.HistogramVec
}

func newMetrics() *metrics {
	seconds := []float64{.0001, .00025, .0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10, 60}
	registry := prometheus.NewRegistry()
	add := promauto.With(registry)
	m := &metrics{
		registry: registry,
		calls:    grpcprom.NewServerMetrics(grpcprom.WithServerHandlingTimeHistogram(grpcprom.WithHistogramBuckets(seconds))),
		nodes: add.NewCounter(prometheus.CounterOpts{
			Name: "unostrat_nodes_total", Help: "Positions visited by rankings.",
		}),
		panics: add.NewCounter(prometheus.CounterOpts{
			Name: "unostrat_panics_total", Help: "Calls that a panic ended.",
		}),
		budgetCuts: add.NewCounterVec(prometheus.CounterOpts{
			Name: "unostrat_budget_cuts_total", Help: "Rankings given fewer nodes than they asked for.",
		}, []string{"reason"}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{
			Name: "unostrat_refusals_total", Help: "Calls and connections turned away before any work.",
		}, []string{"reason"}),
		queueTime: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "unostrat_queue_seconds", Help: "How long admitted calls waited for a slot.", Buckets: seconds,
		}, []string{"lane"}),
	}
	add.NewGauge(prometheus.GaugeOpts{
		Name: "unostrat_build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": version.String()},
	}).Set(1)
	registry.MustRegister(m.calls, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

func (m *metrics) watchQueue(lane string, queued *atomic.Int64) {
	m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "unostrat_queued_calls", Help: "Calls that wait for a slot.", ConstLabels: prometheus.Labels{"lane": lane},
	}, func() float64 { return float64(queued.Load()) }))
}
