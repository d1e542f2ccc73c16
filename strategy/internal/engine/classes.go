package engine

import "github.com/unostrat/unostrat/strategy/uno"

// The sets that the rules speak of. They follow from the table of kinds, and nobody may change them.
var (
	AllCards = cardsThat(func(uno.Kind) bool { return true })
	Wilds    = cardsThat(func(k uno.Kind) bool { return k.Wild })
	Colored  = AllCards.Without(Wilds)
	Numbers  = NumberRanks.Cards()
	Actions  = Colored.Without(Numbers)
	// DrawCards make a debt. The Restricted ones among them are subject to the rule for a +4.
	DrawCards  = cardsThat(func(k uno.Kind) bool { return k.Penalty > 0 })
	Restricted = cardsThat(func(k uno.Kind) bool { return k.Restricted })
	// Skips and Reverses do that and nothing else.
	Skips    = cardsThat(func(k uno.Kind) bool { return k.Turn == uno.SkipsNext }).Without(DrawCards)
	Reverses = cardsThat(func(k uno.Kind) bool { return k.Turn == uno.ReversesPlay }).Without(DrawCards)
	// PlainWilds are those of the classic deck that only name a colour.
	PlainWilds = cardsThat(func(k uno.Kind) bool { return k.Wild && k.Copies > 0 }).Without(DrawCards)
	// Swappers may swap hands.
	Swappers = cardsThat(func(k uno.Kind) bool { return k.Hands == uno.SwapsHands })
	// Shedders take their colour along, and Roulettes make the next seat draw to a colour.
	Shedders  = cardsThat(func(k uno.Kind) bool { return k.Sheds })
	Roulettes = cardsThat(func(k uno.Kind) bool { return k.Roulette })
	// SkipAlls keep the turn at any table.
	SkipAlls = cardsThat(func(k uno.Kind) bool { return k.Turn == uno.SkipsAll })
	// Flips turn everything over.
	Flips = cardsThat(func(k uno.Kind) bool { return k.Flips })

	// uncounted are the draw cards whose debt has no number, so that it can be neither raised nor passed on.
	uncounted = cardsThat(func(k uno.Kind) bool { return k.DrawsToColor })
	// oneSided are the cards that a deck can have outside UNO Flip.
	oneSided   = cardsThat(func(k uno.Kind) bool { return k.Field != "" })
	mayMove    = cardsThat(func(k uno.Kind) bool { return k.Hands != uno.LeavesHands })
	wildMovers = mayMove.And(Wilds)
)

func cardsThat(test func(uno.Kind) bool) (cards Set) {
	for card := range Card(Faces) {
		if rank := card.Unpack().Rank; rank != uno.NoRank && test(rank.Kind()) {
			cards = cards.Or(card.Set())
		}
	}
	return cards
}

// DrawsAtLeast is the draw cards that make the next seat owe so many cards or more.
func DrawsAtLeast(penalty int) Set { return drawsAtLeast[min(penalty, len(drawsAtLeast)-1)] }

var drawsAtLeast = func() (sets []Set) {
	for len(sets) == 0 || !sets[len(sets)-1].Empty() {
		sets = append(sets, cardsThat(func(k uno.Kind) bool { return k.Penalty >= max(len(sets), 1) }))
	}
	return sets
}()

// Set is the cards of colour c. It is empty for NoColor.
func (c Color) Set() Set { return colorSets[c&7] }

var colorSets = func() (sets [8]Set) {
	for card := range Colored.All {
		sets[card.Color()] = sets[card.Color()].Or(card.Set())
	}
	return sets
}()

// OfRank is the cards with the rank of c.
func OfRank(c Card) Set { return rankSets[c%Faces] }

// Follows is the cards that match a top card and the colour in force, before any house rule.
func Follows(top Card, color Color) Set { return color.Set().Or(followers[top%Faces]) }

var followers = func() (sets [Faces]Set) {
	for card := range Card(Faces) {
		sets[card] = OfRank(card).Or(Wilds)
	}
	return sets
}()

var rankSets = func() (sets [Faces]Set) {
	for card := range AllCards.All {
		for _, twin := range places[card.Unpack().Rank][uno.Red:] {
			sets[card] = sets[card].Or(twin.Set())
		}
	}
	return sets
}()

var faceSets = func() (sets [Faces]Set) {
	for i := range Faces / 2 {
		sets[i].low, sets[Faces/2+i].high = 1<<i, 1<<i
	}
	return sets
}()
