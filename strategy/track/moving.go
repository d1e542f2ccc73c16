package track

import (
	"errors"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// EndRun reports that the player of the top card lays no more cards in this turn. A run of 0s then
// passes the hands along, and a run of 7s waits for [Table.Swap]. Without an open run it does nothing.
//
// It is seldom needed, since that player's Pass or Swap ends a run too, and so does any move or view
// of another player. But without it, a jump-in on one's own card counts as part of the run.
func (t *Table) EndRun() {
	if t.RunOpen() {
		t.moveHands()
	}
}

// RunOpen reports whether the player of the top card may still lay more of a run.
func (t *Table) RunOpen() bool { return t.stage == engine.Running }

// Swap reports whom the player of the top card swapped hands with.
func (t *Table) Swap(target int) error { return t.swap(target, false) }

// swap takes a swap by any card, if it is told to.
func (t *Table) swap(target int, anyCard bool) error {
	play := t.history.latestPlay()
	switch err := t.checkPlaying(target); {
	case err != nil:
		return err
	case t.layer == nobody || play == nil || play.target != nobody || t.hand(t.layer).size == 0 ||
		t.top.Rank.Kind().Hands != uno.SwapsHands && !anyCard:
		return errors.New("no 7 or Wild-Swap is waiting for a swap")
	case target == t.layer:
		return t.fault(target, "played the %v, and cannot be its target", t.top.Rank)
	}
	t.stage = engine.InTurn
	t.history.addMove(uno.SwapsHands, t.layer, target)
	own, other := t.hand(t.layer), t.hand(target)
	*own, *other = other.passed(target, t.layer), own.passed(t.layer, target)
	return nil
}

// handEffect is what the top card does to the hands.
func (t *Table) handEffect() uno.HandEffect {
	if t.layer == nobody || t.hand(t.layer).size == 0 {
		return uno.LeavesHands
	}
	return t.law.Rules.HandEffect(t.top.Rank)
}

// moveHands lets the top card have its effect on the hands, once its run has ended and its colour is named.
func (t *Table) moveHands() {
	t.stage = engine.InTurn
	switch t.handEffect() {
	case uno.SwapsHands:
		if play := t.history.latestPlay(); play != nil && play.target == nobody {
			t.stage = engine.Swapping
		}
	case uno.RotatesHands:
		t.rotate()
		t.history.addMove(uno.RotatesHands, t.layer, nobody)
	case uno.ShufflesHands:
		t.shuffle()
		t.history.addMove(uno.ShufflesHands, t.layer, nobody)
	default:
	}
}

// rotation lists the players in play, and whose hand each gets when the hands pass along.
func (t *Table) rotation() (takers, givers []int) {
	takers = t.inPlay(nil, t.layer)
	givers = slices.Clone(takers)
	engine.Rotate(givers, t.step(), 0)
	return takers, givers
}

func (t *Table) rotate() {
	takers, givers := t.rotation()
	hands := make([]hand, len(takers))
	for i, giver := range givers {
		hands[i] = t.hand(giver).passed(giver, takers[i])
	}
	for i, taker := range takers {
		*t.hand(taker) = hands[i]
	}
}

func (t *Table) shuffle() {
	seats, cards := t.inPlay(nil, t.layer), 0
	for _, p := range seats {
		cards += t.hand(p).size
	}
	turn := engine.Turn{Seats: len(seats), Step: t.step()}
	for seat, p := range seats {
		*t.hand(p) = hand{size: turn.DealtOut(cards, seat)}
	}
}

// holderAfterRun is who now holds the hand that a player has once the open run, if any, has ended.
func (t *Table) holderAfterRun(player int) int {
	if t.stage != engine.Running || t.handEffect() != uno.RotatesHands || t.hand(player).size == 0 {
		return player
	}
	takers, givers := t.rotation()
	return givers[slices.Index(takers, player)]
}
