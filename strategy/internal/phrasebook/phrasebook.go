// Package phrasebook has every phrase that is meant for a player, in each language.
//
// A language is one file in languages/, named by its BCP 47 tag, with the messages of en.toml. The
// translations are model-written, and no native speaker has reviewed them.
package phrasebook

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/unostrat/unostrat/strategy/uno"
)

//go:embed languages/*.toml
var files embed.FS

// Book is one language. It is safe for concurrent use.
type Book struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
	// zeroIsOne says that the plural form "one", which may read "a card", would be picked for 0 too.
	zeroIsOne bool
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
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	file, err := bundle.LoadMessageFileFS(files, "languages/"+tag.String()+".toml")
	if err != nil {
		panic(err) // the files are embedded, and a test reads them all
	}
	b := &Book{localizer: i18n.NewLocalizer(bundle), messages: map[string]*i18n.Message{}}
	b.zeroIsOne = plural.Cardinal.MatchPlural(tag, 0, 0, 0, 0, 0) == plural.One
	for _, m := range file.Messages {
		b.messages[m.ID] = m
	}
	return b
}

// Open returns the language that is nearest to a BCP 47 tag, with a warning if that is another
// language or script. No tag is English, and a malformed one gets a [*uno.FieldError].
func Open(tag string) (_ *Book, warning string, err error) {
	const longest = 100
	s := library()
	if tag == "" {
		return s.books[0](), "", nil
	}
	if len(tag) > longest {
		return nil, "", uno.Invalid("language", "has %d bytes, and a tag has at most %d", len(tag), longest)
	}
	wanted, err := language.Parse(tag)
	if _, unknown := errors.AsType[language.ValueError](err); err != nil && !unknown {
		return nil, "", uno.Invalid("language", "%q is not a BCP 47 tag, such as en or pt-BR", tag)
	}
	_, nearest, confidence := s.matcher.Match(wanted)
	if confidence == language.No {
		nearest = 0
	}
	asked, _, _ := wanted.Raw()
	given, _ := s.tags[nearest].Base()
	askedScript, _ := wanted.Script() // which a region implies, as in zh-TW
	if givenScript, _ := s.tags[nearest].Script(); given != asked || givenScript != askedScript {
		warning = fmt.Sprintf("language: %q is not among %v, so the sentences are in %v", tag, s.tags, s.tags[nearest])
	}
	return s.books[nearest](), warning, nil
}

// Words fill the gaps of a message. They are put in as they are, and never read as a template.
type Words struct {
	// Count also picks the plural form.
	Count                                  int
	Name, Rank, Card, Cards, Color         string
	Who, With, Advice, Other, Reason, Deed string
}

// Say fills in a message.
func (b *Book) Say(id string, words Words) string {
	config := i18n.LocalizeConfig{MessageID: id, TemplateData: &words}
	if m := b.messages[id]; m != nil && m.One != "" && (words.Count != 0 || !b.zeroIsOne) {
		config.PluralCount = words.Count
	}
	text, _ := b.localizer.Localize(&config) // the tests say every message in every language
	return text
}

// Sentence is Say with a capital first. No sentence starts with a player's id, which must keep its case.
func (b *Book) Sentence(id string, words Words) string {
	text := b.Say(id, words)
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Card is a card as players name it, without an article.
func (b *Book) Card(card uno.Card) string {
	rank := card.Rank.Kind().Name
	switch {
	case b.messages["rank."+rank] != nil:
		rank = b.Say("rank."+rank, Words{})
	case card.Rank.Kind().Penalty > 0 && card.IsWild():
		rank = b.Say("card.wild", Words{Rank: Penalty(card)})
	case card.Rank.Kind().Penalty > 0:
		rank = Penalty(card)
	}
	if card.IsWild() {
		return rank
	}
	return b.Say("card."+card.Color.String(), Words{Rank: rank})
}

// Penalty is what players call a draw card for short, in any language: +2.
func Penalty(card uno.Card) string { return "+" + strconv.Itoa(card.Rank.Kind().Penalty) }

// Color is the name of a colour.
func (b *Book) Color(color uno.Color) string { return b.Say("color."+color.String(), Words{}) }

// Cards is so many cards of a colour.
func (b *Book) Cards(n int, color uno.Color) string {
	return b.Say("cards."+color.String(), Words{Count: n})
}
