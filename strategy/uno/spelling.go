package uno

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// ParseCard reads a card as people and programs write it:
//
//	card   = colour rank | rank colour | wild
//	colour = R | red | Y | yellow | G | green | B | blue
//	rank   = 0 … 9 | zero … nine | skip | reverse | draw two | wild
//
// Letter case and separators (blanks, brackets, quotes and - _ . , : ; / |) do not matter. Skip is
// also S, block or stop; Reverse is R or rev; Draw Two is +2, D2, plus two or just draw. A wild is
// W, wild or color chooser; a Wild Draw Four is +4, D4 or draw four, with or without that word, or
// W4. A wild may have a colour, which the result keeps, or black, none or no color in its place.
//
// What has no sure meaning, such as R10, is refused with the reason. A valid card costs no allocation.
func ParseCard(text string) (Card, error) {
	if card, ok := canonicalCard(text); ok {
		return card, nil
	}
	var buffer [longestSpelling]byte
	word := squeeze(buffer[:0], text)
	card, why := readCard(word)
	switch {
	case card.Valid():
		return card, nil
	case why != "":
		return Card{}, fmt.Errorf("unknown card %s: %s", quote(text), why)
	default:
		return Card{}, errors.New("unknown card " + quote(text))
	}
}

// ParseColor reads a colour's name or initial, in any letter case.
func ParseColor(text string) (Color, error) {
	var buffer [longestSpelling]byte
	word := squeeze(buffer[:0], text)
	for _, c := range colorWords {
		if c.color != NoColor && c.word == string(word) {
			return c.color, nil
		}
	}
	return NoColor, fmt.Errorf("unknown colour %s: want red, yellow, green or blue", quote(text))
}

// ParseCards reads cards that are separated by commas, semicolons or line ends. Blanks separate
// too, in an item that is not itself a card: "R7 G5" is two cards, "Wild +4" is one.
func ParseCards(text string) ([]Card, error) {
	var cards []Card
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
		card, err := ParseCard(item)
		if err == nil {
			cards = append(cards, card)
			continue
		}
		for word := range strings.FieldsSeq(item) {
			card, wordErr := ParseCard(word)
			if wordErr != nil {
				return nil, err
			}
			cards = append(cards, card)
		}
	}
	return cards, nil
}

// canonicalCard knows the codes that [Card.String] writes, which are nearly all that a server reads.
func canonicalCard(code string) (Card, bool) {
	if len(code) < 2 {
		return Card{}, false
	}
	card := Card{Color: initialColors[code[0]]}
	if digit := code[1] - '0'; len(code) == 2 && digit <= 9 {
		card.Rank = Zero + Rank(digit)
		return card, card.Color != NoColor
	}
	switch code[1:] {
	case "-Skip":
		card.Rank = Skip
	case "-Reverse":
		card.Rank = Reverse
	case "-Draw2":
		card.Rank = DrawTwo
	case "ild":
		return Card{Rank: Wild}, code[0] == 'W'
	case "ild-Draw4":
		return Card{Rank: WildDrawFour}, code[0] == 'W'
	}
	return card, card.Color != NoColor && card.Rank != NoRank
}

var initialColors = [256]Color{'R': Red, 'Y': Yellow, 'G': Green, 'B': Blue}

// longestSpelling has room for any card without its separators.
const longestSpelling = 40

// squeeze appends text to word in lower case and without separators. It returns nil for a text that
// cannot be a card. A strange sign is not taken for a separator: R±2 must not become R2.
func squeeze(word []byte, text string) []byte {
	for _, r := range text {
		if 'A' <= r && r <= 'Z' {
			r += 'a' - 'A'
		}
		switch {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9', r == '+':
			if len(word) == cap(word) {
				return nil
			}
			word = append(word, byte(r))
		case strings.ContainsRune(` -_.,:;/|[](){}<>'"`, r), unicode.IsSpace(r), unicode.In(r, unicode.Pd, unicode.Cf):
		default:
			return nil
		}
	}
	return word
}

