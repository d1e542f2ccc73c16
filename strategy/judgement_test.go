package strategy

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestNoLevelGivesTheLegToAKnownCard(t *testing.T) {
	rng, deck, tried := engine.NewRand(4, 0), engine.Classic().AppendTo(nil), 0
	deal := func() uno.Card { return deck[rng.Intn(len(deck))].Unpack() }
	for tried < 200 {
		last := deal()
		r := Request{Budget: Budget{MaxNodes: 1 + 300*rng.Intn(2)}, Skill: 1 + rng.Intn(MaxSkill), Evaluator: Evaluator(rng.Intn(3))}
		r.View = uno.View{Hand: []uno.Card{deal(), deal(), deal(), deal()}, Top: deal(), Opponents: []int{1, 5}, Known: []uno.KnownCard{{Seat: 1, Card: last}}}
		if r.View.Top.IsWild() || last.IsWild() {
			continue
		}
		fatal := func(m RankedMove) bool {
			passes := m.Card.Rank.IsNumber() || m.Card.Rank == uno.Wild
			return passes && (m.Color == last.Color || m.Card.Rank == last.Rank)
		}
		if moves := rankedBy(t, r.Evaluator, r).Moves; slices.ContainsFunc(moves, fatal) {
			// A low level plays a card even if every one is fatal.
			spared := r.Skill > 8 || slices.ContainsFunc(moves, func(m RankedMove) bool { return m.Action == uno.Play && !fatal(m) })
			if tried++; fatal(moves[0]) && spared {
				t.Fatalf("%v in %+v", moves[0].Move, r)
			}
		}
	}
}

func TestANaturalPlayerPlaysWhenACardPlays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawGame(t)
		r := Request{
			Rules: table.Rules, Style: Natural, Budget: Budget{MaxNodes: rapid.SampledFrom([]int{1, 400}).Draw(t, "nodes")},
			Evaluator: rapid.SampledFrom([]Evaluator{Combined, Combined, Dijkstra, Minimax}).Draw(t, "evaluator"),
			Skill:     rapid.SampledFrom([]int{0, 0, 8}).Draw(t, "skill"),
		}
		enginetest.View(table, &r.View)
		best := mustRank(t, &r).Moves[0]
		keepsDrawn := best.Action == uno.Pass && r.View.Drawn != uno.Card{} && !r.View.Drawn.IsWild()
		if table.Choice == uno.NoColorChoice && !table.Playable(table.Hand()).Empty() && (best.Action == uno.Draw || keepsDrawn) {
			t.Fatalf("%v in %+v", best.Move, r.View)
		}
	})
}

func winOf(t *testing.T, r Request) float64 {
	r.Budget.MaxNodes = 1
	return rankedBy(t, Combined, r).Moves[0].WinProbability
}

func TestStyleAndOppositionChangeTheForecast(t *testing.T) {
	view := viewOfHand(t, "R7,R-Skip,G5,G-Draw2,B1,Y8,Wild", "R5", 7)
	expert := winOf(t, Request{View: view, Opposition: Expert, Style: Strongest})
	if casual := winOf(t, Request{View: view, Opposition: Casual}); casual < expert+0.05 {
		t.Errorf("wins %v against an expert, and %v against a casual player", expert, casual)
	}
	if natural := winOf(t, Request{View: view, Opposition: Expert, Style: Natural}); natural > expert-0.02 {
		t.Errorf("wins %v by any means, and %v playing naturally", expert, natural)
	}
}

func TestAnOpeningHandHasAboutItsShareOfALargeTable(t *testing.T) {
	for _, seats := range []int{20, 64} {
		view := viewOfHand(t, "R7,R2,G5,G-Skip,B1,Y8,Y3", "R5", slices.Repeat([]int{7}, seats-1)...)
		if share := winOf(t, Request{View: view, Opposition: Expert}) * float64(seats); share < 0.4 || share > 1.6 {
			t.Errorf("at %d seats it has %.2f fair shares", seats, share)
		}
	}
}

func TestAMatchIsPlayedByItsScores(t *testing.T) {
	best := func(scores ...int) RankedMove {
		r := Request{View: viewOfHand(t, "R7,Wild,G5,B1", "R5", 4), Objective: Match, Match: Standing{Scores: scores}, Budget: Budget{MaxNodes: 1}}
		return rankedBy(t, Combined, r).Moves[0]
	}
	if m := best(499, 499); math.Abs(m.Score-m.WinProbability) > 1e-3 || !strings.Contains(m.Reason, "wins the match") {
		t.Errorf("at match point the leg is the match: %+v", m)
	}
	behind, level, ahead := best(0, 400).Score, best().Score, best(400, 0).Score
	if behind > 0.15 || math.Abs(level-0.5) > 0.08 || ahead < 0.85 {
		t.Errorf("behind %v, level %v, ahead %v", behind, level, ahead)
	}
	for field, standing := range map[string]Standing{
		"match.scores": {Scores: []int{1, 2, 3}}, "match.scores[1]": {Scores: []int{0, 200}, Target: 200}, "match.target": {Target: 1 << 20},
	} {
		_, err := Rank(t.Context(), &Request{View: viewOfHand(t, "R7", "R5", 4), Objective: Match, Match: standing})
		wantFieldError(t, err, field)
	}
}

func TestALevelMatchBetweenTeamsIsAboutEven(t *testing.T) {
	r := Request{View: viewOfHand(t, "R7,R2,G5,G-Skip,B1,Y8,Y3", "R5", 7, 7, 7), Objective: Match, Opposition: Expert, Budget: Budget{MaxNodes: 1}}
	r.View.Teammates = []int{2}
	if level := rankedBy(t, Combined, r).Moves[0].Score; math.Abs(level-0.5) > 0.03 {
		t.Errorf("it wins %.3f of the matches", level)
	}
}

func TestAPlaceIsScoredAsMinusThePlace(t *testing.T) {
	place := func(hand string, opponents ...int) float64 {
		return -rankedBy(t, Combined, Request{View: viewOfHand(t, hand, "R5", opponents...), Objective: Place}).Moves[0].Score
	}
	first, good, poor := place("R1", 5, 5, 5), place("R1,R2,Wild", 1, 9, 9), place("R1,G2,G3,B4,B6,Y7,Y8,G9,B9,Y0", 2, 2, 2)
	if first != 1 || good < 1.1 || good > 2.2 || poor < 3 || poor > 4 {
		t.Errorf("places %v, %v and %v", first, good, poor)
	}
	other := rankedBy(t, Minimax, Request{View: viewOfHand(t, "R1,R2", "R5", 5, 5), Objective: Place})
	if len(other.Warnings) != 1 || !strings.HasPrefix(other.Warnings[0], "objective") {
		t.Errorf("minimax does not say that it knows no places: %q", other.Warnings)
	}
}
