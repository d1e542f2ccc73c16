package train

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// drawPopularRules combines the few that most games online offer.
func drawPopularRules(rng *engine.Rand) (r uno.Rules) {
	if percent(rng, 70) {
		r.Stacking = uno.StackingSameCard + uno.Stacking(rng.Intn(2)*rng.Intn(4))
	}
	if percent(rng, 60) {
		r.WildDrawFour = uno.WildDrawFourAnyTime
	}
	if percent(rng, 50) {
		r.MultiPlay = uno.MultiPlaySameNumber
	}
	r.JumpIn, r.ReverseDeflects = percent(rng, 45), percent(rng, 25)
	r.SkipDeflects = r.ReverseDeflects
	r.SevenSwaps, r.DrawUntilPlayable = percent(rng, 15), percent(rng, 12)
	r.ZeroRotates = r.SevenSwaps
	return r
}

// drawAnyRules gives every switch and every kind of deck some practice.
func drawAnyRules(rng *engine.Rand) uno.Rules {
	r := uno.Rules{
		DrawUntilPlayable: percent(rng, 15), ForcedPlay: percent(rng, 20), ReverseNeverSkips: percent(rng, 12),
		NoWildOnWild: percent(rng, 10), NoWildFinish: percent(rng, 12), NoActionFinish: percent(rng, 10), NoDrawFinish: percent(rng, 8),
	}
	both := percent(rng, 10)
	r.SevenSwaps, r.ZeroRotates, r.JumpIn = percent(rng, 4) || both, percent(rng, 4) || both, percent(rng, 12)
	r.ReverseDeflects, r.SkipDeflects, r.VictimKeepsTurn = percent(rng, 12), percent(rng, 10), percent(rng, 10)
	r.DeflectNeedsMatch = (r.ReverseDeflects || r.SkipDeflects) && percent(rng, 40)
	if percent(rng, 45) {
		r.Stacking = uno.StackingDrawTwoOnly + uno.Stacking(rng.Intn(5))
	}
	if percent(rng, 45) {
		r.WildDrawFour = uno.WildDrawFourAnyTime + uno.WildDrawFourRule(rng.Intn(3))
	}
	r.ChallengeStacked = r.WildDrawFour == uno.WildDrawFourChallenge && r.Stacking >= uno.StackingSameCard && percent(rng, 50)
	if percent(rng, 22) {
		r.AfterDraw = uno.AfterDrawMustPlay + uno.AfterDraw(rng.Intn(3))
	}
	if percent(rng, 15) {
		r.MultiPlay = uno.MultiPlayIdentical + uno.MultiPlay(rng.Intn(2))
	}
	if n := rng.Intn(100); n < 7 {
		r.HandLimit = 10 + rng.Intn(16)
	} else if n < 17 {
		r.KnockoutAt = 10 + rng.Intn(16)
	}
	if percent(rng, 8) {
		r.Decks = 2
	}
	if n := rng.Intn(100); n < 16 {
		r.Deck = uno.Deck{SwapHands: uno.Copies(rng.Intn(2)), ShuffleHands: uno.Copies(rng.Intn(2)), Blanks: uno.Copies(3)}
	} else if n < 28 {
		r.Deck = uno.Deck{
			Zeros: uno.Copies(rng.Intn(3)), Skips: uno.Copies(1 + rng.Intn(3)), Reverses: uno.Copies(1 + rng.Intn(3)),
			DrawTwos: uno.Copies(1 + rng.Intn(4)), Wilds: uno.Copies(2 + rng.Intn(12)), WildDrawFours: uno.Copies(rng.Intn(10)),
			SwapHands: uno.Copies(rng.Intn(2) * rng.Intn(4)),
		}
	}
	return r
}
