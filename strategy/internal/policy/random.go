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
	lot := rng.Uint64()
	return aimed(t, anyPlay(plays.Pick(uint32(lot>>32)), lot), rng)
}

// anyPlay lays a card. If it is a wild, the low bits of a lot name the colour.
func anyPlay(card engine.Card, lot uint64) engine.Move {
	return engine.Move{Action: uno.Play, Card: card, Color: card.Leaves(engine.Color(lot))}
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
	for ; turns < maxTurns && !t.Over() && (t.Choice != uno.NoColorChoice || t.Stage != engine.InTurn); turns++ {
		t.Apply(RandomMove(t, rng))
	}
	ordinary := t.OrdinaryCards()
	for turns < maxTurns && !t.Over() {
		hand := t.Hand()
		if plays := t.Playable(hand); !plays.Empty() {
			lot := rng.Uint64()
			card := plays.PickNarrow(uint32(lot >> 32))
			if !plays.Narrow() {
				card = plays.Pick(uint32(lot >> 32))
			}
			if m := anyPlay(card, lot); !ordinary.Has(m.Card) || !t.PlayOrdinary(hand, m.Card, m.Color) {
				if t.Play(aimed(t, m, rng)); t.Choice != uno.NoColorChoice && turns+1 < maxTurns {
					t.Apply(RandomMove(t, rng))
					turns++
				}
			}
		} else if !t.MayDraw(hand) {
			t.Pass()
		} else if !t.DrawOrdinary(hand) {
			t.Draw()
		}
		if t.Drawn == engine.NoCard {
			turns++
		}
	}
	return turns
}
