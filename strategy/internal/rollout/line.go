// Package rollout looks ahead for the combined evaluator.
//
// A [Searcher] deals the hidden cards, and plays the moves that matter out a few turns on each deal.
// Every seat sees only its own cards, and on each deal is an expert as often as its reading says. The
// learned evaluation plays the experts, and each of the rest is a casual player with habits that fit what the seat has done.
// So the opponents are a model of real players, and not minimizers who know the asker's hand.
package rollout

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Line is the first steps after a move.
type Line struct {
	n     int
	steps [8]engine.Step
}

// Steps lists them.
func (l *Line) Steps() []engine.Step { return l.steps[:l.n] }

func (l *Line) add(seat int, m engine.Move) {
	if l.n < len(l.steps) {
		l.steps[l.n] = engine.Step{Seat: seat, Move: m}
		l.n++
	}
}

// maxSteps ends a line at the asker's next decision, however few turns have passed.
const maxSteps = 200

// Outcome is what a move comes to: its merit, and the chance to win.
type Outcome struct{ Merit, Win float64 }

func (o Outcome) less(other Outcome) Outcome { return o.plus(other, -1) }

func (o Outcome) plus(other Outcome, share float64) Outcome {
	return Outcome{o.Merit + float64(share*other.Merit), o.Win + float64(share*other.Win)}
}

// ending adds an outcome that stands for all the turns to come.
func (o Outcome) ending(last Outcome, weights []float64) Outcome {
	for _, weight := range weights {
		o = o.plus(last, weight)
	}
	return o
}

// playOut makes a move on the dealt table, and returns the asker's values in its next turns, each with
// its weight. A value that is taken sooner scatters less, and one that is taken later errs less. Where the
// asker lays several cards in a turn, the last that needed no luck counts.
// It is not ok if the budget runs out first.
func (s *Searcher) playOut(m engine.Move, line *Line) (sum Outcome, ok bool) {
	t, weights, dice := &s.table, s.weights, s.dice
	t.CopyFrom(&s.deal)
	t.Logging = true
	s.memory.CopyFrom(s.Sight.Memory)
	s.memory.Settled = true // a few turns would change the readings little, and add noise
	line.n, s.rounds = 0, 0
	var value Outcome
	valuing, seen := false, trail(m.Key())
	for steps := 1; ; steps++ {
		waited := t.Seat != 0
		s.rounds += 1 / float32(t.Playing())
		t.Apply(m)
		if v, over := s.result(); over {
			return sum.ending(s.outcomeOf(v), weights), true
		}
		if valuing && (t.Seat != 0 || m.Action != uno.Play || slices.ContainsFunc(t.Log, bringsLuck)) {
			if sum, weights, valuing = sum.plus(value, weights[0]), weights[1:], false; len(weights) == 0 {
				s.depth = max(s.depth, steps)
				return sum, true
			}
		}
		seen = seen.after(t)
		s.memory.Follow(t)
		s.moves = t.Moves(s.moves[:0])
		if t.IsOut(0) && s.Sight.Allied(t.Seat) { // the leg now rests with the teammates
			s.judge.Look(s.Net, s.moversSight(belief.Everything), s.Goal)
			_, v := s.judge.Best(s.moves)
			return sum.ending(s.outcomeOf(v), weights), s.Meter.Spend(len(s.moves))
		}
		valuing = valuing || t.Seat == 0 && (waited || steps > maxSteps)
		nodes := 1
		switch m = s.moves[0]; {
		case len(s.moves) == 1 && !valuing:
		case t.Seat == 0:
			m, value, nodes = s.ownMove(seen)
		case s.experts>>t.Seat&1 == 0:
			m = s.habits[t.Seat%len(s.habits)].Move(t, &s.memory, &dice)
		case s.Rough() && s.Sight.Reading(t.Seat) < 0.5: // there an expert mostly keeps to the rules of thumb
			m = policy.ThumbMove(t, &dice)
		default:
			m, nodes = s.theirMove()
		}
		if line.add(t.Seat, m); !s.Meter.Spend(nodes) {
			return sum, false
		}
	}
}

// bringsLuck reports whether an event gives the asker cards that it has not seen.
func bringsLuck(e engine.Event) bool {
	return e.Moved != uno.LeavesHands || e.Seat == 0 && e.Count > 0 || e.Sets == engine.SetsOtherSide
}

// outcomeOf is a value that the line has come to, as seen from its start.
func (s *Searcher) outcomeOf(v goal.Value) Outcome {
	v = v.After(s.rounds)
	if t := &s.table; s.Goal.Objective == goal.Place && t.Out != 0 {
		v = v.Behind(t.Playing(), t.Seats)
	}
	return Outcome{float64(s.Goal.Merit(v)), float64(v.Win)}
}

// ownMove is the asker's choice, its value, and the nodes that it took. The asker's later requests will
// bring as much of the past as this one did.
func (s *Searcher) ownMove(seen trail) (_ engine.Move, _ Outcome, nodes int) {
	known, found := s.choices.find(seen)
	if found {
		return known.move, s.outcomeOf(known.value), 1
	}
	s.judge.Look(s.Net, s.moversSight(s.Sight.Recall), s.Goal)
	moves := fewerColors(&s.seen, s.moves)
	if s.Rough() {
		moves = shortlist(&s.seen, moves)
	}
	m, v := s.judge.Best(moves)
	*known = choice{seen, m, v}
	return m, s.outcomeOf(v), len(moves)
}

// theirMove is another seat's choice, and the nodes that it took. It plays for what the asker plays for.
func (s *Searcher) theirMove() (m engine.Move, nodes int) {
	sight := s.moversSight(belief.Everything)
	moves := shortlist(sight, fewerColors(sight, s.moves))
	if m = moves[0]; len(moves) > 1 {
		s.judge.Look(s.Net, sight, &s.theirGoal)
		m, _ = s.judge.Best(moves)
	}
	return m, len(moves)
}

func (s *Searcher) moversSight(recall belief.Recall) *belief.Sight {
	t := &s.table
	s.seen = belief.Sight{Turn: &t.Turn, Hand: t.Hand(), Memory: &s.memory, Recall: recall, Team: 1 << t.Seat}
	if s.seen.Forgetful = t.Seat == 0 && s.Sight.Forgetful; s.Sight.Allied(t.Seat) {
		s.seen.Team = s.Sight.Team
	}
	if backs := s.Sight.Backs; backs != nil { // the others see the backs, whether or not the asker was told of any
		s.seen.Watch(t, &s.backs, belief.Insight{Backs: backs.Insight.Backs || t.Seat != 0, Pairs: backs.Insight.Pairs})
	}
	return &s.seen
}

// result is the asker's value, if the leg is over for it.
func (s *Searcher) result() (_ goal.Value, over bool) {
	t, team := &s.table, s.Sight.Team
	if t.Over() && (s.Goal.Objective != goal.Place || team>>t.Winner&1 != 0 || t.Winner != t.Seat || !t.PlayOn()) {
		return learned.Outcome(t, team), true
	}
	if team&^t.Out == 0 {
		return learned.Defeat(t, team), true
	}
	return goal.Value{}, false
}
