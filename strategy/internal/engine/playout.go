package engine

import (
	"math/bits"
	"sync"

	"github.com/unostrat/unostrat/strategy/uno"
)

// AnyPlay is the play that a lot falls on, among some cards. Its high half picks the card, and its low
// bits name the colour of a wild.
func AnyPlay(cards Set, lot uint64) Move {
	card := cards.Pick(uint32(lot >> 32))
	return Move{Action: uno.Play, Card: card, Color: card.Leaves(Color(lot))}
}

// ByTheBook reports whether a turn of the classic game begins, at a table that nobody has left or watches.
func (t *Table) ByTheBook() bool {
	return t.Rules == uno.Rules{Decks: t.Rules.Decks} && !t.Logging && t.Out == 0 && t.Debt == 0 &&
		t.Drawn == NoCard && t.Choice == uno.NoColorChoice && t.Stage == InTurn
}

// PlayOut plays a game that is ByTheBook until it is over or so many turns are, and returns how many it took.
// Each seat makes AnyPlay, and draws only if there is none. It is Apply with the classic rules written in and
// the turn in registers, which a playout feels. A test holds the two together.
func (t *Table) PlayOut(rng *Rand, maxTurns int) (turns int) {
	ring, at, top, color := &rings()[t.Seats], headingOf(t.Seat, t.Step), t.Top, t.Color
	for ; turns < maxTurns; turns++ {
		hand, fits := &t.Hands[at.seat()], Follows(top, color).low
		plays := hand.set.low & fits &^ Restricted.onlyIf(hand.set.low&color.Set().low != 0).low
		if plays == 0 {
			if t.Deck.Order == AtRandom && len(t.Deck.Cards) > 0 {
				hand.addLow(t.Deck.takeAny())
			} else {
				t.giveLow(at.seat(), 1)
			}
			if plays = hand.set.low & fits; plays == 0 {
				at = ring.after(at, 1)
				continue
			}
		}
		lot := rng.Uint64()
		card := pickLow(plays, uint32(lot>>32))
		if hand.size == 1 {
			t.Seat, t.Step, t.Top, t.Color = at.seat(), at.step(), top, color
			t.play(AnyPlay(hand.set, lot))
			return turns + 1
		}
		does, under := traitsOf(card), top
		top, color, at = card, card.Leaves(Color(lot)), ring.after(at, does.hop)
		hand.removeLow(card)
		if t.Deck.Discards = append(t.Deck.Discards, under); does.penalty > 0 {
			t.giveLow(at.seat(), int(does.penalty))
			at = ring.after(at, 1)
		}
	}
	t.Seat, t.Step, t.Top, t.Color = at.seat(), at.step(), top, color
	return turns
}

// heading is the seat to move and the direction of play.
type heading uint8

func headingOf(seat, step int) heading { return heading(seat + uno.MaxSeats*(1-step)/2) }

func (h heading) seat() int { return int(h % uno.MaxSeats) }

func (h heading) step() int { return 1 - 2*int(h/uno.MaxSeats) }

// ring has the heading that follows each, after a card of each hop. Looking it up is faster than working it out.
type ring [2 * uno.MaxSeats][4]heading

func (r *ring) after(h heading, hop int8) heading { return r[h%(2*uno.MaxSeats)][hop&3] }

// rings are by the number of seats. Most programs play nothing out, and never make them.
var rings = sync.OnceValue(func() *[uno.MaxSeats + 1]ring {
	all := new([uno.MaxSeats + 1]ring)
	for _, card := range [...]Card{Numbers.First(), Skips.First(), Reverses.First()} {
		for t := (Turn{Seats: 2}); t.Seats < len(all); t.Seats++ {
			for t.Seat = range t.Seats {
				for _, t.Step = range [...]int{1, -1} {
					hop, step := t.onward(card)
					all[t.Seats][headingOf(t.Seat, t.Step)][traitsOf(card).hop&3] = headingOf(t.After(t.Seat, hop), step)
				}
			}
		}
	}
	return all
})

// giveLow is give for cards of a set's low word, to which the classic ones keep.
func (t *Table) giveLow(seat, n int) {
	if t.Deck.Order != AtRandom || len(t.Deck.Cards) < n {
		t.give(seat, n, uno.EventDraw)
		return
	}
	for hand := &t.Hands[seat]; n > 0; n-- {
		hand.addLow(t.Deck.takeAny())
	}
}

// addLow is the same to Add.
func (h *Hand) addLow(c Card) {
	h.counts[c%64]++
	h.set.low |= 1 << (c % 64)
	h.size++
}

// removeLow is the same to Remove.
func (h *Hand) removeLow(c Card) {
	left := uint64(h.counts[c%64]) - 1
	h.counts[c%64] = uint16(left)
	h.set.low &^= (left - 1) >> 63 << (c % 64)
	h.size--
}

// pickLow is the same to [Set.Pick]. The first few cards, which are
// nearly all that a hand can play, cost no branch.
func pickLow(word uint64, lot uint32) Card {
	n := uint64(lot) * uint64(bits.OnesCount64(word)) >> 32
	for ; n > 3; n-- {
		word &= word - 1
	}
	word &= word - (n+3)>>2
	word &= word - n>>1
	return Card(bits.TrailingZeros64(word&(word-(n+1)>>2) | 1<<63))
}
