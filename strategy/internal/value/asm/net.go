package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Offsets in value.Net and value.Layers.
const (
	mixBiasAt = width * narrow * 2
	rowsAt    = mixBiasAt + narrow*4
	narrowAt  = width * 2
)

func hidden() {
	build.TEXT("hiddenAVX2", build.NOSPLIT, "func(n *byte, inputs []uint16, l *byte)")
	net, layers, zero := pointer("n"), pointer("l"), build.YMM()
	build.VPXOR(zero, zero, zero)

	build.Comment("Add up the rows of the inputs, and rectify.")
	wide := vectors(width * 2 / vector)
	for _, sum := range wide {
		build.VPXOR(sum, sum, sum)
	}
	eachRow("rows", net, 8, func(row reg.Register) {
		for i, sum := range wide {
			build.VPADDW(at(row, rowsAt+i*vector), sum, sum)
		}
	})
	for i, sum := range wide {
		build.VPMAXSW(zero, sum, sum)
		build.VMOVDQU(sum, at(layers, i*vector))
	}

	build.Comment("Mix them into the narrow layer, two at a time.")
	sums := vectors(narrow * 4 / vector)
	for i, sum := range sums {
		build.VMOVDQU(at(net, mixBiasAt+i*vector), sum)
	}
	const unroll = 4
	offset := build.GP64()
	build.XORQ(offset, offset)
	build.Label("pairs")
	for n := range unroll {
		pair := build.YMM()
		build.VPBROADCASTD(operand.Mem{Base: layers, Index: offset, Scale: 1, Disp: 4 * n}, pair)
		for i, sum := range sums {
			product := build.YMM()
			build.VPMADDWD(at(net, (n*len(sums)+i)*vector), pair, product)
			build.VPADDD(product, sum, sum)
		}
	}
	build.ADDQ(operand.U32(unroll*narrow*4), net)
	build.ADDQ(operand.U8(unroll*4), offset)
	build.CMPQ(offset, operand.U32(width*2))
	build.JB(operand.LabelRef("pairs"))
	for i, sum := range sums {
		build.VPMAXSD(zero, sum, sum)
		build.VPSRAD(operand.U8(scaleBits), sum, sum)
		build.VMOVDQU(sum, at(layers, narrowAt+i*vector))
	}
	leave()
}
