package client

import (
	"crypto/tls"
	"time"

	"google.golang.org/grpc"
)

// DefaultTimeout is the deadline of a unary call whose context has none.
const DefaultTimeout = 10 * time.Second

// Option changes how [New] connects.
type Option func(*settings)

type settings struct {
	tls         *tls.Config
	token       string
	timeout     time.Duration
	dialOptions []grpc.DialOption
}

// WithTLS encrypts the connections. A nil config trusts the system's roots. For mutual TLS, give the
// config a certificate.
func WithTLS(config *tls.Config) Option {
	if config == nil {
		config = &tls.Config{MinVersion: tls.VersionTLS12}
	}
	return func(s *settings) { s.tls = config }
}

// WithToken sends a bearer token with every call. Without [WithTLS] it travels in the clear, which
// suits only loopback or a mesh that encrypts.
func WithToken(token string) Option {
	return func(s *settings) { s.token = token }
}

// WithTimeout replaces [DefaultTimeout]. 0 is no deadline.
func WithTimeout(timeout time.Duration) Option {
	return func(s *settings) { s.timeout = timeout }
}

// WithDialOptions adds gRPC options, which take precedence over the client's own. Do not add a retry
// interceptor: its attempts would multiply with the client's.
func WithDialOptions(options ...grpc.DialOption) Option {
	return func(s *settings) { s.dialOptions = append(s.dialOptions, options...) }
}
