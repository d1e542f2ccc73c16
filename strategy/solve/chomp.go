package solve

import (
	"slices"
	"strconv"
	"strings"

	"github.com/unostrat/unostrat/strategy/uno"
)

// MaxChompSquares limits a bar of chocolate, so that its game stays within [MaxEdges].
const MaxChompSquares = 72

// Chomp lists the moves of poisoned chocolate, for [Graph]. A turn eats a square with all those
// below it and to its right, and who is left with the poisoned one at the top left loses.
//
// A position is named by the lengths of its rows, as "4-4-2". The first edge leaves the whole bar.
func Chomp(rows, columns int) ([]Edge, error) {
	if min(rows, columns) < 1 || max(rows, columns) > MaxChompSquares || rows*columns < 2 || rows*columns > MaxChompSquares {
		return nil, uno.Invalid("bar", "is %d by %d, and needs from 2 to %d squares", rows, columns, MaxChompSquares)
	}
	var edges []Edge
	seen := map[string]bool{}
	for bars := [][]int{slices.Repeat([]int{columns}, rows)}; len(bars) > 0; bars = bars[1:] {
		source := barName(bars[0])
		for row, length := range bars[0] {
			for column := range length {
				if row == 0 && column == 0 {
					continue
				}
				left := bite(bars[0], row, column)
				target := barName(left)
				edges = append(edges, Edge{source, target})
				if !seen[target] {
					seen[target], bars = true, append(bars, left)
				}
			}
		}
	}
	return edges, nil
}

func bite(bar []int, row, column int) []int {
	if column == 0 {
		return bar[:row]
	}
	left := slices.Clone(bar)
	for i := row; i < len(left); i++ {
		left[i] = min(left[i], column)
	}
	return left
}

func barName(bar []int) string {
	lengths := make([]string, len(bar))
	for i, length := range bar {
		lengths[i] = strconv.Itoa(length)
	}
	return strings.Join(lengths, "-")
}
