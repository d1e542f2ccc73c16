package server

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/gamelog"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/server/internal/admission"
	"github.com/unostrat/unostrat/strategy"
)

// savedGame is a request to review a simulated leg at one node. Its players are p0, p1 and so on.
func savedGame(t testing.TB, seed int, rules string, players ...string) *unov1.ReviewGameRequest {
	t.Helper()
	request := lenient(t, &unov1.SimulateRequest{},
		fmt.Sprintf(`{"games": 1, "transcript": true, "any_opening": true, "max_rounds": 40, "seed": %d, "rules": %q}`, seed, rules))
	var recorder gamelog.Recorder
	for seat, player := range players {
		request.Players, recorder.Players = append(request.Players, player), append(recorder.Players, fmt.Sprint("p", seat))
	}
	if _, err := handlers.Simulate(t.Context(), request, 1, recorder.Follow); err != nil {
		t.Fatal(err)
	}
	return &unov1.ReviewGameRequest{Log: recorder.Log(), Rules: request.GetRules(), Budget: &unov1.Budget{MaxNodes: 1}}
}

func reviewOf(t testing.TB, service unov1.StrategyServiceClient, request *unov1.ReviewGameRequest) *unov1.ReviewGameResponse {
	t.Helper()
	response, err := service.ReviewGame(t.Context(), request)
	if err != nil || len(response.GetWarnings()) > 0 {
		t.Fatal(err, response.GetWarnings(), request)
	}
	response.Stats = nil
	return response
}

var reviewedRules = []string{
	"classic", "official", "party", "progressive,deflection,victim-keeps-turn", "multi-play,jump-in,seven-zero", "deck-112,knockout", "deck-112-swap,hand-limit",
}

func TestAReviewHasNoHindsight(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for seed := range 2 * len(reviewedRules) {
		request := savedGame(t, seed, reviewedRules[seed%len(reviewedRules)], []string{"thumb", "random", "random", "thumb"}[:2+seed%3]...)
		all := reviewOf(t, service, request).GetDecisions()
		request.Players = []string{"p0"}
		whole := reviewOf(t, service, request)
		all = slices.DeleteFunc(all, func(d *unov1.Decision) bool { return d.GetPlayer() != "p0" })
		if !proto.Equal(&unov1.ReviewGameResponse{Decisions: all}, &unov1.ReviewGameResponse{Decisions: whole.GetDecisions()}) {
			t.Fatalf("seed %d: reviewing the others too made %v of %v", seed, all, whole.GetDecisions())
		}

		log := request.GetLog()
		log.Dealt = log.Dealt[:1]
		for _, e := range log.GetEntries() {
			if e.GetPlayer() != "p0" && e.GetType() != unov1.EventType_EVENT_TYPE_REVEAL {
				e.Count = uint32(len(e.GetCards()))
			}
			if e.GetPlayer() != "p0" {
				e.Cards = nil
			}
		}
		if hidden := reviewOf(t, service, request); !proto.Equal(hidden, whole) || len(whole.GetDecisions()) == 0 {
			t.Fatalf("seed %d: with the others' cards hidden:\n%v\nwith them shown:\n%v", seed, hidden, whole)
		}

		first := whole.GetDecisions()[0]
		log.Entries = log.Entries[:min(int(first.GetEntry())+3, len(log.Entries))]
		if early := reviewOf(t, service, request).GetDecisions()[0]; !proto.Equal(early, first) {
			t.Errorf("seed %d: the rest of the game made %v of %v", seed, first, early)
		}
	}
}

func TestAReviewsPositionsRankAsItJudgedThem(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for seed, rules := range reviewedRules {
		request := savedGame(t, seed, rules, "random", "thumb", "random")
		request.Positions, request.Players, request.Budget.MaxNodes = true, []string{"p2"}, uint64(1+300*(seed%2))
		request.Style = unov1.Style_STYLE_STRONGEST
		response := reviewOf(t, service, request)
		player, lost := response.GetPlayers()[0], 0.0
		for _, d := range response.GetDecisions() {
			moment := player.GetCurve()[d.GetMoment()]
			ranking, err := service.RankMoves(t.Context(), &unov1.RankMovesRequest{State: moment.GetState(), Rules: request.GetRules(), Budget: request.GetBudget(), Style: request.GetStyle()})
			if err != nil {
				t.Fatal(err)
			}
			best := ranking.GetMoves()[0]
			if lost += d.GetLoss(); wire.ChosenMove(best) != wire.ChosenMove(d.GetBest()) || best.GetWinProbability() != moment.GetWinProbability() ||
				d.GetLoss() != max(best.GetWinProbability()-d.GetWinProbability(), 0) || moment.GetEntry() != d.GetEntry() || d.GetComparison() == "" ||
				len(ranking.GetMoves()) < 2 || !slices.Equal(moment.GetSeatPlayers(), []string{"p2", "p0", "p1"}) {
				t.Fatalf("%s: %v is not what %v ranks as", rules, d, moment)
			}
		}
		last := player.GetCurve()[len(player.GetCurve())-1].GetWinProbability()
		if response.GetWinner() != "" && ((last == 1) != (response.GetWinner() == "p2") || math.Abs(1.0/3+player.GetLuck()-lost-last) > 1e-9) {
			t.Errorf("%s: %s won, and p2 has the luck %v and the result %v", rules, response.GetWinner(), player.GetLuck(), last)
		}
	}
}

