package client

import (
	"errors"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Play reports a card laid. For a wild, named is the colour chosen, or [uno.NoColor] until
// [Table.NameColor]; a colour on the wild itself is taken to be stale. Other cards ignore named.
//
// A Reverse turns the direction. A +2 or +4 adds to the next player's debt, which stands until it is
// drawn or play goes on without it. Under SevenZero a 0 passes the hands along, and a 7 waits
// for [Table.Swap].
func (t *Table[ID]) Play(id ID, card uno.Card, named uno.Color) error {
	p, err := t.playing(id)
	switch {
	case err != nil:
		return err
	case !card.Valid():
		return fmt.Errorf("player %v played no valid card", id)
	case card.IsWild() && named > uno.Blue:
		return fmt.Errorf("%v is not a colour", named)
	case card.IsWild():
		card.Color = named
	}
	p.hand.size--
	for viewer, cards := range p.hand.known {
		if i := slices.Index(cards, card.Face()); i >= 0 {
			p.hand.known[viewer] = slices.Delete(cards, i, i+1)
		} else if len(cards) > p.hand.size {
			delete(p.hand.known, viewer)
		}
	}
	t.record(p, uno.Event{Type: uno.EventPlay, Card: card.Face(), Color: card.Color})
	t.takeEffect(p, card)
	t.discards = append(t.discards, t.top.Face())
	t.top, t.layer, t.drawer = card, p, nil
	return nil
}

func (t *Table[ID]) takeEffect(p *player[ID], card uno.Card) {
	owed := 0
	if t.debt.debtor == p {
		owed = t.debt.cards
	}
	t.debt = debt[ID]{}
	switch {
	case penaltyOf(card) > 0:
		t.debt = debt[ID]{cards: owed + penaltyOf(card), debtor: t.next(p)}
		if card.Rank == uno.WildDrawFour && owed == 0 && t.rules.WildDrawFour == uno.WildDrawFourChallenge {
			t.debt.under = t.top.Color
		}
	case card.Rank == uno.Reverse:
		t.counterclockwise = !t.counterclockwise
	case card.Rank == uno.Zero && t.rules.SevenZero && p.hand.size > 0:
		for other := t.next(p); other != p; other = t.next(other) {
			p.hand, other.hand = other.hand, p.hand
		}
	}
}

func penaltyOf(card uno.Card) int {
	switch card.Rank {
	case uno.DrawTwo:
		return 2
	case uno.WildDrawFour:
		return 4
	default:
		return 0
	}
}

// NameColor reports the colour chosen for the wild on top.
func (t *Table[ID]) NameColor(color uno.Color) error {
	switch {
	case !t.top.IsWild():
		return fmt.Errorf("the top card is %v, not a wild", t.top)
	case color == uno.NoColor || color > uno.Blue:
		return fmt.Errorf("%v is not a colour", color)
	}
	t.top.Color = color
	if play := t.latestPlay(); play != nil {
		play.Color = color
	}
	return nil
}

// Swap reports whom the player of the 7 on top swapped hands with.
func (t *Table[ID]) Swap(target ID) error {
	other, err := t.playing(target)
	if err != nil {
		return err
	}
	play := t.latestPlay()
	switch {
	case play == nil || play.Card.Rank != uno.Seven || play.Swapped || play.player.hand.size == 0:
		return errors.New("no 7 is waiting for a swap")
	case play.player == other:
		return fmt.Errorf("player %v played the 7, and cannot be its target", target)
	}
	play.Swapped, play.target = true, other
	play.player.hand, other.hand = other.hand, play.player.hand
	return nil
}

// Draw reports one card drawn on a player's own turn. Only that player's requests show the card, so
// for one who never asks it may be the zero Card. While the player owes cards, it pays one of them.
func (t *Table[ID]) Draw(id ID, card uno.Card) error {
	p, err := t.playing(id)
	if err != nil {
		return err
	}
	if t.debt.debtor == p {
		return t.Penalty(id, 1)
	}
	p.hand.size++
	if card.Valid() {
		p.hand.learn(p, append(p.hand.known[p], card.Face()))
	}
	t.record(p, uno.Event{Type: uno.EventDraw, Count: 1})
	t.drawer, t.drawn, t.debt = p, card.Face(), debt[ID]{}
	return nil
}

// Penalty reports cards that a player was made to draw: for a +2 or +4, a challenge or a missed call.
// It pays off that player's debt, and after a [Table.Challenge] it settles the debt whoever draws.
func (t *Table[ID]) Penalty(id ID, cards int) error {
	p, err := t.playing(id)
	if err != nil {
		return err
	}
	if err := checkCount(cards); err != nil {
		return err
	}
	p.hand.size += cards
	t.record(p, uno.Event{Type: uno.EventPenalty, Count: cards})
	if t.debt.debtor == p {
		t.debt.cards, t.debt.under = t.debt.cards-cards, uno.NoColor
	}
	if t.debt.cards <= 0 || t.debt.challenged {
		t.debt = debt[ID]{}
	}
	return nil
}

// Pass reports that a player ended the turn without playing. It may be left out after a draw.
// A debt that the player has not drawn lapses, as when the deck has run out.
func (t *Table[ID]) Pass(id ID) error {
	p, err := t.playing(id)
	if err != nil {
		return err
	}
	t.record(p, uno.Event{Type: uno.EventPass})
	t.drawer = nil
	t.forgive(p)
	return nil
}

// Challenge reports that a player challenged the +4 on top. Report the loser's [Table.Penalty] next.
func (t *Table[ID]) Challenge(id ID) error {
	p, err := t.playing(id)
	if err != nil {
		return err
	}
	if t.top.Rank != uno.WildDrawFour {
		return fmt.Errorf("the top card is %v, not a +4", t.top)
	}
	t.record(p, uno.Event{Type: uno.EventChallenge})
	t.debt.challenged, t.debt.under = true, uno.NoColor
	return nil
}

// Reshuffle reports that the cards under the top card went back into the deck.
func (t *Table[ID]) Reshuffle() {
	t.discards = nil
	t.record(nil, uno.Event{Type: uno.EventReshuffle})
}

// Reveal reports all that viewer now knows of owner's hand, as after a challenge. The cards stay
// known until they are played.
func (t *Table[ID]) Reveal(viewer, owner ID, cards ...uno.Card) error {
	v, err := t.find(viewer)
	if err != nil {
		return err
	}
	o, err := t.playing(owner)
	if err != nil {
		return err
	}
	if len(cards) > o.hand.size {
		return fmt.Errorf("player %v holds %d cards, not %d", owner, o.hand.size, len(cards))
	}
	faces := make([]uno.Card, len(cards))
	for i, card := range cards {
		if faces[i] = card.Face(); !card.Valid() {
			return fmt.Errorf("card %d of player %v is not a valid card", i, owner)
		}
	}
	o.hand.learn(v, faces)
	return nil
}

// Join seats a new player, with so many cards, clockwise after another.
func (t *Table[ID]) Join(id, after ID, cards int) error {
	neighbour, err := t.find(after)
	if err != nil {
		return err
	}
	return t.seat(slices.Index(t.players, neighbour)+1, id, cards)
}

// Leave takes a player out of the game. The last card does that by itself.
func (t *Table[ID]) Leave(id ID) error { return t.SetHandSize(id, 0) }

// SetHandSize corrects the count of a hand that changed in a way that no report describes, or brings
// back a player who has left.
func (t *Table[ID]) SetHandSize(id ID, cards int) error {
	p, err := t.find(id)
	if err != nil {
		return err
	}
	if cards == 0 {
		t.forgive(p)
	} else if err := checkCount(cards); err != nil {
		return err
	}
	if cards != p.hand.size {
		p.hand = hand[ID]{size: cards}
	}
	return nil
}

func (t *Table[ID]) forgive(p *player[ID]) {
	if t.debt.debtor == p {
		t.debt = debt[ID]{}
	}
}

func (h *hand[ID]) learn(viewer *player[ID], cards []uno.Card) {
	if h.known == nil {
		h.known = map[*player[ID]][]uno.Card{}
	}
	h.known[viewer] = cards
}

func (t *Table[ID]) record(p *player[ID], e uno.Event) {
	if len(t.history) == uno.MaxHistory {
		t.history = t.history[1:]
	}
	t.history = append(t.history, event[ID]{Event: e, player: p})
}

func (t *Table[ID]) latestPlay() *event[ID] {
	for i := len(t.history) - 1; i >= 0; i-- {
		if t.history[i].Type == uno.EventPlay {
			return &t.history[i]
		}
	}
	return nil
}
