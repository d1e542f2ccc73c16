package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"unicode"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/reflect/protoreflect"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/jsonread"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// These keep a reading about as cheap as a ranking, since it waits in no lane.
const (
	maxQuery = 8 << 10
	// maxWords lets the largest hand be written as "red 7".
	maxWords = 2 * uno.MaxHandSize
)

// enums are the fields of a link that name a value of the API.
var enums = map[string]protoreflect.Enum{
	"color": unov1.Color(0), "under": unov1.Color(0), "direction": unov1.Direction(0),
	"evaluator": unov1.Evaluator(0), "style": unov1.Style(0), "opposition": unov1.Opposition(0), "objective": unov1.Objective(0),
	"choice": unov1.ColorChoice(0),
}

// spelled is text, and the card that it means, if any.
type spelled struct {
	Text string          `json:"text"`
	Card json.RawMessage `json:"card,omitempty"`
	// Back is the other face of a card of UNO Flip, which a link has after a slash.
	Back *spelled `json:"back,omitempty"`
}

// standard is the fields of a link in standard spelling. It leaves out what has no meaning, which the API then refuses.
type standard struct {
	Hand []spelled `json:"hand"`
	Top  spelled   `json:"top"`
	// Backs are what each opponent shows in UNO Flip, and Deck is what the draw pile does.
	Backs [][]spelled `json:"backs"`
	Deck  spelled     `json:"deck"`
	// Sides has the cards of the rules' deck, for each side of it.
	Sides [][]json.RawMessage `json:"sides"`
	Names map[string]string   `json:"names"`
	Rules json.RawMessage     `json:"rules,omitempty"`
}

// read spells the fields of a link as the API's replies do, so that the page need know no spelling.
func read(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", contentTypes[".json"])
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if len(r.URL.RawQuery) > maxQuery {
		tooLong(w, "This is too much text for a position.")
		return
	}
	link := r.URL.Query()
	s, deck := standard{Backs: [][]spelled{}, Names: map[string]string{}}, uno.Deck{}
	if m := new(unov1.RankMovesRequest); jsonread.Unmarshal([]byte(`{"rules":`+link.Get("rules")+`}`), m) == nil {
		if rules, err := wire.Rules(m.GetRules()); err == nil {
			s.Rules, deck = rulesJSON(rules), rules.Deck
		}
	}
	// The words are counted first, since cutting them into cards is most of a reading's work.
	words := strings.FieldsFunc(link.Get("hand")+" "+link.Get("backs"), func(r rune) bool { return strings.ContainsRune(",;/", r) || unicode.IsSpace(r) })
	if len(words) <= maxWords {
		s.Hand = spellHand(link.Get("hand"), deck)
	}
	if s.Hand == nil || len(s.Hand) > uno.MaxHandSize {
		tooLong(w, fmt.Sprintf("This is too much text for a hand, which has at most %d cards.", uno.MaxHandSize))
		return
	}
	for seat := range strings.SplitSeq(link.Get("backs"), ";") {
		s.Backs = append(s.Backs, spellList(seat, deck))
	}
	s.Top, s.Deck, s.Sides = spellTop(link.Get("top"), deck), spellFace(link.Get("deck"), deck), sidesOf(deck)
	for field, enum := range enums {
		if n, err := jsonread.EnumNamed(enum.Descriptor(), link.Get(field)); err == nil {
			if s.Names[field] = ""; n != 0 {
				s.Names[field] = string(enum.Descriptor().Values().ByNumber(n).Name())
			}
		}
	}
	_ = json.NewEncoder(w).Encode(s)
}

func tooLong(w http.ResponseWriter, message string) {
	w.WriteHeader(http.StatusRequestURITooLong)
	_ = json.NewEncoder(w).Encode(map[string]string{"message": message})
}

// spellHand reads "R7/Pink-1, G5" as two cards, if the deck has two sides.
func spellHand(text string, deck uno.Deck) []spelled {
	if !deck.Flip {
		return spellList(text, deck)
	}
	hand := []spelled{}
	for part := range strings.SplitSeq(text, "/") {
		cards := spellList(part, deck)
		if len(hand) > 0 && len(cards) > 0 {
			hand[len(hand)-1].Back, cards = &cards[0], cards[1:]
		}
		hand = append(hand, cards...)
	}
	return hand
}

func spellList(text string, deck uno.Deck) []spelled {
	list := []spelled{}
	for _, piece := range uno.SplitCards(text) {
		list = append(list, spellFace(piece.Text, deck))
	}
	return list
}

// spellTop leaves a wild the colour that was named for it.
func spellTop(text string, deck uno.Deck) spelled {
	var back *spelled
	if face, behind, found := strings.Cut(text, "/"); found && deck.Flip {
		text, back = face, new(spellFace(behind, deck))
	}
	card, _ := deck.ParseCard(text)
	return spelled{text, cardJSON(card), back}
}

func spellFace(text string, deck uno.Deck) spelled {
	card, _ := deck.ParseCard(text)
	return spelled{Text: text, Card: cardJSON(card.Face())}
}

func rulesJSON(rules uno.Rules) json.RawMessage {
	return must(protojson.Marshal(wire.RulesProto(rules)))
}
