package features

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// power is a sort of card that does more than a number does.
type power uint8

const (
	keeps power = iota // skips or reverses
	hits               // is coloured, and makes a debt
	flips
	names // is a plain wild
	wildHits
	powers
	// As a reply, a number is one of two further sorts.
	stays, switches, replies = powers, powers + 1, powers + 2
)

// powerOf is stays for a number.
var powerOf = func() (sorts [engine.Faces]power) {
	for _, sort := range [...]struct {
		power power
		cards engine.Set
	}{{stays, engine.AllCards}, {keeps, engine.Actions}, {hits, engine.DrawCards}, {flips, engine.Flips}, {names, engine.Wilds}, {wildHits, wildDraws}} {
		for card := range sort.cards.All {
			sorts[card] = sort.power
		}
	}
	return sorts
}()

// strength is how many cards of each power are expected, and last how many numbers.
type strength [powers + 1]float32

func (s *strength) add(g *belief.Guess, copies float32) {
	for face, chance := range g.All {
		s[powerOf[face%engine.Faces]] += float32(copies * chance)
	}
}

func strengthOf(h *belief.Hunch) (s strength) {
	for i := range h.Cards {
		s.add(&h.Cards[i], 1)
	}
	return s
}

// amounts is how many bands amountLadder has above its first. It is for expected cards, in quarters.
const amounts = 6

var amountLadder = newLadder(1, 3, 5, 7, 10, 14)

// likely is the chance from which something is taken to be so.
const likely = 0.7

// faces is what the backs say of a decision, whatever its move.
type faces struct {
	// behind is the other side of the mover's hand, and deck the next card that is drawn.
	behind strength
	deck   belief.Guess

	// The rest is about one seat, the next to play after the move last described.
	seat         int
	hunch        *belief.Hunch
	whole        bool // it has a guess at every card
	inPlay, back strength
	blockers     engine.Set // the mover's cards on which it has probably nothing to lay
	upcoming     int        // the band of the chances that it, and the mover, cannot follow the next Flip
}

func (d *Describer) describeFlipTable() {
	turn, backs, f := d.sight.Turn, d.sight.Backs, &d.faces
	d.constants.add(inSide + (int(turn.Side)*2+bit(backs.Insight.Backs && !turn.Rules.HiddenBacks))*2 + bit(backs.Insight.Pairs))
	f.behind, f.deck, f.seat = strengthOf(backs.Hunch(turn.Seat, turn.Side.Other())), backs.Guess(backs.Deck, turn.Side), engine.NoSeat
}

// watch makes the faces about a seat.
func (d *Describer) watch(seat int) *faces {
	turn, backs, f := d.sight.Turn, d.sight.Backs, &d.faces
	if f.seat == seat {
		return f
	}
	f.seat, f.hunch, f.blockers, f.upcoming = seat, backs.Hunch(seat, turn.Side), engine.Set{}, -1
	theirs, ours := backs.Hunch(seat, turn.Side.Other()), backs.Hunch(turn.Seat, turn.Side.Other())
	f.inPlay, f.back = strengthOf(f.hunch), strengthOf(theirs)
	if f.whole = len(f.hunch.Cards) >= d.sight.Size(seat); f.whole && f.hunch.Lacks(engine.Wilds) >= likely {
		for card := range d.held.set.All {
			for color := card.Leaves(0); color <= card.Leaves(engine.Colors-1); color++ {
				if f.hunch.Lacks(engine.Follows(card, color)) >= likely {
					f.blockers = f.blockers.Or(card.Set())
				}
			}
		}
	}
	if top := backs.Upcoming(); !top.Blank() && len(theirs.Cards) > 0 {
		var stuck, selfStuck float32
		for face, chance := range top.All {
			if follows := engine.Follows(face, face.Color()); !face.IsWild() {
				stuck, selfStuck = stuck+float32(chance*theirs.Lacks(follows)), selfStuck+float32(chance*ours.Lacks(follows))
			}
		}
		f.upcoming = step(stuck, 4)*3 + step(selfStuck, 3)
	}
	return f
}

