package uno

// Rules are the house rules. The zero value is the classic game. Every ban holds whatever the
// other switches allow: under NoWildOnWild, a +4 cannot be stacked on a +4.
type Rules struct {
	Stacking     Stacking
	WildDrawFour WildDrawFourRule
	AfterDraw    AfterDraw
	// DrawUntilPlayable makes a player who draws go on until the drawn card plays.
	DrawUntilPlayable bool
	// ForcedPlay forbids drawing and passing while a card plays. A debt may still be taken.
	ForcedPlay bool
	// ReverseNeverSkips hands the turn over after a Reverse, even between two players.
	ReverseNeverSkips bool
	NoWildOnWild      bool
	NoWildFinish      bool
	// NoActionFinish forbids going out on a coloured card that is no number.
	NoActionFinish bool
	// SevenSwaps makes a 7 swap hands with a chosen seat, and ZeroRotates a 0 pass every hand along
	// the direction of play. A last card does neither.
	SevenSwaps, ZeroRotates bool
	// Decks is how many decks are shuffled together. 0 is the fewest that fit.
	Decks int

	// ReverseDeflects lets a player in debt lay any Reverse, which turns the play and sends the debt
	// back; SkipDeflects any Skip, which sends it on. The debt does not grow, and the card has no other
	// effect. Its receiver may deflect again, or stack as on the draw card that last raised it, but
	// not challenge.
	ReverseDeflects, SkipDeflects bool
	// DeflectNeedsMatch wants that Reverse or Skip to play on the top card too.
	DeflectNeedsMatch bool
	MultiPlay         MultiPlay
	// JumpIn lets whoever holds the twin of a coloured top card lay it out of turn, while no debt is
	// open. Play goes on from that seat.
	JumpIn bool
	// ChallengeStacked lets a stacked +4 be a bluff, and be challenged for the whole debt.
	ChallengeStacked bool
	// NoDrawFinish forbids going out on a draw card.
	NoDrawFinish bool
	// VictimKeepsTurn lets a player who has taken a debt play on.
	VictimKeepsTurn bool
	// Deck is what each of the decks holds.
	Deck Deck
	// HandLimit, unless it is 0, is where draws and penalties stop. A full hand passes in place of drawing.
	HandLimit int
	// KnockoutAt, unless it is 0, puts a player who reaches so many cards out of the game, and the
	// cards back into the deck. The last one left wins.
	KnockoutAt int

	// KnockoutSetsAside keeps those cards out of play until the next reshuffle.
	KnockoutSetsAside bool
	// KnockoutAfterDebt has a player draw a whole debt or Roulette before going out. Otherwise the rest lapses.
	KnockoutAfterDebt bool
	// FinishCancelsDebt lets nobody draw for a last card. Otherwise its victim does, for the score.
	FinishCancelsDebt bool
	// OptionalSwap lets a card that swaps hands be laid without a swap.
	OptionalSwap bool
	// LastZeroRotates passes the hands along after a last 0 too, so that the next player gets the empty one, and wins.
	LastZeroRotates bool
	// KnockoutPoints, unless it is 0, is what a player who is knocked out scores for the winner, in place of the cards.
	KnockoutPoints int
	// DeflectionEndsStacking lets only a further deflection answer a debt that has been deflected.
	DeflectionEndsStacking bool
	// ReverseFourHitsOpponent sends a Wild Reverse +4 to the opponent between two players, as ReverseNeverSkips
	// does, and leaves a plain Reverse to skip.
	ReverseFourHitsOpponent bool
	// HiddenBacks says that a game of UNO Flip shows no backs of other hands, nor that of the draw pile.
	HiddenBacks bool
}

// MaxKnockoutPoints is the most that a knockout may score.
const MaxKnockoutPoints = 1000

// DealSize is how many cards each player is dealt.
const DealSize = 7

// MultiPlay says which cards may follow a number card in the same turn, one move each. Its player
// may always pass instead. Such a run swaps or rotates the hands once, when it ends.
type MultiPlay uint8

// The kinds of run.
const (
	MultiPlayNone       MultiPlay = iota
	MultiPlayIdentical            // copies of the card
	MultiPlaySameNumber           // its number in any colour
)

// Stacking says which cards pass a debt on.
type Stacking uint8

// Each kind of stacking but the last allows what the one before it does. A stacked +4 ignores the colour rule.
const (
	StackingNone         Stacking = iota
	StackingDrawTwoOnly           // +2 on +2
	StackingSameCard              // any draw card on its own kind
	StackingSameOrHigher          // also on a lower one
	StackingAny                   // also on an equal one, and on any that it plays on: a +2 of the named colour on +4
	StackingAnyColor              // any draw card on any other
	StackingByValue               // any draw card that is worth at least as much as the last one laid
)

// WildDrawFourRule says when a +4 may be played.
type WildDrawFourRule uint8

// The rules for a +4.
const (
	WildDrawFourRestricted WildDrawFourRule = iota // only without a card of the active colour
	WildDrawFourAnyTime
	WildDrawFourLastResort // only when nothing else plays
	// WildDrawFourChallenge allows a bluff. A caught bluffer draws the debt and the challenger
	// plays on; a wrong challenger draws it and two more.
	WildDrawFourChallenge
)

// AfterDraw says what may follow a draw in the same turn.
type AfterDraw uint8

