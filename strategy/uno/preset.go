package uno

import (
	"fmt"
	"slices"
	"strings"
)

type preset struct {
	name  string
	apply func(*Rules)
}

var presets = []preset{
	{"classic", func(*Rules) {}},
	{"official", func(r *Rules) { r.WildDrawFour = WildDrawFourChallenge }},
	{"stacking", func(r *Rules) { r.Stacking = StackingSameCard }},
	{"wild-four-any-time", func(r *Rules) { r.WildDrawFour = WildDrawFourAnyTime }},
	{"draw-until-playable", func(r *Rules) { r.DrawUntilPlayable = true }},
	{"forced-play", func(r *Rules) { r.ForcedPlay = true }},
	{"number-finish", func(r *Rules) { r.NoWildFinish, r.NoActionFinish = true, true }},
	{"seven-zero", func(r *Rules) { r.SevenSwaps, r.ZeroRotates = true, true }},
	{"party", func(r *Rules) {
		r.Stacking, r.WildDrawFour = StackingAny, WildDrawFourAnyTime
		r.DrawUntilPlayable, r.SevenSwaps, r.ZeroRotates = true, true, true
	}},
	{"stack-any-color", func(r *Rules) { r.Stacking = StackingAnyColor }},
	{"progressive", func(r *Rules) {
		r.Stacking, r.WildDrawFour, r.ChallengeStacked = StackingSameCard, WildDrawFourChallenge, true
	}},
	{"deflection", func(r *Rules) { r.ReverseDeflects, r.SkipDeflects = true, true }},
	{"matching-deflection", func(r *Rules) { r.ReverseDeflects, r.SkipDeflects, r.DeflectNeedsMatch = true, true, true }},
	{"victim-keeps-turn", func(r *Rules) { r.VictimKeepsTurn = true }},
	{"multi-play", func(r *Rules) { r.MultiPlay = MultiPlaySameNumber }},
	{"identical-play", func(r *Rules) { r.MultiPlay = MultiPlayIdentical }},
	{"jump-in", func(r *Rules) { r.JumpIn = true }},
	{"seven-swaps", func(r *Rules) { r.SevenSwaps = true }},
	{"zero-rotates", func(r *Rules) { r.ZeroRotates = true }},
	{"no-draw-finish", func(r *Rules) { r.NoDrawFinish = true }},
	{"hand-limit", func(r *Rules) { r.HandLimit = 20 }},
	{"knockout", func(r *Rules) { r.KnockoutAt = 25 }},
	{"deck-112", func(r *Rules) { r.Deck = Deck{ShuffleHands: Copies(1), Blanks: Copies(3), Flip: r.Deck.Flip} }},
	{"deck-112-swap", func(r *Rules) { r.Deck = Deck{SwapHands: Copies(1), Blanks: Copies(3), Flip: r.Deck.Flip} }},
	{"no-mercy", noMercy},
	{"flip", func(r *Rules) { r.Deck.Flip = true }},
	{"draw-one", func(r *Rules) { r.DrawUntilPlayable, r.AfterDraw = false, AfterDrawMayPlay }},
	{"no-seven-zero", func(r *Rules) { r.SevenSwaps, r.ZeroRotates = false, false }},
}

// noMercy is Show 'Em No Mercy. Its sheet gives only the kinds and the total of 168 cards, so the copies
// are those that most public lists agree on.
func noMercy(r *Rules) {
	r.Stacking, r.DrawUntilPlayable, r.AfterDraw = StackingByValue, true, AfterDrawMustPlay
	r.SevenSwaps, r.ZeroRotates, r.FinishCancelsDebt = true, true, true
	r.KnockoutAt, r.KnockoutSetsAside, r.KnockoutPoints = 25, true, 250
	r.Deck = Deck{Zeros: Copies(2), Skips: Copies(3), Reverses: Copies(3), DrawTwos: Copies(3), Wilds: Copies(0), WildDrawFours: Copies(0), Flip: r.Deck.Flip}.
		With(DrawFour, 2).With(SkipAll, 2).With(DiscardAll, 3).
		With(WildReverseFour, 8).With(WildDrawSix, 4).With(WildDrawTen, 4).With(WildRoulette, 8)
}

// Preset returns the classic game changed by the named sets of house rules. Where two set the same
// switch, the later one holds.
//
//	classic              no change
//	official             a +4 may be bluffed and challenged
//	stacking             +2 on +2, and +4 on +4
//	wild-four-any-time   a +4 needs no excuse
//	draw-until-playable  who draws goes on until a card plays
//	forced-play          who can play must
//	number-finish        only a number card goes out
//	seven-zero           a 7 swaps hands, and a 0 passes them along
//	party                any stacking, wild-four-any-time, draw-until-playable and seven-zero
//	stack-any-color      any +2 or +4 on any other
//	progressive          stacking and official, and a stacked +4 may be challenged too
//	deflection           a Reverse sends a debt back, and a Skip sends it on
//	matching-deflection  the same, if the card plays on the top card
//	victim-keeps-turn    who takes a debt then plays
//	multi-play           a run of one number is one turn
//	identical-play       a run of identical number cards is one turn
//	jump-in              the twin of the top card plays out of turn
//	seven-swaps          the first half of seven-zero
//	zero-rotates         the second half
//	no-draw-finish       no +2 or +4 goes out
//	hand-limit           draws stop at 20 cards
//	knockout             who reaches 25 cards is out
//	deck-112             three blank wilds, and one that shuffles the hands
//	deck-112-swap        three blank wilds, and one that swaps hands
//	no-mercy             the whole of Show 'Em No Mercy
//	flip                 the whole of UNO Flip
//	draw-one             after another preset: who draws takes one card, and need not play it
//	no-seven-zero        after another preset: a 7 and a 0 move no hands
func Preset(names ...string) (Rules, error) {
	var rules Rules
	for _, name := range names {
		wanted := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-")
		i := slices.IndexFunc(presets, func(p preset) bool { return p.name == wanted })
		if i < 0 {
			return Rules{}, fmt.Errorf("unknown preset %s: want %s", quote(name), strings.Join(PresetNames(), ", "))
		}
		presets[i].apply(&rules)
	}
	return rules, nil
}

// PresetNames lists what [Preset] takes.
func PresetNames() []string {
	names := make([]string, len(presets))
	for i, p := range presets {
		names[i] = p.name
	}
	return names
}
