package uno

import (
	"strings"
	"testing"
)

func TestPresetsCombine(t *testing.T) {
	got, err := Preset("party", "Official", " forced_play")
	want := Rules{Stacking: StackingAny, WildDrawFour: WildDrawFourChallenge, DrawUntilPlayable: true, SevenZero: true, ForcedPlay: true}
	if got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := Preset("stacked"); err == nil || !strings.Contains(err.Error(), "stacking") {
		t.Errorf("want the names in the error, got %v", err)
	}
}
