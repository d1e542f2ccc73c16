package strategy

import (
	"cmp"
	"slices"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/explain"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/internal/wording"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Ranking is every legal move once, best first.
type Ranking struct {
	Moves []RankedMove
	Stats Stats
	// Warnings name what was wrong with the request, and what was assumed instead.
	Warnings []string
	// WarningDetails are the same warnings, for a program to read.
	WarningDetails []uno.Warning
	// Readings are of the other seats that still play. They are set only for a request that says Explain.
	Readings []Reading

	steps []Step // of all the plans
}

// RankedMove is a move and what the evaluator makes of it.
type RankedMove struct {
	uno.Move
	// HandIndex is the first copy of the played card in View.Hand, or -1 when none is played. In UNO Flip it is the
	// copy that was just drawn, or else the one whose back is worth least.
	HandIndex int
	// DrawCount is how many cards a Draw takes.
	DrawCount int
	// Score is finite, and higher is better for the asker. Its unit is the evaluator's own.
	Score float64
	// WinProbability is the asker's chance to win the leg after the move, if HasWinProbability.
	WinProbability    float64
	HasWinProbability bool
	// Margin is half the 95% interval of the move's distance from the best, in the unit of Score, if
	// HasMargin. A move that trails by less may well be the better one. The best move's is 0.
	Margin    float64
	HasMargin bool
	// Plan is the line that the evaluator expects, starting with the move itself. It ends at a Flip.
	Plan []Step
	// Reason is a short sentence derived from the evaluation.
	Reason string
	// CallUno says that the move leaves the asker with one card.
	CallUno bool
	// Bluff marks a +4 that a challenge would catch.
	Bluff bool
	// Hint tells a player what to do and why. Comparison tells an analyst why the best move beats its
	// rival, or why this one trails the best. Factors are their statements. All need the request's Explain.
	Hint, Comparison string
	Factors          []uno.Factor
}

// Step is a move in a plan. Its seats are counted from the asker, Target included.
type Step struct {
	Seat int
	uno.Move
	// Swapped says that the move exchanges the hands of Seat and Target.
	Swapped bool
}

// Stats say how a ranking was found.
type Stats struct {
	Nodes int
	// Depth is how many moves ahead the evaluator looked.
	Depth int
	// Samples is how many deals of the hidden cards it tried.
	Samples int
	Elapsed time.Duration
	// Exact says that the best move is proven: a true shortest path, or a forced win.
	Exact bool
	// CutShort says that a clock ended the search, so the same request may be answered otherwise.
	CutShort bool
	// ModelVersion names the learned weights, where they were used.
	ModelVersion string
}

// copyOut makes the report the caller's ranking.
func (k *ranker) copyOut(r *Request, ranking *Ranking) {
	t, report := &k.task, &k.report
	kept := min(len(report.Findings), cmp.Or(r.MaxMoves, len(report.Findings)))
	steps, reasons := unpackLine(ranking.steps, &t.Position, report.Steps), k.reasons.Of(t, report, kept)
	*ranking = Ranking{Moves: slices.Grow(ranking.Moves[:0], kept)[:kept], steps: steps, WarningDetails: t.Warnings, Stats: Stats{
		Nodes: k.budget.Used(), Depth: report.Depth, Samples: report.Samples, Exact: report.Exact, CutShort: k.budget.CutShort(),
	}}
	if report.Warning.Code != 0 {
		ranking.WarningDetails = append(ranking.WarningDetails, report.Warning)
	}
	for i := range ranking.WarningDetails {
		ranking.WarningDetails[i].Current = ranking.WarningDetails[i].Current && len(r.Allowed) == 0
	}
	ranking.Warnings = uno.Sentences(ranking.WarningDetails)
	if r.Evaluator == Combined {
		ranking.Stats.ModelVersion = r.Model.Version()
	}
	for i := range ranking.Moves {
		f, ranked := &report.Findings[i], &ranking.Moves[i]
		*ranked = RankedMove{
			Move: steps[f.Plan.From].Move, HandIndex: -1,
			Score: f.Score, WinProbability: f.Win, HasWinProbability: report.HasWin, Margin: f.Margin, HasMargin: report.HasMargin,
			Plan: steps[f.Plan.From:f.Plan.To:f.Plan.To], Reason: reasons[i],
			CallUno: t.LeavesOneCard(f.Move), Bluff: t.Turn.IsBluff(f.Move, &t.Hand),
		}
		if t.KnockedOutBy(f.Move) == 0 {
			ranked.Plan = ranked.Plan[:1:1]
		}
		switch f.Move.Action {
		case uno.Play:
			ranked.HandIndex = t.HandIndex(&r.View, ranked.Card)
		case uno.Draw:
			ranked.DrawCount = t.DrawCount()
		}
	}
}

// explainers start on the finished report.
func (k *ranker) explainers(r *Request) (*explain.Explainer, wording.Writer) {
	if k.explainer == nil {
		k.explainer = new(explain.Explainer)
	}
	k.explainer.Look(&k.task, &k.report, &k.model.Net)
	return k.explainer, wording.Writer{Book: k.book, Task: &k.task, Report: &k.report}
}

func (k *ranker) explain(r *Request, ranking *Ranking) {
	ranking.Readings = k.readings()
	x, writer := k.explainers(r)
	for i := range ranking.Moves {
		m := &ranking.Moves[i]
		m.Factors = x.Factors(i)
		m.Hint, m.Comparison = writer.Hint(m.Factors, i == 0), writer.Comparison(m.Factors, i == 0)
	}
}

// unpackLine writes into the storage of steps, which may be nil.
func unpackLine(steps []Step, p *position.Position, line []engine.Step) []Step {
	steps = slices.Grow(steps[:0], len(line))[:len(line)]
	for i, step := range line {
		steps[i] = unpackStep(p, step)
	}
	return steps
}

// unpackStep gives a step the caller's seats.
func unpackStep(p *position.Position, packed engine.Step) Step {
	step := Step{Seat: p.CallerSeats[packed.Seat], Move: packed.Move.On(p.Turn.Side)}
	if packed.Move.Target != 0 {
		step.Swapped, step.Target = true, p.CallerSeats[(packed.Seat+int(packed.Move.Target))%p.Turn.Seats]
	}
	return step
}
