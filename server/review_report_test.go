package server

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/handlers"
)

func TestAReviewJudgesAnObjectiveAsARankingDoes(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for _, objective := range []unov1.Objective{unov1.Objective_OBJECTIVE_POINTS, unov1.Objective_OBJECTIVE_MATCH, unov1.Objective_OBJECTIVE_PLACE} {
		request := savedGame(t, 3, "classic", "thumb", "random", "thumb")
		request.Objective, request.Positions, request.Players, request.Language = objective, true, []string{"p1"}, "pt"
		asked := &unov1.RankMovesRequest{Objective: objective, Budget: request.GetBudget(), Explain: true, Language: "pt"}
		request.Style, asked.Style = unov1.Style_STYLE_STRONGEST, unov1.Style_STYLE_STRONGEST
		if objective == unov1.Objective_OBJECTIVE_MATCH {
			request.Log.Scores = []*unov1.PlayerScore{{Player: "p0", Score: 280}, {Player: "p1", Score: 150}}
			request.Match, asked.Match = &unov1.Match{Target: 300}, &unov1.Match{Target: 300, Scores: []uint32{150, 0, 280}}
		}
		response := reviewOf(t, service, request)
		player := response.GetPlayers()[0]
		for _, d := range response.GetDecisions() {
			asked.State = player.GetCurve()[d.GetMoment()].GetState()
			ranking, err := service.RankMoves(t.Context(), asked)
			if err != nil {
				t.Fatal(err)
			}
			moves := ranking.GetMoves()
			played := moves[slices.IndexFunc(moves, func(m *unov1.RankedMove) bool { return wire.ChosenMove(m) == wire.ChosenMove(d.GetPlayed()) })]
			if d.GetLoss() != moves[0].GetScore()-played.GetScore() || d.GetComparison()[:5] != played.GetComparison()[:5] {
				t.Fatalf("%v: %v is not what %v ranks as", objective, d, played)
			}
		}
		if player.GetTotalLoss() == 0 {
			t.Errorf("%v: random play lost nothing", objective)
		}
	}
}

func TestThePlayForPlacesIsReviewed(t *testing.T) {
	game := threeSeats(t, `{"log": {"deal_size": 2, "dealt": {"player": "cy", "cards": ["R3", "R8"]}}}`,
		"ann play R1", "bot play R2", "cy draw G1", "ann play R4", "bot draw", "cy play R3", "bot draw", "cy play R8")
	request := &unov1.ReviewGameRequest{Log: game.GetLog(), Budget: game.GetBudget()}
	service := unov1.NewStrategyServiceClient(connect(t))
	toWin, err := service.ReviewGame(t.Context(), request)
	if w := toWin.GetWarnings(); err != nil || len(toWin.GetDecisions()) != 1 || len(w) != 1 || !strings.HasPrefix(w[0], "log.entries[5]: the review ends") {
		t.Errorf("got %v, %v", toWin, err)
	}
	request.Objective = unov1.Objective_OBJECTIVE_PLACE
	forPlaces := reviewOf(t, service, request)
	decisions, curve := forPlaces.GetDecisions(), forPlaces.GetPlayers()[0].GetCurve()
	if len(decisions) != 3 || decisions[2].GetEntry() != 7 || decisions[2].GetWinProbability() != 0 || forPlaces.GetWinner() != "ann" ||
		curve[len(curve)-1].GetEntry() != 8 {
		t.Errorf("got %v", forPlaces)
	}
}

func TestAReportNamesTheMistakeTheFindAndTheHabit(t *testing.T) {
	game := threeSeats(t, `{"log": {"deal_size": 5, "dealt": {"player": "ann", "cards": ["Wild", "Wild", "Wild", "B1", "B2"]}}}`,
		`ann play "card": "Wild", "color": "blue"`, "bot play B5", "cy play B6", "ann play B1", "bot play G1", "cy play G2", "ann play B2")
	response := reviewOf(t, unov1.NewStrategyServiceClient(connect(t)), &unov1.ReviewGameRequest{Log: game.GetLog(), Style: unov1.Style_STYLE_NATURAL})
	if ann := response.GetPlayers()[0]; !strings.HasPrefix(ann.GetBestFind().GetText(), "Your best find was playing your ") || ann.GetCostliestMistake() != nil {
		t.Errorf("with the wilds kept: %v", ann)
	}

	game = threeSeats(t, `{"log": {"deal_size": 4, "dealt": {"player": "ann", "cards": ["Wild", "Wild", "R1", "R2"]}}}`,
		`ann play "card": "Wild", "color": "red"`, "bot play R6", "cy play R7", `ann play "card": "Wild", "color": "red"`)
	response = reviewOf(t, unov1.NewStrategyServiceClient(connect(t)), &unov1.ReviewGameRequest{Log: game.GetLog(), Style: unov1.Style_STYLE_NATURAL})
	ann := response.GetPlayers()[0]
	if habit := ann.GetHabit(); habit.GetKind() != unov1.HabitKind_HABIT_KIND_SPENDING_WILDS || math.Abs(habit.GetLoss()-ann.GetTotalLoss()) > 1e-9 ||
		habit.GetText() != "You spent a wild too early on 2 turns: keep them for the finish." || ann.GetBestFind() != nil ||
		!strings.HasPrefix(ann.GetCostliestMistake().GetText(), "Your costliest mistake was playing your Wild as red; in that spot, play your Red ") {
		t.Errorf("with the wilds spent: %v", ann)
	}
}

