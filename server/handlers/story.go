package handlers

import (
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/story"
)

// storyProto is the same for a game in play and for one under review.
func storyProto(told *story.Story) (highlights []*unov1.Highlight, hands []*unov1.PlayerCards) {
	for _, h := range told.Highlights {
		highlights = append(highlights, &unov1.Highlight{
			Entry: uint32(h.Entry), Kind: unov1.HighlightKind(h.Kind), Seat: uint32(h.Player), Player: h.ID, Debt: uint32(h.Debt),
		})
	}
	for _, hand := range told.Hands {
		hands = append(hands, &unov1.PlayerCards{Player: hand.Player, Cards: wire.CardsProto(hand.Cards)})
	}
	return highlights, hands
}
