package minimax

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/meter"
)

const (
	// deckCards is what a sample's deck holds besides a debt: more than a line usually draws.
	deckCards = 24
	// fewestSamples come before any depth: what is best in one deal says little.
	fewestSamples = 8
	// maxHands bounds the memory of the samples.
	maxHands = 4096
	// nodesPerTrial shares a budget between samples and depth: it is about what one move gets on one sample.
	nodesPerTrial = 24
)

// Options say what to search for.
type Options struct {
	Static Static
	// Greedy makes the opponents follow the rules of thumb. Otherwise they minimize the team's value.
	Greedy bool
	// Depth is the most plies to search. 0 leaves it to the budget.
	Depth int
	// Bluff is the chance, in percent, that a +4 which can be challenged is a bluff.
	Bluff int
	Seed  uint64
}

// Result is what the search found for one first move.
type Result struct {
	// Sum adds up the values of the samples, in the unit of the static evaluation.
	Sum int64
	// Wins and Losses count the samples in which the best line ends the game.
	Wins, Losses int
	// Line is what follows the move in the first sample.
	Line Line
}

// Reach says how far a search got. With no Samples, its results mean nothing.
type Reach struct {
	Samples int
	// Depth is the plies to which every sample was searched.
	Depth int
}

// Searcher holds the storage of a search, so that the next one allocates nothing.
type Searcher struct {
	tree
	samples []engine.Table
	// trials has a row for each sample, with its deepest trial of each move, and a row in the making.
	trials  []trial
	lines   []Line
	results []Result
}

// trial is one move on one sample.
type trial struct {
	value  int
	winner int // at the end of the best line
}

// Search values the moves of the sight's mover, until the meter stops it. The results are in the
// order of the moves, and last until the next search.
func (s *Searcher) Search(sight *belief.Sight, sampler *belief.Sampler, moves []engine.Move, o Options, m *meter.Meter) ([]Result, Reach) {
	turn := sight.Turn
	s.static, s.greedy, s.meter, s.stopped = o.Static, o.Greedy, m, false
	s.nodeCost = 1 + turn.Seats/8 + turn.Debt/32
	for i := range s.frames {
		s.frames[i].killer = engine.Move{}
	}
	deck := deckCards*sight.Profile().Draws + turn.Debt
	dealCost := sampler.Cost(deck)
	planned := min(max(m.Limit()/(len(moves)*nodesPerTrial*s.nodeCost+dealCost), fewestSamples), maxHands/turn.Seats)
	depths := min(cmp.Or(o.Depth, MaxDepth), MaxDepth)
	if len(moves) == 1 && o.Depth == 0 { // nothing hangs on the value of an only move
		planned, depths = fewestSamples, 2
	}
	s.samples = resize(s.samples, planned)
	s.trials = resize(s.trials, (planned+1)*len(moves))
	s.lines, s.results = resize(s.lines, len(moves)), resize(s.results, len(moves))

	var reach Reach
	rng := engine.NewRand(o.Seed, 0)
	s.open = false
	for reach.Samples < planned && m.Limit()-m.Used() > dealCost && m.Spend(dealCost) {
		deal(&s.samples[reach.Samples], sampler, deck, o.Bluff, &rng)
		if !s.try(reach.Samples, moves, 1) {
			break
		}
		reach.Samples, reach.Depth = reach.Samples+1, 1
	}
	for reach.Samples > 0 && reach.Depth < depths && s.open && s.deepen(reach.Samples, moves, reach.Depth+1) {
		reach.Depth++
	}
	s.sum(reach.Samples)
	return s.results, reach
}

// resize keeps the storage within the items that it brings back.
func resize[T any](items []T, n int) []T {
	if items = items[:cap(items)]; len(items) < n {
		items = append(items, make([]T, n-len(items))...)
	}
	return items[:n]
}

// deal makes a sample. Most hands that hold the colour under a +4 would not have bluffed with it, so
// whether this one did is drawn first, and a few deals are tried for one that agrees.
func deal(t *engine.Table, sampler *belief.Sampler, deck, bluff int, rng *engine.Rand) {
	const attempts = 12
	sampler.Deal(t, deck, rng)
	if !t.CanChallenge() {
		return
	}
	bluffed, accused := rng.Intn(100) < bluff, t.Accused()
	for i := 1; i < attempts && bluffed != (t.Hands[accused].Set().Meets(t.Proof())); i++ {
		sampler.Deal(t, deck, rng)
	}
}

// deepen searches every sample again, and reports whether the budget lasted. The samples that it
// got through keep their deeper values either way.
func (s *Searcher) deepen(samples int, moves []engine.Move, depth int) bool {
	s.open = false
	for sample := range samples {
		if !s.try(sample, moves, depth) {
			return false
		}
	}
	return true
}

// try searches every move on one sample. It keeps all of the results or, if the budget ends, none.
func (s *Searcher) try(sample int, moves []engine.Move, depth int) bool {
	t, n := &s.samples[sample], len(moves)
	row, draft := s.trials[sample*n:][:n], s.trials[len(s.trials)-n:]
	for i, m := range moves {
		v := s.aspire(t, m, depth, row[i].value)
		if s.stopped {
			return false
		}
		line := &s.frames[1].line
		draft[i] = trial{value: v, winner: line.winner}
		if sample == 0 {
			s.lines[i] = *line
		}
	}
	copy(row, draft)
	if sample == 0 {
		for i := range moves {
			s.results[i].Line = s.lines[i]
		}
	}
	return true
}

func (s *Searcher) sum(samples int) {
	for i := range s.results {
		r := &s.results[i]
		r.Sum, r.Wins, r.Losses = 0, 0, 0
		for sample := range samples {
			t := s.trials[sample*len(s.results)+i]
			r.Sum += int64(t.value)
			switch {
			case t.winner == engine.NoSeat:
			case s.static.Team>>t.winner&1 != 0:
				r.Wins++
			default:
				r.Losses++
			}
		}
	}
}
