package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Order says which card a draw takes.
type Order uint8

const (
	// AtRandom shuffles as it goes, so a deal pays only for the cards that are drawn.
	AtRandom Order = iota
	// Stacked takes the last of Cards. Nothing refills it: no shuffle can be known beforehand.
	Stacked
	// TwoEnded gives seat 0 the first of Cards and the others the last. Two lines of play from one
	// shuffled deck then bring each side the same cards, which takes luck out of their comparison.
	// After a refill it is AtRandom.
	TwoEnded
)

// Deck is the draw pile, and the discards that refill it.
type Deck struct {
	Cards []Card
	// Discards lie under the top card, oldest first.
	Discards []Card
	Order    Order
	Rand     Rand
	// taken counts the cards at the front of Cards that TwoEnded has given out.
	taken int
}

// Len is how many cards can be drawn before a refill.
func (d *Deck) Len() int { return len(d.Cards) - d.taken }

func (d *Deck) copyFrom(src *Deck) {
	d.Cards = append(d.Cards[:0], src.Cards[src.taken:]...)
	d.Discards = append(d.Discards[:0], src.Discards...)
	d.Order, d.Rand, d.taken = src.Order, src.Rand, 0
}

// take removes a card from a deck that has one.
func (d *Deck) take(seat int) Card {
	last := len(d.Cards) - 1
	i := last
	if d.Order == AtRandom {
		i = d.Rand.Intn(len(d.Cards))
	} else if d.Order == TwoEnded && seat == 0 {
		d.taken++
		return d.Cards[d.taken-1]
	}
	card := d.Cards[i]
	d.Cards[i] = d.Cards[last]
	d.Cards = d.Cards[:last]
	return card
}

// refill reports whether the discards made a new deck.
func (d *Deck) refill() bool {
	if d.Order == Stacked || len(d.Discards) == 0 {
		return false
	}
	d.Cards, d.Discards = append(d.Cards[:0], d.Discards...), d.Discards[:0]
	d.Order, d.taken = AtRandom, 0
	return true
}

// give deals n cards to a seat, or as many as are left, and returns the last, or NoCard for none.
func (t *Table) give(seat, n int, why uno.EventType) Card {
	hand, card, given := &t.Hands[seat], NoCard, 0
	for ; given < n; given++ {
		if t.Deck.Len() == 0 {
			if !t.Deck.refill() {
				break
			}
			t.record(Event{Type: uno.EventReshuffle, Seat: uint8(seat), Card: NoCard, Color: NoColor})
		}
		card = t.Deck.take(seat)
		hand.Add(card)
	}
	if given > 0 {
		t.record(Event{Type: why, Seat: uint8(seat), Card: NoCard, Color: NoColor, Count: uint16(given)})
	}
	return card
}
