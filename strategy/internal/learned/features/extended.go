package features

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// A ladder sorts a number into bands. It has the band of each number from its least on.
type ladder struct {
	least int
	bands []uint8
}

// newLadder takes the numbers with which the second band and each later one start.
func newLadder(starts ...int) ladder {
	l := ladder{least: starts[0] - 1, bands: []uint8{0}}
	for band, start := range starts {
		for l.least+len(l.bands) < start {
			l.bands = append(l.bands, uint8(band))
		}
		l.bands = append(l.bands, uint8(band+1))
	}
	return l
}

func (l *ladder) of(n int) int { return int(l.bands[min(max(n-l.least, 0), len(l.bands)-1)]) }

// How many bands each ladder has.
const (
	sizes   = 14
	rooms   = 10
	gaps    = 11
	margins = 6
)

var (
	sizeLadder   = newLadder(2, 3, 4, 5, 6, 8, 10, 13, 16, 18, 20, 22, 24)
	roomLadder   = newLadder(3, 5, 7, 9, 11, 13, 15, 17, 21)
	gapLadder    = newLadder(-11, -7, -4, -2, 0, 1, 3, 5, 8, 12)
	marginLadder = newLadder(1, 3, 5, 8, 12)
	debtLadder   = newLadder(3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 24)
	fireLadder   = newLadder(1, 3, 5, 8, 11, 15, 21)
	unsureLadder = newLadder(1, 2, 4, 7, 12)
	// countLadder is for the cards that a hand is expected to hold, in twentieths.
	countLadder = newLadder(1, 3, 6, 11, 19, 26, 39)
)

func countBand(expected float32) int { return countLadder.of(int(expected * 20)) }

// room is how many more cards knock a hand of some size out.
func (d *Describer) room(size int) int {
	if limit := d.sight.Turn.Rules.KnockoutAt; limit > 0 {
		return limit - size
	}
	return uno.MaxHandSize
}

func (d *Describer) describeExtendedTable() {
	r, in := &d.sight.Turn.Rules, &d.constants
	addFlags(in, inLaterRule, r.Stacking == uno.StackingByValue, r.KnockoutSetsAside, r.KnockoutPoints > 0, r.FinishCancelsDebt,
		r.OptionalSwap, r.LastZeroRotates, r.Deck.Copies(uno.WildDrawFour) == 0, r.KnockoutAt == 0)
	for sort, copies := range d.armory.count(d.sight, &d.unseen) {
		in.add(inUnseenArms + sort*12 + min(copies*96/max(d.unseen.Total, 1), 11))
	}
}

// describeExtended covers what the big draw cards, the trades, the shedding and the knockouts make matter.
func (d *Describer) describeExtended(a *aftermath, next *rival, slots [engine.Colors]engine.Color, in *Inputs) {
	again := bit(a.phase == playedAndMovesAgain || a.phase == swapped && a.effect.Next == d.sight.Turn.Seat)
	in.add(inWideRace + (again*sizes+sizeLadder.of(a.size))*sizes + sizeLadder.of(next.size))
	if a.phase == swapped {
		in.add(inUnsure + 6 + unsureLadder.of(a.size-a.held.size))
	}
	shortest := next.size
	if d.sight.Turn.Playing() > 2 {
		shortest = d.describeSeats(a, in)
	}
	best := d.describeDraws(a, next, again, in)
	d.describeTrades(a, gapLadder.of(a.size-shortest), again, in)
	d.describeSlots(a, slots, in)
	unknown := next.unknown()
	d.describeRival(a, next, &unknown, in)
	if a.effect.Debt > 0 {
		d.describeStakes(a, next, &unknown, best, in)
	}
	d.describeRisk(a, in)
}

