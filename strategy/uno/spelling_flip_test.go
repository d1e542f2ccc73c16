package uno

import (
	"strings"
	"testing"
)

func TestTheSpellingsOfPublicGamesOfFlip(t *testing.T) {
	rules, _ := Preset("flip")
	for code, spellings := range map[string]string{
		"R-Draw1":        "red draw_one, red draw1, red plus1, RED_DRAW_ONE, R+1",
		"Pink-Draw5":     "pink draw_five, pink draw5, pink plus5, PINK_DRAW_FIVE, pink +5",
		"Teal-SkipAll":   "teal skip_everyone, turquoise skipEveryone, TEAL_SKIP_ALL, teal again",
		"Orange-Flip":    "orange flip, ORANGE_FLIP, flip orange",
		"Purple-Reverse": "purple reverse, purple switch",
		"Teal-7":         "teal 7, Teal7, turquoise_7",
		"Wild":           "wild, change",
		"Wild-Draw2":     "wild_draw_two, wildDraw2, WildDraw2, plus2, WILD_DRAW_TWO, W+2",
		"Wild-DrawColor": "wild_draw_color, wildDrawColor, WILD_DRAW_COLOUR, wild draw colour, attack",
	} {
		for text := range strings.SplitSeq(spellings, ", ") {
			if card, err := rules.Deck.ParseCard(text); card.String() != code {
				t.Errorf("%q: got %v, %v; want %s", text, card, err, code)
			}
		}
	}
	if card, err := rules.Deck.ParseCard("R+2"); card != (Card{Color: Red, Rank: WildDrawTwo}) {
		t.Errorf("R+2 is the wild with a named colour, but got %#v, %v", card, err)
	}
	if card, err := rules.Deck.ParseCard("P7"); err == nil {
		t.Errorf("P is pink or purple, but got %v", card)
	}
}
