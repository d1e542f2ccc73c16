package engine

import "github.com/unostrat/unostrat/strategy/uno"

// MaxMoves bounds the legal moves of any position: every face, each wild in four colours, a 7 or a
// Wild-Swap of each colour with every target or none, and a draw, a pass or a challenge.
const MaxMoves = MaxPlays + 2*Colors*uno.MaxSeats + 2

// MaxPlays bounds the ways to lay a card, without their targets.
const MaxPlays = Colors * int(uno.LastRank)

// Moves appends the mover's legal moves. There is at least one until the game is over.
func (t *Table) Moves(moves []Move) []Move { return t.MovesOf(t.Hand(), moves) }

// MovesOf appends the legal moves of the mover, who holds hand: the plays in the order of their
// faces, then the rest. A draw is offered even when nothing is left to draw.
func (t *Turn) MovesOf(hand *Hand, moves []Move) []Move {
	if t.Choice != uno.NoColorChoice {
		for color := range Color(Colors) {
			moves = append(moves, Move{Action: uno.NameColor, Card: NoCard, Color: color})
		}
		return moves
	}
	if t.Stage == Swapping {
		if moves = t.AppendTargets(moves, t.Plain(uno.Swap)); t.Rules.OptionalSwap {
			moves = append(moves, t.Plain(uno.Pass))
		}
		return moves
	}
	plays := t.Playable(hand)
	for card := range plays.All {
		moves = t.AppendPlays(moves, card, hand)
	}
	if t.CanChallenge() {
		moves = append(moves, t.Plain(uno.Challenge))
	}
	if action := t.Decline(plays, hand); action != uno.NoAction {
		moves = append(moves, t.Plain(action))
	}
	return moves
}

// Plain is the move of an action that needs no card: a draw, a pass or a challenge.
func (t *Turn) Plain(action uno.Action) Move {
	return Move{Action: action, Card: NoCard, Color: t.Color}
}

// AppendPlays appends each way to play one card of hand.
func (t *Turn) AppendPlays(moves []Move, card Card, hand *Hand) []Move {
	swaps := t.NeedsTarget(card, hand)
	for color, last := card.Leaves(0), card.Leaves(Colors-1); color <= last; color++ {
		m := Move{Action: uno.Play, Card: card, Color: color}
		if !swaps || t.Rules.OptionalSwap {
			moves = append(moves, m)
		}
		if swaps {
			moves = t.AppendTargets(moves, m)
		}
	}
	return moves
}

// AppendTargets appends a move with each seat that it can swap with.
func (t *Turn) AppendTargets(moves []Move, m Move) []Move {
	for m.Target = 1; int(m.Target) < t.Seats; m.Target++ {
		if !t.IsOut(t.TargetOf(m)) {
			moves = append(moves, m)
		}
	}
	return moves
}

// NeedsTarget reports whether playing a card of hand takes a seat to swap with.
func (t *Turn) NeedsTarget(card Card, hand *Hand) bool {
	return Swappers.Has(card) && t.swapsAtOnce(card, hand)
}

func (t *Turn) swapsAtOnce(card Card, hand *Hand) bool {
	return t.HandEffect(card) == uno.SwapsHands && hand.size > 1 && !t.Continues(Move{Action: uno.Play, Card: card}, hand)
}

// Playable is the cards of hand that the mover may play now.
func (t *Turn) Playable(hand *Hand) Set {
	held := hand.set
	if r := &t.Rules; r.NoWildOnWild || r.NoWildFinish || r.NoActionFinish || r.NoDrawFinish {
		held = held.Without(t.banned(hand))
	}
	if t.Debt|int(t.Stage) != 0 {
		return held.And(t.replies())
	}
	fits := held.And(Follows(t.Top, t.Color))
	var rivals Set // any of these forbids a +4
	switch t.Rules.WildDrawFour {
	case uno.WildDrawFourRestricted:
		rivals = hand.set.And(t.Color.Set())
	case uno.WildDrawFourLastResort:
		rivals = fits.Without(Restricted)
	default:
	}
	fits = fits.Without(Restricted.onlyIf(!rivals.Empty()))
	switch {
	case t.Drawn == NoCard || t.Rules.AfterDraw == uno.AfterDrawPlayAny:
		return fits
	case t.Rules.AfterDraw == uno.AfterDrawTurnEnds:
		return Set{}
	default:
		return fits.And(t.Drawn.Set())
	}
}

// replies are the cards that play where the top card alone does not decide.
func (t *Turn) replies() Set {
	switch t.Stage {
	case Running:
		return t.RunFollowers(t.Top)
	case Jumping:
		return t.Twins(t.Top)
	case Swapping, Paying:
		return Set{}
	default:
		return t.Answers()
	}
}

func (t *Turn) banned(hand *Hand) (cards Set) {
	if t.Rules.NoWildOnWild && t.Top.IsWild() {
		cards = Wilds
	}
	if hand.size == 1 {
		return cards.Or(t.CannotFinish())
	}
	for card := range hand.set.And(Shedders).And(t.CannotFinish()).All {
		cards = cards.Or(card.Set().onlyIf(hand.EmptiedBy(card)))
	}
	return cards
}

// CannotFinish is the cards that may not be played last.
func (t *Turn) CannotFinish() (cards Set) {
	if t.Rules.NoWildFinish {
		cards = cards.Or(Wilds)
	}
	if t.Rules.NoActionFinish {
		cards = cards.Or(Actions)
	}
	if t.Rules.NoDrawFinish {
		cards = cards.Or(DrawCards)
	}
	return cards
}

// Decline is how the mover may play none of the Playable cards: Draw, Pass, or NoAction when one
// must be played.
func (t *Turn) Decline(plays Set, hand *Hand) uno.Action {
	if !plays.Empty() && t.Debt|int(t.Stage) == 0 && (t.Rules.ForcedPlay || t.Drawn != NoCard && t.Rules.AfterDraw == uno.AfterDrawMustPlay) {
		return uno.NoAction
	}
	if t.MayDraw(hand) {
		return uno.Draw
	}
	return uno.Pass
}

// MayDraw reports whether a mover who plays no card draws, and does not pass.
func (t *Turn) MayDraw(hand *Hand) bool {
	return (t.Drawn == NoCard || t.Rules.DrawUntilPlayable && !t.drawnFits) && (t.Stage == InTurn || t.Stage == Paying) && !t.Full(hand.size)
}

// SetDrawn notes the card that the mover has just drawn into hand.
func (t *Turn) SetDrawn(card Card, hand *Hand) {
	t.Drawn = NoCard // whether the card fits is judged as at the start of a turn
	t.drawnFits = t.Rules.DrawUntilPlayable && t.Playable(hand).Has(card)
	t.Drawn = card
}

// Obligation is how free a player is not to play a card that plays.
type Obligation uint8

// The degrees of obligation.
const (
	MayPlay Obligation = iota
	MustPlay
	MayNotPlay
)

// BeforeDraw is the obligation at the start of a turn.
func (t *Turn) BeforeDraw() Obligation {
	if t.Rules.ForcedPlay {
		return MustPlay
	}
	return MayPlay
}

// AfterDraw is the obligation once a card has been drawn.
func (t *Turn) AfterDraw() Obligation {
	switch t.Rules.AfterDraw {
	case uno.AfterDrawTurnEnds:
		return MayNotPlay
	case uno.AfterDrawMustPlay:
		return MustPlay
	default:
		return t.BeforeDraw()
	}
}
