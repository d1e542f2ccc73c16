package arena

import (
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestTheModelsOfNoMercyBeatTheRulesOfThumb(t *testing.T) {
	borrowed := uno.Rules{Deck: uno.Deck{}.With(uno.DiscardAll, 1).With(uno.SkipAll, 1).With(uno.WildDrawSix, 2)}
	for _, c := range []struct {
		rules uno.Rules
		specs string
		least float64
	}{
		{enginetest.NoMercy, "combined:nodes=1,thumb", 0.7},
		{enginetest.NoMercy, "combined:nodes=1,thumb,thumb,thumb", 0.33},
		{borrowed, "combined:nodes=1,thumb", 0.58},
	} {
		m := match(t, c.specs, 300)
		m.Rules = c.rules
		if got := run(t, m).Players[0].WinRate; got < c.least {
			t.Errorf("%s with %d cards: wins %.3f", c.specs, c.rules.Deck.Size(), got)
		}
	}
}
