package track

import (
	"cmp"
	"fmt"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// debt is open while it has cards.
type debt struct {
	cards      int
	debtor     int
	under      uno.Color // the colour under a +4 that can be challenged
	raiser     uno.Card  // the draw card that last raised it, once that is no longer on top
	answerable bool      // the rules leave the debtor a choice
	challenged bool      // and nobody has drawn since
	caught     bool      // the debtor bluffed, and the table's next player has challenged
	byDecree   bool      // of the backend's own rules
}

// debtOf counts as owed what the engine has a victim draw at once: here that is a report of its own.
func (t *Table) debtOf(e *engine.Effect, seats []int) debt {
	if e.Victim == engine.NoSeat {
		return debt{cards: e.Debt, debtor: seats[e.Next], under: e.Previous.Unpack(), answerable: true}
	}
	victim := seats[e.Victim]
	if t.law.Full(t.hand(victim).size) {
		return debt{}
	}
	return debt{cards: e.Penalty, debtor: victim}
}

// owed is 0 for a challenger whose hand is full, since no penalty follows if the challenge fails.
func (t *Table) owed(player int) int {
	if t.debt.debtor != player || t.debt.challenged && t.law.Full(t.hand(player).size) {
		return 0
	}
	return t.debt.cards
}

// pays reports whether a card that a player draws now is for the debt, or for a Roulette.
func (t *Table) pays(player int) bool {
	return t.owed(player) > 0 || t.debt.challenged && player == t.layer || t.spin.isOn(player)
}

// lostBy is the debt once a player has turned out to be the loser of the open challenge, if there is one.
func (t *Table) lostBy(player int) debt {
	switch d, pair := t.debt, t.pair(); {
	case !d.challenged:
		return d
	case player == d.debtor:
		return debt{cards: pair.Vindicated(engine.Effect{Step: 1, Debt: d.cards}).Penalty, debtor: player}
	case player == t.layer:
		return debt{cards: d.cards, debtor: player, caught: true}
	default:
		return debt{}
	}
}

// pay takes cards that a player was made to draw off that player's debt.
func (t *Table) pay(player, count int) {
	if t.debt.challenged {
		t.next = t.debt.debtor
	}
	t.debt, t.drew = t.lostBy(player), t.drew|1<<player
	if owed := t.owed(player); count >= owed {
		t.forgive(player)
	} else {
		t.debt.cards, t.debt.under, t.debt.answerable = owed-count, uno.NoColor, false
	}
}

// forgive ends a player's debt, if there is one, and moves the turn on.
func (t *Table) forgive(player int) {
	if t.debt.cards == 0 || t.debt.debtor != player {
		return
	}
	if !t.debt.caught {
		t.next = t.afterVictim(player)
	}
	t.debt = debt{}
}

// mustDraw reports whether the debtor can do nothing else, whatever the rules say of answers.
func (t *Table) mustDraw() bool {
	return t.drew>>t.debt.debtor&1 != 0 || !engine.DrawCards.Or(t.law.Deflectors()).Has(engine.PackCard(t.top))
}

// SetDebt reports that a player is to move and owes so many cards, by a rule of the caller's own. 0 ends the debt.
func (t *Table) SetDebt(player, cards int) error {
	if cards < 0 || cards > uno.MaxHandSize {
		return fmt.Errorf("%d is not between 0 and %d cards", cards, uno.MaxHandSize)
	}
	if err := t.checkPlaying(player); err != nil {
		return err
	}
	old := t.debt
	t.debt, t.drew = debt{cards: cards, debtor: player, raiser: old.raiser, byDecree: true}, 0
	if t.debt.answerable = !t.mustDraw(); old.debtor == player {
		t.debt.under = old.under
	}
	return t.SetTurn(player, Unchanged)
}

// debtCard is the draw card that last raised the debt.
func (t *Table) debtCard() uno.Card { return cmp.Or(t.debt.raiser, t.top) }

// afterVictim is who moves once a player has taken a debt.
func (t *Table) afterVictim(player int) int {
	if pair := t.pair(); pair.Taken(engine.Effect{Step: 1, Debt: 1}).Next == 0 {
		return player
	}
	return t.after(player)
}

// pair is the rules at a table of two, to ask what befalls seat 0.
func (t *Table) pair() engine.Turn {
	turn := t.law
	turn.Seats, turn.Step = 2, 1
	return turn
}
