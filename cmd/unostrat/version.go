package main

import (
	"fmt"
	"runtime"

	"github.com/alecthomas/kong"

	"github.com/unostrat/unostrat/internal/version"
)

func init() {
	commands = append(commands, kong.DynamicCommand("version", "Print the version.", "", &versionCmd{}))
}

type versionCmd struct{}

func (versionCmd) Run() error {
	_, err := fmt.Printf("unostrat %s %s %s/%s\n", version.String(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
