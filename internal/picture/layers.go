package picture

import (
	"cmp"
	"slices"
)

// link is an edge between two boxes, by their numbers.
type link struct{ from, to int }

// layout says where the boxes of a graph go, and how its links run between them.
type layout struct {
	centers []point
	routes  [][][]point // for each link, Bézier curves end to end
	size    point
}

// Measures of a layout.
const (
	layerGap = 54
	boxGap   = 18
	laneGap  = 7  // between links that pass a layer side by side
	loopRoom = 28 // beside a box, for a link to itself
)

// slot is a place in a layer: for a box, or for a link that passes through.
type slot struct {
	width        float64 // with the gaps beside it
	layer        int
	x            float64
	above, below []*slot
}

// layOut arranges boxes of the given sizes in layers, after Sugiyama: links point down unless they
// close a cycle, and a long one has a slot in each layer on its way, so it never runs under a box.
func layOut(sizes []point, links []link) layout {
	slots, layers := make([]*slot, len(sizes)), make([][]*slot, len(sizes))
	height, depth := 0.0, 0
	for box, layer := range layerOfEach(len(sizes), links) {
		slots[box] = &slot{width: sizes[box].x + boxGap, layer: layer}
		layers[layer] = append(layers[layer], slots[box])
		height, depth = max(height, sizes[box].y), max(depth, layer+1)
	}
	chains := make([][]*slot, len(links))
	for i, l := range links {
		chains[i] = chain(slots[l.from], slots[l.to], layers)
	}
	l := layout{size: point{arrange(layers[:depth]), float64(depth)*(height+layerGap) - layerGap + 2*margin}}
	middle := func(s *slot) point { return point{s.x, margin + height/2 + float64(s.layer)*(height+layerGap)} }
	for _, s := range slots {
		l.centers = append(l.centers, middle(s))
	}
	for i, e := range links {
		if e.from == e.to {
			x, y := l.centers[e.from].x+sizes[e.from].x/2, l.centers[e.from].y
			l.routes = append(l.routes, [][]point{{{x, y - 11}, {x + loopRoom, y - 18}, {x + loopRoom, y + 18}, {x, y + 11}}})
			continue
		}
		var stops []point
		for _, s := range chains[i] {
			stops = append(stops, middle(s))
		}
		last := len(stops) - 1
		stops[0].x += port(chains[i][0], chains[i][1], i, chains) * sizes[e.from].x
		stops[last].x += port(chains[i][last], chains[i][last-1], i, chains) * sizes[e.to].x
		l.routes = append(l.routes, route(stops, height, sizes[e.from].y, sizes[e.to].y))
	}
	return l
}

// layerOfEach puts every box below those that link to it, leaving out the links that a depth-first
// search finds to close a cycle. No link joins two boxes of one layer.
func layerOfEach(boxes int, links []link) []int {
	var finished []int
	seen := make([]bool, boxes)
	var visit func(box int)
	visit = func(box int) {
		if seen[box] {
			return
		}
		seen[box] = true
		for _, l := range links {
			if l.from == box {
				visit(l.to)
			}
		}
		finished = append(finished, box)
	}
	for box := range boxes {
		visit(box)
	}
	layers, placed := make([]int, boxes), make([]bool, boxes)
	for _, box := range slices.Backward(finished) {
		for _, l := range links {
			if other := l.from + l.to - box; (l.from == box || l.to == box) && placed[other] {
				layers[box] = max(layers[box], layers[other]+1)
			}
		}
		placed[box] = true
	}
	return layers
}

// chain joins two slots through a new one in each layer between them, and returns them all.
func chain(from, to *slot, layers [][]*slot) []*slot {
	if from == to {
		from.width += 2*loopRoom - boxGap
		return nil
	}
	slots := []*slot{from}
	for step := cmp.Compare(to.layer, from.layer); from != to; {
		next := to
		if layer := from.layer + step; layer != to.layer {
			next = &slot{width: laneGap, layer: layer}
			layers[layer] = append(layers[layer], next)
		}
		upper, lower := from, next
		if step < 0 {
			upper, lower = next, from
		}
		upper.below, lower.above = append(upper.below, lower), append(lower.above, upper)
		slots, from = append(slots, next), next
	}
	return slots
}

