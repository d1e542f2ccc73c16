package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Apply makes a move. It also takes moves that these rules forbid and a caller's own allow, so
// long as a played card is in the mover's hand. Any card that is laid on a debt hands it on.
func (t *Table) Apply(m Move) {
	switch {
	case m.Action == uno.Play:
		t.play(m)
	case m.Action == uno.Draw:
		t.draw()
	case m.Action == uno.Challenge:
		t.challenge()
	case t.Completes(m):
		t.complete(m)
	case m.Action == uno.NameColor && t.Choice == uno.ColorChoiceRoulette:
		t.spin(m.Color)
	case m.Action == uno.NameColor && t.Choice == uno.ColorChoiceFlip:
		t.nameAfterFlip(m.Color)
	case m.Action == uno.NameColor:
		t.nameColor(m.Color)
	case t.Stage == Jumping:
		t.offerNextJump()
	default:
		t.pass()
	}
}

func (t *Table) play(m Move) {
	hand := t.Hand()
	continues := t.Rules.MultiPlay != uno.MultiPlayNone && t.Continues(m, hand)
	if t.Rules.Deck.Flip {
		t.layPair(m.Card)
	} else {
		t.Deck.Discards = append(t.Deck.Discards, t.Top)
	}
	t.cover(m.Card)
	if t.Logging {
		t.recordPlay(m)
	}
	if hand.Remove(m.Card); Shedders.Has(m.Card) {
		t.shed(hand, m.Card.Sheds())
	}
	switch {
	case m.Card.Flips():
		t.playFlip(m)
		return
	case hand.size == 0:
		t.finish(m)
		return
	case continues:
		t.Color, t.Drawn, t.Stage = m.Color, NoCard, Running
		return
	case m.Target != 0 || t.mayMoveHands(m.Card):
		t.moveHands(m, true)
	}
	t.settle(m.Color)
}

// shed discards every copy of some cards from the mover's hand.
func (t *Table) shed(hand *Hand, cards Set) {
	for card := range hand.set.And(cards).All {
		for hand.set.Has(card) {
			hand.Remove(card)
			t.Deck.Discards = append(t.Deck.Discards, card)
			t.show(t.Seat, card, Shed)
		}
	}
}

// nameColor is for a wild that has no effect to come.
func (t *Table) nameColor(color Color) {
	if t.Color = color; t.Choice == uno.ColorChoiceAfterEffect {
		if t.Seat = int(t.Due); t.Debt > 0 {
			t.takeDebt()
		}
	}
	t.Choice = uno.NoColorChoice
}

// complete makes a move that Completes the top card.
func (t *Table) complete(m Move) {
	if t.awaitsTarget(m) {
		t.Color, t.Choice, t.Stage = m.Color, uno.NoColorChoice, Swapping
		return
	}
	t.moveHands(m, false)
	t.settle(m.Color)
}

// moveHands does to the hands what the top card does. laid says that m has just laid it.
func (t *Table) moveHands(m Move, laid bool) {
	effect := t.handEffectOf(t.Top, m.Target)
	switch effect {
	case uno.LeavesHands:
		return
	case uno.SwapsHands:
		hand, other := t.Hand(), &t.Hands[t.TargetOf(m)]
		if *hand, *other = *other, *hand; t.Rules.Deck.Flip {
			t.Sides.MoveHands(&t.Turn, &Event{Seat: uint8(t.Seat), Moved: effect, Target: m.Target})
		}
	case uno.RotatesHands:
		Rotate(t.Hands, t.Step, t.Out)
	case uno.ShufflesHands:
		t.shuffleHands()
	}
	if t.Logging {
		if !laid {
			t.record(uno.NoEvent, t.Seat, 0)
		}
		e := &t.Log[len(t.Log)-1]
		e.Moved, e.Target = effect, m.Target
	}
}

// shuffleHands keeps the pooled cards behind the discards while it deals them.
func (t *Table) shuffleHands() {
	d, kept := &t.Deck, len(t.Deck.Discards)
	for seat := range t.Hands {
		d.Discards, t.Hands[seat] = t.Hands[seat].AppendTo(d.Discards), Hand{}
	}
	pool := Deck{Cards: d.Discards[kept:], Rand: d.Rand}
	for seat := t.Seat; pool.Len() > 0; {
		seat = t.After(seat, 1)
		t.Hands[seat].Add(pool.takeAny())
	}
	d.Discards, d.Rand = d.Discards[:kept], pool.Rand
}

