package wording

import (
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/evaluator"
	"github.com/unostrat/unostrat/strategy/internal/phrasebook"
	"github.com/unostrat/unostrat/strategy/uno"
)

func TestTheWordsFitTheMoveAndTheGap(t *testing.T) {
	green := func(rank uno.Rank) uno.Move {
		return uno.Move{Action: uno.Play, Card: uno.Card{Color: uno.Green, Rank: rank}, Color: uno.Green}
	}
	three, skip, draw := green(uno.Three), green(uno.Skip), uno.Move{Action: uno.Draw}
	task := new(evaluator.Task)
	view := uno.View{Hand: []uno.Card{three.Card, skip.Card}, Top: green(uno.Five).Card, Opponents: []int{2, 2, 8}}
	book, _, _ := phrasebook.Open("")
	if err := task.Load(&view, uno.Rules{}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		best, other uno.Move
		gap         float64
		reason      uno.Factor
		want        string
	}{
		{skip, three, 0.01, uno.Factor{Kind: uno.FactorStops, Seat: 1, Count: 2},
			"Play your Green Skip: the next player has 2 cards left, and now has to wait."},
		{three, skip, 0.1, uno.Factor{Kind: uno.FactorStops, Seat: 2, Count: 2},
			"Play your Green 3: your Green Skip would let the player opposite play next, with 2 cards."},
		{draw, three, 0.1, uno.Factor{Kind: uno.FactorDrewOn, Seat: 1, Color: uno.Green},
			"Draw a card: that leaves green on top, which the next player drew on."},
		{draw, skip, 0.005, uno.Factor{Kind: uno.FactorKeeps, Card: skip.Card},
			"Draw a card: that saves your Green Skip for a better moment, though playing your Green Skip is fine too."},
	} {
		c.reason.Move, c.reason.Other = c.best, c.other
		verdict := uno.Factor{Kind: uno.FactorTossUp, Move: c.best, Other: c.other, Gap: c.gap, Margin: 0.12}
		if got := (Writer{Book: book, Task: task}).Hint([]uno.Factor{verdict, c.reason}, true); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEveryKindOfReasonHasItsPhrases(t *testing.T) {
	book := phrasebook.English()
	for kind := uno.FactorGoesOut; kind <= uno.LastFactor; kind++ {
		neverMain := kind == uno.FactorOutdone || kind == uno.FactorNearlyOut
		if name := factorNames[kind]; !book.Has("reason.analyst."+name) || book.Has("reason."+name) == neverMain {
			t.Errorf("kind %d, %q", kind, name)
		}
	}
}
