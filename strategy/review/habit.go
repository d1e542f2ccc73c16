package review

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// HabitKind is a way to go wrong.
type HabitKind uint8

// The kinds of habit. They have the numbers of uno.v1.HabitKind.
const (
	NoHabit HabitKind = iota
	IgnoringShortHands
	NamingPoorColors
	SpendingWilds
	SpendingActions
	HoardingActions
	LeavingPoorColors
	BreakingUpTheHand
	HoldingBack
	NeverWaiting
	SwappingPoorly
	habitKinds
)

// habitNames are also the ids of their phrases.
var habitNames = [habitKinds]string{
	"none", "ignoring_short_hands", "naming_poor_colors", "spending_wilds", "spending_actions", "hoarding_actions",
	"leaving_poor_colors", "breaking_up_the_hand", "holding_back", "never_waiting", "swapping_poorly",
}

func (k HabitKind) String() string { return habitNames[k%habitKinds] }

// habitOf is the way in which a move fell short of the best.
func habitOf(d *Decision) HabitKind {
	played, best := d.Played.Move, d.Best.Move
	var main uno.FactorKind
	if len(d.Factors) > 1 {
		main = d.Factors[1].Kind
	}
	pressing := func(f uno.Factor) bool {
		const nearlyOut = 2 // cards
		return f.Kind == uno.FactorHandsOver && f.Move != best ||
			(f.Kind == uno.FactorNearlyOut || f.Kind == uno.FactorStops || f.Kind == uno.FactorDelays) && f.Move == best && f.Count <= nearlyOut
	}
	switch {
	case main == uno.FactorCatchesBluff:
		return NoHabit
	case best.Action == uno.Play && slices.ContainsFunc(d.Factors, pressing):
		return IgnoringShortHands
	case main == uno.FactorTakesHand || main == uno.FactorTakesCard || main == uno.FactorLosesHand:
		return SwappingPoorly
	case played.Action == best.Action && played.Card == best.Card && played.Color != best.Color:
		return NamingPoorColors
	case played.Card.IsWild() && !best.Card.IsWild():
		return SpendingWilds
	case main == uno.FactorKeeps && played.Card.IsWild():
		return SpendingWilds
	case main == uno.FactorKeeps && !played.Card.Rank.IsNumber():
		return SpendingActions
	case played.Action != uno.Play && best.Action == uno.Play:
		return HoldingBack
	case played.Action == uno.Play && best.Action == uno.Draw:
		return NeverWaiting
	}
	return habitsByReason[main]
}

// habitsByReason is for two plays, by why the better one is better.
var habitsByReason = map[uno.FactorKind]HabitKind{
	uno.FactorPutsDebt: HoardingActions, uno.FactorKeepsTurn: HoardingActions, uno.FactorSkips: HoardingActions,

	uno.FactorHoldsColor: LeavingPoorColors, uno.FactorHoldsAction: LeavingPoorColors, uno.FactorDrewOn: LeavingPoorColors,
	uno.FactorChose: LeavingPoorColors, uno.FactorLacksColor: LeavingPoorColors, uno.FactorStuck: LeavingPoorColors,
	uno.FactorLeftColor: LeavingPoorColors, uno.FactorFollowed: LeavingPoorColors, uno.FactorFitsKnown: LeavingPoorColors,
	uno.FactorScarceColor: LeavingPoorColors, uno.FactorSafeColor: LeavingPoorColors,

	uno.FactorKeepsColors: BreakingUpTheHand, uno.FactorKeepsBridge: BreakingUpTheHand, uno.FactorKeepsOptions: BreakingUpTheHand,
	uno.FactorShedsTwin: BreakingUpTheHand, uno.FactorKeepsRun: BreakingUpTheHand,
}
