package engine

import "github.com/unostrat/unostrat/strategy/uno"

// RandomMove plays any card that plays, and draws, passes or takes a debt only when none does.
func (t *Table) RandomMove(rng *Rand) Move {
	if t.Choice != uno.NoColorChoice {
		return Move{Action: uno.NameColor, Card: NoCard, Color: Color(rng.Intn(Colors))}
	}
	plays := t.Playable(t.Hand())
	if plays == 0 {
		return t.Plain(t.Decline(0))
	}
	return t.randomPlay(plays, rng)
}

func (t *Table) randomPlay(plays Set, rng *Rand) Move {
	// One number serves twice: its high bits pick the card, and its low bits a wild's colour.
	lot := rng.Uint64()
	card := plays.nth(int(lot >> 32 * uint64(plays.Len()) >> 32))
	named := Color(lot) & 3 & -Color(Wilds>>(card&63)&1)
	m := Move{Action: uno.Play, Card: card, Color: card.Color() | named}
	if t.Rules.SevenZero && t.swaps(card, t.Hand()) {
		m.Target = uint8(1 + rng.Intn(t.Seats-1))
	}
	return m
}

// PlayRandomly applies RandomMove until the game is over or so many turns are, and returns how many
// it took. Every move counts as a turn, except a draw that leaves the mover to go on.
func (t *Table) PlayRandomly(rng *Rand, maxTurns int) (turns int) {
	for ; turns < maxTurns && t.Choice != uno.NoColorChoice; turns++ {
		t.Apply(t.RandomMove(rng))
	}
	for turns < maxTurns && !t.Over() {
		if plays := t.Playable(t.Hand()); plays != 0 {
			t.play(t.randomPlay(plays, rng))
		} else if t.Decline(0) == uno.Pass {
			t.pass()
		} else if t.draw(); t.Drawn != NoCard {
			continue
		}
		turns++
	}
	return turns
}

// ThumbMove is a casual player's move, by Thumb. It looks at no hidden card.
func (t *Table) ThumbMove(rng *Rand) Move {
	var buffer [32]Move
	moves := t.Moves(buffer[:0])
	if len(moves) == 1 || moves[0].Action == uno.Play && len(moves) == 2 && moves[1].Action != uno.Play {
		return moves[0]
	}
	best, bestScore := 0, -1<<31
	for i, m := range moves {
		if score := t.Thumb(m)<<4 | rng.Intn(16); score > bestScore {
			best, bestScore = i, score
		}
	}
	return moves[best]
}

// Thumb rates a legal move by rules of thumb: play rather than draw, save the wilds, move to the
// colour held most, hit a player who is nearly out, and swap for the shortest hand.
func (t *Table) Thumb(m Move) int {
	hand := t.Hand()
	if m.Action != uno.Play && m.Action != uno.NameColor {
		if m.Action == uno.Challenge {
			return -1001
		}
		return -1000
	}
	score := 4 * hand.CountIn(m.Color.Set())
	if m.Action == uno.NameColor {
		return score
	}
	e, next := t.EffectOf(m), t.After(t.Seat, 1)
	if m.Card.IsWild() {
		score -= 40
	}
	if e.Next == t.Seat {
		score += 6
	}
	if t.Hands[next].size <= 2 && (e.Next != next || e.Debt > 0) {
		score += 50
	}
	if m.Target != 0 {
		score += 8 * (hand.size - 1 - t.Hands[t.wrap(t.Seat+int(m.Target))].size)
	} else if e.Rotates {
		score += 8 * (hand.size - 1 - t.Hands[t.After(t.Seat, -1)].size)
	}
	return max(score, -999)
}