// The rules for the rest of a turn.
const (
	AfterDrawMayPlay  AfterDraw = iota // the drawn card, or a pass
	AfterDrawMustPlay                  // the drawn card, if it plays
	AfterDrawPlayAny                   // any card that plays, or a pass
	AfterDrawTurnEnds                  // a pass
)

// Validate returns a [*FieldError] for the first switch that has no meaning, alone or beside the others.
func (r Rules) Validate() error {
	switch {
	case r.Stacking > StackingByValue:
		return Invalid("rules.stacking", "unknown value %d", r.Stacking)
	case r.WildDrawFour > WildDrawFourChallenge:
		return Invalid("rules.wild_draw_four", "unknown value %d", r.WildDrawFour)
	case r.AfterDraw > AfterDrawTurnEnds:
		return Invalid("rules.after_draw", "unknown value %d", r.AfterDraw)
	case r.Decks < 0 || r.Decks > MaxDecks:
		return Invalid("rules.decks", "%d is not between 0 and %d", r.Decks, MaxDecks)
	case r.MultiPlay > MultiPlaySameNumber:
		return Invalid("rules.multi_play", "unknown value %d", r.MultiPlay)
	case r.DeflectNeedsMatch && !r.ReverseDeflects && !r.SkipDeflects:
		return Invalid("rules.deflect_needs_match", "needs reverse_deflects or skip_deflects")
	case r.ChallengeStacked && (r.WildDrawFour != WildDrawFourChallenge || r.Stacking < StackingSameCard):
		return Invalid("rules.challenge_stacked", "needs a +4 that can be challenged, and stacking that lets one answer a debt")
	case r.HandLimit != 0 && (r.HandLimit < DealSize || r.HandLimit > MaxHandSize):
		return Invalid("rules.hand_limit", "%d is not between the deal of %d and %d cards", r.HandLimit, DealSize, MaxHandSize)
	case r.KnockoutAt != 0 && (r.KnockoutAt <= DealSize || r.KnockoutAt > MaxHandSize):
		return Invalid("rules.knockout_at", "%d is not above the deal of %d and at most %d cards", r.KnockoutAt, DealSize, MaxHandSize)
	case r.HandLimit != 0 && r.KnockoutAt > r.HandLimit:
		return Invalid("rules.knockout_at", "nobody reaches %d cards under a hand_limit of %d", r.KnockoutAt, r.HandLimit)
	}
	return FirstError(r.Deck.validate(r.Decks), r.validateRefinements(), r.validateFlip())
}

// DropIdleRefinements turns off the switches that only refine a rule which is not in force.
func (r *Rules) DropIdleRefinements() {
	if !r.ReverseDeflects && !r.SkipDeflects {
		r.DeflectNeedsMatch, r.DeflectionEndsStacking = false, false
	}
	r.HiddenBacks = r.HiddenBacks && r.Deck.Flip
	if r.KnockoutAt == 0 {
		r.KnockoutPoints, r.KnockoutSetsAside, r.KnockoutAfterDebt = 0, false, false
	}
}

// validateRefinements refuses a switch that refines a rule which is not in force.
func (r *Rules) validateRefinements() error {
	const needsKnockout = "needs knockout_at"
	switch {
	case r.KnockoutPoints < 0 || r.KnockoutPoints > MaxKnockoutPoints:
		return Invalid("rules.knockout_points", "%d is not between 0 and %d", r.KnockoutPoints, MaxKnockoutPoints)
	case r.KnockoutAt == 0 && r.KnockoutPoints > 0:
		return Invalid("rules.knockout_points", needsKnockout)
	case r.KnockoutAt == 0 && r.KnockoutSetsAside:
		return Invalid("rules.knockout_sets_aside", needsKnockout)
	case r.KnockoutAt == 0 && r.KnockoutAfterDebt:
		return Invalid("rules.knockout_after_debt", needsKnockout)
	case r.DeflectionEndsStacking && !r.ReverseDeflects && !r.SkipDeflects:
		return Invalid("rules.deflection_ends_stacking", "needs reverse_deflects or skip_deflects")
	case r.LastZeroRotates && !r.ZeroRotates:
		return Invalid("rules.last_zero_rotates", "needs zero_rotates or seven_zero")
	case r.OptionalSwap && !r.SevenSwaps && r.Deck.Copies(WildSwap) == 0:
		return Invalid("rules.optional_swap", "needs seven_swaps, seven_zero or a deck with swap_hands")
	case r.WildDrawFour == WildDrawFourChallenge && restrictedRanks&^r.Deck.Refused()[Light] == 0:
		return Invalid("rules.wild_draw_four", "this deck has no card that can be challenged, such as a Wild-Draw4")
	}
	return nil
}

// validateFlip refuses a switch that is about a card which UNO Flip lacks, or one that only it has.
func (r *Rules) validateFlip() error {
	switch {
	case !r.Deck.Flip && r.HiddenBacks:
		return Invalid("rules.hidden_backs", "needs the cards of UNO Flip: set rules.preset to flip")
	case !r.Deck.Flip:
	case r.ZeroRotates && !r.SevenSwaps:
		return Invalid("rules.zero_rotates", "UNO Flip has no 0")
	case r.LastZeroRotates:
		return Invalid("rules.last_zero_rotates", "UNO Flip has no 0")
	case r.Stacking == StackingDrawTwoOnly:
		return Invalid("rules.stacking", "UNO Flip has no coloured +2; STACKING_SAME_CARD stacks each of its draw cards on its own kind")
	}
	return nil
}
