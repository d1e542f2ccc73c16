package track

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Replay is a log as far as it has been read. Its players have a [Table]'s numbers.
type Replay struct {
	table   *Table
	ids     []string
	ring    []string // the ids twice round the table, as it was seated at ringAt
	ringAt  int
	at      int     // the entry that is being read
	reading bool    // there is such an entry
	ahead   []Entry // those that follow it, as far as they are known
	turns
	leniency

	deck           *engine.Makeup
	refused        uno.Ranks
	decks, cards   int  // in the game
	logsReshuffles bool // so none needs to be inferred
	reshuffleDue   bool // by the draw of the next entry
	winner, wonAt  int
	walkover       bool // the winner was left with no opponent

	warnings []string
	unsaid   int // warnings beyond the limit

	visit   func(*Replay, Moment) error
	visited error
}

const maxWarnings = 10

func newReplay() *Replay {
	return &Replay{winner: nobody, turns: turns{turn: nobody}}
}

// Read follows a log from the deal to its end, in time that is linear in it. One that does not add up
// gets a [*uno.FieldError] with the entry and the cause.
//
// visit, which may be nil, gets each moment at which a player was to move, until only one side is left.
// An error of its own ends the reading.
func Read(log *Log, rules uno.Rules, visit func(*Replay, Moment) error) (*Replay, error) {
	r := newReplay()
	r.visit = visit
	if err := r.deal(log, rules); err != nil {
		return nil, err
	}
	if err := r.Follow(log.Entries); err != nil {
		return nil, err
	}
	return r, nil
}

// Follow goes on with the entries that come next.
func (r *Replay) Follow(entries []Entry) error {
	r.reading = true
	for i := range entries {
		r.ahead = entries[i+1:]
		err := r.read(&entries[i])
		if r.visited != nil {
			return r.visited
		}
		if err != nil {
			return at(EntryField(r.at), err)
		}
		r.at++
	}
	r.reading, r.ahead, r.previous = false, nil, nil
	return nil
}

// Table is the game as the replay has it. Only the replay may report to it.
func (r *Replay) Table() *Table { return r.table }

// at makes an error that of a field, or of a field within it if it names one.
func at(field string, err error) error {
	if err == nil {
		return nil
	}
	if bad, ok := errors.AsType[*uno.FieldError](err); ok {
		return &uno.FieldError{Field: field + "." + bad.Field, Reason: bad.Reason}
	}
	return &uno.FieldError{Field: field, Reason: err.Error()}
}

func (r *Replay) deal(log *Log, rules uno.Rules) (err error) {
	switch n := len(log.Players); {
	case n < 2 || n > uno.MaxSeats:
		return uno.Invalid("log.players", "want 2 to %d, got %d", uno.MaxSeats, n)
	case !log.Top.Valid() && (!r.evidence || log.Top != uno.Card{}):
		return uno.Invalid("log.first_card", "is required, unless a ranking's log.now has top_card and every other player's hand size")
	case log.HandSize < 0 || log.HandSize > uno.MaxHandSize:
		return uno.Invalid("log.deal_size", "%d is not between 0 and %d cards", log.HandSize, uno.MaxHandSize)
	}
	if err := rules.Deck.Check(log.Top); err != nil && !r.lenient {
		return at("log.first_card", err)
	}
	if err := CheckSize(len(log.Dealt), len(log.Entries)); err != nil {
		return err
	}
	setup := Setup{Players: log.Players, Top: log.Top, Counterclockwise: log.Counterclockwise, Rules: rules, HandSize: log.HandSize}
	r.ids = make([]string, 0, len(log.Players))
	for i, id := range log.Players {
		if err := r.admit(id); err != nil {
			return at(item("log.players", i), err)
		}
	}
	if setup.Teams, err = r.teams(log.Teams); err != nil {
		return err
	}
	table, err := newTable(setup, len(log.Entries)+spareEvents)
	if err != nil {
		return err
	}
	r.sitAt(table)
	table.nameFormat = "%q"
	for i, dealt := range log.Dealt {
		if err := r.showDealt(dealt); err != nil {
			return at(item("log.dealt", i), err)
		}
	}
	return nil
}

func (r *Replay) sitAt(t *Table) {
	r.table, r.deck, r.refused = t, engine.Classic().For(t.law.Rules.Deck), t.law.Rules.Deck.Refused()
	r.decks = cmp.Or(t.law.Rules.Decks, r.deck.DecksFor(t.dealt.players))
	r.cards = r.decks * r.deck.Size()
}

// checkInDeck refuses an entry's card, or one of its cards, that the deck does not hold.
func (r *Replay) checkInDeck(card uno.Card, cards []uno.Card) error {
	deck := &r.table.law.Rules.Deck
	if r.refused.Has(card.Rank) {
		return uno.Invalid("card", "%v", deck.Check(card))
	}
	for i, card := range cards {
		if r.refused.Has(card.Rank) {
			return uno.Invalid(item("cards", i), "%v", deck.Check(card))
		}
	}
	return nil
}