// foreseeDrawToColor counts the cards that such a penalty is expected to bring.
func (d *Describer) foreseeDrawToColor(a *aftermath) {
	turn := d.sight.Turn
	more := int(float32(1-d.faces.deck.In(a.move.Color.Set())) * float32(d.unseen.Haul(a.move.Color&3)))
	switch {
	case a.phase == tookDebt && turn.DrawsToColor():
		a.size += turn.Draws(a.size, more)
	case a.effect.Victim != engine.NoSeat && a.top.DrawsToColor():
		a.effect.Penalty += more
	}
}

// describeFlip covers what the backs show, and what the next Flip would change.
func (d *Describer) describeFlip(a *aftermath, next *rival, slots [engine.Colors]engine.Color, in *Inputs) {
	turn, side := d.sight.Turn, int(d.sight.Turn.Side)
	in.add(inSideRace + (side*11+min(a.size, 10))*11 + min(next.size, 10))
	if a.phase == swapped {
		return
	}
	f := d.watch(a.next)
	var own strength
	for card := range a.held.set.All {
		own[powerOf[card%engine.Faces]] += float32(d.sight.Hand.Count(card) - bit(card == a.move.Card))
	}
	behind := f.behind
	if backs := d.sight.Backs; a.move.Action == uno.Play {
		behind.add(new(backs.Guess(backs.Hands[turn.Seat][backs.Spare(a.move.Card)], turn.Side.Other())), -1)
	}
	for hand, s := range [...]*strength{&own, &behind, &f.inPlay, &f.back} {
		for sort, cards := range s[:powers] {
			if band := amountLadder.of(int(float32(cards*4) + 0.5)); band > 0 {
				in.add(inPowers + ((hand*2+side)*int(powers)+sort)*amounts + band - 1)
			}
		}
	}
	for slot, color := range slots {
		if a.held.set.And(engine.Flips).Meets(color.Set()) {
			in.add(inSlotFlip + side*4 + slot)
		}
	}
	if f.upcoming >= 0 {
		in.add(inUpcoming + (bit(own[flips] > 0)*2+bit(f.inPlay[flips] > 1-likely))*4*3 + f.upcoming)
	}
	blocked := d.Outlook.Stuck
	if len(f.hunch.Cards) > 0 {
		blocked = d.describeReplies(a, next, f, &own, slots, in)
	}
	d.describeDeck(a, f, blocked, slots, in)
	if turn.Playing() > 2 {
		d.describeWatched(a, in)
	}
}

// describeReplies covers what the next player can lay, and returns the chance that it is nothing.
func (d *Describer) describeReplies(a *aftermath, next *rival, f *faces, own *strength, slots [engine.Colors]engine.Color, in *Inputs) float32 {
	follows, again, unsure := engine.Follows(a.top, a.move.Color), bit(a.phase == playedAndMovesAgain), 0
	// These add up chances, of which more than one whole says no more.
	var sorts [replies]float32
	var reaches, armed [engine.Colors]float32
	var exposed float32
	for i := range f.hunch.Cards {
		unsure += bit(!f.hunch.Cards[i].Sure())
		for face, chance := range f.hunch.Cards[i].All {
			sort, color := powerOf[face%engine.Faces], face.Color()
			if sort <= hits {
				armed[color] += chance
			}
			if !follows.Has(face) {
				continue
			}
			if sorts[sort+power(bit(sort == stays && color != a.move.Color))] += chance; !face.IsWild() && sort != flips {
				reaches[color] += chance
				exposed += float32(chance * float32(bit(!a.held.set.Meets(engine.Follows(face, color)))))
			}
		}
	}
	few := min(next.size, 3) - 1
	for sort, chance := range sorts {
		if chance > 0.05 {
			in.add(inReplies + ((int(d.sight.Turn.Side)*int(replies)+sort)*3+few)*4 + step(chance, 4))
		}
	}
	for slot, color := range slots {
		for kind, chance := range [...]float32{reaches[color], armed[color]} {
			if chance > 0.05 {
				in.add(inTheirSlot + (slot*2+kind)*4 + step(chance, 4))
			}
		}
	}
	in.add(inGuessed + min((unsure+1)/2, 3)*4 + min(max(next.size-len(f.hunch.Cards), 0), 3))
	in.add(inExposed + min(a.size-1, 4)*5 + step(exposed, 5))
	if !f.whole {
		return d.Outlook.Stuck
	}
	handovers := func(size int, s *strength) int {
		return min(max(int(float32(size)-s[keeps]-s[hits]-s[wildHits]+0.5), 0), 8)
	}
	in.add(inTurnRace + (again*9+handovers(a.size, own))*9 + handovers(next.size, &f.inPlay))
	blockers := a.held.set.And(f.blockers).And(engine.Numbers.Or(engine.PlainWilds))
	n := d.heldOf(a, blockers)
	in.add(inBlockers + (min(n, 5)*6+min(max(handovers(a.size, own)-n, 0), 5))*2 + bit(blockers.Meets(follows)))
	blocked := f.hunch.Lacks(follows)
	if in.add(inBlocked + (again*4+min(next.size, 4)-1)*8 + step(blocked, 8)); a.next != a.effect.Victim {
		d.Outlook.Stuck = blocked
	}
	return blocked
}

