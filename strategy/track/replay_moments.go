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

	due int // whose turn it was
}

// DeclinesJump reports whether the move is a jump-in that was not made.
func (m Moment) DeclinesJump() bool { return m.due != m.Player && m.Move.Action == uno.Pass }

// View writes into v what the player of a moment that is Seen saw, as [Table.View] does.
func (r *Replay) View(v *uno.View, m Moment) error {
	return r.view(v, m.Player, m.due, append(v.Hand[:0], r.shown(m.Player)...))
}

func (r *Replay) view(v *uno.View, player, due int, hand []uno.Card) error {
	if player == due {
		return r.table.View(v, player, hand)
	}
	if err := r.table.checkJump(player, due); err != nil && !r.ownRules {
		return err
	}
	return r.table.describeJump(v, player, due, hand)
}

func (r *Replay) moment(player, due int, move uno.Move, forced bool) {
	if r.visit != nil {
		r.visitMoment(Moment{Player: player, Move: move, Forced: forced, due: due})
	}
}

func (r *Replay) visitMoment(m Moment) {
	if t := r.table; r.visited == nil && (r.winner == nobody || t.soleSide() == nobody) {
		m.AfterWin = r.winner != nobody
		m.Entry, m.Seen, m.DeckEmpty = r.at, r.ShowsHand(m.Player) && (t.drawer != m.Player || t.drawn.Valid()), r.supply() <= 0
		r.visited = r.visit(r, m)
	}
}

// playMoment is the moment of a play that is about to be reported.
func (r *Replay) playMoment(player, due int, e *Entry) {
	if r.visit == nil {
		return
	}
	t := r.table
	m := Moment{Player: player, Move: uno.Move{Action: uno.Play, Card: e.Card.Face(), Color: e.Card.Face().Color}, Forced: e.Forced, due: due}
	naming, swap := r.completion(e)
	if e.Card.NamesColor() {
		m.Move.Color, m.ForcedColor = cmp.Or(naming.Color, e.Card.Color), naming.imposedOn(e.Player)
	}
	hand := packed(r.shown(player))
	r.swapsLater = t.law.Continues(engine.Move{Action: uno.Play, Card: engine.PackCard(e.Card)}, &hand)
	if other, ok := r.number(swap.Target); ok && !r.swapsLater && t.hand(player).size > 1 {
		m.Move.Target, m.ForcedTarget = t.seatOf(player, other), swap.imposedOn(e.Player)
	}
	r.visitMoment(m)
}

// completion is the entries that give a play its colour and its target: itself, or those after it.
// A colour that the player chose counts over one that was imposed later.
func (r *Replay) completion(play *Entry) (naming, swap *Entry) {
	naming, swap = play, play
	for i := 0; i < len(r.ahead) && r.ahead[i].Type != Play; i++ {
		switch e := &r.ahead[i]; {
		case e.Type == NameColor && (!e.imposedOn(play.Player) || cmp.Or(naming.Color, play.Card.Color) == uno.NoColor):
			naming = e
		case e.Type == Swap:
			swap = e
		}
	}
	return naming, swap
}
