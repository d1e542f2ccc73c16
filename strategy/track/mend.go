package track

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// mend sets the table right for an entry that does not add up, and reports whether the entry is to be followed.
func (t *Table) mend(seat, other int, e *Entry) bool {
	p := &t.open
	if t.evidence && t.previous != nil && e.repeats(t.previous) && (e.flips() || !t.mayRepeat(seat, e)) {
		t.doubt("is there twice; leaving it out")
		return false
	}
	if t.twoSided() && e.Type == Play {
		if side, shown := uno.SideOf(e.Card); shown && t.mendSide(side) {
			t.doubt("%v is on the %v side; is a Flip missing?", e.Card, side)
		}
	}
	switch {
	case e.Type == Join && seat != nobody && !p.IsOut(seat) && t.evidence:
		t.resize(seat, cmp.Or(e.count(), t.dealt)) // the log's players are those of today
		return false
	case e.Type == Play:
		t.leaveCardsFor(seat, engine.PackCard(e.Card), e.shed())
	case e.Type == NameColor && t.evidence && p.Top.IsWild() && !p.Unnamed() && t.previous != nil && t.previous.Type != Play && !e.repeats(t.previous):
		t.layUnseen(p.Top.On(p.Side), e.Color) // the colour is for a wild whose play was lost
	case !entryKinds[e.Type].anyPlayer:
		t.revive(seat)
	}
	if other != nobody && (e.Type == Play || e.Type == Swap) && t.stays(other) {
		t.revive(other)
	}
	return true
}

// leaveCardsFor gives a seat that is about to lay a card, and to shed so many, enough for that, and for all that is
// known to follow.
func (t *Table) leaveCardsFor(seat int, card engine.Card, shed int) {
	p := &t.open
	if !p.RunsOnWith(seat, card) {
		t.endRun(t.byForce) // which may bring the seat another hand
	}
	if t.revive(seat); p.Size(seat) > 1+shed {
		return
	}
	if !t.stays(seat) || p.Rules.LastZeroRotates && p.HandEffect(card) == uno.RotatesHands && !t.stays(p.After(seat, 1)) {
		t.resize(seat, 1+shed)
		return
	}
	t.doubt("%q plays a last card by the log, and yet plays on; is a draw missing?", t.id(seat))
	t.resize(seat, 2+shed)
}

// withoutPlayer takes an entry that names somebody who is not at the table, such as one who left before
// a bot took over. A card that was played still lies on the pile.
func (t *Table) withoutPlayer(e *Entry, cause error) error {
	malformed := e.Player == "" && !entryKinds[e.Type].anonymous || e.Type == Swap && e.Target == "" || e.Type == Join && checkID(e.Player) != nil
	if !t.evidence || malformed {
		return cause
	}
	if t.differ("", "%v", cause); e.Type == Play && t.checkInDeck(e) == nil {
		t.layUnseen(e.Card, cmp.Or(e.Card.Color, e.Color))
	} else if e.Type == Join && t.seatOf(e.Player) == nobody {
		return t.report(nobody, len(t.ring)-1, e)
	}
	return nil
}

// layUnseen puts a card on top that no player is known to have laid.
func (t *Table) layUnseen(card uno.Card, color uno.Color) {
	if t.conclude(); t.twoSided() {
		t.sides.Cover(&t.open, card)
	}
	t.cover(&engine.Event{Sets: engine.SetsTop, Card: engine.PackCard(card), Color: engine.PackColor(color)})
	t.alsoDue = engine.Everybody
	t.suspect()
}

func (e *Entry) repeats(other *Entry) bool {
	return e.Type == other.Type && e.Player == other.Player && e.Card == other.Card && e.Color == other.Color &&
		e.Count == other.Count && e.Target == other.Target && slices.Equal(e.Cards, other.Cards)
}

// mayRepeat reports whether the rules let an entry follow its own twin.
func (t *Table) mayRepeat(seat int, e *Entry) bool {
	switch p, card := &t.open, engine.PackCard(e.Card); e.Type {
	case Play:
		return t.isDue(seat) || p.RunsOnWith(seat, card) || p.JumpsIn(card)
	case Draw:
		return !p.Drew || p.Seat != seat || p.Rules.DrawUntilPlayable || t.ownRules
	case Penalty:
		return p.Pays(seat)
	default:
		return e.Type != Challenge && e.Type != Swap
	}
}

// finalSize is what a seat holds at the end of the log, or unknown. One who holds too many is out, unless that is
// the asker, or has been seen to play on.
func (t *Table) finalSize(seat int) int {
	who := t.player(seat)
	if limit := t.rules.KnockoutAt; limit > 0 && who.final >= limit && !who.spared && t.question != nil && who.id != t.question.Player {
		return 0
	}
	return who.final
}

// stays reports whether a seat is known to hold cards at the end of the log.
func (t *Table) stays(seat int) bool { return t.finalSize(seat) > 0 }

// revive brings back a player who is out by the entries, and is seen to play on.
func (t *Table) revive(seat int) {
	if !t.open.IsOut(seat) {
		return
	}
	who := t.player(seat)
	t.doubt("%q is out of the game by the log, and yet plays on", who.id)
	who.spared = who.spared || who.fellAt > 0
	if t.resize(seat, min(max(who.fellAt, 2), uno.MaxHandSize)); t.winner == t.ring[seat] {
		t.winner = nobody
	}
}
