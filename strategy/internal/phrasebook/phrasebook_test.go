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

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/unostrat/unostrat/strategy/uno"
)

// gapsOf leaves out the count, which a plural form may spell out.
func gapsOf(parts []string) (gaps []string) {
	for i := 1; i < len(parts); i += 2 {
		if parts[i] != "count" {
			gaps = append(gaps, parts[i])
		}
	}
	return slices.Sorted(slices.Values(gaps))
}

// faultsOf holds a phrase to the English one, in the form that the language has for each count.
func faultsOf(book *Book, id string) (faults []string) {
	const counts = 125 // every language's forms repeat within these
	p, english := book.phrases[id], English().phrases[id].forms[plural.Other]
	if p == nil {
		return []string{"is missing"}
	}
	if parts := p.forms[plural.Other]; parts[0] == "" && parts[1] == "name" && !strings.HasPrefix(id, "who.") {
		faults = append(faults, "would put a capital on a player's id")
	}
	said := map[string]int{}
	for n := range counts {
		form := p.forms[plural.Other]
		if English().phrases[id].counted {
			form = p.forms[book.formFor(n)]
		}
		text := book.Say(id, Words{Count: n})
		switch earlier, twice := said[text]; {
		case form == nil:
			return append(faults, fmt.Sprintf("has no form for %d", n))
		case strings.Contains(text, "{") || !slices.Equal(gapsOf(form), gapsOf(english)):
			return append(faults, fmt.Sprintf("has a wrong gap for %d", n))
		case twice && slices.Contains(english, "count"):
			return append(faults, fmt.Sprintf("says %q of %d, and of %d", text, n, earlier))
		}
		said[text] = n
	}
	return faults
}

func TestEveryLanguageHasEveryPhraseForPlayers(t *testing.T) {
	for _, open := range library().books {
		book, wanted := open(), 0
		for _, id := range slices.Sorted(maps.Keys(English().phrases)) {
			if book != English() && strings.Contains(id, "analyst.") {
				continue
			}
			wanted++
			for _, fault := range faultsOf(book, id) {
				t.Errorf("%v: %s %s", book.tag, id, fault)
			}
		}
		if len(book.phrases) > wanted {
			t.Errorf("%v has phrases that it needs not", book.tag)
		}
	}
}

func TestATranslationIsHeldToItsLanguagesPlurals(t *testing.T) {
	for forms, fault := range map[string]string{
		`one = "{count} карта", few = "{count} карты", many = "{count} карт", other = "{count} карты"`: "",
		`one = "одна карта", few = "{count} карты", many = "{count} карт", other = "{count} карты"`:    `says "одна карта" of 21, and of 1`,
		`one = "{count} карта", many = "{count} карт", other = "{count} карты"`:                        "has no form for 2",
	} {
		book := read(fstest.MapFS{"languages/ru.toml": {Data: []byte("[cards]\nred = { " + forms + " }")}}, language.Russian)
		if got := faultsOf(book, "cards.red"); strings.Join(got, "") != fault {
			t.Errorf("%s: got %q, want %q", forms, got, fault)
		}
	}
}

// A new kind of card must not make a sentence wrong, as a +1 would "1 cards", or a wild +2 "challenge the +4".
func TestNoPhraseAssumesAPenalty(t *testing.T) {
	plurals, penalty := regexp.MustCompile(`\b1 (cards|points)`), regexp.MustCompile(`\+\d`)
	neverOne := []string{"reason.lays_run", "reason.analyst.no_hurry", "analyst.move.last_cards", "analyst.forecast.points"}
	for _, open := range library().books {
		book := open()
		for id := range book.phrases {
			text := book.Say(id, Words{Count: 1})
			if penalty.MatchString(text) && !strings.HasPrefix(id, "rank.") {
				t.Errorf("%v: %s names a penalty", book.tag, id)
			}
			if plurals.MatchString(text) && !slices.Contains(neverOne, id) {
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
		if one, three := book.Cards(1, uno.Blue), book.Cards(3, uno.Blue); one != c.one || three != c.three || (len(warning) > 0) != c.warns {
			t.Errorf("%q: %q and %q, with the warnings %v", c.tag, one, three, warning)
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
