package jsonread

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/wrapperspb"
)

// scalar reads a value that is not a message. As in protobuf JSON, a number may be in quotes.
func (r *reader) scalar(f *field, t token) error {
	var (
		bits uint64
		ok   bool
		want string
		form = protowire.VarintType
	)
	switch f.kind {
	case protoreflect.StringKind:
		ok, want, form = t.kind == quoted, "a string", protowire.BytesType
		if f.playerID { // a fraction or an exponent may have lost digits on the way
			ok, want = ok || t.kind == number && !strings.ContainsAny(t.text, ".eE"), "a string, or a whole number in plain digits"
		}
	case protoreflect.EnumKind:
		n, err := f.enum.read(t)
		if err != nil {
			return err
		}
		bits, ok = uint64(n), true
	case protoreflect.BoolKind:
		yes := strings.EqualFold(t.text, "true")
		bits, ok, want = protowire.EncodeBool(yes), yes || strings.EqualFold(t.text, "false"), "true or false"
	case protoreflect.DoubleKind:
		x, err := strconv.ParseFloat(strings.TrimSpace(t.text), 64)
		ok = err == nil && !strings.ContainsAny(t.text, "xX_") // which only Go reads
		bits, want, form = math.Float64bits(x), "a number", protowire.Fixed64Type
	case protoreflect.Uint32Kind:
		n, err := strconv.ParseUint(digits(t.text), 10, 32)
		bits, ok, want = n, err == nil, "a whole number from 0 to 2^32-1"
	case protoreflect.Uint64Kind:
		n, err := strconv.ParseUint(digits(t.text), 10, 64)
		bits, ok, want = n, err == nil, "a whole number from 0 to 2^64-1"
	default:
		return fmt.Errorf("a field of its type (%v) cannot be read from JSON", f.kind)
	}
	if !ok {
		return fmt.Errorf("want %s, got %v", want, t)
	}
	r.out = protowire.AppendTag(r.out, f.number, form)
	switch form {
	case protowire.BytesType:
		r.out = protowire.AppendString(r.out, t.text)
	case protowire.Fixed64Type:
		r.out = protowire.AppendFixed64(r.out, bits)
	default:
		r.out = protowire.AppendVarint(r.out, bits)
	}
	return nil
}

// digits rewrites a whole number such as 7.000 or 1e18 as plain digits, and leaves other text alone.
func digits(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		return text
	}
	text = strings.TrimSpace(text)
	if n := new(wrapperspb.UInt64Value); protojson.Unmarshal([]byte(text), n) == nil {
		return strconv.FormatUint(n.GetValue(), 10)
	}
	return text
}
