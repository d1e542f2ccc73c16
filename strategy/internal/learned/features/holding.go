package features

import "github.com/unostrat/unostrat/strategy/internal/engine"

// The sorts of card within a colour. An action card that neither reverses nor makes a debt counts as a skip,
// and a Flip, which keeps no turn, as a number.
const (
	numbers = iota
	skips
	reverses
	draws
)

var sortOf = func() (sorts [engine.Faces]uint8) {
	for sort, cards := range [...]engine.Set{skips: engine.Actions.Without(engine.Flips), reverses: engine.Reverses, draws: engine.DrawCards} {
		for card := range cards.All {
			sorts[card] = uint8(sort)
		}
	}
	return sorts
}()

var wildDraws = engine.Wilds.And(engine.DrawCards)

// holding is a hand by sorts of card.
type holding struct {
	set              engine.Set
	size             int
	colors           [engine.Colors][4]int16
	wilds, wildDraws int
	points           int
}

func (h *holding) count(hand *engine.Hand) {
	*h = holding{set: hand.Set()}
	for card := range hand.Set().All {
		h.change(card, hand.Count(card))
	}
}

// countFaces counts one copy of each.
func (h *holding) countFaces(cards engine.Set) {
	*h = holding{set: cards}
	for card := range cards.All {
		h.change(card, 1)
	}
}

func (h *holding) change(card engine.Card, n int) {
	h.size += n
	h.points += n * card.Points()
	switch {
	case wildDraws.Has(card):
		h.wildDraws += n
	case card.IsWild():
		h.wilds += n
	default:
		h.colors[card.Color()][sortOf[card%engine.Faces]] += int16(n)
	}
}

// remove takes out one copy of a card of hand, which h counts, or if there is a run, all its cards.
func (h *holding) remove(card engine.Card, run engine.Set, hand *engine.Hand) {
	if run.Empty() {
		h.change(card, -1)
		if hand.Count(card) == 1 {
			h.set = h.set.Without(card.Set())
		}
	}
	h.set = h.set.Without(run)
	for card := range run.All {
		h.change(card, -hand.Count(card))
	}
}

// total is the cards of one sort in all colours.
func (h *holding) total(kind int) int {
	return int(h.colors[0][kind] + h.colors[1][kind] + h.colors[2][kind] + h.colors[3][kind])
}

// deadEnds is the fewest times that a path through the hand must break off, if each group of colours
// that share ranks can be played through: the groups, less one, less the wilds that bridge them.
func (h *holding) deadEnds() int {
	var groups [engine.Colors]engine.RankSet // the ranks of each
	n := 0
	for color := range engine.Color(engine.Colors) {
		ranks := h.set.RanksIn(color)
		if ranks == 0 {
			continue
		}
		kept, merged := 0, ranks
		for _, group := range groups[:n] {
			if group&ranks != 0 {
				merged |= group
			} else {
				groups[kept] = group
				kept++
			}
		}
		groups[kept], n = merged, kept+1
	}
	return max(n-1-h.wilds-h.wildDraws, 0)
}

// chains groups the action cards by whether one leads to another. It returns how many are in the
// group of each colour, and the number of groups.
func (h *holding) chains() (reach [engine.Colors]int, groups int) {
	var ranks [engine.Colors]engine.RankSet
	for color := range engine.Color(engine.Colors) {
		ranks[color] = h.set.Without(engine.Flips).RanksIn(color) &^ engine.NumberRanks
	}
	for first, group := range ranks {
		if group == 0 || reach[first] > 0 {
			continue
		}
		for before := engine.RankSet(0); group != before; {
			before = group
			for _, other := range ranks {
				group |= other * engine.RankSet(bit(other&group != 0))
			}
		}
		cards := 0
		for color, counts := range h.colors {
			cards += int(counts[skips]+counts[reverses]+counts[draws]) * bit(ranks[color]&group != 0)
		}
		for color := range reach {
			reach[color] += cards * bit(ranks[color]&group != 0)
		}
		groups++
	}
	return reach, groups
}
