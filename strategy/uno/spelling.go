package uno

import (
	"bytes"
	"cmp"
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
// Letter case and separators (blanks, brackets, quotes and - _ . , : ; / |) do not matter, and any word
// may be cut to three letters or more: GRE SKI. Skip is also S, block or stop; Reverse is R; Draw Two is
// +2, D2, PL2, plus two or just draw. A wild is W, wild, wild color, change color or color chooser; a
// Wild Draw Four is +4, D4 or draw four, with or without the word wild, or W4. The other wilds are swap
// hands, shuffle hands, and blank or customizable, likewise. A wild may have a colour, which the result
// keeps, or black, none or no color in its place.
//
// Skip Everyone is also skip all or again. The other cards of No Mercy are discard all, reverse draw four, draw six,
// draw ten and roulette, likewise. Only its code, such as R-Draw4, is the coloured +4: see [Deck.ParseCard].
//
// The dark colours of UNO Flip are pink, teal or turquoise, orange and purple. Its other cards are flip, draw one, draw five,
// wild draw two, and draw color or attack. A Reverse is also switch, and a Wild change.
//
// What has no sure meaning, such as R10, is refused with the reason. A valid card costs no allocation.
func ParseCard(text string) (Card, error) {
	if card, ok := canonicalCard(text); ok {
		return card, nil
	}
	return Deck{}.ParseCard(text)
}

// ParseCard is [ParseCard] for a game with this deck, which settles what a +4 is. With a colour and without
// the word wild, it is the coloured card if the deck has that. Otherwise it is the Wild Draw Four, or the
// Wild Reverse +4 in a deck that has only that one. In UNO Flip, any +2 is the wild.
func (d Deck) ParseCard(text string) (Card, error) {
	if card, ok := canonicalCard(text); ok {
		return d.meant(card), nil
	}
	var buffer [longestSpelling]byte
	word := squeeze(buffer[:0], text)
	card, _, why := readCard(word)
	switch {
	case d.Flip && spellingLexicon().ranks[string(word)].rank == DrawTwo:
		return Card{Rank: WildDrawTwo}, nil
	case card.Valid():
		return d.meant(card), nil
	case why != "":
		return Card{}, fmt.Errorf("unknown card %s: %s", quote(text), why)
	default:
		return Card{}, errors.New("unknown card " + quote(text))
	}
}

// meant is the deck's card for one that was read.
func (d *Deck) meant(card Card) Card {
	if card.Rank == DrawFour && d.Copies(DrawFour) == 0 {
		card.Rank = WildDrawFour
	}
	if card.Rank == WildDrawFour && d.Copies(WildDrawFour) == 0 && d.Copies(WildReverseFour) > 0 {
		card.Rank = WildReverseFour
	}
	if card.Rank == DrawTwo && d.Flip {
		card.Rank = WildDrawTwo
	}
	return card
}

// written is the card of a colour and a rank that were read. A +4 without a colour is a wild.
func written(color Color, rank Rank) Card {
	if color == NoColor && rank == DrawFour {
		rank = WildDrawFour
	}
	return Card{Color: color, Rank: rank}
}

// MayMeanBlack reports whether text is a wild whose colour is the letter B. [Deck.ParseCard] reads that as
// blue, but some backends mean black, which is no colour.
func (d Deck) MayMeanBlack(text string) bool {
	if card, ok := canonicalCard(text); ok && d.meant(card) == card {
		return false
	}
	var buffer [longestSpelling]byte
	card, color, _ := readCard(squeeze(buffer[:0], text))
	return d.meant(card).IsWild() && color == "b"
}

// SaysWild reports whether the spelling of a card has the word wild, or its initial.
func SaysWild(text string) bool {
	var buffer [longestSpelling]byte
	word := squeeze(buffer[:0], text)
	_, color, _ := readCard(word)
	return bytes.HasPrefix(bytes.TrimPrefix(word, []byte(color)), []byte("w")) || color != "" && color[0] == 'w'
}

// ParseColor reads a colour's name, its first three letters or more, or its initial, in any letter case.
func ParseColor(text string) (Color, error) {
	var buffer [longestSpelling]byte
	word := squeeze(buffer[:0], text)
	for _, c := range spellingLexicon().colors {
		if c.color != NoColor && c.text == string(word) {
			return c.color, nil
		}
	}
	return NoColor, fmt.Errorf("unknown colour %s: want red, yellow, green or blue, or in UNO Flip pink, teal, orange or purple", quote(text))
}

// canonicalCard knows the codes that [Card.String] writes, which are nearly all that a server reads.
func canonicalCard(code string) (Card, bool) {
	if len(code) < 2 {
		return Card{}, false
	}
	card := Card{Color: initialColors[code[0]]}
	switch digit := code[1] - '0'; {
	case len(code) == 2:
		card.Rank = Zero + Rank(digit)
		return card, digit <= 9 && card.Color != NoColor
	case card.Color == NoColor && code[0] != 'W':
		card = darkCards[code]
		return card, card.Valid()
	}
	card.Rank = rankByEnding[ending(code)]
	return card, code == codes[card.Color][card.Rank] && card.Valid()
}

// ending tells the ranks' codes apart by their length and two of their last bytes.
func ending(code string) uint8 { return uint8(20*len(code)) + code[len(code)-1] + code[len(code)-3] }

var rankByEnding = func() (ranks [256]Rank) {
	for rank := Skip; rank <= LastRank; rank++ {
		ranks[ending(codes[Red][rank])] = rank
	}
	return ranks
}()

var darkCards = func() map[string]Card {
	cards := map[string]Card{}
	for color := Pink; color <= Purple; color++ {
		for rank := range LastRank + 1 {
			if card := (Card{Color: color, Rank: rank}); card.Valid() && !card.IsWild() {
				cards[card.String()] = card
			}
		}
	}
	return cards
}()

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

// readCard tries every way to cut word into a colour and a rank, and also returns how the colour was
// written. No word has two valid readings. Without any, why may say what is wrong.
func readCard(word []byte) (card Card, color, why string) {
	l := spellingLexicon()
	if card = written(NoColor, l.ranks[string(word)].rank); card.IsWild() {
		return card, "", ""
	} else if card.Rank != NoRank {
		why = needsColor
	}
	if len(word) > 1 && word[0] == 'p' && l.ranks[string(word[1:])].rank != NoRank {
		why = "P may be pink or purple, so write which"
	}
	for i := range l.colors {
		c := &l.colors[i]
		rest := len(word) - len(c.text)
		if rest < 0 || word[0] != c.text[0] && word[rest] != c.text[0] {
			continue
		}
		for side, cut := range [...]struct{ color, rank []byte }{
			{word[:len(c.text)], word[len(c.text):]},
			{word[rest:], word[:rest]},
		} {
			if string(cut.color) != c.text {
				continue
			}
			r := l.ranks[string(cut.rank)]
			if side == 0 && !c.leadsTo(r.spelling) || side == 1 && !r.leadsTo(c.spelling) {
				continue
			}
			if card = written(c.color, r.rank); card.Valid() {
				return card, c.text, ""
			}
			why = cmp.Or(faultOf(card, cut.rank), why)
		}
	}
	return Card{}, "", why
}

const needsColor = "only a wild goes without red, yellow, green or blue"

// faultOf explains a reading that is not a card, where it came close.
func faultOf(card Card, rank []byte) string {
	switch {
	case len(rank) == 0:
		return "a colour needs a rank, as in R5"
	case card.Color != NoColor && card.Rank != NoRank:
		return fmt.Sprintf("no deck has a %v %v", card.Color, card.Rank)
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

// quote keeps a caller's text short and printable in an error.
func quote(text string) string {
	if len(text) > longestSpelling {
		return fmt.Sprintf("%.*q...", longestSpelling, text)
	}
	return fmt.Sprintf("%q", text)
}
