package client

import (
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Play reports a card laid. For a wild, named is the colour chosen, or [uno.NoColor] until
// [Table.NameColor]; a colour on the wild itself is taken to be stale. Other cards ignore named.
//
// The direction, the debt and the moving of hands follow from the card. A debt stands until it is
// drawn, deflected or raised, or play goes on without it. A card that swaps hands waits for [Table.Swap].
func (t *Table[ID]) Play(id ID, card uno.Card, named uno.Color) error {
	return t.as(id, func(p int) error { return t.told().Play(p, card, named) })
}

// DiscardAll is Play for that card, with the others that its player shed.
func (t *Table[ID]) DiscardAll(id ID, card uno.Card, others ...uno.Card) error {
	return t.as(id, func(p int) error { return t.told().DiscardAll(p, card, others...) })
}

// Flip is Play for that card of UNO Flip, with the one that it brought up. If that is a wild, [Table.NameColor] follows.
func (t *Table[ID]) Flip(id ID, card, cameUp uno.Card) error {
	return t.as(id, func(p int) error { return t.told().Flip(p, card, cameUp) })
}

// ShowDeck reports the back that the draw pile shows in UNO Flip. It holds until the next draw or Flip.
func (t *Table[ID]) ShowDeck(back uno.Card) error { return t.told().ShowDeck(back) }

// TurnUp reports the cards that the victim of a Roulette took, once its [Table.NameColor] is reported.
// Everybody knows them from then on.
func (t *Table[ID]) TurnUp(id ID, cards ...uno.Card) error {
	return t.as(id, func(p int) error { return t.told().TurnUp(p, cards...) })
}

// NameColor reports the colour chosen for the wild on top, by its player or by the victim of a Roulette.
func (t *Table[ID]) NameColor(color uno.Color) error { return t.told().NameColor(color) }

// Swap reports whom the player of the 7 or Wild-Swap on top swapped hands with.
func (t *Table[ID]) Swap(target ID) error { return t.as(target, t.told().Swap) }

// EndRun reports that the player of the top card lays no more cards in this turn. That player's Pass
// or Swap says as much, and so does any move or request of another player.
func (t *Table[ID]) EndRun() { t.told().EndRun() }

// Draw reports one card drawn on a player's own turn. Only that player's requests show the card, so
// for one who never asks it may be the zero Card. While the player owes cards, it pays one of them.
func (t *Table[ID]) Draw(id ID, card uno.Card) error {
	return t.as(id, func(p int) error { return t.told().Draw(p, card) })
}

// Penalty reports cards that a player was made to draw, for a draw card or a challenge. It pays that much
// of the player's debt, and who has begun to pay can only draw the rest. The first one after a
// [Table.Challenge] shows who lost it.
func (t *Table[ID]) Penalty(id ID, cards int) error {
	return t.as(id, func(p int) error { return t.told().Penalty(p, cards) })
}

// PenaltyCards is Penalty with the cards themselves, whose backs everybody sees in UNO Flip. Those of a Wild Draw Colour go in one report.
func (t *Table[ID]) PenaltyCards(id ID, cards ...uno.Card) error {
	return t.as(id, func(p int) error { return t.told().Penalty(p, 0, cards...) })
}

// Fine reports cards that a player took for a missed call, a slow move or the like. It pays no debt,
// settles no challenge and moves no turn.
func (t *Table[ID]) Fine(id ID, cards int) error {
	return t.as(id, func(p int) error { return t.told().Fine(p, cards) })
}

// SetDebt reports that a player is to move and owes so many cards, by a rule of your own. 0 ends the debt.
func (t *Table[ID]) SetDebt(id ID, cards int) error {
	return t.as(id, func(p int) error { return t.told().SetDebt(p, cards) })
}

// Direction is that of play.
type Direction = track.Direction

// The directions. Clockwise is the order of the players.
const (
	Unchanged        = track.Unchanged
	Clockwise        = track.Clockwise
	Counterclockwise = track.Counterclockwise
)

// SetTurn reports that a player is to move, by a rule of your own, and the direction from now on.
func (t *Table[ID]) SetTurn(id ID, direction Direction) error {
	return t.as(id, func(p int) error { return t.told().SetTurn(p, direction) })
}

// Pass reports that a player ended the turn without playing. It may be left out after a draw.
// A debt that the player has not drawn lapses, as when the deck has run out. A pass that ends a
// run or declines a jump-in leaves no event.
func (t *Table[ID]) Pass(id ID) error { return t.as(id, t.told().Pass) }

// Challenge reports that a player challenged the draw card on top. Report the loser's [Table.Penalty] next.
func (t *Table[ID]) Challenge(id ID) error { return t.as(id, t.told().Challenge) }

// Reshuffle reports that the cards under the top card went back into the deck.
func (t *Table[ID]) Reshuffle() { t.told().Reshuffle() }

// Reveal reports all that viewer now knows of owner's hand, as after a challenge. The cards stay
// known until they are played.
//
// In UNO Flip, reveal each hand to its own player at the deal, with the backs. Others then know what they see of it.
func (t *Table[ID]) Reveal(viewer, owner ID, cards ...uno.Card) error {
	v, err := t.find(viewer)
	if err != nil {
		return err
	}
	return t.as(owner, func(o int) error { return t.told().Reveal(v, o, cards...) })
}

// Join seats a new player, or one who has left, with so many cards, clockwise after another.
func (t *Table[ID]) Join(id, after ID, cards int) error {
	return t.as(after, func(neighbour int) error {
		if p := slices.Index(t.ids, id); p >= 0 {
			return t.told().Return(p, neighbour, cards)
		}
		_, err := t.told().Join(fmt.Sprint(id), neighbour, cards)
		if err == nil {
			t.ids = append(t.ids, id)
		}
		return err
	})
}

// Leave takes a player out of the game. The last card does that by itself, and so does a knockout.
func (t *Table[ID]) Leave(id ID) error { return t.SetHandSize(id, 0) }

// SetHandSize corrects the count of a hand that changed in a way that no report describes, or brings
// back a player who has left.
func (t *Table[ID]) SetHandSize(id ID, cards int) error {
	return t.as(id, func(p int) error { return t.told().SetHandSize(p, cards) })
}
