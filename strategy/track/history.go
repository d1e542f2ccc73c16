package track

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

const (
	usualEvents = 128 // room for most legs
	spareEvents = 16  // for those that a log leaves out, such as passes
)

// history is the latest events, as many as a view can use. Its indexes count from the deal.
type history struct {
	events  []event
	dropped int // the events before them
	played  int // the index of the latest play, or -1
	told    int // how many events a feed has handed on, so that they may no longer change
	// forced marks the events that are added as nobody's choice.
	forced bool
	// endsInPlay says that no player has done anything since the latest play.
	endsInPlay bool
}

// event is a packed uno.Event, or a note for the feeds. It has players for seats, since the seats
// depend on who asks.
type event struct {
	what           uno.EventType // NoEvent in a note
	note           note
	card           uno.Card
	color          uno.Color
	moved          uno.HandEffect
	forced         bool
	player, target int8 // or nobody
	count          int16
}

// note is something that a listener must know, and that a view's history has no event for.
type note uint8

const (
	handsMoved  note = iota // by the player's card: as moved says, with the target of a swap
	resized                 // the player holds count cards
	clockwiseAt             // the table has this card on top, this colour in force and a debt of count
	counterclockwiseAt
	shed     // the player's latest play took this card along
	turnedUp // the player's latest penalty brought this card, for all to see
)

func newHistory(room int) history { return history{events: make([]event, 0, room), played: -1} }

func (h *history) len() int { return h.dropped + len(h.events) }

func (h *history) append(e event) {
	if len(h.events) == 2*uno.MaxHistory {
		h.events, h.dropped = slices.Delete(h.events, 0, uno.MaxHistory), h.dropped+uno.MaxHistory
	}
	h.events = append(h.events, e)
}

// add notes an event that shows no card.
func (h *history) add(what uno.EventType, player, count int) {
	h.append(event{what: what, forced: h.forced, player: int8(player), target: nobody, count: int16(count)})
	h.endsInPlay = false
}

func (h *history) addPlay(player int, card uno.Card) {
	h.append(event{what: uno.EventPlay, card: card.Face(), color: card.Color, forced: h.forced, player: int8(player), target: nobody})
	h.played, h.endsInPlay = h.len()-1, true
}

// addSpun is add for the victim of a Roulette, who has named a colour.
func (h *history) addSpun(what uno.EventType, player, count int, color uno.Color) {
	h.add(what, player, count)
	h.events[len(h.events)-1].color = color
}

// addShown notes the cards that belong to the latest event.
func (h *history) addShown(how note, player int, cards []uno.Card) {
	for _, card := range cards {
		h.append(event{note: how, card: card.Face(), player: int8(player), target: nobody})
	}
}

// addMove notes what the latest play has done to the hands.
func (h *history) addMove(moved uno.HandEffect, player, target int) {
	play := h.latestPlay()
	if play != nil && target != nobody {
		play.target = int8(target)
	}
	if play != nil && h.played == h.len()-1 && h.played >= h.told && play.moved == uno.LeavesHands {
		play.moved = moved
		return
	}
	h.append(event{note: handsMoved, moved: moved, player: int8(player), target: int8(target)})
}

// latestPlay is nil if there is none.
func (h *history) latestPlay() *event {
	if h.played < h.dropped {
		return nil
	}
	return &h.events[h.played-h.dropped]
}

// seating has each player's seat at the player's number plus one, and 0 for nobody.
type seating [uno.MaxSeats + 1]uint8

// write puts at most so many of the latest events into out's storage.
func (h *history) write(out []uno.Event, seats *seating, most int) []uno.Event {
	events := h.events[max(len(h.events)-most, 0):]
	out = slices.Grow(out[:0], len(events))
	for i := range events {
		if e := &events[i]; e.what != uno.NoEvent {
			out = append(out, uno.Event{
				Type: e.what, Card: e.card, Color: e.color, Swapped: e.target != nobody, Forced: e.forced,
				Seat: int(seats[e.player+1]), Target: int(seats[e.target+1]), Count: int(e.count),
			})
		} else if last := len(out) - 1; last >= 0 && e.note >= shed {
			out[last].Cards = append(out[last].Cards, e.card)
		}
	}
	return out
}

// packed is an event as the engine has it, at a table of so many seats.
func (e *event) packed(seats *seating, n int) (packed engine.Event) {
	packed.Type, packed.Seat, packed.Card, packed.Color = e.what, seats[e.player+1], engine.PackCard(e.card), engine.PackColor(e.color)
	packed.Moved, packed.Forced, packed.Count = e.moved, e.forced, uint16(e.count)
	if e.moved == uno.SwapsHands {
		packed.Target = uint8((int(seats[e.target+1]) - int(packed.Seat) + n) % n)
	}
	switch e.note {
	case shed:
		packed.Shown = engine.Shed
	case turnedUp:
		packed.Shown = engine.TurnedUp
	default:
	}
	return packed
}
