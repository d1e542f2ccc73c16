package strategy

import (
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/track"
)

// A Witness is one player's memory of a game that a [track.Table] follows. A ranking that has one goes
// on from the last, where one with a history reads all of that again. It serves one call at a time, and
// every call must have the same Opposition and Readings.
type Witness struct{ heard position.Witness }

// NewWitness returns that of a player, who remembers the game from its deal.
func NewWitness(table *track.Table, player int) *Witness {
	return &Witness{position.Witness{Feed: table.Feed(player)}}
}
