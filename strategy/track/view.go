package track

import (
	"errors"
	"fmt"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// View writes into v what a player sees who is to move and holds hand. It reuses v's storage, and
// v.Hand becomes hand itself, or in UNO Flip a copy. It fails if the hand has another size than the reports imply.
//
// A player who has just laid a card is asked what it leaves open: its colour, its run or its swap.
// That another player is to move says that the run has ended.
func (t *Table) View(v *uno.View, player int, hand []uno.Card) error {
	return t.viewOf(v, player, player, hand)
}

// JumpView is [Table.View] for a player who may jump in, while it is mover's turn. If the player
// declines, a [Table.Pass] may say so, and leaves no event.
func (t *Table) JumpView(v *uno.View, player, mover int, hand []uno.Card) error {
	if player == mover {
		return errors.New("who is to move need not jump in")
	}
	return t.viewOf(v, player, mover, hand)
}

func (t *Table) viewOf(v *uno.View, player, mover int, hand []uno.Card) error {
	if err := t.checkNumbers(player, mover); err != nil {
		return err
	}
	p, seat, due := &t.open, t.players[player].seat, t.players[mover].seat
	holder, endsRun := seat, seat != p.Layer || seat != due
	if endsRun {
		holder = p.HolderOf(seat)
	}
	if size := p.Size(holder); len(hand) != size {
		return fmt.Errorf("%q holds %d cards, but %d by the reports: one is missing or was made twice", t.id(seat), len(hand), size)
	}
	if endsRun && t.checkJump(seat, due) == nil {
		t.EndRun()
	}
	return t.view(v, seat, due, hand)
}

func (t *Table) checkJump(seat, due int) error {
	switch p := &t.open; {
	case seat == due || t.ownRules:
		return nil
	case p.IsOut(due):
		return fmt.Errorf("%q has left the game", t.id(due))
	case p.Owing():
		return errors.New("nobody jumps in while a debt is open")
	case p.Unnamed():
		return errors.New("nobody jumps in before the wild on top has its colour")
	}
	return nil
}

// view is what a seat sees while another, or itself, is due, if it goes by the reports alone.
func (t *Table) view(v *uno.View, seat, due int, hand []uno.Card) error {
	if t.describe(v, seat, hand); seat != due {
		v.SeatToMove = t.counted(seat, due)
		return t.checkJump(seat, due)
	}
	d := t.open.Awaits(seat, faces(hand))
	switch namer := t.open.Namer(); {
	case d.Stage == uno.StageColor && namer != seat && namer != nobody:
		return fmt.Errorf("%q has not named a colour for the wild on top", t.id(namer))
	case d.Stage == uno.StageDrawn && !t.drawn.Valid():
		return fmt.Errorf("%q has just drawn, and the report did not say which card", t.id(seat))
	}
	t.describeDecision(v, seat, d)
	return nil
}

// describe writes all but the kind of decision.
func (t *Table) describe(v *uno.View, asker int, hand []uno.Card) {
	p, viewer := &t.open, t.ring[asker]
	*v = uno.View{
		Hand: hand, Top: p.Top.On(p.Side), Color: p.Color.On(p.Side), Counterclockwise: p.Step < 0,
		Discards: append(v.Discards[:0], t.discards...), Opponents: v.Opponents[:0], Known: v.Known[:0], Teammates: v.Teammates[:0],
		History: t.appendHistory(v.History[:0], viewer),
	}
	for n := 1; n < len(t.ring); n++ {
		seat := (asker + n) % len(t.ring)
		v.Opponents = append(v.Opponents, p.Size(seat))
		known := t.hands[seat].knownTo(viewer)
		for card := range known.Set().All {
			for range known.Count(card) {
				v.Known = append(v.Known, uno.KnownCard{Seat: n, Card: card.Unpack()})
			}
		}
		if t.Allied(viewer, t.ring[seat]) {
			v.Teammates = append(v.Teammates, n)
		}
	}
	if t.twoSided() {
		t.sides.Describe(p, v, asker)
	}
}

func (t *Table) describeDecision(v *uno.View, asker int, d engine.Decision) {
	p := &t.open
	v.Debt, v.ColorChoice = d.Debt, d.Choice
	v.Continuing, v.SwapChoice, v.MustDraw = d.Stage == uno.StageRun, d.Stage == uno.StageSwap, d.Stage == uno.StageDrawOn
	switch {
	case d.Stage == uno.StageDrawn:
		v.Drawn = t.seenDrawn(v)
	case d.Choice == uno.ColorChoiceAfterEffect:
		v.SeatToMove = t.counted(asker, d.Next)
	case d.Stage == uno.StageTurn && d.Debt > 0:
		if v.PreviousColor = p.Previous.On(p.Side); !engine.DrawCards.Has(p.Top) && engine.DrawCards.Has(p.Raiser) {
			v.DebtCard = uno.Card{Color: p.RaiserColor.On(p.Side), Rank: p.Raiser.Unpack().Rank}
		}
	}
}

func faces(hand []uno.Card) engine.Set { return new(engine.PackHand(hand)).Set() }
