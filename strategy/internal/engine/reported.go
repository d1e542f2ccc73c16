package engine

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Reported is the [Sides] of a [Public] table: each face that some report has spoken of, on the card that it best fits.
// A hand has only such cards.
type Reported struct {
	Sides
	// Flipped says that a Flip has been laid.
	Flipped bool
	// DeckBack is the one on the draw pile, if that is known.
	DeckBack uno.Card
}

// maxHeld is the most cards of one hand that are followed. Of more, the oldest are forgotten.
const maxHeld = 224

// Start takes the first card. If the dark side is in play, the leg has opened on a Flip, which has shown its face.
func (r *Reported) Start(p *Public, top uno.Card) {
	r.Reset(p.Seats)
	r.Cover(p, top)
	if r.Flipped = p.Side == uno.Dark; r.Flipped {
		r.Top().Seen[uno.Light] = Everybody
	}
}

// Cover puts a card on top that comes from no hand.
func (r *Reported) Cover(p *Public, card uno.Card) {
	r.Discard(&p.Turn, Held{Pair: PackPair(card, p.Side)})
}

// Forget drops what is known of a seat's hand.
func (r *Reported) Forget(seat int) { r.Hands[seat] = r.Hands[seat][:0] }

// WasDealt says that what a seat holds is its first hand. After an opening Flip, the light faces were seen too.
func (r *Reported) WasDealt(p *Public, seat int) {
	for i := 0; i < len(r.Hands[seat]) && r.Flipped; i++ {
		seen := &r.Hands[seat][i].Seen
		seen[uno.Dark], seen[uno.Light] = seen[uno.Dark]|p.Onlookers(), seen[uno.Light]|1<<seat
	}
}

// Show gives a seat those of some cards that it is not known to have. A viewer sees their faces.
func (r *Reported) Show(p *Public, viewer, seat int, cards []uno.Card) {
	known := len(r.Hands[seat])
	found := match(r.Hands[seat], cards[:min(len(cards), maxHeld)], p.Side)
	for i, at := range found {
		if at < 0 {
			at = len(r.Hands[seat])
			r.Deal(&p.Turn, seat, NoPair)
		}
		held := &r.Hands[seat][at]
		if held.Pair = PackPair(cards[i], p.Side).or(held.Pair); cards[i].Valid() {
			held.Seen[p.Side] |= 1 << viewer
		}
		if r.Flipped { // so it has shown both faces, or its back on the draw pile
			held.Seen[p.Side.Other()] |= p.Onlookers()
		}
	}
	// Those that no card of a whole hand has matched are gone.
	for at := known - 1; at >= 0 && len(r.Hands[seat]) > p.Size(seat); at-- {
		if !slices.Contains(found, at) {
			r.Hands[seat] = slices.Delete(r.Hands[seat], at, at+1)
		}
	}
}

// Drew follows a draw of so many cards, of which some may be known.
func (r *Reported) Drew(p *Public, seat, count int, cards []uno.Card) {
	for i := max(count-maxHeld, 0); i < count; i++ {
		pair := NoPair
		if i < len(cards) {
			pair = PackPair(cards[i], p.Side)
		}
		r.Take(&p.Turn, seat, pair)
	}
	r.Hands[seat], r.DeckBack = slices.Delete(r.Hands[seat], 0, max(len(r.Hands[seat])-maxHeld, 0)), uno.Card{}
}

// Plays comes before a seat's play is observed.
func (r *Reported) Plays(p *Public, seat int, card uno.Card) {
	pair, hand := PackPair(card, p.Side), r.Hands[seat]
	at, best := -1, unrelated
	if len(hand) >= p.Size(seat) { // it must be one of them
		best = contradicts - 1
	}
	for i := range hand {
		if fit := hand[i].fit(pair); fit > best || fit == best && at >= 0 && p.Drew {
			at, best = i, fit
		}
	}
	if at < 0 {
		at = len(hand)
		r.Deal(&p.Turn, seat, pair)
	} else if best > unrelated {
		hand[at].Pair = pair.or(hand[at].Pair)
	} else {
		hand[at].Pair = pair
	}
	r.Lay(&p.Turn, seat, at)
}

