package position

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// checkPossible refuses a valid view that the rules cannot lead to. A log may put any colour in force.
func checkPossible(v *uno.View, rules *uno.Rules, logged bool) error {
	turn := engine.Turn{Rules: *rules, Top: engine.PackCard(v.Top)}
	if !logged && !v.Top.IsWild() && v.Color != uno.NoColor && v.Color != v.Top.Color {
		return uno.Invalid("state.active_color", "%v contradicts the top card %v", v.Color, v.Top)
	}
	return uno.FirstError(checkDebt(v, &turn), checkDecision(v, &turn), checkOneDecision(v), checkKnockout(v, rules))
}

func checkDebt(v *uno.View, turn *engine.Turn) error {
	told := v.DebtCard != uno.Card{}
	switch {
	case told && turn.Deflectors().Empty():
		return uno.Invalid("state.debt_card", "needs rules.reverse_deflects or rules.skip_deflects")
	case told && v.Debt == 0:
		return uno.Invalid("state.debt_card", "needs a pending_draw")
	case told && isDrawCard(v.Top) && v.DebtCard.Face() != v.Top.Face():
		return uno.Invalid("state.debt_card", "the %v on top raised the debt last, not %v", v.Top, v.DebtCard)
	case v.MustDraw && v.Debt == 0:
		return uno.Invalid("state.must_draw", "needs a pending_draw")
	case v.Debt > 0 && !v.MustDraw && !turn.PassesDebt(turn.Top) && !engine.Roulettes.Has(turn.Top):
		return uno.Invalid("state.pending_draw", "a debt needs a draw card, a card that deflects it or a Roulette on top, not %v", v.Top)
	}
	return nil
}

// checkDecision holds each field that asks for a special decision against its rule.
func checkDecision(v *uno.View, turn *engine.Turn) error {
	switch {
	case v.ColorChoice != uno.NoColorChoice && !v.Top.IsWild():
		return uno.Invalid("state.color_choice", "needs a wild on top, not %v", v.Top)
	case v.ColorChoice == uno.ColorChoiceRoulette && !engine.Roulettes.Has(turn.Top):
		return uno.Invalid("state.color_choice", "needs a Wild-Roulette on top, not %v", v.Top)
	case v.ColorChoice == uno.ColorChoiceFlip && v.Debt > 0:
		return uno.Invalid("state.pending_draw", "a card that a Flip brings up makes no debt")
	case v.ColorChoice == uno.ColorChoiceRoulette && v.Debt > 0:
		return uno.Invalid("state.pending_draw", "cannot go with a Roulette")
	case (v.ColorChoice == uno.ColorChoiceAfterPlay || v.ColorChoice == uno.ColorChoiceAfterEffect) && engine.Roulettes.Has(turn.Top):
		return uno.Invalid("state.color_choice", "the player of a Roulette names no colour; its victim has COLOR_CHOICE_ROULETTE")
	case v.Continuing && turn.Rules.MultiPlay == uno.MultiPlayNone:
		return uno.Invalid("state.continuing", "needs rules.multi_play")
	case v.Continuing && turn.RunFollowers(turn.Top).Empty():
		return uno.Invalid("state.continuing", "a run needs a number on top, not %v", v.Top)
	case jumps(v) && !turn.Rules.JumpIn:
		return uno.Invalid("state.seat_to_move", "needs rules.jump_in")
	case v.SeatToMove != 0 && v.Opponents[v.SeatToMove-1] == 0:
		return uno.Invalid("state.seat_to_move", "seat %d has left the game", v.SeatToMove)
	case v.SwapChoice && turn.HandEffect(turn.Top) != uno.SwapsHands:
		return uno.Invalid("state.swap_choice", "needs a card on top that swaps hands under these rules, not %v", v.Top)
	}
	return nil
}

func jumps(v *uno.View) bool { return v.SeatToMove != 0 && v.ColorChoice != uno.ColorChoiceAfterEffect }

// checkOneDecision refuses two kinds of decision at once. Only a colour can be wanted beside a debt.
func checkOneDecision(v *uno.View) error {
	first := ""
	for _, asked := range [...]struct {
		field string
		is    bool
	}{
		{"color_choice", v.ColorChoice != uno.NoColorChoice},
		{"pending_draw", v.Debt > 0 && v.ColorChoice == uno.NoColorChoice},
		{"drawn_card", v.Drawn != uno.Card{}},
		{"continuing", v.Continuing},
		{"seat_to_move", jumps(v)},
		{"swap_choice", v.SwapChoice},
	} {
		switch {
		case !asked.is:
		case first != "":
			return uno.Invalid("state."+asked.field, "cannot go with a %s", first)
		default:
			first = asked.field
		}
	}
	return nil
}

func checkKnockout(v *uno.View, rules *uno.Rules) error {
	const reason = "%d cards are out of the game under rules.knockout_at"
	if rules.KnockoutAt == 0 {
		return nil
	}
	turn := engine.Turn{Rules: *rules}
	drawsOn := rules.KnockoutAfterDebt && v.Debt > 0 && (v.MustDraw || v.Top.Rank.Kind().Roulette)
	if turn.KnocksOut(len(v.Hand)) && !drawsOn {
		return uno.Invalid("state.hand", reason, len(v.Hand))
	}
	if i := slices.IndexFunc(v.Opponents, turn.KnocksOut); i >= 0 {
		return uno.Invalid(item("state.opponent_hand_sizes", i), reason+"; a seat that is out has 0", v.Opponents[i])
	}
	return nil
}
