package phrasebook

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
)

// phrase has a text for each of its plural forms, cut at the braces: so every second part is the name of a gap.
// Every ranked move has a reason, and a template engine would take longer over it than the ranking.
type phrase struct {
	forms   [plural.Many + 1][]string
	counted bool // it has more forms than Other
}

var formNames = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

func newPhrase(forms map[string]any) *phrase {
	p := &phrase{counted: len(forms) > 1}
	for name, text := range forms {
		p.forms[formNames[name]] = strings.Split(strings.ReplaceAll(text.(string), "}", "{"), "{")
	}
	return p
}

// formFor never gives 0 the form "one", which may read "a card".
func (b *Book) formFor(count int) plural.Form {
	if form := plural.Cardinal.MatchPlural(b.tag, count, 0, 0, 0, 0); count != 0 || form != plural.One {
		return form
	}
	return plural.Other
}

// Words fill the gaps of a phrase, each the gap of its name. They are put in as they are.
type Words struct {
	// Count also picks the plural form.
	Count, Held, Percent, OtherPercent int
	// Figure is written with so many Decimals, or with -1 as many as it needs.
	Figure   float64
	Decimals int

	Name, Rank, Card, Cards, Color         string
	Who, With, Advice, Other, Reason, Deed string
	When, Gap, Margin                      string
}

func (w *Words) fill(text []byte, gap string) []byte {
	number := func(n int) []byte { return strconv.AppendInt(text, int64(n), 10) }
	switch gap {
	case "count":
		return number(w.Count)
	case "held":
		return number(w.Held)
	case "percent":
		return number(w.Percent)
	case "other_percent":
		return number(w.OtherPercent)
	case "figure":
		return strconv.AppendFloat(text, w.Figure, 'f', w.Decimals, 64)
	default:
		return append(text, w.word(gap)...)
	}
}

func (w *Words) word(gap string) string {
	switch gap {
	case "name":
		return w.Name
	case "rank":
		return w.Rank
	case "card":
		return w.Card
	case "cards":
		return w.Cards
	case "color":
		return w.Color
	case "who":
		return w.Who
	case "with":
		return w.With
	case "advice":
		return w.Advice
	case "other":
		return w.Other
	case "reason":
		return w.Reason
	case "deed":
		return w.Deed
	case "when":
		return w.When
	case "gap":
		return w.Gap
	case "margin":
		return w.Margin
	default:
		return "{" + gap + "}"
	}
}

// Append fills in a phrase at the end of a text. One that the book lacks stands there as its id, in braces.
func (b *Book) Append(text []byte, id string, words *Words) []byte {
	p := b.phrases[id]
	if p == nil {
		return append(text, "{"+id+"}"...)
	}
	parts := p.forms[plural.Other]
	if p.counted {
		parts = p.forms[b.formFor(words.Count)]
	}
	for i, part := range parts {
		if i%2 == 0 {
			text = append(text, part...)
		} else {
			text = words.fill(text, part)
		}
	}
	return text
}

// Say fills in a phrase.
func (b *Book) Say(id string, words Words) string { return string(b.Append(nil, id, &words)) }

// Sentence is Say with a capital first.
func (b *Book) Sentence(id string, words Words) string { return Capital(b.Say(id, words)) }

// Capital makes a sentence of a text. None may start with a player's id, which must keep its case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
