package track

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// report follows an entry that is well formed, after what it shows to have been left out. seat and other are
// those of its players, or nobody.
func (t *Table) report(seat, other int, e *Entry) error {
	if t.lenient() && !t.mend(seat, other, e) {
		return nil
	}
	if err := t.admit(seat, other, e); err == nil {
		t.apply(seat, other, e)
	} else if t.lenient() {
		t.doubt("cannot be followed: %v", err)
	} else {
		return err
	}
	if t.floats {
		t.dismiss()
	}
	return nil
}

// admit refuses an entry that cannot be followed.
func (t *Table) admit(seat, other int, e *Entry) error {
	switch p := &t.open; {
	case !entryKinds[e.Type].anyPlayer && p.IsOut(seat):
		return t.errOut("player", seat)
	case e.Type == Play && e.shed() >= p.Size(p.HolderOf(seat)):
		return fmt.Errorf("%q holds too few cards to shed %d more", t.id(seat), e.shed())
	case e.Type == Play && other != nobody && !t.lenient() && p.Size(p.HolderOf(seat)) > 1:
		return uno.FirstError(t.checkInDeck(e), t.checkSwap(seat, engine.PackCard(e.Card), other))
	case e.Type == Swap && (p.Layer == nobody || t.swapped):
		return errNoSwap
	case e.Type == Swap && !p.IsOut(p.Layer):
		return t.checkSwap(p.Layer, p.Top, other)
	case e.Type == Penalty && e.count() == 0 && seat == p.Victim:
		return uno.Invalid("cards", "are required after a Roulette, or at least their count")
	case e.Type == Penalty && e.count() == 0 && p.DrawsToColor() && p.Owes(seat) > 0:
		return uno.Invalid("cards", "are required after a %v, or at least their count", p.Top)
	case e.flips() && t.twoSided() && !t.lenient() && !t.upcoming(e).Valid() && p.Size(seat) > 1:
		return uno.Invalid("cards", "must have the card that the Flip brought up, since the log does not show the back of the bottom card")
	case e.Type == Penalty && e.count() == 0 && p.Draws(p.Size(seat), p.Owes(seat)) == 0:
		return uno.Invalid("count", "is required, since %q owes nothing by the log", t.id(seat))
	case e.Type == Challenge && p.Top != engine.NoCard && p.Top.Penalty() == 0:
		return fmt.Errorf("the top card is %v, not a draw card", p.Top.On(p.Side))
	case e.Type == NameColor && !p.Top.IsWild():
		return fmt.Errorf("the top card is %v, not a wild", p.Top.On(p.Side))
	case e.Type == Reveal && len(e.Cards) > p.Size(seat):
		return fmt.Errorf("%q holds %d cards, not %d", t.id(seat), p.Size(seat), len(e.Cards))
	case e.Type == Join && seat != nobody && !p.IsOut(seat):
		return uno.Invalid("player", "%q is at the table already", t.id(seat))
	case e.Type == Join && seat == nobody && p.Seats == uno.MaxSeats:
		return uno.Invalid("player", "a table has at most %d seats", uno.MaxSeats)
	}
	return t.checkInDeck(e)
}

var errNoSwap = errors.New("no 7 or Wild-Swap is waiting for a swap")

func (t *Table) errOut(field string, seat int) error {
	return uno.Invalid(field, "%q is out of the game by the log; if not, a draw is missing or a play is there twice", t.id(seat))
}

func (t *Table) checkSwap(layer int, card engine.Card, target int) error {
	switch {
	case t.open.IsOut(target):
		return t.errOut("target_player", target)
	case !engine.Swappers.Has(card) && !t.lenient():
		return errNoSwap
	case target == layer:
		return fmt.Errorf("%q played the %v, and cannot be its target", t.id(layer), card.On(t.open.Side))
	}
	return nil
}

func (t *Table) apply(seat, other int, e *Entry) {
	switch e.Type {
	case Play:
		t.play(seat, other, e)
	case Draw, Penalty, Fine:
		t.draw(seat, e)
	case Pass:
		t.pass(seat, e.Forced)
	case Reshuffle: // it waits for a draw that comes next, since that was chosen with the discards still there
		t.logsReshuffles, t.reshuffleDue = true, true
		if !t.drawComes() {
			t.refill(0)
		}
	case Challenge:
		t.challenge(seat, e.Forced)
	case NameColor:
		t.nameColor(seat, e)
	case Swap:
		t.swap(other, e.Forced)
	case EndRun:
		t.endRun(e.Forced)
	case Reveal:
		if other == nobody {
			other = seat
		}
		t.reveal(other, seat, e.Cards)
	case Join:
		seat = t.join(seat, other, e.Player)
		t.setHand(seat, cmp.Or(e.count(), t.dealt), e.Cards)
	case SetHand:
		t.setHand(seat, e.count(), e.Cards)
	case Leave:
		t.resize(seat, 0)
	case SetDebt, SetTurn:
		t.decree(seat, e)
	}
}

// event is one that shows no card.
func event(what uno.EventType, seat, count int, forced bool) engine.Event {
	return engine.Event{Type: what, Seat: uint8(seat), Card: engine.NoCard, Color: engine.NoColor, Count: uint16(count), Forced: forced}
}