// describeSeats returns the fewest cards of another seat.
func (d *Describer) describeSeats(a *aftermath, in *Inputs) (shortest int) {
	turn, longest := d.sight.Turn, 0
	shortest = uno.MaxHandSize
	for seat := range turn.Seats {
		if seat != turn.Seat && !turn.IsOut(seat) {
			size := d.sizeAfter(a, seat)
			shortest, longest = min(shortest, size), max(longest, size)
		}
	}
	behind := d.sizeAfter(a, a.seatAfter(turn, turn.Seat, -1))
	in.add(inSeatSize + sizeLadder.of(d.sizeAfter(a, a.seatAfter(turn, turn.Seat, 2))))
	in.add(inSeatSize + sizes + sizeLadder.of(behind))
	in.add(inShortest + sizeLadder.of(shortest)*(sizes/2) + sizeLadder.of(a.size)/2)
	in.add(inBehind + bit(a.held.set.Meets(d.armory.cards[trader].Without(engine.Swappers)))*gaps + gapLadder.of(a.size-behind))
	in.add(inLongest + roomLadder.of(d.room(longest)))
	return shortest
}

// describeDraws covers the mover's draw cards, and returns one more than the best grade, or 0.
func (d *Describer) describeDraws(a *aftermath, next *rival, again int, in *Inputs) (best int) {
	var held [grades]int
	cards, fire, ready := 0, 0, 0
	follows := engine.Follows(a.top, a.move.Color)
	for card := range a.held.set.And(engine.DrawCards).All {
		n, grade := d.heldOf(a, card.Set()), gradeOf(card)
		held[grade] += n
		cards, fire, best = cards+n, fire+n*card.Penalty(), max(best, grade+1)
		ready = max(ready, (grade+1)*bit(follows.Has(card)))
	}
	for grade, n := range held {
		if n > 0 {
			in.add(inGrades + grade*3 + min(n, 3) - 1)
		}
	}
	theirs := roomLadder.of(d.room(next.size))
	in.add(inBest + best*6 + min(cards, 5))
	in.add(inShield + best*rooms + roomLadder.of(d.room(a.size)))
	in.add(inFirepower + fireLadder.of(fire)*rooms + theirs)
	in.add(inReady + (again*(grades+1)+ready)*rooms + theirs)
	in.add(inOddWilds + min(d.heldOf(a, reversingDraws), 2)*3 + min(d.heldOf(a, engine.Roulettes), 2))
	return best
}

// describeTrades covers the mover's cards that move the hands.
func (d *Describer) describeTrades(a *aftermath, gap, again int, in *Inputs) {
	traders := d.armory.cards[trader]
	if traders.Meets(d.sight.Deck().Set()) {
		swaps, rotations := d.heldOf(a, traders.And(engine.Swappers)), d.heldOf(a, traders.Without(engine.Swappers))
		in.add(inTraders + (min(swaps, 2)*3+min(rotations, 2))*gaps + gap)
		in.add(inTradeReady + (again*2+bit(a.held.set.And(traders).Meets(engine.Follows(a.top, a.move.Color))))*gaps + gap)
	}
}

func (d *Describer) describeSlots(a *aftermath, slots [engine.Colors]engine.Color, in *Inputs) {
	lean, sheds := a.size, 0
	for slot, color := range slots {
		held := a.held.set.And(color.Set())
		if traders := held.And(d.armory.cards[trader]); !traders.Empty() {
			in.add(inSlotTrade + slot*4 + 2*bit(traders.Meets(engine.Swappers)) + bit(!traders.Without(engine.Swappers).Empty()))
		}
		if held.Meets(engine.Shedders) {
			counts := &a.held.colors[color]
			n := int(counts[numbers] + counts[skips] + counts[reverses] + counts[draws])
			in.add(inSlotShed + slot*8 + min(n, 8) - 1)
			lean, sheds = lean-n+1, sheds+1
		}
		grade := max(bit(held.Meets(engine.DrawCards)), 2*bit(held.Meets(engine.DrawsAtLeast(3))))
		if keepers := min(d.heldOf(a, held.And(engine.SkipAlls)), 2); keepers+grade > 0 {
			in.add(inSlotArms + (slot*3+keepers)*3 + grade)
		}
	}
	in.add(inLean + sizeLadder.of(lean)*4 + min(sheds, 3))
}