// arrange moves each slot towards the mean of its neighbours, sweeping down and up, which untangles
// and straightens the links. It returns the width of the whole.
func arrange(layers [][]*slot) (width float64) {
	for range 12 {
		for _, layer := range layers {
			settle(layer, func(s *slot) []*slot { return s.above })
		}
		for _, layer := range slices.Backward(layers) {
			settle(layer, func(s *slot) []*slot { return s.below })
		}
	}
	all := slices.Concat(layers...)
	left := all[0].x
	for _, s := range all {
		left = min(left, s.x-s.width/2)
	}
	for _, s := range all {
		s.x += margin - left
		width = max(width, s.x+s.width/2+margin)
	}
	return width
}

// settle puts the slots of a layer as near to their neighbours as they can be without overlapping.
func settle(layer []*slot, neighbours func(*slot) []*slot) {
	for _, s := range layer {
		if others := neighbours(s); len(others) > 0 {
			s.x = 0
			for _, other := range others {
				s.x += other.x / float64(len(others))
			}
		}
	}
	slices.SortStableFunc(layer, func(a, b *slot) int { return cmp.Compare(a.x, b.x) })

	// Slots that touch move as a block, whose left edge is the mean of what its members want.
	type block struct{ left, width, members float64 }
	var blocks []block
	for _, s := range layer {
		b := block{s.x - s.width/2, s.width, 1}
		for len(blocks) > 0 && blocks[len(blocks)-1].left+blocks[len(blocks)-1].width > b.left {
			a := blocks[len(blocks)-1]
			blocks = blocks[:len(blocks)-1]
			members := a.members + b.members
			b = block{(a.left*a.members + (b.left-a.width)*b.members) / members, a.width + b.width, members}
		}
		blocks = append(blocks, b)
	}
	for _, b := range blocks {
		for _, s := range layer[:int(b.members)] {
			s.x, b.left = b.left+s.width/2, b.left+s.width
		}
		layer = layer[int(b.members):]
	}
}

// port is where a link meets a box, as a fraction of its width from the middle. The links on one
// side of it are spread out in the order of the slots that they come from.
func port(box, neighbour *slot, link int, chains [][]*slot) float64 {
	before, all := 0.0, 0.0
	for i, slots := range chains {
		var other *slot
		if last := len(slots) - 1; last > 0 && slots[0] == box {
			other = slots[1]
		} else if last > 0 && slots[last] == box {
			other = slots[last-1]
		}
		if other != nil && other.layer == neighbour.layer {
			all++
			if cmp.Or(cmp.Compare(other.x, neighbour.x), cmp.Compare(i, link)) < 0 {
				before++
			}
		}
	}
	return (before+1)/(all+1) - 0.5
}

// route runs straight through each layer, whose middles the stops are at, and bends between them. It
// starts and ends at the rims of boxes with the given heights.
func route(stops []point, layerHeight, fromHeight, toHeight float64) (curves [][]point) {
	down := float64(cmp.Compare(stops[1].y, stops[0].y))
	shift := func(p point, distance float64) point { return point{p.x, p.y + down*distance} }
	at := shift(stops[0], fromHeight/2)
	for i, stop := range stops[1:] {
		leave, enter := shift(stops[i], layerHeight/2), shift(stop, -layerHeight/2)
		if i == len(stops)-2 {
			enter = shift(stop, -toHeight/2)
		}
		if at != leave {
			curves = append(curves, []point{at, leave})
		}
		curves = append(curves, []point{leave, shift(leave, layerGap/2), shift(enter, -layerGap*0.7), enter})
		at = enter
	}
	return curves
}
