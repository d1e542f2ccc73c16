package handlers

import (
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/strategy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// readRequest refuses only what a strategy.Request cannot represent.
func (c *rankCall) readRequest(m *unov1.RankMovesRequest) error {
	r := &c.request
	r.Dijkstra, r.Skill, r.Match = readDijkstra(m.GetDijkstra()), wire.Int(m.GetSkillLevel()), readStanding(m.GetMatch())
	r.MaxMoves, r.Explain, r.Language = wire.Int(m.GetMaxMoves()), m.GetExplain(), m.GetLanguage()
	if m != nil {
		r.Seed = m.Seed
	}
	var errs [9]error
	r.Rules, errs[0] = wire.Rules(m.GetRules())
	c.read = c.lists.For(r.Rules)
	r.View, errs[1] = c.read.View(m.GetState())
	r.Evaluator, errs[2] = readEvaluator(m.GetEvaluator())
	r.Objective, errs[3] = readChoice[strategy.Objective]("objective", m.GetObjective(), unov1.Objective_OBJECTIVE_PLACE)
	r.Budget, errs[4] = readBudget(m.GetBudget())
	r.Minimax, errs[5] = readMinimax(m.GetMinimax())
	r.Allowed, errs[6] = c.read.Moves("allowed_moves", m.GetAllowedMoves())
	r.Style, errs[7] = readStyle(m.GetStyle())
	r.Opposition, errs[8] = readOpposition(m.GetOpposition())
	return uno.FirstError(errs[:]...)
}

func readEvaluator(e unov1.Evaluator) (strategy.Evaluator, error) {
	switch e {
	case unov1.Evaluator_EVALUATOR_DIJKSTRA:
		return strategy.Dijkstra, nil
	case unov1.Evaluator_EVALUATOR_MINIMAX:
		return strategy.Minimax, nil
	default:
		return strategy.Combined, wire.Enum("evaluator", e, unov1.Evaluator_EVALUATOR_COMBINED)
	}
}

// readChoice reads an enum whose first value is the default, and is 0 in package strategy.
func readChoice[T ~uint8, E ~int32](field string, value, last E) (T, error) {
	return T(max(value-1, 0)), wire.Enum(field, value, last)
}

// readStyle takes the last value for the default, which is 0 in package strategy.
func readStyle(style unov1.Style) (strategy.Style, error) {
	return strategy.Style(style % unov1.Style_STYLE_BRISK), wire.Enum("style", style, unov1.Style_STYLE_BRISK)
}

func readStanding(m *unov1.Match) strategy.Standing {
	s := strategy.Standing{Target: wire.Int(m.GetTarget())}
	for _, score := range m.GetScores() {
		s.Scores = append(s.Scores, wire.Int(score))
	}
	return s
}

func readBudget(m *unov1.Budget) (strategy.Budget, error) {
	maxTime, err := wire.Duration("budget.max_time", m.GetMaxTime())
	return strategy.Budget{MaxNodes: wire.Int(m.GetMaxNodes()), MaxTime: maxTime}, err
}

func readDijkstra(m *unov1.DijkstraOptions) strategy.DijkstraOptions {
	if m == nil {
		return strategy.DijkstraOptions{}
	}
	return strategy.DijkstraOptions{
		Horizon: wire.Int(m.GetHorizon()),
		Wild:    m.Wild, SameColor: m.SameColor, SameRank: m.SameRank, DeadEnd: m.DeadEnd,
	}
}

func readMinimax(m *unov1.MinimaxOptions) (strategy.MinimaxOptions, error) {
	return strategy.MinimaxOptions{Depth: wire.Int(m.GetDepth()), Opponents: strategy.OpponentModel(m.GetOpponents())},
		wire.Enum("minimax.opponents", m.GetOpponents(), unov1.OpponentModel_OPPONENT_MODEL_GREEDY)
}
