package rollout

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
)

// The numbers here were fitted on self-play, to how far the evaluation is from longer lines on other deals.
const (
	// mostDeals is what any number of deals is worth at most, unless the budget is ample for long lines.
	mostDeals = 140.0
	// noiseWeight is how many deals the usual noise counts for, beside those that show their own.
	noiseWeight = 6.0
	// surprise is how many standard errors chance may explain.
	surprise = 3.0
	// blindShare is the error in a gap that grows with it, for a move that was not played out.
	blindShare = 0.2
)

// z95 is how many standard errors make half a 95% interval.
const z95 = 1.96

// Doubts are how far the evaluation may be out in one position. Its variances are in merit.
type Doubts struct {
	// noise is the usual variance of the difference between two moves on one deal.
	noise float64
	// The variance of the evaluation's error in a gap is least, plus that of the mean of worth deals:
	// it errs more where outcomes scatter more.
	least, worth float64
	// shared is that of its error in a value itself, which is mostly the same for all moves.
	shared float64
	// unseen is the variance that a line adds by ending early, as a share of one deal's. No number of
	// deals averages it away.
	unseen float64
	// price is the merit that a move's further deals must promise to gain, if they took all the nodes.
	price float64
	// reach is how many standard errors make the margin of a gap.
	reach float64
}

// DoubtsAt are those of a position in which the mover has a chance to win, under a budget of nodes. The
// shorter the hands and the more open the leg, the more hangs on the next few turns.
func DoubtsAt(sight *belief.Sight, win float64, nodes int) Doubts {
	players, own := float64(sight.Turn.Playing()), float64(sight.Hand.Size())
	game, open := sight.Profile(), max(4*win*(1-win), 0.1)
	if sight.Backs != nil && !sight.Backs.Insight.Backs {
		game = profile.Backless()
	}
	tuned := game.For(sight.Turn.Playing())
	d := Doubts{noise: tuned.Noise * open, least: tuned.LeastError * open, worth: tuned.Deals, shared: tuned.LevelError / players, price: tuned.Price}
	if d.reach = z95 * (1 + tuned.Widening); !game.Swings {
		d.noise, d.least = tuned.Noise*(open/(own*math.Sqrt(own*float64(sight.Shortest())))), tuned.LeastError/players
	}
	if nodes < ample {
		d.unseen = 1 / mostDeals
	}
	return d
}

// series sums up some outcomes.
type series struct {
	n, squares float64
	sum        Outcome
}

func (s *series) add(o Outcome) {
	s.n, s.sum = s.n+1, s.sum.plus(o, 1)
	s.squares += float64(o.Merit * o.Merit)
}

// scatter is the variance of one of a series' numbers.
func (d *Doubts) scatter(s *series) float64 {
	if s.n == 0 {
		return d.noise
	}
	return (max(s.squares-s.sum.Merit*s.sum.Merit/s.n, 0) + float64(noiseWeight*d.noise)) / (s.n - 1 + noiseWeight)
}

// inGap is the variance of the evaluation's error in a gap whose deals have a scatter.
func (d *Doubts) inGap(scatter float64) float64 { return d.least + scatter/d.worth }

// trust is the weight of so many deals, against an evaluation whose error has the variance doubt.
func (d *Doubts) trust(deals, scatter, doubt float64) float64 {
	worth := deals / (1 + float64(deals*d.unseen))
	return worth * doubt / (float64(worth*doubt) + scatter)
}

// estimate is a number that the evaluation and the deals both speak of.
type estimate struct {
	Outcome
	// spread is the standard error of its merit.
	spread float64
}

// weigh is the best estimate of a series' mean, given the evaluation's and the variance of its error.
func (d *Doubts) weigh(s *series, prior Outcome, doubt float64) estimate {
	// The evaluation is now and then far out. A difference that chance cannot explain shows when.
	scatter, miss := d.scatter(s), Outcome{}.plus(s.sum, 1/s.n).less(prior)
	doubt += max(float64(miss.Merit*miss.Merit)-float64(surprise*surprise*(doubt+scatter/s.n)), 0)
	weight := d.trust(s.n, scatter, doubt)
	return estimate{prior.plus(miss, weight), math.Sqrt(doubt * (1 - weight))}
}

// gap weighs a series of differences between two moves.
func (d *Doubts) gap(s *series, prior Outcome) estimate {
	return d.weigh(s, prior, d.inGap(d.scatter(s)))
}

// level weighs a series of one move's outcomes.
func (d *Doubts) level(s *series, prior Outcome) estimate { return d.weigh(s, prior, d.shared) }

// promise is the merit that so many more deals may be expected to gain, by overturning the order of two
// moves that now seem a gap apart.
func (d *Doubts) promise(s *series, gap, more float64) float64 {
	scatter := d.scatter(s)
	doubt := d.inGap(scatter)
	// shift is the standard deviation of what they will do to the gap.
	shift := math.Sqrt(doubt * (d.trust(s.n+more, scatter, doubt) - d.trust(s.n, scatter, doubt)))
	// This power is within 0.01 of the normal distribution's loss function, and the same on every CPU.
	x := max(1-math.Abs(gap)/(3.2*shift), 0)
	return 0.4 * shift * x * x * x * x
}

// BlindMargin is half the 95% interval of a gap in merit that only the evaluation vouches for.
func (d *Doubts) BlindMargin(gap float64) float64 {
	return d.reach * math.Sqrt(d.inGap(d.noise)+float64(blindShare*blindShare*gap*gap))
}

// LevelMargin is half the 95% interval of the gap between a move that is certain and one that is not.
func (d *Doubts) LevelMargin() float64 { return z95 * math.Sqrt(d.shared) }
