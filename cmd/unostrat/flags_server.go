package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/unostrat/unostrat/client"
)

// serverFlags send a command's call to a server.
type serverFlags struct {
	Server    string        `group:"Server" help:"Ask this server, or these replicas, instead of working in process." placeholder:"ADDR,..."`
	TLS       bool          `group:"Server" help:"Connect with TLS. --ca and --cert imply it."`
	CA        string        `group:"Server" help:"Trust the authorities in this PEM file instead of the system's." name:"ca" placeholder:"FILE"`
	Cert      string        `and:"cert" group:"Server" help:"Present this PEM certificate, for mutual TLS." placeholder:"FILE"`
	Key       string        `and:"cert" group:"Server" help:"The certificate's private key." placeholder:"FILE"`
	TokenFile string        `group:"Server" help:"Send the bearer token in this file." placeholder:"FILE"`
	Timeout   time.Duration `default:"1m" group:"Server" help:"How long to wait for a server's answer."`
}

// call gives the request to the server if there is one, and to the local handler otherwise:
//
//	call(ctx, &c.serverFlags, request, handlers.StrategyService().RankMoves, (*client.Client).Rank)
func call[Request, Response any](
	ctx context.Context, f *serverFlags, request Request,
	local func(context.Context, Request) (Response, error),
	remote func(*client.Client, context.Context, Request) (Response, error),
) (response Response, err error) {
	if f.Server == "" {
		response, err = local(ctx, request)
		return response, plainError(err)
	}
	c, err := f.dial()
	if err != nil {
		return response, err
	}
	defer c.Close()
	return remote(c, ctx, request)
}

// dial connects to --server.
func (f *serverFlags) dial() (*client.Client, error) {
	options := []client.Option{client.WithTimeout(f.Timeout)}
	if f.TLS || f.CA != "" || f.Cert != "" {
		config, err := f.tlsConfig()
		if err != nil {
			return nil, err
		}
		options = append(options, client.WithTLS(config))
	}
	if f.TokenFile != "" {
		text, err := os.ReadFile(f.TokenFile)
		if err != nil {
			return nil, fmt.Errorf("--token-file: %w", err)
		}
		tokens := strings.Fields(strings.TrimPrefix(string(text), "\ufeff"))
		if len(tokens) != 1 {
			return nil, errors.New("--token-file: want one token and nothing else")
		}
		options = append(options, client.WithToken(tokens[0]))
	}
	return client.New(f.Server, options...)
}

func (f *serverFlags) tlsConfig() (*tls.Config, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if f.CA != "" {
		pem, err := os.ReadFile(f.CA)
		if err != nil {
			return nil, fmt.Errorf("--ca: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("--ca: no PEM certificate in %s", f.CA)
		}
	}
	if f.Cert != "" {
		pair, err := tls.LoadX509KeyPair(f.Cert, f.Key)
		if err != nil {
			return nil, fmt.Errorf("--cert and --key: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return config, nil
}
