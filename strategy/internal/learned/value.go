package learned

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
)

// The points and the rounds that an output of 1 stands for.
const (
	PointsUnit = 100
	RoundsUnit = 16
)

// The network's outputs, one for each part of a value.
const (
	WinHead = iota
	PointsHead
	LossHead
	BeatenHead
	RoundsHead // until the win, if there is one
)

// Read is the value that the network gives to the pass that left l. It has the chance to win, and
// the other parts that count for a goal.
func Read(n *net.Net, l *net.Layers, g *goal.Goal) (v goal.Value) {
	const one = net.Scale * net.Scale
	v.Win = goal.Logistic(float64(n.Output(WinHead, l)) / one)
	if g.Style == goal.Brisk {
		v = v.After(float32(n.Output(RoundsHead, l)*RoundsUnit) / one)
	}
	switch g.Objective {
	case goal.Place:
		// The head corrects a guess from the chance to win, so that a model without it still plays well.
		v.Beaten = goal.Logistic(float64(n.Output(WinHead, l)/2+n.Output(BeatenHead, l)) / one)
	case goal.Points, goal.Match:
		v.Points = float32(float32(n.Output(PointsHead, l)*PointsUnit) / one)
		v.Loss = float32(float32(n.Output(LossHead, l)*PointsUnit) / one)
	}
	return v
}

// Defeat is the value of a leg to a team that has lost it.
func Defeat(t *engine.Table, team uint64) goal.Value { return lost(0, points(t, team)) }

// Outcome is the value of a finished leg to a team.
func Outcome(t *engine.Table, team uint64) goal.Value {
	if team>>t.Winner&1 == 0 {
		return Defeat(t, team)
	}
	return goal.Value{Win: 1, Beaten: 1, Points: points(t, ^team)}
}

// points is what some seats give to the winner.
func points(t *engine.Table, seats uint64) (sum float32) {
	for seat := range t.Hands {
		if seats>>seat&1 != 0 {
			sum += float32(t.Points(seat))
		}
	}
	return sum
}
