package track

import (
	"cmp"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Question is who is to move at the end of a log. Only Player is required.
type Question struct {
	Player string
	// Hand may be left out if the log shows all of it.
	Hand []uno.Card
	// Drawn is the card of Hand that was just drawn, unless the log shows it.
	Drawn uno.Card
	// ToMove is whose turn it is, when Player may only jump in.
	ToMove string
	// Now, which may be nil, overrules the entries.
	Now *Now
	// OwnRules says that the backend gives the legal moves, so that nothing is refused for being
	// impossible under the rules.
	OwnRules bool
}

// Ask writes into v what the asker sees, and returns the asker's number. It takes the turn to have
// begun, and the replay can then follow that turn's entries.
func (r *Replay) Ask(v *uno.View, q *Question) (int, error) {
	r.question = q
	asker, err := r.present("log.player", q.Player)
	if err != nil {
		return nobody, err
	}
	due, err := r.present("log.player_to_move", cmp.Or(q.ToMove, q.Player))
	if err != nil {
		return nobody, err
	}
	if err := r.arrive(q.Now, asker, due); err != nil {
		return nobody, err
	}
	hand, err := r.askersHand(v.Hand[:0], asker, q)
	if err != nil {
		return nobody, err
	}
	if err := r.noteDrawn(asker, hand, q); err != nil {
		return nobody, err
	}
	if r.evidence && (r.tail || len(r.warnings) > 0) {
		r.sift(asker, hand)
	}
	return asker, at("log.player_to_move", r.view(v, asker, due, hand))
}

// present is the player of a question's field, who must hold cards.
func (r *Replay) present(field, id string) (int, error) {
	p, err := r.Find(field, id)
	if err != nil {
		return nobody, err
	}
	switch size, known := r.question.size(id); {
	case known && size == 0:
		return nobody, uno.Invalid(field, "%q is out of the game by log.now", id)
	case r.lenient || known && r.question.Now != nil:
		r.revive(p)
	}
	return r.playing(field, id)
}

// arrive ends what is over by the time that a player is due, and lets now, which may be nil, overrule the rest.
func (r *Replay) arrive(now *Now, asker, due int) error {
	t := r.table
	if now != nil {
		if err := r.overruleTop(now); err != nil {
			return err
		}
	}
	opens := t.layer == nobody && t.history.played < 0 && t.top == t.dealt.top
	names := t.layer == asker || opens
	if t.top.IsWild() && !t.top.NamesColor() {
		r.overruleSpin(now, asker)
		names = t.spin.isOn(asker) || !t.spin.open
	}
	goesOn := due == asker && (t.stage != engine.InTurn || t.top.Color == uno.NoColor) && names
	switch unnamed := t.top.Color == uno.NoColor && !goesOn; {
	case unnamed && now != nil && now.Top.Valid():
		return errNowsColor
	case unnamed && (t.layer == nobody || t.hand(t.layer).size > 0):
		return at("log", errNoColor)
	}
	left := t.debt
	cards, stated := r.statedDebt(now)
	if stated && left.cards > 0 {
		if t.debt = (debt{}); cards == 0 || left.challenged {
			r.turn = nobody
		}
	}
	if !goesOn {
		if err := r.closeTurn(due); err != nil {
			return at("log", err)
		}
		r.openTurn(due, false)
	}
	if now == nil {
		return nil
	}
	if stated {
		r.overruleDebt(left, cards, due)
	}
	r.overruleSizes(now)
	r.overruleAnswers(now, stated)
	return nil
}

func (r *Replay) askersHand(room []uno.Card, asker int, q *Question) ([]uno.Card, error) {
	t := r.table
	told, _ := q.size(q.Player)
	switch size := t.hand(asker).size; {
	case len(q.Hand) == 0 && r.ShowsHand(asker):
		return append(room, r.shown(asker)...), nil
	case len(q.Hand) == 0:
		return nil, uno.Invalid("log.hand", "is required, since the log does not show all the cards of %q", q.Player)
	case len(q.Hand) > uno.MaxHandSize:
		return nil, uno.Invalid("log.hand", "%d cards are more than the limit of %d", len(q.Hand), uno.MaxHandSize)
	case len(q.Hand) != told:
		return nil, uno.Invalid("log.hand", "has %d cards, but log.now gives %q %d", len(q.Hand), q.Player, told)
	case len(q.Hand) != size && !r.lenient:
		return nil, uno.Invalid("log.hand", "has %d cards, but %q holds %d by the log: an entry is missing or is there twice", len(q.Hand), q.Player, size)
	case len(q.Hand) != size:
		r.doubt("its entries give %q %d cards, and log.hand has %d; the hand counts", q.Player, size, len(q.Hand))
		t.resize(asker, len(q.Hand))
	}
	if card, lacking := firstLacking(q.Hand, r.shown(asker)); lacking {
		r.doubt("its entries give %q a %v that log.hand lacks; the hand counts", q.Player, card)
	}
	return q.Hand, nil
}

// noteDrawn settles which card the asker has just drawn, if any.
func (r *Replay) noteDrawn(asker int, hand []uno.Card, q *Question) error {
	const field = "log.drawn_card"
	t, told := r.table, q.Drawn != uno.Card{}
	_, notHeld := firstLacking(hand, []uno.Card{t.drawn})
	switch {
	case t.owed(asker) > 0 && t.mustDraw(): // it was one of the debt's
	case told && r.lenient:
		t.drawer, t.drawn, t.stage = asker, q.Drawn.Face(), engine.InTurn
	case t.drawer != asker && told:
		return uno.Invalid(field, "the log does not end in a draw by %q", q.Player)
	case t.drawer != asker:
	case r.evidence && (r.drewLast != asker || notHeld):
		if t.drawer = nobody; r.drewLast == asker {
			r.warn(field, "is not set, and the latest entry shows no card of the hand; assuming that a new turn has begun")
		}
	case !told && !t.drawn.Valid():
		return uno.Invalid(field, "is required, since the log ends in a draw by %q that shows no card", q.Player)
	case told && t.drawn.Valid() && t.drawn != q.Drawn.Face():
		return uno.Invalid(field, "is %v, but the last draw of the log is %v", q.Drawn, t.drawn)
	case told:
		t.drawn = q.Drawn.Face()
	}
	return nil
}
