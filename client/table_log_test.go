package client_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server/handlers"
	"github.com/unostrat/unostrat/strategy/uno"
)

// wantSameFromLog wants a table's log to be ranked as the state of its latest request was. The scores
// may differ by slack, since a history cannot say what a wild opened with, what lay under a Flip, or what a backend's own rules did.
func wantSameFromLog[ID comparable](t *testing.T, table *client.Table[ID], request *unov1.RankMovesRequest, want *unov1.RankMovesResponse, slack float64, players ...string) {
	t.Helper()
	log, err := table.Log()
	must(t, err)
	log.Player, log.PlayerToMove, log.Hand = players[0], players[len(players)-1], request.GetState().GetHand()
	got, err := handlers.StrategyService().RankMoves(t.Context(), &unov1.RankMovesRequest{Log: log, Rules: request.GetRules(), Budget: request.GetBudget()})
	unwanted := func(a *unov1.RankedMove) bool {
		return !slices.ContainsFunc(want.GetMoves(), func(b *unov1.RankedMove) bool {
			return client.Move(a) == client.Move(b) && math.Abs(a.GetScore()-b.GetScore()) <= slack && a.GetHandIndex() == b.GetHandIndex()
		})
	}
	if err != nil || len(got.GetWarnings()) > 0 || len(got.GetMoves()) != len(want.GetMoves()) || slices.ContainsFunc(got.GetMoves(), unwanted) {
		t.Fatalf("got %v, %v\nwant %v\nfor %v", got, err, want, log)
	}
}

func TestATableFollowsNoMercy(t *testing.T) {
	rules, _ := uno.Preset("no-mercy")
	table, err := client.NewTable(client.Setup[string]{Players: []string{"a", "b", "c"}, Top: card("R5"), Rules: rules, HandSize: 4})
	must(t, err, table.DiscardAll("a", card("R-DiscardAll"), card("R1"), card("R7")), table.Play("b", card("Wild-Roulette"), 0))
	if table.TurnUp("a", card("B1")) == nil || table.DiscardAll("c", card("R-DiscardAll"), card("G1")) == nil {
		t.Error("a bad report was taken")
	}
	request, err := table.Request("c", slices.Repeat([]uno.Card{card("G1"), card("Y2")}, 2))
	if must(t, err); request.GetState().GetColorChoice() != unov1.ColorChoice_COLOR_CHOICE_ROULETTE {
		t.Errorf("the victim is asked %v", request)
	}
	must(t, table.NameColor(uno.Blue), table.TurnUp("c", card("Wild-Draw10"), card("B9")), table.Draw("a", card("B3")), table.Play("a", card("B3"), 0))
	request, err = table.Request("b", []uno.Card{card("B7"), card("B-Draw4"), card("G2")})
	must(t, err)
	if state := request.GetState(); len(state.GetKnownCards()) != 2 || len(state.GetDiscardPile()) != 5 || !slices.Equal(state.GetOpponentHandSizes(), []uint32{6, 1}) {
		t.Errorf("got %v", state)
	}
	request.Budget = &unov1.Budget{MaxNodes: 1}
	response, err := handlers.StrategyService().RankMoves(t.Context(), request)
	must(t, err)
	wantSameFromLog(t, table, request, response, 0, "b")

	// The history alone shows the cards that were turned up.
	request.State.KnownCards = nil
	response, err = handlers.StrategyService().RankMoves(t.Context(), request)
	must(t, err)
	wantSameFromLog(t, table, request, response, 0, "b")
}

func TestATableFollowsFlip(t *testing.T) {
	rules, _ := uno.Preset("flip")
	both := func(face, back string) uno.Card { return card(face).Backed(card(back)) }
	table, err := client.NewTable(client.Setup[string]{Players: []string{"a", "b"}, Top: card("R5"), Rules: rules, HandSize: 3})
	must(t, err, table.Reveal("a", "a", both("R-Flip", "Pink-8"), both("G1", "Orange-5"), both("B2", "Pink-6")),
		table.Reveal("b", "b", both("R3", "Wild-DrawColor"), both("Y2", "Teal-1"), both("G5", "Teal-4")))
	if table.Flip("a", card("R-Flip"), card("G5")) == nil || table.ShowDeck(card("R1")) == nil {
		t.Error("a face of the wrong side was taken")
	}
	must(t, table.Flip("a", card("R-Flip"), card("Teal-5")), table.Play("b", card("Wild-DrawColor"), uno.Pink),
		table.PenaltyCards("a", both("Purple-9", "Y5"), both("Pink-3", "R1")))
	request, err := table.Request("b", []uno.Card{card("Teal-1"), card("Teal-4")})
	must(t, err)
	state := request.GetState()
	if len(state.GetKnownCards()) != 2 || len(state.GetBacks()[0].GetCodes()) != 4 || state.GetHand()[0].GetBack() != "Y2" {
		t.Errorf("b knows two faces and four backs of a, and its own backs, but is asked %v", state)
	}
	request.Budget = &unov1.Budget{MaxNodes: 1}
	response, err := handlers.StrategyService().RankMoves(t.Context(), request)
	must(t, err)
	wantSameFromLog(t, table, request, response, 0.05, "b")

	must(t, table.ShowDeck(card("B7")))
	if request, err = table.Request("b", []uno.Card{card("Teal-1"), card("Teal-4")}); request.GetState().GetDeckBack() != "B7" {
		t.Errorf("the draw pile's back is missing from %v, %v", request, err)
	}
}

