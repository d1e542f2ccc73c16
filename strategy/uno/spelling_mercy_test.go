package uno

import (
	"strings"
	"testing"
)

func TestTheDeckSettlesTheSpellingsOfPublicGames(t *testing.T) {
	rules, _ := Preset("no-mercy")
	for code, spellings := range map[string]string{
		"R-Draw4":       "red draw4, red_draw_four, redDrawFour, Red Draw 4, R+4, +4 red",
		"G-SkipAll":     "green skip_everyone, GREEN_SKIP_EVERYONE, green skipEveryone, G skip all, green skipAll, green again",
		"B-DiscardAll":  "blue discard_all, blue discardAll, Blue Discard All",
		"Wild-Reverse4": "wild_reverse_draw4, wild_reverse_draw_four, wildReverseDrawFour, wildRevDraw4, reverseDraw4, wild_draw4, +4, black draw4",
		"Wild-Draw6":    "draw6, wild_draw6, wildDraw6, wild_draw_six, wildDrawSix, +6",
		"Wild-Draw10":   "draw10, wild_draw10, wildDraw10, wild_draw_ten, wildDrawTen, +10",
		"Wild-Roulette": "wild_color_roulette, wildColorRoulette, color_roulette, colorRoulette, roulette",
	} {
		for text := range strings.SplitSeq(spellings, ", ") {
			if card, err := rules.Deck.ParseCard(text); card.String() != code {
				t.Errorf("%q: got %v, %v; want %s", text, card, err, code)
			}
		}
	}
	for _, text := range []string{"R+4", "R-Draw4", "red wild +4"} {
		if card, err := (Deck{}).ParseCard(text); card != (Card{Color: Red, Rank: WildDrawFour}) {
			t.Errorf("%q in the classic deck: got %#v, %v", text, card, err)
		}
	}
}
