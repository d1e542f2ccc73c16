package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/jsonread"
)

// requestFlag reads a command's request from a file.
type requestFlag struct {
	Request string `help:"Read the request from a JSON file; - is standard input." placeholder:"FILE"`
}

// maxRequestFile stops a wrong path, such as a device, from filling memory.
const maxRequestFile = 256 << 20

// read fills m from the file, and leaves it alone if none was given.
func (f *requestFlag) read(ctx context.Context, m proto.Message) error {
	if f.Request == "" {
		return nil
	}
	name, file := "standard input", os.Stdin
	if f.Request != "-" {
		var err error
		if file, err = os.Open(f.Request); err != nil {
			return err
		}
		defer file.Close()
		name = f.Request
	}
	// A read cannot be cancelled, and Ctrl-C must end a command that waits on a terminal.
	done := make(chan error, 1)
	go func() {
		data, err := io.ReadAll(io.LimitReader(file, maxRequestFile))
		if err == nil {
			err = jsonread.Unmarshal(data, m)
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-done:
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
}

// jsonFlag asks for a command's response as it is.
type jsonFlag struct {
	JSON bool `help:"Print the response as JSON."`
}

func printJSON(m proto.Message) error {
	text, err := formatJSON(m)
	if err == nil {
		fmt.Fprintf(stdout, "%s", text)
	}
	return err
}

// formatJSON is standard protobuf JSON, without the random blanks that protojson puts in.
func formatJSON(m proto.Message) ([]byte, error) {
	compact, err := protojson.Marshal(m)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = json.Indent(&text, compact, "", "  ")
	return append(text.Bytes(), '\n'), err
}

// plainError takes the gRPC dressing off the error of a handler that was called in process.
func plainError(err error) error {
	if s, ok := status.FromError(err); ok && err != nil {
		return errors.New(s.Message())
	}
	return err
}

// answerFlags say who answers a command's request, and how the response is printed.
type answerFlags struct {
	jsonFlag
	serverFlags
}

// answer is [call], followed by saving the response's picture and printing it: as JSON, or for people by show.
func answer[Request any, Response proto.Message](
	ctx context.Context, f *answerFlags, request Request,
	local func(context.Context, Request) (Response, error),
	remote func(*client.Client, context.Context, Request) (Response, error),
	pictureTo pictureFile, show func(Response),
) error {
	response, err := call(ctx, &f.serverFlags, request, local, remote)
	if drawn, ok := any(response).(interface{ GetPicture() *unov1.Picture }); ok && err == nil {
		err = pictureTo.save(drawn.GetPicture())
	}
	if err != nil {
		return err
	}
	if f.JSON {
		return printJSON(response)
	}
	if warned, ok := any(response).(interface{ GetWarnings() []string }); ok {
		printWarnings(warned.GetWarnings())
	}
	show(response)
	return nil
}

func printWarnings(warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(stderr, "warning:", warning)
	}
}
