package engine

import "github.com/unostrat/unostrat/strategy/uno"

// wrongChallenge is what a mistaken challenger draws on top of the debt.
const wrongChallenge = 2

// CanChallenge reports whether the mover may challenge the +4 on top.
func (t *Turn) CanChallenge() bool {
	return t.CanJudgeChallenge() && Restricted.Has(t.Top) && t.Rules.WildDrawFour == uno.WildDrawFourChallenge
}

// CanJudgeChallenge reports whether it is known what a challenge would have to show. A caller's own rules may
// allow one of any draw card.
func (t *Turn) CanJudgeChallenge() bool { return t.Debt > 0 && t.Previous != NoColor }

// IsBluff reports whether m, from hand, is a +4 that a challenge would catch.
func (t *Turn) IsBluff(m Move, hand *Hand) bool {
	return t.openToChallenge(m.Card) && hand.set.Meets(t.Color.Set())
}

func (t *Turn) openToChallenge(card Card) bool {
	return t.Rules.WildDrawFour == uno.WildDrawFourChallenge && Restricted.Has(card) && (t.Debt == 0 || t.Rules.ChallengeStacked)
}

// DeniesColor reports whether a card that answers no debt shows a hand without the colour in force.
func (t *Turn) DeniesColor(card Card) bool {
	return Restricted.Has(card) && (t.Rules.WildDrawFour == uno.WildDrawFourRestricted || t.Rules.WildDrawFour == uno.WildDrawFourLastResort)
}

// Accused is the seat that laid the +4 on top.
func (t *Turn) Accused() int {
	if t.accused != 0 {
		return int(t.accused) - 1
	}
	return t.After(t.Seat, -1)
}

// Accuse notes which seat laid the +4 on top, where that need not be the previous one.
func (t *Turn) Accuse(seat int) { t.accused = uint8(seat) + 1 }

// Proof is the cards that make the +4 on top a bluff, if the accused holds one.
func (t *Turn) Proof() Set { return t.Previous.Set() }

// Caught is e once the seat that it leaves in debt has challenged a bluff by the accused.
func (t *Turn) Caught(e Effect, accused int) Effect {
	e.Victim, e.Penalty, e.Debt, e.Previous = accused, e.Debt, 0, NoColor
	return e
}

// Vindicated is e once the seat that it leaves in debt has challenged in vain.
func (t *Turn) Vindicated(e Effect) Effect {
	e.Debt += wrongChallenge
	return t.Taken(e)
}

func (t *Table) challenge() {
	t.record(uno.EventChallenge, t.Seat, 0)
	e := t.Vindicated(t.Standing())
	if accused := t.Accused(); t.Hands[accused].set.Meets(t.Proof()) {
		e = t.Caught(t.Standing(), accused)
	}
	t.give(e.Victim, e.Penalty, uno.EventPenalty)
	t.knockOut(e.Victim)
	if t.Follow(&e, t.Top, t.Color); t.IsOut(t.Seat) {
		t.EndTurn()
	}
	t.offerJumps()
}