// describeRival covers what the next player may do to the mover.
func (d *Describer) describeRival(a *aftermath, next *rival, unknown *[belief.Classes]float32, in *Inputs) {
	expected := d.armory.expect(next, unknown)
	var higher, fire float32
	for grade := grades - 1; grade >= 0; grade-- {
		higher, fire = higher+expected[grade], fire+float32(expected[grade]*gradeValues[grade])
		in.add(inTheirArms + grade*8 + countBand(higher))
	}
	in.add(inTheirFire + fireLadder.of(int(fire))*rooms + roomLadder.of(d.room(a.size)))
	if traders := d.armory.cards[trader]; traders.Meets(d.sight.Deck().Set()) {
		gap := gapLadder.of(a.size - next.size)
		in.add(inTheirTrade + countBand(expected[trader])*gaps + gap)
		in.add(inTheirTrade + (8+countBand(d.expectIn(next, unknown, traders.And(engine.Follows(a.top, a.move.Color)))))*gaps + gap)
	}
	in.add(inTheirShed + countBand(expected[shedder])/2*sizes + sizeLadder.of(next.size))
	in.add(inCornered + step(d.Outlook.Stuck, 8)*rooms + roomLadder.of(d.room(next.size)))
	in.add(inUnsure + unsureLadder.of(next.size-next.known.Len()))
}

// describeStakes covers a debt that may be answered. best is that of describeDraws.
func (d *Describer) describeStakes(a *aftermath, next *rival, unknown *[belief.Classes]float32, best int, in *Inputs) {
	turn, debt := d.sight.Turn, a.effect.Debt
	own, answers := bit(a.effect.Next == turn.Seat), turn.AnswersTo(a.top, a.move.Color)
	theirs, ours := countBand(d.expectIn(next, unknown, answers)), d.heldOf(a, answers)
	in.add(inOwed + own*12 + debtLadder.of(debt))
	in.add(inRaised + (own*grades+max(gradeOf(a.top), 0))*(grades+1) + best)
	if own == 1 {
		in.add(inMargin + (margins+marginLadder.of(d.room(a.size)-debt))*8 + min(ours, 7))
	} else {
		in.add(inMargin + marginLadder.of(d.room(next.size)-debt)*8 + theirs)
	}
	in.add(inReturn + (marginLadder.of(d.room(a.size)-debt-a.top.Penalty())*2+bit(ours > own))*4 + theirs/2)
}

// describeRisk covers a Roulette, and a draw that goes on until a card plays.
func (d *Describer) describeRisk(a *aftermath, in *Inputs) {
	turn, follows := d.sight.Turn, engine.Follows(a.top, a.move.Color)
	stoppers := d.unseen.Classes[a.move.Color&3]
	var kind int
	switch {
	case a.spun == turn.Seat:
		kind = 2
	case a.spun != engine.NoSeat:
		in.add(inSpun + roomLadder.of(d.room(d.sight.Size(a.spun))))
		return
	case (a.phase == drawing || a.phase == drawingAgain) && turn.Rules.DrawUntilPlayable:
		kind, stoppers = bit(a.held.set.Meets(follows)), stoppers+d.unseen.CopiesIn(follows.Without(a.move.Color.Set()))
	default:
		return
	}
	// The card that fills the hand knocks it out even if it would have ended the drawing.
	risk, left := float32(1), d.unseen.Total
	for room := d.room(d.held.size); room > 1 && risk > 1e-3; room, left = room-1, left-1 {
		risk *= float32(max(left-stoppers, 0)) / float32(max(left, 1))
	}
	in.add(inRisk + kind*odds + step(float32(math.Sqrt(float64(risk))), odds))
	halves := 2 * (d.unseen.Total + 1) / (stoppers + 1)
	in.add(inHaul + kind/2*8 + min(max(halves-3-kind/2*3, 0), 7))
}
