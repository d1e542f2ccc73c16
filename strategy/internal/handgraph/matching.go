package handgraph

// Unmatched is the mate of a vertex that has none.
const Unmatched = -1

// Matching pairs as many vertices of an undirected graph as can be, and returns the mate of each.
// It is Edmonds's algorithm, since three cards of a colour already make an odd cycle.
func Matching(near []Group) []int {
	m := matcher{near: near, mate: make([]int, len(near))}
	for v := range m.mate {
		m.mate[v] = Unmatched
	}
	for root := range near {
		if m.mate[root] == Unmatched {
			m.augment(m.grow(root))
		}
	}
	return m.mate
}

// matcher grows a tree of paths whose edges are by turns outside and inside the matching.
type matcher struct {
	near []Group
	mate []int
	// parent is where an unmatched edge of the tree came from.
	parent [MaxCards]int
	// base is the vertex that stands for the blossom, or odd cycle, that a vertex has shrunk into.
	base [MaxCards]int
}

// grow returns an unmatched vertex that the tree from root reaches, or Unmatched.
func (m *matcher) grow(root int) int {
	for v := range m.near {
		m.parent[v], m.base[v] = Unmatched, v
	}
	// The outer vertices are an even number of edges from the root.
	outer, done := Group(1)<<root, Group(0)
	for outer != done {
		for v := range (outer &^ done).All {
			done |= 1 << v
			for w := range m.near[v].All {
				switch {
				case m.base[v] == m.base[w] || m.mate[v] == w:
				case outer.Has(w):
					outer |= m.shrink(v, w)
				case m.parent[w] != Unmatched:
				case m.mate[w] == Unmatched:
					m.parent[w] = v
					return w
				default:
					m.parent[w] = v
					outer |= 1 << m.mate[w]
				}
			}
		}
	}
	return Unmatched
}

// shrink makes one vertex of the cycle that an edge between two outer vertices closes, and returns
// the cycle's vertices.
func (m *matcher) shrink(v, w int) (blossom Group) {
	base := m.meet(v, w)
	var bases Group
	for _, side := range [2][2]int{{v, w}, {w, v}} {
		// Either way round the cycle now leads to its base.
		for at, across := side[0], side[1]; m.base[at] != base; at = m.parent[across] {
			bases |= 1<<m.base[at] | 1<<m.base[m.mate[at]]
			m.parent[at], across = across, m.mate[at]
		}
	}
	for u := range m.near {
		if bases.Has(m.base[u]) {
			m.base[u] = base
			blossom |= 1 << u
		}
	}
	return blossom
}

// meet is where the ways of two outer vertices to the root join.
func (m *matcher) meet(v, w int) int {
	up := func(u int) int { return m.base[m.parent[m.mate[u]]] }
	v, w = m.base[v], m.base[w]
	way := Group(1) << v
	for m.mate[v] != Unmatched {
		v = up(v)
		way |= 1 << v
	}
	for !way.Has(w) {
		w = up(w)
	}
	return w
}

// augment flips the edges of the path from an unmatched vertex to the root, which adds a pair.
func (m *matcher) augment(w int) {
	for w != Unmatched {
		v := m.parent[w]
		w, m.mate[v], m.mate[w] = m.mate[v], w, v
	}
}
