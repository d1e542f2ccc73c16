package track

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// A play, and what its card leaves to be done: its run, its colour and the moving of hands.

func (t *Table) play(seat, target int, e *Entry) {
	p, card, due := &t.open, engine.PackCard(e.Card), seat
	var cameUp uno.Card
	if card.Flips() { // whose Cards are not shed
		alone := *e
		cameUp, alone.Cards, e = t.upcoming(e), nil, &alone
	}
	if p.Debt == 0 {
		t.turnPage()
	}
	if !p.RunsOnWith(seat, card) {
		// Once the hands have passed along, two plays in a row would read as a run that held them back.
		parted := seat == p.Layer && p.RunFollowers(p.Top).Has(card) && p.HandEffect(card) == uno.RotatesHands && t.mover == nobody
		if t.closeTurn(seat); parted {
			t.record(new(event(uno.EventPass, seat, 0, false)))
		}
		due = t.openTurn(seat, p.JumpsIn(card))
		t.checkFit(seat, card)
	}
	t.checkHeld(seat, card, e)
	t.playMoment(seat, due, e)

	if t.twoSided() {
		t.sides.Plays(p, seat, e.Card)
	}
	p.Approach(seat, card)
	finisher, color := p.Finisher(card), card.Leaves(0)
	if card.IsWild() {
		color = engine.PackColor(cmp.Or(e.Color, e.Card.Color))
	}
	t.cover(&engine.Event{Type: uno.EventPlay, Seat: uint8(seat), Card: card, Color: color, Count: uint16(e.shed() - len(e.Cards)), Forced: e.Forced})
	t.played, t.concluded, t.alsoDue, t.undecided, t.byForce = len(t.events)-1, false, 0, engine.Everybody, e.Forced
	t.show(engine.Shed, seat, e.Cards)
	t.forgetLaid(seat, card, e)
	t.discards, t.aside = append(t.discards, e.Cards...), t.aside+e.shed()-len(e.Cards)
	if card.Flips() {
		t.turnOver(cameUp, e.Color.OnlyOn(p.Side.Other()))
	}
	switch {
	case p.Size(seat) == 0:
		t.finish(seat, finisher)
	case target != nobody:
		t.swap(target, e.Forced)
	case !t.RunOpen() && !p.Unnamed() && !t.leavesNow(seat):
		t.conclude()
	}
}

// cover puts the card of an event on top.
func (t *Table) cover(e *engine.Event) {
	if top := t.open.Top; top != engine.NoCard {
		t.discards = append(t.discards, top.Unpack())
	}
	t.observe(e)
	t.played, t.mover, t.concluded, t.swapped = -1, nobody, true, false
}

// finish follows a seat's last card.
func (t *Table) finish(seat, winner int) {
	if t.concluded = true; winner != seat {
		t.moveHands(engine.Event{Seat: uint8(seat), Moved: uno.RotatesHands})
	}
	if t.winner == nobody {
		t.winner, t.wonAt, t.walkover = t.ring[winner], t.at, false
	}
	t.resize(winner, 0)
}

// checkFit doubts a card that these rules do not let a seat start a turn with.
func (t *Table) checkFit(seat int, card engine.Card) {
	switch p := &t.open; {
	case p.Debt > 0 && !p.PassesDebt(card) || p.Victim != nobody:
		t.doubtUnpaid()
	case p.Debt > 0 && !p.CanAnswer():
		t.doubt("%q passes on a debt that these rules do not let be answered", t.id(seat))
	case p.Debt == 0 && p.Color != engine.NoColor && !engine.Follows(p.Top, p.Color).Has(card):
		t.doubt("%v does not play on %v; is an entry missing?", card.On(p.Side), t.topInWords())
	}
}

// RunOpen reports whether the player of the top card may still lay more of a run.
func (t *Table) RunOpen() bool { return t.open.Stage == engine.Running }

func (t *Table) endRun(forced bool) {
	if p := &t.open; t.RunOpen() {
		if t.visit != nil && t.shown(p.Layer).Set().Meets(p.RunFollowers(p.Top)) {
			t.moment(p.Layer, p.Layer, uno.Move{Action: uno.Pass}, forced)
		}
		t.conclude()
	}
}

// conclude lets the top card have its effect on the hands, unless it has had it.
func (t *Table) conclude() {
	if t.concluded {
		return
	}
	t.concluded = true
	if e := t.open.Conclude(); e.Moved != uno.LeavesHands {
		t.moveHands(e)
	}
}

func (t *Table) swap(target int, forced bool) {
	p := &t.open
	if p.IsOut(p.Layer) {
		return // a last card moves no hands
	}
	if t.endRun(t.byForce); t.checkSwap(p.Layer, p.Top, target) != nil {
		t.doubt("cannot be followed: %v", t.checkSwap(p.Layer, p.Top, target))
		return
	}
	if p.Stage == engine.Swapping && t.swapsLater {
		t.moment(p.Layer, p.Layer, uno.Move{Action: uno.Swap, Target: t.counted(p.Layer, target)}, forced)
	}
	if p.HandEffect(p.Top) != uno.SwapsHands && !t.ownRules {
		t.differ("", "no rule lets a %v swap hands; taking the swap as it stands", p.Top.On(p.Side))
	}
	t.concluded, t.swapped = t.concluded || engine.Swappers.Has(p.Top), true
	t.moveHands(engine.Event{Seat: uint8(p.Layer), Moved: uno.SwapsHands, Target: uint8(t.counted(p.Layer, target))})
}

// settleHands ends whatever the top card has left its player to choose.
func (t *Table) settleHands() {
	p := &t.open
	t.endRun(t.byForce)
	if t.conclude(); p.Stage != engine.Swapping {
		return
	}
	if p.Stage = engine.InTurn; !p.Rules.OptionalSwap {
		if t.doubt("the %v on top has no target_player; assuming that no hands were swapped", p.Top.On(p.Side)); t.floats {
			t.float()
		}
	}
}

func (t *Table) nameColor(seat int, e *Entry) {
	p, move := &t.open, uno.Move{Action: uno.NameColor, Color: e.Color}
	switch namer := p.Namer(); {
	case !p.Unnamed():
	case p.Victim != nobody || p.CameUp && namer != nobody:
		t.moment(namer, namer, move, e.imposedOn(t.id(namer)))
	case namer == nobody && seat != nobody && !p.IsOut(seat):
		t.moment(seat, seat, move, e.Forced)
	}
	t.name(e.Color, e.Forced || seat != nobody && seat != p.Layer)
}

// name puts a colour in force. One that the player of a wild names becomes a part of that play.
func (t *Table) name(color uno.Color, forced bool) {
	e, own := engine.Event{Sets: engine.SetsColor, Color: engine.PackColor(color)}, t.played >= 0 && t.open.Top.NamesColor()
	if t.open.Observe(&e); own {
		play := &t.events[t.played]
		play.Color, play.Forced = e.Color, play.Forced || forced
	}
	if !own || t.played < t.told {
		t.record(&e)
	}
	if t.open.Top.IsWild() {
		t.conclude()
	}
}
