package belief

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// What a backend's own rules do to a table, and no event of the engine says.

// Resize gives a hand another size: it gains unknown cards, or loses its oldest. With 0 its player
// leaves, and with more one who had left comes back.
func (m *Memory) Resize(seat, size int) {
	hand := &m.Hands[seat]
	if m.turn.Out &^= 1 << seat; size == 0 {
		m.turn.Out, *hand = m.turn.Out|1<<seat, m.prior.unknown
	}
	if size < hand.Size || hand.Size == 0 {
		hand.Size = size
	}
	if hand.addUnknowns(size-hand.Size, m.prior); m.drawer == seat {
		m.drawer = engine.NoSeat
	}
}

// Correct puts the open part of the turn right.
func (m *Memory) Correct(top engine.Card, color engine.Color, step, debt int) {
	m.keepDrawn()
	m.turn.Top, m.turn.Color, m.turn.Step, m.turn.Debt, m.layer = top, color, step, debt, engine.NoSeat
	m.turn.Choice = uno.NoColorChoice
}

// WeighBy sets the table by which the events from now on are weighed.
func (m *Memory) WeighBy(evidence *Evidence) { m.evidence = evidence }

// Gather makes m remember what src does, of other seats: from has for each its seat in src, or NoSeat
// for an empty one. The rest of the game is weighed by evidence, and played with the deck of turn.
func (m *Memory) Gather(src *Memory, from []int, evidence *Evidence, turn *engine.Turn) {
	hands, players, prior := m.Hands[:0], m.players[:0], m.prior
	*m = *src
	m.Hands, m.players, m.evidence, m.prior = hands, players, evidence, prior.of(turn)
	m.turn.Seats, m.turn.Seat, m.turn.Out, m.drawer, m.layer, m.actor = len(from), 0, 0, engine.NoSeat, engine.NoSeat, engine.NoSeat
	for seat, old := range from {
		if old == engine.NoSeat {
			m.Hands, m.turn.Out = append(m.Hands, m.prior.unknown), m.turn.Out|1<<seat
			m.players = append(m.players, newPlayer(Stranger))
			continue
		}
		m.Hands, m.players = append(m.Hands, src.Hands[old]), append(m.players, src.players[old])
		m.turn.Out |= src.turn.Out >> old & 1 << seat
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
