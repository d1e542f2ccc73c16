package wording

import (
	"slices"
	"strings"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// mostWords keeps a hint to what is read at a glance.
const mostWords = 25

// Hint says what to do and the main reason, as a friend at the table would. It is of the best move, or of the one that
// the factors compare with it. One that would be too long first loses what qualifies its reason, and then its frame.
func (w Writer) Hint(factors []uno.Factor, ofBest bool) (text string) {
	frame, bare := w.frame(factors, ofBest), w.reason(factors[:min(len(factors), 2)])
	full := w.wordsFor(frame, factors, ofBest)
	shorter := full
	shorter.Reason = bare
	for _, said := range [...]words{full, shorter} {
		if text = w.Book.Sentence("hint."+frame, said); len(strings.Fields(text)) <= mostWords {
			return text
		}
	}
	best, _ := compared(factors)
	return w.Book.Sentence("hint.plain", words{Advice: w.advice(best), Reason: bare})
}

// wordsFor fills the gaps of a frame.
func (w Writer) wordsFor(frame string, factors []uno.Factor, ofBest bool) words {
	best, other := compared(factors)
	said := words{Advice: w.advice(best), Reason: w.reason(factors)}
	if frame == "only" || frame == "only_either" {
		said.Card, said.Advice = w.Book.Card(best.Card), w.choices(best)
	}
	switch {
	case frame == "either" || frame == "only_either":
		said.Other = w.alternative(best, other)
	case frame == "close":
		said.Deed = w.Deed(other)
	case ofBest && w.namesRival(factors):
		said.Advice = w.ratherThan(said.Advice, best, other)
	}
	if frame == "only" && mainReason(factors).Kind == uno.FactorOnlyCard {
		said.Reason = w.reason(factors[:1])
	}
	return said
}

// compared is the two moves of a verdict.
func compared(factors []uno.Factor) (best, other uno.Move) {
	if verdict := factors[0]; verdict.Kind == uno.FactorHeldBack {
		return verdict.Other, verdict.Move
	}
	return factors[0].Move, factors[0].Other
}

// within reports whether a verdict is a toss-up by no more than a share of a win. A wide margin can make one of a large gap.
func (w Writer) within(verdict uno.Factor, most float64) bool {
	return verdict.Kind == uno.FactorTossUp && verdict.Gap <= most*w.Task.Goal.ScorePerMerit(w.Task.Turn.Seats)
}

// The widest gaps that a player is told to ignore.
const (
	tinyGap  = 0.01 // from a draw to a play
	smallGap = 0.02
	alikeGap = 0.04 // between two numbers that nothing sets apart, so that the gap is most likely noise
)

// frame picks the sentence that goes round the advice and its reason. It says that a choice is close only where that helps:
// where there is nothing else to say, or where the advice is odd and the plain move would do.
func (w Writer) frame(factors []uno.Factor, ofBest bool) string {
	verdict, main := factors[0], mainReason(factors).Kind
	tossUp := w.within(verdict, smallGap) || main == uno.FactorAlike && w.within(verdict, alikeGap) || !ofBest && verdict.Kind == uno.FactorTossUp
	indifferent := tossUp && (main == uno.NoFactor || main == uno.FactorAlike || main == uno.FactorOnlyCard)
	switch onlyCard := has(factors, uno.FactorOnlyCard) && verdict.Other.Action == uno.Play; {
	case !ofBest && main == uno.FactorGoesOut && tossUp:
		return "as_good"
	case !ofBest && indifferent:
		return "no_matter"
	case !ofBest && tossUp:
		return "fine"
	case !ofBest:
		return "instead"
	case onlyCard && indifferent:
		return "only_either"
	case onlyCard:
		return "only"
	case indifferent && main != uno.FactorOnlyCard:
		return "either"
	case w.within(verdict, tinyGap) && verdict.Move.Action != uno.Play && verdict.Other.Action == uno.Play:
		return "close"
	default:
		return "plain"
	}
}

// namesRival reports whether the best move's hint must say what it is better than: if the reason holds only against that, or if
// that names a colour of which the hand has more. A card that is kept is named by the reason itself.
func (w Writer) namesRival(factors []uno.Factor) bool {
	best, other := compared(factors)
	held := func(m uno.Move) int { return w.Task.Hand.CountIn(engine.PackColor(m.Color).Set()) }
	names := best.Action == uno.NameColor || best.Card.NamesColor() && w.Task.Turn.Debt == 0
	passesOverLonger := names && best.Action == other.Action && best.Card == other.Card && held(other) > held(best)
	return passesOverLonger || has(factors, uno.FactorOutdone) && mainReason(factors).Kind != uno.FactorKeeps
}

func has(factors []uno.Factor, kind uno.FactorKind) bool {
	return slices.ContainsFunc(factors, func(f uno.Factor) bool { return f.Kind == kind })
}
