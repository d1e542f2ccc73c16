package engine

import "github.com/unostrat/unostrat/strategy/uno"

// What a Public table has left open, and for whom.

// Owes is how many cards settle the debt if a seat draws for it. After a challenge, that may be either side.
func (p *Public) Owes(seat int) int {
	switch {
	case p.Challenged && seat == p.Seat:
		return p.Debt + wrongChallenge
	case seat == p.Seat, p.Challenged && seat == p.Layer:
		return p.Debt
	default:
		return 0
	}
}

// Pays reports whether whatever a seat draws now is for the debt, or for a Roulette.
func (p *Public) Pays(seat int) bool { return seat == p.Victim || p.Owes(seat) > 0 }

// Unpaid reports whether Seat has cards to draw yet.
func (p *Public) Unpaid() bool { return p.Pays(p.Seat) && !p.Full(p.Size(p.Seat)) }

// CanAnswer reports whether the rules leave Seat any choice about the debt.
func (p *Public) CanAnswer() bool {
	return p.Debt > 0 && !p.mustDraw() && (p.Previous != NoColor || !p.Answers().Empty())
}

func (p *Public) mustDraw() bool { return p.Stage == Paying || p.Challenged || !p.PassesDebt(p.Top) }

// Falls reports whether a seat is now knocked out.
func (p *Public) Falls(seat int) bool {
	return p.KnocksOut(p.Size(seat)) && (!p.Rules.KnockoutAfterDebt || seat != p.Seat || !p.Unpaid())
}

// RunsOnWith reports whether a seat that lays a card goes on with its run.
func (p *Public) RunsOnWith(seat int, card Card) bool {
	return p.Stage == Running && seat == p.Layer && p.RunFollowers(p.Top).Has(card)
}

// Owing reports whether a debt is open. One that a full hand has challenged is not.
func (p *Public) Owing() bool { return p.Debt > 0 && (!p.Challenged || p.Unpaid()) }

// JumpsIn reports whether a card may be laid out of turn.
func (p *Public) JumpsIn(card Card) bool { return p.Debt == 0 && p.Twins(p.Top).Has(card) }

// CouldJump reports whether a seat that holds hand has the choice of jumping in.
func (p *Public) CouldJump(seat int, hand *Hand) bool {
	return seat != p.Seat && !p.Owing() && p.Twins(p.Top).Meets(hand.set.Without(p.banned(hand)))
}

// Unnamed reports whether the wild on top waits for its colour.
func (p *Public) Unnamed() bool { return p.Color == NoColor && p.Top.IsWild() }

// Namer is the seat that names that colour. It is NoSeat if that is whoever moves next.
func (p *Public) Namer() int {
	switch {
	case !p.Top.NamesColor():
		return p.Victim
	case p.Layer == NoSeat || p.IsOut(p.Layer):
		return NoSeat
	default:
		return p.Layer
	}
}

// AwaitColor takes the wild on top to wait for a seat to name its colour: as its player, or as the victim of a Roulette.
func (p *Public) AwaitColor(seat int) {
	p.GiveTurn(seat)
	if p.Color = NoColor; p.Top.NamesColor() {
		p.Layer, p.Debt, p.CameUp = seat, p.Top.Penalty(), false
	} else {
		p.Victim = seat
	}
}

// AwaitFlipsColor takes the wild on top to have come up by a seat's Flip.
func (p *Public) AwaitFlipsColor(seat int) {
	p.GiveTurn(p.After(seat, 1))
	p.Color, p.Layer, p.CameUp = NoColor, seat, true
}

// Conclude comes once the top card's run has ended and its colour is named. It returns what the card
// then does to the hands, which is yet to be observed. A swap waits for its target.
func (p *Public) Conclude() Event {
	e := Event{Seat: uint8(p.Layer), Card: NoCard, Color: NoColor}
	if p.Stage == Running {
		p.Stage = InTurn
	}
	switch effect := p.HandEffect(p.Top); {
	case p.Layer == NoSeat || p.IsOut(p.Layer):
	case effect == uno.SwapsHands:
		p.Stage = Swapping
	default:
		e.Moved = effect
	}
	return e
}

// HolderOf is the seat that now holds the hand which a seat has once the open run, if any, has ended.
func (p *Public) HolderOf(seat int) int {
	if p.Stage != Running || p.HandEffect(p.Top) != uno.RotatesHands {
		return seat
	}
	return p.HandFrom(&Effect{Hands: uno.RotatesHands}, seat)
}

// Decision is what a seat is to decide, and the debt that goes with it.
type Decision struct {
	Stage uno.Stage
	Debt  int
	// Choice is the occasion for a colour. Next is who moves after one that comes after the effect.
	Choice uno.ColorChoice
	Next   int
}

// Awaits is what a seat that may hold some cards is to decide, if it is that seat's move. A run of 7s that it cannot go
// on with has come to its swap.
func (p *Public) Awaits(seat int, held Set) Decision {
	switch {
	case p.Unnamed():
		return p.naming()
	case seat == p.Layer && p.Stage == Running && (p.HandEffect(p.Top) != uno.SwapsHands || held.Meets(p.RunFollowers(p.Top))):
		return Decision{Stage: uno.StageRun}
	case seat == p.Layer && (p.Stage == Running || p.Stage == Swapping):
		return Decision{Stage: uno.StageSwap}
	case seat != p.Seat || p.Challenged && !p.Owing():
		return Decision{Stage: uno.StageTurn}
	case seat == p.Victim || p.Debt > 0 && p.mustDraw():
		return Decision{Stage: uno.StageDrawOn, Debt: max(p.Owes(seat), 1)}
	case p.Drew:
		return Decision{Stage: uno.StageDrawn}
	default:
		return Decision{Stage: uno.StageTurn, Debt: p.Debt}
	}
}

func (p *Public) naming() Decision {
	switch penalty := p.Top.Penalty(); {
	case p.Namer() == NoSeat:
		return Decision{Stage: uno.StageColor, Choice: uno.ColorChoiceOpening}
	case p.CameUp:
		return Decision{Stage: uno.StageColor, Choice: uno.ColorChoiceFlip}
	case p.Victim != NoSeat:
		return Decision{Stage: uno.StageColor, Choice: uno.ColorChoiceRoulette}
	case penalty == 0 || p.Debt >= penalty && !p.mustDraw():
		return Decision{Stage: uno.StageColor, Choice: uno.ColorChoiceAfterPlay, Debt: max(p.Debt-penalty, 0)}
	default:
		return Decision{Stage: uno.StageColor, Choice: uno.ColorChoiceAfterEffect, Debt: p.Debt, Next: p.Seat}
	}
}

// OpenToChallenge reports whether the top card can be challenged, if it raised the debt to so many cards.
func (p *Public) OpenToChallenge(debt int) bool {
	before := p.Turn
	before.Debt = max(debt-p.Top.Penalty(), 0)
	return before.openToChallenge(p.Top) && (p.Layer == NoSeat || !p.IsOut(p.Layer))
}
