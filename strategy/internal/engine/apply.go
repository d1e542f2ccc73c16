package engine

import "github.com/unostrat/unostrat/strategy/uno"

// WrongChallenge is what a mistaken challenger draws on top of the debt.
const WrongChallenge = 2

// Effect is what laying a card does to the other seats, as far as the mover can tell.
type Effect struct {
	Next int // the seat that moves next
	Step int
	// Victim draws Penalty cards at once and loses the turn, where the rules leave it no answer.
	Victim, Penalty int
	// Debt is what Next owes, and may answer.
	Debt int
	// Previous is the colour under a +4 that Next may challenge, or NoColor.
	Previous Color
	// Rotates says that every hand passes to the next seat in the direction of play.
	Rotates bool
}

// EffectOf is the effect of a play that is not the mover's last card, or of naming the colour of
// a wild just laid.
func (t *Turn) EffectOf(m Move) Effect {
	card := m.Card
	if m.Action == uno.NameColor {
		card = t.Top
	}
	hop, step := t.onward(card)
	next := t.After(t.Seat, hop)
	if traitsOf(card).penalty == 0 {
		return Effect{Next: next, Step: step, Victim: NoSeat, Previous: NoColor, Rotates: t.rotates(card)}
	}
	debt, previous, answerable := t.attack(card, m.Color)
	if answerable {
		return Effect{Next: next, Step: step, Victim: NoSeat, Debt: debt, Previous: previous}
	}
	return Effect{Next: t.After(next, 1), Step: step, Victim: next, Penalty: debt, Previous: NoColor}
}

// traits are what a rank does. Which card comes is a matter of chance, so a branch on its rank would
// be mispredicted too often: they are looked up.
type traits struct {
	hop     int8 // how many seats the turn moves on, in the direction that it had
	flip    int8 // the factor of the direction
	penalty uint8
	points  uint8
}

var rankTraits = func() (ranks [16]traits) {
	for rank := range ranks {
		ranks[rank] = traits{hop: 1, flip: 1, points: uint8(Card(rank).Unpack().Points())}
	}
	ranks[Skip].hop = 2
	ranks[Reverse].hop, ranks[Reverse].flip = -1, -1
	ranks[DrawTwo].penalty, ranks[WildFour].penalty = 2, 4
	return ranks
}()

func traitsOf(card Card) *traits { return &rankTraits[card.Rank()] }

// onward is how many seats a card moves the turn on, in the direction that it had, and the new direction.
func (t *Turn) onward(card Card) (hop, step int) {
	does := traitsOf(card)
	hop = int(does.hop)
	if t.Seats == 2 && !t.Rules.ReverseNeverSkips {
		hop = max(hop, 0)
	}
	return hop, t.Step * int(does.flip)
}

// attack is what a +2 or a +4 makes the next seat owe, the colour that it may be challenged on, and
// whether the rules leave that seat any answer.
func (t *Turn) attack(card Card, color Color) (debt int, previous Color, answerable bool) {
	previous = NoColor
	if t.Rules.WildDrawFour == uno.WildDrawFourChallenge && card == WildFour && t.Debt == 0 {
		previous = t.Color
	}
	answerable = previous != NoColor || t.Rules.Stacking != uno.StackingNone && t.Stackable(card, color) != 0
	return t.Debt + int(traitsOf(card).penalty), previous, answerable
}

func (t *Turn) rotates(card Card) bool { return t.Rules.SevenZero && card.Rank() == 0 }

// Apply makes a move. It also takes moves that these rules forbid and a caller's own allow, so
// long as a played card is in the mover's hand: a debt lapses under a card that adds nothing to it.
func (t *Table) Apply(m Move) {
	switch m.Action {
	case uno.Play:
		t.play(m)
	case uno.Draw:
		t.draw()
	case uno.Challenge:
		t.challenge()
	case uno.NameColor:
		t.nameColor(m)
	default:
		t.pass()
	}
}

