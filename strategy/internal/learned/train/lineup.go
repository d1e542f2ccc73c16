package train

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/features"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// script is who sits in a seat.
type script uint8

const (
	learner script = iota
	// fallible is an expert with a style of its own, who misjudges close moves, as strong people and other programs do.
	fallible
	casual
)

type player struct {
	script    script
	recall    belief.Recall
	forgetful bool           // of the cards seen in other hands
	insight   belief.Insight // in UNO Flip
	team      uint64
	goal      goal.Goal
	habits    policy.Habits // of a casual player
	byThumb   bool          // a casual player who keeps to the rules of thumb in place of those
	blur      float32       // how far any other misjudges a move, between two players
	// reluctance is how much better than playing a coloured card it must find leaving one unplayed.
	reluctance float32
	// repute is where the others' reading of the seat starts.
	repute belief.Reading
}

// lineup is the conditions of one training game.
type lineup struct {
	rules   uno.Rules
	opening engine.Opening
	seats   int
	players [uno.MaxSeats]player
	// host is the seat that stands for the service, among players who are not all known to be experts. Or else it is NoSeat.
	host int
	// playOn says that the others play for their places once a seat is out.
	playOn bool
	// glimpses says that the host now and then sees a card of another hand, as a challenge or a backend's own rule shows it.
	glimpses bool
}

func percent(rng *engine.Rand, n int) bool { return rng.Intn(100) < n }

// The sizes of table are drawn from evenly. Four is the commonest.
var (
	tableSizes = [...]int{3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 7, 9}
	crowdSizes = [...]int{10, 11, 13, 14, 16, 18, 20, 20, 22, 26, 30, 35, 45, 56, 64}
)

// draw mixes the games that users play: mostly by the book, with history and among strangers, and some with
// other rules, objectives and manners.
func (l *lineup) draw(kind learned.Kind, rng *engine.Rand) {
	switch kind.Edition() {
	case features.Mercy:
		l.drawMercyTable(kind, rng)
	case features.Flip:
		l.drawFlipTable(kind, rng)
	default:
		l.drawClassicTable(kind, rng)
	}
	teams, objective := false, goal.Win
	switch n := rng.Intn(100); {
	case n < 9:
		objective = goal.Points
	case n < 14 && l.rules.KnockoutAt == 0 && l.seats > 2 && l.seats < crowdSizes[0]:
		objective = goal.Place
	case n < 23 && l.seats >= 4:
		if teams = true; percent(rng, 45) {
			objective = goal.Points
		}
	}
	l.playOn = objective == goal.Place
	fashion, impatience := drawStyle(rng), profile.Of(&l.rules).For(l.seats).Impatience
	for seat := range l.seats {
		p := player{recall: belief.Everything, team: 1 << seat, goal: goal.Goal{Objective: objective, Style: fashion, Impatience: impatience}, blur: learnerBlur}
		if percent(rng, 40) {
			p.goal.Style = drawStyle(rng)
		}
		if n := rng.Intn(100); n < 9 {
			p.recall = belief.Nothing
		} else if n < 11 {
			p.recall = belief.Discards
		}
		l.players[seat] = p
	}
	if teams {
		l.drawTeams(rng)
	}
	l.drawCompany(rng)
	if l.glimpses = l.host != engine.NoSeat && percent(rng, 4); kind.Edition() == features.Mercy {
		l.drawMercyPlayers(rng)
	} else if kind.Edition() == features.Flip {
		l.drawFlipPlayers(rng)
	}
}

// drawStyle has few games of the strongest, since each is twice as long.
func drawStyle(rng *engine.Rand) goal.Style {
	switch n := rng.Intn(100); {
	case n < 17:
		return goal.Strongest
	case n < 25:
		return goal.Natural
	default:
		return goal.Brisk
	}
}

func (l *lineup) drawClassicTable(kind learned.Kind, rng *engine.Rand) {
	l.rules, l.opening, l.seats = uno.Rules{}, engine.OnNumber, 2
	if kind == learned.Table {
		if l.seats = tableSizes[rng.Intn(len(tableSizes))]; percent(rng, 2) {
			l.seats = crowdSizes[rng.Intn(len(crowdSizes))]
		}
	}
	if n := rng.Intn(100); n < 10 {
		l.rules = drawPopularRules(rng)
	} else if n < 24 {
		l.rules, l.opening = drawAnyRules(rng), engine.OnAnyCard
	}
}

// publicShare is the most that experts have among strangers.
const publicShare = 0.2

// learnerBlur makes near ties go either way.
const learnerBlur = 0.004

// drawCompany seats one learner with players whom it is told to be experts or casual, who are
// strangers, or of whom it has readings from earlier legs. Each is an expert as often as its reading
// says, so the network learns what a reading is worth.
func (l *lineup) drawCompany(rng *engine.Rand) {
	experts := 22
	if l.seats > 2 {
		experts = 12
	}
	host, n := rng.Intn(l.seats), rng.Intn(100)
	if l.host = host; n < experts {
		l.host = engine.NoSeat
	}
	l.players[host].repute = belief.Expert
	for seat := range l.seats {
		p := &l.players[seat]
		switch {
		case seat == host:
			continue
		case n < experts:
			p.repute = belief.Expert
		case n < experts+7:
			p.repute = belief.Casual
		case n < experts+21:
			p.repute = belief.Reading(goal.Logistic(float64(8 * (rng.Float32() - 0.55))))
		default:
			p.repute = min(publicShare, belief.Reading(profile.Of(&l.rules).Stranger))
		}
		// A caller who says that everybody is an expert is sometimes wrong.
		if rng.Float32() >= min(float32(p.repute), 0.97) {
			p.script = casual
			p.habits.Draw(rng)
		} else if p.repute.Certain() && percent(rng, 30) || !p.repute.Certain() && percent(rng, 75) {
			// Whoever is read must be told from the casual players by what all experts have in common.
			p.script, p.blur, p.recall = fallible, float32(0.06*rng.Float32()), belief.Recall(min(rng.Intn(4), 2))
			p.reluctance = max(float32(0.25*rng.Float32())-0.05, 0)
		}
	}
}

// drawTeams makes two sides or pairs, seated at random.
func (l *lineup) drawTeams(rng *engine.Rand) {
	sides := 2
	if percent(rng, 50) {
		sides = l.seats / 2
	}
	var side [uno.MaxSeats]int
	for seat := range l.seats {
		other := rng.Intn(seat + 1)
		side[seat], side[other] = side[other], seat%sides
	}
	for seat := range l.seats {
		for other := range l.seats {
			if side[other] == side[seat] {
				l.players[seat].team |= 1 << other
			}
		}
	}
}
