package server

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/jsonread"
	"github.com/unostrat/unostrat/internal/wire"
)

func lenient[M proto.Message](t testing.TB, m M, text string) M {
	t.Helper()
	if err := jsonread.Unmarshal([]byte(text), m); err != nil {
		t.Fatal(err)
	}
	return m
}

// threeSeats is a request of bot, who sits between ann and cy. All were dealt two cards, at a red 5.
// An entry is its player, its type, and a card or more JSON.
func threeSeats(t *testing.T, more string, entries ...string) *unov1.RankMovesRequest {
	t.Helper()
	request := lenient(t, &unov1.RankMovesRequest{},
		`{"log": {"players": ["ann", "bot", "cy"], "first_card": "R5", "deal_size": 2, "player": "bot"}, "budget": {"max_nodes": 1}}`)
	for _, entry := range entries {
		words := append(strings.SplitN(entry, " ", 3), "")
		if words[2] != "" && !strings.Contains(words[2], ":") {
			words[2] = fmt.Sprintf(`"card": %q`, words[2])
		}
		text := strings.TrimSuffix(fmt.Sprintf(`"player": %q, "type": %q, %s`, words[0], words[1], words[2]), ", ")
		request.Log.Entries = append(request.Log.Entries, lenient(t, &unov1.LogEntry{}, "{"+text+"}"))
	}
	if proto.Merge(request, lenient(t, &unov1.RankMovesRequest{}, more)); len(request.Log.Hand)+len(request.Log.Dealt) == 0 {
		request.Log.Hand = []*unov1.Card{{Code: "R7"}, {Code: "G+2"}}
	}
	return request
}

// now is more of a request, in which ann and cy hold two cards.
func now(fields string, more ...string) string {
	return `{"log": {"now": {"hand_sizes": [{"player": "ann", "count": 2}, {"player": "cy", "count": 2}], ` + fields + `}}` + strings.Join(more, "") + `}`
}

