package engine

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// places has the face of each card, by its rank and its colour.
var places = func() (all [uno.LastRank + 1][uno.Purple + 1]Card) {
	ranks, wild := 0, Card(lane-2)
	for rank := range uno.LastRank + 1 {
		switch faces := all[rank][:]; {
		case rank == uno.NoRank:
			copy(faces, slices.Repeat([]Card{NoCard}, len(faces)))
		case rank.Kind().Wild:
			copy(faces, slices.Repeat([]Card{wild}, len(faces)))
			if wild++; wild%lane == 0 || wild == NoCard {
				wild = (wild+1)/lane*lane + lane - 2
			}
		default:
			for color := range Color(Colors) {
				faces[color.On(uno.Light)], faces[color.On(uno.Dark)] = NewCard(color, ranks), NewCard(color, ranks)
			}
			ranks++
		}
	}
	return all
}()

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
	rank    uint8
	wild    bool
	// color is the one that the card leaves in force, with the bits of a named one that are in names.
	color, names   Color
	flips, toColor bool
}

var cardTraits = func() (all [Faces]traits) {
	all[NoCard] = traits{hop: 1, flip: 1, key: 15, rank: uint8(Ranks)}
	for rank := uno.Zero; rank <= uno.LastRank; rank++ {
		for color := uno.Red; color <= uno.Blue; color++ {
			card := uno.Card{Color: color, Rank: rank}.Face()
			all[PackCard(card)] = newTraits(card)
		}
	}
	return all
}()

func newTraits(card uno.Card) traits {
	kind, face := card.Rank.Kind(), PackCard(card)
	does := traits{
		card: card, hop: 1, flip: 1, penalty: uint8(kind.Penalty), points: uint8(kind.Points), hands: kind.Hands,
		key: uint8(face), rank: uint8(face%lane + face/64*ranksPerLane), wild: kind.Wild, color: face.Color(),
		flips: kind.Flips, toColor: kind.DrawsToColor,
	}
	switch kind.Turn {
	case uno.SkipsNext:
		does.hop = 2
	case uno.ReversesPlay:
		does.hop, does.flip = -1, -1
	case uno.SkipsAll:
		does.hop = 0
	}
	if kind.Wild {
		does.rank, does.color, does.names = uint8(Ranks), 0, Colors-1
		if does.key = Faces | uint8(card.Rank); kind.Copies > 0 { // seeds depend on these keys
			does.key = uint8(card.Rank - uno.Zero)
		}
	}
	if kind.Roulette {
		does.color, does.names = NoColor, 0
	}
	return does
}

func traitsOf(card Card) *traits { return &cardTraits[card%Faces] }

// Leaves is the colour in force after c, whose player names one if it is for them to. Only the two low bits of that count.
func (c Card) Leaves(named Color) Color { return traitsOf(c).color | named&traitsOf(c).names }

// NamesColor reports whether the player of c chooses the colour to follow.
func (c Card) NamesColor() bool { return traitsOf(c).names != 0 }

// Reverses reports whether c changes the direction of play.
func (c Card) Reverses() bool { return traitsOf(c).flip < 0 }

// Flips reports whether c turns the piles and the hands over.
func (c Card) Flips() bool { return traitsOf(c).flips }

// DrawsToColor reports whether the victim of c draws until a card has the colour.
func (c Card) DrawsToColor() bool { return traitsOf(c).toColor }

// Sheds is the cards of which every copy leaves the hand with c.
func (c Card) Sheds() Set { return c.Color().Set().onlyIf(Shedders.Has(c)) }

// Points is about what c scores for the winner of a leg. [Turn.Score] has the exact figure of a game.
func (c Card) Points() int { return int(traitsOf(c).points) }

// Penalty is how many cards c makes the next seat owe.
func (c Card) Penalty() int { return int(traitsOf(c).penalty) }

// Key is the number of c that seeds and lots are made from. It is different for every card.
func (c Card) Key() uint64 { return uint64(traitsOf(c).key) }

// HandEffect is what a card does to the hands under these rules, unless it is its player's last.
func (t *Turn) HandEffect(card Card) uno.HandEffect {
	if !t.mayMoveHands(card) {
		return uno.LeavesHands
	}
	return t.Rules.HandEffect(card.Unpack().Rank)
}

// mayMoveHands is a quick test that every card with a HandEffect passes.
func (t *Turn) mayMoveHands(card Card) bool {
	return (t.NumbersMoveHands() || wildMovers.Has(card)) && traitsOf(card).hands != uno.LeavesHands
}

// NumbersMoveHands reports whether a 7 or a 0 does.
func (t *Turn) NumbersMoveHands() bool { return t.Rules.SevenSwaps || t.Rules.ZeroRotates }

// HandMovers are the cards that have a HandEffect.
func (t *Turn) HandMovers() Set {
	cards := wildMovers
	for card := range mayMove.And(Color(0).Set()).All {
		if t.HandEffect(card) != uno.LeavesHands {
			cards = cards.Or(OfRank(card))
		}
	}
	return cards
}
