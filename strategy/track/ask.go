package track

import (
	"cmp"
	"slices"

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
	// Now, which may be nil, overrules the entries. It needs a table that was read for the question.
	Now *Now
	// OwnRules says that the backend gives the legal moves, so that nothing is refused for being
	// impossible under the rules. Challenges says that one of them is a challenge.
	OwnRules, Challenges bool
}

// sizeIndex is the place of a player's size in Now, or -1.
func (q *Question) sizeIndex(id string) int {
	if q.Now == nil {
		return -1
	}
	return slices.IndexFunc(q.Now.HandSizes, func(size HandSize) bool { return size.Player == id })
}

func (q *Question) sizeField(id string) string {
	if i := q.sizeIndex(id); i >= 0 {
		return item("log.now.hand_sizes", i)
	}
	return "log.hand"
}

// size is a player's cards at the end of the log, or unknown. q may be nil.
func (q *Question) size(id string) int {
	switch {
	case q == nil:
		return unknown
	case q.sizeIndex(id) >= 0:
		return q.Now.HandSizes[q.sizeIndex(id)].Count
	case id == q.Player && len(q.Hand) > 0:
		return min(len(q.Hand), uno.MaxHandSize)
	default:
		return unknown
	}
}

// Ask writes into v what the asker sees, and returns the asker's number. It takes the turn to have
// begun, and unless the question has a Now, the table can then follow that turn's entries.
func (t *Table) Ask(v *uno.View, q *Question) (int, error) {
	if !t.twoSided() || q.Now == nil {
		return t.ask(v, q)
	}
	plain := *q
	if q.Now.onlyBacks() {
		plain.Now = nil
	} else if side, shown := q.Now.side(q.Hand); shown {
		t.overruleSide(side)
	}
	asker, err := t.ask(v, &plain)
	if err != nil {
		return nobody, err
	}
	return asker, t.overruleBacks(v, t.players[asker].seat, q.Now)
}

func (t *Table) ask(v *uno.View, q *Question) (int, error) {
	asker, err := t.present("log.player", q.Player, q)
	if err != nil {
		return nobody, err
	}
	due, err := t.present("log.player_to_move", cmp.Or(q.ToMove, q.Player), q)
	if err != nil {
		return nobody, err
	}
	now := cmp.Or(q.Now, &nothingNow)
	told, err := t.arrive(now, asker, due)
	if err != nil {
		return nobody, err
	}
	hand, err := t.askersHand(v.Hand[:0], asker, q, &told)
	if err != nil {
		return nobody, err
	}
	if told.Stage == uno.StageRun {
		told.Decision = t.open.Awaits(asker, faces(hand))
	}
	if t.describe(v, asker, hand); asker == due {
		return t.ring[asker], t.decide(v, asker, q, now, &told)
	}
	if v.SeatToMove = t.counted(asker, due); now.Stage > uno.StageTurn {
		return nobody, uno.Invalid(stageField, "cannot go with another player's turn")
	}
	if now.Debt != nil || t.evidence {
		t.open.Observe(&engine.Event{Sets: engine.SetsTurn, Seat: uint8(due), Count: uint16(*cmp.Or(now.Debt, new(0)))})
	}
	return t.ring[asker], at("log.player_to_move", t.checkJump(asker, due))
}

var nothingNow Now

// present is the seat of the player of a question's field, who must hold cards.
func (t *Table) present(field, id string, q *Question) (int, error) {
	seat, err := t.find(field, id)
	switch {
	case err != nil:
		return nobody, err
	case t.finalSize(seat) == 0:
		return nobody, uno.Invalid(field, "%q is out of the game by log.now", id)
	case t.lenient() || q.Now != nil && t.stays(seat):
		t.revive(seat)
	case t.open.IsOut(seat):
		return nobody, t.errOut(field, seat)
	}
	return seat, nil
}

// account is what the entries give the asker to decide, and how far that can be trusted.
type account struct {
	engine.Decision
	sameTop bool // they end on the top card and the colour of now
	agrees  bool // and on its sizes, and on the asker's cards
	unpaid  bool // the asker's size shows that nothing has been drawn for their debt since
}