// Once a knockout leaves two players, another model judges the game. It must not read the earlier moves as its own.
func TestAStateRanksAsItsReviewAfterAKnockout(t *testing.T) {
	service, duels := unov1.NewStrategyServiceClient(connect(t)), 0
	for seed := 0; duels < 100; seed++ {
		request := savedGame(t, seed, "no-mercy", "amateur", "thumb", "amateur")
		request.Positions, request.Style = true, unov1.Style_STYLE_STRONGEST
		for _, player := range reviewOf(t, service, request).GetPlayers() {
			for _, moment := range player.GetCurve() {
				if !slices.Contains(moment.GetState().GetOpponentHandSizes(), 0) {
					continue
				}
				duels++
				ranking, err := service.RankMoves(t.Context(), &unov1.RankMovesRequest{
					State: moment.GetState(), Rules: request.GetRules(), Budget: request.GetBudget(), Style: request.GetStyle(),
				})
				if err != nil {
					t.Fatal(err)
				}
				if ranked := ranking.GetMoves()[0].GetWinProbability(); math.Abs(ranked-moment.GetWinProbability()) > 0.005 {
					t.Errorf("seed %d, entry %d: the review has %v, and the state %v", seed, moment.GetEntry(), moment.GetWinProbability(), ranked)
				}
			}
		}
	}
}

func TestTheEngineFindsMoreFaultWithRandomPlayThanWithItsOwn(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	var own, random float64
	for seed := range 5 {
		players := reviewOf(t, service, savedGame(t, seed, "classic", "combined:nodes=1", "random")).GetPlayers()
		own, random = own+players[0].GetTotalLoss(), random+players[1].GetTotalLoss()
	}
	if own*10 >= random {
		t.Errorf("the engine lost %v, and random play %v", own, random)
	}
}

func TestReviewRefusals(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for field, spoil := range map[string]func(*unov1.ReviewGameRequest){
		"log":          func(r *unov1.ReviewGameRequest) { r.Log = nil },
		"log.dealt":    func(r *unov1.ReviewGameRequest) { r.Log.Dealt = nil },
		"log.entries[": func(r *unov1.ReviewGameRequest) { r.Log.Dealt, r.Players = nil, []string{"p1"} },
		"players[1]":   func(r *unov1.ReviewGameRequest) { r.Players = []string{"p0", "p2"} },
		"picture":      func(r *unov1.ReviewGameRequest) { r.Picture = unov1.PictureFormat_PICTURE_FORMAT_DOT },
		"language":     func(r *unov1.ReviewGameRequest) { r.Language = "?" },
		"objective":    func(r *unov1.ReviewGameRequest) { r.Objective = 9 },
		"match.scores": func(r *unov1.ReviewGameRequest) { r.Match = &unov1.Match{Scores: []uint32{1}} },
		"log.scores": func(r *unov1.ReviewGameRequest) {
			r.Objective, r.Log.Scores = unov1.Objective_OBJECTIVE_MATCH, []*unov1.PlayerScore{{Player: "p1", Score: 500}}
		},
		"style":            func(r *unov1.ReviewGameRequest) { r.Style = 257 },
		"rules.hand_limit": func(r *unov1.ReviewGameRequest) { r.Rules = &unov1.Rules{HandLimit: 1} },
	} {
		request := savedGame(t, 1, "classic", "thumb", "thumb")
		spoil(request)
		_, err := service.ReviewGame(t.Context(), request)
		wantRefusal(t, err, field)
	}
}

func TestAMoveAgainstTheRulesGetsAWarningAndNoGrade(t *testing.T) {
	request := threeSeats(t, `{"log": {"dealt": {"player": "ann", "cards": ["R1", "+4"]}}}`, `ann play "card": "+4", "color": "red"`)
	response, err := unov1.NewStrategyServiceClient(connect(t)).ReviewGame(t.Context(), &unov1.ReviewGameRequest{Log: request.GetLog()})
	if w := response.GetWarnings(); err != nil || len(response.GetDecisions()) > 0 || len(w) != 1 || !strings.HasPrefix(w[0], "log.entries[0]: Wild-Draw4 as red is not") {
		t.Errorf("got %v, %v", response, err)
	}
}

