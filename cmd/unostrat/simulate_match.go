package main

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

func printMatch(r *unov1.SimulationResult) error {
	players := r.GetPlayers()
	forecasts := slices.ContainsFunc(players, func(p *unov1.PlayerResult) bool { return p.ForecastError != nil })
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "PLAYER\tWINS\tWIN RATE\t95% INTERVAL\tCARDS LEFT\tPOINTS WON\tPOINTS LOST\tLARGEST HAND")
	if players[0].GetMeanPlace() > 0 {
		fmt.Fprint(table, "\tPLACE")
	}
	if forecasts {
		fmt.Fprint(table, "\tFORECAST ERROR")
	}
	ties := r.GetGames()
	for _, p := range players {
		ties -= p.GetWins()
		fmt.Fprintf(table, "\n%s\t%d\t%.2f%%\t%.2f to %.2f\t%.2f\t%.1f\t%.1f\t%d", p.GetName(), p.GetWins(), 100*p.GetWinRate(),
			100*p.GetWinRateLow(), 100*p.GetWinRateHigh(), p.GetMeanHandSize(), p.GetMeanPoints(), p.GetMeanPointsLost(), p.GetLargestHandP99())
		if p.GetMeanPlace() > 0 {
			fmt.Fprintf(table, "\t%.3f", p.GetMeanPlace())
		}
		if p.ForecastError != nil {
			fmt.Fprintf(table, "\t%.2f%%", 100*p.GetForecastError())
		} else if forecasts {
			fmt.Fprint(table, "\t-")
		}
	}
	fmt.Fprintf(table, "\n\n%s on %s, in %s of %.1f turns; the longest hundredth start at %d.\n",
		quantity(r.GetGames(), "game", "games"), quantity(r.GetDeals(), "deal", "deals"), quantity(r.GetLegs(), "leg", "legs"),
		r.GetMeanTurns(), r.GetTurnsP99())
	if r.GetStoppedLegs() > 0 {
		fmt.Fprintf(table, "%s ran out of rounds, and nobody won %s.\n", quantity(r.GetStoppedLegs(), "leg", "legs"), quantity(ties, "game", "games"))
	}
	if r.GetTest() != nil {
		fmt.Fprintln(table, verdictLabel(r))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	printMoveTimes(players)
	return nil
}

func verdictLabel(r *unov1.SimulationResult) string {
	test := r.GetTest()
	verdict := "It is undecided whether %s is stronger than %s"
	switch test.GetVerdict() {
	case unov1.Verdict_VERDICT_STRONGER:
		verdict = "%s is stronger than %s"
	case unov1.Verdict_VERDICT_NOT_STRONGER:
		verdict = "%s is not stronger than %s by the margin"
	default:
	}
	return fmt.Sprintf(verdict+": lead %+.2f%%, log-likelihood ratio %.2f, bounds ±%.2f.",
		r.GetPlayers()[0].GetName(), r.GetPlayers()[test.GetRival()].GetName(),
		100*test.GetLead(), test.GetLogLikelihoodRatio(), test.GetBound())
}

// printMoveTimes writes to standard error, so that standard output repeats exactly.
func printMoveTimes(players []*unov1.PlayerResult) {
	var times []string
	for _, p := range players {
		if p.GetMoveTime() != nil {
			times = append(times, fmt.Sprintf("%s %.1f µs", p.GetName(), 1e6*p.GetMoveTime().AsDuration().Seconds()))
		}
	}
	if len(times) > 0 {
		fmt.Fprintf(stderr, "Time a move: %s.\n", strings.Join(times, ", "))
	}
}
