package strategy

import (
	"cmp"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/skill"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Request is a position and how to judge it. Only View is required.
type Request struct {
	View uno.View
	// Witness, which may be nil, takes the place of View.History. View must then be its player's, from its table.
	Witness   *Witness
	Rules     uno.Rules
	Evaluator Evaluator
	Objective Objective
	Budget    Budget
	// Seed picks the sampled hands and breaks ties. Nil derives it from the position.
	Seed     *uint64
	Dijkstra DijkstraOptions
	Minimax  MinimaxOptions
	// Allowed, when given, replaces the rules for this turn: exactly these moves are ranked.
	// A wild or a NameColor without a colour stands for all four, and a Swap without a target for
	// every seat. No View is then refused for being impossible under Rules.
	Allowed []uno.Move
	// Skill is from 1, who loses to a child, to MaxSkill. 0 is full strength too.
	Skill int
	// Model is what was learned. Nil is the embedded one.
	Model *Model

	Style      Style
	Opposition Opposition
	// Readings are where those of some seats start: what was known of them before the View's history.
	Readings []Reading
	// Match is the standing, for the objective of that name.
	Match Standing
	// MaxMoves, unless it is 0, keeps only so many of the best moves in the ranking.
	MaxMoves int
	// Explain adds each move's Hint, Comparison and Factors, and the ranking's Readings. In UNO Flip the ranking then rests on
	// what a person can see, and not on the pairing, unless there is a Skill or the Style is Strongest.
	Explain bool
	// Language is the BCP 47 tag of the hints. Without one they are in English.
	Language string
	// Names are the players by seat, the asker first. With them, sentences name no seat by its number.
	Names []string

	eager bool // no draw or pass may come before a play
}

// insight is what the asker makes of the backs of UNO Flip.
func (r *Request) insight() belief.Insight {
	if handicap := skill.Level(r.Skill); handicap != nil {
		return handicap.Insight
	}
	return belief.Insight{Backs: true, Pairs: !r.Explain || r.Skill == MaxSkill || r.Style == Strongest}
}

// MaxSkill is the skill level of full strength.
const MaxSkill = skill.Max

// Evaluator is a way to score moves.
type Evaluator uint8

// The evaluators.
const (
	Combined Evaluator = iota // the strongest: a learned evaluation, and search against a model of the opponents
	Dijkstra                  // the shortest path to the empty hand
	Minimax                   // alpha-beta over sampled hidden hands
)

// Objective is what the asker plays for.
type Objective uint8

// The objectives.
const (
	Win Objective = iota // the chance to go out first
	// Points is the leg's score: what the asker collects by winning, less what the asker's own
	// hand gives away by losing.
	Points
	// Match is the chance to reach the target of the request's Match first.
	Match
	// Place is the place in which the asker finishes, where play goes on after the first is out. A
	// score is minus the expected place among those who still hold cards.
	Place
)

// Standing is the state of a match of several legs.
type Standing struct {
	// Scores are by seat, the asker first. Without any, all are 0. Teammates have their side's.
	Scores []int
	// Target is the score that wins. 0 is DefaultTarget, or where knockouts score, the KnockoutTarget of No Mercy.
	Target int
}

// TargetUnder is the score that wins under some rules.
func (s *Standing) TargetUnder(rules *uno.Rules) int {
	if rules.KnockoutPoints > 0 {
		return cmp.Or(s.Target, KnockoutTarget)
	}
	return cmp.Or(s.Target, DefaultTarget)
}

// Limits on a match.
const (
	DefaultTarget  = 500
	KnockoutTarget = 1000
	MaxTarget      = 10_000
)

// Style is the manner of the asker's play.
type Style uint8

// The styles.
const (
	// Brisk is the strongest play that keeps a game at its usual length.
	Brisk Style = iota
	// Strongest does whatever wins, which is often to hoard cards through a long game.
	Strongest
	// Natural never puts a draw first while a card plays, and keeps a drawn card that plays only if
	// it is a wild. It is valued as a player who will go on so.
	Natural
)

// Budget limits the work for one ranking.
type Budget struct {
	// MaxNodes counts the positions that look-ahead may visit. 1 is no look-ahead: each move is
	// judged by evaluation alone. 0 is at most DefaultNodes, and fewer once the best move is clear.
	MaxNodes int
	// MaxTime, when positive, ends the search with the best ranking so far. So does the context's deadline.
	MaxTime time.Duration
	// Ceiling, when positive, is the most nodes whatever MaxNodes says. It is for shedding load: unlike
	// a lower MaxNodes, it does not make a search that would have stopped early spend all that it may.
	Ceiling int
}

// nodes is the most that a search may spend.
func (b Budget) nodes() int {
	nodes := cmp.Or(b.MaxNodes, DefaultNodes)
	if b.Ceiling > 0 {
		return min(nodes, b.Ceiling)
	}
	return nodes
}

// DefaultNodes is the budget of a request that sets none.
const DefaultNodes = 6000

// DijkstraOptions tune the card graph.
type DijkstraOptions struct {
	// Horizon is how many plays a path looks ahead. 0 is to the empty hand.
	Horizon int
	// The cost of each kind of edge. Nil is the default.
	Wild      *float64 // 0.5
	SameColor *float64 // 1
	SameRank  *float64 // 2
	DeadEnd   *float64 // 6
}

// MinimaxOptions tune the Minimax evaluator.
type MinimaxOptions struct {
	// Depth is the most plies to search. 0 leaves it to the budget.
	Depth     int
	Opponents OpponentModel
}

// OpponentModel is how Minimax expects the other seats to play.
type OpponentModel uint8

// The opponent models.
const (
	DefaultOpponents  OpponentModel = iota
	ParanoidOpponents               // each picks what is worst for the asker
	GreedyOpponents                 // each follows a rule of thumb, blind to the asker's hand
)
