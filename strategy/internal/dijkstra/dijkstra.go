// Package dijkstra scores a move by minus the cost of the shortest path through the hand that starts with it.
package dijkstra

import (
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/handgraph"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Evaluator is the Dijkstra evaluator. Its caller sets the exported fields but the Task.
type Evaluator struct {
	// Weights may not be negative.
	Weights handgraph.Weights
	// Horizon is how many plays a path looks ahead. 0 is to the empty hand.
	Horizon int

	*evaluator.Task
	budget *meter.Meter
	report *evaluator.Report
	graph  handgraph.Graph
	paths  []handgraph.Path
}

// Evaluate implements [evaluator.Evaluator].
func (d *Evaluator) Evaluate(task *evaluator.Task, budget *meter.Meter, report *evaluator.Report) {
	d.Task, d.report, d.budget = task, report, budget
	if report.Method, report.ScorePerWin = evaluator.ShortestPath, 40; d.Horizon < d.Hand.Size() {
		report.Horizon = d.Horizon
	}
	task.WarnOfObjective(report)
	g := &d.graph
	g.Reset(&d.Turn, d.Weights)

	// Moves that lead to one state share its path, and a move that gives the hand away has none.
	d.paths = d.paths[:0]
	for _, m := range d.Moves {
		_, _, gone := d.NewHand(m)
		if start := pathStart(&d.Position, g, m); !gone && d.pathFrom(&start) == nil {
			d.paths = append(d.paths, start)
		}
	}
	g.Dijkstra(&d.Hand, d.Horizon, d.paths, d.budget)
	if d.budget.Used() == 0 {
		d.budget.Spend(1)
	}

	d.report.Exact = true
	for i := range d.report.Findings {
		f := &d.report.Findings[i]
		cost := firstCost(&d.Position, g, f.Move, d.ForPoints())
		if _, size, ok := d.NewHand(f.Move); ok {
			cost += unseenPathCost(g, size, d.Horizon)
			d.report.Exact = false
		} else {
			start := pathStart(&d.Position, g, f.Move)
			path := d.pathFrom(&start)
			cost += path.Cost
			d.report.Exact = d.report.Exact && path.Exact
			d.followPath(f, path)
		}
		f.Score, f.Preference = (-cost).Float(), float64(d.pathPreference(g, f.Move))
		f.Figure = f.Score
	}
}

// pathFrom is the path with the same start, or nil.
func (d *Evaluator) pathFrom(start *handgraph.Path) *handgraph.Path {
	for i := range d.paths {
		if p := &d.paths[i]; p.Played == start.Played && p.Top == start.Top {
			return p
		}
	}
	return nil
}

// pathStart is the state after a move. One that plays nothing leaves the position as it is.
func pathStart(p *position.Position, g *handgraph.Graph, m engine.Move) handgraph.Path {
	switch {
	case m.Action == uno.Play:
		return handgraph.Path{Played: m.Card, Top: g.After(m.Card, m.Color)}
	case m.Action == uno.NameColor && p.Turn.Choice == uno.ColorChoiceAfterPlay:
		return handgraph.Path{Played: engine.NoCard, Top: g.After(p.Turn.Top, m.Color)}
	default:
		return handgraph.Path{Played: engine.NoCard, Top: handgraph.Top{Card: p.Turn.Top, Color: m.Color}}
	}
}

// unseenPathCost guesses the path through a hand that a move brings in: one dead end, and a
// same-colour edge for each card.
func unseenPathCost(g *handgraph.Graph, cards, horizon int) handgraph.Cost {
	if horizon > 0 && horizon <= cards {
		return handgraph.Cost(horizon-1) * g.Weight(handgraph.SameRank)
	}
	return g.Weight(handgraph.DeadEnd) + handgraph.Cost(cards)*g.Weight(handgraph.SameColor)
}

// pathPreference orders moves whose paths cost the same. A path takes the others to leave the top
// card alone, which they will not: so keep the wilds, and stay in the colour held most.
func (d *Evaluator) pathPreference(g *handgraph.Graph, m engine.Move) int {
	if m.Action != uno.Play && m.Action != uno.NameColor {
		return math.MinInt32
	}
	preference := 100 * d.Hand.CountIn(m.Color.Set())
	switch {
	case m.Action == uno.NameColor:
	case m.Card.IsWild():
		preference -= 1000
	case d.ForPoints():
		preference += m.Card.Points()
	case g.After(m.Card, m.Color).Kept:
		preference += 50
	default:
		// The fewer other cards of its rank, the less a card is missed as a bridge.
		preference -= d.Hand.CountIn(engine.OfRank(m.Card).Without(m.Card.Set()))
	}
	return preference
}

// followPath makes a path the plan, with a draw at each dead end.
func (d *Evaluator) followPath(f *evaluator.Finding, path *handgraph.Path) {
	edges, color := path.Edges(), path.Top.Color
	for _, e := range edges {
		if e.Kind == handgraph.DeadEnd {
			d.report.Expect(f, 0, engine.Move{Action: uno.Draw, Card: engine.NoCard, Color: color})
		}
		d.report.Expect(f, 0, e.Move())
		color = e.Color
	}
	plays := len(edges)
	if path.Played != engine.NoCard {
		plays++
	}
	d.report.Depth = max(d.report.Depth, plays)

	f.Certain, f.DeadEnd = path.Exact, engine.NoCard
	if i := slices.IndexFunc(edges, func(e handgraph.Edge) bool { return e.Kind == handgraph.DeadEnd }); i >= 0 {
		f.DeadEnd = edges[i].Card
	}
}
