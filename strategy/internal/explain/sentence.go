package explain

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/wording"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Sentence words some Factors for an analyst, from the side of the best move or of the other.
func (x *Explainer) Sentence(factors []uno.Factor, ofBest bool) string {
	verdict, reasons := factors[0], factors[1:]
	move, other := x.name(verdict.Move), x.name(verdict.Other)
	var text string
	switch {
	case verdict.Kind == uno.FactorOnlyMove:
		if text = move + " is the only move"; len(x.report.Findings) > 1 {
			text += " to consider"
		}
	case verdict.Kind == uno.FactorHeldBack && x.task.Goal.Style == goal.Natural:
		text = fmt.Sprintf("%s comes before %s, since a natural player plays when a card plays", other, move)
	case verdict.Kind == uno.FactorHeldBack:
		text = fmt.Sprintf("%s comes before %s, since waiting would drag this game out", other, move)
	case len(reasons) == 2 && reasons[0].Kind == uno.FactorGoesOut && reasons[1].Kind == uno.FactorGoesOut:
		text, reasons = fmt.Sprintf("%s and %s are a toss-up: both win for certain", move, other), nil
	case verdict.Kind == uno.FactorTossUp && x.gap(verdict.Gap, false) == x.gap(0, false):
		text = fmt.Sprintf("%s and %s are a toss-up, with nothing between them", move, other)
	case verdict.Kind == uno.FactorTossUp:
		text = fmt.Sprintf("%s and %s are a toss-up, %s apart with a margin of %s", move, other, x.gap(verdict.Gap, true), x.gap(verdict.Margin, false))
	case ofBest:
		text = fmt.Sprintf("%s beats %s by %s", move, other, x.gap(verdict.Gap, true))
	default:
		text = fmt.Sprintf("%s trails %s by %s", other, move, x.gap(verdict.Gap, true))
	}
	if len(reasons) > 0 {
		text += ": " + x.reasons(reasons, verdict.Kind != uno.FactorTossUp && ofBest, verdict.Move)
	} else if verdict.Kind == uno.FactorLeads {
		text += ", though for no one plain reason"
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}

// reasons joins the statements about each move under one subject. If it is understood, that of the
// first may be "it".
func (x *Explainer) reasons(factors []uno.Factor, understood bool, subject uno.Move) string {
	var sentences []string
	for len(factors) > 0 {
		about, name := factors[0].Move, x.name(factors[0].Move)
		if understood && about == subject && sentences == nil {
			name = "it"
		}
		var clauses []string
		for ; len(factors) > 0 && factors[0].Move == about; factors = factors[1:] {
			clauses = append(clauses, x.clause(&factors[0]))
		}
		if last := len(clauses) - 1; last > 0 {
			clauses[last] = "and " + clauses[last]
		}
		sentences = append(sentences, name+" "+strings.Join(clauses, ", "))
	}
	return strings.Join(sentences, ", while ")
}

func (x *Explainer) clause(f *uno.Factor) string {
	who, percent := x.task.Who(f.Seat), wording.Chance
	switch f.Kind {
	case uno.FactorGoesOut:
		if f.Count == 1 {
			return "wins at once"
		}
		return fmt.Sprintf("wins by force, in %d moves", f.Count)
	case uno.FactorHandsOver:
		return fmt.Sprintf("lets %s go out with %v", who, f.Card)
	case uno.FactorKnockedOut:
		return "knocks you out"
	case uno.FactorStops:
		return fmt.Sprintf("stops %s (%s left)", who, cards(f.Count))
	case uno.FactorTakesHand:
		if f.Seat == 0 {
			return fmt.Sprintf("leaves you a new hand of %s", cards(f.Count))
		}
		return fmt.Sprintf("takes the hand of %s (%s)", who, cards(f.Count))
	case uno.FactorPutsDebt:
		return fmt.Sprintf("puts %s on %s", cards(f.Count), who)
	case uno.FactorKeepsTurn:
		return "keeps the turn"
	case uno.FactorSparesTeammate:
		return "spares your teammate " + who
	case uno.FactorKeeps:
		return fmt.Sprintf("keeps the %v for later", f.Card)
	case uno.FactorKeepsBridge:
		return fmt.Sprintf("keeps %v as a way between %v and %v", f.Card, f.Card.Color, f.Color)
	case uno.FactorStuck:
		return fmt.Sprintf("is likelier to leave %s stuck %s", who, against(f.Chance, f.OtherChance))
	case uno.FactorDrewOn:
		return fmt.Sprintf("leaves %v on top, on which %s drew %s", f.Color, who, ago(f.Count))
	case uno.FactorChose:
		return fmt.Sprintf("leaves %v on top, which %s chose %s", f.Color, who, ago(f.Count))
	case uno.FactorHoldsColor:
		return fmt.Sprintf("leaves you %d %v to follow with", f.Count, f.Color)
	case uno.FactorKeepsColors:
		return fmt.Sprintf("keeps your last %v card to follow with", f.Color)
	case uno.FactorShedsCard:
		if f.Move.Action == uno.Play {
			return fmt.Sprintf("sheds a card (%d left)", f.Count)
		}
		return "leaves you only " + cards(f.Count)
	case uno.FactorShedsPoints:
		return fmt.Sprintf("sheds %d %s", f.Count, wording.Plural(f.Count, "point", "points"))
	case uno.FactorNoHurry:
		return fmt.Sprintf("costs little while the others hold %d cards or more", f.Count)
	case uno.FactorMayDraw:
		return fmt.Sprintf("may bring a wild or an action card (%s%%)", percent(f.Chance))
	case uno.FactorNothingPlays:
		return "is all that a hand without a card to play can do"
	case uno.FactorOnlyCard:
		return "uses the only card that plays"
	case uno.FactorAlike:
		return "differs only in its number"
	case uno.FactorNearlyOut:
		return fmt.Sprintf("is aimed at %s (%s left)", who, cards(f.Count))
	case uno.FactorTeammateGoesOut:
		return fmt.Sprintf("lets your teammate %s go out with %v", who, f.Card)
	case uno.FactorFeedsTeammate:
		return "gives the turn to your teammate " + who
	case uno.FactorSuitsTeammate:
		return fmt.Sprintf("leaves %v, which your teammate %s is likelier to hold %s", f.Color, who, against(1-f.Chance, 1-f.OtherChance))
	case uno.FactorLosesHand:
		return "trades your hand for one of " + cards(f.Count)
	case uno.FactorSkips:
		return "skips " + who
	case uno.FactorDelays:
		return fmt.Sprintf("makes %s (%s left) wait longer", who, cards(f.Count))
	case uno.FactorBluffs:
		return "is a bluff that a challenge would catch"
	case uno.FactorLaysRun:
		return fmt.Sprintf("opens a run of %d that can end on %v", f.Count, f.Color)
	case uno.FactorKeepsRun:
		return fmt.Sprintf("keeps a run of %d with %v for later", f.Count, f.Card)
	case uno.FactorShedsTwin:
		return "spends a card that you hold twice"
	case uno.FactorShedsLoner:
		return fmt.Sprintf("sheds your lone %v card", f.Color)
	case uno.FactorKeepsOptions:
		return "keeps cards that follow more of the unseen ones " + against(f.Chance, f.OtherChance)
	case uno.FactorRareNumber:
		return fmt.Sprintf("leaves a rarer number on top (%d unseen in other colours)", f.Count)
	case uno.FactorHoldsAction:
		return fmt.Sprintf("leaves you %v to follow with", f.Card)
	case uno.FactorLacksColor:
		return fmt.Sprintf("leaves %v, which %s is likelier to lack %s", f.Color, who, against(f.Chance, f.OtherChance))
	case uno.FactorScarceColor:
		return fmt.Sprintf("leaves %v, of which fewer cards are unseen (%d)", f.Color, f.Count)
	case uno.FactorSafeColor:
		return fmt.Sprintf("leaves %v, of which fewer action cards are unseen (%d)", f.Color, f.Count)
	case uno.FactorShedsColor:
		return fmt.Sprintf("sheds %d %v cards at once", f.Count, f.Color)
	case uno.FactorSpins:
		return fmt.Sprintf("makes %s draw to a colour", who)
	case uno.FactorPlentifulColor:
		return fmt.Sprintf("should end the drawing sooner, with more %v cards unseen (%d)", f.Color, f.Count)
	case uno.FactorKnocksOut:
		return fmt.Sprintf("puts %s on %s (enough for a knockout)", cards(f.Count), who)
	case uno.FactorRebounds:
		return fmt.Sprintf("turns a debt of %d back on you", f.Count)
	case uno.FactorGivesAway:
		return fmt.Sprintf("passes %s the empty hand, and the win", who)
	case uno.FactorCatchesBluff:
		if f.Chance == 1 {
			return "catches a bluff that a known card proves"
		}
		return fmt.Sprintf("has a %s%% chance to catch a bluff", percent(f.Chance))
	default: // the verdicts, which Sentence words
		return ""
	}
}

// name is a move as the subject of a sentence.
func (x *Explainer) name(m uno.Move) string {
	turn, target := &x.task.Turn, x.task.Who(m.Target)
	switch {
	case m.Action == uno.Draw && turn.Debt > 0:
		return "taking the debt"
	case m.Action == uno.Draw:
		return "drawing"
	case m.Action == uno.Pass:
		return "passing"
	case m.Action == uno.Challenge:
		return "challenging"
	case m.Action == uno.NameColor:
		return "naming " + m.Color.String()
	case m.Action == uno.Swap:
		return "swapping with " + target
	case m.Target != 0:
		m.Target = 0
		return m.String() + " swapping with " + target
	default:
		return m.String()
	}
}

// gap is a difference of scores, with or without its unit.
func (x *Explainer) gap(gap float64, withUnit bool) string {
	number, unit := fmt.Sprintf("%.3g", gap), " of score"
	switch objective := x.task.Goal.Objective; {
	case !x.report.HasWin:
	case objective == goal.Points:
		number, unit = fmt.Sprintf("%.1f", gap), " points"
	case objective == goal.Place:
		number, unit = fmt.Sprintf("%.2f", gap), " places"
	default:
		number, unit = fmt.Sprintf("%.1f", 100*gap), " percentage points"
	}
	if withUnit {
		return number + unit
	}
	return number
}

func against(chance, other float64) string {
	return fmt.Sprintf("(%s%% against %s%%)", wording.Chance(chance), wording.Chance(other))
}

func cards(n int) string { return fmt.Sprintf("%d %s", n, wording.Plural(n, "card", "cards")) }

func ago(plays int) string {
	switch plays {
	case 0:
		return "just now"
	case 1:
		return "1 play ago"
	default:
		return fmt.Sprintf("%d plays ago", plays)
	}
}
