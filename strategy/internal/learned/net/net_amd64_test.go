package net

import "testing"

func TestAVX2EqualsItsPlainTwin(t *testing.T) {
	if !hasAVX2 {
		t.Skip("this CPU has no AVX2")
	}
	defer func(had bool) { hasAVX512 = had }(hasAVX512)
	hasAVX512 = false
	checkAgainstPlain(t)
}

func TestAVX512EqualsItsPlainTwin(t *testing.T) {
	if !hasAVX512 {
		t.Skip("this CPU has no AVX-512")
	}
	checkAgainstPlain(t)
}