func TestATablesLogHasEveryKindOfReport(t *testing.T) {
	rules := uno.Rules{MultiPlay: uno.MultiPlaySameNumber, SevenSwaps: true, ZeroRotates: true, JumpIn: true, WildDrawFour: uno.WildDrawFourChallenge, Decks: 3}
	table, err := client.NewTable(client.Setup[string]{
		Players: []string{"a", "b", "c"}, Top: card("Wild"), Rules: rules, HandSize: 3, Counterclockwise: true, Teams: [][]string{{"a", "c"}},
	})
	must(t, err, table.NameColor(uno.Red), table.Join("d", "c", 2), table.Leave("b"), table.SetHandSize("d", 4), table.Join("b", "a", 5),
		table.SetTurn("b", client.Clockwise), table.Forced().Draw("b", card("G9")), table.Fine("c", 1), table.SetTurn("a", client.Counterclockwise),
		table.Play("a", card("+4"), uno.Blue), table.Challenge("d"), table.Reveal("d", "a", card("R1")), table.Penalty("a", 4),
		table.Play("d", card("B7"), 0), table.Pass("d"), table.Swap("c"), table.Draw("c", card("B0")), table.Play("c", card("B0"), 0))
	table.Reshuffle()
	before, _ := table.Log()
	if table.Pass("z") == nil || table.Swap("a") == nil {
		t.Error("a bad report was taken")
	}
	if after, _ := table.Log(); !proto.Equal(before, after) {
		t.Errorf("a bad report left %v", after)
	}
	request, err := table.JumpRequest("d", "b", slices.Repeat([]uno.Card{card("B0"), card("G1"), card("Y2")}, 2))
	must(t, err)
	request.Budget = &unov1.Budget{MaxNodes: 1}
	response, err := handlers.StrategyService().RankMoves(t.Context(), request)
	must(t, err)
	wantSameFromLog(t, table, request, response, 0.005, "d", "b")
}

func TestATableTakesABackendsOwnRules(t *testing.T) {
	rules := uno.Rules{Stacking: uno.StackingSameCard, WildDrawFour: uno.WildDrawFourChallenge, Decks: 4}
	type table = *client.Table[string]
	for name, c := range map[string]struct {
		report func(table) []error
		cards  int
		want   string
	}{
		"an opening debt":    {func(g table) []error { return []error{g.SetDebt("b", 2)} }, 2, "G-Draw2, draw 2"},
		"a cancelled debt":   {func(g table) []error { return []error{g.Play("a", card("G+2"), 0), g.SetDebt("b", 0)} }, 2, "G-Draw2, draw 1"},
		"a fine in debt":     {func(g table) []error { return []error{g.Play("a", card("R+2"), 0), g.Fine("b", 2)} }, 4, "G-Draw2, draw 2"},
		"half a debt":        {func(g table) []error { return []error{g.Play("a", card("R+2"), 0), g.Forced().Draw("b", card("G+2"))} }, 3, "draw 1"},
		"a debt on a number": {func(g table) []error { return []error{g.Play("a", card("R1"), 0), g.SetDebt("b", 3)} }, 2, "draw 3"},
		"a lost challenge": {func(g table) []error {
			return []error{g.Play("a", card("+4"), uno.Red), g.Challenge("b"), g.Penalty("b", 1), g.Penalty("b", 2)}
		}, 5, "draw 3"},
		"a caught bluff": {func(g table) []error {
			return []error{g.SetTurn("b", client.Unchanged), g.Play("b", card("+4"), uno.Red), g.Challenge("a"), g.Draw("b", card("G+2"))}
		}, 2, "draw 3"},
	} {
		g, err := client.NewTable(client.Setup[string]{Players: []string{"a", "b"}, Top: card("R+2"), Rules: rules, HandSize: 2})
		must(t, append(c.report(g), err)...)
		request, err := g.Request("b", slices.Repeat([]uno.Card{card("G+2")}, c.cards))
		must(t, err)
		request.Budget = &unov1.Budget{MaxNodes: 1}
		response, err := handlers.StrategyService().RankMoves(t.Context(), request)
		var got []string
		for _, m := range response.GetMoves() {
			got = append(got, cmp.Or(m.GetCard().GetCode(), fmt.Sprint(client.Move(m), " ", m.GetDrawCount())))
		}
		if slices.Sort(got); err != nil || strings.Join(got, ", ") != c.want || len(response.GetWarnings()) > 0 {
			t.Errorf("%s: got %v, %v", name, response, err)
		}
		wantSameFromLog(t, g, request, response, 0.005, "b")
	}
}

func TestAGameTooLongForALogIsStillFollowed(t *testing.T) {
	table := newTable(t, "R5", uno.Rules{})
	for range 10_001 {
		must(t, table.Pass("a"))
	}
	_, err := table.Request("b", []uno.Card{card("B1"), card("B2")})
	if _, tooLong := table.Log(); err != nil || tooLong == nil {
		t.Errorf("got %v and %v", err, tooLong)
	}
}
