package features

import (
	"math/bits"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/uno"
)

var seatBand = [...]int{0, 0, 0, 1, 2, 3, 4, 5, 5, 6}

// describeTable prepares what is the same for every move of the decision.
func (d *Describer) describeTable(g *goal.Goal) {
	sight, turn, in := d.sight, d.sight.Turn, &d.constants
	in.n = 0
	in.add(inTable + int(sight.Recall)*7 + seatBand[min(turn.Playing(), len(seatBand)-1)])
	if playing := turn.Playing(); playing >= len(seatBand) {
		band, _ := slices.BinarySearch(crowds[:], playing)
		in.add(inLargeTable + band)
	}
	opposition := sight.Opposition()
	addFlags(in, inManner, d.objective == goal.Points, d.objective == goal.Place, g.Style == goal.Natural, opposition < 0.5)
	addFlags(in, inBrisk, d.brisk)
	if turn.Seats == 2 {
		for trait, odds := range sight.Leanings(1 - turn.Seat) {
			if lean, ok := belief.LeanOf(odds); ok {
				in.add(inTraits + trait*belief.Leans + lean)
			}
		}
	}
	if band := opposition.Band(); band < belief.Bands-1 {
		in.add(inOpposition + band)
		in.add(inOpposition + belief.Bands + opposition.Tier())
	}
	if d.party = turn.Rules != (uno.Rules{Decks: 1, Deck: uno.Deck{Flip: turn.Rules.Deck.Flip}, HiddenBacks: turn.Rules.HiddenBacks}); d.party {
		describeRules(turn, in)
	}
	if d.extended = sight.Profile().LaterCards; d.extended {
		d.describeExtendedTable()
	}
	if sight.Backs != nil {
		d.describeFlipTable()
	}
	d.describeTeam()

	decks := turn.Rules.Decks
	perDeck := func(cards engine.Set) int { return min((d.unseen.CopiesIn(cards)+decks-1)/decks, 4) }
	in.add(inUnseenWild + perDeck(engine.PlainWilds)*5 + perDeck(wildDraws))
	in.add(inDeck + min(max(d.unseen.Total+d.held.size-sight.Cards()+5, 0)/8, 11))

	unit, actions := 40/float32(max(d.unseen.Total, 1)), 0
	for color := range engine.Color(engine.Colors) {
		d.dangers[color] = d.unseen.CopiesIn(engine.Actions.And(color.Set()))
		actions += d.dangers[color]
		d.shares[color] = uint64(min(int(float32(d.unseen.Classes[color])*unit), 15))<<keyShare | uint64(color)
		if d.seesImage() {
			d.shares[color] |= uint64(step(d.Estimate(turn.Seat).Lacks[color], 8)) << keyImage
		}
	}
	in.add(inRichness + min(int(float32(actions)*unit), 15))
	if turn.Rules.Deck != (uno.Deck{}) && sight.Backs == nil {
		in.add(inWildShare + min(int(float32(d.unseen.Classes[belief.WildClass])*unit/2), 7))
		in.add(inDrawShare + min(int(float32(d.unseen.CopiesIn(engine.DrawCards))*unit/2), 7))
	}
}

func (d *Describer) describeTeam() {
	turn, teammates, shortest, weakest := d.sight.Turn, 0, 7, belief.Expert
	for team := d.sight.Team &^ turn.Out &^ (1 << turn.Seat); team != 0; team &= team - 1 {
		if seat := bits.TrailingZeros64(team); seat < turn.Seats {
			teammates, shortest, weakest = teammates+1, min(shortest, d.sight.Size(seat)), min(weakest, d.sight.Reading(seat))
		}
	}
	if teammates > 0 {
		d.constants.add(inTeam + min(teammates-1, 2)*8 + shortest)
		d.constants.add(inAlly + weakest.Tier())
	}
}

// seesImage reports whether it is worth the time to know what the others believe of the mover. Its backs would say more.
func (d *Describer) seesImage() bool {
	return d.sight.Turn.Seats == 2 && d.sight.Recall == belief.Everything && d.sight.Backs == nil
}

func describeRules(turn *engine.Turn, in *Inputs) {
	r, base, stacking := &turn.Rules, inRule, min(turn.Rules.Stacking, uno.StackingAny)
	if r.Stacking == uno.StackingByValue { // among the classic cards they are the same
		stacking = uno.StackingSameOrHigher
	}
	for _, choice := range [...]struct{ value, options int }{
		{int(stacking), 4}, {int(r.WildDrawFour), 3}, {int(r.AfterDraw), 3},
	} {
		if choice.value > 0 {
			in.add(base + choice.value - 1)
		}
		base += choice.options
	}
	addFlags(in, base, r.DrawUntilPlayable, r.ForcedPlay, r.ReverseNeverSkips, r.NoWildOnWild, r.NoWildFinish, r.NoActionFinish,
		turn.NumbersMoveHands(), r.Decks > 1)
	addFlags(in, inPartyRule, r.Stacking == uno.StackingAnyColor, r.ReverseDeflects, r.SkipDeflects, r.DeflectNeedsMatch,
		r.MultiPlay == uno.MultiPlayIdentical, r.MultiPlay == uno.MultiPlaySameNumber, r.JumpIn,
		!r.SevenSwaps && r.ZeroRotates, r.SevenSwaps && !r.ZeroRotates,
		r.ChallengeStacked, r.NoDrawFinish, r.VictimKeepsTurn, r.HandLimit > 0, r.KnockoutAt > 0,
		r.Deck.Copies(uno.WildSwap) > 0, r.Deck.Copies(uno.WildShuffle) > 0)
}

// addFlags makes true one input for each flag that is set, counting from first.
func addFlags(in *Inputs, first int, flags ...bool) {
	for i, set := range flags {
		if set {
			in.add(first + i)
		}
	}
}
