package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// Hands that change in size, and players who change seats, outside any move.

// resize gives a hand another size: it gains unknown cards, or loses its oldest.
func (m *Memory) resize(seat, size int) {
	hand := &m.Hands[seat]
	if size == 0 {
		*hand = m.prior.unknown
	}
	if size < hand.Size || hand.Size == 0 {
		hand.Size = size
	}
	if hand.addUnknowns(size-hand.Size, m.prior); m.drawer == seat {
		m.drawer = engine.NoSeat
	}
}

// WeighBy sets the table by which the events from now on are weighed.
func (m *Memory) WeighBy(evidence *Evidence) { m.evidence = evidence }

// Gather makes m remember what src does, of other seats: from has for each its seat in src, or NoSeat
// for an empty one. The rest of the game is weighed by evidence, and played with the deck of turn.
func (m *Memory) Gather(src *Memory, from []int, evidence *Evidence, turn *engine.Turn) {
	hands, players, prior := m.Hands[:0], m.players[:0], m.prior
	*m = *src
	m.Hands, m.players, m.evidence, m.prior = hands, players, evidence, prior.of(turn)
	m.turn.Reseat(from)
	m.drawer, m.layer, m.actor = engine.NoSeat, engine.NoSeat, engine.NoSeat
	for seat, old := range from {
		if old == engine.NoSeat {
			m.Hands, m.players = append(m.Hands, m.prior.unknown), append(m.players, m.stranger())
			continue
		}
		m.Hands, m.players = append(m.Hands, src.Hands[old]), append(m.players, src.players[old])
		if src.actor == old {
			m.actor = seat
		}
		if src.drawer == old {
			m.drawer = seat
		}
		if src.layer == old {
			m.layer = seat
		}
	}
}
