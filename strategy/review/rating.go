package review

import (
	"fmt"
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/skill"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Levels is the highest level of skill. The lowest is 1.
const Levels = skill.Max

// Rating is the level of the bot that would give a player even games.
type Rating struct {
	Player string
	// Level is from 1 to Levels, and Margin is half its 95% interval. Both follow from the Evidence.
	Level, Margin float64
	// Legs is how many had a choice of the player's.
	Legs int
	// FirstLeg and LastLeg are fingerprints, by which no leg counts twice.
	FirstLeg, LastLeg uint32
	Evidence
}

// Evidence sets a player's choices beside those that each level, from 1 up, would have made. It adds up over choices and legs.
//
// A player is even with the level that would have kept as much of the chance to win. So a choice counts by what was at
// stake, and a player who errs where it hardly matters is rated by the choices that do.
type Evidence struct {
	// Leads are how much more the player kept than each level would have, on average over its likely moves.
	Leads [Levels]float64
	// Variances are how far such a lead strays from 0 by chance, if the player is even with that level.
	Variances [Levels]float64
}

// Add takes in more.
func (e *Evidence) Add(more *Evidence) {
	for i := range Levels {
		e.Leads[i] += more.Leads[i]
		e.Variances[i] += more.Variances[i]
	}
}

// likelihood is that of a level, which may lie between two whole ones. It is Student's, with 15 degrees of freedom, since
// a few large losses make up most of a lead.
func (e *Evidence) likelihood(level float64) float64 {
	const roughness = 0.005 * 0.005 // no lead is known better than this
	below := min(int(level), Levels-1)
	at := func(values *[Levels]float64) float64 {
		return values[below-1] + float64((level-float64(below))*(values[below]-values[below-1]))
	}
	lead, variance := at(&e.Leads), at(&e.Variances)+roughness
	fit := 1 / (1 + lead*lead/variance/15)
	for range 3 {
		fit *= fit
	}
	return fit / math.Sqrt(variance)
}

// estimate is the mean of the levels by their likelihood, and how far from it 95% of that lies.
func (e *Evidence) estimate() (level, margin float64) {
	const (
		steps = 20 // between two levels
		// A person is no bot, and does not fare exactly as the one with the same losses.
		unlike = 0.4
	)
	levelAt := func(step int) float64 { return 1 + float64(step)/steps }
	var weights [steps*(Levels-1) + 1]float64
	var total float64
	for i := range weights {
		weights[i] = e.likelihood(levelAt(i))
		total, level = total+weights[i], level+float64(weights[i]*levelAt(i))
	}
	level /= total
	low := int(math.Round((level - 1) * steps))
	for high, within := low, weights[low]; within < 0.95*total; margin += 1.0 / steps {
		if low--; low >= 0 {
			within += weights[low]
		}
		if high++; high < len(weights) {
			within += weights[high]
		}
	}
	return level, math.Sqrt(float64(margin*margin) + unlike*unlike)
}

// join takes in the legs of another rating.
func (r *Rating) join(other *Rating) {
	if other.Legs == 0 || r.Legs > 0 && other.Legs == 1 && other.LastLeg == r.LastLeg {
		return
	}
	if r.Legs == 0 {
		r.FirstLeg = other.FirstLeg
	}
	r.Legs, r.LastLeg = r.Legs+other.Legs, other.LastLeg
	r.Add(&other.Evidence)
}

// rate joins a player's earlier ratings, and that of one more leg. Ratings with the same first leg are stages of one,
// so only the latest of them counts.
func rate(earlier []Rating, leg *Rating) Rating {
	var stages []*Rating
	for i := range earlier {
		if r := &earlier[i]; r.Player == leg.Player {
			if known := slices.IndexFunc(stages, func(s *Rating) bool { return s.FirstLeg == r.FirstLeg }); known < 0 {
				stages = append(stages, r)
			} else if r.Legs > stages[known].Legs {
				stages[known] = r
			}
		}
	}
	whole := Rating{Player: leg.Player}
	for _, r := range append(stages, leg) {
		whole.join(r)
	}
	whole.Level, whole.Margin = whole.estimate()
	return whole
}

// MaxRatings is how many earlier ones a request may have.
const MaxRatings = 1000

// CheckRatingCount refuses too many earlier ratings, before they need be built.
func CheckRatingCount(n int) error {
	if n > MaxRatings {
		return uno.Invalid("ratings", "%d are more than the limit of %d; a player's latest is enough", n, MaxRatings)
	}
	return nil
}

// checkRatings refuses one that no review can have given, and warns of those that are of nobody in the game.
func (r *reviewer) checkRatings(players []string) error {
	const most = 1e9
	if err := CheckRatingCount(len(r.Ratings)); err != nil {
		return err
	}
	warned := false
	for i := range r.Ratings {
		rating, field := &r.Ratings[i], fmt.Sprintf("ratings[%d]", i)
		sound := rating.Legs >= 0 && rating.Legs < most
		for level := range Levels {
			sound = sound && math.Abs(rating.Leads[level]) < most && rating.Variances[level] >= 0 && rating.Variances[level] < most
		}
		if !sound {
			return uno.Invalid(field, "is not as a review gave it")
		}
		if !slices.Contains(players, rating.Player) && !warned {
			warned = true
			r.warn(field, "%.128q is not in this game, so that rating is not carried on", rating.Player)
		}
	}
	return nil
}
