package uno

import (
	"slices"
	"strings"
	"testing"
)

var spellings = map[Card][]string{
	{Color: Red, Rank: Five}:             {"R5", "r_5", "5R", "Red 5", "red five", "FIVE-RED", "[R]5", " r5\r\n", "\ufeffR\u00a05", "R–5", "'R5'"},
	{Color: Red, Rank: Four}:             {"R4", "red four", "FOU RED"},
	{Color: Green, Rank: Zero}:           {"G0", "green/zero"},
	{Color: Blue, Rank: Skip}:            {"B-Skip", "BS", "skipB", "blue block", "BLU SKI"},
	{Color: Green, Rank: Reverse}:        {"G-Reverse", "GR", "revG", "GRE REV", "grev", "gree revers"},
	{Color: Red, Rank: Reverse}:          {"RR", "reverse red"},
	{Color: Yellow, Rank: DrawTwo}:       {"Y-Draw2", "y_draw", "Y+2", "+2Y", "Y2+", "D2Y", "YD2", "YELLOW DRAW_TWO", "yellow plus two", "YEL PL2", "yel dra two"},
	{Color: Red, Rank: DrawTwo}:          {"RD2", "red draw 2"},
	{Color: NoColor, Rank: Wild}:         {"Wild", "W", "colorchooser", "Black Wild", "NO_COLOR WILD", "wild wild", "wild card", "WILD COL", "WILD_COLOR", "change-color", "colour changer", "BLA WIL"},
	{Color: NoColor, Rank: WildDrawFour}: {"Wild-Draw4", "+4", "W4", "WD4", "D4W", "draw_four", "WILD+4", "Wild Draw Four", "black +4", "WIL PL4"},
	{Color: Green, Rank: Wild}:           {"Green Wild", "wild:G", "gw"},
	{Color: Red, Rank: WildDrawFour}:     {"r-wild_draw_4", "R+4", "Wild +4 red"},
	{Color: Yellow, Rank: Four}:          {"yellow4", "YELLOW FOU"},
	{Color: Green, Rank: Eight}:          {"GRE EIG", "green eight"},
	{Color: NoColor, Rank: WildSwap}:     {"Wild-Swap", "Wild Swap Hands", "swap_hand"},
	{Color: NoColor, Rank: WildShuffle}:  {"Wild-Shuffle", "Wild Shuffle Hands", "W SHU"},
	{Color: NoColor, Rank: WildBlank}:    {"Wild-Blank", "Wild Customizable", "wild custom", "blank"},
	{Color: Blue, Rank: WildSwap}:        {"blue swap", "Wild-Swap:B"},
}

func TestParseCard(t *testing.T) {
	for want, texts := range spellings {
		for _, text := range texts {
			if got, err := ParseCard(text); got != want || err != nil {
				t.Errorf("%q: got %#v, %v; want %#v", text, got, err, want)
			}
			if n := testing.AllocsPerRun(1, func() { _, _ = ParseCard(text) }); n > 0 {
				t.Errorf("%q: %v allocations", text, n)
			}
		}
	}
}

func TestParseCardReadsEveryCode(t *testing.T) {
	for color := range Blue + 1 {
		for rank := range LastRank + 1 {
			if card := (Card{Color: color, Rank: rank}); card.Valid() {
				fast, ok := canonicalCard(card.String())
				slow, _ := Deck{}.With(DrawFour, 1).ParseCard(strings.ToLower(card.String()))
				if !ok || fast != card.Face() || slow != fast {
					t.Errorf("%v: got %#v and %#v", card, fast, slow)
				}
			}
		}
	}
}

func TestParseCardSaysWhyNot(t *testing.T) {
	for why, texts := range map[string][]string{
		"needs a rank":        {"R", "red", "blue ", "yellow", "GRE"},
		"only a wild":         {"5", "skip", "+2", "Wild 5", "black skip", "four", "rever"},
		"number the action":   {"R10", "12 blue"},
		"write Wild-Draw4":    {"wild draw"},
		"pink or purple":      {"P7"},
		"no deck has":         {"R+5", "pink skip", "teal 0"},
		"unknown card":        {"", "R±2", "R＋2", "R5 G5", "red green", "Rild", "W-Skip", "R\xff5", "R05", "GR 5", "R SK", "red color"},
		`rrrrrrrrrrrrrrrr"..`: {strings.Repeat("r", 1<<20)},
	} {
		for _, text := range texts {
			if card, err := ParseCard(text); err == nil || !strings.Contains(err.Error(), why) || len(err.Error()) > 150 {
				t.Errorf("%.20q: got %v, %.200v; want a short error with %q", text, card, err, why)
			}
		}
	}
}

func TestParseCards(t *testing.T) {
	want := []Card{{Color: Red, Rank: Seven}, {Color: Green, Rank: Five}, {Color: NoColor, Rank: WildDrawFour}}
	for _, text := range []string{"R7,G5,+4", "R7 G5 +4", "red 7; green five;Wild +4,", "R7\r\nG5\r\nW4\r\n"} {
		if got, err := ParseCards(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	if got, err := ParseCards("R7,red 55"); err == nil || !strings.Contains(err.Error(), `"red 55"`) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestSplitCards(t *testing.T) {
	for text, want := range map[string]string{
		"R+2 B6 B7":              "R-Draw2|B6|B7",
		"Wild +4":                "Wild-Draw4",
		"+4 wild":                "Wild-Draw4",
		"red 7 G5 Wild +4":       "R7|G5|Wild-Draw4",
		"R7 +4 Wild":             "R7|Wild-Draw4|Wild",
		"Wild Wild":              "Wild|Wild",
		"wild wild-draw4":        "Wild|Wild-Draw4",
		"wild draw four wild":    "Wild-Draw4|Wild",
		"wild red 7 blue draw 2": "Wild|R7|B-Draw2",
		"R7 pink 55 G5, P7, ,":   "R7|?pink 55|G5|?P7",
	} {
		var got []string
		for _, piece := range SplitCards(text) {
			if piece.Err != nil {
				got = append(got, "?"+piece.Text)
			} else {
				got = append(got, piece.Card.String())
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %s", text, got, want)
		}
	}
}

func TestParseColor(t *testing.T) {
	for text, want := range map[string]Color{"red": Red, " Y": Yellow, "GREEN": Green, "b": Blue, "yel": Yellow, "gr": NoColor, "black": NoColor, "": NoColor} {
		if got, err := ParseColor(text); got != want || (err == nil) != (want != NoColor) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestMayMeanBlack(t *testing.T) {
	for text, want := range map[string]bool{"BW": true, "+4 b": true, "blue wild": false, "black wild": false, "RW": false, "B5": false, "Wild": false} {
		if new(Deck).MayMeanBlack(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzParseCard(f *testing.F) {
	for _, texts := range spellings {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		card, err := ParseCard(text)
		if card.Valid() != (err == nil) {
			t.Fatalf("got %#v, %v", card, err)
		}
		// The blank keeps it off the fast path.
		if slow, _ := ParseCard(text + " "); slow != card {
			t.Errorf("got %#v, but with a blank %#v", card, slow)
		}
	})
}

func BenchmarkParseCard(b *testing.B) {
	for _, text := range []string{"R5", "G-Reverse", "Yellow Draw Two"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				_, _ = ParseCard(text)
			}
		})
	}
}
