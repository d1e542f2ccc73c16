package wire

import (
	"cmp"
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
	if err := cmp.Or(
		Enum("rules.stacking", m.GetStacking(), unov1.Stacking_STACKING_ANY_COLOR),
		Enum("rules.multi_play", m.GetMultiPlay(), unov1.MultiPlay_MULTI_PLAY_SAME_NUMBER),
		Enum("rules.wild_draw_four", m.GetWildDrawFour(), unov1.WildDrawFour_WILD_DRAW_FOUR_CHALLENGE),
		Enum("rules.after_draw", m.GetAfterDraw(), unov1.AfterDraw_AFTER_DRAW_TURN_ENDS),
	); err != nil {
		return uno.Rules{}, err
	}
	// A switch's classic value is 0 in uno, and both 0 (unspecified) and 1 on the wire.
	return uno.Rules{
		Stacking:          uno.Stacking(max(m.GetStacking()-1, 0)),
		WildDrawFour:      uno.WildDrawFourRule(max(m.GetWildDrawFour()-1, 0)),
		AfterDraw:         uno.AfterDraw(max(m.GetAfterDraw()-1, 0)),
		DrawUntilPlayable: m.GetDrawUntilPlayable(),
		ForcedPlay:        m.GetForcedPlay(),
		ReverseNeverSkips: m.GetReverseNeverSkips(),
		NoWildOnWild:      m.GetNoWildOnWild(),
		NoWildFinish:      m.GetNoWildFinish(),
		NoActionFinish:    m.GetNoActionFinish(),
		Decks:             Int(m.GetDecks()),
		MultiPlay:         uno.MultiPlay(max(m.GetMultiPlay()-1, 0)),
		ReverseDeflects:   m.GetReverseDeflects(),
		SkipDeflects:      m.GetSkipDeflects(),
		DeflectNeedsMatch: m.GetDeflectNeedsMatch(),
		JumpIn:            m.GetJumpIn(),
		SevenSwaps:        m.GetSevenSwaps() || m.GetSevenZero(),
		ZeroRotates:       m.GetZeroRotates() || m.GetSevenZero(),
		ChallengeStacked:  m.GetChallengeStacked(),
		NoDrawFinish:      m.GetNoDrawFinish(),
		VictimKeepsTurn:   m.GetVictimKeepsTurn(),
		HandLimit:         Int(m.GetHandLimit()),
		KnockoutAt:        Int(m.GetKnockoutAt()),
		Deck:              deck(m.GetDeck()),
	}, nil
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

func deck(m *unov1.Deck) (d uno.Deck) {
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
