package rollout

import (
	"math/bits"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/policy"
)

const (
	maxCandidates = 8
	// fewestDeals come before any verdict: on fewer, no move changes its place or is dropped.
	fewestDeals = 12
	deckCards   = 40 // more than a line of the classic game draws
	// ample is the budget from which every move has a turn, and the lines are longer.
	ample = 30_000
)

// weightsFor are the weights of the asker's turns along a line. A longer line sees more and scatters
// more, so it pays only with the budget for many deals.
func weightsFor(nodes int) []float64 {
	switch {
	case nodes < 1500:
		return shortLine
	case nodes < ample:
		return middleLine
	default:
		return longLine
	}
}

var shortLine, middleLine, longLine = []float64{1}, []float64{0.3, 0.7}, []float64{0.1, 0.2, 0.3, 0.4}

// Candidate is a move under examination.
type Candidate struct {
	Move engine.Move
	// Outcome is the evaluation's, until Search corrects it.
	Outcome
	// Margin is half the 95% interval of its distance from the best, once it has Samples.
	Margin float64
	// Samples is how many deals it was played out on, and Line how the first went on.
	Samples int
	Line    Line
}

// Problem is a position to search.
type Problem struct {
	Net     *net.Net
	Sight   *belief.Sight
	Goal    *goal.Goal
	Sampler *belief.Sampler
	Meter   *meter.Meter
	Seed    uint64
	Doubts  Doubts
	// Thorough spends the whole budget. Otherwise the search ends once more deals promise too little.
	Thorough bool
}

// Searcher holds the storage of a search, which allocates nothing once that has grown.
type Searcher struct {
	Problem
	candidates []*Candidate
	open       uint // a bit for each candidate that is still played out
	// pairs[i][k] is i's outcomes less k's, on the deals that both saw. pairs[i][i] is i's own.
	pairs   [maxCandidates][maxCandidates]series
	weights []float64

	deal, table engine.Table
	// On this deal: a bit for each seat that is an expert, the habits of the others, and their chance.
	// Distant seats share their habits.
	experts uint64
	habits  [8]policy.Habits
	dice    engine.Rand

	memory    belief.Memory
	seen      belief.Sight
	backs     belief.Backs
	theirGoal goal.Goal
	judge     learned.Judge
	moves     []engine.Move
	choices   choices
	depth     int
	rounds    float32 // of the line so far
}

// Rough reports whether the search cuts corners that cost it nothing measurable: at a table, where a line is long and
// one choice in it matters little, and with no ample budget.
func (p *Problem) Rough() bool { return p.Sight.Turn.Playing() > 2 && p.Meter.Limit() < ample }

// Contenders is how many of some moves, best first, are to be played out.
func (p *Problem) Contenders(ranked []*Candidate) int {
	n, most := 1, min(len(ranked), maxCandidates)
	if p.Meter.Limit() >= ample {
		return most
	}
	for n < most && p.worthPlaying(&series{}, ranked[0].Merit-ranked[n].Merit) {
		n++
	}
	if p.Thorough {
		n = max(n, min(most, 2))
	}
	return n
}

// worthPlaying reports whether more deals are worth their nodes, for two moves that seem a gap apart.
func (p *Problem) worthPlaying(differences *series, gap float64) bool {
	nodes := float64(p.Meter.Limit())
	perLine := float64(len(weightsFor(p.Meter.Limit())) * (5 + p.Sight.Turn.Playing())) // about
	// A few more deals seldom change anything, so the question is put for many.
	more := max(differences.n, 2*fewestDeals, nodes/perLine/16)
	return p.Doubts.promise(differences, gap, more) > p.Doubts.price*more*perLine/nodes
}

// Search corrects the values of some candidates, and returns how many moves deep it looked. If the
// budget is too small for a verdict, it leaves them without Samples.
//
// All are played out on the same deals, so that luck cancels in their differences. A mean difference
// is still noisy, and the highest of several noisy means is mostly luck; so it is weighed against the
// evaluation's own by their variances, and overrules it only on evidence.
func (s *Searcher) Search(p Problem, candidates []*Candidate) (depth int) {
	s.Problem, s.candidates, s.open, s.depth = p, candidates, 1<<len(candidates)-1, 0
	s.weights, s.choices = weightsFor(p.Meter.Limit()), choices{}
	if s.theirGoal = (goal.Goal{Objective: p.Goal.LegObjective(), Impatience: p.Goal.Impatience}); p.Goal.Style == goal.Strongest {
		s.theirGoal.Style = goal.Strongest
	}
	s.pairs = [maxCandidates][maxCandidates]series{}
	rng := engine.NewRand(p.Seed, 0)
	for deals := 1; s.open&(s.open-1) != 0 && s.sample(&rng); deals++ {
		if deals < fewestDeals {
			s.economize(deals)
		} else if deals%4 == 0 {
			s.narrow()
		}
	}
	if s.pairs[s.leader()][s.leader()].n < fewestDeals {
		return 0
	}
	s.correct()
	return s.depth
}

