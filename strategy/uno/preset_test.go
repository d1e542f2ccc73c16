package uno

import (
	"strings"
	"testing"
)

func TestEveryPresetIsPlayableAndItsOwn(t *testing.T) {
	names := map[Rules]string{}
	for _, name := range PresetNames() {
		rules, err := Preset(name)
		if rules == (Rules{}) && name != "classic" { // it undoes a part of another
			rules, err = Preset("no-mercy", name)
		}
		if err != nil || rules.Validate() != nil || names[rules] != "" {
			t.Errorf("%s: %v, %v, the same as %q", name, err, rules.Validate(), names[rules])
		}
		if names[rules] = name; strings.HasPrefix(name, "deck-112") && rules.Deck.Size() != 112 || name == "no-mercy" && rules.Deck.Size() != 168 {
			t.Errorf("%s has %d cards", name, rules.Deck.Size())
		}
	}
}

func TestPresetsCombine(t *testing.T) {
	got, err := Preset("party", "Official", " forced_play")
	want := Rules{Stacking: StackingAny, WildDrawFour: WildDrawFourChallenge, DrawUntilPlayable: true, SevenSwaps: true, ZeroRotates: true, ForcedPlay: true}
	if got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := Preset("stacked"); err == nil || !strings.Contains(err.Error(), "stacking") {
		t.Errorf("want the names in the error, got %v", err)
	}
}
