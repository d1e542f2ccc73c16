// Package wording has the sentences that the evaluators share.
package wording

import (
	"strconv"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/uno"
)

type writer struct {
	*evaluator.Task
	report *evaluator.Report
}

// Percent is a chance as a whole percentage, without the sign.
func Percent(chance float32) string { return strconv.Itoa(int(float32(chance*100) + 0.5)) }

// Chance is Percent for an estimate, which is never quite 0 or 100.
func Chance(chance float64) string { return Percent(float32(min(max(chance, 0.01), 0.99))) }

// Plural picks the words that go with a number.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Move begins a reason with what the move does at the table.
func Move(t *evaluator.Task, report *evaluator.Report, f *evaluator.Finding) {
	w := writer{t, report}
	switch m := f.Move; {
	case m.Action == uno.Play:
		w.play(f)
	case m.Action == uno.NameColor && w.Turn.Choice == uno.ColorChoiceRoulette:
		unseen := w.UnseenOf(m.Color)
		report.Say(f, "Draws to ", m.Color.Unpack().String(), ", of which ", strconv.Itoa(unseen), Plural(unseen, " card is", " cards are"), " unseen")
	case m.Action == uno.NameColor:
		w.color(f, "Names ", w.Hand.CountIn(m.Color.Set()))
	case m.Action == uno.Challenge:
		report.Say(f, "Challenges, with a ", strconv.Itoa(w.BluffPercent()), "% chance of a bluff")
	case m.Action == uno.Swap:
		w.newHand(f)
	case m.Action == uno.Pass && w.Turn.Stage == engine.Jumping:
		w.seat(f, "Leaves the turn to", int(w.Turn.Due))
	case m.Action == uno.Pass && w.Turn.Stage == engine.Running:
		report.Say(f, "Ends the run")
	case m.Action == uno.Pass && w.Turn.Stage == engine.Swapping:
		report.Say(f, "Keeps the hand")
	case m.Action == uno.Pass:
		report.Say(f, "Ends the turn")
	case w.Turn.Debt > 0:
		report.Say(f, "Takes the debt of ", strconv.Itoa(w.Turn.Debt))
	case w.Turn.Rules.DrawUntilPlayable:
		report.Say(f, "Draws until a card plays")
	default:
		report.Say(f, "Draws a card")
	}
	if f.Move.Action == uno.Draw && w.Turn.KnocksOut(w.Hand.Size()+w.DrawCount()) {
		report.Say(f, ", and is knocked out")
	}
}

func (w writer) seat(f *evaluator.Finding, verb string, seat int) {
	w.report.Say(f, verb, " ", w.Who(w.CallerSeats[seat]), ", who holds ", strconv.Itoa(w.Sizes[seat]))
}

// newHand says which cards a move brings in, and reports whether it does.
func (w writer) newHand(f *evaluator.Finding) bool {
	from, size, ok := w.NewHand(f.Move)
	if ok && from == engine.NoSeat {
		w.report.Say(f, "Shuffles the hands, and is dealt ", strconv.Itoa(size))
	} else if ok {
		w.seat(f, "Takes the hand of", from)
	}
	return ok
}

func (w writer) play(f *evaluator.Finding) {
	m := f.Move
	e, next := w.Turn.Foresee(m, &w.Hand), w.Turn.After(0, 1)
	held := w.Hand.CountIn(m.Color.Set())
	switch {
	case w.GivesAway(m):
		w.seat(f, "Passes the empty hand to", next)
	case w.Hand.Size() == 1:
		w.report.Say(f, "Plays the last card")
	case w.GoesOut(m):
		w.report.Say(f, "Sheds the last ", strconv.Itoa(w.Hand.Size()), " cards")
	case w.Hand.Laid(m.Card) > 1:
		w.report.Say(f, "Sheds ", strconv.Itoa(held), " ", m.Color.Unpack().String(), " cards")
	case e.Choice == uno.ColorChoiceRoulette:
		w.seat(f, "Puts a Roulette on", e.Next)
	case w.Turn.Taken(e).Victim == 0:
		w.report.Say(f, "Turns a debt of ", strconv.Itoa(e.Debt+e.Penalty), " back on its own player")
	case e.Hands != uno.LeavesHands && w.newHand(f):
	case e.Debt+e.Penalty > 0:
		w.report.Say(f, "Puts ", strconv.Itoa(e.Debt+e.Penalty))
		w.seat(f, Plural(e.Debt+e.Penalty, " card on", " cards on"), w.Turn.Taken(e).Victim)
	case e.Stage == engine.Running:
		w.report.Say(f, "Lays one of a run, with ", strconv.Itoa(w.Hand.CountIn(w.Turn.RunFollowers(m.Card))-1), " more to follow")
	case w.Turn.Stage == engine.Jumping:
		w.seat(f, "Jumps in before", int(w.Turn.Due))
	case e.Next == 0:
		w.report.Say(f, "Keeps the turn")
	case e.Step != w.Turn.Step:
		w.seat(f, "Turns play towards", e.Next)
	case e.Next != next:
		w.seat(f, "Skips", next)
	case m.Card.IsWild():
		w.color(f, "Names ", held)
	case m.Color == w.Turn.Color:
		w.color(f, "Stays in ", held-1)
	default:
		w.color(f, "Changes to ", held-1)
	}
}

func (w writer) color(f *evaluator.Finding, verb string, held int) {
	color := f.Move.Color.Unpack().String()
	count := "no"
	if held > 0 {
		count = strconv.Itoa(held)
	}
	w.report.Say(f, verb, color, ", with ", count, " ", color, Plural(max(held, 1), " card left", " cards left"))
}
