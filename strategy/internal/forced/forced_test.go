package forced

import (
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

// forces plays m on the open table, and tries every answer that the opponent has. Seat 0 must go
// out without drawing, and without the opponent playing a card.
func forces(from *engine.Table, m engine.Move) bool {
	e := from.Foresee(m, from.Hand())
	moved := e.Hands != uno.LeavesHands && from.Hand().Size() > 1
	if (from.Seat == 0) != (m.Action == uno.Play) || moved || e.Victim == 0 && !from.Hand().EmptiedBy(m.Card) || from.Seat != 0 && from.Debt == 0 || from.Stage == engine.Jumping {
		return false
	}
	var t engine.Table
	t.CopyFrom(from)
	if t.Apply(m); t.Over() {
		return t.Winner == 0
	}
	if t.Seat == 0 {
		return slices.ContainsFunc(t.Moves(nil), func(m engine.Move) bool { return forces(&t, m) })
	}
	return !slices.ContainsFunc(t.Moves(nil), func(m engine.Move) bool { return !forces(&t, m) })
}

func empties(hand engine.Hand, first engine.Move, rest []engine.Move) bool {
	for _, m := range append([]engine.Move{first}, rest...) {
		hand.Lay(m.Card)
	}
	return hand.Size() == 0
}

// pick leaves out the cards that need a table with two sides.
func pick(cards engine.Set, rng *engine.Rand) engine.Card {
	cards = cards.Without(engine.Flips).Without(enginetest.Card("Wild-DrawColor").Set())
	for range rng.Intn(cards.Len()) {
		cards = cards.Rest()
	}
	return cards.First()
}

func TestForcedWinsAgreeWithBruteForce(t *testing.T) {
	rng, found := engine.NewRand(1, 0), 0
	rarely := func() bool { return rng.Intn(5) == 0 }
	for range 10000 {
		rules := enginetest.RandomRules(&rng)
		if rules.HandLimit, rules.KnockoutAt = 0, 0; !rarely() {
			rules.Stacking, rules.ChallengeStacked = uno.StackingNone, false
		}
		top := pick(engine.Numbers, &rng)
		var table engine.Table
		table.Reset(&engine.Turn{Rules: rules, Seats: 2, Step: 1, Top: top, Color: top.Color(), Drawn: engine.NoCard, Previous: engine.NoColor})
		table.Deck.Order = engine.Stacked
		// The opponent holds every face that it might, so that no draw changes its answers.
		hidden := engine.AllCards
		if rarely() {
			hidden = engine.Numbers
		}
		for card := range hidden.All {
			table.Hands[1].Add(card)
		}
		table.Hands[0].Add(pick(engine.AllCards, &rng))
		for range rng.Intn(7) {
			table.Hands[0].Add(pick(engine.Actions.Or(engine.DrawCards), &rng))
		}
		for range rng.Intn(3) * rng.Intn(2) {
			table.Hands[0].Add(pick(engine.OfRank(table.Hands[0].Set().First()), &rng))
		}
		knockout := 0
		if rarely() {
			knockout = 1 + rng.Intn(8)
			table.Rules.KnockoutAt = table.Hands[1].Size() + knockout
		}
		table.Deck.Cards = slices.Repeat([]engine.Card{hidden.First()}, 100)
		var finder Finder
		conceivable := finder.Look(&table.Turn, table.Hand(), Knockout{Seat: 1 - table.Seat, Cards: knockout})
		for _, m := range table.Moves(nil) {
			got, want := conceivable && finder.Wins(m, hidden), forces(&table, m)
			if got != want || got && knockout == 0 && !empties(*table.Hand(), m, finder.Line) {
				t.Fatalf("%+v, %v from %v on %v: wins %v by %v, want %v", rules, m, table.Hand().AppendTo(nil), top, got, finder.Line, want)
			}
			if got {
				found++
			}
		}
	}
	if found < 300 {
		t.Errorf("only %d wins were tried", found)
	}
}

func TestNoHandOfOneDeckExhaustsTheHunt(t *testing.T) {
	rng, most := engine.NewRand(2, 0), 0
	for range 3000 {
		top := pick(engine.Numbers, &rng)
		turn := engine.Turn{Seats: 2, Step: 1, Top: top, Color: top.Color(), Drawn: engine.NoCard, Previous: engine.NoColor}
		var hand engine.Hand
		hand.Add(pick(engine.Numbers, &rng))
		share := rng.Float32()
		for card := range engine.Actions.Or(enginetest.WildFour.Set()).All {
			for range engine.Classic().Count(card) {
				if rng.Float32() < share {
					hand.Add(card)
				}
			}
		}
		var finder Finder
		finder.Look(&turn, &hand, Knockout{})
		for _, m := range turn.MovesOf(&hand, nil) {
			finder.Wins(m, engine.AllCards)
		}
		most = max(most, finder.nodes)
	}
	if t.Logf("at most %d nodes", most); most > maxNodes {
		t.Error("the hunt was cut short")
	}
}
