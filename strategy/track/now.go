package track

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Now is the table as a backend has it. Each field that is set overrules what a log's entries imply.
//
// With Top and every other player's size it is complete. The entries are then evidence only, a debt is
// Debt and nothing else, and only what is still open of a turn is read from the latest entries.
type Now struct {
	// Top, if it is a wild, carries its named colour.
	Top       uno.Card
	Direction Direction
	// Debt is how many cards the player to move has still to draw. DebtCard and PreviousColor are as in a [uno.View].
	Debt          *int
	DebtCard      uno.Card
	PreviousColor uno.Color
	HandSizes     []HandSize
}

// HandSize is how many cards a player holds. 0 is one who is out.
type HandSize struct {
	Player string
	Count  int
}

// check refuses what is malformed, and reports whether n is complete. n may be nil.
func (n *Now) check(log *Log, asker string) (complete bool, err error) {
	switch {
	case n == nil || len(log.Players) > uno.MaxSeats:
		return false, nil
	case n.Top != uno.Card{} && !n.Top.Valid():
		return false, uno.Invalid("log.now.top_card", "is no card")
	case n.Direction > Counterclockwise:
		return false, uno.Invalid("log.now.direction", "unknown value %d", n.Direction)
	case n.Debt != nil && (*n.Debt < 0 || *n.Debt > uno.MaxHandSize):
		return false, uno.Invalid("log.now.pending_draw", "%d is not between 0 and %d cards", *n.Debt, uno.MaxHandSize)
	case n.DebtCard != uno.Card{} && (!n.DebtCard.Valid() || n.DebtCard.Rank.Kind().Penalty == 0):
		return false, uno.Invalid("log.now.debt_card", "must be a draw card, not %v", n.DebtCard)
	case n.PreviousColor > uno.Blue:
		return false, uno.Invalid("log.now.previous_color", "unknown value %d", n.PreviousColor)
	}
	ids := slices.Clip(log.Players)
	for i := range log.Entries {
		if e := &log.Entries[i]; e.Type == Join && len(ids) < uno.MaxSeats && !slices.Contains(ids, e.Player) {
			ids = append(ids, e.Player)
		}
	}
	var counted uint64
	for i, size := range n.HandSizes {
		switch p := slices.Index(ids, size.Player); {
		case p < 0:
			err = uno.Invalid("player", "%.*q is not among the log's players", MaxIDBytes, size.Player)
		case counted>>p&1 != 0:
			err = uno.Invalid("player", "%q has a size already", size.Player)
		case size.Count < 0 || size.Count > uno.MaxHandSize:
			err = uno.Invalid("count", "%d is not between 0 and %d cards", size.Count, uno.MaxHandSize)
		default:
			counted |= 1 << p
			continue
		}
		return false, at(item("log.now.hand_sizes", i), err)
	}
	if p := slices.Index(ids, asker); p >= 0 {
		counted |= 1 << p
	}
	return n.Top.Valid() && counted == 1<<len(ids)-1, nil
}

// size is a player's cards at the end of the log, if the question says.
func (q *Question) size(id string) (cards int, known bool) {
	if q.Now != nil {
		for _, size := range q.Now.HandSizes {
			if size.Player == id {
				return size.Count, true
			}
		}
	}
	if id == q.Player && len(q.Hand) > 0 {
		return min(len(q.Hand), uno.MaxHandSize), true
	}
	return 0, false
}

// differs warns that a field of now overrules the entries, if they claim to be whole.
func (r *Replay) differs(field, format string, args ...any) {
	if !r.tail {
		r.warn("log.now."+field, format+"; now counts", args...)
	}
}

// overruleTop sets the top card and the direction.
func (r *Replay) overruleTop(now *Now) error {
	t := r.table
	if before := t.counterclockwise; now.Direction != Unchanged {
		if t.turnTo(now.Direction); t.counterclockwise != before {
			r.differs("direction", "the entries give the other one")
		}
	}
	named := uno.Move{Action: uno.Play, Card: t.top.Face(), Color: t.top.Color}
	switch {
	case !now.Top.Valid() || now.Top == t.top || now.Top == t.top.Face():
	case now.Top.Color == uno.NoColor && now.Top.NamesColor():
		return errNowsColor
	case now.Top.Face() != t.top.Face():
		r.differs("top_card", "the entries end on %v", named)
		r.layUnseen(now.Top)
	case t.top.Color != uno.NoColor:
		r.differs("top_card", "the entries end on %v", named)
		fallthrough
	default:
		return t.NameColor(now.Top.Color)
	}
	return nil
}

var errNowsColor = uno.Invalid("log.now.top_card", "a wild needs its named colour, unless the latest entry is the asker's play of it")

// overruleSpin lets now, which may be nil, say how a Roulette on top stands. Without a colour, the asker is its victim.
func (r *Replay) overruleSpin(now *Now, asker int) {
	switch t := r.table; {
	case now == nil || !now.Top.Valid():
	case t.top.Color == uno.NoColor:
		t.spin, t.stage = spin{victim: asker, open: true, owed: true}, engine.InTurn
	case r.evidence:
		t.spin = spin{}
	}
}

