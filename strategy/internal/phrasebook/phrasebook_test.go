package phrasebook

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/unostrat/unostrat/strategy/uno"
)

var gap = regexp.MustCompile(`{{[^}]*}}`)

// gapsOf leaves out the count, which a plural form may spell out.
func gapsOf(text string) []string {
	return slices.Sorted(slices.Values(gap.FindAllString(strings.ReplaceAll(text, "{{.Count}}", ""), -1)))
}

// faultsOf holds a message to the English one, in the form that the language has for each count.
func faultsOf(tag language.Tag, book *Book, english *i18n.Message) (faults []string) {
	const counts = 125 // every language's forms repeat within these
	m := book.messages[english.ID]
	if m == nil {
		return []string{"is missing"}
	}
	if strings.HasPrefix(m.Other, "{{.Name}}") && !strings.HasPrefix(m.ID, "who.") {
		faults = append(faults, "would put a capital on a player's id")
	}
	forms := map[plural.Form]string{plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many, plural.Other: m.Other}
	said := map[string]int{}
	for n := range counts {
		form := m.Other
		if english.One != "" {
			form = forms[plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)]
		}
		text := book.Say(m.ID, Words{Count: n, Name: "x", Card: "x", Rank: "x"})
		switch earlier, twice := said[text]; {
		case form == "" || text == "":
			return append(faults, fmt.Sprintf("has no form for %d", n))
		case !slices.Equal(gapsOf(form), gapsOf(english.Other)):
			return append(faults, fmt.Sprintf("has other gaps for %d than in English", n))
		case twice != (n > 0 && !strings.Contains(english.Other, "{{.Count}}")):
			return append(faults, fmt.Sprintf("says %q of %d, and of %d", text, n, earlier))
		}
		said[text] = n
	}
	return faults
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	s := library()
	english := s.books[0]().messages
	for i, tag := range s.tags {
		book := s.books[i]()
		for _, id := range slices.Sorted(maps.Keys(english)) {
			for _, fault := range faultsOf(tag, book, english[id]) {
				t.Errorf("%v: %s %s", tag, id, fault)
			}
		}
		if len(book.messages) > len(english) {
			t.Errorf("%v has messages that English has not", tag)
		}
	}
}

func TestATranslationIsHeldToItsLanguagesPlurals(t *testing.T) {
	for forms, fault := range map[string]string{
		`one = "{{.Count}} карта", few = "{{.Count}} карты", many = "{{.Count}} карт", other = "{{.Count}} карты"`: "",
		`one = "одна карта", few = "{{.Count}} карты", many = "{{.Count}} карт", other = "{{.Count}} карты"`:       `says "одна карта" of 21, and of 1`,
		`one = "{{.Count}} карта", many = "{{.Count}} карт", other = "{{.Count}} карты"`:                           "has no form for 2",
	} {
		book := read(fstest.MapFS{"languages/ru.toml": {Data: []byte("[cards]\nred = { " + forms + " }")}}, language.Russian)
		if got := faultsOf(language.Russian, book, library().books[0]().messages["cards.red"]); strings.Join(got, "") != fault {
			t.Errorf("%s: got %q, want %q", forms, got, fault)
		}
	}
}

// A new kind of card must not make a sentence wrong, as a +1 would "1 cards", or a wild +2 "challenge the +4".
func TestNoMessageAssumesAPenalty(t *testing.T) {
	counted, penalty := regexp.MustCompile(`{{.Count}} (cards|points)`), regexp.MustCompile(`\+\d`)
	s := library()
	for i, tag := range s.tags {
		for id, m := range s.books[i]().messages {
			if penalty.MatchString(m.One+m.Other) && !strings.HasPrefix(id, "rank.") {
				t.Errorf("%v: %s names a penalty", tag, id)
			}
			if isRun := id == "reason.lays_run"; i == 0 && counted.MatchString(m.Other) && m.One == "" && !isRun {
				t.Errorf("%s has no form for 1", id)
			}
		}
	}
}

func TestEveryCardHasAName(t *testing.T) {
	book, _, _ := Open("")
	names := map[string]bool{}
	for rank := uno.Zero; rank <= uno.LastRank; rank++ {
		name := book.Card(uno.Card{Color: uno.Red, Rank: rank}.Face())
		if name == "" || strings.HasSuffix(name, " ") || names[name] {
			t.Errorf("%v is called %q", rank, name)
		}
		names[name] = true
	}
}

func TestATagOpensTheNearestLanguage(t *testing.T) {
	for _, c := range []struct {
		tag, one, three string
		warns           bool
	}{
		{"", "one blue card", "3 blue cards", false},
		{"en-GB", "one blue card", "3 blue cards", false},
		{"es-419", "una carta azul", "3 cartas azules", false},
		{"pt_PT", "uma carta azul", "3 cartas azuis", false},
		{"DE-ch", "eine blaue Karte", "3 blaue Karten", false},
		{"zh", "1张蓝色牌", "3张蓝色牌", false},
		{"zh-SG", "1张蓝色牌", "3张蓝色牌", false},
		{"zh-Hans-HK", "1张蓝色牌", "3张蓝色牌", false},
		{"zh-TW", "1張藍色牌", "3張藍色牌", false},
		{"zh-HK", "1張藍色牌", "3張藍色牌", false},
		{"zh-Hant", "1張藍色牌", "3張藍色牌", false},
		{"zh-Latn", "one blue card", "3 blue cards", true},
		{"de-Cyrl", "one blue card", "3 blue cards", true},
		{"gl", "una carta azul", "3 cartas azules", true},
		{"fr", "one blue card", "3 blue cards", true},
		{"xx", "one blue card", "3 blue cards", true},
	} {
		book, warning, err := Open(c.tag)
		if err != nil {
			t.Fatalf("%q: %v", c.tag, err)
		}
		if one, three := book.Cards(1, uno.Blue), book.Cards(3, uno.Blue); one != c.one || three != c.three || (warning != "") != c.warns {
			t.Errorf("%q: %q and %q, with the warning %q", c.tag, one, three, warning)
		}
	}
}

func TestAMalformedTagIsRefused(t *testing.T) {
	for _, tag := range []string{"en;q=1", "Spanish please", "e", "\xff", strings.Repeat("en-", 1000)} {
		_, _, err := Open(tag)
		if bad, ok := errors.AsType[*uno.FieldError](err); !ok || bad.Field != "language" {
			t.Errorf("%.20q: %v", tag, err)
		}
	}
}
