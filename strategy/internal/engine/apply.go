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
	e := Effect{Next: t.After(t.Seat, 1), Step: t.Step, Victim: NoSeat, Previous: NoColor}
	card := m.Card
	if m.Action == uno.NameColor {
		card = t.Top
	}
	switch card.Rank() {
	case 0:
		e.Rotates = t.Rules.SevenZero
	case Skip:
		e.Next = t.After(t.Seat, 2)
	case Reverse:
		e.Next, e.Step = t.After(t.Seat, -1), -t.Step
		if t.Seats == 2 && !t.Rules.ReverseNeverSkips {
			e.Next = t.Seat
		}
	case DrawTwo, int(WildFour):
		e.Debt = t.Debt + penaltyOf(card)
		if card == WildFour && t.Debt == 0 && t.Rules.WildDrawFour == uno.WildDrawFourChallenge {
			e.Previous = t.Color
		}
		if e.Previous == NoColor && t.Stackable(card, m.Color) == 0 {
			e.Victim, e.Penalty, e.Debt = e.Next, e.Debt, 0
			e.Next = t.After(t.Seat, 2)
		}
	}
	return e
}

func penaltyOf(card Card) int {
	switch {
	case card == WildFour:
		return 4
	case card.Rank() == DrawTwo:
		return 2
	default:
		return 0
	}
}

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
	hand := t.Hand()
	hand.Remove(m.Card)
	t.Deck.Discards = append(t.Deck.Discards, t.Top)
	t.record(Event{Type: uno.EventPlay, Seat: uint8(t.Seat), Card: m.Card, Color: m.Color, Target: m.Target})
	if hand.size == 0 {
		t.finish(m)
		return
	}
	e := t.EffectOf(m)
	if m.Target != 0 {
		other := &t.Hands[t.wrap(t.Seat+int(m.Target))]
		*hand, *other = *other, *hand
	} else if e.Rotates {
		Rotate(t.Hands, t.Step)
	}
	t.Top = m.Card
	t.settle(e, m.Color)
}

// finish ends the round. A last +2 or +4 is still drawn, since those cards count towards the score.
func (t *Table) finish(m Move) {
	if penalty := penaltyOf(m.Card); penalty > 0 {
		t.give(t.After(t.Seat, 1), t.Debt+penalty, uno.EventPenalty)
	}
	t.Winner, t.Top, t.Color = t.Seat, m.Card, m.Color
	t.Debt, t.Drawn, t.Previous = 0, NoCard, NoColor
}

func (t *Table) settle(e Effect, color Color) {
	if e.Penalty > 0 {
		t.give(e.Victim, e.Penalty, uno.EventPenalty)
	}
	t.Follow(e, color)
}

// Follow moves the turn on by an effect, to the colour then in force.
func (t *Turn) Follow(e Effect, color Color) {
	t.Seat, t.Step, t.Debt, t.Previous = e.Next, e.Step, e.Debt, e.Previous
	t.Color, t.Drawn, t.Choice = color, NoCard, uno.NoColorChoice
}

func (t *Table) nameColor(m Move) {
	if t.Choice == uno.ColorChoiceAfterPlay {
		t.settle(t.EffectOf(m), m.Color)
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
	t.record(Event{Type: uno.EventPass, Seat: uint8(t.Seat), Card: NoCard, Color: NoColor})
	t.EndTurn()
}

func (t *Table) challenge() {
	t.record(Event{Type: uno.EventChallenge, Seat: uint8(t.Seat), Card: NoCard, Color: NoColor})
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
