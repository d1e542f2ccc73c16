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
	// NoActionFinish forbids going out on a Skip, a Reverse or a Draw Two.
	NoActionFinish bool
	// SevenZero makes a 7 swap hands with a chosen seat, and a 0 pass every hand along the
	// direction of play. A last card does neither.
	SevenZero bool
	// Decks is how many decks are shuffled together. 0 is the fewest that fit.
	Decks int
}

// Stacking says which cards pass a debt on.
type Stacking uint8

// Each kind of stacking allows what the one before it does. A stacked +4 ignores the colour rule.
const (
	StackingNone         Stacking = iota
	StackingDrawTwoOnly           // +2 on +2
	StackingSameCard              // also +4 on +4
	StackingSameOrHigher          // also +4 on +2
	StackingAny                   // also a +2 of the named colour on +4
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

// Validate returns a [*FieldError] for the first switch that has no meaning.
func (r Rules) Validate() error {
	switch {
	case r.Stacking > StackingAny:
		return Invalid("rules.stacking", "unknown value %d", r.Stacking)
	case r.WildDrawFour > WildDrawFourChallenge:
		return Invalid("rules.wild_draw_four", "unknown value %d", r.WildDrawFour)
	case r.AfterDraw > AfterDrawTurnEnds:
		return Invalid("rules.after_draw", "unknown value %d", r.AfterDraw)
	case r.Decks < 0 || r.Decks > MaxDecks:
		return Invalid("rules.decks", "%d is not between 0 and %d", r.Decks, MaxDecks)
	}
	return nil
}
