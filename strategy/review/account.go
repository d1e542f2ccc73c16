package review

import (
	"cmp"
	"math"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// account sums up a player's decisions.
type account struct {
	Player
	// These are in wins: what the moves lost of the Stake, and how much the mistake surely cost and the find surely gained.
	lost, mistake, find float64
	habits              [habitKinds]habit
	stopped             bool // before the end of the log
}

// habit gathers the decisions that went wrong in one way.
type habit struct {
	Habit
	// squaredMargins add up as variances do.
	squaredMargins float64
}

func (h *habit) sureLoss() float64 { return h.Loss - math.Sqrt(h.squaredMargins) }

func newAccount(replay *track.Table, player int) *account {
	ids, side := replay.Players(), 0
	for other := range ids {
		if replay.Allied(player, other) {
			side++
		}
	}
	return &account{Player: Player{ID: ids[player], FairShare: float64(side) / float64(len(ids))}}
}

// add takes in the decision that a choice came to, and its index in the report.
func (a *account) add(c *choice, d *Decision, index int) {
	a.Decisions++
	a.Grades[d.Grade]++
	a.TotalLoss += d.Loss
	lost, most := c.stake()
	a.lost, a.Stake = a.lost+lost, a.Stake+most

	if sure := c.lossOf(c.played, 1); d.Grade >= Inaccuracy && sure > a.mistake {
		a.mistake, a.CostliestMistake = sure, &Remark{Decision: index, Text: d.Remark}
	}
	if lead := sureLead(d) / c.PerWin; c.index == 0 && lead > a.find {
		a.find, a.BestFind = lead, &Remark{Decision: index, Text: d.Remark}
	}
	if kind := habitOf(d); d.Grade > Best && kind != NoHabit {
		h := &a.habits[kind]
		h.Kind, h.Decisions, h.Loss = kind, append(h.Decisions, index), h.Loss+d.Loss
		h.squaredMargins += float64(d.Played.Margin * d.Played.Margin)
	}
}

// sureLead is the least by which the best move beats its rival, or 0 if nobody would have missed it.
func sureLead(d *Decision) float64 {
	if len(d.Factors) < 2 || d.Factors[0].Kind != uno.FactorLeads {
		return 0
	}
	switch verdict, main := d.Factors[0], d.Factors[1]; {
	case main.Kind == uno.FactorOnlyCard, main.Kind == uno.FactorGoesOut && main.Count == 1:
		return 0
	case verdict.Move.Action == uno.Play && verdict.Other.Action != uno.Play:
		return 0
	default:
		return verdict.Gap - verdict.Margin
	}
}

// close is for when the curve is whole.
func (a *account) close(book *phrasebook.Book) Player {
	if a.Decisions > 0 {
		a.MeanLoss = a.TotalLoss / float64(a.Decisions)
	}
	if a.Stake > 0 {
		// In a short game one small slip could be all that was at stake, and should not cost the whole score.
		const least = 0.3 // of a fair share
		a.Accuracy = 1 - a.lost/max(a.Stake, least*a.FairShare)
	}
	a.closeLuck(book)
	a.closeHabit(book)
	a.TurningPoints = turningPoints(a.Curve)
	return a.Player
}

// closeLuck goes through what happened between each of the player's moves and the next, from the deal on.
func (a *account) closeLuck(book *phrasebook.Book) {
	var good, bad float64
	left := a.FairShare
	for _, m := range a.Curve {
		good, bad, left = good+max(m.Win-left, 0), bad+max(left-m.Win, 0), m.Win-m.Loss
	}
	if a.Luck, a.GoodLuck = good-bad, 0.5; good+bad > 0 {
		a.GoodLuck = good / (good + bad)
	}
	percent, verdict := int(math.Round(100*a.GoodLuck)), "even"
	if percent >= 60 {
		verdict = "good"
	} else if percent <= 40 {
		verdict = "bad"
	}
	a.LuckText = book.Sentence("luck."+verdict, phrasebook.Words{Count: percent})
}

// closeHabit picks the costliest of those that showed more than once, and whose cost is no noise.
func (a *account) closeHabit(book *phrasebook.Book) {
	highest := 0.0
	for i := range a.habits {
		if h := &a.habits[i]; len(h.Decisions) > 1 && h.sureLoss() > highest {
			highest, a.Habit = h.sureLoss(), &h.Habit
		}
	}
	if h := a.Habit; h != nil {
		h.Text = book.Sentence("habit."+h.Kind.String(), phrasebook.Words{Count: len(h.Decisions)})
	}
}

func turningPoints(curve []Moment) (points []TurningPoint) {
	const least, most = 0.1, 3
	for i := 1; i < len(curve); i++ {
		if change := curve[i].Win - curve[i-1].Win; math.Abs(change) >= least {
			points = append(points, TurningPoint{Moment: i - 1, Change: change})
		}
	}
	slices.SortStableFunc(points, func(a, b TurningPoint) int { return cmp.Compare(math.Abs(b.Change), math.Abs(a.Change)) })
	points = points[:min(len(points), most)]
	slices.SortFunc(points, func(a, b TurningPoint) int { return cmp.Compare(a.Moment, b.Moment) })
	return points
}
