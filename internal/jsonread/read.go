// Package jsonread reads the API's messages from JSON, for the HTTP port and the command alike.
//
// It goes by the descriptors, and writes protobuf's wire format, which decodes several times faster
// than reflection can fill a message.
package jsonread

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Unmarshal fills m from protobuf JSON as people save it, and drops nothing.
//
// Besides the standard forms it takes UTF-8 or UTF-16 after a byte-order mark; field names in any letter case,
// with or without underscores; an enum value without its prefix ("red" for COLOR_RED), and a colour's
// initial; a bare code for a card ("R7"); presets for rules ("stacking,seven-zero"), whose switches a false or a 0
// beside them turns off; a whole number for a player's id; a lone value for a list of one; and any Go duration ("50ms"). It refuses an unknown or repeated field, an unknown
// enum name or number, and a value of the wrong type with a [*uno.FieldError], and broken JSON with
// its line and column.
func Unmarshal(data []byte, m proto.Message) error {
	encoded, err := ToWire(data, m.ProtoReflect().Descriptor())
	if err != nil {
		return err
	}
	return proto.Unmarshal(encoded, m)
}

// ToWire reads as [Unmarshal] does, and returns the message in protobuf's wire format.
func ToWire(data []byte, message protoreflect.MessageDescriptor) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	r := reader{text: string(text), tokens: jsontext.NewDecoder(bytes.NewBuffer(text), ownNames), out: make([]byte, 0, len(text)/3)}
	if first := r.next(); first.kind != object {
		err = fmt.Errorf("want a JSON object, got %v", first)
	} else if err = r.members(schemaOf(message)); err == nil && len(bytes.Trim(r.tokens.UnreadBuffer(), " \t\r\n")) == 0 {
		return r.out, nil
	}
	// Whatever else is wrong may only follow from a slip in the syntax.
	return nil, cmp.Or(checkSyntax(text), err)
}

// maxNesting is far beyond any message of the API, and keeps the path in an error short of absurd.
const maxNesting = 1000

type reader struct {
	text   string
	tokens *jsontext.Decoder
	out    []byte
}

// A member is a field that an object has given, with the start of its value.
type member struct {
	*field
	token
}

// members reads an object whose opening brace is behind.
func (r *reader) members(s *schema) error {
	if r.tokens.StackDepth() > maxNesting {
		return fmt.Errorf("objects and lists are nested more than %d deep", maxNesting)
	}
	given := make([]member, 0, 4)
	for key := r.next(); key.kind != jsontext.KindEndObject; key = r.next() {
		m := member{s.find(key.text), r.next()}
		if m.field == nil {
			return uno.Invalid(printable(key.text), "unknown field; %s has %s", s.name.Name(), s.fieldNames())
		}
		for _, earlier := range given {
			if earlier.field == m.field {
				return uno.Invalid(m.name, "is given twice")
			}
			if m.oneof != nil && m.oneof == earlier.oneof && m.token.kind != null && earlier.token.kind != null {
				return uno.Invalid(m.name, "cannot go with %s", earlier.name)
			}
		}
		given = append(given, m)
		if err := r.member(m.field, m.token); err != nil {
			return err
		}
	}
	if s.name == rulesName {
		r.out = appendOff(r.out, s, given)
	}
	if s.name == cardName && len(given) > 1 {
		return checkRankNumber(given)
	}
	return nil
}

// member reads the value or the list that starts with t.
func (r *reader) member(f *field, t token) error {
	if t.kind == null {
		return nil
	}
	if !f.list {
		return at(f.name, r.value(f, t))
	}
	if t.kind != list { // PowerShell writes a list of one as its element
		return at(f.name+"[0]", r.value(f, t))
	}
	for i, item := 0, r.next(); item.kind != jsontext.KindEndArray; i, item = i+1, r.next() {
		if err := r.value(f, item); err != nil {
			return at(fmt.Sprintf("%s[%d]", f.name, i), err)
		}
	}
	return nil
}

// value reads one value of a field.
func (r *reader) value(f *field, t token) (err error) {
	if f.message == nil {
		return r.scalar(f, t)
	}
	r.out = protowire.AppendTag(r.out, f.number, protowire.BytesType)
	start := len(r.out)
	if t.kind == object && f.message.name != durationName {
		err = r.members(f.message)
	} else {
		r.out, err = appendShorthand(r.out, f.message.name, t)
	}
	var length [binary.MaxVarintLen64]byte
	r.out = slices.Insert(r.out, start, protowire.AppendVarint(length[:0], uint64(len(r.out)-start))...)
	return err
}

// at gives err the path of the value that it is about.
func at(path string, err error) error {
	if err == nil {
		return nil
	}
	if _, ok := errors.AsType[*uno.FieldError](err); ok {
		return wire.Within(path, err)
	}
	return uno.Invalid(path, "%v", err)
}
