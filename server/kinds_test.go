package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/internal/gamelog"
	"github.com/unostrat/unostrat/internal/wire"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy/uno"
)

// drawCard is a kind of card that makes a debt, at a table of three with the classic deck and four of it.
type drawCard struct {
	*testing.T
	uno.Kind
	service unov1.StrategyServiceClient
	code    string
	rules   string
}

// TestEveryDrawCard takes its cards from the table of kinds, so it holds a new row to the same.
func TestEveryDrawCard(t *testing.T) {
	service := unov1.NewStrategyServiceClient(connect(t))
	for rank := uno.Zero; rank <= uno.LastCountedRank; rank++ {
		kind := rank.Kind()
		if kind.Penalty == 0 {
			continue
		}
		// Such a card is the only one of its deck that can be challenged.
		deck := fmt.Sprintf(`{%q: 4}`, kind.Field)
		if kind.Restricted && rank != uno.WildDrawFour {
			deck = fmt.Sprintf(`{%q: 4, "wild_draw_fours": 0}`, kind.Field)
		}
		c := drawCard{
			Kind: kind, service: service, code: uno.Card{Color: uno.Red, Rank: rank}.String(),
			rules: `{"wild_draw_four": "challenge", "stacking": "same-card", "skip_deflects": true, "deck": ` + deck + `}`,
		}
		for name, test := range map[string]func(drawCard){
			"is laid": drawCard.isLaid, "is faced": drawCard.isFaced, "is deflected": drawCard.isDeflected, "is logged": drawCard.isLogged,
		} {
			t.Run(c.code+" "+name, func(t *testing.T) { c.T = t; test(c) })
		}
	}
}

// rank takes the fields of a request, in which CARD stands for the card.
func (c drawCard) rank(fields string) *unov1.RankMovesResponse {
	c.Helper()
	request := lenient(c.T, &unov1.RankMovesRequest{}, `{"explain": true, "rules": `+c.rules+`, `+strings.ReplaceAll(fields, "CARD", c.code)+`}`)
	response, err := c.service.RankMoves(c.Context(), request)
	if err != nil || len(response.GetWarnings()) > 0 {
		c.Fatal(err, response.GetWarnings())
	}
	return response
}

// find returns the best move of an action, or nil.
func find(response *unov1.RankMovesResponse, action unov1.Action) *unov1.RankedMove {
	if i := slices.IndexFunc(response.GetMoves(), func(m *unov1.RankedMove) bool { return m.GetAction() == action }); i >= 0 {
		return response.GetMoves()[i]
	}
	return nil
}

func (c drawCard) isLaid() {
	puts := fmt.Sprintf("Puts %d cards on seat", c.Penalty)
	if c.Penalty == 1 {
		puts = "Puts 1 card on seat"
	}
	for _, evaluator := range []string{"combined", "dijkstra", "minimax"} {
		state := `"state": {"hand": ["CARD", "G1", "B3"], "top_card": "R5", "opponent_hand_sizes": [2, 2]}`
		play := find(c.rank(`"style": "natural", "evaluator": "`+evaluator+`", `+state), unov1.Action_ACTION_PLAY)
		if play.GetCard().GetCode() != c.code || play.GetBluff() || !strings.HasPrefix(play.GetReason(), puts) ||
			!strings.Contains(play.GetHint(), fmt.Sprint("+", c.Penalty)) {
			c.Errorf("%s: %v", evaluator, play)
		}
	}
	moves := c.rank(`"state": {"hand": ["CARD", "R1", "B3"], "top_card": "R5", "opponent_hand_sizes": [2, 2]}`).GetMoves()
	if bluffs := slices.ContainsFunc(moves, (*unov1.RankedMove).GetBluff); bluffs != c.Restricted {
		c.Errorf("beside a red card: %v", moves)
	}
}

