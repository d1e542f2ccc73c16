package goal

import (
	"math"
	"slices"
	"testing"
)

func TestTheChanceOfAMatchKeepsTheOrderOfMerits(t *testing.T) {
	for _, needs := range [][]int{{500, 500}, {500, 70}, {70, 500}, {500, 200, 90, 400}} {
		var race Race
		race.Reset(needs, 1, 0)
		previous := 0.0
		for merit := -3.0; merit <= 4; merit += 0.125 {
			chance := race.chance(merit)
			if chance <= previous || chance >= 1 {
				t.Fatalf("needing %v, merit %v gives %v after %v", needs, merit, chance, previous)
			}
			previous = chance
		}
	}
}

func TestLogistic(t *testing.T) {
	for x := -12.0; x <= 12; x += 0.25 {
		if got, want := float64(Logistic(x)), 1/(1+math.Exp(-x)); math.Abs(got-want) > 1e-5 {
			t.Errorf("Logistic(%v) = %v, want %v", x, got, want)
		}
	}
	if Logistic(-1e9) <= 0 || Logistic(1e9) >= 1 {
		t.Error("an evaluation must never be certain")
	}
}

func TestALevelMatchOfTeamsIsEven(t *testing.T) {
	for _, c := range []struct{ team, sides int }{{1, 2}, {2, 2}, {3, 2}, {2, 3}} {
		var race Race
		race.Reset(slices.Repeat([]int{500}, 1+c.team*(c.sides-1)), c.team, 0)
		fair := 1 / float64(c.sides)
		if got := race.chance(float64(race.merit(Value{Win: float32(fair)}))); math.Abs(got-fair) > 0.02 {
			t.Errorf("%d teams of %d: each wins %.3f", c.sides, c.team, got)
		}
	}
}

// Four legs of 250 points are as long a way as about four classic ones.
func TestKnockoutPointsSetTheScaleOfAMatch(t *testing.T) {
	chance := func(own, other int, knockout float32, v Value) float64 {
		var race Race
		race.Reset([]int{own, other}, 1, knockout)
		return race.chance(float64(race.merit(v)))
	}
	classic := chance(170, 340, 0, Value{Win: 0.5, Loss: 42.5})
	if got := chance(500, 1000, 250, Value{Win: 0.5, Loss: 125}); math.Abs(got-classic) > 0.01 || got < 0.6 {
		t.Errorf("half way ahead wins %.3f, and in the classic game %.3f", got, classic)
	}
	g := Goal{Objective: Points, Knockout: 250, Bounty: 500}
	if got := g.Score(float64(g.Merit(Value{Win: 0.5, Points: 10})), 2); math.Abs(got-260) > 0.01 {
		t.Errorf("with two players out, half a win is worth %v points", got)
	}
}

func TestAWinIsWorthLessTheLaterItComesAndAlwaysMoreThanALoss(t *testing.T) {
	g := Goal{Impatience: 0.035}
	sooner := float32(1)
	for rounds := float32(0); rounds < 70; rounds++ {
		merit := g.Merit(Value{Win: 0.3}.After(rounds))
		if likelier := g.Merit(Value{Win: 0.4}.After(rounds)); merit <= 0 || merit >= sooner || likelier <= merit {
			t.Fatalf("after %v rounds the merit is %v, after one less %v, and with a better chance %v", rounds, merit, sooner, likelier)
		}
		sooner = merit
	}
}
