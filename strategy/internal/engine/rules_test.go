package engine_test

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

// position is a table written out, with seat 0 to move.
type position struct {
	rules uno.Rules
	hands string // seats apart by "|"
	top   string // a wild is followed by its colour
	deck  string // in the order of drawing
	moves string // made first, apart by ", "
}

func cards(t testing.TB, codes string) (packed []Card) {
	t.Helper()
	for code := range strings.FieldsSeq(codes) {
		s := AllCards
		for ; s.First().String() != code; s = s.Rest() {
			if s.Empty() {
				t.Fatalf("no card has the code %q", code)
			}
		}
		packed = append(packed, s.First())
	}
	return packed
}

func (p position) table(t testing.TB) *Table {
	t.Helper()
	hands := strings.Split(p.hands, "|")
	top, err := uno.ParseCard(cmp.Or(p.top, "R5"))
	if err != nil {
		t.Fatal(err)
	}
	table := &Table{Logging: true}
	table.Reset(&Turn{
		Rules: p.rules, Seats: len(hands), Step: 1, Top: PackCard(top), Color: PackColor(top.Color), Drawn: NoCard, Previous: NoColor,
	})
	for seat, hand := range hands {
		for _, card := range cards(t, hand) {
			table.Hands[seat].Add(card)
		}
	}
	table.Deck.Cards, table.Deck.Order = cards(t, p.deck+strings.Repeat(" Y9", 12)), Stacked
	slices.Reverse(table.Deck.Cards)
	if p.moves != "" {
		for name := range strings.SplitSeq(p.moves, ", ") {
			play(t, table, name)
		}
	}
	return table
}

func play(t testing.TB, table *Table, name string) {
	t.Helper()
	moves := table.Moves(nil)
	i := slices.IndexFunc(moves, func(m Move) bool { return m.String() == name })
	if i < 0 {
		t.Fatalf("%q is not among %v", name, moves)
	}
	table.Apply(moves[i])
}

// choices lists the legal moves, with a wild's four colours as one.
func choices(table *Table) string {
	var names []string
	for _, m := range table.Moves(nil) {
		name, _, _ := strings.Cut(m.String(), " as ")
		names = append(names, name)
	}
	names = slices.Compact(names)
	slices.Sort(names)
	return strings.Join(names, ", ")
}

func sizes(table *Table) (sizes []int) {
	for i := range table.Hands {
		sizes = append(sizes, table.Hands[i].Size())
	}
	return sizes
}

func score(table *Table) (points int) {
	for seat := range table.Hands {
		points += table.Points(seat)
	}
	return points
}

