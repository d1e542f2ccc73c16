package track

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// reading is how a table takes its entries, and how far it has come. The zero value is for reports as they
// happen: it refuses only those that it cannot follow.
type reading struct {
	strict   bool // it also refuses those that do not add up
	ownRules bool // it mends those instead, since the backend's rules may allow what these do not
	evidence bool // or since something else has the last word
	tail     bool // and the entries do not claim to be whole
	floats   bool // so that the sizes are not known until they end
	stated   bool // they are a state's history

	question *Question
	at       int // the entry that is being read
	current  *Entry
	previous *Entry
	ahead    []Entry // those that follow it, as far as they are known

	logsReshuffles bool // so none needs to be inferred
	reshuffleDue   bool // by the draw of the next entry

	between   func(*Table)
	visit     func(*Table, Moment) error
	visited   error // ends the reading, as it is
	objection error // ends it, as a fault of the entry
	doubts
}

func (r *reading) lenient() bool { return r.ownRules || r.evidence }

// Read follows a log from the deal to its end. One that does not add up gets a [*uno.FieldError] with the
// entry and the cause. If ctx ends first, its error comes back.
//
// visit, which may be nil, gets each moment at which a player was to move, until only one side is left.
// An error of its own ends the reading.
func Read(ctx context.Context, log *Log, rules uno.Rules, visit func(*Table, Moment) error) (*Table, error) {
	return Watch(ctx, log, rules, nil, visit)
}

// Watch is [Read], which also calls between before each entry.
func Watch(ctx context.Context, log *Log, rules uno.Rules, between func(*Table), visit func(*Table, Moment) error) (*Table, error) {
	t := new(Table)
	return t, t.read(ctx, log, &rules, reading{strict: true, between: between, visit: visit})
}

// Open is [Read] for a game that goes on, by [Table.Follow].
func Open(log *Log, rules uno.Rules) (*Table, error) {
	return Read(context.Background(), log, rules, nil)
}

// ReadFor is [Read], in t's storage, for a question that [Table.Ask] is to answer. If that has a complete Now or
// OwnRules, entries that do not add up draw at most a warning.
func (t *Table) ReadFor(ctx context.Context, log *Log, rules uno.Rules, q *Question) error {
	complete, err := q.Now.check(log, q.Player)
	if err := uno.FirstError(err, q.Now.checkInDeck(&rules.Deck, q.Hand)); err != nil {
		return err
	}
	return t.read(ctx, log, &rules, reading{
		strict: !complete && !q.OwnRules, ownRules: q.OwnRules, evidence: complete, tail: complete && log.Top == uno.Card{}, question: q,
	})
}

func (t *Table) read(ctx context.Context, log *Log, rules *uno.Rules, how reading) error {
	if err := uno.FirstError(log.check(rules, &how), rules.Validate()); err != nil {
		return err
	}
	t.events, t.discards = slices.Grow(t.events[:0], len(log.Entries)+spareEvents), slices.Grow(t.discards[:0], len(log.Entries))
	t.deal(log, rules)
	if t.reading = how; t.strict {
		t.refused = rules.Deck.Refused()
	}
	for p := range t.players {
		t.players[p].final = t.question.size(t.players[p].id)
	}
	if err := t.readTeams(log.Teams); err != nil {
		return err
	}
	if t.tail { // of which the dealt hands say nothing
		t.startLogsTail(log.Entries)
	} else if err := t.readDealt(log.Dealt); err != nil {
		return err
	}
	return t.follow(ctx, log.Entries)
}

// Follow goes on with the entries that come next.
func (t *Table) Follow(entries []Entry) error { return t.follow(context.Background(), entries) }

func (t *Table) follow(ctx context.Context, entries []Entry) error {
	for i := range entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		if t.between != nil {
			t.between(t)
		}
		t.previous, t.current, t.ahead = t.current, &entries[i], entries[i+1:]
		if err := t.readEntry(t.current); t.visited != nil {
			return t.visited
		} else if err != nil || t.objection != nil {
			return at(EntryField(t.at), cmp.Or(err, t.objection))
		}
		t.at++
	}
	t.previous, t.current, t.ahead = t.current, nil, nil
	return nil
}

func (t *Table) readEntry(e *Entry) (err error) {
	if err := e.check(); err != nil {
		return err
	}
	kind, seat, other := &entryKinds[e.Type], nobody, nobody
	switch {
	case e.Type == Join:
		if seat = t.seatOf(e.Player); seat == nobody {
			err = at("player", checkID(e.Player))
		}
	case e.Type != Reshuffle && (e.Player != "" || !kind.anonymous):
		seat, err = t.find("player", e.Player)
	}
	if id := *e.other(); err == nil && kind.other != "" && (id != "" || e.Type == Swap || e.Type == Join && seat == nobody) {
		other, err = t.find(kind.other, id)
	}
	if err != nil {
		return t.withoutPlayer(e, err)
	}
	return t.report(seat, other, e)
}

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

func (t *Table) readTeams(teams [][]string) error {
	for i, ids := range teams {
		var team []int
		for _, id := range ids {
			p, err := t.Find("players", id)
			if err == nil && (t.players[p].allies != 0 || slices.Contains(team, p)) {
				err = uno.Invalid("players", "%q is in a team already", id)
			}
			if err != nil {
				return at(item("log.teams", i), err)
			}
			team = append(team, p)
		}
		t.ally(team)
	}
	return nil
}

func (t *Table) readDealt(hands []Dealt) error {
	for i, dealt := range hands {
		seat, err := t.find("player", dealt.Player)
		switch {
		case err != nil:
		case t.showsHand(seat) || t.twoSided() && len(t.sides.Hands[seat]) > 0:
			err = uno.Invalid("player", "%q was dealt a hand already", dealt.Player)
		case len(dealt.Cards) != t.dealt:
			err = uno.Invalid("cards", "%d cards, but log.deal_size is %d", len(dealt.Cards), t.dealt)
		default:
			err = uno.FirstError(checkCards(dealt.Cards), t.checkInDeck(&Entry{Cards: dealt.Cards}))
		}
		if err != nil {
			return at(item("log.dealt", i), err)
		}
		if t.reveal(seat, seat, dealt.Cards); t.twoSided() {
			t.sides.WasDealt(&t.open, seat)
		}
	}
	return nil
}

// checkInDeck refuses an entry's card, or one of its cards, that the deck does not hold.
func (t *Table) checkInDeck(e *Entry) error {
	if t.refused.Has(e.Card) {
		return at("card", t.rules.Deck.Check(e.Card))
	}
	for i, card := range e.Cards {
		if t.refused.Has(card) {
			return at(item("cards", i), t.rules.Deck.Check(card))
		} else if !card.Valid() && !t.twoSided() {
			return at(item("cards", i), t.rules.Deck.CheckTwoSided())
		}
	}
	if t.twoSided() {
		return t.checkSide(e)
	}
	return at("color", t.rules.Deck.CheckColor(e.Color))
}

// checkFirst refuses a first card of another edition, or whose two faces are on one side.
func checkFirst(top uno.Card, deck *uno.Deck) error {
	if foreign := deck.Foreign(); foreign.Has(top) {
		return deck.Check(top)
	}
	if !deck.Flip {
		return nil
	}
	return top.CheckSide(new(uno.View{Top: top}).Side())
}
