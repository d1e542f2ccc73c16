// Package forced finds forced wins: lines that empty the hand, or knock the only opponent out, before
// anyone else can play a card.
package forced

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// maxNodes bounds the hunt in one position. A hand from one deck needs a small part of
// it; it is there for hands of hundreds of action cards.
const maxNodes = 20000

// Finder hunts in one position at a time.
type Finder struct {
	// Line is the win last found, without its first move.
	Line []engine.Move

	turn     *engine.Turn
	hand     engine.Hand
	hidden   engine.Set
	nodes    int
	knockout Knockout
	// finishers never keep the turn, so a line can only end on one, on several of one number, or on one that sheds the rest.
	finishers engine.Set
}

// Knockout is how many more cards put the only opponent out. The zero value says that none do.
type Knockout struct{ Seat, Cards int }

// Look starts on a position, and reports whether any win is conceivable.
func (f *Finder) Look(turn *engine.Turn, hand *engine.Hand, knockout Knockout) bool {
	if f.finishers = turn.Handovers(hand.Set()); knockout.Cards == 0 && !goTogether(turn, hand, f.finishers) {
		return false
	}
	f.turn, f.hand, f.nodes, f.knockout = turn, *hand, 0, knockout
	return true
}

// goTogether reports whether all copies of some cards of a hand can leave it in one turn.
func goTogether(turn *engine.Turn, hand *engine.Hand, cards engine.Set) bool {
	if hand.CountIn(cards) <= 1 {
		return true
	}
	if shedders := cards.And(engine.Shedders); !shedders.Empty() {
		return cards.Without(shedders.First().Sheds()).Empty()
	}
	return cards.Without(turn.RunFollowers(cards.First())).Empty()
}

// Wins reports whether m starts a forced win, whichever of the hidden faces the others hold or draw.
func (f *Finder) Wins(m engine.Move, hidden engine.Set) bool {
	f.Line, f.hidden = f.Line[:0], hidden
	return (m.Action == uno.Play || m.Action == uno.NameColor && f.turn.Choice != uno.ColorChoiceRoulette) && f.wins(*f.turn, m)
}

// Any reports whether some play does.
func (f *Finder) Any(hidden engine.Set) bool {
	f.Line, f.hidden = f.Line[:0], hidden
	return f.goesOut(f.turn)
}

func (f *Finder) wins(turn engine.Turn, m engine.Move) bool {
	plays, top := m.Action == uno.Play, turn.Top
	if plays && f.hand.EmptiedBy(m.Card) {
		return turn.Finisher(m.Card) == turn.Seat
	}
	if plays {
		top = m.Card
	}
	effect := turn.Foresee(m, &f.hand)
	// A debt that can be neither passed on nor rightly challenged is taken.
	if effect.Next != turn.Seat && !turn.IsBluff(m, &f.hand) && !turn.AnswersTo(top, m.Color).Meets(f.hidden) {
		effect = turn.Taken(effect)
	}
	if f.knockout.Cards > 0 && effect.Victim == f.knockout.Seat {
		if effect.Penalty >= f.knockout.Cards {
			return true
		}
		f.knockout.Cards -= effect.Penalty
		defer func() { f.knockout.Cards += effect.Penalty }()
	}
	exposed := effect.Stage != engine.Running && turn.Twins(top).Meets(f.hidden)
	if effect.Next != turn.Seat || effect.Victim == turn.Seat || effect.Hands != uno.LeavesHands || exposed {
		return false
	}
	turn.Follow(&effect, top, m.Color)
	if plays { // a card that sheds keeps no turn
		f.hand.Remove(m.Card)
		defer f.hand.Add(m.Card)
	}
	return f.goesOut(&turn)
}

func (f *Finder) goesOut(turn *engine.Turn) bool {
	if f.nodes++; f.nodes > maxNodes || f.knockout.Cards == 0 && !f.hangsTogether(turn) {
		return false
	}
	var ways [engine.Colors]engine.Move
	for card := range turn.Playable(&f.hand).All {
		if f.finishers.Has(card) && !f.hand.EmptiedBy(card) && turn.RunFollowers(card).Empty() {
			continue
		}
		for _, m := range turn.AppendPlays(ways[:0], card, &f.hand) {
			if f.Line = append(f.Line, m); f.wins(*turn, m) {
				return true
			}
			f.Line = f.Line[:len(f.Line)-1]
		}
	}
	return false
}

// hangsTogether is a quick test that every forced win passes: some card may be played last, and there is
// a wild to reach each group of cards that colours and ranks do not connect to the top card.
func (f *Finder) hangsTogether(turn *engine.Turn) bool {
	last := f.hand.Set()
	if last.Meets(f.finishers) {
		last = last.And(f.finishers)
	}
	if last.Without(turn.CannotFinish()).Empty() {
		return false
	}
	left, reach := f.hand.Set().Without(engine.Wilds), engine.Follows(turn.Top, turn.Color)
	if turn.Debt > 0 {
		reach = turn.Answers()
	}
	for bridges := f.hand.CountIn(engine.Wilds.Without(f.finishers)); ; bridges-- {
		for left.Meets(reach) {
			card := left.And(reach).First()
			left, reach = left.Without(card.Set()), reach.Or(engine.Follows(card, card.Color()))
		}
		if left.Empty() || bridges == 0 {
			return left.Empty()
		}
		reach = left.First().Set()
	}
}
