package engine

import "github.com/unostrat/unostrat/strategy/uno"

// Public is what everybody at a table knows of it: the turn and the size of each hand. A [Table] makes
// events, and a Public follows them. It takes each as it comes, also one that the rules forbid.
//
// A card has its effect on the turn as soon as it is laid, so a Stage of Running or Swapping is that of
// the Layer, and Seat is who comes after. A debt stays open until it is drawn, even if the rules leave no
// answer to it; once some of it is drawn, the Stage is Paying. Nobody is Jumping, and there is no Choice.
type Public struct {
	Turn
	Sizes [uno.MaxSeats]int32
	// Layer laid the top card, while the colour Under was in force. It is NoSeat if that is not known.
	Layer int
	Under Color
	// Drew says that Seat has drawn on its own turn. Challenged says that it has challenged the Debt, and
	// that nobody has drawn since.
	Drew, Challenged bool
	// Victim is the seat whose draws are for the Roulette on top, or NoSeat. It is Seat for as long as it is
	// known to need more: where its cards were not shown, only the next move tells that the colour has come.
	Victim int

	challenger int // moves once a caught bluffer has paid, or is NoSeat
	unshown    int // the cards of the latest penalty that have not been turned up
}

// Start makes p a table at some turn, whose sizes it keeps. The turn's Top may be NoCard.
func (p *Public) Start(turn *Turn) {
	p.Turn, p.Layer, p.Under = *turn, NoSeat, turn.Previous
	p.Drew, p.Challenged, p.Victim, p.challenger = turn.Drawn != NoCard, false, NoSeat, NoSeat
	if p.Choice = uno.NoColorChoice; turn.Choice == uno.ColorChoiceRoulette || turn.Spins() {
		p.Victim, p.Debt, p.Stage = turn.Seat, 0, InTurn
	}
}

// Size is the number of cards that a seat holds.
func (p *Public) Size(seat int) int { return int(p.Sizes[seat]) }

// Observe takes in the next event. Only a seat that is in the game can play, draw or pass.
func (p *Public) Observe(e *Event) {
	seat := int(e.Seat)
	switch e.Type {
	case uno.EventPlay:
		p.play(seat, e)
	case uno.EventDraw:
		p.GiveTurn(seat)
		p.Sizes[seat], p.Drew = p.Sizes[seat]+int32(e.Count), true
	case uno.EventPenalty:
		p.pay(seat, e)
	case uno.EventFine:
		if p.Sizes[seat] += int32(e.Count); p.Debt > 0 && p.Seat == seat && p.Full(p.Size(seat)) {
			p.endDebt()
		}
	case uno.EventPass:
		p.pass(seat, e.Color)
	case uno.EventChallenge:
		p.Challenged, p.Previous = p.Debt > 0, NoColor
	case uno.NoEvent:
		p.amend(seat, e)
	default:
	}
	if e.Moved != uno.LeavesHands {
		p.moveSizes(e)
	}
	if e.Out {
		p.resize(seat, 0)
	}
}

// GiveTurn starts a seat's turn. Whatever was open lapses.
func (p *Public) GiveTurn(seat int) {
	p.Seat, p.Debt, p.Previous, p.Stage = seat, 0, NoColor, InTurn
	p.Drew, p.Challenged, p.Victim, p.challenger = false, false, NoSeat, NoSeat
}

// Approach comes before a seat lays a card. The debt lapses, unless that card hands it on.
func (p *Public) Approach(seat int, card Card) {
	debt := p.Debt
	if debt > 0 && (seat != p.Seat || p.Stage == Paying || p.Challenged || !p.PassesDebt(card)) {
		debt = 0
	}
	p.GiveTurn(seat)
	if p.Debt = debt; debt == 0 {
		p.Raiser = NoCard
	}
}

func (p *Public) play(seat int, e *Event) {
	p.Approach(seat, e.Card)
	// Whether a debt can be answered depends on there being a colour, but not on which is named later.
	effect := p.EffectOf(Move{Action: uno.Play, Card: e.Card, Color: e.Color % Colors})
	p.Sizes[seat], p.Layer, p.Under = max(p.Sizes[seat]-1-int32(e.Count), 0), seat, p.Color
	switch p.Follow(&effect, e.Card, e.Color); {
	case effect.Choice == uno.ColorChoiceRoulette:
		p.Victim, p.Choice = p.Seat, uno.NoColorChoice
	case effect.Victim != NoSeat && !p.Full(p.Size(effect.Victim)):
		p.Seat, p.Debt = effect.Victim, effect.Penalty
	case !p.RunFollowers(e.Card).Empty():
		p.Stage = Running
	}
}

// pay takes a penalty to be for whatever is open. After a challenge it shows who lost.
func (p *Public) pay(seat int, e *Event) {
	p.Sizes[seat] += int32(e.Count)
	switch {
	case seat == p.Victim:
		p.Color, p.Seat, p.unshown = e.Color, p.After(seat, 1), int(e.Count)
		return
	case p.Debt == 0:
		return
	case p.Challenged && seat == p.Seat:
		p.Debt += wrongChallenge
	case p.Challenged:
		p.challenger = p.Seat
	}
	if !p.DrawsToColor() {
		p.Debt -= int(e.Count)
	} else if e.Color != NoColor {
		p.Debt = 0
	}
	p.Seat, p.Previous, p.Stage, p.Challenged = seat, NoColor, Paying, false
	if p.Debt <= 0 || p.Full(p.Size(seat)) {
		p.endDebt()
	}
}

