package main

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"github.com/alecthomas/kong"
)

// decimal has kong read flags of the samples' types in base 10. By itself it reads 010 as 8, as Go does.
func decimal[N int64 | uint64](parse func(string, int, int) (N, error), samples ...any) (options []kong.Option) {
	mapper := kong.MapperFunc(func(ctx *kong.DecodeContext, target reflect.Value) error {
		token, err := ctx.Scan.PopValue("number")
		if err != nil {
			return err
		}
		n, err := parse(token.String(), 10, target.Type().Bits())
		if err != nil {
			return fmt.Errorf("want a whole number, got %q: %w", token, errors.Unwrap(err))
		}
		target.Set(reflect.ValueOf(n).Convert(target.Type()))
		return nil
	})
	for _, sample := range samples {
		options = append(options, kong.TypeMapper(reflect.TypeOf(sample), mapper))
	}
	return options
}

var decimalNumbers = append(decimal(strconv.ParseInt, 0), decimal(strconv.ParseUint, uint16(0), uint32(0), uint64(0))...)
