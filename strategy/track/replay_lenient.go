package track

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/uno"
)

// leniency is how far a replay bears with entries that do not add up. It then mends the table so that it
// can go on, and leaves out only what it can make no sense of.
type leniency struct {
	lenient  bool // for one of the next two reasons
	ownRules bool // the backend's rules may allow what these do not
	evidence bool // a complete Now has the last word
	tail     bool // and the entries do not claim to be whole

	question *Question
	previous *Entry
	drewLast int // whose draw or penalty is the latest entry that was part of a move, or nobody
}

// ReadFor is [Read] for a question that [Replay.Ask] is to answer. If that has a complete Now or OwnRules,
// entries that do not add up draw at most a warning.
func ReadFor(log *Log, rules uno.Rules, q *Question) (*Replay, error) {
	if err := CheckSize(len(log.Dealt), len(log.Entries)); err != nil {
		return nil, err
	}
	complete, err := q.Now.check(log, q.Player)
	if err != nil {
		return nil, err
	}
	r := newReplay()
	r.leniency = leniency{
		lenient: complete || q.OwnRules, ownRules: q.OwnRules, evidence: complete, tail: complete && log.Top == uno.Card{},
		question: q, drewLast: nobody,
	}
	if err := r.deal(log, rules); err != nil {
		return nil, err
	}
	if r.tail {
		r.guessStart(log.Entries)
	}
	if err := r.Follow(log.Entries); err != nil {
		return nil, err
	}
	return r, nil
}

// guessStart sets the table from which a tail's entries would lead to the question's Now, unless hands moved.
func (r *Replay) guessStart(entries []Entry) {
	t, now := r.table, r.question.Now
	var gained [uno.MaxSeats]int
	played, reversed := false, false
	for i := range entries {
		e := &entries[i]
		change := max(e.count(), 1)
		if e.Type == Play {
			change, played, reversed = -1-len(e.Cards), true, reversed != (e.Card.Rank.Kind().Turn == uno.ReversesPlay)
		}
		if p, seated := r.number(e.Player); seated && (e.Type == Play || e.Type == Draw || e.Type == Penalty || e.Type == Fine) {
			gained[p] += change
		}
	}
	for p, id := range r.ids {
		size, _ := r.question.size(id)
		if t.hand(p).known = nil; size > 0 || gained[p] != 0 {
			size = min(max(size-gained[p], 1), uno.MaxHandSize)
		}
		t.resize(p, size)
	}
	if !played && now.Top.Color != uno.NoColor {
		t.top = now.Top
	}
	if now.Direction != Unchanged {
		t.counterclockwise = (now.Direction == Counterclockwise) != reversed
	}
	t.noteTable()
}

func (r *Replay) readLeniently(e *Entry) error {
	t, previous := r.table, r.previous
	r.previous = e
	if err := r.checkIDs(e); err != nil {
		return r.withoutPlayer(e, err)
	}
	p, seated := r.number(e.Player)
	switch {
	case !seated || e.Type == Reshuffle:
		p = nobody
	case r.evidence && previous != nil && e.repeats(previous) && !r.mayRepeat(p, e):
		r.doubt("is there twice; leaving it out")
		return nil
	case e.Type == Join && t.hand(p).size > 0 && r.evidence:
		t.resize(p, cmp.Or(e.count(), t.dealt.size)) // the log's players are those of today
		return nil
	case e.Type == Play:
		r.leaveCardsFor(p, e.Card.Face(), len(e.Cards))
	case !entryKinds[e.Type].anyPlayer:
		r.revive(p)
	}
	if target, ok := r.number(e.Target); ok && r.stays(target) {
		r.revive(target)
	}
	if r.evidence && e.Type == NameColor && t.top.IsWild() && t.top.Color != uno.NoColor && previous != nil && previous.Type != Play && !e.repeats(previous) {
		r.layUnseen(t.top) // the colour is for a wild whose play was lost
		t.noteTable()
	}
	if e.Type == Draw || e.Type == Penalty {
		r.drewLast = p
	} else if e.Type <= EndRun && e.Type != Reshuffle {
		r.drewLast = nobody
	}
	if e.Type == Penalty && r.evidence && t.drawer == p { // the draw before it was of another turn
		t.drawer = nobody
	}
	err := r.report(p, e)
	if p != nobody && t.hand(p).size > uno.MaxHandSize {
		t.resize(p, uno.MaxHandSize)
	}
	if p != nobody && t.players[p].fellAt > 0 && e.Type != Leave && r.stays(p) {
		r.revive(p)
	}
	if err != nil {
		r.doubt("cannot be followed: %v", err)
	}
	return nil
}

