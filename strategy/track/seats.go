package track

import (
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

type player struct {
	name   string
	place  int    // in the ring
	allies uint64 // a bit for each player of the same team
	hand   hand
	fellAt int // the cards that knocked the player out
}

// Join seats a new player, with so many cards, clockwise after another. It returns the player's number.
func (t *Table) Join(name string, after, cards int) (int, error) {
	if err := t.check(after); err != nil {
		return nobody, err
	}
	if err := t.seat(t.players[after].place+1, name, cards); err != nil {
		return nobody, err
	}
	t.noteSize(len(t.players) - 1)
	return len(t.players) - 1, nil
}

// Return brings back a player who has left, with so many cards, clockwise after another. After itself,
// the player has the old seat.
func (t *Table) Return(player, after, cards int) error {
	for _, err := range [...]error{t.check(player), t.check(after), checkCount(cards)} {
		if err != nil {
			return err
		}
	}
	if t.hand(player).size > 0 {
		return t.fault(player, "is at the table already")
	}
	if after != player && t.clockwise(after, 1) != player {
		t.ring = slices.Delete(t.ring, t.players[player].place, t.players[player].place+1)
		t.place(player, slices.Index(t.ring, after)+1)
	}
	t.resize(player, cards)
	return nil
}

// SetHandSize corrects the count of a hand that changed in a way that no report describes. With 0
// the player leaves the game, and with more one who has left comes back.
func (t *Table) SetHandSize(player, cards int) error {
	if err := t.check(player); err != nil {
		return err
	}
	if cards != 0 {
		if err := checkCount(cards); err != nil {
			return err
		}
	}
	t.resize(player, cards)
	return nil
}

// resize forgets what was known of a hand, unless it has that size already.
func (t *Table) resize(player, cards int) {
	if cards == 0 {
		t.forgive(player)
	}
	if h := t.hand(player); cards != h.size {
		*h, t.players[player].fellAt = hand{size: cards}, 0
		t.noteSize(player)
	}
}

func (t *Table) noteSize(player int) {
	t.history.append(event{note: resized, player: int8(player), count: int16(t.hand(player).size)})
}

// PlayerAt returns who sits in a seat of asker's view, such as the target of a swap.
func (t *Table) PlayerAt(asker, seat int) (int, error) {
	if err := t.check(asker); err != nil {
		return nobody, err
	}
	if seat < 0 || seat >= len(t.ring) {
		return nobody, fmt.Errorf("seat %d is not at the table, whose seats are 0 to %d", seat, len(t.ring)-1)
	}
	return t.clockwise(asker, seat), nil
}

func (t *Table) seat(place int, name string, cards int) error {
	if len(t.players) == uno.MaxSeats {
		return fmt.Errorf("a table has at most %d seats", uno.MaxSeats)
	}
	if err := checkCount(cards); err != nil {
		return err
	}
	t.players = append(t.players, player{name: name, hand: hand{size: cards}})
	t.place(len(t.players)-1, place)
	return nil
}

func (t *Table) place(player, place int) {
	t.ring, t.seated = slices.Insert(t.ring, place, player), t.seated+1
	for place, p := range t.ring {
		t.players[p].place = place
	}
}

func (t *Table) clockwise(from, places int) int {
	place := t.players[from].place + places
	if place >= len(t.ring) {
		place -= len(t.ring)
	}
	return t.ring[place]
}

// after is the next player in the direction of play who holds cards.
func (t *Table) after(player int) int {
	for n := 1; n < len(t.ring); n++ {
		places := n
		if t.counterclockwise {
			places = len(t.ring) - n
		}
		if p := t.clockwise(player, places); t.hand(p).size > 0 {
			return p
		}
	}
	return player
}

// inPlay appends the players who hold cards, clockwise from the mover. Their indexes are the engine's seats.
func (t *Table) inPlay(seats []int, mover int) []int {
	for n := range t.ring {
		if p := t.clockwise(mover, n); t.hand(p).size > 0 {
			seats = append(seats, p)
		}
	}
	return seats
}

// seatOf is a player's seat in asker's view.
func (t *Table) seatOf(asker, player int) int {
	return (t.players[player].place - t.players[asker].place + len(t.ring)) % len(t.ring)
}

func (t *Table) seating(asker int) (seats seating) {
	for seat := range t.ring {
		seats[t.clockwise(asker, seat)+1] = uint8(seat)
	}
	return seats
}

func (t *Table) allied(a, b int) bool { return a == b || t.players[a].allies>>b&1 != 0 }

// soleSide is one of the players who hold cards, if they are all of one team. Otherwise it is nobody.
func (t *Table) soleSide() int {
	var room [uno.MaxSeats]int
	left := t.inPlay(room[:0], 0)
	if len(left) == 0 || slices.ContainsFunc(left, func(p int) bool { return !t.allied(left[0], p) }) {
		return nobody
	}
	return left[0]
}
