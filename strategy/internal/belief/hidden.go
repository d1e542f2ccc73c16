package belief

import "github.com/unostrat/unostrat/strategy/internal/engine"

// The classes of card are the four colours, and WildClass.
const (
	WildClass = engine.Colors
	Classes   = engine.Colors + 1
)

// ClassOf is a card's colour, or WildClass.
func ClassOf(c engine.Card) int {
	if c.IsWild() {
		return WildClass
	}
	return int(c.Color())
}

// classCards is the cards of a class.
func classCards(class int) engine.Set {
	if class == WildClass {
		return engine.Wilds
	}
	return engine.Color(class).Set()
}

// chances are one card's, for each class, as if it came from a whole deck. They add up to 1.
type chances [Classes]float32

// blend moves c towards other by a share.
func (c *chances) blend(other *chances, share float32) {
	c[0] += float32(share * (other[0] - c[0]))
	c[1] += float32(share * (other[1] - c[1]))
	c[2] += float32(share * (other[2] - c[2]))
	c[3] += float32(share * (other[3] - c[3]))
	c[4] += float32(share * (other[4] - c[4]))
}

// scale sets c to from times factors, brought back to a sum of 1. floor keeps every class
// possible, so that any play can be explained.
func (c *chances) scale(from, factors *chances) {
	const floor = 1e-6
	r, y := float32(from[0]*factors[0])+floor, float32(from[1]*factors[1])+floor
	g, b := float32(from[2]*factors[2])+floor, float32(from[3]*factors[3])+floor
	w := float32(from[4]*factors[4]) + floor
	unit := 1 / ((r + y) + (g + b) + w)
	c[0], c[1], c[2], c[3], c[4] = float32(r*unit), float32(y*unit), float32(g*unit), float32(b*unit), float32(w*unit)
}

// tracked is how many cards of a hand have chances of their own.
const tracked = 8

// MaxTally is where the counts of a player's habits stop.
const MaxTally = 3

// Hidden is what is believed of one hand.
type Hidden struct {
	Size int
	// cards are newest first. The last stands for all that are older still.
	cards [tracked]chances
	// ranks scale the chance of each rank: 1 unless the player declined to match it.
	ranks [engine.Ranks]float32
	// ActionShare is about what share of the hand is action cards, if the player saves those: it
	// rises as numbers are played, and falls as action cards are.
	ActionShare float32
	// Marks are the player's latest dealings with each colour.
	Marks [engine.Colors]Mark
	// EarlyWilds and Surprises count wilds spent from a long hand, and plays of a class that the
	// player seemed to lack. They tell a careless opponent from a sly one.
	EarlyWilds, Surprises uint8
	// known are faces that one other seat, the knower, has seen in the hand. They are its oldest cards.
	known  engine.Set
	knower uint8
	// shown are those that everybody has. They count among the oldest too.
	shown engine.Set
	newer newer
}

// DrewOn reports whether the player's latest dealing with a colour was to draw on it.
func (h *Hidden) DrewOn(color engine.Color) bool { return h.Marks[color] == drewOn }

// Chose reports whether it was to name the colour, or to change to it.
func (h *Hidden) Chose(color engine.Color) bool {
	return h.Marks[color] == named || h.Marks[color] == switchedTo
}

// copies is how many cards the chances at index i stand for.
func (h *Hidden) copies(i int) int {
	if i == tracked-1 {
		return h.Size - i
	}
	return 1
}

func (h *Hidden) add(card *chances) {
	oldest := h.cards[tracked-2]
	if h.Size >= tracked {
		older := h.copies(tracked - 1)
		oldest.blend(&h.cards[tracked-1], float32(older)/float32(older+1))
	}
	copy(h.cards[1:], h.cards[:tracked-2])
	h.cards[0], h.cards[tracked-1] = *card, oldest
	h.Size++
}

func (h *Hidden) addUnknown(p *prior) {
	h.add(&p.fresh)
	h.newer.take()
	share := 1 / float32(h.Size)
	h.ActionShare += float32(share * (p.actionShare - h.ActionShare))
	for i, rank := range h.ranks[:p.ranks] {
		h.ranks[i] = rank + float32(share*(1-rank))
	}
}

