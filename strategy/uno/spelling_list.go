package uno

import (
	"slices"
	"strings"
)

// Spelled is a piece of a list of cards: a card, or text that is none, and why.
type Spelled struct {
	Text string
	Card Card
	Err  error
}

// ParseCards reads a list as [SplitCards] cuts it, and refuses the first piece that is no card.
func ParseCards(text string) ([]Card, error) {
	var cards []Card
	for _, piece := range SplitCards(text) {
		if piece.Err != nil {
			return nil, piece.Err
		}
		cards = append(cards, piece.Card)
	}
	return cards, nil
}

// SplitCards cuts a list at commas, semicolons and line ends, and between those at blanks, into as few
// cards as it can: "red 7 G5 Wild +4" is three. Words that belong to no card stay together.
func SplitCards(text string) (pieces []Spelled) {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
		pieces = append(pieces, splitItem(strings.Fields(item))...)
	}
	return pieces
}

// mostWords is more than any card is spelled in.
const mostWords = 8

func splitItem(words []string) (pieces []Spelled) {
	// best[i] is for the words from i on. length is that of the first card, or 0 if the first word is in none.
	type cut struct{ cost, length int }
	best, stray := make([]cut, len(words)+1), len(words)+1
	for i := range slices.Backward(words) {
		best[i].cost = stray + best[i+1].cost
		for n := 1; n <= min(mostWords, len(words)-i); n++ {
			if cost := 1 + best[i+n].cost; cost < best[i].cost && oneCard(words[i:i+n], n == len(words)) {
				best[i] = cut{cost, n}
			}
		}
	}
	for i := 0; i < len(words); {
		end := i + max(best[i].length, 1)
		for best[i].length == 0 && end < len(words) && best[end].length == 0 {
			end++
		}
		piece := Spelled{Text: strings.Join(words[i:end], " ")}
		piece.Card, piece.Err = ParseCard(piece.Text)
		pieces, i = append(pieces, piece), end
	}
	return pieces
}

// oneCard reports whether some words of a list are a card. [ParseCard] takes the word wild for a colour
// too, but in a list "Wild Wild" is two cards, and so is "+4 Wild" unless it stands alone. So is "R-Reverse +4",
// though it could be a Wild Reverse +4 that named red.
func oneCard(words []string, alone bool) bool {
	whole := cardOf(words)
	if !whole.Valid() || len(words) == 1 {
		return whole.Valid()
	}
	saysWild := func(word string) bool { return word[0] == 'w' || word[0] == 'W' }
	for n := 1; n < len(words); n++ {
		if !cardOf(words[:n]).Valid() {
			continue
		}
		if saysWild(words[n]) && (!alone || saysWild(words[0])) {
			return false
		}
		if rest := cardOf(words[n:]); rest.Valid() && whole.Rank > LastClassicRank && rest.Rank <= LastClassicRank {
			return false
		}
	}
	return true
}

// cardOf is the card that some words spell, or the zero card. Most tries fail, so it words no refusal.
func cardOf(words []string) Card {
	var buffer [longestSpelling]byte
	spelling := buffer[:0]
	for _, word := range words {
		if card, ok := canonicalCard(word); ok && len(words) == 1 {
			return card
		}
		if spelling = squeeze(spelling, word); spelling == nil {
			return Card{}
		}
	}
	card, _, _ := readCard(spelling)
	return new(Deck).meant(card)
}
