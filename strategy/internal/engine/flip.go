package engine

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// What a table of UNO Flip does with its Sides, in the place of its Deck.

// DrawsToColor reports whether a debt that lies on the top card goes on until a card has the colour in force.
func (t *Turn) DrawsToColor() bool { return t.Top.DrawsToColor() && !t.CameUp }

// turnUp brings the other side into play, with a card on top. The colour of a wild is yet to be named.
func (t *Turn) turnUp(top Card) {
	t.Side, t.Top, t.Color, t.CameUp = t.Side.Other(), top, NoColor, true
	if Colored.Has(top) {
		t.Color = top.Color()
	}
}

// askFlipsColor leaves the mover only to name a colour for the card that its Flip has brought up.
func (t *Turn) askFlipsColor() {
	t.Choice, t.Drawn, t.Previous, t.Stage = uno.ColorChoiceFlip, NoCard, NoColor, InTurn
}

// Flipped is the turn once the mover's Flip has brought a card up, and before play goes on. Whatever that card is, what
// is left of the move is to name a colour: any for a wild, and otherwise the one in force.
func (t Turn) Flipped(top Card) Turn {
	t.turnUp(top)
	t.askFlipsColor()
	return t
}

func (t *Table) dealPairs(opens Set) {
	s := &t.Sides
	for range t.Rules.Decks {
		s.Draw = append(s.Draw, Pairing...)
	}
	Shuffle(s.Draw, &t.Deck.Rand)
	first := slices.IndexFunc(s.Draw, func(p Pair) bool { return opens.Has(p[t.Side]) })
	s.Discard(&t.Turn, Held{Pair: s.Draw[first]})
	t.Top, s.Draw = s.Top().Pair[t.Side], slices.Delete(s.Draw, first, first+1)
	for seat := range t.Hands {
		for range HandSize {
			s.Deal(&t.Turn, seat, t.takePair(seat))
		}
	}
	t.FaceHands()
}

// FaceHands makes the Hands those that the Sides have on the side in play.
func (t *Table) FaceHands() {
	clear(t.Hands)
	for seat, hand := range t.Sides.Hands {
		for i := range hand {
			t.Hands[seat].Add(hand[i].Pair[t.Side])
		}
	}
}

func (t *Table) layPair(face Card) {
	hand := t.Sides.Hands[t.Seat]
	t.Sides.Lay(&t.Turn, t.Seat, t.Spare(face, len(hand), func(i int) Pair { return hand[i].SeenBy(t.Seat) }))
}

// playFlip follows a Flip that has left its hand. A last one flips too, but names no colour.
func (t *Table) playFlip(m Move) {
	if m.Target != 0 && t.Hand().size > 0 {
		t.moveHands(m, true)
	}
	switch t.turnOver(); {
	case t.Hand().size == 0:
		t.win()
	case t.Color == NoColor:
		t.askFlipsColor()
	default:
		t.playOnAfterFlip()
	}
}

func (t *Table) turnOver() {
	t.turnUp(t.Sides.Discards[0].Pair[t.Side.Other()])
	t.Sides.TurnOver(&t.Turn)
	t.Sides.Look(&t.Turn)
	t.FaceHands()
	t.recordSetting(SetsOtherSide)
}

func (t *Table) nameAfterFlip(color Color) {
	t.Color, t.Choice = color, uno.NoColorChoice
	t.recordSetting(SetsColor)
	t.playOnAfterFlip()
}

func (t *Table) recordSetting(what Setting) {
	if t.Logging {
		t.Log = append(t.Log, Event{Sets: what, Seat: uint8(t.Seat), Card: t.Top, Color: t.Color, Side: t.Side})
	}
}

// playOnAfterFlip hands on any debt that a caller's own rules let the Flip be laid on.
func (t *Table) playOnAfterFlip() {
	debt := t.Debt
	if t.EndTurn(); debt > 0 {
		t.Debt = debt
		t.takeDebt()
	}
	t.offerJumps()
}

// givePairs is give.
func (t *Table) givePairs(seat, n int, why uno.EventType) Card {
	hand, card, given := &t.Hands[seat], NoCard, 0
	toColor := why == uno.EventPenalty && t.DrawsToColor()
	for awaited := toColor; n > 0 && t.Draws(hand.size, 1) > 0; given++ {
		pair := t.takePair(seat)
		if pair == NoPair {
			break
		}
		card = pair[t.Side]
		t.Sides.Take(&t.Turn, seat, pair)
		hand.Add(card)
		if awaited = awaited && !t.Color.Set().Has(card); !awaited {
			n--
		}
	}
	if given > 0 {
		if t.record(why, seat, given); toColor && t.Logging {
			t.Log[len(t.Log)-1].Color = t.Color
		}
	}
	return card
}

// takePair is take. It reshuffles only once a card is wanted that the draw pile lacks.
func (t *Table) takePair(seat int) Pair {
	s := &t.Sides
	if len(s.Draw) == 0 {
		for _, held := range s.Discards[:len(s.Discards)-1] {
			s.Draw = append(s.Draw, held.Pair)
		}
		if s.Draw, s.Aside = append(s.Draw, s.Aside...), s.Aside[:0]; len(s.Draw) == 0 {
			return NoPair
		}
		s.Reshuffle()
		Shuffle(s.Draw, &t.Deck.Rand)
		t.record(uno.EventReshuffle, seat, 0)
	}
	pair := s.Draw[len(s.Draw)-1]
	s.Draw = s.Draw[:len(s.Draw)-1]
	return pair
}

// putPairsBack takes the hand of a seat that is knocked out.
func (t *Table) putPairsBack(seat int) {
	s, pile := &t.Sides, &t.Sides.Draw
	if t.Rules.KnockoutSetsAside {
		pile = &s.Aside
	}
	for _, held := range s.Hands[seat] {
		*pile = append(*pile, held.Pair)
	}
	Shuffle(*pile, &t.Deck.Rand)
	s.Hands[seat] = s.Hands[seat][:0]
}

// DeckBack is the face that the draw pile shows, or NoCard.
func (t *Table) DeckBack() Card {
	if draw := t.Sides.Draw; t.Rules.Deck.Flip && !t.Rules.HiddenBacks && len(draw) > 0 {
		return draw[len(draw)-1][t.Side.Other()]
	}
	return NoCard
}