// colorWords may stand before or after a rank. Those without a colour suit only a wild.
var colorWords = [...]struct {
	word  string
	color Color
}{
	{"red", Red}, {"yellow", Yellow}, {"green", Green}, {"blue", Blue},
	{"r", Red}, {"y", Yellow}, {"g", Green}, {"b", Blue},
	{"wild", NoColor}, {"w", NoColor}, {"black", NoColor}, {"none", NoColor}, {"nocolor", NoColor}, {"nocolour", NoColor},
}

// readCard tries every way to cut word into a colour and a rank. No word has two valid readings.
// Without any, why may say what is wrong.
func readCard(word []byte) (card Card, why string) {
	if rank := readRank(word); rank >= Wild {
		return Card{Rank: rank}, ""
	} else if rank != NoRank {
		why = needsColor
	}
	for _, c := range colorWords {
		rest := len(word) - len(c.word)
		if rest < 0 {
			continue
		}
		for _, cut := range [...]struct{ color, rank []byte }{
			{word[:len(c.word)], word[len(c.word):]},
			{word[rest:], word[:rest]},
		} {
			if string(cut.color) != c.word {
				continue
			}
			if card = (Card{c.color, readRank(cut.rank)}); card.Valid() {
				return card, ""
			}
			if fault := faultOf(card, cut.rank); fault != "" {
				why = fault
			}
		}
	}
	return Card{}, why
}

const needsColor = "only a wild goes without red, yellow, green or blue"

// faultOf explains a reading that is not a card, where it came close.
func faultOf(card Card, rank []byte) string {
	switch {
	case len(rank) == 0:
		return "a colour needs a rank, as in R5"
	case card.Rank == DrawTwo:
		return "write Wild-Draw4 for a +4, or give the colour of a +2"
	case card.Rank != NoRank:
		return needsColor
	case len(rank) == 2 && rank[0] == '1' && '0' <= rank[1] && rank[1] <= '9':
		return "backends number the action cards differently, so write Skip, Reverse or Draw2"
	default:
		return ""
	}
}

var numberWords = [...]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

func readNumber(word []byte) Rank {
	for n, name := range numberWords {
		if string(word) == name || len(word) == 1 && int(word[0]) == '0'+n {
			return Zero + Rank(n)
		}
	}
	return NoRank
}

func readRank(word []byte) Rank {
	switch string(word) {
	case "s", "skip", "block", "stop":
		return Skip
	case "r", "rev", "reverse":
		return Reverse
	case "d", "draw":
		return DrawTwo
	case "w", "wild", "wildcard", "colorchooser", "colourchooser":
		return Wild
	}
	if rank := readNumber(word); rank != NoRank {
		return rank
	}
	if rest, ok := cutWord(word, "wild", "w"); ok {
		if readNumber(rest) == Four || readPenalty(rest) == WildDrawFour {
			return WildDrawFour
		}
	}
	return readPenalty(word)
}

// readPenalty reads +2, 2+, D2, draw two and plus two, and their like with a four.
func readPenalty(word []byte) Rank {
	rest, ok := cutWord(word, "+", "plus", "draw", "d")
	switch number := readNumber(rest); {
	case ok && number == Two, string(word) == "2+":
		return DrawTwo
	case ok && number == Four, string(word) == "4+":
		return WildDrawFour
	default:
		return NoRank
	}
}

// cutWord takes the first of the prefixes that word has off it.
func cutWord(word []byte, prefixes ...string) (rest []byte, ok bool) {
	for _, prefix := range prefixes {
		if len(word) >= len(prefix) && string(word[:len(prefix)]) == prefix {
			return word[len(prefix):], true
		}
	}
	return nil, false
}

// quote keeps a caller's text short and printable in an error.
func quote(text string) string {
	if len(text) > longestSpelling {
		return fmt.Sprintf("%.*q...", longestSpelling, text)
	}
	return fmt.Sprintf("%q", text)
}
