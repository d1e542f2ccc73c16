package strategy

import (
	"fmt"
	"math"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/learned/profile"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Opposition is how the other seats are expected to play, unless they have a [Reading].
type Opposition uint8

// The kinds of opposition.
const (
	Observed Opposition = iota // each starts as a stranger at a public table, and is read from what it does
	Expert                     // as well as the Combined evaluator
	Casual                     // by the usual advice, each in a way of its own
)

// Reading is what is made of the player in another seat.
type Reading struct {
	// Seat is counted from the asker.
	Seat int
	// Expert is the chance that the seat plays as an expert does. 0 and 1 are certain.
	Expert float64
}

// expectation is where the reading of a seat starts. The asker is an expert, and is known for one.
func (r *Request) expectation(seat int, game *profile.Profile) belief.Reading {
	if seat == 0 {
		return belief.Expert
	}
	for _, given := range r.Readings {
		if given.Seat == seat {
			return belief.Reading(given.Expert)
		}
	}
	return [...]belief.Reading{Observed: belief.Reading(game.Stranger), Expert: belief.Expert, Casual: belief.Casual}[r.Opposition]
}

func validateReadings(readings []Reading, seats int) error {
	var read [uno.MaxSeats]bool
	for i, r := range readings {
		switch {
		case r.Seat < 1 || r.Seat >= min(seats, len(read)):
			return uno.Invalid(fmt.Sprintf("readings[%d].seat", i), "%d is not one of the other seats, 1 to %d", r.Seat, seats-1)
		case read[r.Seat]:
			return uno.Invalid(fmt.Sprintf("readings[%d]", i), "seat %d has a reading already", r.Seat)
		case !(r.Expert >= 0 && r.Expert <= 1):
			return uno.Invalid(fmt.Sprintf("readings[%d].expert", i), "%v is not between 0 and 1", r.Expert)
		}
		read[r.Seat] = true
	}
	return nil
}

// readings has one for each other seat that is still playing.
func (k *ranker) readings() []Reading {
	const places = 1e4 // more would be noise
	t := &k.task
	readings := make([]Reading, 0, len(t.CallerSeats)-1)
	for packed := 1; packed < len(t.CallerSeats); packed++ {
		r := t.Memory.Reading(packed)
		expert := float64(r)
		if !r.Certain() {
			expert = min(max(math.Round(expert*places), 1), places-1) / places
		}
		readings = append(readings, Reading{Seat: t.CallerSeats[packed], Expert: expert})
	}
	return readings
}
