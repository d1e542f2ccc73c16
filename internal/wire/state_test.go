package wire

import (
	"reflect"
	"testing"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"github.com/unostrat/unostrat/strategy/uno"
)

var r7, greenFour = uno.Card{Color: uno.Red, Rank: uno.Seven}, uno.Card{Color: uno.Green, Rank: uno.WildDrawFour}

func TestViewRoundTrip(t *testing.T) {
	want := uno.View{
		Hand: []uno.Card{r7, greenFour.Face()}, Top: greenFour, Color: uno.Green, Opponents: []int{3, 0, 1}, Counterclockwise: true,
		Debt: 4, Drawn: r7, Discards: []uno.Card{r7, r7.Backed(uno.Card{Color: uno.Teal, Rank: uno.Flip}), r7.Turned()}, PreviousColor: uno.Red, Known: []uno.KnownCard{{Seat: 1, Card: r7}},
		ColorChoice: uno.ColorChoiceAfterPlay, Teammates: []int{3}, DebtCard: greenFour, Continuing: true, SeatToMove: 3, SwapChoice: true,
		MustDraw: true, Dark: true, DeckBack: r7, Backs: []uno.HandBacks{{Seat: 1, Cards: []uno.Card{r7}}},
		History: []uno.Event{
			{Type: uno.EventPlay, Seat: 1, Card: r7, Color: uno.Red, Swapped: true},
			{Type: uno.EventPenalty, Seat: 3, Count: 2},
			{Type: uno.EventChallenge},
			{Type: uno.EventFine, Count: 1, Forced: true},
		},
	}
	wantEveryFieldSet(t, want)
	if got, err := Classic.View(StateProto(&want)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestRulesRoundTrip(t *testing.T) {
	all := uno.Rules{
		Stacking: uno.StackingAny, WildDrawFour: uno.WildDrawFourChallenge, AfterDraw: uno.AfterDrawTurnEnds, DrawUntilPlayable: true,
		ForcedPlay: true, ReverseNeverSkips: true, NoWildOnWild: true, NoWildFinish: true, NoActionFinish: true, Decks: 2,
		ReverseDeflects: true, SkipDeflects: true, DeflectNeedsMatch: true, MultiPlay: uno.MultiPlaySameNumber, JumpIn: true,
		SevenSwaps: true, ZeroRotates: true, ChallengeStacked: true, NoDrawFinish: true, VictimKeepsTurn: true, HandLimit: 30, KnockoutAt: 25,
		KnockoutSetsAside: true, KnockoutAfterDebt: true, KnockoutPoints: 250, FinishCancelsDebt: true, OptionalSwap: true, LastZeroRotates: true,
		DeflectionEndsStacking: true, ReverseFourHitsOpponent: true, HiddenBacks: true,

		Deck: uno.Deck{
			Zeros: uno.Copies(0), Numbers: uno.Copies(1), Skips: uno.Copies(2), Reverses: uno.Copies(3), DrawTwos: uno.Copies(4),
			Wilds: uno.Copies(5), WildDrawFours: uno.Copies(6), SwapHands: uno.Copies(7), ShuffleHands: uno.Copies(8), Blanks: uno.Copies(9), Flip: true,
		},
	}
	wantEveryFieldSet(t, all)
	for i := range reflect.TypeFor[uno.Rules]().NumField() {
		var want uno.Rules
		reflect.ValueOf(&want).Elem().Field(i).Set(reflect.ValueOf(all).Field(i))
		if got, err := Rules(RulesProto(want)); err != nil || got != want {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestSevenZeroIsItsTwoHalves(t *testing.T) {
	both := uno.Rules{SevenSwaps: true, ZeroRotates: true}
	for _, m := range []*unov1.Rules{{SevenZero: true}, {SevenSwaps: true, ZeroRotates: true}, RulesProto(both)} {
		if got, err := Rules(m); err != nil || got != both {
			t.Errorf("%v: got %+v, %v", m, got, err)
		}
	}
}

func wantEveryFieldSet[T any](t *testing.T, sample T) {
	t.Helper()
	for field, value := range reflect.ValueOf(sample).Fields() {
		if value.IsZero() {
			t.Errorf("the sample lacks %s", field.Name)
		}
	}
}

func TestAWildTakesTheColorFieldOverItsCode(t *testing.T) {
	if got, err := Classic.Card("card", &unov1.Card{Code: "red +4", Color: unov1.Color_COLOR_GREEN}); err != nil || got != greenFour {
		t.Errorf("got %#v, %v", got, err)
	}
}
