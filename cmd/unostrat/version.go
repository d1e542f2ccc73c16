package main

import (
	"fmt"
	"runtime"

	"github.com/unostrat/unostrat/internal/version"
)

type versionCmd struct{}

func (versionCmd) Run() error {
	fmt.Fprintf(stdout, "unostrat %s %s %s/%s\n", version.String(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}