// isFaced has the card laid by a player who is known to hold the colour under it.
func (c drawCard) isFaced() {
	layer, order := "cy", `"ann", "bo", "cy"`
	if c.Turn == uno.ReversesPlay {
		order = `"ann", "cy", "bo"`
	}
	fields := fmt.Sprintf(`"log": {"players": [%s], "player": "ann", "first_card": "R5", "deal_size": 3,
		"dealt": [{"player": "ann", "cards": ["G1", "B3", "Y4"]}], "entries": [
		{"player": %[2]q, "type": "reveal", "viewer": "ann", "cards": ["R9"]}, {"player": %[2]q, "type": "play", "card": "CARD", "color": "red"}]}`, order, layer)
	for language, advice := range map[string]string{"en": "Challenge the +%d", "de": "Zweifle die +%d an", "zh-TW": "質疑這張+%d"} {
		response := c.rank(`"language": "` + language + `", ` + fields)
		if draw := find(response, unov1.Action_ACTION_DRAW); int(draw.GetDrawCount()) != c.Penalty {
			c.Errorf("the debt is taken by %v", draw)
		}
		challenge := find(response, unov1.Action_ACTION_CHALLENGE)
		if (challenge != nil) != c.Restricted || c.Restricted && !strings.HasPrefix(challenge.GetHint(), fmt.Sprintf(advice, c.Penalty)) {
			c.Errorf("got %v", response.GetMoves())
		}
	}
}

// isDeflected leaves the card to be guessed, in a deck that has no other draw card.
func (c drawCard) isDeflected() {
	deck := uno.Deck{}
	for rank := uno.Zero; rank <= uno.LastCountedRank; rank++ {
		if kind := rank.Kind(); kind.Field == c.Field {
			deck = deck.With(rank, 4)
		} else if kind.Penalty > 0 {
			deck = deck.With(rank, 0)
		}
	}
	request := lenient(c.T, &unov1.RankMovesRequest{}, fmt.Sprintf(
		`{"state": {"hand": [%q, "G1"], "top_card": "R-Skip", "pending_draw": %d, "opponent_hand_sizes": [2, 2]}}`, c.code, c.Penalty))
	request.Rules = wire.RulesProto(uno.Rules{Stacking: uno.StackingSameCard, SkipDeflects: true, Deck: deck})
	if response, err := c.service.RankMoves(c.Context(), request); find(response, unov1.Action_ACTION_PLAY) == nil {
		c.Errorf("it is not stacked: %v, %v", response, err)
	}
}

// isLogged reviews simulated games, whose logs are read without a warning only if every debt is as the engine had it.
func (c drawCard) isLogged() {
	laid, challenged := false, false
	for seed := 0; !laid || c.Restricted && !challenged; seed++ {
		if seed == 50 {
			c.Fatalf("laid: %v; challenged: %v", laid, challenged)
		}
		request := lenient(c.T, &unov1.SimulateRequest{}, fmt.Sprintf(
			`{"players": ["random", "amateur", "combined:nodes=1"], "games": 1, "transcript": true, "max_rounds": 30, "seed": %d, "rules": %s}`, seed, c.rules))
		recorder := gamelog.Recorder{Players: []string{"ann", "bo", "cy"}}
		if _, err := handlers.Simulate(c.Context(), request, 1, recorder.Follow); err != nil {
			c.Fatal(err)
		}
		reviewOf(c.T, c.service, &unov1.ReviewGameRequest{Log: recorder.Log(), Rules: request.GetRules(), Budget: &unov1.Budget{MaxNodes: 1}})
		onTop := false
		for _, e := range recorder.Log().GetEntries() {
			if e.GetType() == unov1.EventType_EVENT_TYPE_PLAY {
				onTop = e.GetCard().GetCode() == c.code
			}
			laid, challenged = laid || onTop, challenged || onTop && e.GetType() == unov1.EventType_EVENT_TYPE_CHALLENGE
		}
		if challenged && !c.Restricted {
			c.Fatalf("seed %d: it was challenged", seed)
		}
	}
}
