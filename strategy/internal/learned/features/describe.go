package features

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
)

// Describe lists the inputs for a prospect that does not end the leg, beside the Constants.
func (d *Describer) Describe(p *Prospect, in *Inputs) {
	var a aftermath
	var next rival
	d.foresee(p, &a)
	d.rivalAfter(&a, a.next, &next)

	color := a.move.Color
	unmatched := next.Lacks[color] * next.lacksRank(a.top, color, &d.unseen)
	d.Outlook = Outlook{Next: a.next, Stuck: unmatched * next.Lacks[belief.WildClass]}

	in.n = 0
	again := bit(a.phase == playedAndMovesAgain)
	in.add(inPhase + int(a.phase)*7 + min(a.size, 6))
	in.add(inSize + min(a.size, 30))
	in.add(inRace + (again*13+min(a.size, 12))*13 + min(next.size, 12))
	if d.brisk {
		in.add(inBrisk + 1 + bit(a.phase > playedAndMovesAgain)*16 + min(a.size, 15))
	}

	few := min(next.size, 3) - 1
	in.add(inNextSize + bit(d.sight.Allied(a.next))*31 + min(next.size, 30))
	in.add(inStuck + (again*3+few)*2*odds + step(unmatched, 2*odds))
	in.add(inNoWild + few*odds + step(next.Lacks[belief.WildClass], odds))
	in.add(inTheirWilds + min(int(next.Expected[belief.WildClass]*3), 7))
	in.add(inDanger + min(d.dangers[color&3], 6))
	if d.sight.Recall == belief.Everything {
		in.add(inHoard + min((next.size-1)/3, 3)*8 + step(next.hidden.ActionShare, 8))
	}
	in.add(inHabits + int(next.hidden.EarlyWilds)*4 + int(next.hidden.Surprises))
	if known := next.known.Len(); known > 0 {
		follows := max(bit(next.known.Meets(color.Set())), 2*bit(!next.known.And(engine.Follows(a.top, color)).Without(color.Set()).Empty()))
		in.add(inKnown + (min(known-1, 3)*4+min(next.size-known, 3))*3 + follows)
	}

	if a.phase == swapped {
		d.describeSwap(&a, in)
	}
	if a.held.size > 0 {
		d.describeHand(&a, &next, in)
	}
	if d.party {
		d.describeParty(&a, &next, in)
	}
	d.describeDebt(&a, &next, in)
	slots := d.describeColors(&a, &next, in)
	if d.extended {
		d.describeExtended(&a, &next, slots, in)
	}
	if d.sight.Backs != nil {
		d.describeFlip(&a, &next, slots, in)
	}
	if d.sight.Turn.Seats > 2 {
		in.add(inNextRead + d.sight.Reading(a.next).Tier()*3 + few)
		d.describeOthers(&a, slots, in)
	} else {
		d.describeShown(&a, slots, in)
		describeChains(&a.held, slots, in)
	}
}

// describeShown covers what a change of colour tells the opponent: that the mover may lack the old one.
func (d *Describer) describeShown(a *aftermath, slots [engine.Colors]engine.Color, in *Inputs) {
	if left := slices.Index(slots[:], d.sight.Turn.Color); left > 0 {
		in.add(inShown + (2*bit(a.top.IsWild())+bit(a.phase == playedAndMovesAgain))*4 + left)
	}
}

// describeChains is for two players, between whom an action card keeps the turn.
func describeChains(h *holding, slots [engine.Colors]engine.Color, in *Inputs) {
	reach, groups := h.chains()
	others, ends := h.total(numbers)+h.wilds, h.wilds+h.wildDraws > 0
	for slot, color := range slots {
		if reach[color] > 0 {
			in.add(inReach + slot*9 + min(reach[color], 8))
			ends = ends || h.colors[color][numbers] > 0
		}
	}
	in.add(inChain + (min(max(groups-1-h.wildDraws, 0), 2)*6+min(others, 5))*2 + bit(ends))
	in.add(inArsenal + min(h.size-others, 13))
}

func (d *Describer) describeHand(a *aftermath, next *rival, in *Inputs) {
	h, turn := &a.held, d.sight.Turn
	wilds := h.wilds + h.wildDraws
	in.add(inWilds + (min(h.wilds, 2)*3+min(h.wildDraws, 2))*7 + min(h.size-wilds, 6))
	in.add(inWildRace + min(wilds, 3)*7 + min(next.size, 6))
	turns := h.size
	if turn.Seats == 2 {
		turns = h.total(numbers) + h.wilds
	}
	in.add(inPath + min(turns, 9)*4 + min(h.deadEnds(), 3))
	var ranks engine.RankSet
	var lacking engine.Set // the cards of each colour that the hand lacks
	colors := 0
	for color := range engine.Color(engine.Colors) {
		if held := h.set.RanksIn(color); held != 0 {
			ranks, colors = ranks|held, colors+1
		} else {
			lacking = lacking.Or(color.Set())
		}
	}
	in.add(inSpread + min(ranks.Len(), 8)*5 + colors)
	outs := d.unseen.CopiesIn(lacking.And(ranks.Cards()))
	if h.size <= 3 {
		in.add(inOuts + (h.size-1)*13 + min(outs/turn.Rules.Decks, 12))
	}
	if d.objective == goal.Points {
		in.add(inPoints + min(h.points/3, 20+h.points/12, 39))
		in.add(inHeavy + min(h.points/30, 9))
	}

	// What the others may do to the top card, and what a draw may bring.
	covered, turned := outs, [2]int{}
	for color := range engine.Color(engine.Colors) {
		holds := bit(h.set.Meets(color.Set()))
		covered += holds * d.unseen.Classes[color]
		if color != a.move.Color && !a.top.IsWild() {
			turned[holds] += d.unseen.Copies(engine.NewCard(color, a.top.Rank()))
		}
	}
	total := max(d.unseen.Total, 1)
	in.add(inCover + min(h.size-1, 3)*odds + min(covered*odds/total, odds-1))
	if decks := turn.Rules.Decks; decks > 1 {
		in.add(inTurned + min(turned[0]/decks, 4)*5 + min(turned[1]/decks, 4))
	} else {
		in.add(inTurned + min(turned[0], 4)*5 + min(turned[1], 4))
	}
	if a.phase == drawing || a.phase == drawingAgain {
		fits := d.unseen.Classes[a.move.Color&3] + d.unseen.Classes[belief.WildClass] + turned[0] + turned[1]
		in.add(inLuck + bit(h.set.Meets(engine.Follows(a.top, a.move.Color)))*odds + min(fits*2*odds/total, odds-1))
	}
}

func (d *Describer) describeDebt(a *aftermath, next *rival, in *Inputs) {
	turn, e := d.sight.Turn, &a.effect
	if a.phase == challenging {
		honest := float32(1)
		if turn.Previous != engine.NoColor {
			honest = d.Estimate(turn.Accused()).Lacks[turn.Previous]
		}
		in.add(inGuilt + step(honest, odds))
		in.add(inDebt + min(turn.Debt/2, 5)*3)
	}
	if e.Debt == 0 {
		return
	}
	answers := turn.AnswersTo(a.top, a.move.Color)
	in.add(inDebt + min(e.Debt/2, 5)*3 + min(a.held.set.And(answers).Len(), 2))
	if !answers.Empty() {
		expected := d.unseen.CopiesIn(answers) * next.size * 8 / max(d.unseen.Total, 1)
		in.add(inAnswer + min(expected, 7))
	}
	if e.Previous != engine.NoColor {
		in.add(inBluff + bit(a.held.set.Meets(e.Previous.Set()))*8 + min(a.size, 7))
	}
}
