// Package enginetest has what the tests of the engine's users share.
package enginetest

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// NoMercy is the preset.
var NoMercy, _ = uno.Preset("no-mercy")

// Flip is the preset.
var Flip, _ = uno.Preset("flip")

// RandomFlipRules turns on any switches that go with UNO Flip.
func RandomFlipRules(rng *engine.Rand) uno.Rules {
	for rng.Intn(10) > 0 {
		r := RandomRules(rng)
		if r.Deck, r.HiddenBacks = Flip.Deck, rng.Intn(4) == 0; r.Validate() == nil {
			return r
		}
	}
	return Flip
}

// RandomRules turns on any switches that go together, with any deck of one side.
func RandomRules(rng *engine.Rand) uno.Rules {
	on := func() bool { return rng.Intn(3) == 0 }
	if rng.Intn(10) == 0 {
		return NoMercy
	}
	for {
		r := uno.Rules{
			Stacking: uno.Stacking(rng.Intn(int(uno.StackingByValue) + 1)), WildDrawFour: uno.WildDrawFourRule(rng.Intn(4)), AfterDraw: uno.AfterDraw(rng.Intn(4)),
			DrawUntilPlayable: on(), ForcedPlay: on(), ReverseNeverSkips: on(), NoWildOnWild: on(), NoWildFinish: on(),
			NoActionFinish: on(), NoDrawFinish: on(), SevenSwaps: on(), ZeroRotates: on(),
			ReverseDeflects: on(), SkipDeflects: on(), MultiPlay: uno.MultiPlay(rng.Intn(3)), JumpIn: on(), VictimKeepsTurn: on(),
		}
		r.DeflectNeedsMatch, r.DeflectionEndsStacking, r.ReverseFourHitsOpponent = on(), on(), on()
		r.DropIdleRefinements()
		r.ChallengeStacked = r.WildDrawFour == uno.WildDrawFourChallenge && r.Stacking >= uno.StackingSameCard && !on()
		if on() {
			r.HandLimit = uno.DealSize + rng.Intn(12)
		}
		if on() {
			r.KnockoutAt = uno.DealSize + 1 + rng.Intn(12)
		}
		if on() {
			r.Decks = rng.Intn(4)
		}
		r.FinishCancelsDebt, r.OptionalSwap, r.LastZeroRotates = on(), r.SevenSwaps && on(), r.ZeroRotates && on()
		if r.KnockoutAt > 0 {
			r.KnockoutSetsAside, r.KnockoutAfterDebt, r.KnockoutPoints = on(), on(), 250*rng.Intn(2)
		}
		if last := [...]uno.Rank{uno.NoRank, uno.NoRank, uno.LastClassicRank, uno.LastCountedRank, uno.LastCountedRank}[rng.Intn(5)]; last != uno.NoRank {
			for rank := uno.Zero; rank <= last; rank++ {
				if on() || rank > uno.WildDrawFour {
					r.Deck = r.Deck.With(rank, rng.Intn(4))
				}
			}
		}
		if r.Validate() == nil {
			return r
		}
	}
}
