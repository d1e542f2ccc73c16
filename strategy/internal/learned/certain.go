package learned

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
)

// lastHope is the chance to win that is left after a move that hands the leg to a known card. It is not 0,
// since the opponent may yet fail to play it.
const lastHope = 1e-4

// compute values a prospect without the network, where its outcome is certain.
func (j *Judge) compute(p *features.Prospect) (_ goal.Value, certain bool) {
	sight, turn := j.sight, j.sight.Turn
	if turn.Rules.KnockoutAt > 0 {
		switch victim := sight.KnockedOut(p.Move, &p.Effect); {
		case victim == turn.Seat && sight.Team&^turn.Out == 1<<turn.Seat:
			drawn := float32(turn.Rules.KnockoutAt-sight.Hand.Size()) * float32(sight.Deck().MeanPoints(engine.AllCards))
			return lost(0, cmp.Or(float32(turn.Rules.KnockoutPoints), float32(sight.Turn.Score(sight.Hand))+float32(drawn))), true
		case sight.IsLastRival(victim):
			return j.won(p.Move, nil), true
		}
	}
	if j.goal.DreadsFirstOut(turn) && j.handsOver(p.Move, &p.Effect) {
		return j.handedOver(p.Move), true
	}
	return goal.Value{}, false
}

// handedOver is the value of a move after which the next player goes out.
func (j *Judge) handedOver(m engine.Move) goal.Value {
	sight := j.sight
	return lost(lastHope, float32(sight.Turn.Score(sight.Hand)-m.Card.Points())+j.pointsOf(sight.Team&^(1<<sight.Turn.Seat), m))
}

func lost(chance, points float32) goal.Value {
	return goal.Value{Win: chance, Beaten: chance, Points: -points, Loss: points}
}

// finished is the value of a play that empties the hand.
func (j *Judge) finished(m engine.Move) goal.Value {
	turn := j.sight.Turn
	if finisher := turn.Finisher(m.Card); finisher != turn.Seat && !j.sight.Allied(finisher) {
		j.inputs.Clear()
		v := lost(0, j.pointsOf(1<<turn.After(turn.Seat, -1), m))
		v.Beaten = float32(turn.Playing()-2) / float32(2*(turn.Playing()-1)) // an even chance against the others
		return v
	}
	return j.won(m, nil)
}

// won is the value of a move that wins the leg, alone or with the rest of a line.
func (j *Judge) won(m engine.Move, rest []engine.Move) goal.Value {
	j.inputs.Clear()
	if j.goal.Objective == goal.Win || j.goal.Objective == goal.Place {
		return goal.Value{Win: 1, Beaten: 1}
	}
	drawn := 0
	for _, later := range rest {
		drawn += later.Card.Penalty()
	}
	return goal.Value{Win: 1, Beaten: 1, Points: j.pointsOf(^j.sight.Team, m) + float32(float64(drawn)*j.sight.Deck().MeanPoints(engine.AllCards))}
}

// pointsOf is the points that the mover expects in some other seats' hands, if the leg ends after m.
func (j *Judge) pointsOf(seats uint64, m engine.Move) float32 {
	deck := j.sight.Deck()
	perColored, perWild := deck.MeanPoints(engine.Colored), deck.MeanPoints(engine.Wilds)
	turn := j.sight.Turn
	effect := turn.Taken(turn.EffectOf(m))
	if turn.Rules.FinishCancelsDebt && turn.WinnerAfter(m, j.sight.Hand) != engine.NoSeat {
		effect.Victim = engine.NoSeat
	}
	var points float32
	for seat := range turn.Seats {
		if seats>>seat&1 == 0 {
			continue
		}
		if turn.Rules.KnockoutPoints > 0 && (turn.IsOut(seat) || seat == j.sight.KnockedOut(m, &effect)) {
			points += float32(turn.Rules.KnockoutPoints)
			continue
		}
		e := *j.Estimate(seat)
		size := j.sight.Size(seat)
		if seat == effect.Victim {
			drawn := turn.Draws(size, effect.Penalty)
			e.AddUnknown(drawn, j.Unseen())
			size += drawn
		}
		points += float32(float32(perColored)*float32(size)) + float32(float32(perWild-perColored)*e.Expected[belief.WildClass])
	}
	return points
}
