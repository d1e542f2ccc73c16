package position

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// NewHand says whether a move leaves the asker with other cards: how many, and the seat whose hand
// they are, or NoSeat after a shuffle.
func (p *Position) NewHand(m engine.Move) (from, size int, ok bool) {
	if p.GoesOut(m) {
		return 0, 0, false
	}
	e := p.Turn.Foresee(m, &p.Hand)
	switch from = p.Turn.HandFrom(&e, 0); from {
	case 0:
		return 0, 0, false
	case engine.NoSeat:
		return from, p.Sight.SizeAfter(m, &e, 0), true
	default:
		return from, p.Sizes[from], true
	}
}

// GoesOut reports whether a move lays the asker's last cards, and wins the leg for its team.
func (p *Position) GoesOut(m engine.Move) bool {
	winner := p.Turn.WinnerAfter(m, &p.Hand)
	return winner != engine.NoSeat && p.Sight.Allied(winner)
}

// GivesAway reports whether a move lays them, and hands an opponent the empty hand.
func (p *Position) GivesAway(m engine.Move) bool {
	return p.Turn.WinnerAfter(m, &p.Hand) != engine.NoSeat && !p.GoesOut(m)
}

// DrawCount is how many cards a draw takes.
func (p *Position) DrawCount() int { return p.Turn.Draws(p.Hand.Size(), max(p.Turn.Debt, 1)) }

// UnseenOf is how many cards of a colour the asker cannot see.
func (p *Position) UnseenOf(color engine.Color) int {
	var unseen belief.Unseen
	unseen.Count(&p.Sight)
	return unseen.Classes[color]
}

// Rebound is how many cards a play makes the asker draw, with nothing left in the hand to answer it.
func (p *Position) Rebound(m engine.Move) int {
	if e := p.Turn.Settled(m, &p.Hand); m.Action == uno.Play && e.Victim == 0 && !p.Hand.EmptiedBy(m.Card) {
		return e.Penalty
	}
	return 0
}

// KnockedOutBy is the seat that a move is sure to put out of the game, or NoSeat.
func (p *Position) KnockedOutBy(m engine.Move) int {
	if p.Turn.Rules.KnockoutAt == 0 || m.Action == uno.Play && p.Hand.EmptiedBy(m.Card) {
		return engine.NoSeat
	}
	e := p.Turn.Settled(m, &p.Hand)
	return p.Sight.KnockedOut(m, &e)
}

// BluffPercent is the chance that a challenge of the top card succeeds, against a player who
// bluffs with one in ten of the hands that hold the colour.
func (p *Position) BluffPercent() int {
	const reluctance = 10
	color, accused := p.Turn.Previous, p.Turn.Accused()
	if color == engine.NoColor {
		return 0
	}
	hidden, proof := p.seenOf(accused)
	if proof {
		return 100
	}
	var unseen belief.Unseen
	unseen.Count(&p.Sight)
	const whole = 1 << 20
	lacks := whole
	for range hidden {
		lacks -= lacks * unseen.Classes[color] / max(unseen.Total, 1)
	}
	return 100 * (whole - lacks) / (whole - lacks + reluctance*lacks)
}

// KnowsHonest reports whether the asker has seen all of the hand that a challenge would accuse, and no proof in it.
func (p *Position) KnowsHonest() bool {
	hidden, proof := p.seenOf(p.Turn.Accused())
	return p.Turn.CanJudgeChallenge() && hidden == 0 && !proof
}

// seenOf is how many of a seat's cards the asker has not seen, and whether one of the others proves a bluff.
func (p *Position) seenOf(seat int) (hidden int, proof bool) {
	hidden = p.Sizes[seat]
	if p.Sight.Backs != nil {
		hunch := p.Sight.Backs.Hunch(seat, p.Turn.Side)
		for i := range hunch.Cards {
			if g := &hunch.Cards[i]; g.In(p.Turn.Proof()) == 0 {
				hidden--
			}
		}
		return hidden, hunch.Lacks(p.Turn.Proof()) == 0
	}
	for _, k := range p.Known {
		if k.Seat == seat {
			hidden, proof = hidden-1, proof || p.Turn.Proof().Has(k.Card)
		}
	}
	return hidden, proof
}

// LeavesOneCard follows a hand that the move brings in.
func (p *Position) LeavesOneCard(m engine.Move) bool {
	if _, size, ok := p.NewHand(m); ok {
		return size == 1
	}
	return m.Action == uno.Play && p.Hand.Size()-p.Hand.Laid(m.Card) == 1
}

// CallerMove is a move of the asker's with the caller's seats.
func (p *Position) CallerMove(m engine.Move) uno.Move {
	move := m.On(p.Turn.Side)
	move.Target = p.CallerSeats[m.Target]
	return move
}
