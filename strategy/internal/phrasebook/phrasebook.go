// Package phrasebook has the phrases that every sentence about a move or a game is made of, in each language.
//
// A language is one file in languages/, named by its BCP 47 tag, with the phrases of en.toml. The
// translations are model-written, and no native speaker has reviewed them.
package phrasebook

import (
	"embed"
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"

	"github.com/unostrat/unostrat/strategy/uno"
)

//go:embed languages/*.toml
var files embed.FS

// Book is one language. It is safe for concurrent use.
type Book struct {
	tag     language.Tag
	phrases map[string]*phrase // by their keys, with dots between the parts
}

// shelf has the languages, English first. Each is read when it is first wanted.
type shelf struct {
	tags    []language.Tag
	books   []func() *Book
	matcher language.Matcher
}

var library = sync.OnceValue(func() *shelf {
	s := &shelf{tags: []language.Tag{language.English}}
	entries, _ := fs.ReadDir(files, "languages")
	for _, entry := range entries {
		if tag := language.MustParse(strings.TrimSuffix(entry.Name(), ".toml")); tag != language.English {
			s.tags = append(s.tags, tag)
		}
	}
	for _, tag := range s.tags {
		s.books = append(s.books, sync.OnceValue(func() *Book { return read(files, tag) }))
	}
	s.matcher = language.NewMatcher(s.tags)
	return s
})

func read(files fs.FS, tag language.Tag) *Book {
	var table map[string]any
	if _, err := toml.DecodeFS(files, "languages/"+tag.String()+".toml", &table); err != nil {
		panic(err) // the files are embedded, and a test reads them all
	}
	b := &Book{tag: tag, phrases: map[string]*phrase{}}
	b.enter("", table)
	return b
}

// enter takes in the phrases of a table, and of the tables in it.
func (b *Book) enter(prefix string, table map[string]any) {
	for key, value := range table {
		switch inner, isTable := value.(map[string]any); {
		case !isTable:
			b.phrases[prefix+key] = newPhrase(map[string]any{"other": value})
		case inner["other"] != nil:
			b.phrases[prefix+key] = newPhrase(inner)
		default:
			b.enter(prefix+key+".", inner)
		}
	}
}

// English is the only book with the analyst's phrases.
func English() *Book { return library().books[0]() }

// Open returns the language that is nearest to a BCP 47 tag, with a warning if that is another
// language or script. No tag is English, and a malformed one gets a [*uno.FieldError].
func Open(tag string) (_ *Book, warnings []uno.Warning, err error) {
	const longest = 100
	s := library()
	if tag == "" {
		return English(), nil, nil
	}
	if len(tag) > longest {
		return nil, nil, uno.Invalid("language", "has %d bytes, and a tag has at most %d", len(tag), longest)
	}
	wanted, err := language.Parse(tag)
	if _, unknown := errors.AsType[language.ValueError](err); err != nil && !unknown {
		return nil, nil, uno.Invalid("language", "%q is not a BCP 47 tag, such as en or pt-BR", tag)
	}
	_, nearest, confidence := s.matcher.Match(wanted)
	if confidence == language.No {
		nearest = 0
	}
	asked, _, _ := wanted.Raw()
	given, _ := s.tags[nearest].Base()
	askedScript, _ := wanted.Script() // which a region implies, as in zh-TW
	if givenScript, _ := s.tags[nearest].Script(); given != asked || givenScript != askedScript {
		warnings = append(warnings, uno.Warn(uno.WarnOptionIgnored, "language", "%q is not among %v, so the sentences are in %v", tag, s.tags, s.tags[nearest]))
	}
	return s.books[nearest](), warnings, nil
}

// Has reports whether there is such a phrase.
func (b *Book) Has(id string) bool { return b.phrases[id] != nil }

// Card is a card as players name it, without an article.
func (b *Book) Card(card uno.Card) string {
	rank := card.Rank.Kind().Name
	switch {
	case b.Has("rank." + rank):
		rank = b.Say("rank."+rank, Words{})
	case card.Rank.Kind().Penalty > 0 && card.IsWild():
		rank = b.Say("card.wild", Words{Rank: b.Penalty(card)})
	case card.Rank.Kind().Penalty > 0:
		rank = b.Penalty(card)
	}
	if card.IsWild() {
		return rank
	}
	return b.Say("card."+card.Color.String(), Words{Rank: rank})
}

// Penalty is what players call a draw card for short: +2, in any language, unless its penalty has no number.
func (b *Book) Penalty(card uno.Card) string {
	if card.Rank.Kind().DrawsToColor {
		return b.Card(card)
	}
	return "+" + strconv.Itoa(card.Rank.Kind().Penalty)
}

// Color is the name of a colour.
func (b *Book) Color(color uno.Color) string { return b.Say("color."+color.String(), Words{}) }

// Cards is so many cards of a colour.
func (b *Book) Cards(n int, color uno.Color) string {
	return b.Say("cards."+color.String(), Words{Count: n})
}
