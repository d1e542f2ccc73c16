package belief

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// Reading is the chance that a seat plays as an expert does.
type Reading float32

// Casual and Expert are certain, and nothing that the seat does changes them.
const (
	Casual Reading = 0
	Expert Reading = 1
)

// stranger is a player at a public table, of whom nothing is known yet.
func (m *Memory) stranger() player { return newPlayer(Reading(m.prior.profile.Stranger)) }

// Certain reports whether the seat is not read at all.
func (r Reading) Certain() bool { return r == Casual || r == Expert }

// times multiplies the odds. It stops short of certainty, so that a player can live a reputation down.
func (r Reading) times(factor float32) Reading {
	const doubt = 0.001
	expert := float32(float32(r) * factor)
	return Reading(min(max(expert/(expert+(1-float32(r))), doubt), 1-doubt))
}

// Readings fall into Bands, which are about even in their odds, and those into fewer Tiers. The first
// of each is a casual player's, and the last an expert's.
const (
	Bands = 13
	Tiers = 5
)

// Band is below Bands.
func (r Reading) Band() int { return int(bands[int(r*fiftieths)]) }

// Tier is below Tiers.
func (r Reading) Tier() int { return int(tierOfBand[r.Band()]) }

const fiftieths = 50

var tierOfBand = [Bands]uint8{0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4}

var bands = func() (of [fiftieths + 1]uint8) {
	for _, first := range [Bands - 1]int{1, 2, 4, 6, 9, 13, 18, 25, 33, 41, 46, 49} {
		for i := first; i < len(of); i++ {
			of[i]++
		}
	}
	return of
}()

// player is what is remembered of a seat. It stays there when the hands move.
type player struct {
	// first is the reading before the leg, and reading the one now.
	first, reading Reading
	leanings       Leanings
	last           act
	played         play // the last from the hand
}

func newPlayer(r Reading) player {
	return player{first: r, reading: r, leanings: NoLeanings, played: play{card: engine.NoCard}}
}

// Expect says where the reading of a seat starts. It comes after Reset, which makes every seat a stranger.
func (m *Memory) Expect(seat int, r Reading) { m.players[seat] = newPlayer(r) }

// Reading is that of a seat, after all that it has done.
func (m *Memory) Reading(seat int) Reading { return m.players[seat].reading }

// Reading is the mover's of another seat. A mover who does not recall what it did has learned nothing.
func (s *Sight) Reading(seat int) Reading {
	if s.Recall < Everything {
		return s.Memory.players[seat].first
	}
	return s.Memory.Reading(seat)
}

// Opposition is the mean reading of the opponents who are still playing.
func (s *Sight) Opposition() Reading {
	var sum, rivals Reading
	for seat := range s.Memory.players {
		if !s.Allied(seat) && !s.Turn.IsOut(seat) {
			sum, rivals = sum+s.Reading(seat), rivals+1
		}
	}
	return sum / max(rivals, 1)
}
