package dijkstra

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/handgraph"
	"github.com/unostrat/unostrat/strategy/internal/position"
	"github.com/unostrat/unostrat/strategy/uno"
)

// firstCost is the cost of a move's own edge.
func firstCost(p *position.Position, g *handgraph.Graph, m engine.Move, forPoints bool) handgraph.Cost {
	// Each card drawn beyond the first is one more to play.
	drawing := func(cards int) handgraph.Cost {
		return g.Weight(handgraph.DeadEnd) + handgraph.Cost(max(cards-1, 0))*g.Weight(handgraph.SameColor)
	}
	switch m.Action {
	case uno.Play:
		cost := firstEdge(p, g, m, forPoints).Cost
		if cards := p.Rebound(m); cards > 0 && p.Turn.KnocksOut(p.Hand.Size()-1+cards) {
			return drawing(uno.MaxHandSize)
		} else if cards > 0 {
			return cost + drawing(cards)
		}
		return cost
	case uno.NameColor, uno.Swap:
		if p.Turn.Choice != uno.ColorChoiceRoulette {
			return 0
		}
		var unseen belief.Unseen
		unseen.Count(&p.Sight)
		return drawing(1) + g.Weight(handgraph.SameColor)*handgraph.Cost(unseen.Total-unseen.Classes[m.Color])/handgraph.Cost(unseen.Classes[m.Color]+1)
	case uno.Challenge:
		return drawing(p.Turn.Vindicated(p.Turn.Standing()).Penalty).Less(p.BluffPercent())
	default:
		if m.Action == uno.Draw && p.Turn.KnocksOut(p.Hand.Size()+p.DrawCount()) {
			return drawing(uno.MaxHandSize)
		}
		return drawing(p.Turn.Draws(p.Hand.Size(), p.Turn.Debt))
	}
}

// firstEdge is a play's edge as the table changes it. A discount is a share of the edge, which keeps
// its sign. A surcharge is a share of half a dead end.
func firstEdge(p *position.Position, g *handgraph.Graph, m engine.Move, forPoints bool) handgraph.Edge {
	const mostOff = 80 // percent
	e := g.Edge(handgraph.Now(&p.Turn), m)
	if p.Hand.EmptiedBy(m.Card) {
		return e
	}
	danger := dangerAfter(p, m)
	if forPoints {
		nearest := 0
		for seat := range p.Sizes {
			nearest = max(nearest, threat(p, seat))
		}
		danger -= nearest * m.Card.Points() / 50
	}
	if danger = min(max(danger, -100), 100); danger < 0 {
		e.Cost = e.Cost.Less(-danger * mostOff / 100)
	} else {
		e.Cost += max(g.Weight(handgraph.DeadEnd), 0) * handgraph.Cost(danger) / 200
	}
	return e
}

// threat is how near a seat is to going out, in percent. A teammate's is negative.
func threat(p *position.Position, seat int) int {
	threat := [...]int{1: 100, 2: 50, 3: 25, 4: 0}[min(p.Sizes[seat], 4)]
	switch {
	case seat == 0:
		return 0
	case p.Sight.Allied(seat):
		return -threat
	default:
		return threat
	}
}

// dangerAfter is how much more of a threat a play lets move than a number card, or not jumping in, would, in percent.
func dangerAfter(p *position.Position, m engine.Move) int {
	e, usual := p.Turn.Taken(p.Turn.EffectOf(m)), p.Turn.After(0, 1)
	if p.Turn.Stage == engine.Jumping {
		usual = int(p.Turn.Due)
	}
	if e.Choice == uno.ColorChoiceRoulette {
		e.Victim, e.Next = e.Next, p.Turn.After(e.Next, 1)
	}
	danger := threat(p, e.Next) - threat(p, usual)
	if victim := e.Victim; victim != engine.NoSeat {
		danger -= threat(p, victim) / 2
		handedOn := 0 // what a card that is no draw card gains by the size of the debt
		if m.Card.Penalty() == 0 {
			handedOn = min(2*p.Turn.Debt, 60)
		}
		if danger -= handedOn; p.Sight.Allied(victim) {
			danger += 50 + 2*handedOn
		}
	}
	if p.Turn.IsBluff(m, &p.Hand) {
		danger += 50
	}
	return danger
}
