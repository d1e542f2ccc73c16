// Package net is the network's layers, in integers, so that they give the same answer on every CPU.
//
// The rows of the true inputs are added up into a wide layer, which is mixed into a narrow one, and
// that into the outputs. Both layers are rectified.
package net

// The shape of the network. The assembly reads these, and works through the wide layer in blocks of
// 256 units, up to 1,024, and the narrow one in blocks of 32.
const (
	Width  = 256
	Narrow = 32
	Heads  = 5
)

// A shape that the assembly cannot work through does not compile.
const _ = uint(-(Width%256 + Narrow%32 + Width/1025))

// Scale is the fixed-point 1 of every weight and activation. A bias and an output have the square of it.
const (
	scaleBits = 10
	Scale     = 1 << scaleBits
)

// Row is a number for each unit of the wide layer.
type Row [Width]int16

// Net is the weights.
type Net struct {
	// Mix is the second layer, with each pair of its inputs side by side. It comes first, so that its
	// vectors do not straddle cache lines.
	Mix     [Width / 2][Narrow][2]int16
	MixBias [Narrow]int32
	Out     [Heads][Narrow]int16
	OutBias [Heads]int32
	// Rows has a row for each input.
	Rows []Row
}

// Layers are the activations of one pass.
type Layers struct {
	Wide   Row
	Narrow [Narrow]int32
}

// Sum makes sum the rows of some inputs added to base. Every input must have a row.
func (n *Net) Sum(sum, base *Row, inputs []uint16) { addRows(n, sum, base, inputs) }

// Forward runs the hidden layers on some inputs, beside those that base is the Sum of. The wide
// layer is left as it is before it is rectified.
func (n *Net) Forward(base *Row, inputs []uint16, l *Layers) {
	addRows(n, &l.Wide, base, inputs)
	mix(n, l)
}

// Output is one head's answer to the pass that left l.
func (n *Net) Output(head int, l *Layers) int64 {
	var even, odd int64
	for i, weights := 0, &n.Out[head]; i < Narrow; i += 4 {
		even += int64(l.Narrow[i])*int64(weights[i]) + int64(l.Narrow[i+2])*int64(weights[i+2])
		odd += int64(l.Narrow[i+1])*int64(weights[i+1]) + int64(l.Narrow[i+3])*int64(weights[i+3])
	}
	return int64(n.OutBias[head]) + even + odd
}

// addRowsPlain and mixPlain are the twins of the assembly. All wrap around alike on overflow.
func addRowsPlain(n *Net, sum, base *Row, inputs []uint16) {
	*sum = *base
	for _, input := range inputs {
		for i, weight := range &n.Rows[input] {
			sum[i] += weight
		}
	}
}

func mixPlain(n *Net, l *Layers) {
	l.Narrow = n.MixBias
	for pair := range n.Mix {
		a, b := max(l.Wide[2*pair], 0), max(l.Wide[2*pair+1], 0)
		if a|b == 0 {
			continue
		}
		for i, weights := range &n.Mix[pair] {
			l.Narrow[i] += int32(a)*int32(weights[0]) + int32(b)*int32(weights[1])
		}
	}
	for i, sum := range &l.Narrow {
		l.Narrow[i] = max(sum, 0) >> scaleBits
	}
}
