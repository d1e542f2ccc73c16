package explain

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// effects covers where the hands go, who draws, and who moves next.
func (c *comparison) effects() {
	t, a, b := c.task, c.a, c.b
	if a.from != 0 && a.size < min(b.size, t.Hand.Size()) {
		c.of(a, uno.Factor{Kind: uno.FactorTakesHand, Seat: max(a.from, 0), Count: a.size})
	} else if b.from != 0 && a.from == 0 && a.hand.Size() < b.size {
		c.of(b, uno.Factor{Kind: uno.FactorLosesHand, Count: b.size})
	} else if a.from > 0 && a.from != b.from {
		if prize := c.strongest(t.Sight.Known(a.from)); c.power(prize) > c.power(c.strongest(a.hand.Set())) {
			c.of(a, uno.Factor{Kind: uno.FactorTakesCard, Seat: a.from, Card: c.face(prize)})
		}
	}
	if t.Turn.IsBluff(b.Move, &t.Hand) && !t.Turn.IsBluff(a.Move, &t.Hand) {
		c.of(b, uno.Factor{Kind: uno.FactorBluffs})
	}
	if !a.endsTurn() {
		return
	}
	c.teammates()
	if a.effect.Penalty > b.effect.Penalty || a.effect.Victim != b.effect.Victim {
		c.hits()
	}
	if b.Move.Action == uno.Play && b.effect.Victim == 0 && a.effect.Victim != 0 {
		c.of(b, uno.Factor{Kind: uno.FactorRebounds, Count: b.effect.Penalty})
	}
	if spun := a.ending.Effect.Next; a.ending.Effect.Choice == uno.ColorChoiceRoulette {
		if !t.Sight.Allied(spun) {
			c.of(a, uno.Factor{Kind: uno.FactorSpins, Seat: spun})
		}
		return
	}
	if c.movesAgain(a) && !c.movesAgain(b) {
		after := t.Turn
		after.Follow(&a.effect, a.Move.Card, a.Move.Color)
		c.of(a, uno.Factor{Kind: uno.FactorKeepsTurn, Count: a.hand.CountIn(after.Playable(&a.hand))})
	}
	if a.from == 0 && b.from == 0 {
		c.turnOrder()
	}
}

// hits says whom a makes draw, and reports whether that is an opponent.
func (c *comparison) hits() bool {
	t, a, victim := c.task, c.a, c.a.effect.Victim
	switch {
	case victim == engine.NoSeat || t.Sight.Allied(victim):
		return false
	case t.Turn.KnocksOut(t.Sight.SizeAfter(a.Move, &a.effect, victim) + a.effect.Penalty):
		c.of(a, uno.Factor{Kind: uno.FactorKnocksOut, Seat: victim, Count: a.effect.Penalty})
	case a.Move.Card.DrawsToColor():
		c.of(a, uno.Factor{Kind: uno.FactorSpins, Seat: victim})
	default:
		c.of(a, uno.Factor{Kind: uno.FactorPutsDebt, Seat: victim, Count: a.effect.Penalty})
	}
	return true
}

// debt covers an open one, and reports whether it does. Who takes how many cards is then all that a player asks, and
// beyond that only what it costs to answer.
func (c *comparison) debt() bool {
	t, a, b := c.task, c.a, c.b
	switch {
	case t.Turn.Debt == 0 || b.Move.Action == uno.NameColor:
		return false
	case a.Move.Action == uno.Play && c.hits():
	case a.Move.Action == uno.Play && b.Move.Action == uno.Draw && a.effect.Victim != 0:
		c.of(a, uno.Factor{Kind: uno.FactorShedsCard, Count: a.size})
	case a.Move.Action == uno.Play && a.effect.Victim == 0:
		c.of(a, uno.Factor{Kind: uno.FactorRebounds, Count: a.effect.Penalty})
	case a.Move.Action != uno.Draw || b.Move.Action != uno.Play:
		return false
	case b.effect.Victim == 0:
		c.of(b, uno.Factor{Kind: uno.FactorRebounds, Count: b.effect.Penalty})
	case b.effect.Victim != engine.NoSeat && t.Sight.Allied(b.effect.Victim):
		c.of(b, uno.Factor{Kind: uno.FactorPutsDebt, Seat: b.effect.Victim, Count: b.effect.Penalty})
	default:
		e := &b.ending.Effect
		if answers := t.Sight.Known(e.Next).And(t.Turn.AnswersTo(b.Move.Card, b.Move.Color)); e.Debt > 0 && !answers.Empty() {
			c.of(b, uno.Factor{Kind: uno.FactorFitsKnown, Seat: e.Next, Card: c.face(answers.First())})
		}
	}
	c.saves()
	return true
}

func (c *comparison) movesAgain(f *facts) bool {
	return f.Move.Action == uno.Play && f.endsTurn() && f.ending.Effect.Next == 0 && f.effect.Victim != 0
}

// usualNext is the seat that moves next if the asker does nothing about it.
func (c *comparison) usualNext() int {
	if turn := &c.task.Turn; turn.Stage == engine.Jumping {
		return int(turn.Due)
	}
	return c.task.Turn.After(0, 1)
}

// passesOver reports whether a move keeps the turn from the seat that would have had it.
func (c *comparison) passesOver(f *facts) bool {
	return f.Move.Action == uno.Play && f.endsTurn() && f.effect.Next != c.usualNext()
}

func (c *comparison) teammates() {
	sight, a, b := &c.task.Sight, c.a, c.b
	switch seat, next := c.usualNext(), a.effect.Next; {
	case sight.Allied(seat) && c.passesOver(b) && !c.passesOver(a):
		c.of(a, uno.Factor{Kind: uno.FactorSparesTeammate, Seat: seat})
	case next != 0 && sight.Allied(next) && !sight.Allied(b.effect.Next) && a.Move.Action == uno.Play:
		c.of(a, uno.Factor{Kind: uno.FactorFeedsTeammate, Seat: next})
	}
}

// turnOrder covers the opponent who has to wait.
func (c *comparison) turnOrder() {
	t, a, b := c.task, c.a, c.b
	next, spared, threat := a.effect.Next, t.Turn.Taken(b.ending.Effect).Next, c.threat()
	switch {
	case b.ending.Effect.Choice == uno.ColorChoiceRoulette || a.effect.Victim == 0 || b.effect.Victim == 0:
	case next == spared && a.effect.Step == b.ending.Effect.Step:
	case !t.Sight.Allied(spared) && next != spared && (t.Sizes[spared] <= nearlyOut && (next == 0 || t.Sizes[spared] <= t.Sizes[next]) ||
		next != 0 && t.Sizes[spared] < t.Sizes[next]):
		c.of(a, uno.Factor{Kind: uno.FactorStops, Seat: spared, Count: t.Sizes[spared]})
	case next == 0 || a.effect.Victim != engine.NoSeat:
	case c.passesOver(a) && !c.passesOver(b) && a.effect.Step == t.Turn.Step && !t.Sight.Allied(c.usualNext()):
		c.of(a, uno.Factor{Kind: uno.FactorSkips, Seat: c.usualNext()})
	case threat != engine.NoSeat && t.Sizes[threat] < t.Sizes[next] && b.endsTurn() && c.wait(a, threat) > c.wait(b, threat):
		c.of(a, uno.Factor{Kind: uno.FactorDelays, Seat: threat, Count: t.Sizes[threat]})
	}
}

// wait is how many turns come before a seat's after a move, if nobody changes the order.
func (c *comparison) wait(f *facts, seat int) int {
	seats := c.task.Turn.Seats
	return ((seat-f.effect.Next)*f.effect.Step + seats) % seats
}
