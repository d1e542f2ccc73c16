package net

import "testing"

func TestNEONEqualsItsPlainTwin(t *testing.T) { checkAgainstPlain(t) }
