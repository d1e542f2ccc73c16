package track

import (
	"errors"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// View writes into v what a player sees who is to move and holds hand. It reuses v's storage, and
// v.Hand becomes hand itself. It fails if the hand has another size than the reports imply.
//
// A player who has just laid a card is asked what it leaves open: its colour, its run or its swap.
// That another player is to move says that the run has ended.
func (t *Table) View(v *uno.View, player int, hand []uno.Card) error {
	if err := t.describe(v, player, hand, player != t.layer); err != nil {
		return err
	}
	return t.describeDecision(v, player)
}

// JumpView is [Table.View] for a player who may jump in, while it is mover's turn. If the player
// declines, a [Table.Pass] may say so, and leaves no event.
func (t *Table) JumpView(v *uno.View, player, mover int, hand []uno.Card) error {
	if err := t.checkJump(player, mover); err != nil {
		return err
	}
	if err := t.describeJump(v, player, mover, hand); err != nil {
		return err
	}
	t.jumpers |= 1 << player
	return nil
}

func (t *Table) checkJump(player, mover int) error {
	switch err := t.checkPlaying(mover); {
	case err != nil:
		return err
	case player == mover:
		return t.fault(player, "is to move, and need not jump in")
	case t.owed(t.debt.debtor) > 0:
		return errors.New("nobody jumps in while a debt is open")
	case t.top.Color == uno.NoColor:
		return errors.New("nobody jumps in before the wild on top has its colour")
	}
	return nil
}

func (t *Table) describeJump(v *uno.View, player, mover int, hand []uno.Card) error {
	if err := t.describe(v, player, hand, true); err != nil {
		return err
	}
	v.SeatToMove = t.seatOf(player, mover)
	return nil
}

// describe writes all but the kind of decision.
func (t *Table) describe(v *uno.View, asker int, hand []uno.Card, endsRun bool) error {
	if err := t.check(asker); err != nil {
		return err
	}
	holder := asker
	if endsRun {
		holder = t.holderAfterRun(asker)
	}
	if size := t.hand(holder).size; len(hand) != size {
		return t.fault(asker, "holds %d cards, but %d by the reports: one is missing or was made twice", len(hand), size)
	}
	if endsRun {
		t.EndRun()
	}
	*v = uno.View{
		Hand: hand, Top: t.top.Face(), Color: t.top.Color, Counterclockwise: t.counterclockwise,
		Discards: append(v.Discards[:0], t.discards...), Opponents: v.Opponents[:0], Known: v.Known[:0], Teammates: v.Teammates[:0],
		History: v.History,
	}
	t.describeOthers(v, asker)
	return nil
}

func (t *Table) describeOthers(v *uno.View, asker int) {
	for seat := 1; seat < len(t.ring); seat++ {
		other := t.clockwise(asker, seat)
		v.Opponents = append(v.Opponents, t.hand(other).size)
		for _, card := range t.hand(other).knownTo(asker) {
			v.Known = append(v.Known, uno.KnownCard{Seat: seat, Card: card})
		}
		if t.allied(asker, other) {
			v.Teammates = append(v.Teammates, seat)
		}
	}
	seats := t.seating(asker)
	v.History = t.history.write(v.History, &seats, t.recalled)
}

func (t *Table) describeDecision(v *uno.View, asker int) error {
	switch {
	case t.awaitsColor(asker):
		v.ColorChoice = uno.ColorChoiceRoulette
	case t.spin.isOn(asker) && t.spin.owed:
		v.Debt, v.MustDraw = 1, true
	case t.top.Color == uno.NoColor && t.spin.open:
		return t.fault(t.spin.victim, "has not named a colour for the Roulette on top")
	case t.top.Color == uno.NoColor && t.nobodyNames():
		v.ColorChoice = uno.ColorChoiceOpening
	case t.top.Color == uno.NoColor && t.layer == asker:
		t.describeColorChoice(v, asker)
	case t.top.Color == uno.NoColor:
		return t.fault(t.layer, "has not named a colour for the wild on top")
	case t.layer == asker && t.stage != engine.InTurn:
		v.Continuing = t.stage == engine.Running && (t.handEffect() != uno.SwapsHands || slices.ContainsFunc(v.Hand, t.followsInRun))
		v.SwapChoice = !v.Continuing
	case t.owed(asker) > 0:
		v.Debt, v.MustDraw = t.lostBy(asker).cards, t.mustDraw()
		if !v.MustDraw && !engine.DrawCards.Has(engine.PackCard(t.top)) {
			v.DebtCard = t.debt.raiser
		}
		if t.layer == nobody || t.hand(t.layer).size > 0 {
			v.PreviousColor = t.debt.under
		}
	case t.drawer == asker && !t.drawn.Valid():
		return t.fault(asker, "has just drawn, and the report did not say which card")
	case t.drawer == asker:
		v.Drawn = t.drawn
	}
	return nil
}

// nobodyNames reports whether the colour of the wild on top is left to whoever moves next: it opened the game,
// or is a Roulette without a victim.
func (t *Table) nobodyNames() bool { return t.layer == nobody || !t.top.NamesColor() && !t.spin.open }

// describeColorChoice is for a wild that the asker has laid.
func (t *Table) describeColorChoice(v *uno.View, asker int) {
	penalty, next := t.top.Rank.Kind().Penalty, t.next
	if penalty == 0 || t.debt.cards >= penalty && !t.mustDraw() {
		v.ColorChoice, v.Debt = uno.ColorChoiceAfterPlay, max(t.debt.cards-penalty, 0)
		return
	}
	if t.debt.cards > 0 {
		next = t.debt.debtor
	} else if t.hand(next).size == 0 {
		next = t.after(next)
	}
	v.ColorChoice, v.SeatToMove, v.Debt = uno.ColorChoiceAfterEffect, t.seatOf(asker, next), t.debt.cards
}
