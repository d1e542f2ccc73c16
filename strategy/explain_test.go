package strategy

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/unostrat/unostrat/strategy/uno"
)

func TestAHintSaysWhatToDoAndWhy(t *testing.T) {
	knows := func(card string) func(*Request) {
		return func(r *Request) { r.View.Known = []uno.KnownCard{{Seat: 1, Card: cardOf(t, card)}} }
	}
	for _, c := range []struct {
		hand, top string
		sizes     []int
		change    func(*Request)
		want      string
	}{
		{"R7", "R5", []int{3}, nil, "Play your Red 7: it is your last card."},
		{"R7,B1,G2", "R5", []int{3}, nil, "Play your Red 7: it is the only card you can play."},
		{"B1,G2", "R5", []int{3}, nil, "Draw a card: none of your cards can be played."},
		{"B1,G2", "R-Draw2", []int{3}, func(r *Request) { r.View.Debt = 2 }, "Take the 2 cards: you have nothing to answer with."},
		{"B0,B6,Y3", "B9", []int{1}, knows("R0"), "Play your Blue 6: otherwise your opponent can go out with the Red 0."},
		{"R3,R-Skip,R8,B1", "R5", []int{1, 7, 7}, knows("R9"), "Play your Red Skip: otherwise the next player can go out with the Red 9."},
		{"Wild,B1,B2,B3,B4", "R5", []int{7}, nil, "pick blue: you have 4 blue cards to follow with."},
		{"Wild,R1,R2,R3,G4", "B5", []int{1}, knows("R9"), ", not red: otherwise your opponent can go out with the Red 9."},
		{"G-Draw2,B1,B2", "R-Draw2", []int{5}, func(r *Request) { r.View.Debt, r.Rules.Stacking = 2, uno.StackingSameCard },
			"Play your Green +2: your opponent then faces 4 cards, and you draw none."},
		{"R3,B5,B8", "R5", []int{1, 5, 5}, func(r *Request) { knows("R9")(r); r.View.Teammates = []int{1} },
			"Play your Red 3: your teammate can then go out with the Red 9."},
	} {
		r := Request{View: viewOfHand(t, c.hand, c.top, c.sizes...), Style: Natural, Explain: true}
		if c.change != nil {
			c.change(&r)
		}
		if got := rankedBy(t, Combined, r).Moves[0].Hint; !strings.HasSuffix(got, c.want) {
			t.Errorf("%s on %s: got %q, want %q", c.hand, c.top, got, c.want)
		}
	}
}

// Blue is both the asker's longer colour, and one on which the opponent drew. Which of the two counts
// depends on the table.
func TestTheMainReasonIsWhatTheGapRestsOn(t *testing.T) {
	mainReason := func(hand string, theirs int) uno.FactorKind {
		r := Request{View: viewOfHand(t, hand, "Wild", theirs), Budget: Budget{MaxNodes: 1}, Opposition: Casual, Explain: true}
		r.View.ColorChoice = uno.ColorChoiceAfterPlay
		r.View.History = []uno.Event{
			{Type: uno.EventPlay, Card: cardOf(t, "B9"), Color: uno.Blue}, {Type: uno.EventDraw, Seat: 1},
			{Type: uno.EventPlay, Card: cardOf(t, "Wild")},
		}
		return rankedBy(t, Combined, r).Moves[0].Factors[1].Kind
	}
	if got := mainReason("B1,B2,G4,Y6,R8", 2); got != uno.FactorDrewOn {
		t.Errorf("with a long hand against a short one, the reason is of kind %d", got)
	}
	if got := mainReason("B1", 9); got != uno.FactorHoldsColor {
		t.Errorf("with a last card against a long hand, the reason is of kind %d", got)
	}
}

func TestExplainingChangesNothingElse(t *testing.T) {
	r := Request{View: viewOfHand(t, "R7,G5,Wild", "R5", 7, 7, 7), MaxMoves: 1}
	plain := rankedBy(t, Combined, r).Moves
	r.Explain = true
	explained := rankedBy(t, Combined, r).Moves
	if len(plain) != 1 || plain[0].Comparison != "" || plain[0].Factors != nil || explained[0].Factors[0].Other.Action == uno.NoAction {
		t.Fatalf("got %+v, and with explain %+v", plain, explained)
	}
	if explained[0].Hint, explained[0].Comparison, explained[0].Factors = "", "", nil; !reflect.DeepEqual(plain, explained) {
		t.Errorf("%+v became %+v", plain, explained)
	}
}

func TestSentencesNamePlayersAsTextInEveryLanguage(t *testing.T) {
	r := Request{View: viewOfHand(t, "R3,R-Skip,B1", "R5", 1, 7), Explain: true}
	r.View.Known = []uno.KnownCard{{Seat: 1, Card: cardOf(t, "R9")}}
	for name, want := range map[string]string{
		"zoë": "zoë", "{card} %s <b>": "{card} %s <b>", "a\nb\x1b[2J": `"a\nb\x1b[2J"`,
		strings.Repeat("x", 900): `"` + strings.Repeat("x", 40) + `"`,
	} {
		hints := map[string]bool{}
		for _, r.Language = range languages {
			r.Names = []string{"me", name, "cy"}
			skip := rankedBy(t, Combined, r).Moves[0]
			if slices.ContainsFunc([]string{skip.Reason, skip.Comparison, skip.Hint}, func(s string) bool { return !strings.Contains(s, want) }) {
				t.Errorf("%q, %q and %q", skip.Reason, skip.Comparison, skip.Hint)
			}
			hints[skip.Hint] = true
		}
		if len(hints) != len(languages) {
			t.Errorf("the hints are %v", hints)
		}
	}
}

// BenchmarkExplain ranks each position with and without Explain by turns, so that the ratio holds on a busy machine.
func BenchmarkExplain(b *testing.B) {
	requests := append(decisions(2, 250, true), decisions(4, 250, true)...)
	var spent [2]time.Duration
	for i := 0; b.Loop(); i++ {
		for turn := range spent {
			r, explained := requests[i%len(requests)], (i+turn)%2
			r.Explain = explained == 1
			spent[explained] += rankedBy(b, Combined, r).Stats.Elapsed
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "explained/plain")
}
