package belief

import (
	"math"
	"slices"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

const (
	red engine.Color = iota
	yellow
	green
	blue
)

// duel is the asker, with a red 1, against one hidden hand, on a green 5. In its evidence a draw
// all but rules the colour out, a named colour is likely, and nothing else shows anything.
type duel struct {
	turn   engine.Turn
	hand   engine.Hand
	memory Memory
	sight  Sight
}

func newDuel(size int, events ...engine.Event) *duel {
	evidence := NoEvidence().Signs[0]
	for band := range sizeBands {
		for pressed := range 2 {
			evidence[drew][band][pressed] = Factors{0.01, 1, 1}
			evidence[kept][band][pressed] = Factors{0.01, 1, 1}
			evidence[wildChangedColor][band][pressed] = Factors{1, 10, 1}
		}
	}
	d := &duel{turn: engine.Turn{
		Rules: uno.Rules{Decks: 1}, Seats: 2, Step: 1, Top: engine.NewCard(green, 5), Color: green,
		Drawn: engine.NoCard, Previous: engine.NoColor,
	}}
	d.hand.Add(engine.NewCard(red, 1))
	d.memory.Reset(new(EvidenceOfExperts(&evidence)), &d.turn, []int{1, size})
	d.memory.Expect(1, Expert)
	for _, e := range events {
		d.memory.Observe(&e)
	}
	d.memory.Arrive(&d.turn, nil)
	d.sight = Sight{Turn: &d.turn, Hand: &d.hand, Memory: &d.memory, Recall: Everything, Team: 1}
	return d
}

func (d *duel) estimate() (e Estimate) {
	var unseen Unseen
	unseen.Count(&d.sight)
	d.sight.Estimate(1, &unseen, &e)
	return e
}

var (
	draws  = engine.Event{Type: uno.EventDraw, Seat: 1, Count: 1}
	passes = engine.Event{Type: uno.EventPass, Seat: 1}
	fined  = engine.Event{Type: uno.EventPenalty, Seat: 1, Count: 2}
)

func plays(card engine.Card, color engine.Color) engine.Event {
	return engine.Event{Type: uno.EventPlay, Seat: 1, Card: card, Color: color}
}

func TestSigns(t *testing.T) {
	green2 := plays(engine.NewCard(green, 2), green)
	for _, c := range []struct {
		name   string
		events []engine.Event
		color  engine.Color
		lacks  float64
	}{
		{"three unknown cards", nil, green, 0.46},
		{"a draw and a pass", []engine.Event{draws, passes}, green, 0.99},
		{"the pass may be left out", []engine.Event{draws}, green, 0.99},
		{"the drawn card was played", []engine.Event{draws, green2}, green, 0.99},
		{"two more cards dilute it", []engine.Event{draws, passes, fined}, green, 0.59},
		{"a green played must be one of those two", []engine.Event{draws, passes, fined, green2}, green, 0.76},
		{"a named colour", []engine.Event{plays(enginetest.Wild, blue)}, blue, 0.06},
	} {
		if got := float64(newDuel(3, c.events...).estimate().Lacks[c.color]); math.Abs(got-c.lacks) > 0.02 {
			t.Errorf("%s: lacks the colour with a chance of %.2f, want %.2f", c.name, got, c.lacks)
		}
	}
}

func TestSamplesAgreeWithTheSight(t *testing.T) {
	d := newDuel(9, draws, passes, fined)
	known := Known{Seat: 1, Card: engine.NewCard(yellow, 0)}
	d.memory.Reveal(0, known.Seat, known.Card.Set())
	var (
		sampler Sampler
		table   engine.Table
		classes [Classes]float64
	)
	sampler.Reset(&d.sight, []Known{known}, nil, 1)
	rng := engine.NewRand(1, 0)
	const samples = 2000
	for range samples {
		sampler.Deal(&table, engine.Classic().Size(), &rng)
		all := table.Hands[1]
		if all.Size() != 12 || !all.Set().Has(known.Card) || table.Hands[0] != d.hand {
			t.Fatalf("dealt %v and %v", table.Hands[0].AppendTo(nil), all.AppendTo(nil))
		}
		for _, card := range all.AppendTo(nil) {
			classes[ClassOf(card)] += 1.0 / samples
		}
		for _, card := range append(d.hand.AppendTo(table.Deck.Cards), d.turn.Top) {
			all.Add(card)
		}
		if all != engine.Classic().Hand {
			t.Fatalf("the cards are not one deck: %v", all.AppendTo(nil))
		}
	}
	for class, want := range d.estimate().Expected {
		if math.Abs(classes[class]-float64(want)) > 0.2 {
			t.Errorf("class %d: %.2f cards a sample, but %.2f expected", class, classes[class], want)
		}
	}
}

func TestCardsThatAreTurnedUpOrShedAreSeen(t *testing.T) {
	shown := func(code string, how engine.Showing) engine.Event {
		return engine.Event{Seat: 1, Card: enginetest.Card(code), Shown: how}
	}
	spun := []engine.Event{fined, shown("Y3", engine.TurnedUp), shown("B9", engine.TurnedUp)}
	d := newDuel(5, spun...)
	if e := d.estimate(); d.sight.Known(1) != enginetest.Card("Y3").Set().Or(enginetest.Card("B9").Set()) || e.Lacks[blue] != 0 || e.Lacks[red] == 0 {
		t.Errorf("after a Roulette it knows %v, and believes %+v", slices.Collect(d.sight.Known(1).All), e)
	}
	d = newDuel(5, append(spun, plays(enginetest.Card("B-DiscardAll"), blue), shown("B9", engine.Shed), shown("B1", engine.Shed))...)
	if e := d.estimate(); d.sight.Known(1) != enginetest.Card("Y3").Set() || d.sight.Size(1) != 4 || e.Lacks[blue] < 0.999 {
		t.Errorf("after a Discard All it knows %v of %d cards, and believes %+v", slices.Collect(d.sight.Known(1).All), d.sight.Size(1), e)
	}
}
