package review

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/track"
)

// account sums up a player's decisions.
type account struct {
	Player
	// These are in wins: how much the mistake surely cost, and the find surely gained.
	mistake, find float64
	tally         tally
	habits        [habitKinds]Habit
	scenes        []scene // of the Curve's moves
	cards         CardLuck
	leg           Rating // of this one alone
	stopped       bool   // before the end of the log
}

func newAccount(replay *track.Table, player int) *account {
	ids, side := replay.Players(), 0
	for other := range ids {
		if replay.Allied(player, other) {
			side++
		}
	}
	return &account{Player: Player{ID: ids[player], FairShare: float64(side) / float64(len(ids))}, leg: Rating{Player: ids[player]}}
}

// add takes in the decision that a choice came to, and its index in the report.
func (a *account) add(c *choice, d *Decision, index int) {
	a.Decisions++
	a.Grades[d.Grade]++
	a.TotalLoss += d.Loss
	stake := c.stake()
	a.Stake += stake
	a.tally.add(d.Grade, stake)

	if sure := c.lossOf(c.played, 1); d.Grade >= Inaccuracy && sure > a.mistake {
		a.mistake, a.CostliestMistake = sure, &Remark{Decision: index, Text: d.Remark}
	}
	if a.isBestFind(c) {
		a.find, a.BestFind = c.sureLead(), &Remark{Decision: index, Text: d.Remark}
	}
	if kind := habitOf(d); d.Grade >= Inaccuracy && kind != NoHabit {
		h := &a.habits[kind]
		h.Kind, h.Decisions, h.Loss = kind, append(h.Decisions, index), h.Loss+d.Loss
	}
}

// isBestFind reports whether a move would be the player's best so far.
func (a *account) isBestFind(c *choice) bool {
	const least = 0.01 // of a win
	return c.sureLead() > max(a.find, least)
}

// see takes in one of the player's moves, chosen or not.
func (a *account) see(moment Moment, s scene, cards CardLuck) {
	a.Curve, a.scenes = append(a.Curve, moment), append(a.scenes, s)
	a.cards = CardLuck{a.cards.Gain + cards.Gain, a.cards.Variance + cards.Variance}
}

// rate takes in what a choice shows of the player's level.
func (a *account) rate(c *choice, e Evidence) {
	a.leg.Add(&e)
	fingerprint := uint32(engine.Mix(uint64(a.leg.LastLeg) + c.Fingerprint))
	a.leg.Legs, a.leg.FirstLeg, a.leg.LastLeg = 1, fingerprint, fingerprint
}

// close is for when the curve is whole.
func (a *account) close(book *phrasebook.Book, won bool) {
	if a.Decisions > 0 {
		a.MeanLoss = a.TotalLoss / float64(a.Decisions)
	}
	if a.Stake > 0 {
		a.Accuracy = a.tally.accuracy()
	}
	a.closeLuck(book, won)
	a.closeHabit(book)
}

// closeHabit picks the costliest of those that showed more than once.
func (a *account) closeHabit(book *phrasebook.Book) {
	for i := range a.habits {
		if h := &a.habits[i]; len(h.Decisions) > 1 && (a.Habit == nil || h.Loss > a.Habit.Loss) {
			a.Habit = h
		}
	}
	if h := a.Habit; h != nil {
		h.Text = book.Sentence("habit."+h.Kind.String(), phrasebook.Words{Count: len(h.Decisions)})
	}
}
