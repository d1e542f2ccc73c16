package arena

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// player is a Player at a table, with what it has seen there.
type player struct {
	Player
	index       int // in the match's Players
	rng         engine.Rand
	score       int
	habits      policy.Habits // of an amateur
	largestHand int           // of the leg in play

	request   strategy.Request
	seed      uint64
	moves     []engine.Move
	forecasts forecasts // of the leg in play
	reason    string    // for the latest move
}

func newPlayer(p Player, index int, m *Match) player {
	return player{Player: p, index: index, request: strategy.Request{
		Evaluator: p.evaluator, Objective: p.objective, Budget: strategy.Budget{MaxNodes: p.nodes}, Skill: p.skill,
		Style: p.style, Opposition: p.opposition,
		Dijkstra: strategy.DijkstraOptions{Horizon: p.horizon}, Minimax: p.minimax, Model: cmp.Or(m.models[p.modelDir], m.Model),
	}}
}

// ask has the mover's evaluator choose a move from what the mover can see.
func (p *player) ask(ctx context.Context, t *table) (engine.Move, error) {
	p.reason = ""
	if p.moves = t.Moves(p.moves[:0]); len(p.moves) == 1 {
		return p.moves[0], nil
	}
	if err := p.look(t); err != nil {
		return engine.Move{}, err
	}
	p.seed = p.rng.Uint64()
	p.request.Rules, p.request.Seed = t.Rules, &p.seed
	ranking, err := strategy.Rank(ctx, &p.request)
	switch {
	case err != nil && ctx.Err() != nil:
		return engine.Move{}, ctx.Err()
	case err != nil:
		return engine.Move{}, fmt.Errorf("players[%d]: %w", p.index, err)
	case ranking.Stats.CutShort: // by ctx's deadline, and a hurried move would make the match unrepeatable
		return engine.Move{}, context.DeadlineExceeded
	}
	best, sums := &ranking.Moves[0], &t.tally.players[p.index]
	p.reason = best.Reason
	sums.decisions++
	sums.thinking += ranking.Stats.Elapsed
	if best.HasWinProbability {
		p.forecasts.note(best.WinProbability)
	}
	i := slices.IndexFunc(p.moves, func(m engine.Move) bool { return m.On(t.Side) == best.Move })
	if i < 0 {
		return engine.Move{}, fmt.Errorf("players[%d]: %v chose %v, which is not legal", p.index, p.Player, best.Move)
	}
	return p.moves[i], nil
}

// look fills in the request's view.
func (p *player) look(t *table) (err error) {
	v, question := &p.request.View, track.Question{Player: t.names[t.Seat]}
	if t.Stage == engine.Jumping {
		question.ToMove = t.names[t.Due]
	}
	_, err = t.replay.Ask(v, &question)
	if v.DeckBack = t.DeckBack().On(t.Side.Other()); p.bare {
		v.Discards, v.Known, v.Backs, v.DeckBack, v.Top, v.Drawn = v.Discards[:0], v.Known[:0], nil, uno.Card{}, v.Top.Face(), v.Drawn.Face()
		for i, card := range v.Hand {
			v.Hand[i] = card.Face()
		}
	} else if p.request.Witness == nil {
		p.request.Witness = strategy.NewWitness(t.replay, t.Seat)
	}
	if standing := &p.request.Match; p.objective == strategy.Match {
		standing.Target, standing.Scores = max(t.match.TargetScore, 1), standing.Scores[:0]
		for n := range t.seats {
			standing.Scores = append(standing.Scores, t.seats[(t.Seat+n)%len(t.seats)].score)
		}
	}
	return err
}

// settleForecasts holds the leg's forecasts against its outcome.
func (p *player) settleForecasts(sums *playerTally, won bool) {
	if won {
		for i := range p.forecasts {
			p.forecasts[i].won = p.forecasts[i].made
		}
	}
	sums.forecasts.add(&p.forecasts)
	p.forecasts = forecasts{}
}