func TestByDefaultNoPlayIsBlamedForNotWaiting(t *testing.T) {
	service, blamed := unov1.NewStrategyServiceClient(connect(t)), map[unov1.Style]int{}
	for seed := range 8 {
		request := savedGame(t, seed, []string{"classic", "party", "no-mercy", "multi-play,jump-in"}[seed%4], "amateur", "amateur")
		for _, request.Style = range []unov1.Style{unov1.Style_STYLE_UNSPECIFIED, unov1.Style_STYLE_STRONGEST} {
			for _, d := range reviewOf(t, service, request).GetDecisions() {
				if best := d.GetBest().GetAction(); d.GetPlayed().GetAction() == unov1.Action_ACTION_PLAY &&
					(best == unov1.Action_ACTION_DRAW || best == unov1.Action_ACTION_PASS) {
					blamed[request.GetStyle()]++
				}
				if d.GetGrade() == unov1.Grade_GRADE_BEST && strings.Contains(strings.ToLower(d.GetHint()), "instead") {
					t.Errorf("a best move is told %q", d.GetHint())
				}
			}
		}
	}
	if blamed[unov1.Style_STYLE_UNSPECIFIED] > 0 || blamed[unov1.Style_STYLE_STRONGEST] == 0 {
		t.Errorf("got %v", blamed)
	}
}

func TestByDefaultNoBriskPlayersDrawIsBlamed(t *testing.T) {
	service, draws := unov1.NewStrategyServiceClient(connect(t)), 0
	for seed := range 10 {
		request := savedGame(t, seed, "classic", "combined:nodes=1", "amateur")
		request.Players = []string{"p0"}
		for _, d := range reviewOf(t, service, request).GetDecisions() {
			if d.GetPlayed().GetAction() == unov1.Action_ACTION_DRAW {
				if draws++; d.GetGrade() != unov1.Grade_GRADE_BEST {
					t.Errorf("got %v", d)
				}
			}
		}
	}
	if draws == 0 {
		t.Error("the brisk player never drew by choice")
	}
}

func TestAReviewIsAllInOneLanguage(t *testing.T) {
	request := savedGame(t, 1, "classic", "thumb", "random")
	request.Language = "gl"
	response, err := unov1.NewStrategyServiceClient(connect(t)).ReviewGame(t.Context(), request)
	if err != nil || len(response.GetWarnings()) != 1 || !strings.Contains(response.GetDecisions()[0].GetHint(), " tu ") ||
		!strings.Contains(response.GetPlayers()[0].GetLuckText(), "cartas") {
		t.Errorf("got %v, %v", response, err)
	}
}

func TestCardLuckFollowsTheCards(t *testing.T) {
	luck := func(hand string, entries ...string) *unov1.PlayerReview {
		response, _ := reviewAnn(t, hand, `{"log": {"deal_size": 3}}`, entries...)
		return response.GetPlayers()[0]
	}
	wilds, junk := luck(`["Wild", "Wild", "R1"]`, "ann play R1"), luck(`["G1", "B2", "Y3"]`, "ann draw Y4", "bot draw")
	if wilds.GetGoodLuck() < 0.9 || junk.GetGoodLuck() > 0.3 || wilds.GetCardLuck() <= 0 || junk.GetCardLuck() >= 0 {
		t.Errorf("with wilds %v, and with junk %v", wilds, junk)
	}
	if saved := luck(`["G1", "B2", "Y3"]`, "ann draw Wild", "bot draw"); saved.GetCardLuck() <= junk.GetCardLuck() {
		t.Errorf("a drawn wild is worth no more than a drawn 4: %v", saved)
	}
}

// Each cause that a turning point names is there in the log, between its two moments.
func TestATurningPointsCauseIsInTheLog(t *testing.T) {
	service, seen := unov1.NewStrategyServiceClient(connect(t)), map[unov1.TurningCause]bool{}
	for seed := range 24 {
		request := savedGame(t, seed, []string{"classic", "no-mercy", "flip"}[seed%3], []string{"amateur", "random", "thumb"}[:2+seed%2]...)
		response := reviewOf(t, service, request)
		for _, p := range response.GetPlayers() {
			for _, point := range p.GetTurningPoints() {
				seen[point.GetCause()] = true
				if !causeShows(request.GetLog(), response, p, point) || strings.Contains(point.GetText(), "{") {
					t.Errorf("seed %d, %s: %v", seed, p.GetPlayer(), point)
				}
			}
		}
	}
	if len(seen) < len(unov1.TurningCause_name)-1 {
		t.Errorf("met only %v", seen)
	}
}

