// Package review grades the choices of a logged game, and follows each player's chance to win through it.
//
// A choice is judged from its player's view at the time, so nothing that the player could not see
// counts. Chances and losses are shares of one win. The judge is given: strategy.Review is the way in.
package review

import (
	"math"

	"github.com/unostrat/unostrat/strategy/uno"
)

// Report is the review of one leg.
type Report struct {
	// Decisions are the times that a reviewed player chose among several moves, in the order of the log.
	Decisions []Decision
	// Players are those reviewed, in the order of the log's.
	Players []Player
	// Winner went out first, or was left with no opponent. It is empty if the log ends before that.
	Winner   string
	Warnings []string
	// Nodes and CutShort are of all the rankings together.
	Nodes    int
	CutShort bool
	// BudgetLowered says that the request's MaxWork left each decision fewer nodes than it asked for.
	BudgetLowered bool
}

// Decision is a choice, and how good it was.
type Decision struct {
	// Entry is the index of the move in the log, or for a pass that is left out, of the entry that shows it.
	Entry  int
	Player string
	// Moment is its index in the player's Curve, which has the Seats of the moves' targets.
	Moment       int
	Played, Best Option
	// Loss is how much of the chance to win Played gave away. Half its 95% interval is Played's Margin.
	Loss  float64
	Grade Grade
}

// Option is a legal move as the judge sees it.
type Option struct {
	uno.Move
	// Win is the player's chance after the move.
	Win float64
	// Margin is half the 95% interval of its distance from the best move.
	Margin     float64
	Comparison string
	Factors    []uno.Factor
}

// Grade says how good a move was. It goes by the loss less its margin, so never by noise.
type Grade uint8

// The grades. They have the numbers of uno.v1.Grade.
const (
	Best       Grade = iota + 1 // or a move that cannot be told from it
	Good                        // it surely lost something
	Inaccuracy                  // from 0.02
	Mistake                     // from 0.05
	Blunder                     // from 0.1
)

var gradeNames = [...]string{"ungraded", "best", "good", "inaccuracy", "mistake", "blunder"}

func (g Grade) String() string { return gradeNames[g%(Blunder+1)] }

// sureLoss is the least that the move lost, by its margin.
func (d *Decision) sureLoss() float64 { return max(d.Loss-d.Played.Margin, 0) }

func gradeOf(sureLoss float64) Grade {
	switch {
	case sureLoss >= 0.1:
		return Blunder
	case sureLoss >= 0.05:
		return Mistake
	case sureLoss >= 0.02:
		return Inaccuracy
	case sureLoss > 0:
		return Good
	default:
		return Best
	}
}

// markOf is a decision's share in its player's accuracy.
func markOf(sureLoss float64) float64 {
	const halving = 0.03
	return math.Exp2(-sureLoss / halving)
}

// Player is one player's game. FairShare plus Luck less TotalLoss is the result, 0 or 1, or in an
// unfinished game the chance after the player's last move.
type Player struct {
	ID        string
	Decisions int
	// Grades counts the decisions by their grade.
	Grades [Blunder + 1]int
	// Accuracy is the mean of a mark for each decision, which is 1 for the best move and halves with
	// each 0.03 that was surely lost. It is 0 without a decision.
	Accuracy            float64
	MeanLoss, TotalLoss float64
	// FairShare is the chance before the deal: the player's side's share of the seats.
	FairShare float64
	// Luck is what the deal, the draws and the others' play added to the chance, or took from it.
	Luck float64
	// Curve has each of the player's moves, forced ones too, and last the result if there is one.
	Curve []Moment
	// TurningPoints are the largest swings of Curve from 0.1 up, at most three, in the order of the log.
	TurningPoints []TurningPoint
}

// Moment is a player's chance to win, as that player could judge it.
type Moment struct {
	// Entry is the one that comes next.
	Entry int
	// Win is with the best move from here.
	Win float64
	// Loss is that of the move made.
	Loss float64
	// Forced says that the move was not the player's choice.
	Forced bool
	// Seats are the players' ids, from this one clockwise. The result has none.
	Seats []string
	// View is what the player saw, if the request wants Positions. The result has none.
	View *uno.View
}

// TurningPoint is a swing of a player's chance from one moment to the next.
type TurningPoint struct {
	// Moment is the index in the Curve of the moment before the swing.
	Moment int
	// Change is negative for a fall. What that moment's Loss does not explain is luck.
	Change float64
}