// reviewAnn reviews threeSeats with ann's first hand, and returns her moves that got a grade.
func reviewAnn(t *testing.T, hand, more string, entries ...string) (_ *unov1.ReviewGameResponse, graded string) {
	t.Helper()
	game := threeSeats(t, more, entries...)
	game.Log.Dealt = []*unov1.PlayerCards{lenient(t, &unov1.PlayerCards{}, `{"player": "ann", "cards": `+hand+`}`)}
	response, err := unov1.NewStrategyServiceClient(connect(t)).ReviewGame(t.Context(),
		&unov1.ReviewGameRequest{Log: game.GetLog(), Rules: game.GetRules(), Budget: game.GetBudget()})
	if err != nil {
		t.Fatal(entries, err)
	}
	var moves []string
	for _, d := range response.GetDecisions() {
		moves = append(moves, wire.ChosenMove(d.GetPlayed()).String())
	}
	return response, strings.Join(moves, ", ")
}

func TestOnlyWhatAPlayerChoseGetsAGrade(t *testing.T) {
	const timers, picked = `ann draw "card": "R2", "forced": true`, `ann name_color "color": "blue", "forced": true`
	for _, c := range []struct {
		graded  string
		entries []string
	}{
		{"draw, pass", []string{"ann draw R2", "bot draw"}},
		{"", []string{timers, "bot draw"}},
		{"", []string{timers, `ann pass "forced": true`}},
		{"R2", []string{timers, "ann play R2"}},
		{"", []string{`ann play "card": "R1", "forced": true`}},
		{"Wild as blue", []string{"ann play Wild", `ann name_color "color": "blue"`}},
		{"Wild", []string{"ann play Wild", picked}},
		{"Wild", []string{"ann play Wild", `bot name_color "color": "blue"`}},
		{"Wild as red", []string{`ann play "card": "Wild", "color": "red"`, picked}},
		{"R1", []string{`ann fine "cards": ["G1"]`, `ann set_debt "count": 1`, `ann penalty "cards": ["G2"]`, "ann set_turn", "ann play R1"}},
	} {
		if response, graded := reviewAnn(t, `["R1", "Wild"]`, `{}`, c.entries...); graded != c.graded || len(response.GetWarnings()) > 0 {
			t.Errorf("%v: graded %q, with the warnings %q", c.entries, graded, response.GetWarnings())
		}
	}
	chosen, _ := reviewAnn(t, `["R1", "Wild"]`, `{}`, `ann play "card": "Wild", "color": "blue"`)
	if imposed, _ := reviewAnn(t, `["R1", "Wild"]`, `{}`, "ann play Wild", picked); imposed.GetPlayers()[0].GetTotalLoss() >= chosen.GetPlayers()[0].GetTotalLoss() {
		t.Errorf("a poor colour that was imposed costs as much as one that was chosen: %v", imposed)
	}
}

func TestAReviewSaysWhereAPlayersCardsAreLost(t *testing.T) {
	response, graded := reviewAnn(t, `["R1", "R2"]`, `{}`, "ann play R1", "bot play R3", "cy draw", "ann draw", "bot play R4")
	curve, w := response.GetPlayers()[0].GetCurve(), response.GetWarnings()
	if graded != "R1, draw" || len(curve) != 2 || len(w) != 1 || !strings.HasPrefix(w[0], "log.entries[4]: this player's review stops") {
		t.Errorf("got %v", response)
	}
}

func TestATeamWinsWhenItsLastRivalIsOut(t *testing.T) {
	const team = `{"rules": {"knockout_at": 8}, "log": {"teams": {"players": ["ann", "cy"]}}}`
	for _, c := range []struct {
		winner  string
		entries []string
	}{
		{"ann", []string{"ann play R1", "bot leave"}},
		{"ann", []string{`bot fine "count": 4`, "ann play R+2", "bot penalty"}},
		{"", []string{"ann play R1", "cy leave"}},
		{"", []string{"ann play R1", "bot leave", "bot join"}},
	} {
		response, _ := reviewAnn(t, `["R1", "R+2"]`, team, c.entries...)
		curve := response.GetPlayers()[0].GetCurve()
		if response.GetWinner() != c.winner || c.winner != "" && curve[len(curve)-1].GetWinProbability() != 1 {
			t.Errorf("%v: got %v", c.entries, response)
		}
	}
}

