package solve

import (
	"context"
	"fmt"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Limits on the rows, and on the columns, of a matrix game.
const (
	MaxZeroSumSize = 64
	MaxNashSize    = 16
)

// Equilibrium is a pair of mixed strategies from which neither player gains by departing alone.
type Equilibrium struct {
	// Row and Column hold the probability of each row and of each column.
	Row, Column []float64
	// RowValue and ColumnValue are the players' expected payoffs.
	RowValue, ColumnValue float64
}

// ZeroSum solves the game in which one player picks a row, the other at the same time a column, and
// the second pays the first what stands there.
//
// Up to [MaxNashSize] rows and columns the answer is as exact as that of [Nash]. A larger game goes
// to the simplex method in floating point, which is many times quicker. Its answer is kept only if
// it passes a check by best response, to nine digits, and its last digits may differ between CPUs.
func ZeroSum(ctx context.Context, payoffs [][]float64) (Equilibrium, error) {
	if err := checkMatrix(payoffs, MaxZeroSumSize); err != nil {
		return Equilibrium{}, err
	}
	if max(len(payoffs), len(payoffs[0])) > MaxNashSize {
		if e, ok := simplex(ctx, payoffs); ok {
			return e, nil
		}
	}
	return lemkeHowson(ctx, payoffs, mapMatrix(payoffs, negate))
}

// Nash finds one equilibrium of a game in which each player has payoffs of their own; both matrices
// are indexed by row, then column.
//
// It computes with integers, so ties and repeated rows do no harm, and every CPU gives the same
// answer. Only its last step rounds, unless a payoff is under 1e-22 of that player's largest.
func Nash(ctx context.Context, rowPayoffs, columnPayoffs [][]float64) (Equilibrium, error) {
	if err := checkMatrix(rowPayoffs, MaxNashSize); err != nil {
		return Equilibrium{}, err
	}
	if len(columnPayoffs) != len(rowPayoffs) {
		return Equilibrium{}, uno.Invalid("rows", "has %d rows for one player and %d for the other", len(rowPayoffs), len(columnPayoffs))
	}
	if err := checkRows(columnPayoffs, "column_payoffs", len(rowPayoffs[0])); err != nil {
		return Equilibrium{}, err
	}
	return lemkeHowson(ctx, rowPayoffs, columnPayoffs)
}

func checkMatrix(payoffs [][]float64, limit int) error {
	if len(payoffs) == 0 || len(payoffs) > limit {
		return uno.Invalid("rows", "has %d rows, and needs from 1 to %d", len(payoffs), limit)
	}
	columns := len(payoffs[0])
	if columns == 0 || columns > limit {
		return uno.Invalid("rows[0].payoffs", "has %d columns, and needs from 1 to %d", columns, limit)
	}
	return checkRows(payoffs, "payoffs", columns)
}

func checkRows(payoffs [][]float64, field string, columns int) error {
	for i, row := range payoffs {
		if len(row) != columns {
			return uno.Invalid(fmt.Sprintf("rows[%d].%s", i, field), "has length %d, but rows[0].payoffs has length %d", len(row), columns)
		}
		for j, payoff := range row {
			if !finite(payoff) {
				return uno.Invalid(fmt.Sprintf("rows[%d].%s[%d]", i, field, j), "is %v, and must be finite", payoff)
			}
		}
	}
	return nil
}

// negate never gives -0, which would be printed with its sign.
func negate(x float64) float64 { return 0 - x }

func mapMatrix[T any](matrix [][]float64, f func(float64) T) [][]T {
	mapped := make([][]T, len(matrix))
	for i, row := range matrix {
		mapped[i] = make([]T, len(row))
		for j, x := range row {
			mapped[i][j] = f(x)
		}
	}
	return mapped
}

func transpose(matrix [][]float64) [][]float64 {
	columns := make([][]float64, len(matrix[0]))
	for _, row := range matrix {
		for j, x := range row {
			columns[j] = append(columns[j], x)
		}
	}
	return columns
}

// extremes are the least and the greatest entry.
func extremes(matrix [][]float64) (least, greatest float64) {
	least, greatest = matrix[0][0], matrix[0][0]
	for _, row := range matrix {
		for _, x := range row {
			least, greatest = min(least, x), max(greatest, x)
		}
	}
	return least, greatest
}
