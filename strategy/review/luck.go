package review

import (
	"math"

	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
)

// CardLuck is what the cards that a player was given added to the chance to win, beyond what so many cards add on
// average. Over all that might have come, the Gain has a mean of 0 and the Variance.
type CardLuck struct{ Gain, Variance float64 }

// percentile is the share of the deals and draws that would have been worse.
func (l CardLuck) percentile() float64 {
	const normal = 1.702 // makes the logistic curve the normal one, to within 0.01
	if l.Variance == 0 {
		return 0.5
	}
	return float64(goal.Logistic(normal * l.Gain / math.Sqrt(l.Variance)))
}

// closeLuck judges the player's cards, whatever came of them. A winner who played well is given the credit.
func (a *account) closeLuck(book *phrasebook.Book, won bool) {
	const lucky, unlucky = 80, 20 // percentiles
	const playedWell = 0.8
	left := a.FairShare
	for _, m := range a.Curve {
		a.Luck, left = a.Luck+m.Win-left, m.Win-m.Loss
	}
	a.CardLuck, a.GoodLuck = a.cards.Gain, a.cards.percentile()
	percent, verdict := min(max(int(math.Round(100*a.GoodLuck)), 1), 99), "even"
	switch earned := won && a.Accuracy >= playedWell; {
	case earned && percent >= lucky:
		verdict = "well_used"
	case earned:
		verdict = "earned"
	case percent >= lucky:
		verdict = "good"
	case percent <= unlucky:
		verdict = "bad"
	}
	a.LuckText = book.Sentence("luck."+verdict, phrasebook.Words{Percent: percent})
}
