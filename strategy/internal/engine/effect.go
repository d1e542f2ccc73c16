package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Effect is what a move does to the table, as far as the mover can tell.
type Effect struct {
	Next int // the seat that moves next, unless another jumps in
	Step int
	// Victim draws Penalty cards at once, where the rules leave it no answer.
	Victim, Penalty int
	// Debt is what Next owes, and may answer.
	Debt int
	// Previous is the colour under a +4 that Next may challenge, or NoColor.
	Previous Color
	// Stage is InTurn, unless the mover has more to decide before the top card takes effect.
	Stage Stage
	// Hands is what happens to the hands. Target is the seat that the mover swaps with.
	Hands  uno.HandEffect
	Target uint8
	// Choice is for the victim of a Roulette, who is Next.
	Choice uno.ColorChoice
}

// EffectOf is the effect of a play that is not the mover's last card and ends its run. For any other
// move it is that of the top card, which has had none yet.
func (t *Turn) EffectOf(m Move) (e Effect) {
	card := m.Card
	if card == NoCard {
		card = t.Top
	}
	hop, step := t.onward(card)
	e.Next, e.Step, e.Victim, e.Previous = t.After(t.Seat, hop), step, NoSeat, NoColor
	if e.Hands = t.handEffectOf(card, m.Target); m.Target != 0 {
		e.Target = uint8(t.TargetOf(m))
	}
	if Roulettes.Has(card) {
		e.Choice, e.Debt = uno.ColorChoiceRoulette, t.Debt
	} else if card.Penalty()+t.Debt > 0 {
		var answerable bool
		if e.Debt, e.Previous, answerable = t.attack(card, m.Color); !answerable {
			t.collect(&e)
		}
	}
	return e
}

// handEffectOf lets a caller's own move swap with any card, or not swap with one that could.
func (t *Turn) handEffectOf(card Card, target uint8) uno.HandEffect {
	if target != 0 {
		return uno.SwapsHands
	}
	if effect := t.HandEffect(card); effect != uno.SwapsHands {
		return effect
	}
	return uno.LeavesHands
}

// onward is how many seats a card moves the turn on, in the direction that it had, and the new direction.
func (t *Turn) onward(card Card) (hop, step int) {
	does := traitsOf(card)
	hop = int(does.hop)
	if t.Debt > 0 && does.penalty == 0 {
		hop = int(does.flip)
	} else if t.Playing() == 2 && !t.Rules.ReverseNeverSkips && (does.penalty == 0 || !t.Rules.ReverseFourHitsOpponent) {
		hop = max(hop, 0)
	}
	return hop, t.Step * int(does.flip)
}

// Finisher is the seat that wins when the mover lays a card, and holds no other.
func (t *Turn) Finisher(card Card) int {
	if t.Rules.LastZeroRotates && t.HandEffect(card) == uno.RotatesHands {
		return t.After(t.Seat, 1)
	}
	return t.Seat
}

// WinnerAfter is the seat that goes out by a move from hand, or NoSeat.
func (t *Turn) WinnerAfter(m Move, hand *Hand) int {
	if m.Action != uno.Play || !hand.EmptiedBy(m.Card) {
		return NoSeat
	}
	return t.Finisher(m.Card)
}

// Completes reports whether a move that lays no card lets the top card take effect, or leads to the
// choice of its swap.
func (t *Turn) Completes(m Move) bool {
	return m.Action == uno.Swap || m.Action == uno.Pass && (t.Stage == Running || t.Stage == Swapping) ||
		m.Action == uno.NameColor && t.Choice == uno.ColorChoiceAfterPlay
}

// Foresee is the effect of any move from hand. What a draw, a Roulette or a challenge brings is hidden,
// so it takes the first two to end the turn, and the last to fail; none has a Victim.
func (t *Turn) Foresee(m Move, hand *Hand) Effect {
	if m.Action == uno.Play && !t.Continues(m, hand) {
		return t.EffectOf(m)
	}
	e := Effect{Next: t.Seat, Step: t.Step, Victim: NoSeat, Previous: NoColor}
	switch {
	case m.Action == uno.Play:
		e.Stage = Running
	case t.Completes(m) && t.awaitsTarget(m):
		e.Stage, e.Debt = Swapping, t.Debt
	case t.Completes(m):
		return t.EffectOf(m)
	case m.Action == uno.NameColor && t.Choice == uno.ColorChoiceAfterEffect:
		e.Next, e.Debt = int(t.Due), t.Debt
		return t.Taken(e)
	case m.Action == uno.NameColor && t.Choice == uno.ColorChoiceRoulette:
		e.Next = t.After(t.Seat, 1)
	case m.Action == uno.NameColor && t.Choice == uno.ColorChoiceFlip:
		e.Next, e.Debt = t.After(t.Seat, 1), t.Debt
		return t.Taken(e)
	case m.Action == uno.NameColor:
		e.Debt = t.Debt
	case m.Action == uno.Pass && t.Stage == Jumping:
		e.Next, e.Debt = int(t.Due), t.Debt
	case t.Debt > 0 && (m.Action != uno.Pass || t.Full(hand.size)):
		e.Next = t.afterVictim(t.Seat, t.Step)
	default:
		e.Next = t.After(t.Seat, 1)
	}
	return e
}

