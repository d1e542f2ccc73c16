package arena

import (
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
)

func TestTheModelsOfFlipBeatTheRulesOfThumbAndGainByTheBacks(t *testing.T) {
	for _, c := range []struct {
		specs       string
		hiddenBacks bool
		least       float64
	}{
		{"combined:nodes=1,thumb", false, 0.8},
		{"combined:nodes=1,thumb", true, 0.6},
		{"combined:nodes=1,thumb,thumb,thumb", false, 0.38},
	} {
		m := match(t, c.specs, 300)
		m.Rules = enginetest.Flip
		m.Rules.HiddenBacks = c.hiddenBacks
		if got := run(t, m).Players[0].WinRate; got < c.least {
			t.Errorf("%+v: wins %.3f", c, got)
		}
	}
}
