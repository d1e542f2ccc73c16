package wording

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// factorNames has the id of each kind's phrases: the player's under "reason.", and the analyst's under "reason.analyst.".
// Where the position calls for other words, [Writer.variant] picks those.
var factorNames = [uno.LastFactor + 1]string{
	uno.FactorGoesOut: "goes_out", uno.FactorHandsOver: "hands_over", uno.FactorKnockedOut: "knocked_out",
	uno.FactorTeammateGoesOut: "teammate_goes_out", uno.FactorCatchesBluff: "fair_challenge",
	uno.FactorNothingPlays: "nothing_plays", uno.FactorOnlyCard: "only_card", uno.FactorAlike: "alike",
	uno.FactorNoHurry: "no_hurry", uno.FactorNearlyOut: "nearly_out",

	uno.FactorStops: "stops", uno.FactorTakesHand: "takes_hand", uno.FactorLosesHand: "loses_hand", uno.FactorPutsDebt: "puts_debt",
	uno.FactorKeepsTurn: "keeps_turn", uno.FactorSkips: "skips", uno.FactorDelays: "delays", uno.FactorBluffs: "bluffs",
	uno.FactorSparesTeammate: "spares_teammate", uno.FactorFeedsTeammate: "feeds_teammate",

	uno.FactorKeeps: "keeps", uno.FactorKeepsBridge: "keeps_bridge", uno.FactorKeepsColors: "keeps_colors",
	uno.FactorKeepsOptions: "keeps_options", uno.FactorKeepsRun: "keeps_run", uno.FactorLaysRun: "lays_run",
	uno.FactorShedsCard: "sheds_card", uno.FactorShedsPoints: "sheds_points", uno.FactorShedsTwin: "sheds_twin",
	uno.FactorShedsLoner: "sheds_loner", uno.FactorRareNumber: "rare_number", uno.FactorMayDraw: "may_draw",

	uno.FactorStuck: "stuck", uno.FactorDrewOn: "drew_on", uno.FactorChose: "chose", uno.FactorLacksColor: "lacks_color",
	uno.FactorSuitsTeammate: "suits_teammate", uno.FactorHoldsColor: "holds_color", uno.FactorHoldsAction: "holds_action",
	uno.FactorScarceColor: "scarce_color", uno.FactorSafeColor: "safe_color",

	uno.FactorShedsColor: "sheds_color", uno.FactorSpins: "spins", uno.FactorPlentifulColor: "plentiful_color",
	uno.FactorKnocksOut: "knocks_out", uno.FactorRebounds: "rebounds", uno.FactorGivesAway: "gives_away",

	uno.FactorFlipBlocks: "flip_blocks", uno.FactorFlipGains: "flip_gains", uno.FactorFlipDisarms: "flip_disarms",
	uno.FactorFlipHarmless: "flip_harmless", uno.FactorFlipArms: "flip_arms", uno.FactorFlipCosts: "flip_costs",
	uno.FactorDrawsKnown: "draws_known", uno.FactorDrawsBack: "draws_back",

	uno.FactorLeftColor: "left_color", uno.FactorFollowed: "followed", uno.FactorFitsKnown: "fits_known", uno.FactorOutdone: "outdone",
	uno.FactorDrewOnRank: "drew_on_rank", uno.FactorTakesCard: "takes_card",
}

// nearlyOut is the most cards of a hand that a player is told to watch.
const nearlyOut = 3

// mainReason is the zero factor if there is only a verdict.
func mainReason(factors []uno.Factor) uno.Factor {
	if len(factors) < 2 {
		return uno.Factor{}
	}
	return factors[1]
}

