package belief

import (
	"math"
	"testing"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/internal/engine/enginetest"
	"github.com/unostrat/unostrat/strategy/uno"
)

// readBy is the reading of the duel's opponent after some events, where a card with one origin multiplies
// the odds by 9 and no other clue shows anything.
func readBy(telling origin, start Reading, events ...engine.Event) *duel {
	d := newDuel(5)
	for kind := range cardKinds {
		for few := range 3 {
			d.memory.evidence.Clues[clueOrigin+(kind*int(origins)+int(telling))*3+few] = 9
		}
	}
	d.memory.Expect(1, start)
	for _, e := range events {
		d.memory.Observe(&e)
	}
	return d
}

func TestACardThatMustHaveBeenHeldIsAClue(t *testing.T) {
	green2, green3 := plays(engine.NewCard(green, 2), green), plays(engine.NewCard(green, 3), green)
	timedOut := draws
	timedOut.Forced = true
	swap := engine.Event{Seat: 0, Moved: uno.SwapsHands, Target: 1}
	for _, c := range []struct {
		name    string
		telling origin
		events  []engine.Event
		want    Reading
	}{
		{"no draw before it", heldAllAlong, []engine.Event{green2}, 0.5},
		{"the drawn card itself", heldAllAlong, []engine.Event{draws, green2}, 0.5},
		{"the colour that was drawn on", heldAllAlong, []engine.Event{draws, green2, green3}, 0.9},
		{"a wild", heldAllAlong, []engine.Event{draws, green2, plays(enginetest.Wild, red)}, 0.9},
		{"another colour", heldAllAlong, []engine.Event{draws, green2, plays(engine.NewCard(red, 2), red)}, 0.5},
		{"it may be the card that was kept", keptWhenDrawn, []engine.Event{draws, passes, green2}, 0.9},
		{"but only one can be", heldAllAlong, []engine.Event{draws, passes, green2, green3}, 0.9},
		{"it may be of a penalty", twoCards, []engine.Event{draws, passes, fined, green2}, 0.9},
		{"or of a fine", twoCards, []engine.Event{draws, passes, {Type: uno.EventFine, Seat: 1, Count: 2}, green2}, 0.9},
		{"a timer drew", heldAllAlong, []engine.Event{timedOut, green2, green3}, 0.5},
		{"the hands have moved since", heldAllAlong, []engine.Event{draws, green2, swap, swap, green3}, 0.5},
		{"a reading stays with its seat", heldAllAlong, []engine.Event{draws, green2, green3, swap}, 0.9},
	} {
		if got := readBy(c.telling, 0.5, c.events...).sight.Reading(1); math.Abs(float64(got-c.want)) > 1e-3 {
			t.Errorf("%s: read as %v, want %v", c.name, got, c.want)
		}
	}
}

func TestWhatIsCertainOrForgottenIsNotRead(t *testing.T) {
	events := []engine.Event{draws, plays(engine.NewCard(green, 2), green), plays(engine.NewCard(green, 3), green)}
	for _, certain := range []Reading{Casual, Expert} {
		if got := readBy(heldAllAlong, certain, events...).sight.Reading(1); got != certain {
			t.Errorf("%v has become %v", certain, got)
		}
	}
	d := readBy(heldAllAlong, 0.5, events...)
	if d.sight.Recall = Discards; d.sight.Reading(1) != 0.5 {
		t.Errorf("without the history it is read as %v", d.sight.Reading(1))
	}
}

func TestADealHasExpertsAsOftenAsTheReadingSays(t *testing.T) {
	d := readBy(heldAllAlong, 0.3)
	var sampler Sampler
	var table engine.Table
	sampler.Reset(&d.sight, nil, nil, 1)
	rng, experts := engine.NewRand(1, 0), 0
	for range 200 {
		experts += int(sampler.Deal(&table, 0, &rng) >> 1)
	}
	if experts < 57 || experts > 63 {
		t.Errorf("%d of 200 deals have an expert", experts)
	}
}
