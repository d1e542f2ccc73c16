package wire

import (
	"cmp"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Rules reads a request's rules field. A nil message is the classic game.
func Rules(m *unov1.Rules) (uno.Rules, error) {
	if m == nil {
		return uno.Rules{}, nil
	}
	if err := cmp.Or(
		Enum("rules.stacking", m.GetStacking(), unov1.Stacking_STACKING_ANY),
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
		SevenZero:         m.GetSevenZero(),
		Decks:             Int(m.GetDecks()),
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
		SevenZero:         r.SevenZero,
		Decks:             count(r.Decks),
	}
}
