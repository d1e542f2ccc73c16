package strategy

import (
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/search"
	"github.com/unostrat/unostrat/strategy/internal/value"
	"github.com/unostrat/unostrat/strategy/uno"
)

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
func rankByMinimax(j *job) {
	options := &j.request.Minimax
	static := value.Static{Team: j.sight.Team, ForPoints: j.request.Objective == Points}
	bluff := j.bluffPercent()
	s := searchers.Get().(*search.Searcher)
	defer searchers.Put(s)
	results, report := s.Search(&j.sight, j.sampler(), j.moves, search.Options{
		Static: static, Greedy: options.Opponents == GreedyOpponents, Depth: options.Depth, Bluff: bluff, Seed: j.seed,
	}, &j.meter)
	j.stats.Samples, j.stats.Depth = report.Samples, report.Depth
	if j.meter.Used() == 0 {
		j.meter.Spend(1)
	}

	best := math.Inf(-1)
	for i := range j.verdicts {
		v := &j.verdicts[i]
		v.preference = float64(static.Glance(&j.sight, v.move, bluff)) / float64(static.Unit())
		v.score = v.preference
		if report.Samples > 0 {
			v.score = float64(results[i].Sum)/float64(report.Samples*static.Unit()) - j.waitingCost(v.move)
		}
		best = max(best, v.score)
	}
	for i := range j.verdicts {
		v := &j.verdicts[i]
		j.explainEffect(v)
		wins := v.move.Action == uno.Play && j.hand.Size() == 1
		switch {
		case wins:
			j.explain(v, ".")
		case report.Samples == 0:
			j.explain(v, "; judged without look-ahead.")
		case j.expectLine(v, results[i].Line.Steps()):
			wins = true
			j.explain(v, "; goes out before anyone else moves.")
		default:
			j.explainSamples(v, &results[i], report.Samples, best)
		}
		j.stats.Exact = j.stats.Exact || wins && v.score == best && !static.ForPoints
	}
}

// waitingCost is taken off a draw or a pass that the asker is not forced to. A search overrates
// those: with the hidden cards in view, it always finds the right moment for the card held back.
func (j *job) waitingCost(m engine.Move) float64 {
	const (
		duelCost     = 0.1 // five points of the chance to win
		pointsPerWin = 50
	)
	plays := func(m engine.Move) bool { return m.Action == uno.Play }
	if m.Action != uno.Draw && m.Action != uno.Pass || j.turn.Debt > 0 || !slices.ContainsFunc(j.moves, plays) {
		return 0
	}
	if j.request.Objective == Points {
		return duelCost * pointsPerWin
	}
	return duelCost * 2 / float64(j.turn.Seats)
}

func (j *job) explainSamples(v *verdict, r *search.Result, samples int, best float64) {
	if v.score == best {
		j.explain(v, "; the best")
	} else {
		j.explain(v, "; ")
		j.reasons = strconv.AppendFloat(j.reasons, best-v.score, 'f', 3, 64)
		j.explain(v, " behind")
	}
	j.explain(v, " over ", strconv.Itoa(samples), " sampled deals")
	if r.Wins+r.Losses > 0 {
		j.explain(v, ", with ", strconv.Itoa(r.Wins), " won and ", strconv.Itoa(r.Losses), " lost within sight")
	}
	j.explain(v, ".")
}
