package rollout

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/goal"
	"github.com/unostrat/unostrat/strategy/internal/learned"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/internal/meter"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

// sightOf is what the mover sees of a table, with no past.
func sightOf(turn *engine.Turn, hand *engine.Hand, sizes ...int) *belief.Sight {
	memory := new(belief.Memory)
	memory.Reset(&learned.Shipped().For(turn.Seats, new(profile.Profile)).Evidence, turn, sizes)
	return &belief.Sight{Turn: turn, Hand: hand, Memory: memory, Recall: belief.Everything, Team: 1 << turn.Seat}
}

// underWay is a game under any rules, with seat 0 to move.
func underWay(rng *engine.Rand) (*engine.Table, *belief.Sight) {
	t := new(engine.Table)
	for t.Over() || t.Seat != 0 {
		t.Deal(enginetest.RandomRules(rng), 2+rng.Intn(3), engine.OnAnyCard, engine.Rand(rng.Uint64()))
		for n := rng.Intn(30); n > 0 && !t.Over(); n-- {
			t.Apply(policy.RandomMove(t, rng))
		}
	}
	var sizes []int
	for seat := range t.Hands {
		sizes = append(sizes, t.Hands[seat].Size())
	}
	return t, sightOf(&t.Turn, t.Hand(), sizes...)
}

func TestRememberedChoicesSaveNodesAndChangeNothing(t *testing.T) {
	rng := engine.NewRand(1, 0)
	var saved int
	for range 150 {
		table, sight := underWay(&rng)
		var sampler belief.Sampler
		sampler.Reset(sight, nil, nil, 1)
		var keeping, forgetting Searcher
		for _, s := range []*Searcher{&keeping, &forgetting} {
			budget := meter.New(t.Context(), math.MaxInt, time.Time{})
			s.Problem = Problem{Net: &learned.Shipped().For(table.Seats, new(profile.Profile)).Net, Sight: sight, Goal: new(goal.Goal), Meter: &budget}
			s.weights = middleLine
		}
		moves := table.Moves(nil)
		for range 12 {
			keeping.experts = sampler.Deal(&keeping.deal, deckCards, &rng)
			forgetting.experts = keeping.experts
			forgetting.deal.CopyFrom(&keeping.deal)
			for _, m := range moves[:min(len(moves), 3)] {
				forgetting.choices = choices{}
				got, _ := keeping.playOut(m, new(Line))
				if want, _ := forgetting.playOut(m, new(Line)); got != want {
					t.Fatalf("under %+v, %v comes to %v, and to %v from memory", table.Rules, m, want, got)
				}
			}
		}
		saved += forgetting.Meter.Used() - keeping.Meter.Used()
	}
	if saved <= 0 {
		t.Errorf("%d nodes saved", saved)
	}
}

func TestAShortlistIsSomeOfTheLegalMoves(t *testing.T) {
	rng := engine.NewRand(2, 0)
	for range 3000 {
		table, sight := underWay(&rng)
		legal := table.Moves(nil)
		kept := shortlist(sight, slices.Clone(legal))
		if len(kept) == 0 || slices.ContainsFunc(kept, func(m engine.Move) bool { return !slices.Contains(legal, m) }) {
			t.Fatalf("under %+v, it keeps %v of %v", table.Rules, kept, legal)
		}
	}
}

func TestAShortlistGrowsAsAnotherSeatNearsTheEnd(t *testing.T) {
	const red, green = 0, 2
	turn := engine.Turn{
		Rules: uno.Rules{Decks: 1}, Seats: 3, Step: 1, Top: engine.NewCard(red, 5), Color: red, Drawn: engine.NoCard, Previous: engine.NoColor,
	}
	var hand engine.Hand
	for _, card := range []engine.Card{engine.NewCard(red, 1), engine.NewCard(red, 8), engine.NewCard(green, 5), enginetest.Wild} {
		hand.Add(card)
	}
	for next, want := range map[int]string{
		7: "[R8 G5]",
		2: "[R8 Wild as red G5]",
		1: "[R8 Wild as red Wild as yellow Wild as green Wild as blue G5 draw]",
	} {
		if got := fmt.Sprint(shortlist(sightOf(&turn, &hand, 4, next, 7), turn.MovesOf(&hand, nil))); got != want {
			t.Errorf("before a hand of %d it keeps %s, want %s", next, got, want)
		}
	}
}

// The asker draws itself out of the game, and its teammate, who is next, holds a lone wild.
func TestATeammatePlaysOnForAnAskerWhoIsKnockedOut(t *testing.T) {
	const red, green = 0, 2
	turn := engine.Turn{
		Rules: uno.Rules{Decks: 1, KnockoutAt: 10}, Seats: 3, Step: 1, Top: engine.NewCard(red, 5), Color: red, Drawn: engine.NoCard, Previous: engine.NoColor,
	}
	var hand engine.Hand
	for rank := range 9 {
		hand.Add(engine.NewCard(green, rank))
	}
	sight, rng := sightOf(&turn, &hand, 9, 1, 7), engine.NewRand(3, 0)
	sight.Team = 0b011
	var sampler belief.Sampler
	sampler.Reset(sight, []belief.Known{{Seat: 1, Card: enginetest.Wild}}, nil, 1)
	budget := meter.New(t.Context(), math.MaxInt, time.Time{})
	s := Searcher{Problem: Problem{Net: &learned.Shipped().For(3, new(profile.Profile)).Net, Sight: sight, Goal: new(goal.Goal), Meter: &budget}, weights: middleLine}
	sampler.Deal(&s.deal, deckCards, &rng)
	if got, _ := s.playOut(turn.Plain(uno.Draw), new(Line)); got.Win < 0.999 {
		t.Errorf("the team wins %v", got.Win)
	}
}
