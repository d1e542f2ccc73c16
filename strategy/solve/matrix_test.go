package solve

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

func uniform(rng *rand.Rand) float64 { return 2*rng.Float64() - 1 }
func tied(rng *rand.Rand) float64    { return float64(rng.IntN(3) - 1) }
func sparse(rng *rand.Rand) float64  { return float64(rng.IntN(10) / 9) }
func mixed(rng *rand.Rand) float64   { return uniform(rng) * math.Pow10(rng.IntN(21)-10) }

var payoffKinds = map[string]func(*rand.Rand) float64{
	"uniform": uniform, "tied": tied, "sparse": sparse, "mixed": mixed,
	"constant": func(*rand.Rand) float64 { return 7 },
	"huge":     func(rng *rand.Rand) float64 { return uniform(rng) * math.MaxFloat64 },
	"tiny":     func(rng *rand.Rand) float64 { return uniform(rng) * 1e-300 },
	"offset":   func(rng *rand.Rand) float64 { return 1e12 + tied(rng) },
}

func randomMatrix(seed uint64, rows, columns int, payoff func(*rand.Rand) float64) [][]float64 {
	rng := rand.New(rand.NewPCG(seed, 0))
	return mapMatrix(slices.Repeat([][]float64{make([]float64, columns)}, rows), func(float64) float64 { return payoff(rng) })
}

func drawMatrix(t *rapid.T, rows, columns int) [][]float64 {
	kind := rapid.SampledFrom([]string{"tied", "uniform", "sparse", "mixed", "huge", "tiny", "offset", "constant"}).Draw(t, "kind")
	return randomMatrix(rapid.Uint64().Draw(t, "seed"), rows, columns, payoffKinds[kind])
}

// checkBestResponses fails unless each mix is one, earns its value, and is beaten by no pure strategy.
func checkBestResponses(t rapid.TB, e Equilibrium, rowPayoffs, columnPayoffs [][]float64, tolerance float64) {
	t.Helper()
	check := func(player string, payoffs [][]float64, own, other []float64, value float64) {
		if floats.Min(own) < 0 || !(math.Abs(floats.Sum(own)-1) < 1e-12) {
			t.Fatalf("%s plays %v", player, own)
		}
		earned, earnedSize := 0.0, 0.0
		for i, row := range mapMatrix(payoffs, func(x float64) float64 { return x / 4 }) { // so that no sum overflows
			pure, size := floats.Dot(row, other), 0.0
			for j, payoff := range row {
				size += math.Abs(payoff) * other[j]
			}
			if !(pure <= value/4+tolerance*(size+math.Abs(value/4))) {
				t.Fatalf("%s gets %v, but %v by strategy %d", player, value, 4*pure, i)
			}
			earned, earnedSize = earned+own[i]*pure, earnedSize+own[i]*size
		}
		if !(math.Abs(earned-value/4) <= tolerance*earnedSize) {
			t.Fatalf("%s gets %v, not %v", player, 4*earned, value)
		}
	}
	check("the row player", rowPayoffs, e.Row, e.Column, e.RowValue)
	check("the column player", transpose(columnPayoffs), e.Column, e.Row, e.ColumnValue)
}

func TestZeroSumByBestResponse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		payoffs := drawMatrix(t, rapid.IntRange(1, 8).Draw(t, "rows"), rapid.IntRange(1, 8).Draw(t, "columns"))
		e, err := ZeroSum(t.Context(), payoffs)
		if err != nil {
			t.Fatal(err)
		}
		checkBestResponses(t, e, payoffs, mapMatrix(payoffs, negate), 1e-14)
		least, greatest := extremes(payoffs)
		if byGonum, ok := simplex(t.Context(), payoffs); ok && math.Abs(byGonum.RowValue-e.RowValue) > 1e-8*max(-least, greatest) {
			t.Fatalf("got %v, and %v by the simplex method", e.RowValue, byGonum.RowValue)
		}
	})
}

func TestLargeZeroSumByBestResponse(t *testing.T) {
	for kind, payoff := range payoffKinds {
		t.Run(kind, func(t *testing.T) {
			for seed, shape := range [][2]int{{17, 17}, {20, 18}, {MaxZeroSumSize, 3}, {1, MaxZeroSumSize}} {
				payoffs := randomMatrix(uint64(seed), shape[0], shape[1], payoff)
				e, err := ZeroSum(t.Context(), payoffs)
				if err != nil {
					t.Fatal(err)
				}
				checkBestResponses(t, e, payoffs, mapMatrix(payoffs, negate), 1e-9)
			}
		})
	}
}

func TestSimplexSolvesTheLargestGameUnaided(t *testing.T) {
	payoffs := randomMatrix(1, MaxZeroSumSize, MaxZeroSumSize, uniform)
	e, ok := simplex(t.Context(), payoffs)
	if !ok {
		t.Fatal("it gave up")
	}
	checkBestResponses(t, e, payoffs, mapMatrix(payoffs, negate), 1e-9)
}

func TestNashByBestResponse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, columns := rapid.IntRange(1, 8).Draw(t, "rows"), rapid.IntRange(1, 8).Draw(t, "columns")
		forRow, forColumn := drawMatrix(t, rows, columns), drawMatrix(t, rows, columns)
		e, err := Nash(t.Context(), forRow, forColumn)
		if err != nil {
			t.Fatal(err)
		}
		checkBestResponses(t, e, forRow, forColumn, 1e-14)
	})
}

func TestSmallGamesAreRoundedOnce(t *testing.T) {
	thirds := []float64{1.0 / 3, 1.0 / 3, 1.0 / 3}
	e, err := ZeroSum(t.Context(), [][]float64{{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}})
	if want := (Equilibrium{Row: thirds, Column: thirds}); err != nil || !reflect.DeepEqual(e, want) {
		t.Errorf("rock, paper, scissors: got %+v, %v", e, err)
	}
	e, err = Nash(t.Context(), [][]float64{{-1, -3}, {0, -2}}, [][]float64{{-1, 0}, {-3, -2}})
	if want := (Equilibrium{[]float64{0, 1}, []float64{0, 1}, -2, -2}); err != nil || !reflect.DeepEqual(e, want) {
		t.Errorf("prisoner's dilemma: got %+v, %v", e, err)
	}
}

func TestTwoByTwoByBestResponse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		payoffs := mapMatrix(drawMatrix(t, 2, 2), func(x float64) float64 { return x / 32 })
		value, row, column := TwoByTwo([2][2]float64{[2]float64(payoffs[0]), [2]float64(payoffs[1])})
		least, greatest := extremes(payoffs)
		slack := 1e-14 * max(-least, greatest)
		for i := range 2 {
			byRow, byColumn := column*payoffs[i][0]+(1-column)*payoffs[i][1], row*payoffs[0][i]+(1-row)*payoffs[1][i]
			if !(byRow <= value+slack && byColumn >= value-slack && min(row, column) >= 0 && max(row, column) <= 1) {
				t.Fatalf("%v: got value %v, row %v and column %v", payoffs, value, row, column)
			}
		}
	})
}

func BenchmarkZeroSum(b *testing.B) {
	for _, size := range []int{MaxNashSize, MaxZeroSumSize} {
		for _, kind := range []string{"uniform", "tied", "mixed"} {
			b.Run(fmt.Sprintf("size=%d/%s", size, kind), func(b *testing.B) {
				payoffs := randomMatrix(1, size, size, payoffKinds[kind])
				for b.Loop() {
					if _, err := ZeroSum(b.Context(), payoffs); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
