// Package client is the Go SDK of the unostrat service.
//
// [New] connects to one server or to replicas. [Client.Rank] ranks a request, which [NewRequest]
// makes from card strings, and a [Table] from what has happened in a game. Requests and responses are
// the generated messages of package unov1, whose comments are the API's reference.
//
// Every call that fails returns an [*Error]. A unary call without a deadline gets one, and is tried
// again only while the service is unavailable.
package client

import (
	"google.golang.org/grpc"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// Client is safe for concurrent use. One is enough for a process.
type Client struct {
	conn *grpc.ClientConn
}

// New returns a client that connects when it is first used, in plain text unless [WithTLS] is given.
//
// The target is host:port, any other gRPC target, or several host:port separated by commas. Calls go
// in turn to each address of the list, or of the host name. With a list, or a target such as
// dns:///host:port, they leave out a replica that does not report itself healthy.
func New(target string, options ...Option) (*Client, error) {
	s := settings{timeout: DefaultTimeout}
	for _, option := range options {
		option(&s)
	}
	conn, err := dial(target, &s)
	if err != nil {
		return nil, err
	}
	return &Client{conn: conn}, nil
}

// Close ends the connections, and the calls that are under way.
func (c *Client) Close() error { return c.conn.Close() }

// Conn is the connection, for any generated client. Its calls get the client's token, deadline,
// retries and errors.
func (c *Client) Conn() *grpc.ClientConn { return c.conn }

// Strategy is the generated client of uno.v1.StrategyService, on [Client.Conn].
func (c *Client) Strategy() unov1.StrategyServiceClient {
	return unov1.NewStrategyServiceClient(c.conn)
}
