package features

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// describeSwap covers a hand that is given away, and the one that comes. It then empties the
// aftermath's holding: the other inputs take the new hand as unseen. With an extended deck they get what is known of it.
func (d *Describer) describeSwap(a *aftermath, in *Inputs) {
	a.held = holding{}
	in.add(inGiven + min(a.given.size-1, 11)*3 + min(a.given.wilds+a.given.wildDraws, 2))
	if from := d.sight.Turn.HandFrom(&a.effect, d.sight.Turn.Seat); from != engine.NoSeat {
		e := d.Estimate(from)
		wilds, inForce := min(int(e.Expected[belief.WildClass]+0.5), 2), min(int(e.Expected[a.move.Color&3]+0.5), 2)
		in.add(inTaken + (bit(!d.sight.Known(from).Empty())*3+wilds)*3 + inForce)
		if d.extended {
			a.held.countFaces(d.sight.Known(from))
		}
	}
}

// describeParty covers what matters only under some rules.
func (d *Describer) describeParty(a *aftermath, next *rival, in *Inputs) {
	turn, held := d.sight.Turn, a.held.set
	share := func(cards engine.Set, steps int) int {
		return d.unseen.CopiesIn(cards) * steps / max(d.unseen.Total, 1)
	}
	if limit := cmp.Or(turn.Rules.KnockoutAt, turn.Rules.HandLimit); limit > 0 {
		in.add(inRoom + min(max(limit-a.size, 0), 9))
		in.add(inRoom + 10 + min(max(limit-next.size, 0), 9))
	}
	if turn.Stage == engine.Jumping {
		in.add(inWaited + bit(a.move.Action == uno.Play))
	}
	if twins := turn.Twins(a.top); !twins.Empty() {
		in.add(inTwin + bit(held.Meets(twins))*3 + min(d.unseen.CopiesIn(twins), 2))
	}
	if held.Empty() {
		return
	}
	if turn.Rules.MultiPlay != uno.MultiPlayNone || turn.Rules.JumpIn {
		saved := 0
		for s := held; !s.Empty(); s = s.Rest() {
			if group := turn.Again(s.First()); !group.Empty() {
				saved += d.heldOf(a, group) - 1
				s = s.Without(group).Or(s.First().Set())
			}
		}
		in.add(inGroups + min(a.held.size-saved-1, 7)*6 + min(saved, 5))
	}
	if shields := turn.AnswersTo(engine.DrawCards.And((a.move.Color & 3).Set()).First(), a.move.Color); !shields.Empty() {
		in.add(inShields + min(d.heldOf(a, shields), 3)*4 + min(share(shields, 12), 3))
	}
	if movers := turn.HandMovers().And(d.sight.Deck().Set()); !movers.Empty() {
		swaps := movers.And(engine.Swappers)
		in.add(inMovers + (min(d.heldOf(a, swaps), 2)*3+min(d.heldOf(a, movers.Without(swaps)), 2))*3 + min(share(movers, 20), 2))
	}
}

// heldOf is how many of some cards the mover holds after the move.
func (d *Describer) heldOf(a *aftermath, cards engine.Set) int {
	if cards = cards.And(a.held.set); a.phase == swapped {
		return cards.Len()
	}
	return d.sight.Hand.CountIn(cards) - bit(cards.Has(a.move.Card))
}
