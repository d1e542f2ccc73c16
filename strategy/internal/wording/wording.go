// Package wording turns facts into sentences. It picks the phrases, and the phrasebook has their text.
//
// The evaluators give the grounds of each score, which make a move's reason. Package explain gives the factors that
// set two moves apart, which make an analyst's comparison, a player's hint, and a review's remark.
package wording

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Writer words one decision.
type Writer struct {
	// Book is the player's language. What is for analysts is in English.
	Book   *phrasebook.Book
	Task   *evaluator.Task
	Report *evaluator.Report
}

type words = phrasebook.Words

// finding is that of one of the report's moves.
func (w Writer) finding(m uno.Move) *evaluator.Finding {
	findings := w.Report.Findings
	return &findings[slices.IndexFunc(findings, func(f evaluator.Finding) bool { return w.Task.CallerMove(f.Move) == m })]
}

// emptiesHand reports whether a finding's plan lays every card.
func (w Writer) emptiesHand(f *evaluator.Finding) bool {
	hand := w.Task.Hand
	for _, step := range w.Report.Steps[f.Plan.From:f.Plan.To] {
		if step.Move.Action == uno.Play {
			hand.Lay(step.Move.Card)
		}
	}
	return hand.Size() == 0
}

// allied reports whether one of the caller's seats is the asker's teammate.
func (w Writer) allied(seat int) bool {
	return w.Task.Sight.Allied(slices.Index(w.Task.CallerSeats, seat))
}

// who names one of the caller's seats by its id, or else by its number.
func (w Writer) who(seat int) string {
	if !w.Task.Named(seat) {
		return "seat " + strconv.Itoa(seat)
	}
	return Name(w.Task.Names[seat])
}

// Name is a player's id for a sentence. One that is long, or could break the sentence's line, is quoted and cut short.
func Name(id string) string {
	const longest = 40
	if quoted := fmt.Sprintf("%.*q", longest, id); len(quoted) != len(id)+2 || quoted[1:len(quoted)-1] != id {
		return quoted
	}
	return id
}

func percent(chance float64) int { return int(float32(float32(chance)*100) + 0.5) }

// estimate is percent for a chance that is never quite 0 or 1.
func estimate(chance float64) int { return percent(min(max(chance, 0.01), 0.99)) }