func TestAReviewKeepsToItsLaneAndCanBeCancelled(t *testing.T) {
	s := start(t, Config{HTTPAddr: anyPort, Workers: 1, MaxNodes: 2_000_000_000})
	v := visit(t, s, nil, "")
	service, request := unov1.NewStrategyServiceClient(v.conn), savedGame(t, 1, "classic", "thumb", "thumb")
	endless := proto.CloneOf(request)
	endless.Budget.MaxNodes = 2_000_000_000
	release, errs := occupy(t, s.gate.Lanes[admission.Review]), make(chan error, 2)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		_, err := service.ReviewGame(ctx, endless)
		errs <- err
	}()
	v.awaitQueue("review", 1)
	release()
	v.awaitQueue("review", 0)
	go func() {
		errs <- v.send(http.MethodPost, "/v1/games:review", strings.NewReader(protojson.Format(request))).err()
	}()
	v.awaitQueue("review", 1)
	if response, err := rankWith(t.Context(), v, 0); err != nil || response.GetStats().GetBudgetLowered() {
		t.Errorf("a ranking beside them: %v, %v", response.GetStats(), err)
	}
	cancel()
	first, second := <-errs, <-errs
	if first == nil {
		first, second = second, first
	}
	wantCode(t, "the review that was cancelled", first, codes.Canceled)
	wantCode(t, "the review that waited", second, codes.OK)
}

func TestAReviewGoesByTheServersModelAndCap(t *testing.T) {
	model, err := strategy.LoadModel("../strategy/testdata/model1")
	if err != nil {
		t.Fatal(err)
	}
	request := savedGame(t, 1, "classic", "thumb", "thumb")
	request.Budget = nil
	got, err := unov1.NewStrategyServiceClient(dial(t, start(t, Config{Model: model, MaxNodes: 1}))).ReviewGame(t.Context(), request)
	if err != nil || got.GetStats().GetModelVersion() != model.Version() ||
		!got.GetStats().GetBudgetLowered() || len(got.GetWarnings()) != 1 {
		t.Errorf("got %v, %v, %v", got.GetStats(), got.GetWarnings(), err)
	}
}

// BenchmarkReview reports one player's review of a two-seat game as so many rankings of that player's choices.
func BenchmarkReview(b *testing.B) {
	for _, nodes := range []uint64{1, 0, 6000} {
		b.Run(fmt.Sprint("nodes=", nodes), func(b *testing.B) {
			service, budget := handlers.StrategyService(), &unov1.Budget{MaxNodes: nodes}
			var games []*unov1.ReviewGameRequest
			var choices []*unov1.RankMovesRequest
			for seed := range 20 {
				game := savedGame(b, seed, "classic", "combined:nodes=1", "thumb")
				game.Players, game.Positions = []string{"p0"}, true
				response, err := service.ReviewGame(b.Context(), game)
				if err != nil {
					b.Fatal(err)
				}
				for _, d := range response.GetDecisions() {
					choices = append(choices, &unov1.RankMovesRequest{State: response.GetPlayers()[0].GetCurve()[d.GetMoment()].GetState(), Budget: budget})
				}
				game.Positions, game.Budget, games = false, budget, append(games, game)
			}
			var reviewing, ranking float64
			for b.Loop() {
				reviewing += timeAll(b, games, service.ReviewGame)
				ranking += timeAll(b, choices, service.RankMoves)
			}
			b.ReportMetric(reviewing/ranking, "rankings/review")
			b.ReportMetric(1e3*reviewing/float64(b.N), "ms/review")
		})
	}
}

// timeAll is the mean time of a call, in seconds.
func timeAll[Request, Response any](b *testing.B, requests []Request, call func(context.Context, Request) (Response, error)) float64 {
	start := b.Elapsed()
	for _, request := range requests {
		if _, err := call(b.Context(), request); err != nil {
			b.Fatal(err)
		}
	}
	return (b.Elapsed() - start).Seconds() / float64(len(requests))
}

func TestAReviewNamesEachMoveAndReturnsTheLogInStandardSpelling(t *testing.T) {
	game := threeSeats(t, `{}`, `ann play "card": "red one", "forced": true`, "bot play R3", "cy draw", "ann play G9", "bot draw")
	game.Log.Dealt = []*unov1.PlayerCards{lenient(t, &unov1.PlayerCards{}, `{"player": "ann", "cards": ["R1", "G9", "B2"]}`)}
	game.Log.DealSize = 3
	response, err := unov1.NewStrategyServiceClient(connect(t)).ReviewGame(t.Context(),
		&unov1.ReviewGameRequest{Log: game.GetLog(), Budget: game.GetBudget(), StandardLog: true})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, m := range response.GetPlayers()[0].GetCurve() {
		got = append(got, fmt.Sprint(m.GetMove().GetCard().GetCode(), " ", m.GetForced(), m.GetForbidden()))
	}
	log := response.GetLog()
	got = append(got, log.GetEntries()[0].GetCard().GetCode(), log.GetNow().GetTopCard().GetCode())
	for _, size := range log.GetNow().GetHandSizes() {
		got = append(got, fmt.Sprint(size.GetPlayer(), size.GetCount()))
	}
	if want := "R1 true false, G9 false true, R1, G9, ann1, bot3, cy4"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}