// reason is a clause on why the best move is the better one.
func (w Writer) reason(factors []uno.Factor) string {
	f := mainReason(factors)
	said := words{Count: f.Count, Rank: w.Book.Penalty(f.Move.Card)}
	if f.Card != (uno.Card{}) {
		said.Card = w.Book.Card(f.Card)
	}
	if f.Color != uno.NoColor {
		said.Color, said.Cards = w.Book.Color(f.Color), w.Book.Cards(f.Count, f.Color)
	}
	if f.Seat != 0 {
		said.Who = w.player("who", f.Seat)
	}
	if _, other := compared(factors); other.Action != uno.NoAction {
		if said.Deed = w.Deed(other); other.Action == uno.Play {
			said.Other = w.Book.Card(other.Card)
		}
	}
	if f.Kind == uno.FactorDrewOnRank {
		said.Rank = f.Card.Rank.String()
	}
	for _, later := range factors[min(2, len(factors)):] {
		if pressing := later.Kind == uno.FactorNearlyOut || later.Kind == uno.FactorStops && later.Count <= nearlyOut; pressing && (later.Seat == f.Seat || f.Kind == uno.FactorMayDraw) {
			said.Who = w.Book.Say("who.short", words{Who: w.player("who", later.Seat), Count: later.Count})
			break
		}
	}
	return w.Book.Say("reason."+w.variant(f, factors), said)
}

// saves reports whether the best move of some factors also keeps the card that the other spends.
func (w Writer) saves(factors []uno.Factor) bool {
	best, _ := compared(factors)
	return slices.ContainsFunc(factors, func(f uno.Factor) bool { return f.Kind == uno.FactorKeeps && f.Move == best })
}

// variant is the id of the words for one of some factors. The analyst has those of the kind, where the variant has none.
func (w Writer) variant(f uno.Factor, factors []uno.Factor) string {
	return cmp.Or(w.ofEnding(f, factors), w.ofDebt(f, factors), w.ofOthers(f), w.ofHand(f, factors), factorNames[f.Kind])
}

// ofEnding has the variants for a win and for a knockout. Like the next three, it is empty for any other factor.
func (w Writer) ofEnding(f uno.Factor, factors []uno.Factor) string {
	best, _ := compared(factors)
	switch t, kind := w.Task, f.Kind; {
	case kind == uno.FactorGoesOut && !w.emptiesHand(w.finding(f.Move)):
		return "last_knockout"
	case kind == uno.FactorGoesOut && t.Hand.Size() == 1:
		return "last_card"
	case kind == uno.FactorGoesOut && f.Count == 1:
		return "sheds_all"
	case kind == uno.FactorKnockedOut && f.Move == best:
		return "doomed"
	case kind == uno.FactorKnockedOut && f.Move.Action == uno.Play:
		return "knocked_out_by_rebound"
	case kind == uno.FactorKnocksOut && t.KnockedOutBy(w.finding(f.Move).Move) != engine.NoSeat:
		return "sure_knockout"
	}
	return ""
}

// ofDebt has the variants for cards that are owed, and for their challenge.
func (w Writer) ofDebt(f uno.Factor, factors []uno.Factor) string {
	const fair = 0.25 // chance of a bluff
	best, _ := compared(factors)
	switch turn, kind := &w.Task.Turn, f.Kind; {
	case kind == uno.FactorNothingPlays && turn.Stage == engine.Paying:
		return "must_draw"
	case kind == uno.FactorRebounds && f.Move == best && w.Task.Rebound(w.finding(f.Move).Move) == 0:
		return "rebounds_to_stack"
	case kind == uno.FactorRebounds && f.Move == best:
		return "rebounds_cheaply"
	case turn.Debt == 0:
	case kind == uno.FactorNothingPlays:
		return "no_answer"
	case kind == uno.FactorPutsDebt && w.allied(f.Seat):
		return "hits_teammate"
	case kind == uno.FactorPutsDebt && w.saves(factors):
		return "passes_debt_cheaply"
	case kind == uno.FactorPutsDebt:
		return "passes_debt"
	case kind == uno.FactorShedsCard && f.Other.Action == uno.Draw:
		return "dodges_debt"
	case kind == uno.FactorKeeps && f.Move.Action == uno.Draw:
		return "takes_and_keeps"
	case kind == uno.FactorFitsKnown:
		return "returns_debt"
	case kind == uno.FactorCatchesBluff && f.Chance == 1:
		return "sure_challenge"
	case kind == uno.FactorCatchesBluff && f.Other == best:
		return "risky_challenge"
	case kind == uno.FactorCatchesBluff && f.Chance < fair:
		return "cheap_challenge"
	}
	return ""
}