// sample plays the open candidates out on one more deal, and reports whether the budget lasted.
func (s *Searcher) sample(rng *engine.Rand) bool {
	deck := deckCards * s.Sight.Profile().Draws
	if !s.Meter.Spend(s.Sampler.Cost(deck)) {
		return false
	}
	s.experts = s.Sampler.Deal(&s.deal, deck, rng)
	for seat := range s.deal.Seats {
		if s.experts>>seat&1 == 0 {
			s.habits[seat%len(s.habits)].DrawLike(s.Sight.Leanings(seat), rng)
		}
	}
	s.dice = engine.Rand(rng.Uint64())
	var outcomes [maxCandidates]Outcome
	var later Line
	for i := range s.each {
		line := &later
		if s.pairs[i][i].n == 0 {
			line = &s.candidates[i].Line
		}
		result, ok := s.playOut(s.candidates[i].Move, line)
		if !ok {
			return false
		}
		outcomes[i] = result
	}
	for i := range s.each {
		for k := range s.each {
			if i == k {
				s.pairs[i][i].add(outcomes[i])
			} else {
				s.pairs[i][k].add(outcomes[i].less(outcomes[k]))
			}
		}
	}
	return true
}

// each yields the open candidates.
func (s *Searcher) each(yield func(int) bool) {
	for open := s.open; open != 0 && yield(bits.TrailingZeros(open)); open &= open - 1 {
	}
}

// economize gives up the last candidate if the budget would not reach to a verdict with it.
func (s *Searcher) economize(deals int) {
	const ahead = fewestDeals + fewestDeals/2
	open := bits.OnesCount(s.open)
	if open > 2 && s.Meter.Used()/deals > s.Meter.Limit()/ahead {
		s.open >>= 1
	}
}

// lead is how far one candidate is ahead of another.
func (s *Searcher) lead(i, other int) estimate {
	prior := s.candidates[i].less(s.candidates[other].Outcome)
	if i == other || s.pairs[i][other].n == 0 {
		return estimate{Outcome: prior}
	}
	return s.Doubts.gap(&s.pairs[i][other], prior)
}

// leader is the best of the open candidates.
func (s *Searcher) leader() int { return s.bestBut(-1) }

func (s *Searcher) bestBut(excluded int) (best int) {
	best = -1
	for i := range s.each {
		if i != excluded && (best < 0 || s.lead(i, best).Merit > 0) {
			best = i
		}
	}
	return best
}

// narrow drops the candidates that have too little hope of the first place. A thorough search keeps
// those with hope of the second, and all of them for a quarter of its budget.
func (s *Searcher) narrow() {
	if s.Thorough && s.Meter.Used() < s.Meter.Limit()/4 {
		return
	}
	leader := s.leader()
	bar := leader
	if s.Thorough {
		bar = s.bestBut(leader)
	}
	for i := range s.each {
		if i != leader && i != bar && !s.worthPlaying(&s.pairs[i][bar], s.lead(i, bar).Merit) {
			s.open &^= 1 << i
		}
	}
}

// correct gives the leader its own level, and the others their gaps to it.
func (s *Searcher) correct() {
	leader := s.leader()
	level := s.Doubts.level(&s.pairs[leader][leader], s.candidates[leader].Outcome)
	var leads [maxCandidates]estimate
	for i := range s.candidates {
		leads[i] = s.lead(i, leader)
	}
	for i, c := range s.candidates {
		if deals := int(s.pairs[i][i].n); deals >= fewestDeals {
			c.Merit, c.Win = level.Merit+leads[i].Merit, level.Win+leads[i].Win
			c.Samples, c.Margin = deals, s.Doubts.reach*leads[i].spread
		}
	}
}