func TestALogThatDoesNotAddUpIsRefused(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	const dealt = `{"log": {"dealt": {"player": "ann", "cards": ["R1", "R2"]}}}`
	for _, c := range []struct {
		want, more string
		entries    []string
	}{
		{"log: cannot go with a state", `{"state": {}}`, nil},
		{"log.version: 2 needs a later", `{"log": {"version": 2}}`, nil},
		{`log.players[3]: "ann" is at the table already`, `{"log": {"players": "ann"}}`, nil},
		{"log.players[3]: an id has", `{"log": {"players": ""}}`, nil},
		{"log.teams[1].players", `{"log": {"teams": [{"players": ["ann", "cy"]}, {"players": "cy"}]}}`, nil},
		{"log.dealt[0].cards: 1 cards", `{"log": {"dealt": {"player": "bot", "cards": "R1"}}}`, nil},
		{`log.player: "\x1b[2J" is not among`, `{"log": {"player": "\u001b[2J"}}`, nil},
		{"log.hand: is required", dealt, nil},
		{"log.hand: has 2 cards", `{}`, []string{"bot draw R7"}},
		{"log.drawn_card: is required", `{"log": {"hand": ["R1", "R2", "R3"]}}`, []string{"bot draw"}},
		{"log.drawn_card: is R1", `{"log": {"hand": ["R1", "R2", "R3"], "drawn_card": "R1"}}`, []string{"bot draw R2"}},
		{"log.drawn_card: R4 is not in the hand", `{"log": {"hand": ["R1", "R2", "R3"]}}`, []string{"bot draw R4"}},
		{"log.drawn_card: the log does not end", `{"log": {"drawn_card": "R7"}}`, nil},
		{"log.player_to_move: needs rules.jump_in", `{"log": {"player_to_move": "cy"}}`, nil},
		{"log.scores: 500 is not", `{"objective": "match", "log": {"scores": {"player": "cy", "score": 500}}}`, nil},
		{"log.scores[0].player", `{"log": {"scores": {"player": "dee"}}}`, nil},
		{"allowed_moves[0].target_player", `{"allowed_moves": {"action": "play", "card": "R7", "target_player": "bot"}}`, nil},
		{`log.entries[1].player: "dee" is not among`, `{}`, []string{"ann play R1", "dee play R2"}},
		{`log.entries[2].player: "ann" is out`, `{}`, []string{"ann play R1", "ann play R2", "ann play R3"}},
		{`log.entries[0].card: "ann" holds no R3`, dealt, []string{"ann play R3"}},
		{"log.entries[0].card: unknown card", `{}`, []string{"ann play P3"}},
		{"log.entries[0].card: is required", `{}`, []string{"ann play"}},
		{"log.entries[0].type: is required", `{}`, []string{"ann unspecified"}},
		{"log.entries[0].cards: has no meaning in a play", `{}`, []string{`ann play "cards": ["R1", "G1"]`}},
		{`log.entries[0].count: is required, since "ann" owes nothing`, `{}`, []string{"ann penalty"}},
		{"log.entries[0]: \"ann\" holds 1002", `{}`, []string{`ann draw "count": 1000`}},
		{"log.entries[0]: the top card is R5", `{}`, []string{"ann challenge"}},
		{"log.entries[1]: the wild on top has no colour", `{}`, []string{"ann play Wild", "bot draw"}},
		{"log.entries[0].count: is required", `{}`, []string{"ann fine"}},
		{"log.entries[0].direction: has no meaning in a pass", `{}`, []string{`ann pass "direction": "clockwise"`}},
		{`log.entries[0].player: "ann" is at the table already`, `{}`, []string{`ann join "after_player": "cy"`}},
		{`log.entries[0].player: "dee" is not among`, `{"allowed_moves": {"action": "draw"}}`, []string{"dee play R2"}},
		{"log.entries[0].card: is required", now(`"top_card": "R5"`), []string{"ann play"}},
		{"log.entries[0].cards: 2 are more than the count of 1", now(`"top_card": "R5"`), []string{`ann draw "count": 1, "cards": ["R1", "R2"]`}},
		{`log.now.hand_sizes[1].player: "cy" has a size already`, `{"log": {"now": {"hand_sizes": [{"player": "cy"}, {"player": "cy"}]}}}`, nil},
		{"log.now.hand_sizes[0].count: 1001", `{"log": {"now": {"hand_sizes": {"player": "cy", "count": 1001}}}}`, nil},
		{`log.player: "bot" is out of the game by log.now`, `{"log": {"now": {"hand_sizes": {"player": "bot"}}}}`, nil},
		{"log.hand: has 2 cards, but log.now gives", `{"log": {"now": {"hand_sizes": {"player": "bot", "count": 3}}}}`, nil},
		{"log.now.pending_draw: 1001", now(`"pending_draw": 1001`), nil},
		{"log.now.debt_card: must be", now(`"debt_card": "R5"`), nil},
		{"log.now.top_card: unknown card", now(`"top_card": "P5"`), nil},
		{"log.now.top_card: a wild needs", now(`"top_card": "Wild"`), []string{"ann play Wild"}},
		{"log.entries: 10001 are more", `{}`, slices.Repeat([]string{"ann pass"}, 10_001)},
	} {
		_, err := service.RankMoves(t.Context(), threeSeats(t, c.more, c.entries...))
		field, _, _ := strings.Cut(c.want, ":")
		if wantRefusal(t, err, field); !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestALogGivesItsDecisionAndItsWarnings(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	const stacking, official = `{"rules": "stacking"}`, `{"rules": "official"}`
	for _, c := range []struct {
		moves, warning, more string
		entries              []string
	}{
		{"G-Draw2,draw", "", stacking, []string{"ann play R+2"}},
		{"challenge,draw", "", official, []string{`ann play "card": "+4", "color": "green"`}},
		{"G-Draw2,draw", "", official, []string{`cy play "card": "+4", "color": "green"`, "ann challenge", "ann penalty"}},
		{"R7,draw", "", `{}`, []string{"cy play R-Skip", "ann pass"}},
		{"G-Draw2,R7,draw", "", `{}`, []string{"cy play R+2", "ann draw", "ann draw", "ann pass"}},
		{"R7,draw", "", `{}`, []string{"cy draw", "ann draw"}},
		{"R7,pass", "", `{"rules": "jump-in", "log": {"player_to_move": "ann"}}`, []string{"cy play R7"}},
		{"R7,draw", `log: it is the turn of "ann", not of "bot"`, `{}`, []string{"cy play R1"}},
		{"R7,draw", `log.entries[1]: it is the turn of "cy"`, `{}`, []string{"ann play R-Skip", "ann draw"}},
		{"G-Draw2,draw", "log.entries[0]: G1 does not play on R5", `{}`, []string{"ann play G1"}},
		{"G-Draw2,R7,draw", `log: play goes on although "ann" still owes 2`, `{}`, []string{"cy play R+2"}},
		{"R7,draw", "log: the R7 on top has no target_player", `{"rules": "seven-zero", "allowed_moves": [{"action": "play", "card": "R7"}, {"action": "draw"}]}`, []string{"ann play R7"}},
		{"R7,draw", `log: it is the turn of "cy"`, `{}`, []string{"bot pass", "ann leave"}},
		{"R7,draw", "", `{}`, []string{"ann play R1", `dee join "after_player": "ann"`, "dee play R2"}},
		{"R7,draw", `log.entries[2]: it is the turn of "ann"`, `{}`, []string{"cy play R1", `dee join "after_player": "ann"`, "dee play R2"}},
		{"R7,draw", "", `{}`, []string{"cy leave", `cy join "after_player": "ann"`, "ann play R1", "cy play R2"}},
		{"R7,draw", `log.entries[2]: "ann" has won the leg here`, `{}`, []string{"ann play R1", "ann set_turn", "ann play R2"}},
		{"R7,draw", "", `{"objective": "place"}`, []string{"ann play R1", "ann set_turn", "ann play R2"}},
		{"R7,draw", "log: the leg is already won", `{"log": {"teams": {"players": ["bot", "cy"]}}}`, []string{"ann leave"}},
		{"R7,draw", "log.entries[0]: no rule lets a R7 swap", `{}`, []string{`ann play "card": "R7", "target_player": "cy"`}},
		{"draw", "", `{"allowed_moves": {"action": "draw"}}`, []string{`ann play "card": "R1", "target_player": "cy"`}},
		{"draw", `log.entries[1]: "ann" is out of the game by the log`, `{"rules": {"knockout_at": 8}, "allowed_moves": {"action": "draw"}}`,
			[]string{`ann fine "count": 9`, "ann play R1"}},
		{"draw", "", `{"rules": "deflection", "log": {"hand": ["R-Skip", "R-Reverse", "G+2"]}}`, []string{"ann play R+2", "bot draw G+2"}},
		{"draw", "", `{"rules": "stacking", "log": {"hand": ["R7", "R1", "G+2"], "drawn_card": "G+2"}}`, []string{"ann play R+2", "bot draw"}},
		{"draw", "", `{"rules": "stacking"}`, []string{"ann play R1", `bot set_debt "count": 3`}},
		{"draw", "log.now.pending_draw: the entries", now(`"top_card": "R+2", "pending_draw": 1`, `, "rules": "stacking"`), []string{`ann fine "count": 1`, "ann play R+2"}},
		{"G-Draw2,draw", "log.now.top_card: the entries end on R5", `{"log": {"now": {"top_card": "G1"}}}`, nil},
		{"R7,draw", "log.now.direction", `{"log": {"now": {"direction": "counterclockwise"}}}`, nil},
		{"R7,draw", `log.now.hand_sizes[0]: the entries give "cy" 2`, `{"log": {"now": {"hand_sizes": {"player": "cy", "count": 5}}}}`, nil},
		{"R7,draw", `log.entries[0]: player: "dee" is not among`, now(`"top_card": "R1"`), []string{"dee play R1"}},
		{"R7,draw", "log.entries[2]: is there twice", now(`"top_card": "R1"`), []string{`ann fine "count": 1`, "ann play R1", "ann play R1"}},
		{"draw", "log.entries[0].card: B on a wild", `{}`, []string{"ann play BW"}},
		{"R7,draw", "log: its entries give", `{"log": {"hand": ["R7", "G1"], "dealt": {"player": "bot", "cards": ["R7", "G2"]}}}`, nil},
	} {
		response, err := service.RankMoves(t.Context(), threeSeats(t, c.more, c.entries...))
		var moves []string
		for _, m := range response.GetMoves() {
			moves = append(moves, wire.ChosenMove(m).String())
		}
		slices.Sort(moves)
		if w := response.GetWarnings(); err != nil || strings.Join(moves, ",") != c.moves || len(w) != min(len(c.warning), 1) ||
			!strings.HasPrefix(strings.Join(w, ""), c.warning) {
			t.Errorf("%v: got %v, %q, %v; want %s and %q", c.entries, moves, w, err, c.moves, c.warning)
		}
	}
}

func TestAReplyNamesTheLogsPlayers(t *testing.T) {
	v := visit(t, start(t, Config{HTTPAddr: anyPort}), nil, "")
	const swapping = `{"rules": "seven-zero", "log": {"dealt": {"player": "bot", "cards": ["R7", "G1"]}}`
	batch, err := unov1.NewStrategyServiceClient(v.conn).BatchRankMoves(t.Context(), &unov1.BatchRankMovesRequest{Requests: []*unov1.RankMovesRequest{
		threeSeats(t, swapping+`, "allowed_moves": {"action": "play", "card": "R7", "target_player": "ann"}}`, "ann play R1"),
		threeSeats(t, `{}`, "dee pass"),
	}})
	if err != nil {
		t.Fatal(err)
	}
	response := batch.GetResults()[0].GetResponse()
	if m := response.GetMoves()[0]; !slices.Equal(response.GetSeatPlayers(), []string{"bot", "cy", "ann"}) || m.HandIndex != nil ||
		m.GetTargetSeat() != 2 || m.GetTargetPlayer() != "ann" || m.GetPlan()[0].GetPlayer() != "bot" || m.GetPlan()[0].GetTargetPlayer() != "ann" ||
		strings.Contains(m.GetReason(), "seat") || batch.GetResults()[1].GetError().GetField() != "log.entries[0].player" {
		t.Errorf("got %v", batch)
	}
	const body = `{"log": {"players": ["a", "b"], "first_card": "R5", "deal_size": 2, "player": "a", "hand": ["R7", "G1"]}, "rules": "seven-zero"}`
	if p := v.send(http.MethodPost, "/v1/moves:rank", strings.NewReader(body)); !strings.Contains(strings.ReplaceAll(p.body, " ", ""), `"targetPlayer":"b"`) {
		t.Errorf("got %+v", p)
	}
}

func TestALogsScoresAreSeatedFromTheAsker(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	score := func(more string) float64 {
		response, err := service.RankMoves(t.Context(), threeSeats(t, `{"objective": "match", `+more+`}`))
		if err != nil {
			t.Fatal(err)
		}
		return response.GetMoves()[0].GetScore()
	}
	byID := score(`"log": {"scores": [{"player": "ann", "score": 100}, {"player": "bot", "score": 450}]}`)
	if byID != score(`"match": {"scores": [450, 0, 100]}`) || byID == score(`"match": {"scores": [100, 450, 0]}`) {
		t.Errorf("got %v", byID)
	}
}

func TestAPlayersIdMayBeANumberInJSON(t *testing.T) {
	request := lenient(t, &unov1.RankMovesRequest{}, `{"log": {"players": [9007199254740993, -7], "player": -7, "first_card": "R5",
		"deal_size": 2, "hand": ["R1", "G2"], "entries": [{"player": 9007199254740993, "type": "play", "card": "R3"}]}}`)
	response, err := unov1.NewStrategyServiceClient(connect(t)).RankMoves(t.Context(), request)
	if err != nil || !slices.Equal(response.GetSeatPlayers(), []string{"-7", "9007199254740993"}) {
		t.Errorf("got %v, %v", response, err)
	}
	if err := jsonread.Unmarshal([]byte(`{"log": {"player": 1.2e17}}`), request); err == nil || !strings.Contains(err.Error(), "log.player") {
		t.Errorf("an id that may have lost digits got %v", err)
	}
}
