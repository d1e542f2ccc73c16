package play

import (
	"context"
	"slices"

	"github.com/unostrat/unostrat/strategy"
)

// standingOf is the match as a seat counts it, from itself.
func (g *Game) standingOf(seat int) strategy.Standing {
	scores := g.scores()
	return strategy.Standing{Scores: slices.Concat(scores[seat:], scores[:seat]), Target: g.Match.Target}
}

// scores are those before the leg, in a new slice.
func (g *Game) scores() []int {
	scores := make([]int, 1+len(g.Bots))
	copy(scores, g.Match.Scores)
	return scores
}

// score adds the leg to the match.
func (g *Game) score(turn *Turn) {
	if turn.Scores = g.scores(); turn.Winner != Nobody {
		turn.Scores[turn.Winner] += turn.Points
		turn.MatchOver = turn.Scores[turn.Winner] >= g.Match.TargetUnder(&g.Rules)
	}
}

// personFrom is the person's seat as a bot counts it.
func (g *Game) personFrom(seat int) int { return 1 + len(g.Bots) - seat }

// readPerson is what the bot that moved last had then made of the person. It deals again, so that
// a game has the same reading whichever of its moves were made in this call.
func (g *Game) readPerson(ctx context.Context, names []string, played *table) (*float64, error) {
	t := g.deal(names)
	for _, move := range played.moves[:played.botMovedAt] {
		if err := t.repeat(move); err != nil {
			return nil, err
		}
	}
	request, err := g.request(t)
	if err != nil {
		return nil, err
	}
	request.Skill, request.Objective, request.Budget.MaxNodes, request.Explain = 0, strategy.Win, 1, true
	ranking, err := strategy.Rank(ctx, request)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(ranking.Readings, func(r strategy.Reading) bool { return r.Seat == g.personFrom(t.Seat) })
	return &ranking.Readings[i].Expert, nil
}
