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
	choose(&r.Stacking, m.GetStacking())
	choose(&r.WildDrawFour, m.GetWildDrawFour())
	choose(&r.AfterDraw, m.GetAfterDraw())
	choose(&r.MultiPlay, m.GetMultiPlay())
	r.DrawUntilPlayable = r.DrawUntilPlayable || m.GetDrawUntilPlayable()
	r.ForcedPlay = r.ForcedPlay || m.GetForcedPlay()
	r.ReverseNeverSkips = r.ReverseNeverSkips || m.GetReverseNeverSkips()
	r.NoWildOnWild = r.NoWildOnWild || m.GetNoWildOnWild()
	r.NoWildFinish = r.NoWildFinish || m.GetNoWildFinish()
	r.NoActionFinish = r.NoActionFinish || m.GetNoActionFinish()
	r.NoDrawFinish = r.NoDrawFinish || m.GetNoDrawFinish()
	r.ReverseDeflects = r.ReverseDeflects || m.GetReverseDeflects()
	r.SkipDeflects = r.SkipDeflects || m.GetSkipDeflects()
	r.DeflectNeedsMatch = r.DeflectNeedsMatch || m.GetDeflectNeedsMatch()
	r.JumpIn = r.JumpIn || m.GetJumpIn()
	r.SevenSwaps = r.SevenSwaps || m.GetSevenSwaps() || m.GetSevenZero()
	r.ZeroRotates = r.ZeroRotates || m.GetZeroRotates() || m.GetSevenZero()
	r.ChallengeStacked = r.ChallengeStacked || m.GetChallengeStacked()
	r.VictimKeepsTurn = r.VictimKeepsTurn || m.GetVictimKeepsTurn()
	r.KnockoutSetsAside = r.KnockoutSetsAside || m.GetKnockoutSetsAside()
	r.KnockoutAfterDebt = r.KnockoutAfterDebt || m.GetKnockoutAfterDebt()
	r.FinishCancelsDebt = r.FinishCancelsDebt || m.GetFinishCancelsDebt()
	r.OptionalSwap = r.OptionalSwap || m.GetOptionalSwap()
	r.LastZeroRotates = r.LastZeroRotates || m.GetLastZeroRotates()
	r.Decks = cmp.Or(Int(m.GetDecks()), r.Decks)
	r.HandLimit = cmp.Or(Int(m.GetHandLimit()), r.HandLimit)
	r.KnockoutAt = cmp.Or(Int(m.GetKnockoutAt()), r.KnockoutAt)
	r.KnockoutPoints = cmp.Or(Int(m.GetKnockoutPoints()), r.KnockoutPoints)
	r.Deck = deck(r.Deck, m.GetDeck())
	return r, nil
}

// choose sets a switch that the message has set. Its classic value is 0 in uno, and 1 on the wire.
func choose[T ~uint8, E ~int32](field *T, value E) {
	if value != 0 {
		*field = T(value - 1)
	}
}

// RulesProto returns a new message.
func RulesProto(r uno.Rules) *unov1.Rules {
	return &unov1.Rules{
		Stacking:          unov1.Stacking(r.Stacking) + 1,
		WildDrawFour:      unov1.WildDrawFour(r.WildDrawFour) + 1,
		AfterDraw:         unov1.AfterDraw(r.AfterDraw) + 1,
		DrawUntilPlayable: r.DrawUntilPlayable,
		ForcedPlay:        r.ForcedPlay,
		ReverseNeverSkips: r.ReverseNeverSkips,
		NoWildOnWild:      r.NoWildOnWild,
		NoWildFinish:      r.NoWildFinish,
		NoActionFinish:    r.NoActionFinish,
		SevenZero:         r.SevenSwaps && r.ZeroRotates,
		Decks:             count(r.Decks),
		MultiPlay:         unov1.MultiPlay(r.MultiPlay) + 1,
		ReverseDeflects:   r.ReverseDeflects,
		SkipDeflects:      r.SkipDeflects,
		DeflectNeedsMatch: r.DeflectNeedsMatch,
		JumpIn:            r.JumpIn,
		SevenSwaps:        r.SevenSwaps && !r.ZeroRotates,
		ZeroRotates:       r.ZeroRotates && !r.SevenSwaps,
		ChallengeStacked:  r.ChallengeStacked,
		NoDrawFinish:      r.NoDrawFinish,
		VictimKeepsTurn:   r.VictimKeepsTurn,
		HandLimit:         count(r.HandLimit),
		KnockoutAt:        count(r.KnockoutAt),
		KnockoutSetsAside: r.KnockoutSetsAside,
		KnockoutAfterDebt: r.KnockoutAfterDebt,
		FinishCancelsDebt: r.FinishCancelsDebt,
		OptionalSwap:      r.OptionalSwap,
		LastZeroRotates:   r.LastZeroRotates,
		KnockoutPoints:    count(r.KnockoutPoints),
		Deck:              deckProto(r.Deck),
	}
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
	if d == (uno.Deck{}) {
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
