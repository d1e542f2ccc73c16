package track_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/unostrat/unostrat/strategy/record"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

const ann, bob, cy = 0, 1, 2

func cards(t *testing.T, text string) []uno.Card {
	t.Helper()
	list, err := uno.ParseCards(text)
	must(t, err)
	return list
}

func card(t *testing.T, code string) uno.Card { return cards(t, code)[0] }

// newTable seats ann, bob and cy with three cards each, at a red 5.
func newTable(t *testing.T, rules uno.Rules) *track.Table {
	t.Helper()
	table, err := track.New(track.Setup{Players: []string{"ann", "bob", "cy"}, Top: card(t, "R5"), Rules: rules, HandSize: 3})
	must(t, err)
	return table
}

func view(t *testing.T, table *track.Table, player int, hand string) (v uno.View) {
	t.Helper()
	must(t, table.View(&v, player, cards(t, hand)))
	return v
}

func TestAPlayerKeepsItsNumberWhenAnotherJoins(t *testing.T) {
	table := newTable(t, uno.Rules{})
	must(t, table.Play(bob, card(t, "R1"), 0))
	dee, err := table.Join("dee", ann, 5)
	at, atErr := table.PlayerAt(cy, 2)
	must(t, err, atErr)
	if v := view(t, table, cy, "B1 B2 B3"); dee != 3 || at != dee || !slices.Equal(v.Opponents, []int{3, 5, 2}) || v.History[0].Seat != 3 {
		t.Errorf("dee is %d, seat 2 is %d, and cy sees %+v", dee, at, v)
	}
}

func TestALongGameKeepsItsLatestEvents(t *testing.T) {
	table := newTable(t, uno.Rules{})
	for i := range 2*uno.MaxHistory - 1 {
		must(t, table.Pass(i%3))
	}
	must(t, table.Play(bob, card(t, "Wild"), uno.NoColor), table.Penalty(bob, 2), table.NameColor(uno.Blue))
	history := view(t, table, cy, "B1 B2 B3").History
	want := []uno.Event{{Type: uno.EventPlay, Seat: 2, Card: card(t, "Wild"), Color: uno.Blue}, {Type: uno.EventPenalty, Seat: 2, Count: 2}}
	if len(history) != uno.MaxHistory || !reflect.DeepEqual(history[uno.MaxHistory-2:], want) {
		t.Errorf("%d events end in %+v", len(history), history[len(history)-2:])
	}
}

func TestAnEventOfSeveralDrawsEndsOnItsKnownCard(t *testing.T) {
	table := newTable(t, uno.Rules{})
	step := record.Step{Events: []uno.Event{{Type: uno.EventDraw, Seat: ann, Count: 2}}, Drawn: cards(t, "R9")}
	must(t, step.Report(table))
	if v := view(t, table, ann, "B1 B2 B3 B4 R9"); v.Drawn != card(t, "R9") {
		t.Errorf("got %+v", v)
	}
}

func TestAWildMovesTheHandsOnceItsColourIsNamed(t *testing.T) {
	table := newTable(t, uno.Rules{})
	must(t, table.Penalty(ann, 5), table.Play(ann, card(t, "Wild-Shuffle"), uno.NoColor))
	if v := view(t, table, ann, "B1 B2 B3 B4 B5 B6 B7"); v.ColorChoice != uno.ColorChoiceAfterPlay {
		t.Errorf("got %+v", v)
	}
	must(t, table.NameColor(uno.Red), table.Play(bob, card(t, "Wild-Swap"), uno.NoColor), table.NameColor(uno.Blue))
	if v := view(t, table, bob, "B1 B2 B3 B4"); !v.SwapChoice || !slices.Equal(v.Opponents, []int{4, 4}) {
		t.Errorf("got %+v", v)
	}
}

func TestAViewThatFailsLeavesARunOpen(t *testing.T) {
	table := newTable(t, uno.Rules{MultiPlay: uno.MultiPlayIdentical, ZeroRotates: true})
	must(t, table.Play(ann, card(t, "R0"), 0))
	var v uno.View
	if err := table.View(&v, bob, cards(t, "B1 B2 B3")); err == nil || !view(t, table, ann, "R0 B1").Continuing {
		t.Errorf("bob was asked with the hand that the 0 takes away: %v", err)
	}
}

func TestAJumpOnOnesOwnZeroDoesNotReadAsARun(t *testing.T) {
	table := newTable(t, uno.Rules{MultiPlay: uno.MultiPlayIdentical, ZeroRotates: true, JumpIn: true})
	must(t, table.Play(ann, card(t, "R0"), 0))
	table.EndRun()
	must(t, table.Play(ann, card(t, "R0"), 0))
	if v := view(t, table, bob, "B1 B2"); len(v.History) != 3 || v.History[1].Type != uno.EventPass || !slices.Equal(v.Opponents, []int{2, 3}) {
		t.Errorf("got %+v", v)
	}
}

func TestAFullHandOwesNoMore(t *testing.T) {
	table := newTable(t, uno.Rules{HandLimit: 7, VictimKeepsTurn: true})
	must(t, table.Penalty(bob, 3), table.Play(ann, card(t, "+4"), uno.Red), table.Penalty(bob, 1))
	if v := view(t, table, bob, "B1 B2 B3 B4 B5 B6 B7"); v.Debt != 0 {
		t.Errorf("got %+v", v)
	}
}

func TestBadReportsAreRefused(t *testing.T) {
	table := newTable(t, uno.Rules{})
	_, noTeam := track.New(track.Setup{Players: []string{"a", "b"}, Top: card(t, "R5"), Teams: [][]int{{0, 64}}})
	_, noHand := table.Hand(-1)
	for want, err := range map[string]error{
		"player 64 is not": noTeam, "player -1 is not": noHand, "player 3 is not": table.Pass(3),
		"need not jump in":     table.JumpView(new(uno.View), ann, ann, nil),
		"player 9 is not":      (&record.Step{Seat: 9}).Report(table),
		`"cy" is at the table`: table.Return(cy, ann, 3),
		"-1 is not between 0":  table.SetDebt(ann, -1),
		"direction: unknown":   table.SetTurn(ann, 3),
		"than the count of 1":  table.Penalty(bob, 1, cards(t, "R1 R2")...),
		"cards[0]: is no card": table.Fine(cy, 1, uno.Card{}),
		"1001 is not between":  table.Penalty(ann, 1001),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if v := view(t, table, ann, "B1 B2 B3"); len(v.History) > 0 || !slices.Equal(v.Opponents, []int{3, 3}) {
		t.Errorf("the reports left %+v", v)
	}
}
