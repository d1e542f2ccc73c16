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
	// PerSeat does the same for any number of seats. Each has a stream of chance of its own, which
	// points at places in Cards; a card that is drawn leaves NoCard in its place.
	PerSeat
)

// Deck is the draw pile, and the discards that refill it.
type Deck struct {
	Cards []Card
	// Discards lie under the top card, oldest first.
	Discards []Card
	// Aside are the hands that were knocked out, and wait for the next refill.
	Aside []Card
	Order Order
	Rand  Rand
	// taken counts the places in Cards that are given out: at the front for TwoEnded, anywhere for PerSeat.
	taken int
	// tries is how far each stream of PerSeat has come. Distant seats share one.
	tries [16]uint16
}

// Len is how many cards can be drawn before a refill.
func (d *Deck) Len() int { return len(d.Cards) - d.taken }

// ShuffleTwoEnded settles the order of a deck that is AtRandom, and makes it TwoEnded.
func (d *Deck) ShuffleTwoEnded() {
	Shuffle(d.Cards, &d.Rand)
	d.Order = TwoEnded
}

func (d *Deck) copyFrom(src *Deck) {
	d.Cards = append(d.Cards[:0], src.Cards...)
	d.Discards = append(d.Discards[:0], src.Discards...)
	d.Aside = append(d.Aside[:0], src.Aside...)
	d.Order, d.Rand, d.taken, d.tries = src.Order, src.Rand, src.taken, src.tries
}

// takeAny removes a card from a deck that is AtRandom, and has one.
func (d *Deck) takeAny() (card Card) {
	cards := d.Cards
	at := &cards[d.Rand.Intn(len(cards))]
	card, *at = *at, cards[len(cards)-1]
	d.Cards = d.Cards[:len(cards)-1]
	return card
}

// takeFor removes a seat's card from a deck of another Order that has one.
func (d *Deck) takeFor(seat int) Card {
	for stream := uint64(seat) % uint64(len(d.tries)); d.Order == PerSeat; {
		if d.tries[stream]++; d.tries[stream] == 0 {
			d.Rand.Uint64() // the stream has come round
		}
		rng := Rand(Mix(uint64(d.Rand) + stream<<16 + uint64(d.tries[stream])))
		if at := &d.Cards[rng.Intn(len(d.Cards))]; *at != NoCard {
			card := *at
			*at, d.taken = NoCard, d.taken+1
			return card
		}
	}
	if d.Order == TwoEnded && seat == 0 {
		d.taken++
		return d.Cards[d.taken-1]
	}
	card := d.Cards[len(d.Cards)-1]
	d.Cards = d.Cards[:len(d.Cards)-1]
	return card
}

// putBack shuffles a hand's cards into the deck, or under one that is Stacked.
func (d *Deck) putBack(hand *Hand) {
	switch d.Order {
	case Stacked:
		d.Cards = append(hand.AppendTo(nil), d.Cards...)
	case PerSeat:
		d.Cards = hand.AppendTo(d.Cards)
	default:
		d.Cards = hand.AppendTo(d.Cards[:copy(d.Cards, d.Cards[d.taken:])])
		d.Order, d.taken = AtRandom, 0
	}
}

// give deals n cards to a seat, or as many as are left and its hand takes, and returns the last, or
// NoCard for none.
func (t *Table) give(seat, n int, why uno.EventType) Card {
	if t.Rules.Deck.Flip {
		return t.givePairs(seat, n, why)
	}
	hand, card, given := &t.Hands[seat], NoCard, 0
	if t.Rules.HandLimit|t.Rules.KnockoutAt != 0 {
		n = t.Draws(hand.size, n)
	}
	for ; given < n; given++ {
		next := t.take(seat)
		if next == NoCard {
			break
		}
		card = next
		hand.Add(card)
	}
	if given > 0 {
		t.record(why, seat, given)
	}
	return card
}

// take removes a seat's next card from the deck. It is NoCard if none is left.
func (t *Table) take(seat int) Card {
	switch {
	case t.Deck.Len() == 0 && !t.reshuffle(seat):
		return NoCard
	case t.Deck.Order == AtRandom:
		return t.Deck.takeAny()
	default:
		return t.Deck.takeFor(seat)
	}
}

// reshuffle reports whether the discards made a new deck for a seat to draw from.
func (t *Table) reshuffle(seat int) bool {
	d := &t.Deck
	if d.Order == Stacked || len(d.Discards)+len(d.Aside) == 0 {
		return false
	}
	d.Cards, d.Discards, d.Aside = append(append(d.Cards[:0], d.Discards...), d.Aside...), d.Discards[:0], d.Aside[:0]
	if d.taken = 0; d.Order == TwoEnded {
		d.Order = AtRandom
	}
	t.record(uno.EventReshuffle, seat, 0)
	return true
}

// Fine gives a seat some cards outside the turns. They must be too few to knock it out.
func (t *Table) Fine(seat, n int) { t.give(seat, n, uno.EventFine) }
