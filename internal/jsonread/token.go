package jsonread

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// The kinds of token that a reader tells apart.
const (
	object = jsontext.KindBeginObject
	list   = jsontext.KindBeginArray
	quoted = jsontext.KindString
	number = jsontext.KindNumber
	null   = jsontext.KindNull
)

// A token starts a value, or ends an object or a list. The text of a string is without its quotes
// and escapes. The zero token is a slip in the syntax, and no value accepts it.
type token struct {
	kind jsontext.Kind
	text string
}

func (r *reader) next() token {
	start := r.tokens.InputOffset()
	t, _ := r.tokens.ReadToken() // checkSyntax says what went wrong
	// Most strings have no escape, and need no copy.
	if source := r.text[start:r.tokens.InputOffset()]; t.Kind() == quoted && strings.IndexByte(source, '\\') < 0 {
		return token{quoted, source[strings.IndexByte(source, '"')+1 : len(source)-1]}
	}
	return token{t.Kind(), t.String()}
}

// String describes the value in an error.
func (t token) String() string {
	switch t.kind {
	case object:
		return "an object"
	case list:
		return "a list"
	case quoted:
		return `"` + strings.Trim(printable(t.text), `"`) + `"`
	default:
		return printable(t.text)
	}
}

// printable keeps a caller's text short and free of control characters.
func printable(text string) string {
	const longest = 60
	quoted := fmt.Sprintf("%.*q", longest, text)
	if text != "" && quoted == `"`+text+`"` {
		return text
	}
	return quoted
}

// checkSyntax says where text is not one JSON value.
func checkSyntax(text []byte) error {
	slip, ok := errors.AsType[*jsontext.SyntacticError](new(jsontext.Value(bytes.Clone(text))).Format(ownNames))
	switch {
	case !ok:
		return nil
	case len(bytes.TrimSpace(text)) == 0:
		return errors.New("want a JSON object, got nothing")
	case !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		return errors.New("the JSON is neither UTF-8, nor UTF-16 with a byte-order mark")
	}
	before := text[:slip.ByteOffset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return fmt.Errorf("bad JSON at line %d, column %d: %w", bytes.Count(before, []byte("\n"))+1, utf8.RuneCount(line)+1, slip.Err)
}

// ownNames leaves repeated names to the reader, which knows the spellings of one field.
var ownNames = jsontext.AllowDuplicateNames(true)