// finish ends the leg. A debt that the last card leaves is still drawn, since those cards count
// towards the score, unless the rules cancel it.
func (t *Table) finish(m Move) {
	t.Color = m.Color
	if finisher := t.Finisher(m.Card); finisher != t.Seat {
		t.moveHands(m, true)
		t.Seat = finisher
	} else if debt := t.Debt + m.Card.Penalty(); debt > 0 && !t.Rules.FinishCancelsDebt {
		t.give(t.After(t.Seat, int(traitsOf(m.Card).flip)), debt, uno.EventPenalty)
	}
	t.win()
}

func (t *Table) win() {
	t.Winner, t.Debt, t.Drawn, t.Previous, t.Stage = t.Seat, 0, NoCard, NoColor, InTurn
}

// PlayOn lets the others play for the next place once a seat has gone out, and reports whether two
// or more are left to. The last card has its effect on the turn, and may knock its victim out.
func (t *Table) PlayOn() bool {
	does, winner := traitsOf(t.Top), t.Winner
	if t.CameUp {
		does = traitsOf(NoCard)
	}
	t.Step *= int(does.flip)
	next := t.After(t.Seat, 1)
	if t.KnocksOut(t.Hands[next].size) {
		t.record(uno.NoEvent, next, 0)
		t.knockOut(next)
	}
	if t.Winner = winner; t.Playing() <= 2 {
		return false
	}
	t.Out, t.Winner = t.Out|1<<t.Seat, NoSeat
	if t.Logging {
		t.record(uno.NoEvent, t.Seat, 0)
		t.Log[len(t.Log)-1].Out = true
	}
	if t.Seat = next; t.IsOut(next) || does.hop > 1 || does.penalty > 0 && !t.Rules.VictimKeepsTurn && !t.Rules.FinishCancelsDebt {
		t.Seat = t.After(next, 1)
	}
	if t.Color == NoColor { // nobody draws for a last Roulette, or names what a last Flip brings up
		t.Choice = uno.ColorChoiceOpening
	}
	return true
}

// settle carries out the EffectOf the top card on the turn without building it: a struct of that
// size passes through memory, at a third of a playout's time.
func (t *Table) settle(color Color) {
	hop, step := t.onward(t.Top)
	next := t.wrap(t.Seat + hop*t.Step) // After is too large to be inlined
	if t.Out != 0 {
		next = t.After(t.Seat, hop)
	}
	t.Seat, t.Step, t.Drawn, t.Choice, t.Stage = next, step, NoCard, uno.NoColorChoice, InTurn
	if Roulettes.Has(t.Top) {
		if t.Color, t.Previous, t.Choice = NoColor, NoColor, uno.ColorChoiceRoulette; color != NoColor {
			t.spin(color) // a caller's own rules let its player name the colour
		}
		return
	}
	if t.Top.Penalty()+t.Debt == 0 {
		t.Color, t.Previous = color, NoColor
	} else {
		debt, previous, answerable := t.attack(t.Top, color)
		if t.Color, t.Debt, t.Previous = color, debt, previous; answerable {
			return
		}
		t.takeDebt()
	}
	if t.Rules.JumpIn {
		t.offerJumps()
	}
}

func (t *Table) draw() {
	if t.Debt > 0 {
		if t.Spins() {
			t.spin(t.Color)
			return
		}
		t.takeDebt()
		t.offerJumps()
		return
	}
	switch card := t.give(t.Seat, 1, uno.EventDraw); {
	case card == NoCard:
		t.pass()
	case t.Rules.KnockoutAt > 0 && t.knockOut(t.Seat):
		t.EndTurn()
	default:
		t.Stage = InTurn
		t.SetDrawn(card, t.Hand())
	}
}

// pass is one in the mover's own turn. A full hand takes its debt so.
func (t *Table) pass() {
	t.record(uno.EventPass, t.Seat, 0)
	if t.Debt > 0 && t.Full(t.Hand().size) {
		t.draw()
		return
	}
	t.EndTurn()
}

// EndTurn hands the turn to the next seat, with nothing owed.
func (t *Turn) EndTurn() {
	t.Seat, t.Debt, t.Drawn, t.Previous, t.Stage = t.After(t.Seat, 1), 0, NoCard, NoColor, InTurn
}

// Rotate passes what each seat has to the next one, in the direction of step. It leaves alone the
// seats that have a bit in out.
func Rotate[T any](seats []T, step int, out uint64) {
	first := NoSeat
	for i := range seats {
		seat := i
		if step < 0 {
			seat = len(seats) - 1 - i
		}
		switch {
		case out>>seat&1 != 0:
		case first == NoSeat:
			first = seat
		default:
			seats[first], seats[seat] = seats[seat], seats[first]
		}
	}
}
