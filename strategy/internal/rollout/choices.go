package rollout

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
)

// trail sums up all that the asker has seen along a line.
type trail uint64

// after adds the events in a table's log, and the hand that they leave the asker.
func (tr trail) after(t *engine.Table) trail {
	sum := uint64(tr)
	for _, e := range t.Log {
		sum = engine.Mix(sum + uint64(e.Type)<<56 + uint64(e.Seat)<<48 + uint64(e.Card)<<40 + uint64(e.Color)<<32 +
			uint64(e.Moved)<<24 + uint64(e.Target)<<16 + uint64(e.Count))
	}
	if t.Seat == 0 || slices.ContainsFunc(t.Log, bringsLuck) {
		sum = engine.Mix(sum+uint64(t.Stage)<<8+uint64(t.Drawn)) ^ t.Hands[0].Key()
	}
	if t.Rules.Deck.Flip {
		sum = backsSeen(sum, t)
	}
	return trail(sum)
}

// backsSeen adds the backs that a table of UNO Flip shows the asker.
func backsSeen(sum uint64, t *engine.Table) uint64 {
	for _, hand := range t.Sides.Hands[1:] {
		for i := range hand {
			sum = sum*131 + uint64(hand[i].SeenBy(0)[t.Side.Other()])
		}
	}
	return engine.Mix(sum*131 + uint64(t.DeckBack()))
}

// choice is what the asker does at the end of a trail. It cannot depend on the hidden cards, so it
// serves every deal that looks the same to the asker.
type choice struct {
	seen  trail
	move  engine.Move
	value goal.Value
}

// choices keeps those of one search, as far as there is room.
type choices [1024]choice

// find returns the place of a trail's choice, and whether it is there already.
func (c *choices) find(seen trail) (_ *choice, found bool) {
	place := &c[engine.Mix(uint64(seen))%uint64(len(c))]
	return place, place.seen == seen
}
