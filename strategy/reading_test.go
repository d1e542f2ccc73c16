package strategy

import (
	"math"
	"reflect"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/internal/policy"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestNoMercyHasFewerExpertsAndLongerMatches(t *testing.T) {
	rules, _ := uno.Preset("no-mercy")
	r := Request{View: viewOfHand(t, "R7,R-Skip,G5,B1", "R5", 7), Rules: rules, Budget: Budget{MaxNodes: 1}, Explain: true}
	r.Objective, r.Match = Match, Standing{Scores: []int{700, 300}}
	unset := rankedBy(t, Combined, r)
	if want := []Reading{{1, 0.15}}; !reflect.DeepEqual(unset.Readings, want) {
		t.Errorf("a stranger is read as %v", unset.Readings)
	}
	r.Match.Target = 1000
	if told := rankedBy(t, Combined, r); !reflect.DeepEqual(unset.Moves, told.Moves) {
		t.Errorf("without a target %+v, and to 1,000 %+v", unset.Moves, told.Moves)
	}
}

func TestAReadingCountsOverTheOpposition(t *testing.T) {
	r := Request{View: viewOfHand(t, "R7,R-Skip,G5,B1,Wild", "R5", 7, 0, 4), Budget: Budget{MaxNodes: 1}, Explain: true}
	if got, want := rankedBy(t, Combined, r).Readings, []Reading{{1, 0.3}, {3, 0.3}}; !reflect.DeepEqual(got, want) {
		t.Errorf("strangers are read as %v", got)
	}
	r.Opposition = Expert
	told := rankedBy(t, Combined, r)
	r.Opposition, r.Readings = Casual, []Reading{{3, 1}, {1, 1}}
	if read := rankedBy(t, Combined, r); !reflect.DeepEqual(read.Moves, told.Moves) || !reflect.DeepEqual(read.Readings, told.Readings) {
		t.Errorf("told %+v, and read %+v", told, read)
	}
	r.Readings = []Reading{{3, 0.6}}
	if got, want := rankedBy(t, Combined, r).Readings, []Reading{{1, 0}, {3, 0.6}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for field, readings := range map[string][]Reading{
		"readings[0].seat": {{0, 1}}, "readings[1].seat": {{1, 1}, {4, 1}}, "readings[1]": {{1, 1}, {1, 0}},
		"readings[0].expert": {{1, math.NaN()}}, "readings[1].expert": {{1, 1}, {3, 1.5}},
	} {
		r.Readings = readings
		_, err := Rank(t.Context(), &r)
		wantFieldError(t, err, field)
	}
}

func TestTheForecastFallsAsTheReadingRises(t *testing.T) {
	previous := 1.0
	for _, expert := range []float64{0, 0.2, 0.55, 1} {
		win := winOf(t, Request{View: viewOfHand(t, "R7,R-Skip,G5,G-Draw2,B1,Y8,Wild", "R5", 7), Readings: []Reading{{1, expert}}})
		if win > previous-0.02 {
			t.Errorf("wins %.3f at a reading of %v, and %.3f at a lower one", win, expert, previous)
		}
		previous = win
	}
}

// readAfterLeg is seat 0's last reading of seat 1, which is the evaluator or somebody of the population.
func readAfterLeg(t *testing.T, rules uno.Rules, expert bool, rng *engine.Rand) float64 {
	table, reading := &engine.Table{Logging: true}, float64(profile.Of(&uno.Rules{}).Stranger)
	table.Deal(rules, 2, engine.OnNumber, engine.Rand(rng.Uint64()))
	var habits policy.Habits
	habits.Draw(rng)
	blank := belief.Memory{Hands: make([]belief.Hidden, 2)}
	for !table.Over() {
		moves := table.Moves(nil)
		if len(moves) == 1 || table.Seat == 1 && !expert {
			table.Apply(habits.Move(table, &blank, rng))
			continue
		}
		r := Request{Rules: rules, Budget: Budget{MaxNodes: 1}, MaxMoves: 1, Explain: table.Seat == 0}
		enginetest.View(table, &r.View)
		ranking := rankedBy(t, Combined, r)
		if r.Explain {
			reading = ranking.Readings[0].Expert
		}
		for _, m := range moves {
			if m.Unpack() == ranking.Moves[0].Move {
				table.Apply(m)
			}
		}
	}
	return reading
}

func TestOneLegTellsAnExpertFromAnAmateur(t *testing.T) {
	t.Run("classic", func(t *testing.T) { wantExpertsReadHigher(t, uno.Rules{}, 30, 0.75) })
	t.Run("no mercy", func(t *testing.T) { wantExpertsReadHigher(t, enginetest.NoMercy, 60, 0.7) })
}

func wantExpertsReadHigher(t *testing.T, rules uno.Rules, legs int, least float64) {
	rng := engine.NewRand(20, 0)
	experts, amateurs := make([]float64, legs), make([]float64, legs)
	for i := range legs {
		experts[i], amateurs[i] = readAfterLeg(t, rules, true, &rng), readAfterLeg(t, rules, false, &rng)
	}
	right := 0.0
	for _, expert := range experts {
		for _, amateur := range amateurs {
			if expert > amateur {
				right += 1 / float64(legs*legs)
			}
		}
	}
	if t.Logf("the expert is read higher in %.0f%% of the pairs", 100*right); right < least {
		t.Fail()
	}
}
