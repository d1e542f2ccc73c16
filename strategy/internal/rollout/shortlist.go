package rollout

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// shortlist keeps, in place, those of the mover's legal moves that are worth weighing in a turn that
// is only imagined. It leaves out what the evaluation seldom picks, or picks by a hair.
func shortlist(sight *belief.Sight, moves []engine.Move) []engine.Move {
	t, hand := sight.Turn, sight.Hand
	if t.Stage != engine.InTurn || t.Debt > 0 || moves[0].Action != uno.Play {
		return moves
	}
	var numbers engine.Set // that play, and do nothing else
	if !t.NumbersMoveHands() && t.Rules.MultiPlay == uno.MultiPlayNone {
		numbers = t.Playable(hand).And(engine.Numbers)
	}
	// Against a last card, any colour, or a draw that leaves the top card alone, may be the defence.
	calm := sight.Shortest() > 1
	unhurried := calm && !numbers.Empty() && hand.Size() > 2 && sight.Size(t.After(t.Seat, 1)) > 2
	kept := moves[:0]
	for _, m := range moves {
		var idle bool
		switch {
		case m.Action != uno.Play:
			idle = calm && !numbers.Empty() && t.Playing() > 2
		case m.Card.NamesColor():
			idle = unhurried && m.Target == 0 || calm && !hand.IsLongest(m.Color)
		case numbers.Has(m.Card): // the highest stands for its colour
			idle = m.Card != numbers.And(m.Color.Set()).Last()
		}
		if !idle {
			kept = append(kept, m)
		}
	}
	return kept
}

// fewerColors keeps, in place, only a longest colour for each wild of a game with the later cards. There wilds are
// common, and mostly start a debt, after which the colour seldom lasts.
func fewerColors(sight *belief.Sight, moves []engine.Move) []engine.Move {
	if !sight.Hand.Set().Meets(engine.Wilds) || !sight.Profile().LaterCards || sight.Shortest() == 1 {
		return moves
	}
	longest := engine.Color(0)
	for !sight.Hand.IsLongest(longest) {
		longest++
	}
	return slices.DeleteFunc(moves, func(m engine.Move) bool { return m.Card.NamesColor() && m.Color != longest })
}
