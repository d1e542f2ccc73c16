package wording

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Reasons words what each move of a report does, and the grounds of its score. It keeps its storage for the next.
type Reasons struct {
	Writer
	text      []byte
	ends      []int
	sentences []string
}

// Of returns the reasons of a report's first few findings, in a list that holds until the next call.
func (r *Reasons) Of(task *evaluator.Task, report *evaluator.Report, n int) []string {
	r.Writer = Writer{Book: phrasebook.English(), Task: task, Report: report}
	r.text, r.ends, r.sentences = r.text[:0], r.ends[:0], r.sentences[:0]
	for i := range n {
		r.reason(&report.Findings[i])
		r.text = append(r.text, '.')
		r.ends = append(r.ends, len(r.text))
	}
	all, start := string(r.text), 0
	for _, end := range r.ends {
		r.sentences, start = append(r.sentences, all[start:end]), end
	}
	return r.sentences
}

func (r *Reasons) say(id string, said *words) { r.text = r.Book.Append(r.text, id, said) }

func (r *Reasons) reason(f *evaluator.Finding) {
	if mix := r.Report.Mix; f.Mixed && percent(mix.Bluff) > 0 && percent(mix.Challenge) < 100 {
		r.mixedMove(f.Move)
	} else {
		r.move(f.Move)
	}
	switch t := r.Task; t.KnockedOutBy(f.Move) {
	case 0:
		if r.say("analyst.move.knocked_out", nil); t.Sight.Team == 1 || r.Report.Method != evaluator.Forecast {
			return // there is nothing more to hope for
		}
	case engine.NoSeat:
	default:
		if !f.Wins {
			r.say("analyst.move.knocks_out", nil)
		}
	}
	switch r.Report.Method {
	case evaluator.Forecast:
		r.forecast(f)
	case evaluator.ShortestPath:
		r.path(f)
	case evaluator.SampledDeals:
		r.deals(f)
	}
}

func (r *Reasons) forecast(f *evaluator.Finding) {
	switch t := r.Task; {
	case t.Turn.WinnerAfter(f.Move, &t.Hand) != engine.NoSeat:
	case f.Wins && !r.emptiesHand(f):
		r.say("analyst.forecast.last_knockout", nil)
	case f.Wins:
		r.say("analyst.forecast.goes_out", nil)
	case f.Certain && f.Win > 0 && f.Win < 1:
		r.defeat(f)
	default:
		r.prospects(f)
	}
}

// defeat is for a move that leaves the next player a known way out.
func (r *Reasons) defeat(f *evaluator.Finding) {
	t := r.Task
	e := t.Turn.Settled(f.Move, &t.Hand)
	r.say("analyst.forecast.hands_over", &words{Who: r.who(t.CallerSeats[e.Next]), Count: t.Sight.SizeAfter(f.Move, &e, e.Next)})
	if f.Move.Action == uno.Draw && t.Turn.Debt == 0 {
		r.say("analyst.forecast.last_draw", nil)
		r.say("analyst.forecast.wins", &words{Percent: estimate(f.Win)})
	}
}

func (r *Reasons) prospects(f *evaluator.Finding) {
	const worthSaying = 0.4
	t, m := r.Task, f.Move
	if acts := m.Action == uno.Play || m.Action == uno.NameColor; acts && !f.Certain && f.Stuck >= worthSaying {
		if e := t.Turn.Foresee(m, &t.Hand); e.Next != 0 && e.Debt == 0 && e.Choice == uno.NoColorChoice {
			r.say("analyst.forecast.stuck", &words{Who: r.who(t.CallerSeats[f.Next]), Percent: estimate(float64(f.Stuck))})
		}
	}
	switch t.Goal.Objective {
	case goal.Points:
		r.say("analyst.forecast.points", &words{Count: int(math.Round(f.Figure))})
	case goal.Match:
		r.say("analyst.forecast.match", &words{Percent: estimate(f.Figure)})
	case goal.Place:
		r.say("analyst.forecast.place", &words{Figure: -f.Figure, Decimals: 1})
	default:
		r.say("analyst.forecast.wins", &words{Percent: estimate(f.Win)})
	}
	if f.Deals > 0 {
		r.say("analyst.forecast.checked", &words{Count: int(f.Deals)})
	}
	if shunned := t.Shuns(m); shunned && t.Goal.Style == goal.Natural {
		r.say("analyst.forecast.unnatural", nil)
	} else if shunned {
		r.say("analyst.forecast.drags", nil)
	}
}

func (r *Reasons) path(f *evaluator.Finding) {
	if _, _, unseen := r.Task.NewHand(f.Move); unseen {
		r.say("analyst.path.unseen", nil)
		return
	}
	if r.Report.Horizon > 0 {
		r.say("analyst.path.ahead", &words{Count: r.Report.Horizon})
	} else {
		r.say("analyst.path.whole", nil)
	}
	if cost := (words{Figure: 0 - f.Figure, Decimals: -1}); f.Certain {
		r.say("analyst.path.exactly", &cost)
	} else {
		r.say("analyst.path.about", &cost)
	}
	if f.DeadEnd != engine.NoCard {
		r.say("analyst.path.dead_end", &words{Card: f.DeadEnd.On(r.Task.Turn.Side).String()})
	}
}

func (r *Reasons) deals(f *evaluator.Finding) {
	best := f.Figure
	for i := range r.Report.Findings {
		best = max(best, r.Report.Findings[i].Figure)
	}
	switch {
	case r.Task.GoesOut(f.Move):
	case f.Deals == 0:
		r.say("analyst.deals.none", nil)
	case f.Wins:
		r.say("analyst.deals.goes_out", nil)
	case f.Figure == best:
		r.say("analyst.deals.best", &words{Count: int(f.Deals)})
	default:
		r.say("analyst.deals.behind", &words{Count: int(f.Deals), Figure: best - f.Figure, Decimals: 3})
	}
	if !f.Wins && f.Won+f.Lost > 0 {
		r.say("analyst.deals.won", &words{Count: int(f.Won)})
		r.say("analyst.deals.lost", &words{Count: int(f.Lost)})
	}
}
