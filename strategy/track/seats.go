package track

import (
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

type player struct {
	id     string
	seat   int
	allies uint64 // a bit for each player of the same team
	final  int    // the cards held at the end of the log, or unknown
	last   int    // the last entry of a tail that names the player, counted from 1
	fellAt int    // the cards that knocked the player out
	spared bool   // no number of cards does
}

const unknown = -1

func (t *Table) player(seat int) *player { return &t.players[t.ring[seat]] }

func (t *Table) id(seat int) string { return t.player(seat).id }

// counted is a seat as it is counted from another.
func (t *Table) counted(from, seat int) int { return (seat - from + len(t.ring)) % len(t.ring) }

// seatOf is nobody for an id that is not at the table. So few are compared sooner than one is hashed, and it is
// mostly that of the seat that is due.
func (t *Table) seatOf(id string) int {
	if t.id(t.open.Seat) == id {
		return t.open.Seat
	}
	return slices.IndexFunc(t.ring, func(p int) bool { return t.players[p].id == id })
}

// find is the seat of the player whose id stands in a field.
func (t *Table) find(field, id string) (int, error) {
	switch seat := t.seatOf(id); {
	case seat != nobody:
		return seat, nil
	case id == "":
		return nobody, uno.Invalid(field, "is required")
	default:
		return nobody, uno.Invalid(field, "%.*q is not among the log's players", MaxIDBytes, id)
	}
}

// Find returns the number of the player whose id stands in a field.
func (t *Table) Find(field, id string) (int, error) {
	seat, err := t.find(field, id)
	if err != nil {
		return nobody, err
	}
	return t.ring[seat], nil
}

func (t *Table) checkNumbers(players ...int) error {
	for _, p := range players {
		if p < 0 || p >= len(t.players) {
			return fmt.Errorf("player %d is not at the table, whose players are 0 to %d", p, len(t.players)-1)
		}
	}
	return nil
}

// Players returns the ids by number.
func (t *Table) Players() (ids []string) {
	for _, p := range t.players {
		ids = append(ids, p.id)
	}
	return ids
}

// Seats returns the ids by the seats of a player's view. Nobody may change them.
func (t *Table) Seats(player int) []string {
	if t.ids == nil {
		t.ids = make([]string, 2*len(t.ring))
		for i := range t.ids {
			t.ids[i] = t.id(i % len(t.ring))
		}
	}
	return slices.Clip(t.ids[t.players[player].seat:][:len(t.ring)])
}

// PlayerAt returns who sits in a seat of asker's view, such as the target of a swap.
func (t *Table) PlayerAt(asker, seat int) (int, error) {
	if err := t.checkNumbers(asker); err != nil {
		return nobody, err
	}
	if seat < 0 || seat >= len(t.ring) {
		return nobody, fmt.Errorf("seat %d is not at the table, whose seats are 0 to %d", seat, len(t.ring)-1)
	}
	return t.ring[(t.players[asker].seat+seat)%len(t.ring)], nil
}

// join returns the seat that a player has, clockwise after another's. seat is nobody for a newcomer.
func (t *Table) join(seat, after int, id string) int {
	if seat != nobody && (after == nobody || t.counted(after, seat) <= 1) {
		return seat
	}
	number, ring, hands := len(t.players), t.ring, t.hands
	if seat == nobody {
		t.players = append(t.players, player{id: id, final: t.question.size(id), last: MaxEntries + 1})
	} else {
		number = ring[seat]
	}
	var from []int
	t.ring, t.hands, t.ids = nil, nil, nil
	for old := range ring {
		if old != seat {
			from, t.ring, t.hands = append(from, old), append(t.ring, ring[old]), append(t.hands, hands[old])
		}
		if old == after {
			from, t.ring, t.hands = append(from, nobody), append(t.ring, number), append(t.hands, hand{owner: number})
		}
	}
	alsoDue, undecided := t.alsoDue, t.undecided
	t.alsoDue, t.undecided, t.seated = 0, 0, t.seated+1
	for seat, old := range from {
		if t.player(seat).seat = seat; old != nobody {
			t.alsoDue, t.undecided = t.alsoDue|alsoDue>>old&1<<seat, t.undecided|undecided>>old&1<<seat
		}
	}
	if t.open.Reseat(from); t.twoSided() {
		t.sides.Reseat(&t.open.Turn, from)
	}
	return t.players[number].seat
}

// setHand gives a seat so many cards. Backends differ in whether one who sits down between two turns is next.
func (t *Table) setHand(seat, size int, cards []uno.Card) {
	p := &t.open
	sitsDown := p.IsOut(seat)
	if t.resize(seat, size); sitsDown && !p.Drew && p.Debt == 0 && t.isDue(p.After(seat, 1)) {
		t.alsoDue |= 1 << seat
	}
	if len(cards) > 0 {
		t.reveal(seat, seat, cards)
	}
}

// resize forgets what was known of a hand, unless it has that size already. With 0 its player is out.
func (t *Table) resize(seat, size int) {
	if size == t.open.Size(seat) && (size == 0) == t.open.IsOut(seat) {
		return
	}
	if t.anchor(seat, 0); t.twoSided() {
		t.sides.Forget(seat)
	}
	t.hands[seat].renew(t.ring[seat])
	t.player(seat).fellAt = 0
	if t.set(engine.SetsSize, seat, size); t.winner == nobody && size == 0 || t.walkover && t.soleSide() == nobody {
		t.winner, t.wonAt, t.walkover = t.soleSide(), t.at, true
	}
}

// ally makes a team of some players, and returns their ids.
func (t *Table) ally(team []int) (ids []string) {
	for _, p := range team {
		for _, other := range team {
			t.players[p].allies |= 1 << other
		}
		ids = append(ids, t.players[p].id)
	}
	return ids
}

// Allied reports whether one player's win is the other's.
func (t *Table) Allied(a, b int) bool { return a == b || t.players[a].allies>>b&1 != 0 }

// soleSide is one of the players who hold cards, if they are all of one team. Otherwise it is nobody.
func (t *Table) soleSide() int {
	first := nobody
	for seat, p := range t.ring {
		switch {
		case t.open.IsOut(seat):
		case first == nobody:
			first = p
		case !t.Allied(first, p):
			return nobody
		}
	}
	return first
}

// Winner returns who went out first or was left with no opponent, if anybody has, and by which entry.
func (t *Table) Winner() (player, entry int, ok bool) { return t.winner, t.wonAt, t.winner != nobody }

// KnockedOut reports whether a player is out for holding too many cards.
func (t *Table) KnockedOut(player int) bool { return t.players[player].fellAt > 0 }

// Public returns the turn and the sizes, and the ids by their seats. Nobody may change them.
func (t *Table) Public() (*engine.Public, []string) { return &t.open, t.Seats(t.ring[0]) }