// describeDeck covers the next card that is drawn.
func (d *Describer) describeDeck(a *aftermath, f *faces, blocked float32, slots [engine.Colors]engine.Color, in *Inputs) {
	turn, backs := d.sight.Turn, d.sight.Backs
	draws := bit(a.phase == drawing || a.phase == drawingAgain || a.phase == tookDebt)
	var inPlay, back strength
	inPlay.add(&f.deck, 1)
	back.add(new(backs.Guess(backs.Deck, turn.Side.Other())), 1)
	for face, s := range [...]*strength{&inPlay, &back} {
		for sort, chance := range s[:powers] {
			if chance > 0.15 {
				in.add(inDeckPower + (((face*2+draws)*2+int(turn.Side))*int(powers)+sort)*2 + bit(chance > likely))
			}
		}
	}
	if f.deck.Blank() {
		return
	}
	if a.top.DrawsToColor() && a.effect.Victim != engine.NoSeat {
		in.add(inToColor + step(f.deck.In(a.move.Color.Set()), 4))
	}
	fits := f.deck.In(engine.Follows(a.top, a.move.Color))
	in.add(inDeckFits + (draws*3+step(blocked, 3))*5 + step(fits, 5))
	for slot, color := range slots {
		if chance := f.deck.In(color.Set()); chance > 0.15 {
			in.add(inDeckSlot + (draws*4+slot)*2 + bit(chance > likely))
		}
	}
	if draws == 1 && f.whole {
		var blocks float32
		for face, chance := range f.deck.All {
			blocks += float32(chance * f.hunch.Lacks(engine.Follows(face, face.Color())))
		}
		in.add(inDeckBlocks + bit(fits > 0.4)*3 + step(blocks, 3))
	}
}

// describeWatched covers the seat that plays after the next, and the one that plays before the mover.
func (d *Describer) describeWatched(a *aftermath, in *Inputs) {
	turn := d.sight.Turn
	for role, seat := range [...]int{a.seatAfter(turn, a.next, 1), a.seatAfter(turn, turn.Seat, -1)} {
		if seat == turn.Seat || seat == a.next {
			continue
		}
		hunch := d.sight.Backs.Hunch(seat, turn.Side)
		if size := d.sizeAfter(a, seat); len(hunch.Cards) >= size {
			in.add(inSeatBlocked + (role*3+min(size, 3)-1)*5 + step(hunch.Lacks(engine.Follows(a.top, a.move.Color)), 5))
		}
		s := strengthOf(hunch)
		for sort, cards := range s[:powers] {
			if band := amountLadder.of(int(cards * 4)); band > 0 {
				in.add(inSeatPowers + ((role*2+int(turn.Side))*int(powers)+sort)*3 + min(band/2, 2))
			}
		}
	}
}
