package arena

import (
	"math"
	"time"

	"gonum.org/v1/gonum/stat/distuv"
)

// Result is how a match went. All of it repeats exactly, but for the players' MoveTime.
type Result struct {
	Games, Deals, Legs int
	// StoppedLegs reached MaxRounds with nobody out.
	StoppedLegs int
	// MeanTurns is the length of a leg, and TurnsP99 the length that one leg in a hundred exceeds.
	MeanTurns float64
	TurnsP99  int
	// Players are in the match's order. Their wins fall short of Games by the games that Nobody won.
	Players []PlayerResult
	// Test is set if the match had one.
	Test *TestResult
}

// PlayerResult is how one player did.
type PlayerResult struct {
	Name string
	Wins int
	// WinRate is from 0 to 1. WinRateLow and WinRateHigh bound its 95% interval.
	WinRate, WinRateLow, WinRateHigh float64
	// MeanHandSize is the cards left at the end of a leg.
	MeanHandSize float64
	// LargestHandP99 is the size that the hand exceeds, at any time, in one leg of a hundred.
	LargestHandP99 int
	// MeanPoints is what the player collects in a leg, and MeanPointsLost what its hand gives away.
	MeanPoints, MeanPointsLost float64
	// MeanPlace is where the player finishes a leg, if the match has PlayOn.
	MeanPlace float64
	// Decisions counts the turns on which an evaluator had a choice of moves.
	Decisions int
	// MoveTime is the mean time of a decision.
	MoveTime time.Duration
	// Forecasts are the win probabilities of the moves made, by tenths. Empty tenths are left out.
	Forecasts []Forecast
	// ForecastError is the mean distance between Predicted and Observed, weighted by Count.
	ForecastError float64
}

// Forecast compares the win probabilities in one tenth with the legs that were then won.
type Forecast struct {
	Count               int
	Predicted, Observed float64
}

func (t *tally) result(m *Match) *Result {
	r := &Result{
		Games: t.games, Deals: t.deals, Legs: t.legs, StoppedLegs: t.stopped,
		MeanTurns: mean(t.turns.sum(), t.legs), TurnsP99: t.turns.p99(t.legs),
	}
	for i := range t.players {
		p := &t.players[i]
		result := PlayerResult{
			Name: m.Players[i].String(), Wins: p.wins, WinRate: mean(p.wins, t.games), MeanHandSize: mean(p.cards, t.legs),
			MeanPoints: mean(p.points, t.legs), MeanPointsLost: mean(p.lost, t.legs), MeanPlace: mean(p.halfPlaces, t.legs) / 2,
			LargestHandP99: p.largestHands.p99(t.legs), Decisions: p.decisions, MoveTime: p.thinking / time.Duration(max(p.decisions, 1)),
		}
		radius := t.radius(p)
		result.WinRateLow, result.WinRateHigh = max(result.WinRate-radius, 0), min(result.WinRate+radius, 1)
		result.Forecasts, result.ForecastError = p.forecasts.result()
		r.Players = append(r.Players, result)
	}
	if m.Test != nil {
		r.Test = new(m.Test.judge(t))
	}
	return r
}

func mean(sum, n int) float64 { return float64(sum) / float64(max(n, 1)) }

// priorSquares is added to a sum of squared deviations, as if one more deal had gone a win above the
// mean and one a win below. Deals that have all gone alike would otherwise claim certainty.
const priorSquares = 2

// radius is half the width of the 95% interval of a win rate. The games of a deal are not
// independent, so the variance is that of the deals' wins.
func (t *tally) radius(p *playerTally) float64 {
	if t.deals < 2 {
		return 1
	}
	rate, deals := mean(p.wins, t.games), float64(t.deals)
	squares := float64(p.winSquares) - float64(2*rate*float64(p.winProducts)) + float64(rate*rate*float64(t.gameSquares))
	deviation := math.Sqrt((squares+priorSquares)*deals/(deals-1)) / float64(t.games)
	return deviation * distuv.StudentsT{Sigma: 1, Nu: deals - 1}.Quantile(0.975)
}

func (f *forecasts) result() (tenths []Forecast, meanError float64) {
	made, missed := 0, 0.0
	for _, tenth := range f {
		if tenth.made == 0 {
			continue
		}
		expected := float64(tenth.sum) / million
		tenths = append(tenths, Forecast{Count: tenth.made, Predicted: expected / float64(tenth.made), Observed: mean(tenth.won, tenth.made)})
		made += tenth.made
		missed += math.Abs(expected - float64(tenth.won))
	}
	return tenths, missed / float64(max(made, 1))
}
