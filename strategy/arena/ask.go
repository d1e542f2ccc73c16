package arena

import (
	"context"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// player is a Player at a table, with what it has seen there.
type player struct {
	Player
	index int // in the match's Players
	rng   engine.Rand
	score int

	request strategy.Request
	seed    uint64
	moves   []engine.Move
	// history is the latest of the log's first told events, with their seats counted from this player's.
	history []uno.Event
	told    int
	// known has, by seat, the cards that passed through this player's hand and are still there.
	// It is nil unless hands change seats and the player remembers.
	known, moved []engine.Hand
	forecasts    forecasts // of the leg in play
	reason       string    // for the latest move
}

func newPlayer(p Player, index int, m *Match) player {
	seated := player{Player: p, index: index, request: strategy.Request{
		Evaluator: p.evaluator, Objective: p.objective, Budget: strategy.Budget{MaxNodes: p.nodes}, Skill: p.skill,
		Dijkstra: strategy.DijkstraOptions{Horizon: p.horizon}, Minimax: p.minimax,
	}}
	if p.remembers() && m.Rules.SevenZero {
		seated.known, seated.moved = make([]engine.Hand, len(m.Players)), make([]engine.Hand, len(m.Players))
	}
	return seated
}

func (p *player) startLeg(rng engine.Rand) {
	p.rng, p.history, p.told = rng, p.history[:0], 0
	if p.known != nil {
		clear(p.known)
	}
}

// ask has the mover's evaluator choose a move from what the mover can see.
func (p *player) ask(ctx context.Context, t *engine.Table, sums *playerTally) (engine.Move, error) {
	p.reason = ""
	if p.moves = t.Moves(p.moves[:0]); len(p.moves) == 1 {
		return p.moves[0], nil
	}
	p.look(t)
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
	best := &ranking.Moves[0]
	p.reason = best.Reason
	sums.decisions++
	sums.thinking += ranking.Stats.Elapsed
	if best.HasWinProbability {
		p.forecasts.note(best.WinProbability)
	}
	i := slices.IndexFunc(p.moves, func(m engine.Move) bool { return m.Unpack() == best.Move })
	if i < 0 {
		return engine.Move{}, fmt.Errorf("players[%d]: %v chose %v, which is not legal", p.index, p.Player, best.Move)
	}
	return p.moves[i], nil
}

// look fills in the request's view.
func (p *player) look(t *engine.Table) {
	v := &p.request.View
	known := v.Known[:0]
	t.BareView(v)
	if p.bare {
		return
	}
	for _, card := range t.Deck.Discards {
		v.Discards = append(v.Discards, card.Unpack())
	}
	for _, e := range t.Log[p.told:] {
		p.history = append(p.history, t.Seen(e, t.Seat))
	}
	p.history, p.told = p.history[max(len(p.history)-uno.MaxHistory, 0):], len(t.Log)
	v.History = p.history
	for n := 1; n < len(p.known); n++ {
		for _, card := range unpack(&p.known[(t.Seat+n)%t.Seats]) {
			known = append(known, uno.KnownCard{Seat: n, Card: card})
		}
	}
	v.Known = known
}

// watch follows the known cards through a play that is about to be made.
func (p *player) watch(t *engine.Table, seat int, m engine.Move) {
	p.known[seat] = t.Hands[seat]
	if from := &p.known[t.Seat]; from.Count(m.Card) > 0 {
		from.Remove(m.Card)
	}
	if t.HandFrom(m, t.Seat) != t.Seat {
		for to := range p.moved {
			p.moved[to] = p.known[t.HandFrom(m, to)]
		}
		p.known, p.moved = p.moved, p.known
	}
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

func unpack(hand *engine.Hand) (cards []uno.Card) {
	for _, card := range hand.AppendTo(nil) {
		cards = append(cards, card.Unpack())
	}
	return cards
}
