package uno

import (
	"strings"
	"testing"
)

// firstSpellings is every card as the first release read it, without separators.
func firstSpellings() map[string]Card {
	ranks := map[Rank]string{
		Zero: "0 zero", One: "1 one", Two: "2 two", Three: "3 three", Four: "4 four", Five: "5 five", Six: "6 six",
		Seven: "7 seven", Eight: "8 eight", Nine: "9 nine", Skip: "s skip block stop", Reverse: "r rev reverse",
		DrawTwo:      "d draw 2+ +2 +two plus2 plustwo draw2 drawtwo d2 dtwo",
		Wild:         "w wild wildcard colorchooser colourchooser",
		WildDrawFour: "w4 wfour wild4 wildfour",
	}
	for four := range strings.FieldsSeq("4+ +4 +four plus4 plusfour draw4 drawfour d4 dfour") {
		ranks[WildDrawFour] += " " + four + " w" + four + " wild" + four
	}
	colors := map[Color]string{Red: "r red", Yellow: "y yellow", Green: "g green", Blue: "b blue", NoColor: "w wild black none nocolor nocolour"}
	all := map[string]Card{}
	for rank, rankWords := range ranks {
		for r := range strings.FieldsSeq(rankWords) {
			if rank.Kind().Wild {
				all[r] = Card{Rank: rank}
			}
			for color, colorWords := range colors {
				for c := range strings.FieldsSeq(colorWords) {
					if card := (Card{Color: color, Rank: rank}); card.Valid() {
						all[c+r], all[r+c] = card, card
					}
				}
			}
		}
	}
	return all
}

// eachReading visits everything that the grammar can write. A colour or a rank alone comes as a card without the other.
func eachReading(visit func(text string, card Card)) {
	colors := spellingLexicon().colors
	for _, c := range colors {
		if c.color != NoColor {
			visit(c.text, Card{Color: c.color})
		}
	}
	for rank := Zero; rank <= LastRank; rank++ {
		for _, r := range spell(kinds[rank].spelled) {
			visit(r.text, Card{Rank: rank})
			r = spellingLexicon().ranks[r.text].spelling
			for _, c := range colors {
				card := Card{Color: c.color, Rank: rank}
				if card.Valid() && c.leadsTo(r) {
					visit(c.text+r.text, card)
				}
				if card.Valid() && r.leadsTo(c.spelling) {
					visit(r.text+c.text, card)
				}
			}
		}
	}
}

func TestEveryWordHasOneReading(t *testing.T) {
	eachReading(func(text string, want Card) {
		want = written(want.Color, want.Rank)
		if got, err := (Deck{}).With(DrawFour, 1).ParseCard(text); want.Valid() && got != want || !want.Valid() && err == nil {
			t.Errorf("%q is both %#v and %#v (%v)", text, want, got, err)
		}
	})
}

func TestReleasedSpellingsKeepTheirMeaning(t *testing.T) {
	released := firstSpellings()
	for text, want := range released {
		if got, err := ParseCard(text); got != want {
			t.Errorf("%q: got %#v, %v; want %#v", text, got, err, want)
		}
	}
	// ParseCards takes blanks to part two cards only where the whole is no card.
	eachReading(func(text string, card Card) {
		if !card.Valid() || released[text].Valid() {
			return
		}
		for i := range text {
			if released[text[:i]].Valid() && released[text[i:]].Valid() && len(SplitCards(text[:i]+" "+text[i:])) != 2 {
				t.Errorf("%q was two cards, and is now %v", text[:i]+" "+text[i:], card)
			}
		}
	})
}