// leaveCardsFor gives a player who is about to lay a card, and to shed so many, enough for that, and for all that is known to follow.
func (r *Replay) leaveCardsFor(player int, card uno.Card, shed int) {
	t := r.table
	if !r.continuesRun(player, card) {
		t.EndRun() // which may bring the player another hand
	}
	if t.hand(player).size <= 1+shed && r.stays(player) && (!t.law.Rules.LastZeroRotates || card.Rank != uno.Zero || r.stays(t.after(player))) {
		r.doubt("%q plays a last card by the log, and yet plays on; is a draw missing?", r.ids[player])
		t.resize(player, 2+shed)
	}
	if r.revive(player); t.hand(player).size <= shed {
		t.resize(player, 1+shed)
	}
}

// checkIDs wants every player whom an entry names to be at the table, but for a newcomer.
func (r *Replay) checkIDs(e *Entry) error {
	for i, named := range [...]struct{ field, id string }{
		{"player", e.Player}, {"target_player", e.Target}, {"viewer", e.Viewer}, {"after_player", e.After},
	} {
		if named.id == "" || i == 0 && (e.Type == Join || e.Type == Reshuffle) {
			continue
		}
		if _, err := r.Find(named.field, named.id); err != nil {
			return err
		}
	}
	return nil
}

// withoutPlayer takes an entry that names somebody who is not at the table, such as one who left before
// a bot took over. A card that was played still lies on the pile.
func (r *Replay) withoutPlayer(e *Entry, cause error) error {
	if !r.evidence {
		return cause
	}
	r.Warn("%v", cause)
	switch t := r.table; e.Type {
	case Play:
		r.layUnseen(uno.Card{Color: cmp.Or(e.Card.Color, e.Color), Rank: e.Card.Rank})
		t.noteTable()
	case Join:
		if _, seated := r.number(e.Player); !seated {
			_, err := r.seat(e.Player, t.ring[len(t.ring)-1], cmp.Or(e.count(), t.dealt.size))
			return err
		}
	default:
	}
	return nil
}

// layUnseen puts a card on top that no player is known to have laid.
func (r *Replay) layUnseen(card uno.Card) {
	t := r.table
	t.EndRun()
	t.cover(card, nobody)
	t.under, t.debt.under, t.history.played, r.turn = uno.NoColor, uno.NoColor, -1, nobody
}

func (e *Entry) repeats(other *Entry) bool {
	return e.Type == other.Type && e.Player == other.Player && e.Card == other.Card && e.Color == other.Color &&
		e.Count == other.Count && e.Target == other.Target && slices.Equal(e.Cards, other.Cards)
}

// mayRepeat reports whether the rules let an entry follow its own twin.
func (r *Replay) mayRepeat(player int, e *Entry) bool {
	switch t := r.table; e.Type {
	case Play:
		return r.isDue(player) || r.continuesRun(player, e.Card.Face()) || r.isTwin(e.Card.Face())
	case Draw:
		return t.drawer != player || t.law.Rules.DrawUntilPlayable || r.ownRules
	case Penalty:
		return t.pays(player)
	case Challenge, Swap:
		return false
	default:
		return true
	}
}

// stays reports whether a player is known to hold cards at the end of the log.
func (r *Replay) stays(player int) bool {
	size, _ := r.question.size(r.ids[player])
	return size > 0
}

// revive brings back a player who is out by the entries, and is seen to play on.
func (r *Replay) revive(player int) {
	t, p := r.table, &r.table.players[player]
	if p.hand.size > 0 {
		return
	}
	r.doubt("%q is out of the game by the log, and yet plays on", r.ids[player])
	if p.fellAt > 0 {
		t.spared |= 1 << player
	}
	t.resize(player, min(max(p.fellAt, 2), uno.MaxHandSize))
	if r.winner == player || r.walkover {
		r.winner = nobody
	}
}