// set makes a change that no move makes.
func (t *Table) set(what engine.Setting, seat, count int) {
	t.observe(&engine.Event{Sets: what, Seat: uint8(seat), Count: uint16(count)})
}

// show lets everybody see some cards of the latest event.
func (t *Table) show(how engine.Showing, seat int, cards []uno.Card) {
	for _, card := range cards {
		t.observe(&engine.Event{Seat: uint8(seat), Card: engine.PackCard(card), Color: engine.NoColor, Shown: how})
	}
}

func (t *Table) draw(seat int, e *Entry) {
	p, cards := &t.open, e.Cards
	if e.Card != (uno.Card{}) {
		cards = []uno.Card{e.Card}
	}
	drawn, pays := event(uno.EventFine, seat, max(e.count(), 1), e.Forced), e.Type != Fine && p.Pays(seat)
	if e.Type == Draw && p.Challenged && !p.Unpaid() { // a full hand has lost the challenge, and drawn nothing
		pays = false
	}
	if e.Type == Penalty && e.count() == 0 {
		drawn.Count = uint16(min(p.Draws(p.Size(seat), p.Owes(seat)), uno.MaxHandSize))
	}
	switch {
	case e.Type == Draw && !pays:
		t.closeTurn(seat)
		t.moment(seat, t.openTurn(seat, false), uno.Move{Action: uno.Draw}, e.Forced)
		if drawn.Type, t.drawn, t.byForce = uno.EventDraw, (uno.Card{}), e.Forced; len(cards) > 0 {
			t.drawn = unnamed(cards[len(cards)-1])
		}
	case pays || e.Type == Penalty && p.Debt == 0: // one that leaves another's debt open is a fine
		if drawn.Type = uno.EventPenalty; seat != p.Layer {
			t.endRun(t.byForce)
		}
		if pays && p.CanAnswer() && !p.Unnamed() {
			t.moment(seat, seat, uno.Move{Action: uno.Draw}, e.Forced)
		}
	}
	if e.Type == Penalty && !pays && (p.Layer != nobody || p.Top.Penalty() == 0) {
		t.suspect()
	}
	if pays && p.DrawsToColor() && t.endsDrawToColor(seat, e, cards) {
		drawn.Color = p.Color % engine.Colors // one that is named later has come all the same
	}
	t.take(&drawn, cards)
	if pays {
		if t.alsoDue, t.undecided, t.byForce = 0, engine.Everybody, e.Forced; t.supply() <= 0 {
			p.Lapse()
		}
	}
	t.checkSize(seat)
}

// take brings the cards of a draw into their hand. Several for a Roulette end on its colour, which so needs no entry.
func (t *Table) take(e *engine.Event, cards []uno.Card) {
	p, seat, count := &t.open, int(e.Seat), int(e.Count)
	spun := e.Type == uno.EventPenalty && seat == p.Victim
	if spun && p.Unnamed() && len(cards) == count && count > 1 && !p.KnocksOut(p.Size(seat)+count) && !cards[count-1].IsWild() {
		t.name(cards[count-1].Color, false)
	}
	if t.refill(count); spun {
		e.Color = p.Color
	}
	h := &t.hands[seat]
	h.low = min(h.low, p.Size(seat))
	if t.observe(e); t.twoSided() {
		t.sides.Drew(p, seat, count, cards)
	}
	if !spun && (!t.stated || t.twoSided()) {
		h.learn(h.owner, cards)
		return
	}
	t.show(engine.TurnedUp, seat, cards)
	for viewer := range t.players {
		h.learn(viewer, cards)
	}
}

// checkSize follows a draw, or the lapse of what a seat had yet to draw.
func (t *Table) checkSize(seat int) {
	p, who := &t.open, t.player(seat)
	switch size := p.Size(seat); {
	case t.floats:
	case p.Falls(seat) && !who.spared && (seat != p.Victim || !p.Rules.KnockoutAfterDebt || !t.drawComes() || t.ahead[0].Player != who.id):
		if t.resize(seat, 0); p.Rules.KnockoutSetsAside {
			t.aside += size
		}
		if who.fellAt = size; t.lenient() && t.stays(seat) {
			t.revive(seat)
		}
	case size > uno.MaxHandSize:
		t.object("", "%q holds %d cards, more than the limit of %d", who.id, size, uno.MaxHandSize)
		t.resize(seat, uno.MaxHandSize)
	}
}

// drawComes reports whether the next entry is a draw or a penalty.
func (t *Table) drawComes() bool {
	return len(t.ahead) > 0 && (t.ahead[0].Type == Draw || t.ahead[0].Type == Penalty)
}

// refill makes the reshuffle that a draw of so many cards needs. In a log that has shown none, it is inferred.
func (t *Table) refill(count int) {
	if spent := len(t.discards) + t.aside; t.reshuffleDue || !t.logsReshuffles && spent > 0 && count > t.supply()-spent {
		t.discards, t.aside, t.reshuffleDue = t.discards[:0], 0, false
		if t.observe(new(event(uno.EventReshuffle, 0, 0, false))); t.twoSided() {
			t.sides.Reshuffle()
		}
	}
}
