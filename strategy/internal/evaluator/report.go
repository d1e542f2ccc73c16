package evaluator

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Finding is all that an evaluator says of one move.
type Finding struct {
	Move  engine.Move
	Score float64
	// Preference orders moves of equal score, higher first. After it, the seed does.
	Preference float64
	// Win is the chance to win, if the report HasWin.
	Win float64
	// Wins says that the move is proven to win the leg.
	Wins bool
	// Margin is half the 95% interval of the distance from the best score, if the report HasMargin.
	Margin float64
	// Plan is in the report's Steps, and starts with the move.
	Plan Span
	Grounds
}

// Method is how a report's scores were found. It says which of their [Grounds] count.
type Method uint8

// The methods.
const (
	Forecast     Method = iota // a learned value, perhaps checked on sampled deals
	ShortestPath               // the cost of a path through the hand
	SampledDeals               // the mean value of a search on each
)

// Grounds are the facts behind a score, from which the move's reason is worded.
type Grounds struct {
	// Figure is the score as the evaluator gave it, before any handicap or rule of conduct.
	Figure float64
	// Deals is how many the move was tried on, and Won and Lost how many of those ended within sight.
	Deals, Won, Lost int32
	// Stuck, in a Forecast, is the chance that the seat Next has nothing to play.
	Stuck float32
	Next  uint8
	// Certain says that the Figure was computed, and is no estimate.
	Certain bool
	// Mixed says that the move is made or not by lot, at the rates of the report's Mix.
	Mixed bool
	// DeadEnd is the first card of a ShortestPath that waits for a draw, or NoCard.
	DeadEnd engine.Card
}

// Mix is how often to bluff, and to challenge, so that neither side gains by another rate.
type Mix struct{ Bluff, Challenge float64 }

// Span is a part of a list.
type Span struct{ From, To int }

// Report is an evaluator's answer. Its plans lie end to end, so that one that is used again allocates
// nothing; a finding's plan must be complete before another's begins.
type Report struct {
	Findings []Finding
	Steps    []engine.Step

	Method Method
	Mix    Mix
	// Horizon is how many plays a ShortestPath looks ahead, or 0 if it goes to the empty hand.
	Horizon int

	// ScorePerWin is about what the whole chance to win is worth in the unit of the scores.
	ScorePerWin       float64
	HasWin, HasMargin bool
	Depth, Samples    int
	// Exact says that the best move is proven.
	Exact bool
	// Warning says what of the task the evaluator could not honour.
	Warning uno.Warning
}

// Reset leaves an empty finding for each move.
func (r *Report) Reset(moves []engine.Move) {
	*r = Report{Findings: r.Findings[:0], Steps: r.Steps[:0]}
	for _, m := range moves {
		r.Findings = append(r.Findings, Finding{Move: m})
	}
}

// Expect adds a seat's move to the line that follows f's.
func (r *Report) Expect(f *Finding, seat int, m engine.Move) {
	r.beginPlan(f)
	r.Steps = append(r.Steps, engine.Step{Seat: seat, Move: m})
	f.Plan.To = len(r.Steps)
}

func (r *Report) beginPlan(f *Finding) {
	if f.Plan == (Span{}) {
		f.Plan = Span{len(r.Steps), len(r.Steps) + 1}
		r.Steps = append(r.Steps, engine.Step{Move: f.Move})
	}
}

// ExpectLine makes a sample's line the plan, up to where the asker would play a card that only the
// sample has dealt. It reports whether the line empties the hand before anybody else has a say.
func (r *Report) ExpectLine(t *Task, f *Finding, line []engine.Step) (forcedWin bool) {
	hand, alone := t.Hand, true
	follow := func(step engine.Step) bool {
		m := step.Move
		if step.Seat != 0 || m.Action != uno.Play {
			alone = alone && step.Seat == 0 && m.Action == uno.NameColor && t.Turn.HandEffect(t.Turn.Top) == uno.LeavesHands
			return true
		}
		if !hand.Set().Has(m.Card) {
			return false
		}
		e := t.Turn.Foresee(m, &hand)
		hand.Lay(m.Card)
		undisturbed := e.Stage == engine.Running || e.Hands == uno.LeavesHands && t.Turn.Twins(m.Card).Empty()
		alone = alone && (hand.Size() == 0 && t.Turn.Finisher(m.Card) == 0 || hand.Size() > 0 && undisturbed && e.Victim != 0)
		return true
	}
	follow(engine.Step{Move: f.Move})
	if f.Move.Card.Flips() { // the faces after it are the sample's too
		return hand.Size() == 0
	}
	for _, step := range line {
		if !follow(step) {
			return false
		}
		if r.Expect(f, step.Seat, step.Move); step.Move.Card.Flips() {
			break
		}
	}
	return alone && hand.Size() == 0
}

// Finish puts the best finding first, and gives each a plan.
func (r *Report) Finish(t *Task) {
	slices.SortFunc(r.Findings, func(a, b Finding) int {
		switch {
		case a.Score != b.Score:
			return cmp.Compare(b.Score, a.Score)
		case a.Preference != b.Preference:
			return cmp.Compare(b.Preference, a.Preference)
		default:
			return cmp.Compare(t.Lot(a.Move), t.Lot(b.Move))
		}
	})
	// A tie or a rule of conduct may have put another move before the one that the margins are from. The
	// distance between the two is as uncertain either way round.
	between := r.Findings[0].Margin
	for i := range r.Findings {
		f := &r.Findings[i]
		f.Margin = cmp.Or(f.Margin, between)
		r.beginPlan(f)
	}
	r.Findings[0].Margin = 0
}
