package main

import (
	"fmt"
	"io"
	"os"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// All that the commands print goes through these. A command need not check its writes, since main
// reports the first that failed.
var stdout, stderr = &output{to: os.Stdout}, &output{to: os.Stderr} //nolint:forbidigo // the rest is to use these

// An output writes text that a terminal can only show, and nothing more once a write has failed.
type output struct {
	to  io.Writer
	err error
}

// Write takes whole characters.
func (o *output) Write(text []byte) (int, error) {
	if o.err == nil {
		_, o.err = o.to.Write(shown(text))
	}
	if o.err != nil {
		return 0, o.err
	}
	return len(text), nil
}

// shown escapes the characters that would steer a terminal or reorder a line. It does so as JSON
// does, so a response that is printed as JSON keeps its meaning.
func shown(text []byte) []byte {
	safe := make([]byte, 0, len(text))
	for _, r := range string(text) {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			safe = utf8.AppendRune(safe, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			safe = fmt.Appendf(safe, `\u%04x`, unit)
		}
	}
	return safe
}
