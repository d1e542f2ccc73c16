package solve

import (
	"context"
	"math"
	"math/big"
)

// lemkeHowson finds an equilibrium by the algorithm of that name.
//
// Every pure strategy has a label: the rows first, then the columns. Each player has a tableau in
// which a label of their own stands for how much they play that strategy, and one of the other's
// for how far that strategy falls short of a best response. An equilibrium has every label at zero
// in one tableau or the other. From the start, where nobody plays anything, label 0 is raised; each
// label that this drives to zero is raised in the other tableau, until label 0 itself goes.
func lemkeHowson(ctx context.Context, rowPayoffs, columnPayoffs [][]float64) (Equilibrium, error) {
	rows, columns := len(rowPayoffs), len(rowPayoffs[0])
	players := [2]*tableau{newTableau(transpose(columnPayoffs), 0, rows), newTableau(rowPayoffs, rows, 0)}
	for turn, label := 0, 0; turn == 0 || label != 0; turn++ {
		if err := ctx.Err(); err != nil {
			return Equilibrium{}, err
		}
		label = players[turn%2].raise(label)
	}
	row, column := players[0].mix(0, rows), players[1].mix(rows, columns)
	return Equilibrium{
		Row: row.rounded(), Column: column.rounded(),
		RowValue: expected(rowPayoffs, row, column), ColumnValue: expected(columnPayoffs, row, column),
	}, nil
}

// tableau is a system of equations in integers. A row has a coefficient for each label, and last its
// right-hand side; all are to be divided by the determinant.
type tableau struct {
	rows        [][]big.Int
	basis       []int // the label that each row solves for; all others are zero
	determinant big.Int
	firstSlack  int
}

// newTableau says that against this player's strategies, labelled from firstOwn, none of the other's,
// labelled from firstSlack, earns more than 1. The payoffs are the other's, a row for each strategy.
func newTableau(payoffs [][]float64, firstOwn, firstSlack int) *tableau {
	t := &tableau{firstSlack: firstSlack}
	t.determinant.SetInt64(1)
	for i, earnings := range positiveIntegers(payoffs) {
		row := make([]big.Int, len(payoffs)+len(earnings)+1)
		for j, payoff := range earnings {
			row[firstOwn+j].Set(payoff)
		}
		row[firstSlack+i].SetInt64(1)
		row[len(row)-1].SetInt64(1)
		t.rows, t.basis = append(t.rows, row), append(t.basis, firstSlack+i)
	}
	return t
}

// payoffBits is how much of a payoff counts, from the top bit of the largest. All 2,098 that
// floats can span would make a pivot hundreds of times slower.
const payoffBits = 128

// positiveIntegers scales and shifts payoffs, which changes no equilibrium.
func positiveIntegers(payoffs [][]float64) [][]*big.Int {
	least, greatest := extremes(payoffs)
	_, exponent := math.Frexp(max(-least, greatest))
	spareBits := uint(payoffBits)
	integer := func(x float64) *big.Int {
		n, _ := big.NewFloat(math.Ldexp(x, payoffBits-exponent)).Int(nil)
		if n.Sign() != 0 {
			spareBits = min(spareBits, n.TrailingZeroBits())
		}
		return n
	}
	integers, floor := mapMatrix(payoffs, integer), integer(least)
	for _, row := range integers {
		for _, n := range row {
			n.Sub(n, floor).Rsh(n, spareBits).Add(n, big.NewInt(1))
		}
	}
	return integers
}

// raise brings a label into the basis, and returns the one that leaves.
func (t *tableau) raise(label int) (left int) {
	tightest := -1
	for i, row := range t.rows {
		if row[label].Sign() > 0 && (tightest < 0 || t.tighter(row, t.rows[tightest], label)) {
			tightest = i
		}
	}
	pivot := t.rows[tightest]
	var factor, scaled, product, remainder big.Int
	for i, row := range t.rows {
		if i == tightest {
			continue
		}
		factor.Set(&row[label])
		for j := range row {
			scaled.Mul(&row[j], &pivot[label]).Sub(&scaled, product.Mul(&factor, &pivot[j]))
			// The division is exact (Bareiss), and keeps the numbers from doubling in length.
			row[j].QuoRem(&scaled, &t.determinant, &remainder)
		}
	}
	t.determinant.Set(&pivot[label])
	left, t.basis[tightest] = t.basis[tightest], label
	return left
}

// tighter reports whether row a stops the rise of a label before row b does. Ties are broken by the
// slack columns in order, which no two rows share; so a degenerate game cannot make the path cycle.
func (t *tableau) tighter(a, b []big.Int, label int) bool {
	var left, right big.Int
	compare := func(column int) int { return left.Mul(&a[column], &b[label]).Cmp(right.Mul(&b[column], &a[label])) }
	order := compare(len(a) - 1)
	for slack := t.firstSlack; order == 0; slack++ {
		order = compare(slack)
	}
	return order < 0
}

// exactMix is a mixed strategy, as weights and their total.
type exactMix struct {
	weights []big.Int
	total   *big.Int
}

// mix is how much the player plays the n strategies whose labels start at first.
func (t *tableau) mix(first, n int) exactMix {
	m := exactMix{make([]big.Int, n), new(big.Int)}
	for i, label := range t.basis {
		if row := t.rows[i]; label >= first && label < first+n {
			m.total.Add(m.total, m.weights[label-first].Set(&row[len(row)-1]))
		}
	}
	return m
}

func (m exactMix) rounded() []float64 {
	probabilities := make([]float64, len(m.weights))
	for i := range m.weights {
		probabilities[i], _ = new(big.Rat).SetFrac(&m.weights[i], m.total).Float64()
	}
	return probabilities
}

func expected(payoffs [][]float64, row, column exactMix) float64 {
	var sum, term, weight big.Rat
	for i := range payoffs {
		var ofRow big.Rat
		for j, payoff := range payoffs[i] {
			ofRow.Add(&ofRow, term.SetFloat64(payoff).Mul(&term, weight.SetInt(&column.weights[j])))
		}
		sum.Add(&sum, ofRow.Mul(&ofRow, weight.SetInt(&row.weights[i])))
	}
	value, _ := sum.Quo(&sum, weight.SetInt(new(big.Int).Mul(row.total, column.total))).Float64()
	return value
}
