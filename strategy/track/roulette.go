package track

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// spin is what the Roulette on top has left open. The zero value is nothing.
type spin struct {
	victim int
	// open says that whatever the victim draws is for the Roulette, and owed that more must be drawn. Where
	// the cards were not told, only the next move shows that the colour has come.
	open, owed bool
}

func (s spin) isOn(player int) bool { return s.open && s.victim == player }

// awaitsColor reports whether a player is to name the colour of a Roulette.
func (t *Table) awaitsColor(player int) bool {
	return t.spin.isOn(player) && t.top.Color == uno.NoColor
}

// TurnUp reports cards that the victim of the Roulette on top has taken, the one of the named colour last.
// Everybody has seen them. [Table.Penalty] does the same.
func (t *Table) TurnUp(player int, cards ...uno.Card) error {
	if err := t.checkPlaying(player); err != nil {
		return err
	}
	if !t.spin.isOn(player) {
		return t.fault(player, "is not the victim of a Roulette")
	}
	return t.Penalty(player, len(cards), cards...)
}

// turnUp is the Penalty of a Roulette's victim. Several cards in one report end on the colour, which so needs no other.
func (t *Table) turnUp(player, count int, cards []uno.Card) {
	h, told := t.hand(player), len(cards) == count
	if told && count > 1 && t.top.Color == uno.NoColor && !t.law.KnocksOut(h.size+count) && !cards[count-1].IsWild() {
		t.name(cards[count-1].Color)
	}
	t.history.addSpun(uno.EventPenalty, player, count, t.top.Color)
	t.history.addShown(turnedUp, player, cards)
	for viewer := range t.players {
		if viewer != player {
			h.learn(viewer, len(h.knownTo(viewer)), cards)
		}
	}
	found := slices.ContainsFunc(cards, func(card uno.Card) bool { return !card.IsWild() && card.Color == t.top.Color })
	t.next, t.spin.open, t.spin.owed = t.after(player), !found, told && !found && !t.law.Full(h.size+count)
	if t.take(player, count, cards); h.size == 0 {
		t.spin = spin{}
	}
}
