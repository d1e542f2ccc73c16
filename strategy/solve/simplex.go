package solve

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"
)

// simplex solves a zero-sum game as two linear programs, and reports whether the answer holds up.
// It may not where the game is degenerate, or its payoffs differ by many orders of magnitude.
func simplex(ctx context.Context, payoffs [][]float64) (e Equilibrium, ok bool) {
	// Scaling by a power of two loses no digits, and keeps every sum below from overflowing.
	least, greatest := extremes(payoffs)
	_, exponent := math.Frexp(max(-least, greatest))
	forRow := mapMatrix(payoffs, func(x float64) float64 { return math.Ldexp(x, -exponent) })
	forColumn := transpose(mapMatrix(forRow, negate))

	if e.Column, ok = holdDown(ctx, forRow); !ok {
		return e, false
	}
	if e.Row, ok = holdDown(ctx, forColumn); !ok {
		return e, false
	}
	value := 0.0
	for i, row := range forRow {
		value += e.Row[i] * floats.Dot(row, e.Column)
	}
	e.RowValue = min(max(math.Ldexp(value, exponent), least), greatest)
	e.ColumnValue = negate(e.RowValue)
	return e, noRowBeats(forRow, e.Column, value) && noRowBeats(forColumn, e.Row, -value)
}

// holdDown returns the mix of columns that leaves the best row with the least. With the payoffs A
// moved to lie between 1 and 2, it is in proportion to the y ≥ 0 of greatest sum that has Ay ≤ 1.
func holdDown(ctx context.Context, payoffs [][]float64) (mix []float64, ok bool) {
	least, greatest := extremes(payoffs)
	if least == greatest || ctx.Err() != nil {
		return nil, false
	}
	rows, columns := len(payoffs), len(payoffs[0])
	constraints := mat.NewDense(rows, columns+rows, nil)
	costs, bounds, slacks := make([]float64, columns+rows), make([]float64, rows), make([]int, rows)
	for i, row := range payoffs {
		for j, payoff := range row {
			constraints.Set(i, j, 1+(payoff-least)/(greatest-least))
			costs[j] = -1
		}
		constraints.Set(i, columns+i, 1)
		bounds[i], slacks[i] = 1, columns+i
	}
	_, y, err := lp.Simplex(costs, &fuse{Matrix: constraints, cancelled: ctx.Err}, bounds, 1e-12, slacks)
	if err != nil {
		return nil, false
	}
	mix = y[:columns:columns]
	for j := range mix {
		mix[j] = max(mix[j], 0)
	}
	floats.Scale(1/floats.Sum(mix), mix)
	return mix, true
}

// noRowBeats allows each row an error in proportion to the terms of its own sum, so that a huge
// payoff which is never played cannot excuse a wrong answer among small ones. NaN fails.
func noRowBeats(payoffs [][]float64, mix []float64, value float64) bool {
	for _, row := range payoffs {
		size := math.Abs(value)
		for j, payoff := range row {
			size += math.Abs(payoff) * mix[j]
		}
		if holds := floats.Dot(row, mix) <= value+1e-9*size; !holds {
			return false
		}
	}
	return true
}

// fuse stops lp.Simplex, which takes no context and has no limit on its pivots. It reads a column of
// the constraints at every pivot; once the fuse has blown that column is zero, and it gives up on
// the program as unbounded.
type fuse struct {
	mat.Matrix
	cancelled func() error
	reads     int
}

func (f *fuse) At(i, j int) float64 {
	// Setting up reads the matrix up to three times over, and must see it whole.
	const setUp, limit = 3, 13
	rows, columns := f.Dims()
	f.reads++
	if passes := f.reads / (rows * columns); passes >= limit || passes >= setUp && f.cancelled() != nil {
		return 0
	}
	return f.Matrix.At(i, j)
}
