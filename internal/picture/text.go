package picture

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// printable puts U+FFFD for invalid UTF-8 and for whatever has no glyph. XML forbids most control
// characters even as references, and a direction override would reorder the text around it.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return utf8.RuneError
	}, text)
}

// shorten cuts text to at most limit characters, the last of them an ellipsis.
func shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}

var xmlEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&apos;")

func escapeXML(text string) string { return xmlEscaper.Replace(printable(text)) }

// Within a label Graphviz expands backslash sequences, such as \N, and HTML entities.
var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

// quote makes a DOT string that shows the given lines.
func quote(lines ...string) string {
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = dotEscaper.Replace(printable(line))
	}
	return `"` + strings.Join(escaped, `\n`) + `"`
}

// textWidth is a little more than text takes in DejaVu Sans, the widest of the usual fonts.
func textWidth(text string, f font) float64 {
	hundredths := 0
	for _, r := range text {
		switch {
		case r >= utf8.RuneSelf || strings.ContainsRune("MWmw@%", r):
			hundredths += 102
		case strings.ContainsRune("ijlftrI.,:;'!|-()[] ", r):
			hundredths += 42
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
			hundredths += 64
		default:
			hundredths += 82
		}
	}
	if f.bold {
		hundredths += hundredths / 7
	}
	return float64(hundredths) * f.size / 100
}
