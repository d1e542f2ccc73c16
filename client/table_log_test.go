package client_test

import (
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/server"
	"github.com/unostrat/unostrat/strategy/uno"
)

// wantSameFromLog wants a table's log to be ranked as the state of its latest request was.
func wantSameFromLog[ID comparable](t *testing.T, table *client.Table[ID], request *unov1.RankMovesRequest, want *unov1.RankMovesResponse, players ...string) {
	t.Helper()
	log, err := table.Log()
	must(t, err)
	log.Player, log.PlayerToMove, log.Hand = players[0], players[len(players)-1], request.GetState().GetHand()
	got, err := server.StrategyService().RankMoves(t.Context(), &unov1.RankMovesRequest{Log: log, Rules: request.GetRules(), Budget: request.GetBudget()})
	same := func(a, b *unov1.RankedMove) bool {
		return client.Move(a) == client.Move(b) && a.GetScore() == b.GetScore() && a.GetHandIndex() == b.GetHandIndex()
	}
	if err != nil || len(got.GetWarnings()) > 0 || !slices.EqualFunc(got.GetMoves(), want.GetMoves(), same) {
		t.Fatalf("got %v, %v\nwant %v\nfor %v", got, err, want, log)
	}
}

func TestATablesLogHasEveryKindOfReport(t *testing.T) {
	rules := uno.Rules{MultiPlay: uno.MultiPlaySameNumber, SevenSwaps: true, ZeroRotates: true, JumpIn: true, WildDrawFour: uno.WildDrawFourChallenge, Decks: 3}
	table, err := client.NewTable(client.Setup[string]{
		Players: []string{"a", "b", "c"}, Top: card("Wild"), Rules: rules, HandSize: 3, Counterclockwise: true, Teams: [][]string{{"a", "c"}},
	})
	must(t, err, table.NameColor(uno.Red), table.Join("d", "c", 2), table.Leave("b"), table.SetHandSize("d", 4),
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
	request, err := table.JumpRequest("d", "a", slices.Repeat([]uno.Card{card("B0"), card("G1"), card("Y2")}, 2))
	must(t, err)
	request.Budget = &unov1.Budget{MaxNodes: 1}
	response, err := server.StrategyService().RankMoves(t.Context(), request)
	must(t, err)
	wantSameFromLog(t, table, request, response, "d", "a")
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
