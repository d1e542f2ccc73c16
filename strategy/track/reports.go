package track

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Each report is followed as the [Entry] of its name is. The table does not referee them, so a house rule that
// the engine lacks does it no harm, and one that fails changes nothing.

// Report follows and logs an entry whose player, and whose target, viewer or neighbour, go by their numbers. -1 is nobody.
func (t *Table) Report(e Entry, player, other int) error {
	if err := e.check(); err != nil {
		return err
	}
	seat, seatErr := t.seatNamed(player, &e.Player, entryKinds[e.Type].anonymous || e.Type == Join)
	second, secondErr := t.seatNamed(other, e.other(), e.Type != Swap && e.Type != Join)
	if err := cmp.Or(seatErr, secondErr); err != nil {
		return err
	}
	e.Forced, e.Cards = e.Forced || t.forced, slices.Clone(e.Cards)
	err := t.report(seat, second, &e)
	if err == nil && t.log != nil && len(t.log.Entries) <= MaxEntries {
		t.log.Entries = append(t.log.Entries, e)
	}
	return err
}

func (t *Table) seatNamed(player int, id *string, optional bool) (int, error) {
	if player == nobody && optional {
		return nobody, nil
	}
	if err := t.checkNumbers(player); err != nil {
		return nobody, err
	}
	*id = t.players[player].id
	return t.players[player].seat, nil
}

// Log returns the reports so far. Nobody may change it. A game of more than [MaxEntries] has none.
func (t *Table) Log() (*Log, error) {
	if t.log == nil || len(t.log.Entries) > MaxEntries {
		return nil, fmt.Errorf("the game is longer than a log's limit of %d entries, or was read from one", MaxEntries)
	}
	return t.log, nil
}

// Force says whether the reports that follow are of things that their players did not choose.
func (t *Table) Force(forced bool) { t.forced = forced }

// Play reports a card laid. For a wild, named is the colour chosen, or [uno.NoColor] until
// [Table.NameColor]; a colour on the wild itself is taken to be stale. Other cards ignore named.
func (t *Table) Play(player int, card uno.Card, named uno.Color) error {
	if !card.IsWild() {
		named = uno.NoColor
	}
	return t.Report(Entry{Type: Play, Card: unnamed(card), Color: named}, player, nobody)
}

// Flip is Play for that card, with the one that it brought up. If that is a wild, [Table.NameColor] follows.
func (t *Table) Flip(player int, card, cameUp uno.Card) error {
	return t.Report(Entry{Type: Play, Card: card, Cards: []uno.Card{unnamed(cameUp)}}, player, nobody)
}

// DiscardAll is Play for that card, with the others that its player shed.
func (t *Table) DiscardAll(player int, card uno.Card, others ...uno.Card) error {
	return t.Report(Entry{Type: Play, Card: card.Face(), Cards: others}, player, nobody)
}

// Draw reports one card, which may be the zero Card. While the player owes cards, it pays one of them.
func (t *Table) Draw(player int, card uno.Card) error {
	return t.Report(Entry{Type: Draw, Card: card}, player, nobody)
}

// Penalty reports count cards that a player was made to draw, and those of them that are known.
func (t *Table) Penalty(player, count int, cards ...uno.Card) error {
	return t.Report(Entry{Type: Penalty, Count: count, Cards: cards}, player, nobody)
}

// TurnUp is Penalty for the victim of the Roulette on top, whose cards everybody has seen.
func (t *Table) TurnUp(player int, cards ...uno.Card) error {
	if t.checkNumbers(player) == nil && t.players[player].seat != t.open.Victim {
		return fmt.Errorf("%q is not the victim of a Roulette", t.players[player].id)
	}
	return t.Penalty(player, 0, cards...)
}

// Fine is Penalty for a missed call or the like. It pays no debt, settles no challenge and moves no turn.
func (t *Table) Fine(player, count int, cards ...uno.Card) error {
	return t.Report(Entry{Type: Fine, Count: count, Cards: cards}, player, nobody)
}

// Pass reports that a player ended a turn or a run, or declined a swap or a jump-in.
func (t *Table) Pass(player int) error { return t.Report(Entry{Type: Pass}, player, nobody) }

// Challenge reports that a player challenged the draw card on top. Report the loser's [Table.Penalty] next.
func (t *Table) Challenge(player int) error { return t.Report(Entry{Type: Challenge}, player, nobody) }

// NameColor reports the colour chosen for the wild on top.
func (t *Table) NameColor(color uno.Color) error {
	return t.Report(Entry{Type: NameColor, Color: color}, nobody, nobody)
}

// Swap reports whom the player of the top card swapped hands with.
func (t *Table) Swap(target int) error {
	return t.Report(Entry{Type: Swap}, nobody, target)
}

// EndRun reports that the player of the top card lays no more cards in this turn. That player's Pass or Swap
// says as much, and so does any move or view of another. Without an open run it does nothing.
func (t *Table) EndRun() {
	if t.RunOpen() {
		_ = t.Report(Entry{Type: EndRun}, nobody, nobody) // which nothing refuses
	}
}

// Reshuffle reports that the cards under the top card went back into the deck.
func (t *Table) Reshuffle() { _ = t.Report(Entry{Type: Reshuffle}, nobody, nobody) }

// Reveal reports all that viewer now knows of owner's hand. The cards stay known until they are played.
func (t *Table) Reveal(viewer, owner int, cards ...uno.Card) error {
	if err := t.checkNumbers(viewer); err != nil {
		return err
	}
	if viewer == owner {
		viewer = nobody
	}
	return t.Report(Entry{Type: Reveal, Cards: cards}, owner, viewer)
}

// Join seats a new player, with so many cards, clockwise after another. It returns the player's number.
func (t *Table) Join(name string, after, cards int) (int, error) {
	number := len(t.players)
	return number, t.Report(Entry{Type: Join, Player: name, Count: cards}, nobody, after)
}

// Return is Join for a player who has left. After itself, the player has the old seat.
func (t *Table) Return(player, after, cards int) error {
	if err := t.checkNumbers(player); err != nil {
		return err
	}
	return t.Report(Entry{Type: Join, Count: cards}, player, after)
}

// SetHandSize corrects the count of a hand. With 0 the player leaves, and with more one who has left comes back.
func (t *Table) SetHandSize(player, cards int) error {
	if cards == 0 {
		return t.Report(Entry{Type: Leave}, player, nobody)
	}
	return t.Report(Entry{Type: SetHand, Count: cards}, player, nobody)
}

// SetDebt reports that a player is to move and owes so many cards, by a rule of the caller's own. 0 ends the debt.
func (t *Table) SetDebt(player, cards int) error {
	return t.Report(Entry{Type: SetDebt, Count: cards}, player, nobody)
}

// SetTurn reports that a player starts a turn, by a rule of the caller's own, and the direction from now on.
func (t *Table) SetTurn(player int, direction Direction) error {
	return t.Report(Entry{Type: SetTurn, Direction: direction}, player, nobody)
}