// arrive ends what is over by the time that a seat is due, and lets now overrule the table.
func (t *Table) arrive(now *Now, asker, due int) (told account, err error) {
	p := &t.open
	turned := t.turnTo(now.Direction)
	told.sameTop = t.overruleTop(now.Top, now.color())
	if err := t.settleNamer(now, asker, due); err != nil {
		return told, err
	}
	open := p.Unnamed() || p.Layer == asker && (t.RunOpen() || p.Stage == engine.Swapping)
	goesOn := due == asker && open && (now.Stage == 0 || now.Stage == uno.StageRun || now.Stage == uno.StageSwap || now.Stage == uno.StageColor)
	if goesOn && now != &nothingNow && now.Stage == 0 && !p.Unnamed() && !t.sizesAgree() {
		goesOn = false
		t.suspect()
	}
	if !goesOn {
		if now.Debt != nil && p.Debt > 0 && p.Seat != due {
			t.overruled(debtField, "the entries leave %q a debt of %d", t.id(p.Seat), p.Debt)
			p.Lapse()
			t.alsoDue = engine.Everybody
			t.suspect()
		}
		t.closeTurn(due)
		t.openTurn(due, false)
	}
	if t.objection != nil {
		return told, at("log", t.objection)
	}
	told.Decision, told.agrees = p.Awaits(asker, engine.AllCards), told.sameTop && t.sizesAgree()
	size := t.finalSize(asker)
	if t.tail { // nobody who has drawn a debt holds no more than that
		told.unpaid = size < told.Debt || size == told.Debt && (p.Playing() == 2 || now.Direction != Unchanged)
	} else {
		told.unpaid = size == unknown || size == p.Size(asker) || size <= told.Debt
	}
	if !t.strict || now.Top.Valid() || len(now.HandSizes) > 0 { // the hand alone overrules nothing
		t.overruleSizes()
	}
	if turned && p.Playing() > 2 {
		t.overruled("log.now.direction", "the entries give the other one")
	}
	return told, nil
}

// settleNamer wants the wild on top to have its colour, unless that is for the asker to name.
func (t *Table) settleNamer(now *Now, asker, due int) error {
	p := &t.open
	spins := now.Top.Valid() && engine.Roulettes.Has(p.Top)
	opens := p.Layer == nobody && !t.tail && !t.doubted()
	switch {
	case now.Stage == uno.StageColor && !p.Top.IsWild():
		return uno.Invalid(stageField, "a colour is named for a wild, not for %v", p.Top.On(p.Side))
	case now.Stage == uno.StageColor || spins && p.Unnamed() && now.Stage == 0:
		switch laid := t.previous != nil && t.previous.Type == Play && t.previous.Card.IsWild(); {
		case p.Unnamed() && (p.Namer() == asker || opens):
		case t.twoSided() && !laid:
			p.AwaitFlipsColor(asker)
		default:
			p.AwaitColor(asker)
		}
	case !p.Unnamed():
	case now.Stage == 0 && due == asker && (p.Namer() == asker || opens || p.Layer != nobody && p.Namer() == nobody):
	case now.Top.Valid() || now.Stage != 0:
		return uno.Invalid("log.now.top_card", "a wild needs its named colour or active_color, unless the stage is STAGE_COLOR or the latest entry is the asker's play of it")
	case !t.ownRules || due == asker:
		return uno.Invalid("log", "the wild on top has no colour: give it one, or log EVENT_TYPE_NAME_COLOR first")
	}
	return nil
}

func (t *Table) askersHand(cards []uno.Card, asker int, q *Question, told *account) ([]uno.Card, error) {
	shown, size := t.shown(asker), t.open.Size(asker)
	switch {
	case len(q.Hand) == 0 && t.showsHand(asker):
		return shown.Unpack(cards, t.open.Side), nil
	case len(q.Hand) == 0:
		return nil, uno.Invalid("log.hand", "is required, since the log does not show all the cards of %q", q.Player)
	case len(q.Hand) > uno.MaxHandSize:
		return nil, uno.Invalid("log.hand", "%d cards are more than the limit of %d", len(q.Hand), uno.MaxHandSize)
	case len(q.Hand) != q.size(q.Player):
		return nil, uno.Invalid("log.hand", "has %d cards, but log.now gives %q %d", len(q.Hand), q.Player, q.size(q.Player))
	case len(q.Hand) != size:
		return nil, uno.Invalid("log.hand", "has %d cards, but %q holds %d by the log: an entry is missing or is there twice", len(q.Hand), q.Player, size)
	case shown.Size() == 0:
		return q.Hand, nil
	}
	if lacking := shown.Beyond(new(engine.PackHand(q.Hand)), t.open.Side); len(lacking) > 0 {
		told.agrees = false
		t.doubt("its entries give %q a %v that log.hand lacks; the hand counts", q.Player, lacking[0])
	}
	return q.Hand, nil
}
