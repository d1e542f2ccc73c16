// Package luck values the cards that a player was given against those that might have come instead.
package luck

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/net"
)

// Scale weighs one deal or draw at a time, and keeps its storage for the next.
type Scale struct {
	judge learned.Judge
	sight belief.Sight
	backs belief.Backs
	turn  engine.Turn
	hand  engine.Hand
	goal  goal.Goal
	pool  []engine.Card
	moves []engine.Move
}

// Weigh is how much the cards that the asker has got since it held kept add to its chance to win, beyond what so
// many cards add on average. Over all that might have come, that has a mean of 0 and the variance given.
// If the asker no longer holds the kept cards, the hands have moved, and both are 0.
func (s *Scale) Weigh(t *evaluator.Task, n *net.Net, kept *engine.Hand) (gain, variance float64) {
	const hands = 16 // the real one, and others
	fresh, ok := without(t.Hand, kept)
	if !ok || fresh.Size() == 0 {
		return 0, 0
	}
	s.sight, s.turn, s.hand, s.goal = t.Sight, t.Turn, t.Hand, goal.Goal{Style: goal.Natural}
	s.sight.Turn, s.sight.Hand = &s.turn, &s.hand
	actual := s.chance(n)
	s.pool = fresh.AppendTo(s.pool[:0])
	unseen := s.judge.Unseen()
	for card := range unseen.Faces().All {
		for range unseen.Copies(card) {
			s.pool = append(s.pool, card)
		}
	}
	rng := engine.NewRand(t.Seed, 3)
	var sum, squares float64
	for range hands - 1 {
		s.redraw(kept, fresh.Size(), &rng)
		better := s.chance(n) - actual
		sum, squares = sum+better, squares+float64(better*better)
	}
	gain = -float64(sum / hands)
	return gain, max(float64(squares/hands)-float64(gain*gain), 0)
}

// without takes some cards out of a hand, and reports whether it held them all.
func without(hand engine.Hand, cards *engine.Hand) (_ engine.Hand, ok bool) {
	for card := range cards.Set().All {
		if hand.Count(card) < cards.Count(card) {
			return hand, false
		}
		for range cards.Count(card) {
			hand.Remove(card)
		}
	}
	return hand, true
}

// redraw makes the hand the kept cards, and so many of the pool.
func (s *Scale) redraw(kept *engine.Hand, cards int, rng *engine.Rand) {
	s.hand = *kept
	for i := range cards {
		pick := i + rng.Intn(len(s.pool)-i)
		s.pool[i], s.pool[pick] = s.pool[pick], s.pool[i]
		s.hand.Add(s.pool[i])
	}
	if s.turn.Drawn != engine.NoCard {
		s.turn.SetDrawn(s.pool[0], &s.hand)
	}
}

// chance is that of the hand, with its best move.
func (s *Scale) chance(n *net.Net) float64 {
	s.moves = s.turn.MovesOf(&s.hand, s.moves[:0])
	s.sight.Holding(&s.backs)
	s.judge.Look(n, &s.sight, &s.goal)
	_, value := s.judge.Best(s.moves)
	return float64(value.Win)
}
