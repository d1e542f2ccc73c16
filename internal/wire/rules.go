package wire

import (
	"cmp"
	"strings"
	"sync"

	"google.golang.org/protobuf/reflect/protoreflect"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Rules reads a request's rules field. A nil message is the classic game.
func Rules(m *unov1.Rules) (uno.Rules, error) {
	if m == nil {
		return uno.Rules{}, nil
	}
	if err := uno.FirstError(
		Enum("rules.stacking", m.GetStacking(), unov1.Stacking_STACKING_BY_VALUE),
		Enum("rules.multi_play", m.GetMultiPlay(), unov1.MultiPlay_MULTI_PLAY_SAME_NUMBER),
		Enum("rules.wild_draw_four", m.GetWildDrawFour(), unov1.WildDrawFour_WILD_DRAW_FOUR_CHALLENGE),
		Enum("rules.after_draw", m.GetAfterDraw(), unov1.AfterDraw_AFTER_DRAW_TURN_ENDS),
	); err != nil {
		return uno.Rules{}, err
	}
	var r uno.Rules
	if m.GetPreset() != "" {
		var err error
		if r, err = uno.Preset(strings.Split(m.GetPreset(), ",")...); err != nil {
			return r, uno.Invalid("rules.preset", "%v", err)
		}
	}
	if err := turnOff(&r, m); err != nil {
		return r, err
	}
	choose(&r.Stacking, m.GetStacking())
	choose(&r.WildDrawFour, m.GetWildDrawFour())
	choose(&r.AfterDraw, m.GetAfterDraw())
	choose(&r.MultiPlay, m.GetMultiPlay())
	for _, s := range switches(&r, m) {
		*s.rule = *s.rule || *s.sent
	}
	for _, n := range numbers(&r, m) {
		*n.rule = cmp.Or(Int(*n.sent), *n.rule)
	}
	r.Deck = deck(r.Deck, m.GetDeck())
	return r, nil
}

// A twin is a rule, and the field of a name that sets it.
type twin[R, S any] struct {
	name string
	rule *R
	sent *S
}

func switches(r *uno.Rules, m *unov1.Rules) [26]twin[bool, bool] {
	return [...]twin[bool, bool]{
		{"draw_until_playable", &r.DrawUntilPlayable, &m.DrawUntilPlayable},
		{"forced_play", &r.ForcedPlay, &m.ForcedPlay},
		{"reverse_never_skips", &r.ReverseNeverSkips, &m.ReverseNeverSkips},
		{"reverse_four_hits_opponent", &r.ReverseFourHitsOpponent, &m.ReverseFourHitsOpponent},
		{"no_wild_on_wild", &r.NoWildOnWild, &m.NoWildOnWild},
		{"no_wild_finish", &r.NoWildFinish, &m.NoWildFinish},
		{"no_action_finish", &r.NoActionFinish, &m.NoActionFinish},
		{"no_draw_finish", &r.NoDrawFinish, &m.NoDrawFinish},
		{"reverse_deflects", &r.ReverseDeflects, &m.ReverseDeflects},
		{"skip_deflects", &r.SkipDeflects, &m.SkipDeflects},
		{"deflect_needs_match", &r.DeflectNeedsMatch, &m.DeflectNeedsMatch},
		{"deflection_ends_stacking", &r.DeflectionEndsStacking, &m.DeflectionEndsStacking},
		{"jump_in", &r.JumpIn, &m.JumpIn},
		{"seven_swaps", &r.SevenSwaps, &m.SevenSwaps},
		{"zero_rotates", &r.ZeroRotates, &m.ZeroRotates},
		{"seven_zero", &r.SevenSwaps, &m.SevenZero},
		{"seven_zero", &r.ZeroRotates, &m.SevenZero},
		{"challenge_stacked", &r.ChallengeStacked, &m.ChallengeStacked},
		{"victim_keeps_turn", &r.VictimKeepsTurn, &m.VictimKeepsTurn},
		{"knockout_sets_aside", &r.KnockoutSetsAside, &m.KnockoutSetsAside},
		{"knockout_after_debt", &r.KnockoutAfterDebt, &m.KnockoutAfterDebt},
		{"finish_cancels_debt", &r.FinishCancelsDebt, &m.FinishCancelsDebt},
		{"optional_swap", &r.OptionalSwap, &m.OptionalSwap},
		{"last_zero_rotates", &r.LastZeroRotates, &m.LastZeroRotates},
		{"flip", &r.Deck.Flip, &m.Flip},
		{"hidden_backs", &r.HiddenBacks, &m.HiddenBacks},
	}
}

func numbers(r *uno.Rules, m *unov1.Rules) [4]twin[int, uint32] {
	return [...]twin[int, uint32]{
		{"decks", &r.Decks, &m.Decks},
		{"hand_limit", &r.HandLimit, &m.HandLimit},
		{"knockout_at", &r.KnockoutAt, &m.KnockoutAt},
		{"knockout_points", &r.KnockoutPoints, &m.KnockoutPoints},
	}
}

// turnOff takes out of a preset's rules what a message says is off.
func turnOff(r *uno.Rules, m *unov1.Rules) error {
	for i, name := range m.GetOff() {
		switches, numbers := switches(r, m), numbers(r, m)
		if !clearNamed(switches[:], name) && !clearNamed(numbers[:], name) {
			return uno.Invalid(item("rules.off", i), "%.40q is no switch or number of the rules; one with several values has its own for none", name)
		}
		r.DropIdleRefinements()
	}
	return nil
}

func clearNamed[R, S any](twins []twin[R, S], name string) (found bool) {
	for _, t := range twins {
		if t.name == name {
			*t.rule, found = *new(R), true
		}
	}
	return found
}

// choose sets a switch that the message has set. Its classic value is 0 in uno, and 1 on the wire.
func choose[T ~uint8, E ~int32](field *T, value E) {
	if value != 0 {
		*field = T(value - 1)
	}
}

// RulesProto returns a new message.
func RulesProto(r uno.Rules) *unov1.Rules {
	m := &unov1.Rules{
		Stacking: unov1.Stacking(r.Stacking) + 1, WildDrawFour: unov1.WildDrawFour(r.WildDrawFour) + 1,
		AfterDraw: unov1.AfterDraw(r.AfterDraw) + 1, MultiPlay: unov1.MultiPlay(r.MultiPlay) + 1, Deck: deckProto(r.Deck),
	}
	for _, s := range switches(&r, m) {
		*s.sent = *s.rule
	}
	for _, n := range numbers(&r, m) {
		*n.sent = count(*n.rule)
	}
	if m.SevenZero = r.SevenSwaps && r.ZeroRotates; m.SevenZero {
		m.SevenSwaps, m.ZeroRotates = false, false
	}
	return m
}

// deckFields has the field of the Deck message that counts each rank, or nil.
var deckFields = sync.OnceValue(func() (fields [uno.LastRank + 1]protoreflect.FieldDescriptor) {
	for rank := range fields {
		fields[rank] = new(unov1.Deck).ProtoReflect().Descriptor().Fields().ByName(protoreflect.Name(uno.Rank(rank).Kind().Field))
	}
	return fields
})

// deck is d with the counts that a message sets.
func deck(d uno.Deck, m *unov1.Deck) uno.Deck {
	if m == nil {
		return d
	}
	for rank, field := range deckFields() {
		if field != nil && m.ProtoReflect().Has(field) {
			d = d.With(uno.Rank(rank), Int(uint32(m.ProtoReflect().Get(field).Uint())))
		}
	}
	return d
}

func deckProto(d uno.Deck) *unov1.Deck {
	if d == (uno.Deck{Flip: d.Flip}) {
		return nil
	}
	m := new(unov1.Deck)
	for rank, field := range deckFields() {
		if n, given := d.Count(uno.Rank(rank)).Get(); given && field != nil {
			m.ProtoReflect().Set(field, protoreflect.ValueOfUint32(count(n)))
		}
	}
	return m
}
