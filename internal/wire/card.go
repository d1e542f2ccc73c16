// Package wire converts between the uno.v1 messages and the values of package uno, for the
// server, the SDK and the CLI.
//
// A function or a [Reader] method named after a value (Card, View, Rules) reads it from a message. It refuses only what
// the value cannot represent, with a [*uno.FieldError]; whether the value makes sense is for package
// strategy to say. A function named XProto writes the message.
package wire

import (
	"errors"
	"fmt"
	"strconv"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/uno"
)

// A Reader reads the messages of one game, whose deck settles what a spelling such as R+4 means.
type Reader struct {
	deck uno.Deck
	// anyDeck takes backs, whatever the deck.
	anyDeck bool
	spare   spare
}

// For returns the reader of a game with some rules.
func For(rules uno.Rules) *Reader { return &Reader{deck: rules.Deck} }

// Classic reads the messages of the classic game, and those of any game whose cards have their ranks.
var Classic = &Reader{anyDeck: true}

// Card reads the card at field. A nil message is no card.
func (r *Reader) Card(field string, m *unov1.Card) (uno.Card, error) {
	if m == nil {
		return uno.Card{}, nil
	}
	card, err := r.readCard(m)
	if err != nil {
		return card, uno.Invalid(field, "%v", err)
	}
	return card, nil
}

// Cards reads the list of cards at field.
func (r *Reader) Cards(field string, list []*unov1.Card) ([]uno.Card, error) {
	cards := take(&r.spare.cards, len(list))
	for i, m := range list {
		var err error
		if cards[i], err = r.readCard(m); err != nil {
			return nil, uno.Invalid(item(field, i), "%v", err)
		}
	}
	return cards, nil
}

func (r *Reader) readCard(m *unov1.Card) (card uno.Card, err error) {
	if m.GetBack() == "" {
		return r.readFace(m)
	}
	back, err := r.readBack(m.GetBack())
	if err != nil {
		return card, fmt.Errorf("its back: %w", err)
	}
	if m.GetCode() != "" || m.GetColor() != 0 || m.GetRank() != 0 {
		card, err = r.readFace(m)
	}
	return card.Backed(back), err
}

func (r *Reader) readBack(code string) (uno.Card, error) {
	if !r.anyDeck && !r.deck.Flip {
		return uno.Card{}, r.deck.CheckTwoSided()
	}
	back, err := r.deck.ParseCard(code)
	return back.Face(), err
}

// back reads the spelling of one at field. An empty one is no card.
func (r *Reader) back(field, code string) (uno.Card, error) {
	if code == "" {
		return uno.Card{}, nil
	}
	back, err := r.readBack(code)
	if err != nil {
		return back, uno.Invalid(field, "%v", err)
	}
	return back, nil
}

// backs reads those of one hand.
func (r *Reader) backs(codes []string) ([]uno.Card, error) {
	if len(codes) > uno.MaxHandSize {
		return nil, uno.Invalid("codes", "%d cards are more than the limit of %d", len(codes), uno.MaxHandSize)
	}
	cards := take(&r.spare.cards, len(codes))
	for i, code := range codes {
		var err error
		if cards[i], err = r.readBack(code); err != nil {
			return nil, uno.Invalid(item("codes", i), "%v", err)
		}
	}
	return cards, nil
}

func (r *Reader) readFace(m *unov1.Card) (uno.Card, error) {
	color, rank := m.GetColor(), m.GetRank()
	switch {
	case !within(color, unov1.Color_COLOR_PURPLE):
		return uno.Card{}, fmt.Errorf("unknown color %d", color)
	case !within(rank, unov1.Rank(uno.LastRank)):
		return uno.Card{}, fmt.Errorf("unknown rank %d", rank)
	}
	given := uno.Card{Color: uno.Color(color), Rank: uno.Rank(rank)}
	if m.GetCode() == "" {
		switch {
		case given.Valid():
			return given, nil
		case given.Rank == uno.NoRank:
			return uno.Card{}, errors.New("a card needs a code, or a color and a rank")
		case given.Color != uno.NoColor:
			return uno.Card{}, fmt.Errorf("no deck has a card of %v and %v", color, rank)
		default:
			return uno.Card{}, fmt.Errorf("%v needs a color", rank)
		}
	}
	card, err := r.parse(m.GetCode(), given)
	switch {
	case err != nil:
		return uno.Card{}, err
	case given.Rank != uno.NoRank && given.Rank != card.Rank:
		return uno.Card{}, fmt.Errorf("the code means %v, which contradicts %v", card, rank)
	case given.Color == uno.NoColor:
	case card.IsWild():
		// A colour in the code may be left over from the wild's last play.
		card.Color = given.Color
	case given.Color != card.Color:
		return uno.Card{}, fmt.Errorf("the code means %v, which contradicts %v", card, color)
	}
	return card, nil
}

// parse reads a code beside the other two fields, which may be unset, and which may settle what a +4 is.
func (r *Reader) parse(code string, given uno.Card) (uno.Card, error) {
	card, err := uno.ParseCard(code)
	if card.Rank == uno.DrawFour || card.Rank == uno.WildDrawFour || r.deck.Flip && (err != nil || card.Rank == uno.DrawTwo) { // only these depend on the deck
		card, err = r.deck.ParseCard(code)
	}
	switch {
	case err != nil || card.Rank == given.Rank || !card.IsWild():
	case given.Rank != uno.NoRank:
		if literal, _ := uno.ParseCard(code); literal.Rank == given.Rank {
			return literal, nil
		}
		fallthrough
	case given.Color != uno.NoColor && r.deck.Copies(uno.DrawFour) > 0:
		if colored, err := r.deck.ParseCard(given.Color.String() + " " + code); err == nil && !colored.IsWild() {
			return colored, nil
		}
	}
	return card, err
}

// CardProto returns a new message with every field that is known, or nil for no card.
func CardProto(card uno.Card) *unov1.Card {
	if !card.Shown() {
		return nil
	}
	return &unov1.Card{Code: Code(card), Color: unov1.Color(card.Color), Rank: unov1.Rank(card.Rank), Back: Code(card.Turned())}
}

// Code is that of a card, and empty for none.
func Code(card uno.Card) string {
	if !card.Valid() {
		return ""
	}
	return card.String()
}

// BacksProto returns new messages.
func BacksProto(hands []uno.HandBacks) []*unov1.SeatBacks {
	return mapped(hands, func(hand uno.HandBacks) *unov1.SeatBacks {
		return &unov1.SeatBacks{Seat: count(hand.Seat), Codes: mapped(hand.Cards, Code)}
	})
}

// CardsProto is [CardProto] for a list.
func CardsProto(cards []uno.Card) []*unov1.Card {
	return mapped(cards, CardProto)
}

// SharedCard is [CardProto] of a face, without an allocation. Nobody may change the message.
func SharedCard(card uno.Card) *unov1.Card {
	if !card.Valid() {
		return nil
	}
	return sharedCards[card.Color][card.Rank]
}

var sharedCards = func() (cards [uno.Purple + 1][uno.LastRank + 1]*unov1.Card) {
	for color := range uno.Purple + 1 {
		for rank := range uno.LastRank + 1 {
			cards[color][rank] = CardProto(uno.Card{Color: color, Rank: rank})
		}
	}
	return cards
}()

// item is the path of an element of a list.
func item(field string, i int) string { return field + "[" + strconv.Itoa(i) + "]" }

func mapped[From, To any](list []From, convert func(From) To) []To {
	if len(list) == 0 {
		return nil
	}
	out := make([]To, len(list))
	for i, v := range list {
		out[i] = convert(v)
	}
	return out
}
