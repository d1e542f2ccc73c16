package picture

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// fontFamily is the font that textWidth measures, and its stand-ins.
const fontFamily = "DejaVu Sans, Verdana, Arial, sans-serif"

// point is in pixels from the top left.
type point struct{ x, y float64 }

func (p point) String() string { return fmt.Sprintf("%.1f,%.1f", p.x, p.y) }

// towards is the point that lies distance from p on the way to q.
func (p point) towards(q point, distance float64) point {
	length := math.Hypot(q.x-p.x, q.y-p.y)
	if length == 0 {
		return p
	}
	return point{p.x + (q.x-p.x)*distance/length, p.y + (q.y-p.y)*distance/length}
}

// style paints a shape. An empty colour paints nothing, and width 0 is 1.
type style struct {
	fill, stroke string
	width        float64
	dash         string // lengths of dashes and gaps, such as "5 4"
}

func (s style) String() string {
	attributes := fmt.Sprintf(`fill="%s"`, cmp.Or(s.fill, "none"))
	if s.stroke != "" {
		attributes += fmt.Sprintf(` stroke="%s" stroke-width="%g"`, s.stroke, cmp.Or(s.width, 1))
	}
	if s.dash != "" {
		attributes += fmt.Sprintf(` stroke-dasharray="%s"`, s.dash)
	}
	return attributes
}

// font sets text. It is in ink unless color says otherwise, and centred unless anchor is "start" or "end".
type font struct {
	size          float64
	bold          bool
	color, anchor string
}

// svg collects shapes, each on top of those before it. The zero value is an empty drawing.
type svg struct{ body strings.Builder }

func (s *svg) rect(center point, width, height, radius float64, paint style) {
	fmt.Fprintf(&s.body, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" %s/>`+"\n",
		center.x-width/2, center.y-height/2, width, height, radius, paint)
}

func (s *svg) polygon(paint style, corners ...point) {
	fmt.Fprintf(&s.body, `<polygon points="%s" %s/>`+"\n", strings.Trim(fmt.Sprint(corners), "[]"), paint)
}

// curve is a Bézier curve: straight with two points, and bent by one or two more between its ends.
func (s *svg) curve(paint style, points ...point) {
	command := [...]string{2: "L", 3: "Q", 4: "C"}[len(points)]
	fmt.Fprintf(&s.body, `<path d="M%s %s%s" %s/>`+"\n", points[0], command, strings.Trim(fmt.Sprint(points[1:]), "[]"), paint)
}

// arrow is a curve with a head whose tip is the last point.
func (s *svg) arrow(paint style, points ...point) {
	last := len(points) - 1
	length := 6 + 2*cmp.Or(paint.width, 1)
	tip := points[last]
	base := tip.towards(points[last-1], length)
	s.curve(paint, append(points[:last:last], base)...)
	dx, dy := (base.y-tip.y)*0.42, (tip.x-base.x)*0.42
	s.polygon(style{fill: paint.stroke}, tip, point{base.x + dx, base.y + dy}, point{base.x - dx, base.y - dy})
}

// text writes one line, with its middle at the height of at. Renderers disagree about
// dominant-baseline, so the baseline is worked out here.
func (s *svg) text(at point, text string, f font) {
	weight := ""
	if f.bold {
		weight = ` font-weight="bold"`
	}
	fmt.Fprintf(&s.body, `<text x="%.1f" y="%.1f" font-size="%g" text-anchor="%s" fill="%s"%s>%s</text>`+"\n",
		at.x, at.y+0.35*f.size, f.size, cmp.Or(f.anchor, "middle"), cmp.Or(f.color, ink), weight, escapeXML(text))
}

// document is the whole file. It has a background of its own, so that it reads on a dark page too.
// The title is for screen readers.
func (s *svg) document(title string, width, height float64) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0[1]f" height="%.0[2]f" viewBox="0 0 %.0[1]f %.0[2]f" role="img" font-family="%[3]s">
<title>%[4]s</title>
<rect width="100%%" height="100%%" fill="%[5]s"/>
%[6]s</svg>
`, math.Ceil(width), math.Ceil(height), fontFamily, escapeXML(title), paper, s.body.String())
}
