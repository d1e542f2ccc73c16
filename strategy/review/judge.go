package review

import (
	"context"
	"time"

	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// A Judge ranks the moves of one position at a time.
type Judge interface {
	Rank(context.Context, *Position) (Verdict, error)
	// Reconsider spends a further budget on the gap between the best option of the last verdict and another.
	// The verdict that it returns counts only its own nodes.
	Reconsider(ctx context.Context, option int, budget Budget) (Verdict, error)
	// Explain words an option of the last verdict, so that the words agree with its grade.
	Explain(option int, grade Grade) Explanation
	// Rate sets an option of the last verdict beside what each level would have done.
	Rate(option int) Evidence
}

// Position is what a judge is asked. Nothing of it may be kept but the Table.
type Position struct {
	// View is that of the Table's Player. Its history is not whole: the Table has that.
	View   uno.View
	Table  *track.Table
	Player int
	// Seats are the players' ids, from the asker clockwise.
	Seats []string
	// Made is the move that the player went on to make.
	Made uno.Move
	Budget
}

// Budget limits one search. A MaxNodes of 0 is the judge's own. A MaxTime or a Ceiling on the nodes of 0 is no limit.
type Budget struct {
	MaxNodes int
	MaxTime  time.Duration
	Ceiling  int
}

// Verdict is a judge's answer.
type Verdict struct {
	// Options are all the legal moves, best first.
	Options []Option
	// PerWin is about what winning the leg is worth in the unit of their scores.
	PerWin float64
	// Cards is the luck of those that the player has got since the last position.
	Cards CardLuck
	// Fingerprint tells this position from others.
	Fingerprint uint64

	Warnings []string
	Nodes    int
	CutShort bool
}

// Option is a legal move as the judge sees it.
type Option struct {
	uno.Move
	// Score is what the player may expect of the objective after the move, and Win the chance to go out first.
	Score, Win float64
	// Margin is half the 95% interval of its distance from the best score.
	Margin float64
}

func (o Option) plays() bool { return o.Action == uno.Play }

// Explanation says why a move was the best, or why it was not.
type Explanation struct {
	Hint, Comparison string
	Factors          []uno.Factor
	// Remark is its sentence if it turns out the player's best find, or the costliest mistake.
	Remark string
	// Deed is the move as a noun, in the player's language.
	Deed string
}
