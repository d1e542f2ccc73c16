package track

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Moment is a time at which a player was to move, and the move made. It holds only while it is visited.
type Moment struct {
	// Entry is the index of the move, or for a pass that is left out, of the entry that shows it.
	Entry  int
	Player int
	// Move is as a ranking has it, even where the log gives its colour or its target in a later entry.
	// Only a play or a naming has a Color.
	Move uno.Move
	// Forced says that the move was not the player's choice. The next two say so of its Color or its Target alone.
	Forced, ForcedColor, ForcedTarget bool
	// Seen says that the log shows all of the player's cards, and which was just drawn.
	Seen bool
	// DeckEmpty says that no card was left, so that a Pass may stand for a draw.
	DeckEmpty bool
	// AfterWin says that somebody has gone out already, and the others play on.
	AfterWin bool

	seat, due int // the player's, and whose turn it was
}

// OutOfTurn reports whether it was another player's turn.
func (m Moment) OutOfTurn() bool { return m.due != m.seat }

// DeclinesJump reports whether the move is a jump-in that was not made.
func (m Moment) DeclinesJump() bool { return m.OutOfTurn() && m.Move.Action == uno.Pass }

// ViewAt writes into v what the player of a moment that is Seen saw, as [Table.View] does.
func (t *Table) ViewAt(v *uno.View, m Moment) error {
	err := t.view(v, m.seat, m.due, t.shown(m.seat).Unpack(v.Hand[:0], t.open.Side))
	v.DeckBack = t.comingBack()
	return err
}

func (t *Table) moment(seat, due int, move uno.Move, forced bool) {
	if t.visit != nil {
		t.visitMoment(Moment{Move: move, Forced: forced, seat: seat, due: due})
	}
}

func (t *Table) visitMoment(m Moment) {
	if p := &t.open; t.visited == nil && t.objection == nil && (t.winner == nobody || t.soleSide() == nobody) {
		m.Entry, m.Player, m.AfterWin, m.DeckEmpty = t.at, t.ring[m.seat], t.winner != nobody, t.supply() <= 0
		m.Seen = t.showsHand(m.seat) && (!p.Drew || p.Seat != m.seat || t.drawn.Valid())
		t.visited = t.visit(t, m)
	}
}

// playMoment is the moment of a play that is about to be followed.
func (t *Table) playMoment(seat, due int, e *Entry) {
	if t.visit == nil {
		return
	}
	m := Moment{Move: uno.Move{Action: uno.Play, Card: e.Card.Face(), Color: e.Card.Face().Color}, Forced: e.Forced, seat: seat, due: due}
	naming, swap := t.completion(e)
	if e.Card.NamesColor() {
		m.Move.Color, m.ForcedColor = cmp.Or(naming.Color, e.Card.Color), naming.imposedOn(e.Player)
	}
	t.swapsLater = t.open.Continues(engine.Move{Action: uno.Play, Card: engine.PackCard(e.Card)}, t.shown(seat))
	if other := t.seatOf(swap.Target); other != nobody && !t.swapsLater && t.open.Size(seat) > 1 {
		m.Move.Target, m.ForcedTarget = t.counted(seat, other), swap.imposedOn(e.Player)
	}
	t.visitMoment(m)
}

// completion is the entries that give a play its colour and its target: itself, or those after it.
// A colour that the player chose counts over one that was imposed later.
func (t *Table) completion(play *Entry) (naming, swap *Entry) {
	naming, swap = play, play
	for i := 0; i < len(t.ahead) && t.ahead[i].Type != Play; i++ {
		switch e := &t.ahead[i]; {
		case e.Type == NameColor && (!e.imposedOn(play.Player) || cmp.Or(naming.Color, play.Card.Color) == uno.NoColor):
			naming = e
		case e.Type == Swap:
			swap = e
		}
	}
	return naming, swap
}

func (t *Table) declineJump(seat int, forced bool) {
	if t.visit != nil && t.undecided>>seat&1 != 0 && t.showsHand(seat) && t.open.CouldJump(seat, t.shown(seat)) {
		t.undecided &^= 1 << seat
		t.moment(seat, t.open.Seat, uno.Move{Action: uno.Pass}, forced)
	}
}
