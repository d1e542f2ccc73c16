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
}

// standard is the fields of a link in standard spelling. It leaves out what has no meaning, which the API then refuses.
type standard struct {
	Hand  []spelled         `json:"hand"`
	Top   spelled           `json:"top"`
	Names map[string]string `json:"names"`
	Rules json.RawMessage   `json:"rules,omitempty"`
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
	hand, fits := splitHand(link.Get("hand"))
	if !fits {
		tooLong(w, fmt.Sprintf("This is too much text for a hand, which has at most %d cards.", uno.MaxHandSize))
		return
	}
	s, deck := standard{Hand: []spelled{}, Names: map[string]string{}}, uno.Deck{}
	if m := new(unov1.RankMovesRequest); jsonread.Unmarshal([]byte(`{"rules":`+link.Get("rules")+`}`), m) == nil {
		if rules, err := wire.Rules(m.GetRules()); err == nil {
			s.Rules, deck = rulesJSON(rules), rules.Deck
		}
	}
	top, _ := deck.ParseCard(link.Get("top"))
	s.Top = spell(link.Get("top"), top)
	for _, piece := range hand {
		card, _ := deck.ParseCard(piece.Text)
		s.Hand = append(s.Hand, spell(piece.Text, card.Face()))
	}
	for field, enum := range enums {
		if n, err := jsonread.EnumNamed(enum.Descriptor(), link.Get(field)); err == nil {
			if s.Names[field] = ""; n != 0 {
				s.Names[field] = string(enum.Descriptor().Values().ByNumber(n).Name())
			}
		}
	}
	_ = json.NewEncoder(w).Encode(s)
}

// splitHand counts the words first, since cutting them into cards is most of a reading's work.
func splitHand(text string) (_ []uno.Spelled, fits bool) {
	if len(strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })) > maxWords {
		return nil, false
	}
	hand := uno.SplitCards(text)
	return hand, len(hand) <= uno.MaxHandSize
}

func tooLong(w http.ResponseWriter, message string) {
	w.WriteHeader(http.StatusRequestURITooLong)
	_ = json.NewEncoder(w).Encode(map[string]string{"message": message})
}

func spell(text string, card uno.Card) spelled {
	if !card.Valid() {
		return spelled{Text: text}
	}
	return spelled{text, cardJSON(card)}
}

func cardJSON(card uno.Card) json.RawMessage { return must(protojson.Marshal(wire.CardProto(card))) }

func rulesJSON(rules uno.Rules) json.RawMessage {
	return must(protojson.Marshal(wire.RulesProto(rules)))
}
