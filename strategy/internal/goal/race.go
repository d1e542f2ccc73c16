package goal

import (
	"math"
	"slices"
)

// Race is a match to a target score, as one side sees it. It knows the chance to win the match after
// this leg, for each number of points that may be at stake in it.
type Race struct {
	// won and conceded are that chance after winning and after losing the leg, by the mean points of
	// the hands that the winner collects: at 0, knotWidth, twice that, and so on.
	won, conceded [knots]float32
	// lost is the chance after a usual loss, and stake what a usual win adds to it.
	lost, stake float32
	// hand is the points that a usual loss gives away, and perLeg those that a usual win collects.
	hand, perLeg float32
	// unit is the points that count as one of the classic game, in which all of those are.
	unit float32
	// far says that no side is at match point.
	far, pointsMatter bool
}

const (
	knots     = 24
	knotWidth = 16 // points
)

// handPoints is about what a losing hand holds, among so many seats. Two experts hoard more.
func handPoints(seats int) float64 {
	if seats == 2 {
		return 85
	}
	return 50
}

// spread is how the points of a leg scatter around their mean: five equally likely multiples of it.
var spread = [...]float64{0.2, 0.5, 0.82, 1.25, 2.23}

// sidesOf keeps, in place, one of needs for each side. A view does not say who else plays together, so
// opponents with the same score are taken for teams of the own team's size.
func sidesOf(needs []int, team int) []int {
	if team == 1 {
		return needs
	}
	slices.Sort(needs[1:])
	sides, room := needs[:1], 0
	for _, need := range needs[1:] {
		if room == 0 || need != sides[len(sides)-1] {
			sides, room = append(sides, need), team
		}
		room--
	}
	return sides
}

// Reset starts on a match for a team of so many players. needs has the points that it lacks, and then
// those that each opponent does, all positive. Reset changes needs. knockout is as in a [Goal].
func (r *Race) Reset(needs []int, team int, knockout float32) {
	// The side that wins a leg collects the hands of all the others.
	rivals := len(needs) - 1
	each := handPoints(team + rivals)
	r.unit, needs = max(knockout/float32(each), 1), sidesOf(needs, team)
	for i, need := range needs {
		needs[i] = int(math.Ceil(float64(need) / float64(r.unit)))
	}
	losers, hand, perLeg := float64(len(needs)-1), float64(each*float64(team)), float64(each*float64(rivals))
	// A side needs one more win, and another for each perLeg points. The fewer wins the leader needs,
	// the more each one counts.
	nearest := slices.Min(needs)
	r.hand, r.perLeg, r.far = float32(hand), float32(perLeg), float64(nearest) > 0.7*perLeg
	keenness := 0.8 / math.Sqrt(1+float64(nearest)/perLeg)
	if len(needs) > 2 {
		keenness *= 1.2
	}
	pull := func(need float64) float64 { return exp(max(-keenness*(need-float64(nearest))/perLeg, -30)) }
	own, others := pull(float64(needs[0])), 0.0
	for _, need := range needs[1:] {
		others += pull(float64(need))
	}
	for knot := range knots {
		var won, conceded float64
		for _, multiple := range spread {
			gain := float64(multiple * float64(knot*knotWidth))
			if left := float64(needs[0]) - gain; left <= 1 {
				won++
			} else {
				won += 1 / (1 + others/pull(left))
			}
			gain += float64(perLeg*(losers-1)) / losers
			for _, need := range needs[1:] {
				if left := float64(need) - gain; left > 1 {
					conceded += own / (own + others - pull(float64(need)) + pull(left))
				}
			}
		}
		r.won[knot], r.conceded[knot] = float32(won/float64(len(spread))), float32(conceded/float64(len(spread)*(len(needs)-1)))
	}
	r.lost = along(&r.conceded, r.hand)
	r.stake = max(along(&r.won, r.perLeg)-r.lost, 1e-6)
	// Points matter if doubling those at stake would change it by a good part.
	r.pointsMatter = along(&r.won, float32(2*perLeg))-along(&r.conceded, float32(2*hand))-r.stake > float32(0.1*r.stake)
}

// merit is 0 for a usual loss and 1 for a usual win. It reads the curves only at match point, since
// they need all three of a value's parts, and the errors of those add up.
func (r *Race) merit(v Value) float32 {
	if !r.pointsMatter {
		return v.Win
	}
	if v.Points, v.Loss = v.Points/r.unit, v.Loss/r.unit; r.far {
		return (v.Points + r.hand) / (r.hand + r.perLeg)
	}
	const least = 1e-3
	collected, given := (v.Points+v.Loss)/max(v.Win, least), v.Loss/max(1-v.Win, least)
	chance := float32(v.Win*along(&r.won, collected)) + float32((1-v.Win)*along(&r.conceded, given))
	return (chance - r.lost) / r.stake
}

// chance is that of winning the match, for a merit. Beyond a usual loss or win it bends, and so keeps
// the order of the merits without leaving 0 to 1.
func (r *Race) chance(merit float64) float64 {
	lost, stake := float64(r.lost), float64(r.stake)
	switch room := max(1-lost-stake, 0); {
	case merit < 0:
		return lost * lost / (lost - float64(merit*stake))
	case merit > 1:
		return 1 - room*room/(room+float64((merit-1)*stake))
	default:
		return min(lost+float64(merit*stake), 1)
	}
}

// along reads a curve between its knots.
func along(curve *[knots]float32, points float32) float32 {
	at := min(max(float32(points/knotWidth), 0), knots-1)
	knot := min(int(at), knots-2)
	return curve[knot] + float32((at-float32(knot))*(curve[knot+1]-curve[knot]))
}
