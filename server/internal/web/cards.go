package web

import (
	"encoding/json"
	"slices"
	"sync"

	"google.golang.org/protobuf/encoding/protojson"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/uno"
)

// cardJSON is nil for what is no card.
func cardJSON(card uno.Card) json.RawMessage {
	if !card.Valid() {
		return nil
	}
	return must(protojson.Marshal(wire.CardProto(card)))
}

// face is a card as it is printed.
type face struct {
	uno.Card
	json json.RawMessage
}

// faces are those of every deck, as a player sorts them: by colour, and the wilds last.
var faces = sync.OnceValue(func() (all []face) {
	for i := range uno.Purple + 1 {
		for rank := uno.Zero; rank <= uno.LastRank; rank++ {
			if card := (uno.Card{Color: (i + 1) % (uno.Purple + 1), Rank: rank}); card.Valid() && card == card.Face() {
				all = append(all, face{card, cardJSON(card)})
			}
		}
	}
	return all
})

// sidesOf has the faces of each side of a deck, the light one first.
func sidesOf(deck uno.Deck) (sides [][]json.RawMessage) {
	for _, side := range []uno.Side{uno.Light, uno.Dark} {
		var cards []json.RawMessage
		for _, f := range faces() {
			if deck.Flip && f.Fits(side) || !deck.Flip && side == uno.Light && f.Color.Side() == side && deck.Copies(f.Rank) > 0 {
				cards = append(cards, f.json)
			}
		}
		if cards != nil {
			sides = append(sides, cards)
		}
	}
	return sides
}

// kind is what the page must know of the cards of one rank, or of the numbers 1 to 9 together.
type kind struct {
	// Field is the one of a deck that counts them. Those that only UNO Flip has have none.
	Field        string          `json:"field"`
	Card         json.RawMessage `json:"card"`
	Classic      bool            `json:"classic"`
	Penalty      int             `json:"penalty"`
	Roulette     bool            `json:"roulette"`
	DrawsToColor bool            `json:"drawsToColor"`
}

func kinds() (all []kind) {
	ranks, fields := uno.DeckFields(), new(unov1.Deck).ProtoReflect().Descriptor().Fields()
	for rank := uno.LastCountedRank + 1; rank <= uno.LastRank; rank++ {
		ranks = append(ranks, rank)
	}
	for _, rank := range ranks {
		k, first := rank.Kind(), slices.IndexFunc(faces(), func(f face) bool { return f.Rank == rank })
		all = append(all, kind{"", faces()[first].json, k.Copies > 0, k.Penalty, k.Roulette, k.DrawsToColor})
		if field := fields.ByTextName(k.Field); field != nil {
			all[len(all)-1].Field = field.JSONName()
		}
	}
	return all
}
