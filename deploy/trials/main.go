// Trials loads real unostrat processes on loopback, and says whether each promise of
// docs/operations.md holds. It builds the server, needs Linux, and stops by itself.
//
//	go run ./deploy/trials [--quick] [TRIAL...]
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

type trial struct {
	name        string
	full, quick time.Duration // how long it applies load
	run         func(l *lab, span time.Duration) (verdict, error)
}

var trials = []trial{
	{"overload", 30 * time.Second, 3 * time.Second, overload},
	{"sharing", 20 * time.Second, 3 * time.Second, sharing},
	{"batch", 10 * time.Second, 2 * time.Second, lateBatch},
	{"frozen", 25 * time.Second, 18 * time.Second, frozen},
	{"replicas", 20 * time.Second, 4 * time.Second, replicas},
	{"haproxy", 20 * time.Second, 4 * time.Second, behindHAProxy},
	{"repeat", 10 * time.Second, time.Second, repeat},
	{"memory", 60 * time.Second, 6 * time.Second, memory},
	{"cores", 60 * time.Second, 6 * time.Second, manyCores},
	{"soak", 5 * time.Minute, 12 * time.Second, soak},
	{"http", 30 * time.Second, 6 * time.Second, httpCost},
	{"sizing", 20 * time.Second, 4 * time.Second, sizing},
}

// A verdict is what a trial measured, and whether that meets its mark.
type verdict struct {
	pass    bool
	figures string
}

func judge(pass bool, format string, figures ...any) (verdict, error) {
	return verdict{pass, fmt.Sprintf(format, figures...)}, nil
}

func main() {
	var names []string
	for _, t := range trials {
		names = append(names, t.name)
	}
	var args struct {
		Quick  bool     `help:"Run each trial for seconds."`
		Trials []string `arg:"" optional:"" enum:"${trials}" help:"Any of ${trials}. Default all."`
	}
	parsed := kong.Parse(&args, kong.Vars{"trials": strings.Join(names, ", ")})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	parsed.FatalIfErrorf(run(ctx, args.Trials, args.Quick))
}

func run(ctx context.Context, names []string, quick bool) error {
	dir, err := os.MkdirTemp("", "unostrat-trials")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var failures []error
	for _, t := range trials {
		if len(names) > 0 && !slices.Contains(names, t.name) {
			continue
		}
		span := t.full
		if quick {
			span = t.quick
		}
		l := newLab(ctx, dir, span+5*time.Minute)
		v, err := t.run(l, span)
		l.close()
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			v.figures = err.Error()
			fallthrough
		case !v.pass:
			fmt.Printf("FAIL %-9s %s\n", t.name, v.figures)
			failures = append(failures, fmt.Errorf("%s failed", t.name))
		default:
			fmt.Printf("pass %-9s %s\n", t.name, v.figures)
		}
	}
	return errors.Join(failures...)
}
