package server

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"os"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
)

// A limitedListener closes a connection beyond its limit. Leaving it in the backlog, as
// netutil.LimitListener does, would hang a client that could go to another replica.
type limitedListener struct {
	net.Listener
	free     atomic.Int64
	refusals prometheus.Counter
}

func listen(addr string, limit int, m *metrics) (net.Listener, error) {
	inner, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, err
	}
	l := &limitedListener{Listener: inner, refusals: m.refusals.WithLabelValues("connections")}
	l.free.Store(int64(limit))
	return l, nil
}

func (l *limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if l.free.Add(-1) >= 0 {
			return &countedConn{conn.(*net.TCPConn), sync.OnceFunc(func() { l.free.Add(1) })}, nil
		}
		l.free.Add(1)
		l.refusals.Inc()
		conn.Close()
	}
}

type countedConn struct {
	*net.TCPConn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.TCPConn.Close()
}

// loadTLS returns nil when the settings ask for no TLS.
func loadTLS(c Config) (*tls.Config, error) {
	if c.TLSCert == "" {
		return nil, nil
	}
	pair, err := tls.LoadX509KeyPair(c.TLSCert, c.TLSKey)
	if err != nil {
		return nil, fmt.Errorf("tls-cert and tls-key: %w", err)
	}
	config := &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12}
	if c.TLSClientCA != "" {
		pem, err := os.ReadFile(c.TLSClientCA)
		if err != nil {
			return nil, fmt.Errorf("tls-client-ca: %w", err)
		}
		config.ClientAuth, config.ClientCAs = tls.RequireAndVerifyClientCert, x509.NewCertPool()
		if !config.ClientCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("tls-client-ca: %s holds no PEM certificate", c.TLSClientCA)
		}
	}
	return config, nil
}
