package phrasebook

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"

	"github.com/unostrat/unostrat/strategy/uno"
)

var gap = regexp.MustCompile(`{{[^}]*}}`)

func gapsOf(text string) []string { return slices.Sorted(slices.Values(gap.FindAllString(text, -1))) }

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	s := library()
	english := s.books[0]().messages
	for i, tag := range s.tags {
		book, singular := s.books[i](), plural.Cardinal.MatchPlural(tag, 1, 0, 0, 0, 0) == plural.One
		for _, id := range slices.Sorted(maps.Keys(english)) {
			want, got := english[id], book.messages[id]
			switch {
			case got == nil:
				t.Errorf("%v lacks %s", tag, id)
			case !slices.Equal(gapsOf(got.Other), gapsOf(want.Other)) || singular && !slices.Equal(gapsOf(got.One), gapsOf(want.One)):
				t.Errorf("%v: %s has other gaps than in English", tag, id)
			case (got.One != "") != (singular && want.One != ""):
				t.Errorf("%v: %s has the wrong plural forms", tag, id)
			case strings.HasPrefix(got.Other, "{{.Name}}") && !strings.HasPrefix(id, "who."):
				t.Errorf("%v: %s would put a capital on a player's id", tag, id)
			}
			for _, n := range []int{1, 2} {
				if book.Say(id, Words{Count: n, Name: "x", Card: "x"}) == "" {
					t.Errorf("%v: %s cannot be said of %d", tag, id, n)
				}
			}
		}
		if len(book.messages) > len(english) {
			t.Errorf("%v has messages that English has not", tag)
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
		{"zh-TW", "1张蓝色牌", "3张蓝色牌", false},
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
