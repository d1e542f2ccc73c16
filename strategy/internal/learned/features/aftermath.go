package features

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// aftermath is the table just after a move, before any card that it draws is seen.
type aftermath struct {
	move   engine.Move
	phase  phase
	effect engine.Effect
	top    engine.Card
	held   holding
	given  holding // what was held, once the hand has been swapped away
	size   int     // the mover's cards, unseen ones included
	next   int     // the next other seat to play
	// spun is the seat that draws for a Roulette, or NoSeat.
	spun int
}

func (d *Describer) foresee(p *Prospect, a *aftermath) {
	turn, m, effect := d.sight.Turn, p.Move, &p.Effect
	a.move, a.effect, a.top, a.held, a.size, a.spun = m, *effect, turn.Top, d.held, d.held.size, engine.NoSeat
	switch {
	case m.Action == uno.Play:
		a.phase, a.top = played, m.Card
		a.held.remove(m.Card, p.Run.Or(m.Card.Sheds().And(a.held.set)), d.sight.Hand)
		a.size = a.held.size
		if effect.Victim == turn.Seat {
			a.phase, a.size = tookDebt, a.size+turn.Draws(a.size, effect.Penalty)
		}
		if effect.Choice == uno.ColorChoiceRoulette {
			d.foreseeRoulette(a)
		}
	case turn.Choice == uno.ColorChoiceRoulette:
		a.phase, a.size, a.spun = tookDebt, a.size+d.haul(turn.Seat, m.Color), turn.Seat
	case m.Action == uno.NameColor || turn.Completes(m):
		a.phase = played
	case m.Action == uno.Challenge:
		a.phase = challenging
	case m.Action == uno.Pass:
		a.phase = passed
	case turn.Debt > 0:
		a.phase, a.size = tookDebt, a.size+turn.Draws(a.size, turn.Debt)
	case turn.Drawn != engine.NoCard:
		a.phase = drawingAgain
	default:
		a.phase = drawing
	}
	if a.top.DrawsToColor() {
		d.foreseeDrawToColor(a)
	}
	if a.next = a.effect.Next; a.next == turn.Seat {
		if a.next = a.seatAfter(turn, turn.Seat, 1); a.phase == played {
			a.phase = playedAndMovesAgain
		}
	}
	if effect.Hands != uno.LeavesHands {
		a.phase, a.size, a.given = swapped, d.sight.SizeAfter(m, &a.effect, turn.Seat), a.held
	}
}

// foreseeRoulette takes the victim to name the colour of which most is unseen, and to draw as for a debt.
func (d *Describer) foreseeRoulette(a *aftermath) {
	classes, e := d.unseen.Classes[:engine.Colors], &a.effect
	a.move.Color, a.spun = engine.Color(slices.Index(classes, slices.Max(classes))), e.Next
	e.Victim, e.Penalty, e.Debt, e.Next = a.spun, d.haul(a.spun, a.move.Color), 0, a.seatAfter(d.sight.Turn, a.spun, 1)
}

// haul is about how many cards a seat turns up for a colour, if it survives them.
func (d *Describer) haul(seat int, color engine.Color) int {
	size, cards := d.sight.Size(seat), d.unseen.Haul(color)
	return d.sight.Turn.Draws(size, min(cards, d.room(size)-1))
}

// seatAfter counts in the direction of play after the move.
func (a *aftermath) seatAfter(turn *engine.Turn, seat, n int) int {
	return turn.After(seat, n*a.effect.Step*turn.Step)
}

// rival is what the mover believes of another seat after the move.
type rival struct {
	belief.Estimate
	hidden *belief.Hidden
	known  engine.Set
	// hunch is nil, except for a hand of UNO Flip that has not been the mover's.
	hunch *belief.Hunch
	size  int
}

func (d *Describer) sizeAfter(a *aftermath, seat int) int {
	size := d.sight.Size(seat)
	if a.phase == swapped {
		if d.sight.Turn.HandFrom(&a.effect, seat) == d.sight.Turn.Seat {
			return a.given.size
		}
		size = d.sight.SizeAfter(a.move, &a.effect, seat)
	}
	if seat == a.effect.Victim {
		size += d.sight.Turn.Draws(size, a.effect.Penalty)
	}
	return size
}

func (d *Describer) rivalAfter(a *aftermath, seat int, r *rival) {
	r.size, r.hunch = d.sizeAfter(a, seat), nil
	turn := d.sight.Turn
	from := turn.HandFrom(&a.effect, seat)
	if from == engine.NoSeat {
		r.hidden, r.Estimate, r.known = d.sight.Unknown(), belief.EmptyHand, engine.Set{}
		r.AddUnknown(r.size, &d.unseen)
		return
	}
	r.hidden = d.sight.Hidden(from)
	if from == turn.Seat {
		r.Estimate, r.known = a.given.estimate(), a.given.set
		return
	}
	r.Estimate, r.known = *d.Estimate(from), d.sight.Known(from)
	if d.sight.Backs != nil {
		r.hunch = d.sight.Backs.Hunch(from, turn.Side)
	}
	if seat == a.effect.Victim {
		r.AddUnknown(a.effect.Penalty, &d.unseen)
	}
}

// estimateAfter is the Estimate of rivalAfter, which is the one from before the move unless that
// changed the hand. Only then is r used.
func (d *Describer) estimateAfter(a *aftermath, seat int, r *rival) *belief.Estimate {
	if a.phase != swapped && seat != a.effect.Victim {
		return d.Estimate(seat)
	}
	d.rivalAfter(a, seat, r)
	return &r.Estimate
}

// lacksRank is the chance that the rival cannot match the rank of the top card, if it lacks the colour.
func (r *rival) lacksRank(top engine.Card, color engine.Color, unseen *belief.Unseen) float32 {
	if r.known.And(engine.OfRank(top)).Meets(engine.Colored) {
		return 0
	}
	if r.hunch != nil {
		matches := engine.OfRank(top).And(engine.Colored).Without(color.Set())
		return r.hunch.Lacks(matches) * r.hidden.LacksRank(max(r.size-len(r.hunch.Cards), 0), top, color, unseen)
	}
	return r.hidden.LacksRank(r.size-r.known.Len(), top, color, unseen)
}

// estimate is certain.
func (h *holding) estimate() (e belief.Estimate) {
	for color, counts := range h.colors {
		e.Expected[color] = float32(counts[numbers] + counts[skips] + counts[reverses] + counts[draws])
	}
	e.Expected[belief.WildClass] = float32(h.wilds + h.wildDraws)
	for class, n := range e.Expected {
		e.Lacks[class] = float32(bit(n == 0))
	}
	return e
}
