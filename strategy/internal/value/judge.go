// Package value scores positions without looking ahead: by a static formula for minimax, and by a
// network that was learned in self-play.
package value

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Value is what a move is worth to the mover's side.
type Value struct {
	// Win is the chance to win the round.
	Win float32
	// Points is the expected score: collected by a win, or given away from the own hand by a loss.
	Points float32
}

// PointsPerWin is about what the whole chance to win is worth in points.
const PointsPerWin = 120

// For is the part of v that counts for a player who does, or does not, play for points.
func (v Value) For(points bool) float32 {
	if points {
		return v.Points
	}
	return v.Win
}

// Outlook is what the network was told of the next other player.
type Outlook struct {
	Next int
	// Stuck is the chance that Next holds nothing that matches.
	Stuck float32
}

// Judge values the moves of one decision at a time. It does not allocate.
type Judge struct {
	// Outlook is that of the move last valued, unless it won.
	Outlook Outlook

	net       *Net
	sight     *belief.Sight
	forPoints bool

	unseen    belief.Unseen
	held      holding
	shares    [engine.Colors]uint64 // the part of each colour's key that no move changes
	constants Inputs                // the inputs that no move changes
	estimates [uno.MaxSeats]belief.Estimate
	estimated uint64 // a bit for each seat whose estimate is made

	inputs Inputs
	layers Layers
}

// Look starts on a decision. The sight must not change until the next Look.
func (j *Judge) Look(net *Net, sight *belief.Sight, forPoints bool) {
	j.net, j.sight, j.forPoints, j.estimated = net, sight, forPoints, 0
	j.unseen.Count(sight)
	j.held.count(sight.Hand)
	j.describeTable()
}

// Value is what the mover may expect after a move.
func (j *Judge) Value(m engine.Move) Value {
	if m.Action == uno.Play && j.held.size == 1 {
		return Value{Win: 1, Points: j.spoils(m)}
	}
	return j.Suppose(m, j.sight.Turn.Foresee(m))
}

// Suppose values a play as if it had another effect, such as the outcome of a challenge. The
// mover may be its victim.
func (j *Judge) Suppose(m engine.Move, effect engine.Effect) Value {
	j.describe(m, effect, &j.inputs)
	return j.net.Forward(&j.inputs, &j.layers)
}

// Best is the first of the best moves, and its value.
func (j *Judge) Best(moves []engine.Move) (best engine.Move, value Value) {
	for i, m := range moves {
		if v := j.Value(m); i == 0 || v.For(j.forPoints) > value.For(j.forPoints) {
			best, value = m, v
		}
	}
	return best, value
}

// spoils is the points that the mover expects in the opponents' hands after going out with m.
func (j *Judge) spoils(m engine.Move) float32 {
	const perColored, perWild = 8.4, 50 // the means of a deck
	turn := j.sight.Turn
	effect := turn.EffectOf(m)
	victim, drawn := turn.After(turn.Seat, 1), effect.Penalty+effect.Debt
	var points float32
	for seat := range turn.Seats {
		if j.sight.Allied(seat) {
			continue
		}
		e := *j.Estimate(seat)
		size := j.sight.Size(seat)
		if seat == victim {
			e.AddUnknown(drawn, &j.unseen)
			size += drawn
		}
		points += float32(perColored*float32(size)) + float32((perWild-perColored)*e.Expected[belief.WildClass])
	}
	return points
}

// Estimate is what the mover believes of a seat's hand before the move.
func (j *Judge) Estimate(seat int) *belief.Estimate {
	if j.estimated>>seat&1 == 0 {
		j.estimated |= 1 << seat
		j.sight.Estimate(seat, &j.unseen, &j.estimates[seat])
	}
	return &j.estimates[seat]
}

// Unseen is the cards that the mover cannot see.
func (j *Judge) Unseen() *belief.Unseen { return &j.unseen }

// Outcome is the value of a finished game to a seat, whose side is team.
func Outcome(t *engine.Table, seat int, team uint64) Value {
	if team>>t.Winner&1 == 0 {
		return Value{Points: -float32(t.Hands[seat].Points())}
	}
	won := Value{Win: 1}
	for other := range t.Hands {
		if team>>other&1 == 0 {
			won.Points += float32(t.Hands[other].Points())
		}
	}
	return won
}
