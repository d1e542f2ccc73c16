package track

import (
	"fmt"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Draw reports one card drawn on a player's own turn. Only that player's views show the card, so for
// one who never asks it may be the zero Card. While the player owes cards, it pays one of them.
func (t *Table) Draw(player int, card uno.Card) error {
	if err := t.checkPlaying(player); err != nil {
		return err
	}
	var told []uno.Card
	if card.Valid() {
		told = []uno.Card{card}
	}
	if t.pays(player) {
		return t.Penalty(player, 1, told...)
	}
	t.moveOn()
	t.history.add(uno.EventDraw, player, 1)
	t.drawer, t.drawn, t.debt, t.drew = player, card.Face(), debt{}, t.drew|1<<player
	t.take(player, 1, told)
	return nil
}

// drawEach takes the known cards to be the last ones drawn.
func (t *Table) drawEach(player, count int, known []uno.Card) error {
	err := t.checkDraw(player, count, known)
	for i := len(known) - count; i < len(known) && err == nil; i++ {
		var card uno.Card
		if i >= 0 {
			card = known[i]
		}
		err = t.Draw(player, card)
	}
	return err
}

// take adds drawn cards to a hand. One that is then full owes no more, and one that is knocked out leaves.
func (t *Table) take(player, count int, told []uno.Card) {
	h := t.hand(player)
	h.take(player, count, told)
	knockedOut := t.law.KnocksOut(h.size) && t.spared>>player&1 == 0
	if knockedOut || t.law.Full(h.size) {
		t.forgive(player)
	}
	if knockedOut {
		size := h.size
		if t.law.Rules.KnockoutSetsAside {
			t.aside += size
		}
		t.resize(player, 0)
		t.players[player].fellAt = size
	}
}

// Penalty reports count cards that a player was made to draw, for a draw card, a Roulette or a challenge. Cards are
// those of them that are known. It pays that much of the player's debt, and who has begun to pay can
// only draw the rest. The first one after a [Table.Challenge] shows who lost it. A player who is knocked
// out by a draw, a penalty or a fine leaves the game.
func (t *Table) Penalty(player, count int, cards ...uno.Card) error {
	if err := t.checkDraw(player, count, cards); err != nil {
		return err
	}
	if t.spin.isOn(player) {
		t.turnUp(player, count, cards)
		return nil
	}
	if player != t.layer {
		t.EndRun()
	}
	t.history.add(uno.EventPenalty, player, count)
	t.pay(player, count)
	t.take(player, count, cards)
	return nil
}

// Fine reports count cards that a player took for a missed call, a slow move or the like. Cards are those
// of them that are known. It pays no debt, settles no challenge and moves no turn.
func (t *Table) Fine(player, count int, cards ...uno.Card) error {
	if err := t.checkDraw(player, count, cards); err != nil {
		return err
	}
	t.history.add(uno.EventFine, player, count)
	t.take(player, count, cards)
	return nil
}

func (t *Table) checkDraw(player, count int, cards []uno.Card) error {
	if err := t.checkPlaying(player); err != nil {
		return err
	}
	if err := checkCount(count); err != nil {
		return err
	}
	if len(cards) > count {
		return t.fault(player, "drew %d cards, not %d", count, len(cards))
	}
	return t.checkCards(player, cards)
}

// Challenge reports that a player challenged the +4 on top. Report the loser's [Table.Penalty] next.
func (t *Table) Challenge(player int) error {
	if err := t.checkPlaying(player); err != nil {
		return err
	}
	if !t.top.Rank.Kind().Restricted {
		return fmt.Errorf("the top card is %v, not a +4", t.top)
	}
	t.history.add(uno.EventChallenge, player, 0)
	t.debt.challenged, t.debt.under, t.drew = t.debt.cards > 0, uno.NoColor, t.drew|1<<player
	return nil
}
