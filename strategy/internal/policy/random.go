// Package policy has the players that need no evaluator: one that plays at random, one that
// follows fixed rules of thumb, and a population of casual players with [Habits] of their own.
package policy

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// RandomMove plays any card that plays, and draws, passes or takes a debt only when none does.
func RandomMove(t *engine.Table, rng *engine.Rand) engine.Move {
	if t.Choice != uno.NoColorChoice {
		return engine.Move{Action: uno.NameColor, Card: engine.NoCard, Color: engine.Color(rng.Intn(engine.Colors))}
	}
	if t.Stage == engine.Swapping {
		return randomTarget(t, t.Plain(uno.Swap), rng)
	}
	plays := t.Playable(t.Hand())
	if plays.Empty() {
		return t.Plain(t.Decline(engine.Set{}, t.Hand()))
	}
	lot := rng.Uint64() // its high half picks the card, and its low bits name the colour of a wild
	card := plays.Pick(uint32(lot >> 32))
	m := engine.Move{Action: uno.Play, Card: card, Color: card.Leaves(engine.Color(lot))}
	if t.NeedsTarget(m.Card, t.Hand()) {
		return randomTarget(t, m, rng)
	}
	return m
}

func randomTarget(t *engine.Table, m engine.Move, rng *engine.Rand) engine.Move {
	var buffer [uno.MaxSeats]engine.Move
	moves := t.AppendTargets(buffer[:0], m)
	return moves[rng.Intn(len(moves))]
}
