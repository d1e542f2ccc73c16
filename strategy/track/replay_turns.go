package track

import (
	"errors"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// turns is what a replay knows beyond its table: whose turn it is, and which choices are still open.
// It follows whoever moves, so one move out of turn draws one warning.
type turns struct {
	turn       int    // or nobody, where the log does not say
	alsoDue    uint64 // a bit for each player who has just sat down before that one
	undecided  uint64 // a bit for each player who may yet jump in on the top card
	swapsLater bool   // the top card's target is a choice of its own, since its run could have gone on
	byForce    bool   // the latest move was forced, and so is an end of its turn that is left out
}

const everybody = ^uint64(0)

var errNoColor = errors.New("the wild on top has no colour: give it one, or log EVENT_TYPE_NAME_COLOR first")

// due is the player whose turn it is, or nobody.
func (r *Replay) due() int {
	if r.turn != nobody && r.table.hand(r.turn).size == 0 {
		return r.table.after(r.turn)
	}
	return r.turn
}

func (r *Replay) isDue(player int) bool {
	due := r.due()
	return due == nobody || due == player || r.alsoDue>>player&1 != 0
}

// mayBeNext is for a player who has sat down. Backends differ in whether one who does so between two turns is next.
func (r *Replay) mayBeNext(player int) {
	if t := r.table; t.drawer == nobody && t.debt.cards == 0 && r.isDue(t.after(player)) {
		r.alsoDue |= 1 << player
	}
}

// giveTurn follows a play, or the payment of a debt.
func (r *Replay) giveTurn(forced bool) {
	t := r.table
	if r.turn, r.undecided, r.byForce = t.next, everybody, forced; t.debt.cards > 0 {
		r.turn = t.debt.debtor
	} else if t.spin.owed {
		r.turn = t.spin.victim
	}
}

// closeTurn ends whatever is still open, now that a player moves.
func (r *Replay) closeTurn(mover int) error {
	t := r.table
	if t.top.Color == uno.NoColor && (t.layer == nobody || t.hand(t.layer).size > 0) {
		if !r.lenient {
			return errNoColor
		}
		if r.doubt("the wild on top has no colour"); r.evidence {
			t.layer = nobody // whatever else it left open is over too
		}
	}
	if r.endRun(r.byForce); t.stage == engine.Swapping {
		if !t.law.Rules.OptionalSwap {
			r.doubt("the %v on top has no target_player; assuming that no hands were swapped", t.top.Face())
		}
		t.stage = engine.InTurn
	}
	if victim := t.spin.victim; t.spin.open && victim != mover {
		if t.spin.owed && t.hand(victim).size > 0 && !t.law.Full(t.hand(victim).size) {
			r.doubt("play goes on although %q has not drawn to the Roulette's colour; is a penalty missing?", r.ids[victim])
		}
		r.turn, t.spin = t.after(victim), spin{}
	}
	if t.debt.cards > 0 && (t.debt.debtor != mover || t.debt.challenged) {
		if t.owed(t.debt.debtor) > 0 {
			r.warnUnpaid()
			r.turn = nobody
		}
		t.debt = debt{}
	}
	if t.drawer == nobody || t.drawer == mover || t.hand(t.drawer).size == 0 {
		return nil
	}
	return r.passTurn(t.drawer, r.byForce)
}

func (r *Replay) warnUnpaid() {
	debt := &r.table.debt
	owed := fmt.Sprintf("%q still owes %d", r.ids[debt.debtor], debt.cards)
	if debt.challenged {
		owed = "the loser of the challenge has drawn nothing"
	}
	r.doubt("play goes on although %s; is a penalty missing? Assuming that no card was drawn", owed)
}

// openTurn gives a player the turn, and returns whose it was: another's only if the player jumps in.
func (r *Replay) openTurn(player int, mayJump bool) (due int) {
	switch due = r.due(); {
	case due == player:
		for other := 0; other < len(r.ids) && r.visit != nil && r.table.law.Rules.JumpIn; other++ {
			r.declineJump(other, false)
		}
	case r.isDue(player):
		due = player
	case !mayJump:
		r.doubt("it is the turn of %q, not of %q; is an entry missing?", r.ids[due], r.ids[player])
		due = player
	}
	r.turn, r.alsoDue, r.undecided = player, 0, 0
	return due
}

func (r *Replay) passTurn(player int, forced bool) error {
	t := r.table
	if !t.spin.isOn(player) {
		r.moment(player, player, uno.Move{Action: uno.Pass}, forced)
	}
	if r.turn = t.after(player); t.owed(player) > 0 {
		r.turn, r.undecided = t.afterVictim(player), everybody
	}
	t.Force(forced)
	defer t.Force(false)
	return t.Pass(player)
}

func (r *Replay) endRun(forced bool) {
	t := r.table
	if r.visit != nil && t.RunOpen() && slices.ContainsFunc(r.shown(t.layer), t.followsInRun) {
		r.moment(t.layer, t.layer, uno.Move{Action: uno.Pass}, forced)
	}
	t.EndRun()
}

// isTwin reports whether a card may be laid out of turn now.
func (r *Replay) isTwin(card uno.Card) bool {
	t := r.table
	return t.debt.cards == 0 && t.law.Twins(engine.PackCard(t.top)).Has(engine.PackCard(card))
}

func (r *Replay) declineJump(player int, forced bool) {
	t, due := r.table, r.due()
	if r.visit == nil || r.undecided>>player&1 == 0 || player == due || t.owed(t.debt.debtor) > 0 ||
		!r.ShowsHand(player) || !slices.Contains(r.shown(player), t.top) {
		return
	}
	offer := engine.Turn{Rules: t.law.Rules, Top: engine.PackCard(t.top), Stage: engine.Jumping}
	if hand := packed(r.shown(player)); !offer.Playable(&hand).Empty() {
		r.undecided &^= 1 << player
		r.moment(player, due, uno.Move{Action: uno.Pass}, forced)
	}
}
