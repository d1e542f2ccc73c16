package endgame

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// state is all that can differ between two positions of one endgame. The direction of play is
// not in it, since between two players it changes nothing.
type state struct {
	hands           [2]int32 // by their numbers in the index
	debt            uint16
	seat, deck      uint8 // deck is how many cards are left
	top, drawn      engine.Card
	color, previous engine.Color
	stage           engine.Stage
	spun            bool // the mover is the victim of a Roulette
	// The card that raised a debt, and its colour.
	raiser      engine.Card
	raiserColor engine.Color
}

// index numbers the positions of an endgame in the order in which it is shown them, from
// start. Far fewer hands occur than positions, so each is stored once.
type index struct {
	root        *engine.Table
	keys        []state
	numbers     map[state]int32
	hands       []string // a byte a card
	handNumbers map[string]int32
}

func newIndex(root *engine.Table) *index {
	return &index{
		root: root, keys: make([]state, start),
		numbers: map[state]int32{}, handNumbers: map[string]int32{},
	}
}

func (x *index) number(t *engine.Table) int32 {
	key := state{
		hands: [2]int32{x.handNumber(&t.Hands[0]), x.handNumber(&t.Hands[1])},
		debt:  uint16(t.Debt), seat: uint8(t.Seat), deck: uint8(t.Deck.Len()),
		top: t.Top, drawn: t.Drawn, color: t.Color, previous: t.Previous, stage: t.Stage, spun: t.Choice == uno.ColorChoiceRoulette,
	}
	if t.Debt > 0 {
		key.raiser, key.raiserColor = t.DebtCard()
	}
	n, known := x.numbers[key]
	if !known {
		n = int32(len(x.keys))
		x.numbers[key], x.keys = n, append(x.keys, key)
	}
	return n
}

func (x *index) handNumber(hand *engine.Hand) int32 {
	var cards [2*MaxHand + MaxDeck]engine.Card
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
func (x *index) restore(n int32, t *engine.Table) {
	t.CopyFrom(x.root)
	if n == start {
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
	t.Follow(new(t.Standing()), t.Top, t.Color) // only the root can wait for its own colour, or accuse a seat by name
	t.Stage, t.Due, t.Raiser, t.RaiserColor = key.stage, 1-key.seat, key.raiser, key.raiserColor
	if key.spun {
		t.Choice = uno.ColorChoiceRoulette
	}
	if key.drawn != engine.NoCard {
		t.SetDrawn(key.drawn, t.Hand())
	}
}
