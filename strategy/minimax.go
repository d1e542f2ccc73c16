package strategy

import (
	"strconv"
	"sync"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/search"
	"github.com/unostrat/unostrat/strategy/internal/value"
	"github.com/unostrat/unostrat/strategy/uno"
)

func init() { evaluators[Minimax] = rankByMinimax }

var searchers = sync.Pool{New: func() any { return new(search.Searcher) }}

func (o *MinimaxOptions) validate() error {
	switch {
	case o.Depth < 0:
		return uno.Invalid("minimax.depth", "%d is negative", o.Depth)
	case o.Opponents > GreedyOpponents:
		return uno.Invalid("minimax.opponents", "unknown value %d", o.Opponents)
	}
	return nil
}

// rankByMinimax scores a move by its mean value over sampled deals: from -1, a loss, to 1, a win,
// or in points. Where the budget does not reach to one deal, the static evaluation alone does.
func rankByMinimax(j *job) error {
	options := &j.request.Minimax
	if err := options.validate(); err != nil {
		return err
	}
	static := value.Static{Team: j.sight.Team, ForPoints: j.request.Objective == Points}
	bluff := j.bluffPercent()
	s := searchers.Get().(*search.Searcher)
	defer searchers.Put(s)
	results, report := s.Search(&j.sight, j.sampler(), j.moves, search.Options{
		Static: static, Greedy: options.Opponents != ParanoidOpponents, Depth: options.Depth, Bluff: bluff, Seed: j.seed,
	}, &j.meter)
	j.stats.Samples, j.stats.Depth = report.Samples, report.Depth
	if j.meter.Used() == 0 {
		j.meter.Spend(1)
	}

	var best *verdict
	for i := range j.verdicts {
		v := &j.verdicts[i]
		v.preference = float64(static.Glance(&j.sight, v.move, bluff)) / float64(static.Unit())
		j.explainEffect(v)
		forced := v.move.Action == uno.Play && j.hand.Size() == 1
		if report.Samples == 0 {
			v.score = v.preference
			j.explain(v, "; judged without look-ahead.")
		} else {
			v.score = float64(results[i].Sum) / float64(report.Samples*static.Unit())
			forced = j.expectLine(v, results[i].Line.Steps())
			j.explainSamples(v, &results[i], report, forced)
		}
		if best == nil || v.score > best.score {
			best, j.stats.Exact = v, forced && !static.ForPoints
		}
	}
	return nil
}

// expectLine makes a sample's line the plan, up to where the asker would play a card that only the
// sample has dealt. It reports whether the line empties the hand before anybody else has a say.
func (j *job) expectLine(v *verdict, line []search.Step) (forcedWin bool) {
	hand, alone := j.hand, true
	follow := func(step search.Step) bool {
		m := step.Move
		if step.Seat != 0 || m.Action != uno.Play {
			alone = alone && step.Seat == 0 && m.Action == uno.NameColor
			return true
		}
		if !hand.Set().Has(m.Card) {
			return false
		}
		hand.Remove(m.Card)
		alone = alone && (hand.Size() == 0 || j.turn.HandFrom(m, 0) == 0)
		return true
	}
	follow(search.Step{Move: v.move})
	for _, step := range line {
		if !follow(step) {
			return false
		}
		j.expect(v, step.Seat, step.Move)
	}
	return alone && hand.Size() == 0
}

func (j *job) explainSamples(v *verdict, r *search.Result, report search.Report, forcedWin bool) {
	deals := strconv.Itoa(report.Samples)
	switch {
	case forcedWin && j.hand.Size() == 1 && v.move.Card != engine.NoCard:
		j.explain(v, ".")
	case forcedWin:
		j.explain(v, "; goes out before anyone else moves.")
	case r.Wins+r.Losses > 0:
		j.explain(v, "; of ", deals, " sampled deals it wins ", strconv.Itoa(r.Wins), " and loses ", strconv.Itoa(r.Losses), " within sight.")
	default:
		j.explain(v, "; none of ", deals, " sampled deals ends within sight.")
	}
}
