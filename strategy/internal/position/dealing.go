package position

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Dealing is how a seat last dealt with a colour, as far as the history shows.
type Dealing uint8

// The dealings that say something of a hand.
const (
	NoDealing Dealing = iota
	DrewOn            // it drew while the colour was in force
	Left              // it changed to another colour
	Chose             // it named the colour, or changed to it
	Followed          // it played on in the colour, and has not moved since
)

// LastDealing is a seat's latest with a colour, and how many cards have been played since. It looks
// no further back than the last time that the hands moved or turned over.
func (p *Position) LastDealing(seat int, color engine.Color) (_ Dealing, playsAgo int) {
	plays, moved := 0, false
	for i, e := range slices.Backward(p.past.recent) {
		own, played := int(e.Seat) == p.CallerSeats[seat], e.Type == uno.EventPlay
		if played && (e.Moved != uno.LeavesHands || e.Card.Flips()) {
			break
		}
		if own && (played || e.Type == uno.EventDraw) && !e.Forced {
			switch before := p.colorBefore(i); {
			case !played && before == color:
				return DrewOn, plays
			case !played || engine.Roulettes.Has(e.Card):
			case p.drewBefore(i) && !e.Card.IsWild(): // a card just drawn says nothing of the others
			case e.Color == color && (e.Card.IsWild() || before != color && before != engine.NoColor):
				return Chose, plays
			case e.Color == color && before == color && !moved:
				return Followed, plays
			case e.Color == color:
				return NoDealing, 0
			case before == color && !p.drewBefore(i):
				return Left, plays
			}
		} else if own && played && e.Color == color {
			break
		}
		if moved = moved || own && e.Type != uno.NoEvent; played {
			plays++
		}
	}
	return NoDealing, 0
}

// DrewOnRank reports whether a seat drew on a card of some rank, and has not played one since; and how many cards have been
// played since that. It looks as far back as [Position.LastDealing].
func (p *Position) DrewOnRank(seat int, like engine.Card) (playsAgo int, ok bool) {
	drew := false // since the play that is looked for next
	for _, e := range slices.Backward(p.past.recent) {
		own, alike := int(e.Seat) == p.CallerSeats[seat], engine.OfRank(like).Has(e.Card)
		switch {
		case e.Type != uno.EventPlay:
			drew = drew || own && e.Type == uno.EventDraw && !e.Forced
		case e.Card.Flips() || e.Moved != uno.LeavesHands:
			return 0, false
		case alike && (drew || own):
			return playsAgo, drew
		default:
			playsAgo, drew = playsAgo+1, false
		}
	}
	return 0, false
}

// colorBefore is the one in force before a recent event, or NoColor if that is not known.
func (p *Position) colorBefore(event int) engine.Color {
	for _, e := range slices.Backward(p.past.recent[:event]) {
		if e.Type == uno.EventPlay && e.Card.Flips() {
			return engine.NoColor
		} else if e.Type == uno.EventPlay {
			return e.Color
		}
	}
	return p.past.color
}

// drewBefore reports whether a recent event follows a draw by the same seat.
func (p *Position) drewBefore(event int) bool {
	recent := p.past.recent
	return event > 0 && recent[event-1].Type == uno.EventDraw && recent[event-1].Seat == recent[event].Seat
}
