package strategy

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// faultOfHint holds the best move's hint against the whole hand and table. It is empty if there is none.
func (c *trial) faultOfHint() string {
	best := &c.ranking.Moves[0]
	if len(best.Factors) < 2 {
		return ""
	}
	if fault := c.faultOfReason(best); fault != "" || c.request.Language != "en" {
		return fault
	}
	return c.faultOfWords(best)
}

func kindIn(factors []uno.Factor, kinds ...uno.FactorKind) bool {
	return slices.ContainsFunc(factors, func(f uno.Factor) bool { return slices.Contains(kinds, f.Kind) })
}

// outdoes reports whether a move has more of what the main reason praises in the best.
func (c *trial) outdoes(m, best uno.Move, kind uno.FactorKind) bool {
	more := func(measure func(uno.Move) int) bool { return measure(m) > measure(best) }
	color := func(m uno.Move) engine.Set { return engine.PackColor(m.Color).Set() }
	plain := func(m uno.Move) bool {
		return m.Card.Rank.IsNumber() && c.table.Rules.HandEffect(m.Card.Rank) == uno.LeavesHands
	}
	switch kind {
	case uno.FactorKeeps:
		return plain(m) && !plain(best)
	case uno.FactorShedsPoints:
		return m.Card.Points() > best.Card.Points() && (c.request.Objective == Points || m.Card.Rank.IsNumber())
	case uno.FactorHoldsColor:
		return m.Target == 0 && c.table.Rules.HandEffect(m.Card.Rank) == uno.LeavesHands && more(func(m uno.Move) int { return c.left(m).CountIn(color(m)) })
	case uno.FactorScarceColor:
		return more(func(m uno.Move) int { return -c.unseen(color(m)) })
	case uno.FactorPlentifulColor:
		return more(func(m uno.Move) int { return c.unseen(color(m)) })
	case uno.FactorSafeColor:
		return more(func(m uno.Move) int { return -c.unseen(color(m).And(engine.Actions)) })
	case uno.FactorKeepsOptions:
		return plain(m) && more(func(m uno.Move) int { return c.unseen(followedBy(c.left(m))) })
	case uno.FactorShedsColor:
		return more(func(m uno.Move) int { return -c.left(m).Size() })
	case uno.FactorTakesHand:
		return m.Target != 0 && more(func(m uno.Move) int { return -c.after(m).Hands[c.table.Seat].Size() })
	case uno.FactorRareNumber:
		return m.Card.Rank.IsNumber() && more(func(m uno.Move) int {
			return -c.unseen(engine.OfRank(engine.PackCard(m.Card)).Without(color(m)))
		})
	default:
		return false
	}
}

func (c *trial) faultOfReason(best *RankedMove) string {
	t, rival, main := c.table, best.Factors[0].Other, best.Factors[1]
	for _, m := range c.ranking.Moves[1:] {
		considered := m.Move != rival && m.Color != uno.NoColor && m.Action != uno.Draw && m.Action != uno.Pass && (best.Card.IsWild() || !m.Card.IsWild())
		if considered && main.Move == best.Move && !kindIn(best.Factors, uno.FactorOutdone) && c.outdoes(m.Move, best.Move, main.Kind) {
			return m.String() + " does better by that"
		}
	}
	guesses := main.Kind == uno.FactorStuck || main.Kind == uno.FactorLacksColor
	ofColor := []uno.FactorKind{
		uno.FactorHoldsColor, uno.FactorHoldsAction, uno.FactorScarceColor, uno.FactorSafeColor, uno.FactorDrewOn, uno.FactorChose,
		uno.FactorLeftColor, uno.FactorFollowed, uno.FactorStuck, uno.FactorLacksColor,
	}
	switch {
	case guesses && main.Chance < 1:
		return "the player cannot check that"
	case t.Debt > 0 && t.Choice == uno.NoColorChoice && slices.Contains(ofColor, main.Kind):
		return "a debt is open"
	}
	return ""
}

var unnamed = regexp.MustCompile(`other card|other way|It's close`)

func (c *trial) faultOfWords(best *RankedMove) string {
	t, says := c.table, func(words string) bool { return strings.Contains(best.Hint, words) }
	rival, next := best.Factors[0].Other, c.after(best.Move)
	held := func(m uno.Move) int { return t.Hand().CountIn(engine.PackColor(m.Color).Set()) }
	longer := slices.ContainsFunc(c.ranking.Moves, func(m RankedMove) bool { return m.Card == best.Card && held(m.Move) > held(best.Move) })
	brief := len(strings.Fields(best.Hint)) <= 16 // a longer one may have had no room for its rival
	named := says(", not ") || says("instead of") || says(" or ") || says("though") || best.Factors[1].Kind == uno.FactorKeeps
	switch {
	case unnamed.MatchString(best.Hint):
		return "it does not say what it means"
	case says("nearly out") && slices.Min(c.request.View.Opponents) <= 2:
		return "somebody is nearly out"
	case says("an action card") && !t.Playable(t.Hand()).Without(engine.Numbers).Empty():
		return "an action card plays"
	case kindIn(best.Factors, uno.FactorOutdone) && !named && brief:
		return "it does not name its rival"
	case strings.HasPrefix(best.Hint, "Only") && longer && best.Target == 0 && (held(rival) <= held(best.Move) || !says(rival.Color.String())):
		return "it does not say why not the longest colour"
	case best.Action == uno.Draw && t.Debt > 0 && next.IsOut(t.Seat):
		return c.faultOfKnockout(best)
	}
	return ""
}

var number = regexp.MustCompile(`\d+`)

func (c *trial) faultOfKnockout(best *RankedMove) string {
	debt := strconv.Itoa(c.table.Debt)
	switch {
	case !strings.Contains(best.Hint, "knocks you out") || !strings.Contains(best.Reason, "knocked out"):
		return "it is a knockout"
	case cmp.Or(number.FindString(best.Hint), debt) != debt || number.FindString(best.Reason) != debt:
		return "the debt is " + debt
	case len(best.Plan) > 1 || len(c.request.View.Teammates) == 0 && !strings.HasSuffix(best.Reason, "knocked out."):
		return "nothing follows a knockout"
	}
	return ""
}
