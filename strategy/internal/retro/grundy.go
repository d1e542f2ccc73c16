package retro

import "context"

// NoGrundy stands for the Grundy number of a position from which a cycle can be reached.
const NoGrundy = -1

// Grundy returns each position's Grundy number: the least that none of its moves leads to. It has a
// meaning only where the players take turns, so no edge may be Again.
func (g *Graph) Grundy(ctx context.Context) ([]int32, error) {
	// A position is ready once all its moves are numbered. One that leads to a cycle never is.
	waiting, ready := g.ends()
	from := group(len(waiting), g.edges, func(e Edge) (int32, int32) { return e.Source, e.Target })
	grundy := make([]int32, len(waiting))
	for i := range grundy {
		grundy[i] = NoGrundy
	}
	// reachedBy[n] is the last position with a move to the number n, plus 1; so it needs no clearing.
	reachedBy := make([]int32, len(waiting)+1)
	for i := 0; i < len(ready); i++ {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		position := ready[i]
		for _, target := range from.of(position) {
			reachedBy[grundy[target]] = position + 1
		}
		mex := int32(0)
		for reachedBy[mex] == position+1 {
			mex++
		}
		grundy[position] = mex
		for _, packed := range g.into.of(position) {
			source := packed >> 1
			if waiting[source]--; waiting[source] == 0 {
				ready = append(ready, source)
			}
		}
	}
	return grundy, nil
}
