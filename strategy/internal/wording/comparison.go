package wording

import (
	"fmt"
	"strings"

	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Comparison words some factors for an analyst, from the side of the best move or of the other.
func (w Writer) Comparison(factors []uno.Factor, ofBest bool) string {
	w.Book = phrasebook.English()
	verdict, id := factors[0], w.verdict(factors, ofBest)
	gap, unit := w.gap(verdict.Gap)
	margin, _ := w.gap(verdict.Margin)
	text := w.Book.Sentence("analyst.verdict."+id, words{
		Deed: w.subject(verdict.Move), Other: w.subject(verdict.Other), Gap: w.Book.Say("analyst.gap."+unit, words{Gap: gap}), Margin: margin,
	})
	if len(factors) > 1 && id != "both_win" {
		text += ": " + w.statements(factors, verdict.Kind != uno.FactorTossUp && ofBest)
	} else if verdict.Kind == uno.FactorLeads {
		text += w.Book.Say("analyst.verdict.unexplained", words{})
	}
	return text + "."
}

func (w Writer) verdict(factors []uno.Factor, ofBest bool) string {
	kind := factors[0].Kind
	gap, _ := w.gap(factors[0].Gap)
	switch nothing, _ := w.gap(0); {
	case kind == uno.FactorOnlyMove && len(w.Report.Findings) == 1:
		return "only_move"
	case kind == uno.FactorOnlyMove:
		return "only_one_left"
	case kind == uno.FactorHeldBack && w.Task.Goal.Style == goal.Natural:
		return "unnatural"
	case kind == uno.FactorHeldBack:
		return "drags"
	case len(factors) == 3 && factors[1].Kind == uno.FactorGoesOut && factors[2].Kind == uno.FactorGoesOut:
		return "both_win"
	case kind == uno.FactorTossUp && gap == nothing:
		return "level"
	case kind == uno.FactorTossUp:
		return "toss_up"
	case ofBest:
		return "beats"
	default:
		return "trails"
	}
}

// statements joins the factors after the verdict, those about one move under one subject. If the verdict's move
// is understood, it may be "it".
func (w Writer) statements(factors []uno.Factor, understood bool) string {
	var sentences []string
	for rest := factors[1:]; len(rest) > 0; {
		about, subject := rest[0].Move, w.subject(rest[0].Move)
		if understood && about == factors[0].Move && sentences == nil {
			subject = "it"
		}
		var clauses []string
		for ; len(rest) > 0 && rest[0].Move == about; rest = rest[1:] {
			clauses = append(clauses, w.clause(rest[0], factors))
		}
		if last := len(clauses) - 1; last > 0 {
			clauses[last] = "and " + clauses[last]
		}
		sentences = append(sentences, subject+" "+strings.Join(clauses, ", "))
	}
	return strings.Join(sentences, ", while ")
}

func (w Writer) clause(f uno.Factor, factors []uno.Factor) string {
	said := words{
		Who: w.who(f.Seat), Count: f.Count, Card: f.Card.String(), Color: f.Color.String(), Other: f.Card.Color.String(),
		Percent: estimate(f.Chance), OtherPercent: estimate(f.OtherChance), When: w.Book.Say("analyst.when.ago", words{Count: f.Count}),
	}
	if f.Count == 0 {
		said.When = w.Book.Say("analyst.when.now", words{})
	}
	id := "reason.analyst." + w.variant(f, factors)
	switch {
	case f.Kind == uno.FactorSuitsTeammate:
		said.Percent, said.OtherPercent = estimate(1-f.Chance), estimate(1-f.OtherChance)
	case f.Kind == uno.FactorShedsCard && f.Move.Action != uno.Play:
		id = "reason.analyst.stays_short"
	case !w.Book.Has(id):
		id = "reason.analyst." + factorNames[f.Kind]
	}
	return w.Book.Say(id, said)
}

// subject is a move as an analyst names it.
func (w Writer) subject(m uno.Move) string {
	id, bare := "play_and_swap", m
	switch bare.Target = 0; {
	case m.Action == uno.Draw && w.Task.Turn.Debt > 0:
		id = "take"
	case m.Action == uno.NameColor:
		id = "color"
	case m.Action != uno.Play:
		id = m.Action.String()
	case m.Target == 0:
		return m.String()
	}
	return w.Book.Say("analyst.deed."+id, words{Card: bare.String(), Color: m.Color.String(), Who: w.who(m.Target)})
}

// gap is a difference of scores, and the id of its unit.
func (w Writer) gap(gap float64) (number, unit string) {
	switch objective := w.Task.Goal.Objective; {
	case !w.Report.HasWin:
		return fmt.Sprintf("%.3g", gap), "score"
	case objective == goal.Points:
		return fmt.Sprintf("%.1f", gap), "points"
	case objective == goal.Place:
		return fmt.Sprintf("%.2f", gap), "places"
	default:
		return fmt.Sprintf("%.1f", 100*gap), "chance"
	}
}
