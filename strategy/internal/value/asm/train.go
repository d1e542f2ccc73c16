package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/reg"
)

// The training kernels multiply and add in separate steps, so that they round as plain Go does.

const floatVectors = width * 4 / vector

func addScaled() {
	build.TEXT("addScaledAVX2", build.NOSPLIT, "func(dst, src *float32, factor float32)")
	dst, src, factor := pointer("dst"), pointer("src"), build.YMM()
	build.VBROADCASTSS(build.Load(build.Param("factor"), build.XMM()), factor)
	for i := range floatVectors {
		sum := build.YMM()
		build.VMULPS(at(src, i*vector), factor, sum)
		build.VADDPS(at(dst, i*vector), sum, sum)
		build.VMOVUPS(sum, at(dst, i*vector))
	}
	leave()
}

func addToRows() {
	build.TEXT("addToRowsAVX2", build.NOSPLIT, "func(rows *float32, inputs []uint16, src *float32)")
	rows, src := pointer("rows"), pointer("src")
	for half := range 2 { // a whole row would take every register
		terms, start := vectors(floatVectors/2), half*floatVectors/2*vector
		for i, term := range terms {
			build.VMOVUPS(at(src, start+i*vector), term)
		}
		eachRow(fmt.Sprint("half", half), rows, 9, func(row reg.Register) {
			for i, term := range terms {
				sum := build.YMM()
				build.VADDPS(at(row, start+i*vector), term, sum)
				build.VMOVUPS(sum, at(row, start+i*vector))
			}
		})
	}
	leave()
}