func TestLegalMoves(t *testing.T) {
	const (
		answers = "R-Draw2 Wild-Draw4 Y1 | B-Draw2 G-Draw2 Wild-Draw4 Wild G3 R3 | Y2"
		onTwo   = "R-Draw2"
		onFour  = "Wild-Draw4 as green"
	)
	stacking := func(s uno.Stacking) uno.Rules { return uno.Rules{Stacking: s, WildDrawFour: uno.WildDrawFourAnyTime} }
	four := func(rule uno.WildDrawFourRule) uno.Rules { return uno.Rules{WildDrawFour: rule} }
	after := func(rule uno.AfterDraw) uno.Rules { return uno.Rules{AfterDraw: rule} }
	for name, c := range map[string]struct {
		position
		want string
	}{
		"colour, rank or wild":    {position{hands: "R7 R7 G5 G6 Wild | Y1"}, "G5, R7, Wild, draw"},
		"an action on its rank":   {position{hands: "G-Skip G-Reverse B1 | Y1", top: "R-Skip"}, "G-Skip, draw"},
		"a wild's named colour":   {position{hands: "R1 B2 Wild | Y1", top: "blue wild"}, "B2, Wild, draw"},
		"a +2 on top is no debt":  {position{hands: "R1 G-Draw2 | Y1", top: "R-Draw2"}, "G-Draw2, R1, draw"},
		"+4 barred by the colour": {position{hands: "R1 Wild-Draw4 | Y1"}, "R1, draw"},
		"+4 beside a rank match":  {position{hands: "G5 Wild Wild-Draw4 | Y1"}, "G5, Wild, Wild-Draw4, draw"},
		"+4 at any time":          {position{rules: four(uno.WildDrawFourAnyTime), hands: "R1 Wild-Draw4 | Y1"}, "R1, Wild-Draw4, draw"},
		"+4 after a rank match":   {position{rules: four(uno.WildDrawFourLastResort), hands: "G5 Wild-Draw4 | Y1"}, "G5, draw"},
		"+4 after a wild":         {position{rules: four(uno.WildDrawFourLastResort), hands: "Wild Wild-Draw4 | Y1"}, "Wild, draw"},
		"+4 as a last resort":     {position{rules: four(uno.WildDrawFourLastResort), hands: "G6 Wild-Draw4 | Y1"}, "Wild-Draw4, draw"},
		"a bluff is challenged":   {position{rules: four(uno.WildDrawFourChallenge), hands: answers, moves: onFour}, "challenge, draw"},
		"a stacked +4 is not": {position{
			rules: uno.Rules{WildDrawFour: uno.WildDrawFourChallenge, Stacking: uno.StackingSameCard}, hands: answers, moves: onFour + ", " + onFour,
		}, "draw"},

		"+2 only, on +2":        {position{rules: stacking(uno.StackingDrawTwoOnly), hands: answers, moves: onTwo}, "B-Draw2, G-Draw2, draw"},
		"same card, on +2":      {position{rules: stacking(uno.StackingSameCard), hands: answers, moves: onTwo}, "B-Draw2, G-Draw2, draw"},
		"same card, on +4":      {position{rules: stacking(uno.StackingSameCard), hands: answers, moves: onFour}, "Wild-Draw4, draw"},
		"same or higher, on +2": {position{rules: stacking(uno.StackingSameOrHigher), hands: answers, moves: onTwo}, "B-Draw2, G-Draw2, Wild-Draw4, draw"},
		"same or higher, on +4": {position{rules: stacking(uno.StackingSameOrHigher), hands: answers, moves: onFour}, "Wild-Draw4, draw"},
		"any, on +4":            {position{rules: stacking(uno.StackingAny), hands: answers, moves: onFour}, "G-Draw2, Wild-Draw4, draw"},
		"a stacked +4 ignores the colour": {
			position{rules: uno.Rules{Stacking: uno.StackingSameOrHigher}, hands: answers, moves: onTwo}, "B-Draw2, G-Draw2, Wild-Draw4, draw",
		},

		"the drawn card only":     {position{hands: "R1 | Y1", deck: "R2", moves: "draw"}, "R2, pass"},
		"a drawn card that fails": {position{hands: "R1 | Y1", deck: "G2", moves: "draw"}, "pass"},
		"a drawn +4 is barred":    {position{hands: "R1 | Y1", deck: "Wild-Draw4", moves: "draw"}, "pass"},
		"must play":               {position{rules: after(uno.AfterDrawMustPlay), hands: "R1 | Y1", deck: "R2", moves: "draw"}, "R2"},
		"must play, and cannot":   {position{rules: after(uno.AfterDrawMustPlay), hands: "R1 | Y1", deck: "G2", moves: "draw"}, "pass"},
		"play any":                {position{rules: after(uno.AfterDrawPlayAny), hands: "R1 | Y1", deck: "R2", moves: "draw"}, "R1, R2, pass"},
		"turn ends":               {position{rules: after(uno.AfterDrawTurnEnds), hands: "R1 | Y1", deck: "R2", moves: "draw"}, "pass"},
		"drawing goes on":         {position{rules: uno.Rules{DrawUntilPlayable: true}, hands: "R1 | Y1", deck: "G2", moves: "draw"}, "draw"},
		"until a card plays":      {position{rules: uno.Rules{DrawUntilPlayable: true}, hands: "R1 | Y1", deck: "G2 R2", moves: "draw, draw"}, "R2, pass"},

		"forced play":            {position{rules: uno.Rules{ForcedPlay: true}, hands: "R1 G2 | Y1"}, "R1"},
		"forced, with no card":   {position{rules: uno.Rules{ForcedPlay: true}, hands: "G2 | Y1"}, "draw"},
		"forced, after a draw":   {position{rules: uno.Rules{ForcedPlay: true}, hands: "G2 | Y1", deck: "R2", moves: "draw"}, "R2"},
		"forced, but for a debt": {position{rules: uno.Rules{ForcedPlay: true, Stacking: uno.StackingSameCard}, hands: answers, moves: onTwo}, "B-Draw2, G-Draw2, draw"},

		"no wild on a wild":    {position{rules: uno.Rules{NoWildOnWild: true}, hands: "Wild Wild-Draw4 G1 | Y1", top: "blue wild"}, "draw"},
		"no wild finish":       {position{rules: uno.Rules{NoWildFinish: true}, hands: "Wild | Y1"}, "draw"},
		"a wild before last":   {position{rules: uno.Rules{NoWildFinish: true}, hands: "Wild Wild | Y1"}, "Wild, draw"},
		"no action finish":     {position{rules: uno.Rules{NoActionFinish: true}, hands: "R-Skip | Y1"}, "draw"},
		"a wild is no action":  {position{rules: uno.Rules{NoActionFinish: true}, hands: "Wild | Y1"}, "Wild, draw"},
		"no finish by a stack": {position{rules: uno.Rules{NoActionFinish: true, Stacking: uno.StackingAny}, hands: "R-Draw2 Y1 | G-Draw2", moves: onTwo}, "draw"},

		"a 7 has targets":   {position{rules: uno.Rules{SevenSwaps: true, ZeroRotates: true}, hands: "R7 G1 | Y1 | Y2"}, "R7 swapping with seat 1, R7 swapping with seat 2, draw"},
		"a last 7 has none": {position{rules: uno.Rules{SevenSwaps: true, ZeroRotates: true}, hands: "R7 | Y1 | Y2"}, "R7, draw"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := choices(c.table(t)); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestEffects(t *testing.T) {
	const (
		three  = "R1 R0 R7 R-Skip R-Reverse R-Draw2 | R0 R-Skip G-Draw2 | R0 R7 B-Draw2 Y1"
		two    = "R1 R-Skip R-Reverse R-Draw2 | Y1"
		honest = "G5 Wild-Draw4 | Y1 | Y2"
		four   = "Wild-Draw4 as blue"
	)
	stacking, sevenZero := uno.Rules{Stacking: uno.StackingDrawTwoOnly}, uno.Rules{SevenSwaps: true, ZeroRotates: true}
	challenge := uno.Rules{WildDrawFour: uno.WildDrawFourChallenge}
	for name, c := range map[string]struct {
		position
		want string // the seat to move and its debt, then the hand sizes
	}{
		"a number":                 {position{hands: three, moves: "R1"}, "1 owes 0 [5 3 4]"},
		"a skip":                   {position{hands: three, moves: "R-Skip"}, "2 owes 0 [5 3 4]"},
		"a reverse lasts":          {position{hands: three, moves: "R-Reverse, R0"}, "1 owes 0 [5 3 3]"},
		"a +2":                     {position{hands: three, moves: "R-Draw2"}, "2 owes 0 [5 5 4]"},
		"a +4":                     {position{hands: honest, moves: four}, "2 owes 0 [1 5 1]"},
		"a draw keeps the turn":    {position{hands: three, moves: "draw"}, "0 owes 0 [7 3 4]"},
		"a pass":                   {position{hands: three, moves: "draw, pass"}, "1 owes 0 [7 3 4]"},
		"a skip between two":       {position{hands: two, moves: "R-Skip"}, "0 owes 0 [3 1]"},
		"a reverse between two":    {position{hands: two, moves: "R-Reverse"}, "0 owes 0 [3 1]"},
		"a +2 between two":         {position{hands: two, moves: "R-Draw2"}, "0 owes 0 [3 3]"},
		"a reverse never skips":    {position{rules: uno.Rules{ReverseNeverSkips: true}, hands: two, moves: "R-Reverse"}, "1 owes 0 [3 1]"},
		"a debt grows":             {position{rules: stacking, hands: three, moves: "R-Draw2, G-Draw2, B-Draw2"}, "0 owes 6 [5 2 3]"},
		"a debt is taken at once":  {position{rules: stacking, hands: three, moves: "R-Draw2, G-Draw2, draw"}, "0 owes 0 [5 2 8]"},
		"a +4 that cannot stack":   {position{rules: stacking, hands: honest, moves: four}, "2 owes 0 [1 5 1]"},
		"a +4 unchallenged":        {position{rules: challenge, hands: honest, moves: four + ", draw"}, "2 owes 0 [1 5 1]"},
		"a wrong challenge":        {position{rules: challenge, hands: honest, moves: four + ", challenge"}, "2 owes 0 [1 7 1]"},
		"a caught bluff":           {position{rules: challenge, hands: "R1 " + honest, moves: four + ", challenge"}, "1 owes 0 [6 1 1]"},
		"7 and 0 are numbers":      {position{hands: three, moves: "R7, R0"}, "2 owes 0 [5 2 4]"},
		"a 7 swaps":                {position{rules: sevenZero, hands: three, moves: "R7 swapping with seat 2"}, "1 owes 0 [4 3 5]"},
		"a target is clockwise":    {position{rules: sevenZero, hands: three, moves: "R-Reverse, R7 swapping with seat 1"}, "1 owes 0 [3 3 5]"},
		"a 0 passes along":         {position{rules: sevenZero, hands: three, moves: "R0"}, "1 owes 0 [4 5 3]"},
		"a 0 follows a reverse":    {position{rules: sevenZero, hands: "R-Reverse R1 | Y1 Y2 | R0 Y1 Y2 Y3", moves: "R-Reverse, R0"}, "1 owes 0 [2 3 1]"},
		"a last 0 wins":            {position{rules: sevenZero, hands: "R0 | Y1 Y2", moves: "R0"}, "0 won 3 [0 2]"},
		"scores":                   {position{hands: "R1 | Y0 Y8 G-Skip G-Reverse | B-Draw2 Wild Wild Wild-Draw4", moves: "R1"}, "0 won 218 [0 4 4]"},
		"a last +2 is still drawn": {position{rules: stacking, hands: "R-Draw2 R1 | G-Draw2", moves: "R-Draw2, G-Draw2"}, "1 won 37 [5 0]"},
	} {
		t.Run(name, func(t *testing.T) {
			table := c.table(t)
			got := fmt.Sprintf("%d owes %d %v", table.Seat, table.Debt, sizes(table))
			if table.Over() {
				got = fmt.Sprintf("%d won %d %v", table.Winner, score(table), sizes(table))
			}
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestNamingAColorAfterThePlay(t *testing.T) {
	table := position{hands: "G1 | Y1 | Y2", top: "Wild-Draw4"}.table(t)
	table.Choice = uno.ColorChoiceAfterPlay
	if got := choices(table); got != "name blue, name green, name red, name yellow" {
		t.Errorf("choices: %s", got)
	}
	play(t, table, "name green")
	if table.Seat != 2 || table.Color.Unpack() != uno.Green || table.Hands[1].Size() != 5 {
		t.Errorf("seat %d moves on %v with %v, want seat 2 on green after seat 1 drew four", table.Seat, table.Color.Unpack(), sizes(table))
	}
}

func TestTheDeckRefillsFromUnderTheTopCard(t *testing.T) {
	table := position{hands: "R1 R-Draw2 G7 | R2 G8", moves: "R1, R2"}.table(t)
	table.Deck.Cards, table.Deck.Order = cards(t, "B3"), AtRandom
	play(t, table, "R-Draw2")
	if !table.Hands[1].Set().Has(cards(t, "B3")[0]) || table.Hands[1].Size() != 3 || table.Deck.Len() != 2 || len(table.Deck.Discards) != 0 {
		t.Fatalf("seat 1 holds %v, and the deck is %+v", table.Hands[1].AppendTo(nil), table.Deck)
	}
	table.Deck.Cards = nil
	play(t, table, "draw")
	if table.Seat != 1 || table.Hands[0].Size() != 1 {
		t.Errorf("a draw from nothing must pass: seat %d moves with %v", table.Seat, sizes(table))
	}
}

func TestOpenings(t *testing.T) {
	want := map[int]string{
		enginetest.Skip: "1 1 [7 7 7]", enginetest.Reverse: "2 -1 [7 7 7]", enginetest.DrawTwo: "1 1 [9 7 7]",
	}
	var table Table
	var opened Set
	for seed := range uint64(1500) {
		if table.Deal(uno.Rules{}, 3, OnNumber, NewRand(seed, 0)); !Numbers.Has(table.Top) {
			t.Fatalf("opened on %v", table.Top)
		}
		table.Deal(uno.Rules{}, 3, OnAnyCard, NewRand(seed, 0))
		opened = opened.Or(table.Top.Set())
		if table.Top.IsWild() {
			play(t, &table, "name blue")
		}
		if got := fmt.Sprint(table.Seat, table.Step, sizes(&table)); got != cmp.Or(want[table.Top.Rank()], "0 1 [7 7 7]") {
			t.Fatalf("on %v: %s", table.Top, got)
		}
	}
	if opened != Classic().Set().Without(enginetest.WildFour.Set()) {
		t.Errorf("opened on %d faces, want all but the +4", opened.Len())
	}
}

func TestViewCountsSeatsFromTheMover(t *testing.T) {
	table := position{
		rules: uno.Rules{SevenSwaps: true, ZeroRotates: true}, hands: "R7 G1 | Y1 Y2 | B1 B2 B3", deck: "R9", moves: "R7 swapping with seat 2, draw",
	}.table(t)
	var v uno.View
	enginetest.View(table, &v)
	if got := fmt.Sprint(v.Hand, v.Top, v.Opponents, v.Drawn, v.Discards); got != "[R9 Y1 Y2] R7 [1 3] R9 [R5]" {
		t.Errorf("got %s", got)
	}
	want := []uno.Event{
		{Type: uno.EventPlay, Seat: 2, Card: v.Top, Color: uno.Red, Swapped: true, Target: 1},
		{Type: uno.EventDraw, Count: 1},
	}
	if !reflect.DeepEqual(v.History, want) {
		t.Errorf("history %+v, want %+v", v.History, want)
	}
}
