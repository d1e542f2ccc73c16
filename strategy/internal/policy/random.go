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
	if plays == 0 {
		return t.Plain(t.Decline(0, t.Hand()))
	}
	return aimed(t, anyPlay(anyCard(plays, rng.Uint64())), rng)
}

// anyCard picks by the high bits of a lot, and hands the low ones on.
func anyCard(plays engine.Set, lot uint64) (engine.Card, engine.Color) {
	return plays.Nth(int(lot >> 32 * uint64(plays.Len()) >> 32)), engine.Color(lot) & 3
}

// anyPlay lays a card, and names a colour if it is a wild.
func anyPlay(card engine.Card, named engine.Color) engine.Move {
	wild := -engine.Color(engine.Wilds >> (card & 63) & 1)
	return engine.Move{Action: uno.Play, Card: card, Color: card.Color()&^wild | named&wild}
}

// aimed gives a play a target, if it needs one.
func aimed(t *engine.Table, m engine.Move, rng *engine.Rand) engine.Move {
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

// PlayRandomly applies RandomMove until the game is over or so many turns are, and returns how many
// it took. Every move counts as a turn, except a draw that leaves the mover to go on.
func PlayRandomly(t *engine.Table, rng *engine.Rand, maxTurns int) (turns int) {
	for ; turns < maxTurns && (t.Choice != uno.NoColorChoice || t.Stage != engine.InTurn); turns++ {
		t.Apply(RandomMove(t, rng))
	}
	ordinary := t.OrdinaryCards()
	for turns < maxTurns && !t.Over() {
		hand := t.Hand()
		if plays := t.Playable(hand); plays != 0 {
			if m := anyPlay(anyCard(plays, rng.Uint64())); !ordinary.Has(m.Card) || !t.PlayOrdinary(hand, m.Card, m.Color) {
				t.Play(aimed(t, m, rng))
			}
		} else if !t.MayDraw(hand) {
			t.Pass()
		} else if t.Draw(); t.Drawn != engine.NoCard {
			continue
		}
		turns++
	}
	return turns
}