func (r *Replay) admit(id string) error {
	if _, seated := r.number(id); seated {
		return fmt.Errorf("%q is at the table already", id)
	}
	if id == "" || len(id) > MaxIDBytes {
		return fmt.Errorf("an id has 1 to %d bytes, not %d", MaxIDBytes, len(id))
	}
	r.ids = append(r.ids, id)
	return nil
}

func (r *Replay) teams(ids [][]string) ([][]int, error) {
	teams := make([][]int, len(ids))
	var teamed uint64
	for i, team := range ids {
		for _, id := range team {
			p, err := r.Find("players", id)
			if err == nil && teamed>>p&1 != 0 {
				err = uno.Invalid("players", "%q is in a team already", id)
			}
			if err != nil {
				return nil, at(item("log.teams", i), err)
			}
			teams[i], teamed = append(teams[i], p), teamed|1<<p
		}
	}
	return teams, nil
}

func (r *Replay) showDealt(dealt Dealt) error {
	p, err := r.Find("player", dealt.Player)
	switch {
	case err != nil:
		return err
	case r.ShowsHand(p):
		return uno.Invalid("player", "%q was dealt a hand already", dealt.Player)
	case len(dealt.Cards) != r.table.hand(p).size:
		return uno.Invalid("cards", "%d cards, but log.deal_size is %d", len(dealt.Cards), r.table.hand(p).size)
	}
	if err := r.checkInDeck(uno.Card{}, dealt.Cards); err != nil && !r.lenient {
		return err
	}
	return r.table.Reveal(p, p, dealt.Cards...)
}

// Find returns the number of the player whose id stands in a field.
func (r *Replay) Find(field, id string) (int, error) {
	p, ok := r.number(id)
	switch {
	case ok:
		return p, nil
	case id == "":
		return nobody, uno.Invalid(field, "is required")
	default:
		return nobody, uno.Invalid(field, "%.*q is not among the log's players", MaxIDBytes, id)
	}
}

// number is that of an id, if it is at the table. So few are compared sooner than one is hashed, and it is
// mostly that of the player who is due.
func (r *Replay) number(id string) (player int, seated bool) {
	if r.turn != nobody && r.ids[r.turn] == id {
		return r.turn, true
	}
	player = slices.Index(r.ids, id)
	return player, player >= 0
}

// playing is Find for a player who must hold cards.
func (r *Replay) playing(field, id string) (int, error) {
	p, err := r.Find(field, id)
	if err == nil && r.table.hand(p).size == 0 {
		err = uno.Invalid(field, "%q is out of the game by the log; if not, a draw is missing or a play is there twice", id)
	}
	return p, err
}

// Players returns the ids by number. Nobody may change them.
func (r *Replay) Players() []string { return r.ids }

// Seats returns the ids by the seats of a player's view. Nobody may change them.
func (r *Replay) Seats(player int) []string {
	t := r.table
	if r.ringAt != t.seated {
		r.ring, r.ringAt = make([]string, 2*len(t.ring)), t.seated
		for i := range r.ring {
			r.ring[i] = r.ids[t.ring[i%len(t.ring)]]
		}
	}
	return slices.Clip(r.ring[t.players[player].place:][:len(t.ring)])
}

// Allied reports whether one player's win is the other's.
func (r *Replay) Allied(a, b int) bool { return r.table.allied(a, b) }

// Winner returns who went out first or was left with no opponent, if anybody has, and by which entry.
func (r *Replay) Winner() (player, entry int, ok bool) { return r.winner, r.wonAt, r.winner != nobody }

// WarnOfWinner is for a ranking after the log's end. playsOn says that the players play for the next places.
func (r *Replay) WarnOfWinner(asker int, playsOn bool) {
	if r.winner != nobody && !r.walkover && (!playsOn || r.Allied(asker, r.winner)) {
		r.warn(EntryField(r.wonAt), "%q has won the leg here; ranking as if the others played on, which is what OBJECTIVE_PLACE is for", r.ids[r.winner])
	}
}

// Warnings name what was odd in the log, and what was assumed.
func (r *Replay) Warnings() []string {
	if r.unsaid == 0 {
		return r.warnings
	}
	return append(slices.Clip(r.warnings), fmt.Sprintf("log: and %d more such", r.unsaid))
}

// Warn adds a warning about the entry that is being read, or after the last about the whole log.
func (r *Replay) Warn(format string, args ...any) {
	field := "log"
	if r.reading {
		field = EntryField(r.at)
	}
	r.warn(field, format, args...)
}

// doubt is Warn for what does not add up, which is to be expected in a tail. A known card counts as
// certain, so entries that are evidence only can vouch for none from before that.
func (r *Replay) doubt(format string, args ...any) {
	if r.evidence {
		r.table.forgetOthersCards()
	}
	if !r.tail {
		r.Warn(format, args...)
	}
}

func (r *Replay) warn(field, format string, args ...any) {
	if len(r.warnings) == maxWarnings {
		r.unsaid++
		return
	}
	r.warnings = append(r.warnings, field+": "+fmt.Sprintf(format, args...))
}

// ShowsHand reports whether the log has shown all that a player now holds.
func (r *Replay) ShowsHand(player int) bool { return len(r.shown(player)) == r.table.hand(player).size }

func (r *Replay) shown(player int) []uno.Card { return r.table.hand(player).knownTo(player) }
