package picture

import (
	"fmt"
	"strings"

	"github.com/unostrat/unostrat/strategy"
)

const (
	chartTitle = "Effectiveness of each opening"
	fullBar    = 320 // the length of a share of 1
)

// bar is one opening in the chart.
type bar struct {
	card, figures string
	length        float64
	paint         style
}

// Effectiveness draws the openings' shares as bars.
func Effectiveness(format Format, a *strategy.Analysis) string {
	note := "Each share is of 1/cost."
	if len(a.Openings) == 0 {
		note = "No card plays."
	}
	var bars []bar
	for _, o := range a.Openings {
		card := a.Vertices[o.Index].Card
		b := bar{card: card.String(), figures: "cost " + weight(o.Cost), length: fullBar * o.Effectiveness, paint: cardStyle(card)}
		if o.Effectiveness > 0 {
			b.figures = fmt.Sprintf("%.2f%% (%s)", 100*o.Effectiveness, b.figures)
		} else {
			note = "There are no shares unless every cost is positive."
		}
		bars = append(bars, b)
	}
	if format == DOT {
		return chartDOT(bars, note)
	}
	return chartSVG(bars, note)
}

func chartSVG(bars []bar, note string) string {
	const pitch = 30
	heading, name, small := font{size: 15, bold: true, anchor: "start"}, font{size: 13, anchor: "end"}, font{size: 12, anchor: "start"}
	var s svg
	s.text(point{margin, margin + 8}, chartTitle, heading)
	left, right := 0.0, margin+max(textWidth(chartTitle, heading), textWidth(note, small))
	for _, b := range bars {
		left = max(left, margin+textWidth(b.card, name)+8)
	}
	y := float64(margin + 8 + pitch)
	for _, b := range bars {
		s.text(point{left - 8, y}, b.card, name)
		s.rect(point{left + b.length/2, y}, b.length, pitch-8, 0, b.paint)
		s.text(point{left + b.length + 8, y}, b.figures, small)
		right, y = max(right, left+b.length+8+textWidth(b.figures, small)), y+pitch
	}
	s.text(point{margin, y}, note, small)
	return s.document(chartTitle, right+margin, y+margin)
}

// chartDOT is one node with a table, since Graphviz has no bars of its own.
func chartDOT(bars []bar, note string) string {
	var dot strings.Builder
	dot.WriteString(dotHeader(chartTitle, note))
	fmt.Fprintf(&dot, "  chart [shape=plain label=<<table border=\"0\">\n    <tr><td colspan=\"3\"><b>%s</b></td></tr>\n", chartTitle)
	for _, b := range bars {
		fmt.Fprintf(&dot, `    <tr><td align="right">%s</td>`+
			`<td align="left" fixedsize="true" width="%.0f" height="20" cellpadding="0" bgcolor="%s"></td><td align="left">%s</td></tr>`+"\n",
			escapeXML(b.card), max(b.length, 1), b.paint.fill, escapeXML(b.figures))
	}
	return dot.String() + "  </table>>]\n}\n"
}