// overruleSizes comes once the hands have moved.
func (r *Replay) overruleSizes(now *Now) {
	t := r.table
	for i, size := range now.HandSizes {
		p, seated := r.number(size.Player)
		if !seated || t.hand(p).size == size.Count {
			continue
		}
		r.differs(item("hand_sizes", i), "the entries give %q %d cards", size.Player, t.hand(p).size)
		if t.resize(p, size.Count); size.Count > 0 && (r.winner == p || r.walkover) {
			r.winner = nobody
		}
	}
}

// statedDebt is the debt that now says there is, if it does.
func (r *Replay) statedDebt(now *Now) (cards int, stated bool) {
	if now != nil && now.Debt != nil {
		return *now.Debt, true
	}
	return 0, r.evidence
}

// overruleDebt puts so many cards in the place of the debt that the entries leave.
func (r *Replay) overruleDebt(left debt, cards, due int) {
	t := r.table
	t.debt = left
	if t.top.Color == uno.NoColor { // the debt is what lay on the asker, but a backend may have added the wild's
		if left.cards == cards || t.mustDraw() || left.cards == 0 {
			return
		}
		cards, due = cards+t.top.Rank.Kind().Penalty, left.debtor
	}
	owed := 0
	if t.pays(due) {
		owed = t.lostBy(due).cards
	}
	if owed != cards || cards == 0 && t.owed(left.debtor) > 0 {
		r.differs("pending_draw", "the entries leave %q a debt of %d", r.ids[left.debtor], left.cards)
	}
	switch {
	case cards == 0:
		t.debt = debt{}
	case owed == cards && left.byDecree:
	default:
		if r.evidence && owed != cards && r.drewLast != due {
			t.drew = 0 // that was for another debt
		}
		t.debt, t.stage, t.drawer = debt{cards: cards, debtor: due, raiser: left.raiser}, engine.InTurn, nobody
		if left.challenged || cards < cmp.Or(r.question.Now.DebtCard, t.top).Rank.Kind().Penalty {
			t.drew |= 1 << due
		}
	}
}

// overruleAnswers settles what an open debt can be answered with. stated says that now gave its size.
func (r *Replay) overruleAnswers(now *Now, stated bool) {
	t := r.table
	if t.debt.cards == 0 || t.top.Color == uno.NoColor {
		return
	}
	t.debt.raiser = cmp.Or(now.DebtCard, t.debt.raiser)
	if stated && !t.debt.byDecree && !t.mustDraw() && t.layer != t.debt.debtor && t.openToChallenge() {
		if t.debt.under = cmp.Or(now.PreviousColor, t.under); t.debt.under == uno.NoColor {
			t.debt.under = t.top.Color%uno.Blue + uno.Red
			r.warn("log.now.previous_color", "is needed to judge a challenge, since the entries do not show it; assuming %v", t.debt.under)
		}
	}
	if t.debt.under != uno.NoColor {
		t.debt.under = cmp.Or(now.PreviousColor, t.debt.under)
	}
}

// openToChallenge reports whether the top card can be challenged, if it raised the debt to what it is.
func (t *Table) openToChallenge() bool {
	turn, card := t.pair(), engine.PackCard(t.top)
	turn.Top, turn.Color, turn.Debt = card, engine.PackColor(t.top.Color), max(t.debt.cards-card.Penalty(), 0)
	return turn.EffectOf(engine.Move{Action: uno.Play, Card: card, Color: turn.Color}).Previous != engine.NoColor
}

// sift drops the known cards and the discards of which the decks have too few: a play was lost or is
// there twice, or a reshuffle was lost.
func (r *Replay) sift(asker int, hand []uno.Card) {
	t, seen := r.table, packed(hand)
	seen.Add(engine.PackCard(t.top))
	fits := func(card uno.Card) bool {
		face := engine.PackCard(card)
		seen.Add(face)
		return seen.Count(face) <= r.decks*r.deck.Count(face) || r.deck.Count(face) == 0
	}
	for p := range t.players {
		if p != asker && slices.ContainsFunc(t.hand(p).knownTo(asker), func(card uno.Card) bool { return !fits(card) }) {
			t.hand(p).known = nil
		}
	}
	kept, room := len(t.discards), r.supply()
	for i := kept - 1; i >= 0 && room > 0; i-- {
		if fits(t.discards[i]) {
			kept, room = kept-1, room-1
			t.discards[kept] = t.discards[i]
		}
	}
	t.discards = t.discards[kept:]
}

// Now is the top card, the direction and the hand sizes, clockwise, after the entries that have been read.
func (r *Replay) Now() Now {
	t := r.table
	now := Now{Top: t.top, Direction: Clockwise}
	if t.counterclockwise {
		now.Direction = Counterclockwise
	}
	for _, p := range t.ring {
		now.HandSizes = append(now.HandSizes, HandSize{r.ids[p], t.hand(p).size})
	}
	return now
}
