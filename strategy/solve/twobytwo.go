package solve

// TwoByTwo solves a zero-sum game of two rows and two columns in closed form. It returns the value
// to the row player, who gets the payoffs, and the probabilities of the first row and of the first
// column. Where a pure strategy is optimal it takes that, the first of equals.
//
// It allocates nothing and gives the same bits on every CPU. Unlike [ZeroSum] it checks nothing:
// the payoffs must lie within ±1e307.
func TwoByTwo(payoffs [2][2]float64) (value, firstRow, firstColumn float64) {
	for row := range 2 {
		for column := range 2 {
			if saddle := payoffs[row][column]; saddle <= payoffs[row][1-column] && saddle >= payoffs[1-row][column] {
				return saddle, float64(1 - row), float64(1 - column)
			}
		}
	}
	// Each player mixes so that the other is indifferent. Without a saddle point the two
	// differences of a denominator have one sign, so nothing cancels.
	a, b, c, d := payoffs[0][0], payoffs[0][1], payoffs[1][0], payoffs[1][1]
	rows := (a - b) + (d - c)
	firstRow, firstColumn = (d-c)/rows, (d-b)/((a-c)+(d-b))
	return float64(firstRow*a) + float64((a-b)/rows*c), firstRow, firstColumn
}
