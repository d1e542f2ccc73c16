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
	for range rng.Intn(plays.Len()) {
		plays = plays.Rest()
	}
	m := Move{Action: uno.Play, Card: plays.First(), Color: plays.First().Color()}
	if m.Card.IsWild() {
		m.Color = Color(rng.Intn(Colors))
	} else if t.swaps(m.Card, t.Hand()) {
		m.Target = uint8(1 + rng.Intn(t.Seats-1))
	}
	return m
}

// ThumbMove is a casual player's move, by Thumb. It looks at no hidden card.
func (t *Table) ThumbMove(rng *Rand) Move {
	var buffer [32]Move
	var best Move
	bestScore := -1 << 31
	for _, m := range t.Moves(buffer[:0]) {
		if score := t.Thumb(m)<<4 | rng.Intn(16); score > bestScore {
			best, bestScore = m, score
		}
	}
	return best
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
