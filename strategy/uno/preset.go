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
	{"seven-zero", func(r *Rules) { r.SevenZero = true }},
	{"party", func(r *Rules) {
		r.Stacking, r.WildDrawFour = StackingAny, WildDrawFourAnyTime
		r.DrawUntilPlayable, r.SevenZero = true, true
	}},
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
