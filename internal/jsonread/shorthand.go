package jsonread

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// The types that have spellings of their own.
const (
	cardName     = "uno.v1.Card"
	colorName    = "uno.v1.Color"
	rulesName    = "uno.v1.Rules"
	durationName = "google.protobuf.Duration"
)

// appendShorthand writes the fields of a message that is not given as an object.
func appendShorthand(out []byte, message protoreflect.FullName, t token) ([]byte, error) {
	switch {
	case message == cardName && t.kind == quoted:
		const code = 1
		return protowire.AppendString(protowire.AppendTag(out, code, protowire.BytesType), t.text), nil
	case message == rulesName && t.kind == quoted:
		rules, err := uno.Preset(strings.Split(t.text, ",")...)
		if err != nil {
			return out, err
		}
		return proto.MarshalOptions{}.MarshalAppend(out, wire.RulesProto(rules))
	case message == durationName:
		d := duration(t)
		if d == nil {
			return out, fmt.Errorf(`want a duration such as "0.05s" or "50ms", got %v`, t)
		}
		return proto.MarshalOptions{}.MarshalAppend(out, d)
	default:
		return out, fmt.Errorf("want an object, got %v", t)
	}
}

// appendOff names in rules.off each switch that is given as false beside a preset, and each number that is given as 0,
// since the wire cannot tell those from unset ones. A writer that spells out every default, as an unspecified enum
// shows, means nothing by them.
func appendOff(out []byte, rules *schema, given []member) []byte {
	if !slices.ContainsFunc(given, func(m member) bool { return m.name == "preset" && m.token.kind == quoted && m.text != "" }) ||
		slices.ContainsFunc(given, isUnspecified) {
		return out
	}
	for _, m := range given {
		if m.field.kind == protoreflect.BoolKind && strings.EqualFold(m.text, "false") || m.field.kind == protoreflect.Uint32Kind && digits(m.text) == "0" {
			out = protowire.AppendString(protowire.AppendTag(out, rules.find("off").number, protowire.BytesType), m.name)
		}
	}
	return out
}

func isUnspecified(m member) bool {
	if m.enum == nil || m.token.kind == null {
		return false
	}
	n, _ := m.enum.read(m.token) // which has been read before
	return n == 0
}

// duration returns nil if t is none.
func duration(t token) *durationpb.Duration {
	if t.kind != quoted {
		return nil
	}
	if d, err := time.ParseDuration(strings.TrimSpace(t.text)); err == nil {
		return durationpb.New(d)
	}
	// Protobuf's durations reach further than Go's.
	if d := new(durationpb.Duration); protojson.Unmarshal([]byte(strconv.Quote(t.text)), d) == nil {
		return d
	}
	return nil
}

// checkRankNumber refuses the card {"color": "red", "rank": 5}. Protobuf reads that rank as a 4, and
// whoever writes colours as words means a 5. With COLOR_RED it is standard, and means the 4.
func checkRankNumber(card []member) error {
	var word bool
	var rank string
	for _, m := range card {
		switch {
		case m.name == "color" && m.token.kind == quoted:
			word = m.enum.Values().ByName(protoreflect.Name(m.text)) == nil
		case m.name == "rank" && m.token.kind == number:
			rank = m.text
		}
	}
	if word && rank != "" {
		return uno.Invalid("rank", `%s could be the card's number or the enum's: write a name, such as "five"`, printable(rank))
	}
	return nil
}
