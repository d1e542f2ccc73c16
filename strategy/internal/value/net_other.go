//go:build !amd64

package value

func hidden(n *Net, inputs []uint16, l *Layers) { hiddenPlain(n, inputs, l) }
