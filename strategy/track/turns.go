package track

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// turns is what a table knows of the turn beyond the public state. It follows whoever moves, so one move out
// of turn draws one warning.
type turns struct {
	alsoDue    uint64 // a bit for each seat that may be next as well, since the entries do not say
	undecided  uint64 // a bit for each seat that may yet jump in on the top card
	mover      int    // the player of the latest draw, pass or challenge on the top card, or nobody
	concluded  bool   // the top card has had its effect on the hands, or waits only for a target
	swapped    bool   // it has had its target
	swapsLater bool   // that is a choice of its own, since its run could have gone on
	byForce    bool   // the latest move was forced, and so is an end of its turn that is left out
}

func (t *Table) isDue(seat int) bool { return seat == t.open.Seat || t.alsoDue>>seat&1 != 0 }

// closeTurn ends whatever is still open, now that a seat moves.
func (t *Table) closeTurn(mover int) {
	p := &t.open
	unnamed := p.Unnamed() && (p.Layer == nobody || !p.IsOut(p.Layer))
	if t.settleHands(); unnamed {
		t.object("", "the wild on top has no colour: give it one, or log EVENT_TYPE_NAME_COLOR first")
	}
	if debtor := p.Victim; debtor != nobody && debtor != mover || p.Debt > 0 && (p.Seat != mover || p.Challenged) {
		if debtor == nobody {
			debtor = p.Seat
		}
		if unpaid := t.doubtUnpaid(); p.Debt > 0 && (unpaid || p.Challenged) {
			t.alsoDue = engine.Everybody
		}
		p.Lapse()
		t.checkSize(debtor)
	}
	if p.Drew && p.Seat != mover {
		t.passTurn(p.Seat, t.byForce)
	}
}

// doubtUnpaid is for when play goes on. It reports whether any cards were still to be drawn.
func (t *Table) doubtUnpaid() bool {
	const missing = "; is a penalty missing? Assuming that no card was drawn"
	switch p := &t.open; {
	case !p.Unpaid() || t.supply() <= 0:
		return false
	case p.Victim != nobody:
		t.doubt("play goes on although %q has not drawn to the Roulette's colour"+missing, t.id(p.Seat))
	case p.Challenged:
		t.doubt("play goes on although the loser of the challenge has drawn nothing" + missing)
	default:
		t.doubt("play goes on although %q still owes %d"+missing, t.id(p.Seat), p.Debt)
	}
	return true
}

// openTurn gives a seat the turn, and returns whose it was: another's only if the seat jumps in.
func (t *Table) openTurn(seat int, mayJump bool) (due int) {
	p := &t.open
	switch due = p.Seat; {
	case due == seat:
		for other := 0; other < len(t.players) && t.visit != nil && p.Rules.JumpIn; other++ {
			t.declineJump(t.players[other].seat, false)
		}
	case t.isDue(seat):
		due = seat
	case !mayJump:
		t.doubt("it is the turn of %q, not of %q; is an entry missing?", t.id(due), t.id(seat))
		due = seat
	}
	if t.alsoDue, t.undecided = 0, 0; p.Seat != seat {
		p.GiveTurn(seat)
	}
	return due
}

func (t *Table) pass(seat int, forced bool) {
	p := &t.open
	if seat == p.Layer && p.Stage == engine.Swapping && p.Rules.OptionalSwap {
		if t.swapsLater {
			t.moment(seat, seat, uno.Move{Action: uno.Pass}, forced)
		}
		p.Stage = engine.InTurn
		return
	}
	ownRun := t.RunOpen() && seat == p.Layer
	if t.endRun(ownRun && forced || !ownRun && t.byForce); ownRun || p.IsOut(seat) {
		return
	}
	// Some backends log a pass for a player who was skipped, or who took a penalty.
	if !t.isDue(seat) && (!p.Drew || seat != p.After(p.Seat, 1)) && !t.stated {
		if t.declineJump(seat, forced); p.Stage == engine.Swapping {
			t.suspect()
		}
		return
	}
	t.closeTurn(seat)
	if t.openTurn(seat, false); p.Debt > 0 {
		t.doubtUnpaid()
	}
	t.passTurn(seat, forced)
	t.checkSize(seat)
}

func (t *Table) passTurn(seat int, forced bool) {
	p, e := &t.open, event(uno.EventPass, seat, 0, forced)
	if seat == p.Victim {
		e.Color = p.Color
	} else {
		t.moment(seat, seat, uno.Move{Action: uno.Pass}, forced)
	}
	if t.alsoDue = 0; p.Debt > 0 {
		t.undecided = engine.Everybody
	}
	t.observe(&e)
}

func (t *Table) challenge(seat int, forced bool) {
	t.closeTurn(seat)
	if t.openTurn(seat, false); t.open.Debt > 0 {
		t.moment(seat, seat, uno.Move{Action: uno.Challenge}, forced)
	} else {
		t.alsoDue = engine.Everybody
		t.suspect()
	}
	t.undecided = engine.Everybody
	t.observe(new(event(uno.EventChallenge, seat, 0, forced)))
}

// decree gives a seat the turn, or a debt with it. It is the backend that ends whatever was open, but a debt stays
// with whoever owes it.
func (t *Table) decree(seat int, e *Entry) {
	p := &t.open
	t.conclude()
	if t.turnTo(e.Direction); e.Type == SetDebt {
		t.set(engine.SetsTurn, seat, e.Count)
	} else if p.Debt == 0 {
		t.set(engine.SetsTurn, seat, 0)
	}
	t.alsoDue, t.undecided = 1<<seat, engine.Everybody
}

// turnTo reports whether a direction is a change.
func (t *Table) turnTo(direction Direction) bool {
	turns := direction != Unchanged && (direction == Counterclockwise) != (t.open.Step < 0)
	if turns {
		t.set(engine.SetsOtherWay, 0, 0)
	}
	return turns
}
