// Asm writes the AVX2 kernels of the network and of its training. It is a module of its own so that
// avo is no dependency of the service.
package main

import (
	"flag"
	"log"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These repeat the constants of package value; the tests of the plain twins hold them equal.
const (
	width     = 128
	narrow    = 32
	scaleBits = 10
	vector    = 32 // bytes
)

func main() {
	kernels := flag.String("kernels", "", "net or train")
	flag.Parse()
	switch *kernels {
	case "net":
		hidden()
	case "train":
		addScaled()
		addToRows()
	default:
		log.Fatalf("no kernels %q", *kernels)
	}
	build.Generate()
}

func at(base reg.Register, offset int) operand.Mem { return operand.Mem{Base: base, Disp: offset} }

func vectors(n int) []reg.VecVirtual {
	registers := make([]reg.VecVirtual, n)
	for i := range registers {
		registers[i] = build.YMM()
	}
	return registers
}

func pointer(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

// eachRow runs body with the address of the row of each input, for rows of 1<<shift bytes.
func eachRow(label string, rows reg.Register, shift uint8, body func(row reg.Register)) {
	inputs := build.Load(build.Param("inputs").Base(), build.GP64())
	left := build.Load(build.Param("inputs").Len(), build.GP64())
	build.TESTQ(left, left)
	build.JZ(operand.LabelRef(label + "Done"))
	build.Label(label)
	row := build.GP64()
	build.MOVWQZX(at(inputs, 0), row)
	build.SHLQ(operand.U8(shift), row)
	build.ADDQ(rows, row)
	body(row)
	build.ADDQ(operand.U8(2), inputs)
	build.DECQ(left)
	build.JNZ(operand.LabelRef(label))
	build.Label(label + "Done")
}

func leave() {
	build.VZEROUPPER()
	build.RET()
}
