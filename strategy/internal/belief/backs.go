package belief

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Insight is what a player makes of the two faces of UNO Flip.
type Insight struct {
	// Backs says that it looks at backs, and keeps in mind the faces that it has seen.
	Backs bool
	// Pairs says that it knows the [engine.Pairing] by heart, and that the game keeps to it.
	Pairs bool
}

// Backs is all that the mover has seen of the cards of UNO Flip, and what follows from that.
type Backs struct {
	// Hands are by seat, each with its oldest card first. One may lack cards of which nothing was seen.
	Hands [][]engine.Pair
	// Discards go from the bottom to the top card. Deck is the top of the draw pile.
	Discards []engine.Pair
	Deck     engine.Pair
	Insight  Insight

	sight  *Sight
	census census
	// hunches are by seat and by side. made has a bit for each seat whose hunch is made.
	hunches [][2]Hunch
	made    [2]uint64
}

// Reset leaves so many hands, and nothing seen.
func (b *Backs) Reset(seats int) {
	b.Hands, b.hunches = slices.Grow(b.Hands[:0], seats)[:seats], slices.Grow(b.hunches[:0], seats)[:seats]
	for seat, hand := range b.Hands {
		b.Hands[seat] = hand[:0]
	}
	b.Discards, b.Deck = b.Discards[:0], engine.NoPair
}

// Watch gives a sight what its mover has seen of a table, in the storage of b. In another game than UNO Flip it does nothing.
func (s *Sight) Watch(t *engine.Table, b *Backs, insight Insight) {
	if !t.Rules.Deck.Flip {
		return
	}
	b.Reset(t.Seats)
	for seat, hand := range t.Sides.Hands {
		for i := range hand {
			b.Hands[seat] = append(b.Hands[seat], hand[i].SeenBy(t.Seat))
		}
	}
	for i := range t.Sides.Discards {
		b.Discards = append(b.Discards, t.Sides.Discards[i].SeenBy(t.Seat))
	}
	b.Deck[t.Side.Other()] = t.DeckBack()
	s.Read(b, insight)
}

// Read gives a sight the faces that b has been filled with, less those that its mover overlooks or does not recall.
func (s *Sight) Read(b *Backs, insight Insight) {
	s.Backs, b.sight, b.Insight, b.made = b, s, insight, [2]uint64{}
	if s.Recall == Nothing && !insight.Backs {
		b.Discards = append(b.Discards[:0], engine.NoPair, b.Discards[len(b.Discards)-1])
	}
	if !insight.Backs {
		b.overlook(s.Turn.Seat, s.Turn.Side.Other())
	}
	if insight.Pairs {
		b.census.count(b, s.Turn.Rules.Decks)
	}
}

// overlook leaves only the faces in play of the mover's hand and of the discards.
func (b *Backs) overlook(mover int, back uno.Side) {
	for seat, hand := range b.Hands {
		if seat != mover {
			b.Hands[seat] = hand[:0]
		}
	}
	for _, cards := range [...][]engine.Pair{b.Hands[mover], b.Discards} {
		for i := range cards {
			cards[i][back] = engine.NoCard
		}
	}
	b.Deck = engine.NoPair
}

// All yields every card of which anything may have been seen.
func (b *Backs) All(yield func(engine.Pair) bool) {
	for _, hand := range b.Hands {
		for _, pair := range hand {
			if !yield(pair) {
				return
			}
		}
	}
	for _, pair := range b.Discards {
		if !yield(pair) {
			return
		}
	}
	yield(b.Deck)
}

// Hunch is what the mover makes of a seat's cards on a side.
func (b *Backs) Hunch(seat int, side uno.Side) *Hunch {
	h := &b.hunches[seat][side&1]
	if b.made[side&1]>>seat&1 != 0 {
		return h
	}
	b.made[side&1] |= 1 << seat
	h.Cards, h.Sure = h.Cards[:0], engine.Set{}
	for i, pair := range b.Hands[seat] {
		h.add(b.guess(pair, side, b.likeness(seat, side, i)))
	}
	return h
}

// Guess is the mover's at the face that a card outside the other hands has on a side.
func (b *Backs) Guess(pair engine.Pair, side uno.Side) Guess { return b.guess(pair, side, likeness{}) }

// Upcoming is the card that the next Flip brings up.
func (b *Backs) Upcoming() Guess { return b.Guess(b.Discards[0], b.sight.Turn.Side.Other()) }

func (b *Backs) guess(pair engine.Pair, side uno.Side, like likeness) (g Guess) {
	switch {
	case pair[side&1] != engine.NoCard:
		g.add(pair[side&1], 1)
		return g
	case !b.Insight.Pairs:
		return g
	}
	faces := engine.Behind(pair[side.Other()&1], side.Other())
	for _, face := range faces {
		pair[side&1] = face
		g.add(face, float32(b.census.chance(pair, side)*like.of(face)))
	}
	if g.n == 0 { // more is seen than the decks hold
		for _, face := range faces {
			g.add(face, 1)
		}
	}
	g.normalize()
	return g
}

// likeness is what a player's acts show of one card of the hand. The zero value shows nothing.
type likeness struct {
	hand  *Hidden
	card  *chances
	prior *prior
}

func (b *Backs) likeness(seat int, side uno.Side, index int) likeness {
	s := b.sight
	if s.Recall < Everything || seat == s.Turn.Seat || side != s.Turn.Side {
		return likeness{}
	}
	hand := &s.Memory.Hands[seat]
	return likeness{hand, &hand.cards[min(len(b.Hands[seat])-1-index, tracked-1)], s.Memory.prior}
}

// of multiplies the odds that the card has a face.
func (l likeness) of(face engine.Card) float32 {
	if l.hand == nil {
		return 1
	}
	class := ClassOf(face)
	odds := l.card[class] / l.prior.fresh[class]
	if class == WildClass {
		return odds
	}
	return float32(odds * l.hand.ranks[face.Rank()])
}

// census counts the cards that have been seen, so that none is guessed to be in two places.
type census struct {
	decks int
	// whole counts those of which both faces are seen, by the light one and the place of the dark one behind it.
	whole [engine.Faces][maxBehind]uint16
	// By side and face, paired counts the same cards, and single those of which only that face is seen.
	paired, single [2][engine.Faces]uint16
}

func (c *census) count(b *Backs, decks int) {
	*c = census{decks: decks}
	for pair := range b.All {
		counts := &c.single
		if pair.Whole() {
			counts = &c.paired
			*c.place(pair)++
		}
		counts[uno.Light][pair[uno.Light]%engine.Faces]++
		counts[uno.Dark][pair[uno.Dark]%engine.Faces]++
	}
}

func (c *census) place(pair engine.Pair) *uint16 {
	return &c.whole[pair[uno.Light]%engine.Faces][slices.Index(engine.Behind(pair[uno.Light], uno.Light), pair[uno.Dark])&(maxBehind-1)]
}

// chance is in proportion to that of a card being a pair, whose face on a side is the one that is not seen. Each copy of
// the pair counts as far as it is not one of the cards that show that face elsewhere.
func (c *census) chance(pair engine.Pair, side uno.Side) float32 {
	face := pair[side&1] % engine.Faces
	left, open := c.decks-int(*c.place(pair)), c.decks*len(engine.Behind(face, side))-int(c.paired[side&1][face])
	if free := open - int(c.single[side&1][face]); left > 0 && free > 0 {
		return float32(left*free) / float32(open)
	}
	return 0
}
