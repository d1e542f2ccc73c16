// Package picture draws answers as SVG, which it lays out itself, and as DOT for Graphviz.
//
// No picture relies on colour alone: whatever a colour says, a word or a shape says too. Text
// reaches a picture only through [svg.text] and [quote], which keep it text whoever wrote it.
package picture

// Format is a kind of file. Its constants have the numbers of uno.v1.PictureFormat.
type Format uint8

// The formats.
const (
	None Format = iota
	SVG
	DOT
)

// The hues are Okabe and Ito's, which stay apart under the common kinds of colour blindness.
const (
	vermilion = "#d55e00"
	yellow    = "#f0e442"
	green     = "#009e73"
	blue      = "#0072b2"
	skyBlue   = "#56b4e9"
	orange    = "#e69f00"

	ink   = "#1a1a1a"
	grey  = "#707070"
	pale  = "#e6e6e6"
	paper = "#ffffff"
)

// inkOn is the colour of text that is legible on a fill.
func inkOn(fill string) string {
	switch fill {
	case vermilion, green, blue, ink, grey:
		return paper
	default:
		return ink
	}
}