func causeShows(log *unov1.GameLog, review *unov1.ReviewGameResponse, p *unov1.PlayerReview, point *unov1.TurningPoint) bool {
	from, to := p.GetCurve()[point.GetMoment()], p.GetCurve()[point.GetMoment()+1]
	happened := func(own bool, types ...unov1.EventType) bool {
		return slices.ContainsFunc(log.GetEntries()[from.GetEntry():min(int(to.GetEntry()), len(log.GetEntries()))], func(e *unov1.LogEntry) bool {
			return (e.GetPlayer() == p.GetPlayer()) == own && slices.Contains(types, e.GetType())
		})
	}
	laid := func(code string) bool {
		return slices.ContainsFunc(log.GetEntries()[from.GetEntry():min(int(to.GetEntry()), len(log.GetEntries()))], func(e *unov1.LogEntry) bool {
			return regexp.MustCompile(code).MatchString(e.GetCard().GetCode())
		})
	}
	const play, draw, penalty = unov1.EventType_EVENT_TYPE_PLAY, unov1.EventType_EVENT_TYPE_DRAW, unov1.EventType_EVENT_TYPE_PENALTY
	rose := point.GetChange() > 0
	switch point.GetCause() {
	case unov1.TurningCause_TURNING_CAUSE_OWN_MOVE:
		return !rose && slices.ContainsFunc(review.GetDecisions(), func(d *unov1.Decision) bool {
			return d.GetPlayer() == p.GetPlayer() && d.GetMoment() == point.GetMoment() && d.GetGrade() >= unov1.Grade_GRADE_INACCURACY
		})
	case unov1.TurningCause_TURNING_CAUSE_OWN_DRAW:
		return happened(true, draw, penalty)
	case unov1.TurningCause_TURNING_CAUSE_ATTACK:
		return !rose && laid("Draw|Roulette|Reverse4")
	case unov1.TurningCause_TURNING_CAUSE_RIVAL_PLAYED:
		return !rose && happened(false, play)
	case unov1.TurningCause_TURNING_CAUSE_RIVAL_DREW:
		return rose && happened(false, draw, penalty)
	case unov1.TurningCause_TURNING_CAUSE_HANDS_MOVED:
		return laid("[RYGB][07]")
	case unov1.TurningCause_TURNING_CAUSE_FLIP:
		return laid("Flip")
	case unov1.TurningCause_TURNING_CAUSE_FINISH:
		return to.GetMove() == nil || happened(false, draw, penalty)
	default:
		return to.GetMove() != nil
	}
}

func TestASecondLookNarrowsTheMargin(t *testing.T) {
	service, narrowed := unov1.NewStrategyServiceClient(connect(t)), 0
	for seed := 0; seed < 10 && narrowed == 0; seed++ {
		request := savedGame(t, seed, "classic", "random", "thumb")
		request.Players, request.Positions, request.Budget = []string{"p0"}, true, nil
		request.Log.Entries = request.Log.Entries[:16]
		response := reviewOf(t, service, request)
		for _, d := range response.GetDecisions() {
			ranking, err := service.RankMoves(t.Context(), &unov1.RankMovesRequest{State: response.GetPlayers()[0].GetCurve()[d.GetMoment()].GetState()})
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range ranking.GetMoves()[1:] {
				if wire.ChosenMove(m) == wire.ChosenMove(d.GetPlayed()) && d.GetMargin() > 0 && d.GetMargin() < m.GetMargin() {
					narrowed++
				}
			}
		}
	}
	if narrowed == 0 {
		t.Error("every margin is that of the default ranking")
	}
}

// BenchmarkReviewOfAUsualGame reviews every player of a classic leg at the default budget.
func BenchmarkReviewOfAUsualGame(b *testing.B) {
	for _, players := range [][]string{{"thumb", "random"}, {"thumb", "random", "thumb", "thumb"}} {
		b.Run(strings.Join(players, ","), func(b *testing.B) {
			var games []*unov1.ReviewGameRequest
			for seed := range 20 {
				game := savedGame(b, seed, "classic", players...)
				game.Budget, games = nil, append(games, game)
			}
			var seconds float64
			for b.Loop() {
				seconds += timeAll(b, games, handlers.StrategyService().ReviewGame)
			}
			b.ReportMetric(1e3*seconds/float64(b.N), "ms/review")
		})
	}
}

// BenchmarkAccuracy reports a player's mean accuracy over 200 two-seat legs against a casual player.
func BenchmarkAccuracy(b *testing.B) {
	for _, player := range []string{"random", "amateur", "combined:nodes=1"} {
		b.Run(player, func(b *testing.B) {
			var sum, games float64
			for b.Loop() {
				for seed := range 200 {
					game := savedGame(b, seed, "classic", player, "amateur")
					game.Players, game.Budget = []string{"p0"}, nil
					response, err := handlers.StrategyService().ReviewGame(b.Context(), game)
					if err != nil {
						b.Fatal(err)
					}
					if accuracy := response.GetPlayers()[0].Accuracy; accuracy != nil {
						sum, games = sum+*accuracy, games+1
					}
				}
			}
			b.ReportMetric(sum/games, "accuracy")
		})
	}
}
