package picture

import (
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy"
)

const (
	cardWidth, cardHeight = 76, 62
	cardPitch             = 142 // between neighbours on the ring
	ringMargin            = cardWidth/2 + margin
	ringLegendWidth       = 560
)

var pathFont = font{size: 14, bold: true}

// ring lays the cards in a circle, clockwise along the shortest path from the top card. The path
// then runs round the rim, where nothing crosses it, and the other edges bend through the middle.
type ring struct {
	*strategy.Analysis
	center point
	radius float64
	places map[int]point // by index in the hand
	// taken is where the cards and the labels so far lie.
	taken []area
}

// area is a rectangle.
type area struct{ center, size point }

func (a area) overlaps(b area) bool {
	return math.Abs(a.center.x-b.center.x) < (a.size.x+b.size.x)/2 && math.Abs(a.center.y-b.center.y) < (a.size.y+b.size.y)/2
}

func newRing(a *strategy.Analysis) *ring {
	order := pathOrder(a)
	step := 2 * math.Pi / float64(len(order))
	r := &ring{Analysis: a, radius: max(cardPitch/2/math.Sin(step/2), 130), places: map[int]point{}}
	side := float64(ringMargin)
	for _, e := range a.Path.Edges {
		side = max(side, textWidth(weight(e.Cost), pathFont)+2*margin)
	}
	r.center = point{max(r.radius+side, ringLegendWidth/2), r.radius + ringMargin + margin}
	for i, index := range order {
		sin, cos := math.Sincos(float64(i) * step)
		r.places[index] = point{math.Round(r.center.x + r.radius*sin), math.Round(r.center.y - r.radius*cos)}
		r.taken = append(r.taken, area{r.places[index], point{cardWidth, cardHeight}})
	}
	return r
}

// rim is just outside the card at p, on the way to q.
func rim(p, q point) point {
	share := min((cardWidth/2+2)/math.Abs(q.x-p.x), (cardHeight/2+2)/math.Abs(q.y-p.y))
	return between(p, q, share)
}

func between(p, q point, share float64) point {
	return point{p.x + float64((q.x-p.x)*share), p.y + float64((q.y-p.y)*share)}
}

// chord is the curve of an edge that is not on the path.
func (r *ring) chord(e strategy.Edge) [3]point {
	from, to := r.places[e.From], r.places[e.To]
	middle := between(from, to, 0.5)
	bend := middle.towards(r.center, min(math.Hypot(middle.x-r.center.x, middle.y-r.center.y), 70))
	return [3]point{rim(from, bend), bend, rim(to, bend)}
}

func (r *ring) svg() string {
	var s svg
	sides := sideEdges(r.Analysis)
	for _, e := range sides {
		if chord := r.chord(e); e.From == strategy.TopCard {
			s.arrow(edgeKeys[e.Kind].edge, chord[:]...)
		} else {
			s.curve(edgeKeys[e.Kind].edge, chord[:]...)
		}
	}
	for _, e := range r.Path.Edges {
		from, to := r.places[e.From], r.places[e.To]
		s.arrow(pathStyle(e), rim(from, to), rim(to, from))
		// The weight goes outside the rim, as near to its edge as the cards let it.
		for gap := 12.0; gap < ringMargin+cardWidth; gap += 6 {
			length := math.Hypot(to.x-from.x, to.y-from.y)
			outX, outY, middle := (to.y-from.y)/length, (from.x-to.x)/length, between(from, to, 0.5)
			at := point{middle.x + outX*(gap+textWidth(weight(e.Cost), pathFont)/2), middle.y + outY*(gap+pathFont.size/2)}
			if r.label(&s, at, weight(e.Cost), pathFont) {
				break
			}
		}
	}
	for _, e := range sides {
		// A weight that finds no free place on its edge is left to the legend.
		chord := r.chord(e)
		for _, t := range [...]float64{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88} {
			if r.label(&s, between(between(chord[0], chord[1], t), between(chord[1], chord[2], t), t), weight(e.Cost), font{size: 11}) {
				break
			}
		}
	}
	bottom := 0.0
	for i := strategy.TopCard; i < len(r.Vertices); i++ {
		card, at := shownCard(r.Analysis, i), r.places[i]
		paint := cardStyle(card)
		s.rect(at, cardWidth, cardHeight, 8, paint)
		s.boxText(at, cardLines(card), inkOn(paint.fill))
		bottom = max(bottom, at.y+cardHeight/2)
	}
	top := r.places[strategy.TopCard]
	s.text(point{top.x, top.y - cardHeight/2 - 12}, "top card", font{size: 12})

	bottom += 2 * margin
	s.legend(bottom, key{bestEdge, pathCaption(r.Analysis)}, edgeKeys[strategy.DeadEndEdge])
	keys, discounted := r.sideKeys()
	bottom += 22
	right := s.legend(bottom, keys...)
	if discounted {
		bottom += 22
		s.text(point{margin, bottom}, "A play costs half after a card that keeps the turn.", font{size: 12, anchor: "start"})
	}
	return s.document(handTitle, max(2*r.center.x, right), bottom+margin)
}

// label writes on a blank patch, and reports whether the place was free.
func (r *ring) label(s *svg, at point, text string, f font) bool {
	patch := area{at, point{textWidth(text, f) + 4, f.size + 3}}
	if slices.ContainsFunc(r.taken, patch.overlaps) {
		return false
	}
	r.taken = append(r.taken, area{at, point{patch.size.x + 6, patch.size.y + 4}})
	s.rect(at, patch.size.x, patch.size.y, 4, style{fill: paper})
	s.text(at, text, f)
	return true
}

// sideKeys explain the thin edges, each kind with the weight that it has in full, and report
// whether some edge has less.
func (r *ring) sideKeys() (keys []key, discounted bool) {
	for kind := strategy.ColorEdge; kind <= strategy.WildEdge; kind++ {
		k, most := edgeKeys[kind], math.Inf(-1)
		for _, e := range r.Edges {
			if e.Kind == kind && e.From != strategy.TopCard {
				discounted = discounted || e.Cost != most && !math.IsInf(most, -1)
				most = max(most, e.Cost)
			}
		}
		if !math.IsInf(most, -1) {
			k.meaning += ": " + weight(most)
		}
		keys = append(keys, k)
	}
	return keys, discounted
}
