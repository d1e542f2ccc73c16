package enginetest

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Card packs a card's code, and panics for anything else.
func Card(code string) engine.Card {
	card, err := uno.ParseCard(code)
	if err != nil {
		panic(err)
	}
	return engine.PackCard(card)
}

// The wilds and the ranks that tests name most.
var (
	Wild, WildFour, WildBlank = Card("Wild"), Card("Wild-Draw4"), Card("Wild-Blank")
	Skip, Reverse, DrawTwo    = Card("R-Skip").Rank(), Card("R-Reverse").Rank(), Card("R-Draw2").Rank()
)
