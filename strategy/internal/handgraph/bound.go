package handgraph

import "github.com/unostrat/unostrat/strategy/internal/engine"

// least splits the weights into what every card costs at least, and what comes on top of that.
type least struct {
	colored, wild Cost // to play one card
	saving        Cost // the most that following a keeper takes off either
	// The surcharge for entering a colour: by a dead end, by rank, and by the rank of a keeper.
	// They are in falling order.
	deadEnd, rank, keptRank Cost
}

func leastOf(plain, kept *Weights) least {
	colored := func(w *Weights) Cost { return min(w[SameColor], w[SameRank], w[DeadEnd]) }
	wild := func(w *Weights) Cost { return min(w[ToWild], w[DeadEnd]) }
	l := least{colored: colored(plain), wild: wild(plain)}
	l.saving = max(l.colored-colored(kept), l.wild-wild(kept))
	l.deadEnd = min(plain[DeadEnd]-l.colored, kept[DeadEnd]-colored(kept))
	l.rank = min(plain[SameRank]-l.colored, l.deadEnd)
	l.keptRank = min(kept[SameRank]-colored(kept), l.rank)
	return l
}

// bound is at most the cost of the shortest path from a state down to spare cards.
//
// Every card costs its cheapest edge. Every other colour must be entered once: by rank if shared
// ranks lead there, or else by a dead end, unless a wild is spent on it or it is left in the hand.
func (g *Graph) bound(hand *engine.Hand, top Top, spare int) Cost {
	plays := hand.Size() - spare
	if plays <= 0 {
		return 0
	}
	l := &g.least
	held := hand.CountIn(engine.Wilds)
	wilds := min(held, plays)
	if l.wild > l.colored {
		wilds = max(held-spare, 0)
	}
	cost := Cost(wilds)*l.wild + Cost(plays-wilds)*l.colored

	cost -= Cost(min(sheddable(hand), plays-1)) * max(l.colored, 0)

	cards, keepers := hand.Set().Without(engine.Wilds), min(hand.CountIn(g.keepers)+g.repeats(hand), plays-1)
	if top.Kept || g.again(top).Meets(cards) {
		keepers++
	}
	cost -= Cost(keepers) * l.saving

	colors, islands := entries(cards, top)
	free := held
	if spare > 0 {
		free += avoidable(cards, top.Color, spare)
	}
	if colors <= free {
		return cost
	}
	deadEnds := max(islands-free, 0)
	ranks := colors - free - deadEnds
	keptRanks := 0
	if cards.Or(top.Card.Set()).Bridges().Meets(g.keepers.Or(g.repeaters)) {
		keptRanks = min(ranks, keepers)
	}
	return cost + Cost(deadEnds)*l.deadEnd + Cost(ranks-keptRanks)*l.rank + Cost(keptRanks)*l.keptRank
}

// sheddable is how many cards of a hand can leave it without an edge of their own.
func sheddable(hand *engine.Hand) (n int) {
	for card := range hand.Set().And(engine.Shedders).All {
		n += hand.Laid(card) - 1
	}
	return n
}

// repeats is how many cards of a hand can follow another of it in the same turn, as one of a run or a twin.
func (g *Graph) repeats(hand *engine.Hand) (n int) {
	for s := hand.Set().And(g.repeaters); !s.Empty(); {
		group := g.turn.Again(s.First())
		n, s = n+hand.CountIn(group)-1, s.Without(group)
	}
	return n
}

// entries counts the colours held besides the one in force, and the islands among them: the groups
// that share no rank with the colour in force, even by way of others.
func entries(cards engine.Set, top Top) (colors, islands int) {
	var groups [engine.Colors + 1]engine.RankSet // the ranks of each group of colours so far
	groups[0] = cards.Or(top.Card.Set()).RanksIn(top.Color)
	for color := range engine.Color(engine.Colors) {
		ranks := cards.RanksIn(color)
		if color == top.Color || ranks == 0 {
			continue
		}
		colors++
		for i := 1; i < colors; i++ {
			if groups[i]&ranks != 0 {
				ranks, groups[i] = ranks|groups[i], 0
				islands--
			}
		}
		if groups[0]&ranks != 0 {
			groups[0] |= ranks
		} else {
			groups[colors] = ranks
			islands++
		}
	}
	return colors, islands
}

// avoidable is the most colours, other than the one in force, that fit into the spare cards.
func avoidable(cards engine.Set, inForce engine.Color, spare int) (colors int) {
	var sizes [engine.Colors]int
	for color := range engine.Color(engine.Colors) {
		if color != inForce {
			sizes[color] = cards.RanksIn(color).Len()
		}
	}
	for size := 1; size <= min(spare, engine.Ranks); size++ {
		for _, n := range sizes {
			if n == size && n <= spare {
				spare -= n
				colors++
			}
		}
	}
	return colors
}
