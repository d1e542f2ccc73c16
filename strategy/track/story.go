package track

import (
	"context"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Story is what it takes the rules to see in a log. With it, a viewer tells the game and need know none.
type Story struct {
	// Highlights are in the order of the entries.
	Highlights []Highlight
	// Hands are those that are left after the last entry, where the log shows all their cards.
	Hands []Dealt
}

// Highlight is what an entry does not say by itself.
type Highlight struct {
	Entry int
	Kind  HighlightKind
	// Player is the number of the one whose deed or fate it was, and ID that one's id.
	Player int
	ID     string
	// Debt is what a Stack or a Deflection hands on.
	Debt int
}

// HighlightKind is what was special about an entry.
type HighlightKind uint8

// The kinds have the numbers, and the meanings, of uno.v1.HighlightKind.
const (
	JumpIn HighlightKind = iota + 1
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

// Tell reads a log as [Read] does, for its story.
func Tell(ctx context.Context, log *Log, rules uno.Rules) (*Story, error) {
	t, n := new(Table), new(narrator)
	if err := t.read(ctx, log, &rules, reading{strict: true, visit: n.atMoment, narrator: n}); err != nil {
		return nil, err
	}
	slices.SortStableFunc(n.Highlights, func(a, b Highlight) int { return a.Entry - b.Entry })
	for _, p := range t.players {
		if !t.open.IsOut(p.seat) && t.showsHand(p.seat) {
			n.Hands = append(n.Hands, Dealt{Player: p.id, Cards: t.shown(p.seat).Unpack(nil, t.open.Side)})
		}
	}
	return &n.Story, nil
}

// narrator watches a table read a log.
type narrator struct {
	Story
	challenge int    // the entry of the latest
	fallen    uint64 // a bit for each player who is knocked out
	called    uint64 // and for each whose latest play had a call of UNO
}

func (n *narrator) note(t *Table, entry int, kind HighlightKind, seat, debt int) {
	n.Highlights = append(n.Highlights, Highlight{Entry: entry, Kind: kind, Player: t.ring[seat], ID: t.id(seat), Debt: debt})
}

// before notes what an entry means at the table as it finds it.
func (n *narrator) before(t *Table, e *Entry) {
	p, seat := &t.open, t.seatOf(e.Player)
	if seat == nobody {
		return
	}
	switch takes := e.Type == Draw || e.Type == Penalty; {
	case e.Type == Pass && t.RunOpen() && seat == p.Layer:
		n.note(t, t.at, EndOfRun, seat, 0)
	case e.Type == Challenge:
		n.challenge = t.at
	case takes && p.Challenged && seat == p.Layer:
		n.note(t, n.challenge, Bluff, seat, 0)
	case takes && p.Challenged && seat == p.Seat && p.Layer != nobody:
		n.note(t, n.challenge, NoBluff, p.Layer, 0)
	case (takes || e.Type == NameColor) && seat == p.Victim && p.Top.Unpack().Rank.Kind().Roulette:
		n.note(t, t.at, Roulette, seat, 0)
	case e.Type == Fine && p.Size(seat) == 1 && n.called>>t.ring[seat]&1 == 0:
		n.note(t, t.at, MissedCall, seat, 0)
	}
}

// atMoment notes what kind of choice an entry was.
func (n *narrator) atMoment(t *Table, m Moment) error {
	p, e, card := &t.open, t.current, engine.PackCard(m.Move.Card)
	switch {
	case m.DeclinesJump() && e.Type == Pass && e.Player == t.id(m.seat):
		n.note(t, t.at, NoJumpIn, m.seat, 0)
	case m.Move.Action != uno.Play:
	case m.seat != m.due:
		n.note(t, t.at, JumpIn, m.seat, 0)
	case t.RunOpen():
		n.note(t, t.at, Run, m.seat, 0)
	case p.Debt == 0 || !p.PassesDebt(card):
	case card.Penalty() > 0:
		n.note(t, t.at, Stack, m.seat, p.Debt+card.Penalty())
	default:
		n.note(t, t.at, Deflection, m.seat, p.Debt)
	}
	return nil
}

// moved notes that all hands have. Where only another player's move shows that a run has ended, that was before it.
func (n *narrator) moved(t *Table, e engine.Event) {
	entry, seat := t.at, int(e.Seat)
	if by := t.current.Player; by != t.id(seat) && (by != "" || t.current.Type == EndRun) {
		entry--
	}
	switch e.Moved {
	case uno.RotatesHands:
		n.note(t, entry, Rotation, seat, 0)
	case uno.ShufflesHands:
		n.note(t, entry, Shuffle, seat, 0)
	default:
	}
}

// after notes what has come of an entry.
func (n *narrator) after(t *Table, e *Entry) {
	if seat := t.seatOf(e.Player); e.Type == Play {
		if n.called &^= 1 << t.ring[seat]; e.CalledUno {
			n.called |= 1 << t.ring[seat]
			n.note(t, t.at, Call, seat, 0)
		}
		if e.Card.Rank.Kind().Flips {
			n.note(t, t.at, Flip, seat, 0)
		}
		if t.open.IsOut(seat) && t.player(seat).fellAt == 0 {
			n.note(t, t.at, LastCard, seat, 0)
		}
	}
	for number, p := range t.players {
		switch bit := uint64(1) << number; {
		case p.fellAt == 0:
			n.fallen &^= bit
		case n.fallen&bit == 0:
			n.fallen |= bit
			n.note(t, t.at, Knockout, p.seat, 0)
		}
	}
}

// narrate is [Table.readEntry] under the narrator's eyes.
func (n *narrator) narrate(t *Table, e *Entry) error {
	n.before(t, e)
	if err := t.readEntry(e); err != nil {
		return err
	}
	n.after(t, e)
	return nil
}
