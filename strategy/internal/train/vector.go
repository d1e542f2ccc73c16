package train

import "github.com/unostrat/unostrat/strategy/internal/value"

// vector is one number for each unit of the wide layer.
type vector [value.Width]float32

// rows is a vector for each input.
type rows [value.NumInputs]vector

func addScaledPlain(dst, src *vector, factor float32) {
	for i, x := range src {
		dst[i] += float32(factor * x)
	}
}

func addToRowsPlain(r *rows, inputs []uint16, src *vector) {
	for _, input := range inputs {
		for i, x := range src {
			r[input][i] += x
		}
	}
}
