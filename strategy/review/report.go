// Package review grades the choices of a logged game, and follows each player's chance to win through it.
//
// A choice is judged from its player's view at the time, so nothing that the player could not see
// counts. The judge is given: strategy.Review is the way in.
package review

import (
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Report is the review of one leg.
type Report struct {
	// Decisions are the times that a reviewed player chose among several moves, in the order of the log.
	Decisions []Decision
	// Players are those reviewed, in the order of the log's.
	Players []Player
	// Winner went out first, or was left with no opponent. It is empty if the log ends before that.
	Winner string
	// End is the table after the log's last entry.
	End      track.Now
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
	// Loss is how much of the score Played gave away. Half its 95% interval is Played's Margin.
	Loss  float64
	Grade Grade
	// Explanation is that of Played.
	Explanation
}

// Grade says how good a move was. From Inaccuracy on it goes by the loss less its margin, so never by
// noise. The bounds are shares of what winning the leg is worth.
type Grade uint8

// The grades. They have the numbers of uno.v1.Grade.
const (
	Best       Grade = iota + 1 // or a move that is worth the same
	Good                        // another move, but not shown to be worse than that
	Inaccuracy                  // from 0.02
	Mistake                     // from 0.05
	Blunder                     // from 0.1
)

var gradeNames = [...]string{"ungraded", "best", "good", "inaccuracy", "mistake", "blunder"}

func (g Grade) String() string { return gradeNames[g%(Blunder+1)] }

// gradeOf is for a move that is not the best.
func gradeOf(loss float64) Grade {
	switch {
	case loss >= 0.1:
		return Blunder
	case loss >= 0.05:
		return Mistake
	case loss >= 0.02:
		return Inaccuracy
	default:
		return Good
	}
}

// Player is one player's game.
type Player struct {
	ID        string
	Decisions int
	// Grades counts the decisions by their grade.
	Grades [Blunder + 1]int
	// Stake is what the worst moves would have lost, in wins. Accuracy weighs the best and good moves against
	// the others, from 0 to 1. It means nothing without a Stake.
	Stake, Accuracy     float64
	MeanLoss, TotalLoss float64
	// FairShare is the chance before the deal: the player's side's share of the seats.
	FairShare float64
	// CardLuck is what the cards that the player was dealt and drew added to the chance, beyond what so many add on
	// average. GoodLuck is the share of the deals and draws that would have been worse, and LuckText says so to the player.
	CardLuck, GoodLuck float64
	LuckText           string
	// Luck is all that moved the chance but the player's own losses, the others' play and the finish included.
	Luck float64
	// Rating covers this leg, and those of the request's.
	Rating Rating
	// Each of these is nil if the game had none beyond doubt.
	CostliestMistake, BestFind *Remark
	Habit                      *Habit
	// Curve has each of the player's moves, forced ones too, and last the result if there is one.
	Curve []Moment
	// TurningPoints are the largest swings of Curve from 0.1 up, at most three, in the order of the log.
	TurningPoints []TurningPoint
}

// Remark is a sentence for a player on one of the report's Decisions, by its index.
type Remark struct {
	Decision int
	Text     string
}

// Habit is the way of going wrong that cost a player most.
type Habit struct {
	Kind HabitKind
	// Decisions are indexes of the report's, at least two, and Loss is the sum of their losses.
	Decisions []int
	Loss      float64
	Text      string
}

// Moment is a player's chance to win, as that player could judge it.
type Moment struct {
	// Entry is the one that comes next.
	Entry int
	// Win is with the best move from here.
	Win float64
	// Loss is how much of that the move made gave away.
	Loss float64
	// Move is the one made. The result has none.
	Move uno.Move
	// Forced says that it was not the player's choice, and Forbidden that the rules do not allow it.
	Forced, Forbidden bool
	// Seats are the players' ids, from this one clockwise. The result has none.
	Seats []string
	// View is what the player saw, if the request wants Positions. The result has none.
	View *uno.View
}
