// Package story finds what it takes the rules to see in a log. With that, a viewer tells the game and need know none.
package story

import (
	"context"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Story is that of one log.
type Story struct {
	// Highlights are in the order of the entries.
	Highlights []Highlight
	// Hands are those that are left after the last entry, where the log shows all their cards.
	Hands []track.Dealt
}

// Highlight is what an entry does not say by itself.
type Highlight struct {
	Entry int
	Kind  Kind
	// Player is the number of the one whose deed or fate it was, and ID that one's id.
	Player int
	ID     string
	// Debt is what a Stack or a Deflection hands on.
	Debt int
}

// Kind is what was special about an entry.
type Kind uint8

// The kinds have the numbers, and the meanings, of uno.v1.HighlightKind.
const (
	JumpIn Kind = iota + 1
	NoJumpIn
	Run
	EndOfRun
	Stack
	Deflection
	Rotation
	Shuffle
	Knockout
	Call
	MissedCall
	Bluff
	NoBluff
	Roulette
	LastCard
	Flip
)

// Tell reads a log as [track.Read] does, for its story.
func Tell(ctx context.Context, log *track.Log, rules uno.Rules) (*Story, error) {
	n := &narrator{entries: log.Entries, at: -1}
	t, err := track.Watch(ctx, log, rules, n.between, n.atMoment)
	if err != nil {
		return nil, err
	}
	n.between(t)
	slices.SortStableFunc(n.Highlights, func(a, b Highlight) int { return a.Entry - b.Entry })
	for player, id := range t.Players() {
		if cards, _ := t.Hand(player); len(cards) > 0 && t.ShowsHand(player) {
			n.Hands = append(n.Hands, track.Dealt{Player: id, Cards: cards})
		}
	}
	return &n.Story, nil
}

// narrator watches a table read a log.
type narrator struct {
	Story
	entries []track.Entry
	at      int // the one that is being read

	table *track.Table
	feed  track.Feed
	open  *engine.Public
	ids   []string // by its seats

	challenge int    // the entry of the latest
	fallen    uint64 // a bit for each player who is knocked out
	called    uint64 // and for each whose latest play had a call of UNO
}

// between ends one entry, and begins the next.
func (n *narrator) between(t *track.Table) {
	if n.open, n.ids = t.Public(); n.table == nil {
		n.table, n.feed = t, t.Feed(0)
	} else {
		n.moved(&n.entries[n.at])
		n.after(&n.entries[n.at])
	}
	if n.at++; n.at < len(n.entries) {
		n.before(&n.entries[n.at])
	}
}

func (n *narrator) player(id string) int {
	player, _ := n.table.Find("", id) // the table has checked it
	return player
}

func (n *narrator) note(entry int, kind Kind, id string, debt int) {
	n.Highlights = append(n.Highlights, Highlight{Entry: entry, Kind: kind, Player: n.player(id), ID: id, Debt: debt})
}

// before notes what an entry means at the table as it finds it.
func (n *narrator) before(e *track.Entry) {
	p, seat := n.open, slices.Index(n.ids, e.Player)
	switch takes := e.Type == track.Draw || e.Type == track.Penalty; {
	case seat < 0:
	case e.Type == track.Pass && p.Stage == engine.Running && seat == p.Layer:
		n.note(n.at, EndOfRun, e.Player, 0)
	case e.Type == track.Challenge:
		n.challenge = n.at
	case takes && p.Challenged && seat == p.Layer:
		n.note(n.challenge, Bluff, e.Player, 0)
	case takes && p.Challenged && seat == p.Seat && p.Layer != engine.NoSeat:
		n.note(n.challenge, NoBluff, n.ids[p.Layer], 0)
	case (takes || e.Type == track.NameColor) && seat == p.Victim && engine.Roulettes.Has(p.Top):
		n.note(n.at, Roulette, e.Player, 0)
	case e.Type == track.Fine && p.Size(seat) == 1 && n.called>>n.player(e.Player)&1 == 0:
		n.note(n.at, MissedCall, e.Player, 0)
	}
}

// atMoment notes what kind of choice an entry was.
func (n *narrator) atMoment(t *track.Table, m track.Moment) error {
	p, e, card := n.open, &n.entries[n.at], engine.PackCard(m.Move.Card)
	switch {
	case m.DeclinesJump() && e.Type == track.Pass && e.Player == t.Seats(m.Player)[0]:
		n.note(n.at, NoJumpIn, e.Player, 0)
	case m.Move.Action != uno.Play:
	case m.OutOfTurn():
		n.note(n.at, JumpIn, e.Player, 0)
	case p.Stage == engine.Running:
		n.note(n.at, Run, e.Player, 0)
	case p.Debt == 0 || !p.PassesDebt(card):
	case card.Penalty() > 0:
		n.note(n.at, Stack, e.Player, p.Debt+card.Penalty())
	default:
		n.note(n.at, Deflection, e.Player, p.Debt)
	}
	return nil
}

// moved notes whether all hands have. Where only another player's move shows that a run has ended, that was before it.
func (n *narrator) moved(e *track.Entry) {
	n.feed.Begin(nil)
	for event := new(engine.Event); n.feed.Next(event); {
		entry, id := n.at, n.table.Seats(0)[event.Seat]
		if e.Player != id && (e.Player != "" || e.Type == track.EndRun) {
			entry--
		}
		switch event.Moved {
		case uno.RotatesHands:
			n.note(entry, Rotation, id, 0)
		case uno.ShufflesHands:
			n.note(entry, Shuffle, id, 0)
		default:
		}
	}
}

// after notes what has come of an entry.
func (n *narrator) after(e *track.Entry) {
	if e.Type == track.Play {
		player := n.player(e.Player)
		if n.called &^= 1 << player; e.CalledUno {
			n.called |= 1 << player
			n.note(n.at, Call, e.Player, 0)
		}
		if e.Card.Rank.Kind().Flips {
			n.note(n.at, Flip, e.Player, 0)
		}
		if n.open.IsOut(slices.Index(n.ids, e.Player)) && !n.table.KnockedOut(player) {
			n.note(n.at, LastCard, e.Player, 0)
		}
	}
	for player := range n.ids {
		switch bit := uint64(1) << player; {
		case !n.table.KnockedOut(player):
			n.fallen &^= bit
		case n.fallen&bit == 0:
			n.fallen |= bit
			n.note(n.at, Knockout, n.table.Seats(player)[0], 0)
		}
	}
}
