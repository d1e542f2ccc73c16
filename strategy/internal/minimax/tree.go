package minimax

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// MaxDepth is the deepest iteration, in plies.
const MaxDepth = 24

const (
	// quiescencePlies is how far past its depth a line may run on action cards.
	quiescencePlies = 4
	// maxPlies also leaves room for the draws and passes, which take no depth.
	maxPlies = 48
	// widest is how many of a position's moves are searched. It spares a big table's many swaps.
	widest   = 12
	infinity = 1 << 30
)

// Line is a way that a game may go on.
type Line struct {
	steps  [maxPlies]engine.Step
	length int
	winner int // at its end, or NoSeat
}

// Steps are the line's moves in order.
func (l *Line) Steps() []engine.Step { return l.steps[:l.length] }

func (l *Line) set(first engine.Step, rest *Line) {
	l.steps[0], l.winner = first, rest.winner
	l.length = 1 + copy(l.steps[1:], rest.Steps())
}

// frame is the storage of one ply.
type frame struct {
	table  engine.Table
	moves  []engine.Move
	line   Line        // the best from here
	killer engine.Move // the last move to cause a cutoff at this ply
}

// tree searches one table, whose hands and deck are all known.
type tree struct {
	static Static
	// greedy makes the opponents follow the rules of thumb in place of minimizing.
	greedy   bool
	meter    *meter.Meter
	nodeCost int
	// stopped says that the budget ran out, and that the value in hand means nothing.
	stopped bool
	// open says that some line was cut off before the game's end, so that more depth could tell more.
	open   bool
	frames [maxPlies + 1]frame
}

// after is the value of a move at a table. The line that follows it is left in frames[ply+1].
func (s *tree) after(t *engine.Table, m engine.Move, ply, depth, alpha, beta int) int {
	if s.meter.Limit()-s.meter.Used() < s.nodeCost || !s.meter.Spend(s.nodeCost) {
		s.stopped = true
		return 0
	}
	next := &s.frames[ply+1].table
	next.CopyFrom(t)
	next.Apply(m)
	return s.alphaBeta(ply+1, depth-pliesOf(t, next), alpha, beta)
}

// pliesOf is the depth that a move took. A draw takes none, nor does a move that leads to a decision
// between two turns: what follows ends the same turn.
func pliesOf(before, after *engine.Table) int {
	if after.Drawn != engine.NoCard && after.Seat == before.Seat || after.Stage != engine.InTurn {
		return 0
	}
	return 1
}

// alphaBeta is the team's value of the table at a ply, or a bound on it outside alpha and beta.
// Seats do not alternate sides, so a node maximizes or minimizes by whose turn it is.
func (s *tree) alphaBeta(ply, depth, alpha, beta int) int {
	f := &s.frames[ply]
	t := &f.table
	f.line.length, f.line.winner = 0, t.Winner
	if t.Over() {
		return s.outcome(t, ply)
	}
	maximizing := s.static.Team>>t.Seat&1 != 0
	best := infinity
	if maximizing {
		best = -infinity
	}
	moves, mayStand := s.options(ply, depth)
	if mayStand {
		best, s.open = s.static.Of(t), true
	}
	if i := slices.Index(moves, f.killer); i > 0 {
		moves[0], moves[i] = moves[i], moves[0]
	}
	for _, m := range moves {
		if maximizing {
			alpha = max(alpha, best)
		} else {
			beta = min(beta, best)
		}
		if alpha >= beta {
			break
		}
		v := s.after(t, m, ply, depth, alpha, beta)
		if s.stopped {
			break
		}
		if maximizing && v > best || !maximizing && v < best {
			best = v
			f.line.set(engine.Step{Seat: t.Seat, Move: m}, &s.frames[ply+1].line)
			if v <= alpha && !maximizing || v >= beta && maximizing {
				f.killer = m
			}
		}
	}
	return best
}

// outcome values a finished game, a little nearer to zero for each ply: win soon, and lose late.
func (s *tree) outcome(t *engine.Table, ply int) int {
	if s.static.Team>>t.Winner&1 != 0 {
		return s.static.Of(t) - (ply - 1)
	}
	return s.static.Of(t) + (ply - 1)
}

// options are the moves to search at a ply, the likeliest first, and whether the static value may
// stand in their place. Past the depth only a turn's rest, an action card or a last card is played:
// those change the value too much for the static one to be trusted.
func (s *tree) options(ply, depth int) (moves []engine.Move, mayStand bool) {
	f := &s.frames[ply]
	t := &f.table
	if ply == maxPlies || depth <= -quiescencePlies {
		return nil, true
	}
	quiescing := depth <= 0 && t.Debt == 0 && t.Drawn == engine.NoCard && t.Stage == engine.InTurn && t.Choice == uno.NoColorChoice
	loud := engine.Actions.Or(engine.DrawCards)
	if t.Hand().Size() == 1 {
		loud = engine.AllCards
	}
	plays := t.Playable(t.Hand())
	if quiescing && !plays.Meets(loud) {
		return nil, true
	}
	f.moves = t.Moves(f.moves[:0])
	moves = f.moves
	// A seat that sees the deck would draw on purpose only for a good card, so here none may.
	if last := len(moves) - 1; !plays.Empty() && t.Debt == 0 && moves[last].Action == uno.Draw {
		moves = moves[:last]
	}
	// Nor may it pick what follows a draw, or a Roulette's colour, by the hidden cards, or that would be worth a look at them.
	chooses := t.Drawn == engine.NoCard && t.Choice == uno.NoColorChoice && (!s.greedy || s.static.Team>>t.Seat&1 != 0)
	if chooses {
		moves = likeliest(t, moves, widest)
	} else {
		moves = likeliest(t, moves, 1)
	}
	if quiescing {
		moves = slices.DeleteFunc(moves, func(m engine.Move) bool { return !loud.Has(m.Card) })
	}
	return moves, quiescing && (chooses || len(moves) == 0)
}

// likeliest keeps the n moves that the rules of thumb rate highest, in that order. Ties fall by
// the sample, so that they favour no colour, and fall alike under every first move.
func likeliest(t *engine.Table, moves []engine.Move, n int) []engine.Move {
	if len(moves) == 1 {
		return moves
	}
	var ratings [widest + 1]int
	kept := 0
	for _, m := range moves {
		lot := engine.Mix(uint64(t.Deck.Rand) + m.Card.Key()<<16 + uint64(m.Color)<<8 + uint64(m.Target))
		rating, i := policy.Thumb(t, m)<<8|int(lot&0xff), kept
		for ; i > 0 && ratings[i-1] < rating; i-- {
			ratings[i], moves[i] = ratings[i-1], moves[i-1]
		}
		ratings[i], moves[i] = rating, m
		kept = min(kept+1, n)
	}
	return moves[:kept]
}

// aspire finds the exact value of a first move. It tries a narrow window around a guess first.
func (s *tree) aspire(t *engine.Table, m engine.Move, depth, guess int) int {
	width := s.static.Unit() / 4
	if s.static.ForPoints {
		width = 12 * s.static.Unit()
	}
	alpha, beta := guess-width, guess+width
	// Without a minimizer only a fail high could cut anything, and it would be searched again.
	if depth == 1 || s.greedy {
		alpha, beta = -infinity, infinity
	}
	for {
		switch v := s.after(t, m, 0, depth, alpha, beta); {
		case s.stopped || alpha < v && v < beta:
			return v
		case v <= alpha:
			alpha, beta = -infinity, v+1
		default:
			alpha, beta = v-1, infinity
		}
	}
}
