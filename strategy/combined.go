package strategy

import (
	"cmp"
	"slices"
	"strconv"
	"sync"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/rollout"
	"github.com/unostrat/unostrat/strategy/internal/value"
	"github.com/unostrat/unostrat/strategy/uno"
)

// combined is the combined evaluator at work on a job.
type combined struct {
	*job
	forPoints bool
	notes     []note // one for each verdict
	mix       mix

	judge      value.Judge
	runs       rollout.Runs
	searcher   rollout.Searcher
	candidates []rollout.Candidate
	imagined   imagined
}

// note is what the evaluator found out about a move.
type note struct {
	value   value.Value
	outlook value.Outlook
	wins    bool // by force
	mixed   bool // played or not by lot
	samples int
}

var combineds = sync.Pool{New: func() any { return new(combined) }}

// rankCombined scores a move by the asker's chance to win after it, or by the expected points.
func rankCombined(j *job) {
	c := combineds.Get().(*combined)
	defer combineds.Put(c)
	c.job, c.forPoints, c.mix = j, j.request.Objective == Points, mix{}
	j.stats.ModelVersion, j.stats.Depth = value.Version(), 1

	c.evaluate()
	if j.stats.Exact = c.findRuns(); !j.stats.Exact {
		c.mixChallenge()
		c.search()
		c.drawLot()
	}
	c.conclude()
}

func (c *combined) evaluate() {
	c.judge.Look(&c.model().Net, &c.sight, c.forPoints)
	c.notes = c.notes[:0]
	for _, m := range c.moves {
		worth := c.judge.Value(m)
		c.notes = append(c.notes, note{value: worth, outlook: c.judge.Outlook})
	}
	c.meter.Spend(1)
}

// merit is a value in the unit of the scores.
func (c *combined) merit(v value.Value) float64 { return float64(v.For(c.forPoints)) }

// hair is a share of the chance to win that is too small to matter.
const hair = 1e-4

// raise makes a move's score just higher than every other's, if it is not already.
func (c *combined) raise(n *note) {
	for i := range c.notes {
		switch other := &c.notes[i]; {
		case other == n || other.wins:
		case c.forPoints:
			n.value.Points = max(n.value.Points, other.value.Points+hair*value.PointsUnit)
		default:
			n.value.Win = max(n.value.Win, other.value.Win+float32(hair*(1-other.value.Win)))
		}
	}
}

// findRuns marks the moves that win by force, and reports whether there are any.
func (c *combined) findRuns() (found bool) {
	if !c.runs.Look(&c.turn, &c.hand) {
		return false
	}
	hidden := c.hiddenFaces()
	for i, m := range c.moves {
		if c.runs.Wins(m, hidden) {
			found, c.notes[i].wins, c.notes[i].value.Win = true, true, 1
			c.stats.Depth = c.hand.Size()
			for _, next := range c.runs.Line {
				c.expect(&c.verdicts[i], 0, next)
			}
		}
	}
	for i := range c.notes {
		if c.notes[i].wins {
			c.raise(&c.notes[i])
		}
	}
	return found
}

// hiddenFaces is the faces of which the asker cannot see every copy.
func (c *combined) hiddenFaces() (faces engine.Set) {
	for s := engine.AllCards; s != 0; s = s.Rest() {
		if c.judge.Unseen().Copies(s.First()) > 0 {
			faces |= s.First().Set()
		}
	}
	return faces
}

// search looks ahead between the moves that the evaluation cannot tell apart.
func (c *combined) search() {
	if c.meter.Spent() || len(c.moves) == 1 {
		return
	}
	c.candidates = c.candidates[:0]
	for i, m := range c.moves {
		if !c.notes[i].mixed {
			c.candidates = append(c.candidates, rollout.Candidate{Move: m, Value: c.notes[i].value})
		}
	}
	slices.SortFunc(c.candidates, func(a, b rollout.Candidate) int {
		return cmp.Or(cmp.Compare(c.merit(b.Value), c.merit(a.Value)), cmp.Compare(c.lot(a.Move), c.lot(b.Move)))
	})
	problem := rollout.Problem{Net: &c.model().Net, Sight: &c.sight, Meter: &c.meter, ForPoints: c.forPoints, Seed: c.seed}
	n := problem.Contenders(c.candidates)
	if n < 2 {
		return
	}
	problem.Sampler = c.sampler()
	c.stats.Depth = max(c.searcher.Search(problem, c.candidates[:n]), 1)
	c.stats.Samples = c.candidates[0].Samples
	for k := range n {
		if candidate := &c.candidates[k]; candidate.Samples > 0 {
			i := slices.Index(c.moves, candidate.Move)
			c.notes[i].value, c.notes[i].samples = candidate.Value, candidate.Samples
			c.expectLine(&c.verdicts[i], candidate.Line.Steps())
		}
	}
}

func (c *combined) conclude() {
	for i := range c.verdicts {
		v, n := &c.verdicts[i], &c.notes[i]
		v.score, v.win, v.hasWin = c.merit(n.value), float64(n.value.Win), true
		if n.mixed {
			c.explainMix(v)
		} else {
			c.explainEffect(v)
		}
		switch {
		case n.wins && c.hand.Size() == 1 && v.move.Action == uno.Play:
			c.explain(v, ".")
		case n.wins:
			c.explain(v, "; goes out before anyone else plays.")
		default:
			c.explainProspects(v, n)
		}
	}
}

func (c *combined) explainProspects(v *verdict, n *note) {
	const worthSaying = 0.4
	acts := v.move.Action == uno.Play || v.move.Action == uno.NameColor
	if e := c.turn.Foresee(v.move); acts && e.Next != 0 && e.Debt == 0 && n.outlook.Stuck >= worthSaying {
		c.explain(v, "; seat ", strconv.Itoa(c.callerSeats[n.outlook.Next]), " is ", percent(n.outlook.Stuck), "% likely to be stuck")
	}
	if c.forPoints {
		c.explain(v, "; worth ", strconv.FormatFloat(float64(n.value.Points), 'f', 0, 32), " points")
	} else {
		c.explain(v, "; wins ", percent(n.value.Win), "%")
	}
	if n.samples > 0 {
		c.explain(v, ", checked on ", strconv.Itoa(n.samples), " deals")
	}
	c.explain(v, ".")
}

func percent(chance float32) string { return strconv.Itoa(int(float32(chance*100) + 0.5)) }
