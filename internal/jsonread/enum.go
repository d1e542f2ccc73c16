package jsonread

import (
	"fmt"
	"strconv"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/unostrat/unostrat/strategy/uno"
)

type enum struct {
	protoreflect.EnumDescriptor
	// numbers has each value under its standard name, and under that name folded, with the prefix and without.
	numbers    map[string]protoreflect.EnumNumber
	shortNames []string // red for COLOR_RED
}

func newEnum(kind protoreflect.EnumDescriptor) *enum {
	e := &enum{EnumDescriptor: kind, numbers: map[string]protoreflect.EnumNumber{}}
	prefix := strings.TrimSuffix(string(kind.Values().Get(0).Name()), "UNSPECIFIED")
	for i := range kind.Values().Len() {
		name, n := string(kind.Values().Get(i).Name()), kind.Values().Get(i).Number()
		short := strings.ToLower(strings.TrimPrefix(name, prefix))
		e.numbers[name], e.numbers[fold(name)], e.numbers[fold(short)], e.shortNames = n, n, n, append(e.shortNames, short)
	}
	return e
}

// EnumNamed finds an enum's value by its name, in any letter case, with or without the prefix. A
// colour's initial is a name too.
func EnumNamed(kind protoreflect.EnumDescriptor, name string) (protoreflect.EnumNumber, error) {
	return newEnum(kind).read(token{quoted, name})
}

func (e *enum) read(t token) (protoreflect.EnumNumber, error) {
	switch t.kind {
	case quoted:
		if n, ok := e.numbers[t.text]; ok {
			return n, nil
		} else if n, ok := e.numbers[fold(t.text)]; ok {
			return n, nil
		} else if color, err := uno.ParseColor(t.text); err == nil && e.FullName() == colorName {
			return protoreflect.EnumNumber(color), nil
		}
	case number:
		if n, err := strconv.ParseInt(digits(t.text), 10, 32); err == nil && e.Values().ByNumber(protoreflect.EnumNumber(n)) != nil {
			return protoreflect.EnumNumber(n), nil
		}
	}
	return 0, fmt.Errorf("unknown value %v: want %s", t, strings.Join(e.shortNames[1:], ", "))
}
