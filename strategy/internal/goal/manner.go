package goal

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Style is the manner of a player's play.
type Style uint8

// The styles. They have the numbers of package strategy's.
const (
	// Brisk players count a win for less the later it comes, and build no hoard.
	Brisk Style = iota
	// Strongest players do whatever wins.
	Strongest
	// Natural players play a card whenever one plays, and keep a drawn one only if it is a wild.
	Natural
)

// taperBelow is the share of a win that is left when the toll starts to taper off, so that a late win stays better than a loss.
const taperBelow = 0.25

// Toll is what the wait for a win takes off the worth of a value. Only a win is worth less for coming late, so
// nobody gains by helping another out.
func (g *Goal) Toll(v Value) float32 {
	if g.Style != Brisk {
		return 0
	}
	toll := float32(g.Impatience * v.Delay)
	if rest := float32(taperBelow * v.Win); toll > v.Win-rest && rest > 0 {
		return v.Win - float32(rest*float32(exp(-float64(min((toll-v.Win)/rest+1, 10)))))
	}
	return toll
}

// Declines reports whether a move leaves unplayed a card that the mover could play in its own turn.
// Ending a run, not jumping in and taking a debt are other kinds of choice.
func Declines(turn *engine.Turn, m engine.Move) bool {
	return (m.Action == uno.Draw || m.Action == uno.Pass) && turn.Debt == 0 && turn.Stage == engine.InTurn
}

// Unnatural reports whether a natural player shuns a move, so long as some card plays.
func Unnatural(turn *engine.Turn, m engine.Move) bool {
	return m.Action == uno.Draw || Declines(turn, m) && !turn.Drawn.IsWild()
}

// The bounds of patience.
const (
	leastSupply = 12 // cards left to draw
	mostHoarded = 26 // cards in the hand
	// A brisk player declines only with at most so many cards, or a few more if it would have to spend a wild.
	briskHand, briskHandForWild = 11, 14
)

// Hurried reports whether the mover must play whenever a card plays, because waiting could go on for
// ever. It could where a short hand is taken away, so that nobody dares to have one; where nothing
// more can be drawn; and where a hoard has grown already.
func Hurried(s *belief.Sight) bool {
	turn, size := s.Turn, s.Hand.Size()
	return size >= mostHoarded || turn.Full(size) || turn.NumbersMoveHands() && !drawEndsTheWait(turn) || s.Supply() < leastSupply
}

// drawEndsTheWait reports whether a draw ends in a play or a knockout, as in No Mercy.
func drawEndsTheWait(t *engine.Turn) bool {
	return t.Rules.KnockoutAt > 0 && t.Rules.DrawUntilPlayable && t.AfterDraw() == engine.MustPlay
}

// Shuns reports whether the player ranks a move below the plays, if there are any.
func (g *Goal) Shuns(s *belief.Sight, m engine.Move) bool {
	return g.Style == Natural && Unnatural(s.Turn, m) || Declines(s.Turn, m) && (Hurried(s) || g.Style == Brisk && hoards(s))
}

// hoards reports whether the mover holds too many cards for a brisk player to decline one.
func hoards(s *belief.Sight) bool {
	size := s.Hand.Size()
	return size > briskHandForWild || size > briskHand && s.Turn.Playable(s.Hand).Meets(engine.Colored)
}

// Options takes the move that the player shuns off the legal moves, which have it last.
func (g *Goal) Options(s *belief.Sight, moves []engine.Move) []engine.Move {
	if last := len(moves) - 1; moves[0].Action == uno.Play && g.Shuns(s, moves[last]) {
		return moves[:last]
	}
	return moves
}

// DreadsFirstOut reports whether all is lost once an opponent has gone out.
func (g *Goal) DreadsFirstOut(turn *engine.Turn) bool {
	return g.Objective != Place || turn.Playing() == 2
}
