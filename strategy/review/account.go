package review

import (
	"cmp"
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/track"
)

// account sums up a player's decisions.
type account struct {
	Player
	marks   float64
	stopped bool // before the end of the log
}

func newAccount(replay *track.Replay, player int) *account {
	ids, side := replay.Players(), 0
	for other := range ids {
		if replay.Allied(player, other) {
			side++
		}
	}
	return &account{Player: Player{ID: ids[player], FairShare: float64(side) / float64(len(ids))}}
}

func (a *account) add(d *Decision) {
	a.Decisions++
	a.Grades[d.Grade]++
	a.TotalLoss += d.Loss
	a.marks += markOf(d.sureLoss())
}

// close is for when the curve is whole.
func (a *account) close() Player {
	if a.Decisions > 0 {
		a.Accuracy, a.MeanLoss = a.marks/float64(a.Decisions), a.TotalLoss/float64(a.Decisions)
	}
	if len(a.Curve) > 0 {
		last := a.Curve[len(a.Curve)-1]
		a.Luck = last.Win - last.Loss - a.FairShare + a.TotalLoss
	}
	a.TurningPoints = turningPoints(a.Curve)
	return a.Player
}

func turningPoints(curve []Moment) (points []TurningPoint) {
	const least, most = 0.1, 3
	for i := 1; i < len(curve); i++ {
		if change := curve[i].Win - curve[i-1].Win; math.Abs(change) >= least {
			points = append(points, TurningPoint{Moment: i - 1, Change: change})
		}
	}
	slices.SortStableFunc(points, func(a, b TurningPoint) int { return cmp.Compare(math.Abs(b.Change), math.Abs(a.Change)) })
	points = points[:min(len(points), most)]
	slices.SortFunc(points, func(a, b TurningPoint) int { return cmp.Compare(a.Moment, b.Moment) })
	return points
}