// ofOthers has the variants for what the other players can do.
func (w Writer) ofOthers(f uno.Factor) string {
	switch kind, waits := f.Kind, f.Move.Action == uno.Draw || f.Move.Action == uno.Pass; {
	case kind == uno.FactorStops && f.Other.Action == uno.Play && w.leavesOrder(f.Move):
		return "hastens"
	case kind == uno.FactorStuck && f.Chance == 1:
		return "sure_stuck"
	case kind == uno.FactorLacksColor && f.Chance == 1:
		return "has_none"
	case kind == uno.FactorStuck && waits:
		return "stays_stuck"
	case kind == uno.FactorScarceColor && waits:
		return "stays_scarce"
	case kind == uno.FactorChose && w.allied(f.Seat):
		return "teammate_chose"
	case kind == uno.FactorDrewOn && waits && !w.allied(f.Seat):
		return "stays_on_color"
	}
	return ""
}

// ofHand has the variants for the asker's own cards, and for having no reason.
func (w Writer) ofHand(f uno.Factor, factors []uno.Factor) string {
	switch t, kind, verdict := w.Task, f.Kind, factors[0]; {
	case kind == uno.NoFactor && verdict.Kind == uno.FactorOnlyMove:
		return "only_move"
	case kind == uno.NoFactor && w.within(verdict, smallGap):
		return "no_difference"
	case kind == uno.NoFactor, kind == uno.FactorAlike && !w.within(verdict, alikeGap):
		return "works_out"
	case kind == uno.FactorNothingPlays && t.Turn.Drawn != engine.NoCard && t.Turn.Rules.AfterDraw != uno.AfterDrawPlayAny:
		return "drawn_is_no_use"
	case kind == uno.FactorDrawsKnown && f.Chance < 1:
		return "draws_likely"
	case kind == uno.FactorTakesHand && f.Seat == 0:
		return "new_hand"
	case kind == uno.FactorKeepsTurn && f.Count > 0:
		return "keeps_turn_and_follows"
	case kind == uno.FactorKeeps:
		return w.saved(f.Card)
	case kind == uno.FactorShedsPoints && !t.ForPoints():
		return "higher_card"
	case kind == uno.FactorNoHurry && t.Turn.NumbersMoveHands() && t.Hand.Size() < f.Count:
		return "too_short"
	case kind == uno.FactorMayDraw && !t.Turn.Playable(&t.Hand).Without(engine.Numbers).Empty():
		return "may_draw_more"
	case kind == uno.FactorMayDraw && has(factors, uno.FactorNoHurry):
		return "may_draw_at_leisure"
	case kind == uno.FactorMayDraw && has(factors, uno.FactorNearlyOut):
		return "may_draw_a_defence"
	}
	return ""
}

// leavesOrder reports whether the usual next player moves after a move, so that it stops nobody itself.
func (w Writer) leavesOrder(m uno.Move) bool {
	turn := &w.Task.Turn
	return m.Action != uno.Play ||
		turn.Taken(turn.EffectOf(engine.Move{Action: uno.Play, Card: engine.PackCard(m.Card), Color: engine.PackColor(m.Color)})).Next == turn.After(turn.Seat, 1)
}

// saved is the phrase for what a card is saved for.
func (w Writer) saved(card uno.Card) string {
	turn, packed := &w.Task.Turn, engine.PackCard(card)
	switch {
	case turn.HandEffect(packed) != uno.LeavesHands:
		return "keeps_swap"
	case engine.Shedders.Has(packed):
		return "keeps_shedder"
	case card.IsWild() && w.Task.Hand.Size() <= nearlyOut:
		return "keeps_wild"
	case packed.Penalty() > 0 && !turn.AnswersTo(packed, engine.NoColor).Empty():
		return "keeps_answer"
	case card.IsWild():
		return "keeps_wild"
	case packed.Flips():
		return "keeps_flip"
	case turn.Keepers(packed.Set()).Has(packed):
		return "keeps_extra_turn"
	case slices.Min(w.Task.Sizes[1:]) <= nearlyOut:
		return "keeps_for_later"
	}
	return factorNames[uno.FactorKeeps]
}
