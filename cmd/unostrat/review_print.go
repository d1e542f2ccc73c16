package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy/review"
)

func printReview(r *unov1.ReviewGameResponse, objective unov1.Objective, all bool) {
	printDecisions(r.GetDecisions(), objective, all)
	out := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "\nPLAYER\tCHOICES\tACCURACY\tINACCURACIES\tMISTAKES\tBLUNDERS\tCARDS\tLEVEL")
	for _, p := range r.GetPlayers() {
		accuracy := "-"
		if p.Accuracy != nil {
			accuracy = fmt.Sprintf("%.0f%%", 100*p.GetAccuracy())
		}
		fmt.Fprintf(out, "%s\t%d\t%s\t%d\t%d\t%d\tbeat %.0f%%\t%s\n", idLabel(p.GetPlayer()), p.GetDecisions(), accuracy,
			p.GetInaccuracies(), p.GetMistakes(), p.GetBlunders(), 100*p.GetGoodLuck(), ratingLabel(p.GetRating()))
	}
	for _, p := range r.GetPlayers() {
		printReport(out, p, r.GetDecisions())
	}
	fmt.Fprintln(out)
	if r.GetWinner() == "" {
		fmt.Fprintln(out, "The log ends before anybody has won.")
	} else {
		fmt.Fprintf(out, "%s won.\n", idLabel(r.GetWinner()))
	}
	if r.GetStats().GetCutShort() {
		fmt.Fprintln(out, "The clock cut some searches short.")
	}
	out.Flush()
}

func printReport(out io.Writer, p *unov1.PlayerReview, decisions []*unov1.Decision) {
	fmt.Fprintf(out, "\n%s\n", idLabel(p.GetPlayer()))
	for _, remark := range []*unov1.Remark{p.GetCostliestMistake(), p.GetBestFind()} {
		if remark != nil {
			fmt.Fprintf(out, "  %s (entry %d)\n", remark.GetText(), decisions[remark.GetDecision()].GetEntry())
		}
	}
	if habit := p.GetHabit(); habit != nil {
		fmt.Fprintf(out, "  %s\n", habit.GetText())
	}
	fmt.Fprintf(out, "  %s\n", p.GetLuckText())
	for _, swing := range p.GetTurningPoints() {
		fmt.Fprintf(out, "  %s (entry %d)\n", swing.GetText(), p.GetCurve()[swing.GetMoment()].GetEntry())
	}
}

func lossLabel(d *unov1.Decision, objective unov1.Objective) string {
	switch {
	case d.GetGrade() == unov1.Grade_GRADE_BEST:
		return "-"
	case objective == unov1.Objective_OBJECTIVE_POINTS:
		return fmt.Sprintf("%.1f ±%.1f points", d.GetLoss(), d.GetMargin())
	case objective == unov1.Objective_OBJECTIVE_PLACE:
		return fmt.Sprintf("%.2f ±%.2f places", d.GetLoss(), d.GetMargin())
	default:
		return fmt.Sprintf("%.1f%% ±%.1f", 100*d.GetLoss(), 100*d.GetMargin())
	}
}

// printDecisions puts each row's sentence under it, where it does not widen the table.
func printDecisions(decisions []*unov1.Decision, objective unov1.Objective, all bool) {
	var text strings.Builder
	table, sentences := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), []string{""}
	fmt.Fprintln(table, "ENTRY\tPLAYER\tPLAYED\tGRADE\tLOSS\tWIN\tBEST")
	for _, d := range decisions {
		if !all && d.GetGrade() < unov1.Grade_GRADE_INACCURACY {
			continue
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%v\t%s\t%.1f%%\t%s\n", d.GetEntry(), idLabel(d.GetPlayer()), aimedLabel(d.GetPlayed()),
			review.Grade(d.GetGrade()), lossLabel(d, objective), 100*d.GetWinProbability(), aimedLabel(d.GetBest()))
		sentences = append(sentences, "       "+d.GetHint()+"\n")
	}
	if len(sentences) == 1 {
		fmt.Fprintln(stdout, "No choice was an inaccuracy or worse.")
		return
	}
	table.Flush()
	for i, row := range slices.Collect(strings.Lines(text.String())) {
		fmt.Fprint(stdout, row, sentences[i])
	}
}

func ratingLabel(r *unov1.Rating) string {
	label := fmt.Sprintf("%.1f ±%.1f", r.GetLevel(), r.GetMargin())
	if r.GetLegs() > 1 {
		label += fmt.Sprintf(" over %d legs", r.GetLegs())
	}
	return label
}

// aimedLabel names a move's target by its id, where it has one.
func aimedLabel(m interface {
	wire.MoveMessage
	GetTargetPlayer() string
}) string {
	move := wire.ChosenMove(m)
	if m.GetTargetPlayer() == "" {
		return move.String()
	}
	return strings.TrimSuffix(move.String(), "seat "+strconv.Itoa(move.Target)) + idLabel(m.GetTargetPlayer())
}

// idLabel quotes an id that a terminal would take for more than text.
func idLabel(id string) string {
	if quoted := strconv.Quote(id); quoted != `"`+id+`"` {
		return quoted
	}
	return id
}
