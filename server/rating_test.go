package server

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// ratingOver is that of a player after ten legs against a casual one, from a first seed on.
func ratingOver(t testing.TB, service unov1.StrategyServiceClient, seed int, rules, player string, nodes uint64) (rating *unov1.Rating) {
	for leg := range 10 {
		request := savedGame(t, seed+leg, rules, player, "amateur")
		if request.Players, request.Budget.MaxNodes = []string{"p0"}, nodes; rating != nil {
			request.Ratings = []*unov1.Rating{rating}
		}
		rating = reviewOf(t, service, request).GetPlayers()[0].GetRating()
	}
	return rating
}

func TestARatingFindsABotsLevel(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for _, level := range []float64{1, 4, 8} {
		const trials = 4
		var found float64
		for trial := range trials {
			r := ratingOver(t, service, 10*trial, "classic", fmt.Sprint("combined:skill=", level), 1)
			if found += r.GetLevel() / trials; r.GetPlayer() != "p0" || r.GetLegs() != 10 || r.GetMargin() > 2.5 {
				t.Errorf("level %v: got %v", level, r)
			}
		}
		if math.Abs(found-level) > 1.2 {
			t.Errorf("level %v is rated %v", level, found)
		}
	}
}

func TestARatingIsTheSameInAnyStyleAndForAnyObjective(t *testing.T) {
	service, request := unov1.NewStrategyServiceClient(connect(t)), savedGame(t, 2, "classic", "random", "thumb")
	request.Style = unov1.Style_STYLE_STRONGEST
	want := reviewOf(t, service, request).GetPlayers()[0].GetRating()
	request.Style, request.Objective = unov1.Style_STYLE_NATURAL, unov1.Objective_OBJECTIVE_POINTS
	if got := reviewOf(t, service, request).GetPlayers()[0].GetRating(); !proto.Equal(got, want) || want.GetLegs() != 1 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARatingMustComeBackWhole(t *testing.T) {
	service, request := unov1.NewStrategyServiceClient(connect(t)), savedGame(t, 2, "classic", "random", "thumb")
	rating := reviewOf(t, service, request).GetPlayers()[0].GetRating()
	for _, spoil := range []func(*unov1.Rating){
		func(r *unov1.Rating) { r.Leads = nil },
		func(r *unov1.Rating) { r.Leads[3] = math.NaN() },
		func(r *unov1.Rating) { r.Variances[9] = -1 },
		func(r *unov1.Rating) { r.Variances[0] = math.Inf(1) },
	} {
		request.Ratings = []*unov1.Rating{rating, proto.CloneOf(rating)}
		spoil(request.GetRatings()[1])
		_, err := service.ReviewGame(t.Context(), request)
		wantRefusal(t, err, "ratings[1]")
	}
	rating.Player, request.Ratings = "P0", []*unov1.Rating{rating}
	response, err := service.ReviewGame(t.Context(), request)
	if w := response.GetWarnings(); err != nil || len(w) != 1 || !strings.HasPrefix(w[0], `ratings[0]: "P0" is not in this game`) {
		t.Errorf("got %q, %v", w, err)
	}
}

// BenchmarkRating rates each level's bot from ten two-seat legs, once an iteration. It reports the mean level and
// margin, and how often the margin covers the true level. Only the highest level needs a review that searches.
func BenchmarkRating(b *testing.B) {
	service := unov1.NewStrategyServiceClient(connect(b))
	for level := 1.0; level <= 10; level++ {
		b.Run(fmt.Sprint("level=", level), func(b *testing.B) {
			var found, margin, covered, trials float64
			nodes := uint64(1)
			if level == 10 {
				nodes = 0
			}
			for ; b.Loop(); trials++ {
				r := ratingOver(b, service, int(10_000*level+10*trials), "classic", fmt.Sprint("combined:skill=", level), nodes)
				if found, margin = found+r.GetLevel(), margin+r.GetMargin(); math.Abs(r.GetLevel()-level) <= r.GetMargin() {
					covered++
				}
			}
			b.ReportMetric(found/trials, "level")
			b.ReportMetric(margin/trials, "margin")
			b.ReportMetric(covered/trials, "covered")
		})
	}
}
