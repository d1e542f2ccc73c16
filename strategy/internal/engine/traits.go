package engine

import "github.com/unostrat/unostrat/strategy/uno"

// firstFaces gives each rank its place: that of its red card, or of the wild.
var firstFaces = [uno.LastRank + 1]Card{
	uno.NoRank: NoCard,
	uno.Zero:   0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
	uno.Skip: Skip, uno.Reverse: Reverse, uno.DrawTwo: DrawTwo,
	uno.Wild: Wild, uno.WildDrawFour: WildFour, uno.WildSwap: WildSwap, uno.WildShuffle: WildShuffle, uno.WildBlank: WildBlank,
}

// traits are a card's [uno.Kind], packed. Which card comes is a matter of chance, so a branch on its
// rank would be mispredicted too often: they are looked up.
type traits struct {
	card    uno.Card
	hop     int8 // how many seats the turn moves on, in the direction that it had
	flip    int8 // the factor of the direction
	penalty uint8
	points  uint8
	hands   uno.HandEffect
	key     uint8
}

var cardTraits = func() (all [64]traits) {
	all[NoCard] = traits{hop: 1, flip: 1, key: 15}
	for rank := uno.Zero; rank <= uno.LastRank; rank++ {
		kind := rank.Kind()
		does := traits{hop: 1, flip: 1, penalty: uint8(kind.Penalty), points: uint8(kind.Points), hands: kind.Hands}
		switch kind.Turn {
		case uno.SkipsNext:
			does.hop = 2
		case uno.ReversesPlay:
			does.hop, does.flip = -1, -1
		}
		for color := uno.Red; color <= uno.Blue; color++ {
			does.card = uno.Card{Color: color, Rank: rank}.Face()
			card := PackCard(does.card)
			if does.key = uint8(card)&0xf0 | uint8(rank-uno.Zero); rank > uno.WildDrawFour {
				does.key = 0x80 | uint8(rank)
			}
			all[card] = does
		}
	}
	return all
}()

func traitsOf(card Card) *traits { return &cardTraits[card&63] }

// Points is what c scores for the winner of a leg.
func (c Card) Points() int { return int(traitsOf(c).points) }

// Penalty is how many cards c makes the next seat owe.
func (c Card) Penalty() int { return int(traitsOf(c).penalty) }

// Key is the number of c that seeds and lots are made from. It is different for every card.
func (c Card) Key() uint64 { return uint64(traitsOf(c).key) }

// DrawCards are the cards that make a debt, and Swappers those that may swap hands.
var (
	DrawCards = cardsThat(func(does *traits) bool { return does.penalty > 0 })
	Swappers  = cardsThat(func(does *traits) bool { return does.hands == uno.SwapsHands })
	mayMove   = cardsThat(func(does *traits) bool { return does.hands != uno.LeavesHands })
)

func cardsThat(test func(*traits) bool) (cards Set) {
	for s := AllCards; s != 0; s = s.Rest() {
		if test(traitsOf(s.First())) {
			cards |= s.First().Set()
		}
	}
	return cards
}

// HandEffect is what a card does to the hands under these rules, unless it is its player's last.
func (t *Turn) HandEffect(card Card) uno.HandEffect {
	if !t.mayMoveHands(card) {
		return uno.LeavesHands
	}
	return t.Rules.HandEffect(card.Unpack().Rank)
}

// mayMoveHands is a quick test that every card with a HandEffect passes.
func (t *Turn) mayMoveHands(card Card) bool {
	return (t.NumbersMoveHands() || (Wilds &^ (1<<Wild | 1<<WildFour)).Has(card)) && traitsOf(card).hands != uno.LeavesHands
}

// NumbersMoveHands reports whether a 7 or a 0 does.
func (t *Turn) NumbersMoveHands() bool { return t.Rules.SevenSwaps || t.Rules.ZeroRotates }

// HandMovers are the cards that have a HandEffect.
func (t *Turn) HandMovers() Set {
	cards := mayMove & Wilds
	for s := mayMove & firstColor; s != 0; s = s.Rest() {
		if t.HandEffect(s.First()) != uno.LeavesHands {
			cards |= OfRank(s.First())
		}
	}
	return cards
}
