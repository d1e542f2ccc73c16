package uno

import (
	"slices"
	"strings"
	"sync"
)

// The grammar of spellings. A phrase is parts with blanks between; a part is words with | between,
// and is optional if it ends in ?. Every word also stands for its cuts: see [cuts]. These are the
// parts that many phrases share.
var sharedParts = strings.NewReplacer("WILD", "wild|w", "PLUS", "+|plus|pl|draw|d", "COLOR", "color|colour")

// colorPhrases may stand before or after a rank. Those without a colour suit only a wild.
var colorPhrases = [...]string{
	NoColor: "WILD, black|none|null, no COLOR", Red: "red|r", Yellow: "yellow|y", Green: "green|g", Blue: "blue|b",
	Pink: "pink", Teal: "teal|turquoise", Orange: "orange", Purple: "purple",
}

// spelling is one way to write a colour or a rank, in lower case and without separators.
type spelling struct {
	text string
	// initial says that its first word is a single letter.
	initial bool
	// lost has the first letter that was cut off its last word, for each word that it may be a cut of.
	lost string
}

// leadsTo reports whether next may follow s. A letter that goes on with a cut word belongs to that
// word, and is no initial: yellow4 is not "yello W4", and four is not "fou R".
func (s spelling) leadsTo(next spelling) bool {
	return !next.initial || !strings.Contains(s.lost, next.text[:1])
}

// cuts are a word, and its beginnings of three letters or more.
func cuts(word string) []spelling {
	shortest := 3
	if word == "blank" { // bla is black
		shortest++
	}
	all := []spelling{{text: word, initial: len(word) == 1}}
	for n := shortest; n < len(word); n++ {
		if word[:n] != "purpl" { // whose end is a plus
			all = append(all, spelling{text: word[:n], lost: word[n : n+1]})
		}
	}
	return all
}

// spell lists every way to write some phrases.
func spell(phrases string) (all []spelling) {
	for phrase := range strings.SplitSeq(sharedParts.Replace(phrases), ",") {
		heads := []spelling{{}}
		for part := range strings.FieldsSeq(phrase) {
			words, optional := strings.CutSuffix(part, "?")
			var longer []spelling
			if optional {
				longer = slices.Clone(heads)
			}
			for word := range strings.SplitSeq(words, "|") {
				longer = appendJoined(longer, heads, cuts(word))
			}
			heads = longer
		}
		all = append(all, heads...)
	}
	return all
}

func appendJoined(joined, heads, tails []spelling) []spelling {
	for _, head := range heads {
		for _, tail := range tails {
			if head.leadsTo(tail) {
				joined = append(joined, spelling{head.text + tail.text, head.initial || head.text == "" && tail.initial, tail.lost})
			}
		}
	}
	return joined
}

type colorSpelling struct {
	spelling
	color Color
}

type rankSpelling struct {
	spelling
	rank Rank
}

// lexicon is the grammar spelled out, so that reading a card takes a few look-ups.
type lexicon struct {
	colors []colorSpelling
	ranks  map[string]rankSpelling
}

var spellingLexicon = sync.OnceValue(func() *lexicon {
	l := &lexicon{ranks: map[string]rankSpelling{}}
	for color, phrases := range colorPhrases {
		for _, s := range spell(phrases) {
			l.colors = append(l.colors, colorSpelling{s, Color(color)})
		}
	}
	for rank := Zero; rank <= LastRank; rank++ {
		for _, s := range spell(kinds[rank].spelled) {
			s.lost += l.ranks[s.text].lost
			l.ranks[s.text] = rankSpelling{s, rank}
		}
	}
	return l
})