func (h *Hidden) addUnknowns(count int, p *prior) {
	for range min(count, tracked) {
		h.addUnknown(p)
	}
	h.Size += max(count-tracked, 0)
}

func (h *Hidden) removeNewest() {
	copy(h.cards[:], h.cards[1:])
	h.newer.layDrawn()
	h.Size--
}

// show makes the newest card one that everybody has seen. A second copy of a face stays unknown.
func (h *Hidden) show(card engine.Card) {
	if h.sawRank(card); h.seen().Has(card) || h.seen().Len() >= h.Size {
		h.shown = h.shown.Or(card.Set().And(h.known))
		return
	}
	h.shown = h.shown.Or(card.Set())
	if copy(h.cards[:], h.cards[1:]); h.Size < tracked {
		h.cards[h.Size-1] = chances{}
		h.cards[h.Size-1][ClassOf(card)] = 1
	}
}

// seen is the faces that anybody has seen in the hand.
func (h *Hidden) seen() engine.Set { return h.known.Or(h.shown) }

// unsee notes that a card is about to leave the hand.
func (h *Hidden) unsee(card engine.Card) {
	h.known, h.shown = h.known.Without(card.Set()), h.shown.Without(card.Set())
	if h.seen().Len() >= h.Size { // the card cannot have been there
		h.known, h.shown = engine.Set{}, engine.Set{}
	}
}

// void notes that no card of a colour is left in the hand.
func (h *Hidden) void(color engine.Color) {
	factors := chances{1, 1, 1, 1, 1}
	factors[color], h.Marks[color] = 0, escaped
	for i := range h.cards {
		h.cards[i].scale(&h.cards[i], &factors)
	}
	h.known, h.shown = h.known.Without(color.Set()), h.shown.Without(color.Set())
}

// drewTo notes that the newest cards were drawn for a colour, so that only the last can have it. found says that it has.
func (h *Hidden) drewTo(color engine.Color, cards int, found bool) {
	others, only := chances{1, 1, 1, 1, 1}, chances{}
	others[color], only[color] = 0, 1
	for i := range min(cards, tracked-1) {
		if i == 0 && found {
			h.cards[i].scale(&h.cards[i], &only)
		} else {
			h.cards[i].scale(&h.cards[i], &others)
		}
	}
}

// remove takes out a card of a class, and returns how many such cards were expected. Nobody saw
// which card it was, so each remaining one becomes a blend of itself and its older neighbour, by the
// chance that the gap lies before it.
func (h *Hidden) remove(class int) (expected float32) {
	n := min(h.Size, tracked)
	for i := range n {
		expected += float32(h.cards[i][class] * float32(h.copies(i)))
	}
	if expected > 0 {
		var before float32
		unit := 1 / expected
		for i := range n - 1 {
			before += h.cards[i][class]
			h.cards[i].blend(&h.cards[i+1], min(before*unit, 1))
		}
	}
	h.Size--
	return expected
}

// stillHeld is what is left of the chance of a rank that the player did not match.
const stillHeld = 0.2

// lackRank notes that the player did not match the rank of a top card.
func (h *Hidden) lackRank(top engine.Card) {
	if top.Rank() < engine.Ranks {
		h.ranks[top.Rank()] = stillHeld
	}
}

func (h *Hidden) sawRank(card engine.Card) {
	if !card.IsWild() {
		h.ranks[card.Rank()] = 1
	}
}

// recountActions updates ActionShare for a card that has just left the hand.
func (h *Hidden) recountActions(card engine.Card, justDrawn bool, p *prior) {
	actions := float32(h.ActionShare * float32(h.Size+1))
	switch {
	case justDrawn:
		actions -= p.actionShare
	case engine.Actions.Has(card):
		actions = max(actions-0.7, float32(actions*0.4))
	default: // the number may have been all that played, so some of the doubt leaves with it
		actions -= float32(h.ActionShare * 0.3)
	}
	h.ActionShare = min(max(actions/float32(max(h.Size, 1)), 0.02), 0.9)
}