// BringUp turns all over, once the other side is in play, with a card on top that may be unknown. Games differ in what
// comes up, so a card that the reports did not have at the bottom takes the place of that one.
func (r *Reported) BringUp(p *Public, top uno.Card) {
	r.TurnOver(&p.Turn)
	if held, pair := r.Top(), PackPair(top, p.Side); held.fit(pair) == contradicts {
		*held = Held{Pair: pair}
		held.Seen[p.Side] = Everybody
	} else {
		held.Pair = pair.or(held.Pair)
	}
	r.Look(&p.Turn)
	r.Flipped, r.DeckBack = true, uno.Card{}
}

// Describe writes into a seat's view all that it has seen of either face of a card. The hand becomes a new list.
func (r *Reported) Describe(p *Public, v *uno.View, asker int) {
	v.Dark, v.Discards, v.Hand = p.Side == uno.Dark, v.Discards[:0], r.seenHand(p, asker, v.Hand)
	for i := range r.Discards {
		v.Discards = append(v.Discards, r.Discards[i].SeenBy(asker).On(p.Side))
	}
	under := len(v.Discards) - 1
	v.Top, v.Discards, v.Known = v.Top.Backed(v.Discards[under].Turned()), v.Discards[:under], v.Known[:0]
	if !p.Rules.HiddenBacks {
		v.DeckBack = r.DeckBack
	}
	for n := 1; n < p.Seats; n++ {
		seat, backs := p.wrap(asker+n), uno.HandBacks{Seat: n}
		for _, held := range r.Hands[seat][max(len(r.Hands[seat])-p.Size(seat), 0):] {
			card := held.SeenBy(asker).On(p.Side)
			if card.Valid() {
				v.Known = append(v.Known, uno.KnownCard{Seat: n, Card: card})
			}
			if card.Turned().Valid() {
				backs.Cards = append(backs.Cards, card.Turned().Face())
			}
		}
		if len(backs.Cards) > 0 {
			v.Backs = append(v.Backs, backs)
		}
	}
}

// seenHand is a seat's own cards, with just the backs that it has seen.
func (r *Reported) seenHand(p *Public, seat int, cards []uno.Card) []uno.Card {
	known, seen := r.Hands[seat], slices.Clone(cards)
	for i, at := range match(known, cards, p.Side) {
		switch {
		case cards[i].CheckSide(p.Side) != nil: // which is for the ranking to refuse
		case at >= 0:
			held := Held{Pair: PackPair(cards[i], p.Side).or(known[at].Pair), Seen: known[at].Seen}
			seen[i] = cards[i].Backed(held.SeenBy(seat).On(p.Side).Turned())
		case !r.Flipped || p.Rules.HiddenBacks:
			seen[i].Back = uno.Back{}
		}
	}
	return seen
}

// fit is how well two accounts of a card agree.
type fit int

const (
	contradicts fit = iota
	unpaired        // each has one face, and the pairing has no card with the two
	unrelated       // they have no face in common, and do not make a whole card
	paired
	sameFace
	sameCard
)

func (p Pair) fit(other Pair) fit {
	same := fit(0)
	for side := range p {
		switch {
		case p[side] == NoCard || other[side] == NoCard:
		case p[side] != other[side]:
			return contradicts
		default:
			same++
		}
	}
	switch whole := p.or(other); {
	case same > 0:
		return paired + same
	case !whole.Whole() || p == NoPair || other == NoPair:
		return unrelated
	case whole.Boxed():
		return paired
	default:
		return unpaired
	}
}

// or is p with those faces of another that it lacks.
func (p Pair) or(other Pair) Pair {
	for side, face := range p {
		if face == NoCard {
			p[side] = other[side]
		}
	}
	return p
}

// match finds for each of some cards the index of the one that it is in a hand, or -1. The best fits are settled first.
func match(hand []Held, cards []uno.Card, side uno.Side) []int {
	found, taken := slices.Repeat([]int{-1}, len(cards)), make([]bool, len(hand))
	for wanted := sameCard; wanted >= paired; wanted-- {
		for i, card := range cards {
			for at := 0; at < len(hand) && found[i] < 0; at++ {
				if !taken[at] && hand[at].fit(PackPair(card, side)) == wanted {
					found[i], taken[at] = at, true
				}
			}
		}
	}
	return found
}
