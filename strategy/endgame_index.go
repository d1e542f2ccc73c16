package strategy

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// endgameKey is all that can differ between two positions of one endgame. The direction of play is
// not in it, since between two players it changes nothing.
type endgameKey struct {
	hands           [2]int32 // by their numbers in the index
	debt            uint16
	seat, deck      uint8 // deck is how many cards are left
	top, drawn      engine.Card
	color, previous engine.Color
}

// endgameIndex numbers the positions of an endgame in the order in which it is shown them, from
// endgameRoot. Far fewer hands occur than positions, so each is stored once.
type endgameIndex struct {
	root        *engine.Table
	keys        []endgameKey
	numbers     map[endgameKey]int32
	hands       []string // a byte a card
	handNumbers map[string]int32
}

func newEndgameIndex(root *engine.Table) *endgameIndex {
	return &endgameIndex{
		root: root, keys: make([]endgameKey, endgameRoot),
		numbers: map[endgameKey]int32{}, handNumbers: map[string]int32{},
	}
}

func (x *endgameIndex) number(t *engine.Table) int32 {
	key := endgameKey{
		hands: [2]int32{x.handNumber(&t.Hands[0]), x.handNumber(&t.Hands[1])},
		debt:  uint16(t.Debt), seat: uint8(t.Seat), deck: uint8(t.Deck.Len()),
		top: t.Top, drawn: t.Drawn, color: t.Color, previous: t.Previous,
	}
	n, known := x.numbers[key]
	if !known {
		n = int32(len(x.keys))
		x.numbers[key], x.keys = n, append(x.keys, key)
	}
	return n
}

func (x *endgameIndex) handNumber(hand *engine.Hand) int32 {
	var cards [2*MaxEndgameHand + MaxEndgameDeck]engine.Card
	var buffer [len(cards)]byte
	spelling := buffer[:0]
	for _, card := range hand.AppendTo(cards[:0]) {
		spelling = append(spelling, byte(card))
	}
	n, known := x.handNumbers[string(spelling)]
	if !known {
		n = int32(len(x.hands))
		x.hands = append(x.hands, string(spelling))
		x.handNumbers[x.hands[n]] = n
	}
	return n
}

// restore makes t the position with a number.
func (x *endgameIndex) restore(n int32, t *engine.Table) {
	t.CopyFrom(x.root)
	if n == endgameRoot {
		return
	}
	key := x.keys[n]
	for seat, hand := range key.hands {
		t.Hands[seat] = engine.Hand{}
		for _, card := range []byte(x.hands[hand]) {
			t.Hands[seat].Add(engine.Card(card))
		}
	}
	t.Deck.Cards = t.Deck.Cards[:key.deck]
	t.Seat, t.Debt, t.Top, t.Color, t.Previous = int(key.seat), int(key.debt), key.top, key.color, key.previous
	t.Drawn, t.Choice = engine.NoCard, uno.NoColorChoice // only the root can wait for a colour
	if key.drawn != engine.NoCard {
		t.SetDrawn(key.drawn, t.Hand())
	}
}
