package policy

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// ThumbMove is a casual player's move, by Thumb. It looks at no hidden card.
func ThumbMove(t *engine.Table, rng *engine.Rand) engine.Move {
	var buffer [64]engine.Move
	moves := t.Moves(buffer[:0])
	if len(moves) == 1 || moves[0].Action == uno.Play && len(moves) == 2 && moves[1].Action != uno.Play && !t.Rules.LastZeroRotates {
		return moves[0]
	}
	best, bestScore := 0, -1<<31
	for i, m := range moves {
		if score := Thumb(t, m)<<4 | rng.Intn(16); score > bestScore {
			best, bestScore = i, score
		}
	}
	return moves[best]
}

// Thumb rates a legal move by rules of thumb: play rather than draw, save the wilds, move to the
// colour held most, hit a player who is nearly out or nearly knocked out, shed what can be shed, and swap
// for the shortest hand.
func Thumb(t *engine.Table, m engine.Move) int {
	hand := t.Hand()
	switch m.Action {
	case uno.Challenge:
		return -1001
	case uno.Draw, uno.Pass:
		return -1000
	case uno.Swap:
		return max(-t.Hands[t.TargetOf(m)].Size(), -999)
	}
	if winner := t.WinnerAfter(m, hand); winner != engine.NoSeat && winner != t.Seat {
		return -1002
	}
	score := 4 * heldOf(hand, m)
	if m.Action == uno.NameColor {
		return score
	}
	e := t.Foresee(m, hand)
	if m.Card.IsWild() {
		score -= 40 + max(m.Card.Penalty()-4, 0)
	}
	if e.Next == t.Seat && e.Debt == 0 {
		score += 6
	}
	if t.Hands[t.After(t.Seat, 1)].Size() <= 2 && stopsNext(t, &e) || threatensKnockout(t, &e) {
		score += 50
	}
	return max(score+8*cardsSaved(t, m, &e), -999)
}

// heldOf is how many cards the mover has of the colour that a move leaves, with the one laid but without those shed.
func heldOf(hand *engine.Hand, m engine.Move) int {
	if m.Color == engine.NoColor || engine.Shedders.Has(m.Card) {
		return 1
	}
	return hand.CountIn(m.Color.Set())
}

// threatensKnockout reports whether a play leaves another seat a debt that it must answer, or be out.
func threatensKnockout(t *engine.Table, e *engine.Effect) bool {
	return e.Debt > 0 && e.Next != t.Seat && t.KnocksOut(t.Hands[e.Next].Size()+e.Debt)
}

// stopsNext reports whether a play takes the next player's turn away, or makes that player draw.
func stopsNext(t *engine.Table, e *engine.Effect) bool {
	return e.Stage == engine.InTurn && (e.Next != t.After(t.Seat, 1) || e.Debt+e.Penalty > 0 || e.Choice != uno.NoColorChoice) && !rebounds(t, e)
}

// rebounds reports whether a play puts its own player in debt.
func rebounds(t *engine.Table, e *engine.Effect) bool {
	return e.Victim == t.Seat || e.Debt > 0 && e.Next == t.Seat
}

// cardsSaved is how much shorter a hand the mover gets by a play than by a plain one.
func cardsSaved(t *engine.Table, m engine.Move, e *engine.Effect) int {
	switch left, from := t.Hand().Size()-1, t.HandFrom(e, t.Seat); from {
	case t.Seat:
		if rebounds(t, e) && (e.Debt == 0 || t.Hand().CountIn(t.AnswersTo(m.Card, m.Color)) < 2) {
			return -e.Debt - e.Penalty
		}
		return t.Hand().Laid(m.Card) - 1
	case engine.NoSeat:
		cards := -1
		for seat := range t.Hands {
			cards += t.Hands[seat].Size()
		}
		return left - t.DealtOut(cards, t.Seat)
	default:
		return left - t.Hands[from].Size()
	}
}
