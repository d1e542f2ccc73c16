package goal

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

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
)

// Hurried reports whether the mover must play whenever a card plays, because waiting could go on for
// ever. It could where a short hand is taken away, so that nobody dares to have one; where nothing
// more can be drawn; and where a hoard has grown already. In No Mercy a draw is no way to wait, since
// it ends in a play or a knockout.
func Hurried(s *belief.Sight) bool {
	turn, size := s.Turn, s.Hand.Size()
	return size >= mostHoarded || turn.Full(size) || turn.NumbersMoveHands() && !merciless(turn) || s.Supply() < leastSupply
}

func merciless(t *engine.Turn) bool {
	return t.Rules.KnockoutAt > 0 && t.Rules.DrawUntilPlayable && t.AfterDraw() == engine.MustPlay && t.Rules.Deck.Extended()
}

// Shuns reports whether the player ranks a move below the plays, if there are any.
func (g *Goal) Shuns(s *belief.Sight, m engine.Move) bool {
	return g.Natural && Unnatural(s.Turn, m) || Declines(s.Turn, m) && Hurried(s)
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