func (p *Public) pass(seat int, color Color) {
	switch {
	case seat == p.Victim:
		p.Color = color
	case p.Debt > 0 && seat == p.Seat:
		p.endDebt()
		return
	}
	p.GiveTurn(p.After(seat, 1))
}

func (p *Public) endDebt() {
	if p.challenger != NoSeat && !p.IsOut(p.challenger) {
		p.GiveTurn(p.challenger)
	} else {
		p.GiveTurn(p.afterVictim(p.Seat, p.Step))
	}
}

// Lapse ends the debt or the Roulette, as if it had been drawn.
func (p *Public) Lapse() {
	if p.Victim != NoSeat {
		p.GiveTurn(p.After(p.Victim, 1))
	} else if p.Debt > 0 {
		p.endDebt()
	}
}

// amend follows an event that has no Type.
func (p *Public) amend(seat int, e *Event) {
	switch {
	case e.Shown == Shed:
		p.Sizes[seat] = max(p.Sizes[seat]-1, 0)
	case e.Shown == TurnedUp && seat == p.Victim:
		if p.unshown--; p.Color.Set().Has(e.Card) || p.Full(p.Size(seat)) {
			p.Lapse()
		} else if p.unshown == 0 {
			p.Seat = seat
		}
	case e.Sets == SetsSize:
		p.resize(seat, int32(e.Count))
	case e.Sets == SetsColor:
		p.Color = e.Color
	case e.Sets == SetsTop:
		p.GiveTurn(p.Seat)
		p.Top, p.Color, p.Layer, p.Under, p.Raiser, p.CameUp = e.Card, e.Color, NoSeat, NoColor, NoCard, false
	case e.Sets == SetsOtherSide:
		p.turnUp(e.Card)
		p.Color, p.Under, p.Stage = e.Color, NoColor, InTurn
	case e.Sets == SetsOtherWay:
		p.Step = -p.Step
	case e.Sets == SetsTurn:
		previous := p.Previous
		if p.Seat != seat || e.Count == 0 {
			previous = NoColor
		}
		p.GiveTurn(seat)
		p.Debt, p.Previous = int(e.Count), previous
	}
}

// resize takes a seat out at 0 cards, and otherwise has it in the game.
func (p *Public) resize(seat int, size int32) {
	wentOut := seat == p.Layer && p.Sizes[seat] == 0
	if p.Sizes[seat], p.Out = size, p.Out&^(1<<seat); size > 0 {
		return
	}
	if p.Out |= 1 << seat; p.Playing() == 0 {
		p.GiveTurn(seat)
		return
	}
	if seat == p.Layer && p.Stage != Paying {
		p.Stage, p.Previous = InTurn, NoColor
	}
	switch {
	case wentOut && (p.Victim != NoSeat || p.Rules.FinishCancelsDebt):
		p.GiveTurn(p.Seat)
	case seat == p.Seat || seat == p.Victim:
		p.Lapse()
	}
	if p.IsOut(p.Seat) {
		p.GiveTurn(p.After(p.Seat, 1))
	}
}

// Reseat moves the players. from has for each seat the one that it was, or NoSeat for an empty one.
func (p *Public) Reseat(from []int) {
	old := *p
	p.Seats, p.Out, p.Seat, p.Layer, p.Victim, p.challenger = len(from), 0, 0, NoSeat, NoSeat, NoSeat
	for seat, was := range from {
		if was == NoSeat || old.IsOut(was) {
			p.Sizes[seat], p.Out = 0, p.Out|1<<seat
		} else {
			p.Sizes[seat] = old.Sizes[was]
		}
		for _, role := range [...][2]*int{{&old.Seat, &p.Seat}, {&old.Layer, &p.Layer}, {&old.Victim, &p.Victim}, {&old.challenger, &p.challenger}} {
			if was != NoSeat && *role[0] == was {
				*role[1] = seat
			}
		}
	}
}

func (p *Public) moveSizes(e *Event) {
	if p.Stage == Running || p.Stage == Swapping {
		p.Stage = InTurn
	}
	if MoveHands(&p.Turn, e, p.Sizes[:p.Seats]); e.Moved != uno.ShufflesHands {
		return
	}
	cards, dealer := p.Cards(), p.Turn
	dealer.Seat = int(e.Seat)
	for seat := range p.Seats {
		if !p.IsOut(seat) {
			p.Sizes[seat] = int32(dealer.DealtOut(cards, seat))
		}
	}
}

// Cards is how many all the hands hold.
func (p *Public) Cards() (n int) {
	for _, size := range p.Sizes[:p.Seats] {
		n += int(size)
	}
	return n
}

// MoveHands swaps or passes along whatever belongs to each seat's hand, as an event does the hands.
func MoveHands[T any](t *Turn, e *Event, hands []T) {
	switch e.Moved {
	case uno.SwapsHands:
		other := t.wrap(int(e.Seat + e.Target))
		hands[e.Seat], hands[other] = hands[other], hands[e.Seat]
	case uno.RotatesHands:
		Rotate(hands, t.Step, t.Out)
	default:
	}
}
