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
	w := new(Witness)
	w.Watch(table, player)
	return w
}

// Watch makes w a new witness, in the storage that it has. With a nil table it only lets go of its game.
func (w *Witness) Watch(table *track.Table, player int) { w.heard.Feed = table.Feed(player) }
