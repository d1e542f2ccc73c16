package belief

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// box is cards of UNO Flip that are still to be dealt, in any order.
type box []engine.Pair

func (x *box) take(i int) engine.Pair {
	pair, last := (*x)[i], len(*x)-1
	(*x)[i], *x = (*x)[last], (*x)[:last]
	return pair
}

// find is the index of a card that has a face on a side, or -1.
func (x box) find(face engine.Card, side uno.Side) int {
	return slices.IndexFunc(x, func(p engine.Pair) bool { return p[side&1] == face })
}

// remove takes out a card whose faces are both known. Where no card has the two, the cards that have one each trade backs.
func (x *box) remove(pair engine.Pair) {
	if i := slices.Index(*x, pair); i >= 0 {
		x.take(i)
	} else if light, dark := x.find(pair[uno.Light], uno.Light), x.find(pair[uno.Dark], uno.Dark); light >= 0 && dark >= 0 {
		(*x)[dark][uno.Dark] = (*x)[light][uno.Dark]
		x.take(light)
	}
}

// resetPairs leaves in the box the cards that the mover has not seen whole.
func (s *Sampler) resetPairs() {
	for range s.sight.Turn.Rules.Decks {
		s.box = append(s.box, engine.Pairing...)
	}
	for pair := range s.sight.Backs.All {
		if pair.Whole() {
			s.box.remove(pair)
		}
	}
}

// pairDealer deals one table.
type pairDealer struct {
	*Backs
	left *box
	rng  *engine.Rand
}

// dealPairs gives t its Sides and its Hands. It settles first the cards that show one face, since few can be each of those.
func (s *Sampler) dealPairs(t *engine.Table, rng *engine.Rand) {
	s.left = append(s.left[:0], s.box...)
	d, sides := pairDealer{s.sight.Backs, &s.left, rng}, &t.Sides
	if !d.Insight.Pairs {
		for i := range s.left {
			j := rng.Intn(i + 1)
			s.left[i][uno.Dark], s.left[j][uno.Dark] = s.left[j][uno.Dark], s.left[i][uno.Dark]
		}
	}
	for seat, hand := range d.Hands {
		for i, pair := range hand[:min(len(hand), s.sight.Size(seat))] {
			sides.Hands[seat] = append(sides.Hands[seat], d.complete(pair, d.likeness(seat, t.Side, i)))
		}
	}
	next := d.complete(d.Deck, likeness{})
	for _, pair := range d.Discards {
		sides.Discards = append(sides.Discards, d.complete(pair, likeness{}))
	}

	for seat := range sides.Hands {
		for len(sides.Hands[seat]) < s.sight.Size(seat) {
			sides.Hands[seat] = append(sides.Hands[seat], engine.Held{Pair: engine.NoPair})
		}
		for i, size := 0, len(sides.Hands[seat]); i < size; i++ {
			if held := &sides.Hands[seat][i]; held.Pair == engine.NoPair {
				hidden := s.sight.Hidden(seat)
				held.Pair = d.takeLike(likeness{hidden, &hidden.cards[min(size-1-i, tracked-1)], s.sight.Memory.prior})
			}
		}
	}
	for i := range sides.Discards {
		if held := &sides.Discards[i]; held.Pair == engine.NoPair {
			held.Pair = d.takeLike(likeness{})
		}
	}
	sides.Draw = append(sides.Draw, s.left...)
	if engine.Shuffle(sides.Draw, rng); next.Whole() {
		sides.Draw = append(sides.Draw, next.Pair)
	}
	sides.Look(&t.Turn)
	t.FaceHands()
	t.Deck.Rand = engine.Rand(rng.Uint64())
}

// complete gives a card that shows one face the other, and takes it from the box. What the mover has seen, all have.
func (d pairDealer) complete(pair engine.Pair, like likeness) engine.Held {
	held, hidden := engine.Held{Pair: pair}, uno.Light
	for side, face := range pair {
		if face == engine.NoCard {
			hidden = uno.Side(side)
		} else {
			held.Seen[side] = engine.Everybody
		}
	}
	if pair.Whole() || pair == engine.NoPair {
		return held
	}
	if hidden != d.sight.Turn.Side {
		like = likeness{}
	}
	picked, sum := -1, float32(0)
	for i, card := range *d.left {
		if card[hidden.Other()&1] != pair[hidden.Other()&1] {
			continue
		}
		weight := like.of(card[hidden&1])
		if d.Insight.Pairs {
			const doubt = 1e-3
			weight *= max(d.census.chance(card, hidden), doubt)
		}
		if sum += float32(weight); float32(d.rng.Float32()*sum) <= weight {
			picked = i
		}
	}
	if picked >= 0 {
		held.Pair = d.left.take(picked)
	} else { // an earlier guess has taken the last such card
		held.Pair[hidden] = d.takeLike(like)[hidden]
	}
	return held
}

// takeLike takes any card from the box, and sooner one that suits a likeness.
func (d pairDealer) takeLike(like likeness) engine.Pair {
	const attempts, likeliest = 12, 2
	left := *d.left
	if len(left) == 0 {
		return engine.Pairing[d.rng.Intn(len(engine.Pairing))]
	}
	i := d.rng.Intn(len(left))
	for n := 1; n < attempts && like.hand != nil && float32(likeliest*d.rng.Float32()) > like.of(left[i][d.sight.Turn.Side]); n++ {
		i = d.rng.Intn(len(left))
	}
	return d.left.take(i)
}