// Settled is Foresee, with a debt taken that a play leaves to its own player, if nothing else in the hand answers it.
func (t *Turn) Settled(m Move, hand *Hand) Effect {
	e := t.Foresee(m, hand)
	if e.Debt == 0 || e.Next != t.Seat || m.Action != uno.Play {
		return e
	}
	if left := hand.set.Without(m.Card.Set().onlyIf(hand.Count(m.Card) == 1)); left.Meets(t.AnswersTo(m.Card, m.Color)) {
		return e
	}
	return t.Taken(e)
}

func (t *Turn) awaitsTarget(m Move) bool {
	return m.Action != uno.Swap && t.Stage != Swapping && t.HandEffect(t.Top) == uno.SwapsHands
}

// Standing is the turn as it is, written as the effect that led to it.
func (t *Turn) Standing() Effect {
	return Effect{Next: t.Seat, Step: t.Step, Victim: NoSeat, Debt: t.Debt, Previous: t.Previous}
}

// Taken is e once the debt that it leaves, if any, has been drawn.
func (t *Turn) Taken(e Effect) Effect {
	if e.Debt > 0 {
		t.collect(&e)
	}
	return e
}

func (t *Turn) collect(e *Effect) {
	e.Victim, e.Penalty, e.Next = e.Next, e.Debt, t.afterVictim(e.Next, e.Step)
	e.Debt, e.Previous = 0, NoColor
}

// Follow moves the turn on by an effect, to the card then on top and the colour in force.
func (t *Turn) Follow(e *Effect, top Card, color Color) {
	t.cover(top)
	t.Seat, t.Step, t.Debt, t.Previous, t.Stage = e.Next, e.Step, e.Debt, e.Previous, e.Stage
	t.Color, t.Drawn, t.Choice = color, NoCard, e.Choice
}

// cover lays a card on the top card.
func (t *Turn) cover(card Card) {
	if t.Debt > 0 {
		t.Raiser, t.RaiserColor = t.DebtCard()
	}
	t.Top, t.accused, t.CameUp = card, 0, false
}

// HandFrom is the seat whose hand a seat holds after an effect: its own, unless the hands move.
// After a shuffle it is NoSeat.
func (t *Turn) HandFrom(e *Effect, seat int) int {
	switch {
	case e.Hands == uno.LeavesHands || t.IsOut(seat):
		return seat
	case e.Hands == uno.ShufflesHands:
		return NoSeat
	case e.Hands == uno.RotatesHands:
		return t.After(seat, -1)
	case seat == t.Seat:
		return int(e.Target)
	case seat == int(e.Target):
		return t.Seat
	default:
		return seat
	}
}

// DealtOut is how many of so many cards a seat gets when the mover shuffles the hands.
func (t *Turn) DealtOut(cards, seat int) int {
	for n, at := cards%t.Playing(), t.Seat; n > 0; n-- {
		if at = t.After(at, 1); at == seat {
			return cards/t.Playing() + 1
		}
	}
	return cards / t.Playing()
}

// Keepers are the kinds among some cards that give their player another turn, whatever the other hands
// hold, unless somebody jumps in.
func (t *Turn) Keepers(among Set) (cards Set) {
	start := *t
	start.Debt = 0
	for s := among.Without(Numbers); !s.Empty(); s = s.Without(OfRank(s.First())) {
		if e := start.EffectOf(Move{Action: uno.Play, Card: s.First()}); e.Next == start.Seat && e.Debt == 0 && e.Victim != start.Seat {
			cards = cards.Or(OfRank(s.First()))
		}
	}
	return cards
}

// Handovers are those of some cards after which it is always another seat's turn, once their run has ended.
func (t *Turn) Handovers(among Set) Set {
	if t.Playing() == 2 { // whoever takes a debt or a Roulette hands the turn back
		among = among.Without(DrawCards).Without(Roulettes)
	}
	return among.Without(t.Keepers(among))
}