func (t *Table) play(m Move) {
	t.Deck.Discards = append(t.Deck.Discards, t.Top)
	t.Top = m.Card
	if t.Logging {
		t.recordPlay(m)
	}
	hand := t.Hand()
	if hand.Remove(m.Card); hand.size == 0 {
		t.finish(m)
		return
	}
	if m.Target != 0 || t.rotates(m.Card) {
		t.moveHands(int(m.Target))
	}
	t.settle(m.Card, m.Color)
}

// moveHands swaps the mover's hand with a target's, or without one passes every hand along.
func (t *Table) moveHands(target int) {
	if target == 0 {
		Rotate(t.Hands, t.Step)
		return
	}
	hand, other := t.Hand(), &t.Hands[t.wrap(t.Seat+target)]
	*hand, *other = *other, *hand
}

// finish ends the round. A last +2 or +4 is still drawn, since those cards count towards the score.
func (t *Table) finish(m Move) {
	if penalty := int(traitsOf(m.Card).penalty); penalty > 0 {
		t.give(t.After(t.Seat, 1), t.Debt+penalty, uno.EventPenalty)
	}
	t.Winner, t.Color = t.Seat, m.Color
	t.Debt, t.Drawn, t.Previous = 0, NoCard, NoColor
}

// settle carries out the EffectOf a card without building it: a struct of that size passes through
// memory, at a third of a playout's time.
func (t *Table) settle(card Card, color Color) {
	hop, step := t.onward(card)
	t.Seat, t.Step, t.Drawn, t.Choice = t.After(t.Seat, hop), step, NoCard, uno.NoColorChoice
	if traitsOf(card).penalty == 0 {
		t.Color, t.Debt, t.Previous = color, 0, NoColor
		return
	}
	debt, previous, answerable := t.attack(card, color)
	if t.Color, t.Debt, t.Previous = color, debt, previous; !answerable {
		t.draw()
	}
}

// Follow moves the turn on by an effect, to the colour then in force.
func (t *Turn) Follow(e Effect, color Color) {
	t.Seat, t.Step, t.Debt, t.Previous = e.Next, e.Step, e.Debt, e.Previous
	t.Color, t.Drawn, t.Choice = color, NoCard, uno.NoColorChoice
}

func (t *Table) nameColor(m Move) {
	if t.Choice == uno.ColorChoiceAfterPlay {
		t.settle(t.Top, m.Color)
		return
	}
	t.Color, t.Choice = m.Color, uno.NoColorChoice
}

func (t *Table) draw() {
	if t.Debt > 0 {
		t.give(t.Seat, t.Debt, uno.EventPenalty)
		t.EndTurn()
	} else if card := t.give(t.Seat, 1, uno.EventDraw); card != NoCard {
		t.SetDrawn(card, t.Hand())
	} else {
		t.pass()
	}
}

func (t *Table) pass() {
	t.record(uno.EventPass, t.Seat, 0)
	t.EndTurn()
}

func (t *Table) challenge() {
	t.record(uno.EventChallenge, t.Seat, 0)
	if accused := t.After(t.Seat, -1); t.Hands[accused].set&t.Previous.Set() != 0 {
		t.give(accused, t.Debt, uno.EventPenalty)
		t.Debt, t.Previous = 0, NoColor
		return
	}
	t.give(t.Seat, t.Debt+WrongChallenge, uno.EventPenalty)
	t.EndTurn()
}

// EndTurn hands the turn to the next seat, with nothing owed.
func (t *Turn) EndTurn() {
	t.Seat, t.Debt, t.Drawn, t.Previous = t.After(t.Seat, 1), 0, NoCard, NoColor
}

// Rotate passes what each seat has to the next one, in the direction of step.
func Rotate[T any](seats []T, step int) {
	last := len(seats) - 1
	if step > 0 {
		passed := seats[last]
		copy(seats[1:], seats)
		seats[0] = passed
	} else {
		passed := seats[0]
		copy(seats, seats[1:])
		seats[last] = passed
	}
}
