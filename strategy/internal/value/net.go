package value

//go:generate go run -C asm . -kernels net -out ../net_amd64.s
//go:generate go run -C asm . -kernels train -out ../../train/vector_amd64.s

// The network has two hidden layers, both rectified, and an output for each part of a Value.
const (
	Width  = 128
	Narrow = 32
	Heads  = 2
)

// Scale is the fixed-point 1 of every weight and activation. A bias has the square of it.
const (
	scaleBits = 10
	Scale     = 1 << scaleBits
)

// PointsUnit is the points that an output of 1 stands for.
const PointsUnit = 100

// Net is the network in integers, so that it gives the same answer on every CPU. The assembly
// depends on the order of its fields.
type Net struct {
	// Mix is the second layer, with each pair of its inputs side by side.
	Mix     [Width / 2][Narrow][2]int16
	MixBias [Narrow]int32
	// Rows is the first layer: the rows of the true inputs are added up.
	Rows    [NumInputs][Width]int16
	Out     [Heads][Narrow]int16
	OutBias [Heads]int32
}

// Layers are the activations of one pass.
type Layers struct {
	Wide   [Width]int16
	Narrow [Narrow]int32
}

// Forward runs the network, and leaves its activations in l.
func (n *Net) Forward(in *Inputs, l *Layers) Value {
	hidden(n, in.List(), l)
	win, points := int64(n.OutBias[0]), int64(n.OutBias[1])
	for i, x := range &l.Narrow {
		win += int64(x) * int64(n.Out[0][i])
		points += int64(x) * int64(n.Out[1][i])
	}
	return Value{
		Win:    logistic(float64(win) / (Scale * Scale)),
		Points: float32(float32(points*PointsUnit) / (Scale * Scale)),
	}
}

// hiddenPlain is the twin of the assembly. Both wrap around alike on overflow.
func hiddenPlain(n *Net, inputs []uint16, l *Layers) {
	l.Wide = [Width]int16{}
	for _, input := range inputs {
		for i, weight := range &n.Rows[input] {
			l.Wide[i] += weight
		}
	}
	l.Narrow = n.MixBias
	for pair := range n.Mix {
		a, b := max(l.Wide[2*pair], 0), max(l.Wide[2*pair+1], 0)
		l.Wide[2*pair], l.Wide[2*pair+1] = a, b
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

// logistic is 1/(1+e^-x), never quite 0 or 1. math.Exp differs between CPUs, so it takes the
// 64th power of a short series instead.
func logistic(x float64) float32 {
	y := float64(-min(max(x, -12), 12) / 64)
	e := 1 + float64(y*(1+float64(y*(0.5+float64(y/6)))))
	for range 6 {
		e = float64(e * e)
	}
	return float32(1 / (1 + e))
}
