package server

import (
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// A port closes a connection beyond its limit. Leaving it in the backlog, as
// netutil.LimitListener does, would hang a client that could go to another replica.
type port struct {
	net.Listener
	limit    int
	refusals prometheus.Counter

	mu   sync.Mutex
	open map[*portConn]bool
}

func openPort(addr string, limit int, m *metrics) (*port, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, err
	}
	return &port{Listener: listener, limit: limit, refusals: m.refusals.WithLabelValues("connections"), open: map[*portConn]bool{}}, nil
}

func (p *port) Accept() (net.Conn, error) {
	for {
		accepted, err := p.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if conn := (&portConn{TCPConn: accepted.(*net.TCPConn), port: p}); p.add(conn) {
			return conn, nil
		}
		p.refusals.Inc()
		accepted.Close()
	}
}

func (p *port) add(conn *portConn) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.open) >= p.limit {
		return false
	}
	p.open[conn] = true
	return true
}

// closeToNewcomers also drops the connections that are still in their gRPC handshake. A stopping
// gRPC server would wait for each of them before it told any other client to leave.
func (p *port) closeToNewcomers() {
	p.Close()
	p.mu.Lock()
	defer p.mu.Unlock()
	for conn := range p.open {
		if !conn.greeted.Load() {
			conn.TCPConn.Close()
		}
	}
}

type portConn struct {
	*net.TCPConn
	port    *port
	greeted atomic.Bool
}

// SetDeadline sees the handshake end: that is when gRPC clears the deadline.
func (c *portConn) SetDeadline(deadline time.Time) error {
	if deadline.IsZero() {
		c.greeted.Store(true)
	}
	return c.TCPConn.SetDeadline(deadline)
}

func (c *portConn) Close() error {
	c.port.mu.Lock()
	delete(c.port.open, c)
	c.port.mu.Unlock()
	return c.TCPConn.Close()
}
