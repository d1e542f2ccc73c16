package track

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// read makes the reports that an entry stands for, after those that it shows to have been left out.
func (r *Replay) read(e *Entry) error {
	if err := e.check(); err != nil {
		return err
	}
	if r.lenient {
		return r.readLeniently(e)
	}
	p, err := r.subject(e)
	if err == nil {
		err = r.checkInDeck(e.Card, e.Cards)
	}
	if err != nil {
		return err
	}
	return r.report(p, e)
}

// subject is an entry's player, or nobody.
func (r *Replay) subject(e *Entry) (int, error) {
	switch {
	case e.Type == Join || e.Type == Reshuffle || e.Player == "":
		return nobody, nil
	case entryKinds[e.Type].anyPlayer:
		return r.Find("player", e.Player)
	default:
		return r.playing("player", e.Player)
	}
}

func (r *Replay) report(p int, e *Entry) (err error) {
	t := r.table
	switch e.Type {
	case Play:
		p, err = r.playAndFinish(p, e)
	case Draw:
		err = r.draw(p, e)
	case Penalty:
		err = r.penalty(p, cmp.Or(e.Count, len(e.Cards), r.penaltyDue(p)), e.Cards, e.Forced)
	case Pass:
		err = r.pass(p, e.Forced)
	case Reshuffle:
		r.reshuffle()
	case Challenge:
		err = r.challenge(p, e.Forced)
	case NameColor:
		err = r.nameColor(p, e)
	case Swap:
		err = r.swap(e.Target, e.Forced)
	case EndRun:
		r.endRun(e.Forced)
	case Reveal:
		err = r.reveal(p, e)
	case Join:
		p, err = r.join(e)
	case Leave, SetHand:
		err = r.setHand(p, e)
	case Fine:
		r.refill(e.count())
		err = t.Fine(p, e.count(), e.Cards...)
	case SetDebt, SetTurn:
		err = r.decree(p, e)
	}
	if t.Force(false); err != nil || p == nobody {
		return err
	}
	return r.count(p, e.Type)
}

// count looks at the hand that an entry has changed.
func (r *Replay) count(player int, by EntryType) error {
	t := r.table
	switch size := t.hand(player).size; {
	case size > uno.MaxHandSize:
		return t.fault(player, "holds %d cards, more than the limit of %d", size, uno.MaxHandSize)
	case r.winner != nobody:
		if r.walkover && (by == Join || by == SetHand) && t.soleSide() == nobody {
			r.winner = nobody // an opponent has come back
		}
	case size > 0:
	case by == Play:
		r.winner, r.wonAt, r.walkover = player, r.at, false
	default:
		r.winner, r.wonAt, r.walkover = t.soleSide(), r.at, true
	}
	return nil
}

// playAndFinish returns whose hand a play has left the shorter: another's only where a last 0 passes it on.
func (r *Replay) playAndFinish(player int, e *Entry) (int, error) {
	t, next := r.table, player
	if t.law.Rules.LastZeroRotates {
		next = t.after(player)
	}
	if err := r.play(player, e); err != nil || t.hand(next).size > 0 {
		return player, err
	}
	return next, nil
}

func (r *Replay) play(player int, e *Entry) error {
	t, card, due := r.table, e.Card.Face(), player
	if !r.continuesRun(player, card) {
		if err := r.closeTurn(player); err != nil {
			return err
		}
		due = r.openTurn(player, r.isTwin(card))
		r.checkFit(player, card)
	}
	if field, lacking := r.lacks(player, e); lacking.Valid() {
		if !r.lenient {
			return uno.Invalid(field, "%q holds no %v by the log", e.Player, lacking)
		}
		r.doubt("%q holds no %v by the log; forgetting that hand", e.Player, lacking)
		t.hand(player).known = nil
	}
	r.playMoment(player, due, e)
	t.Force(e.Forced)
	if err := t.play(player, card, cmp.Or(e.Color, e.Card.Color), e.Cards); err != nil {
		return err
	}
	r.giveTurn(e.Forced)
	if e.Target == "" {
		return nil
	}
	return r.swap(e.Target, e.Forced)
}

// lacks finds a card of a play, and its field, that the player's hand is shown not to hold.
func (r *Replay) lacks(player int, play *Entry) (field string, card uno.Card) {
	switch {
	case !r.ShowsHand(player):
	case !slices.Contains(r.shown(player), play.Card.Face()):
		return "card", play.Card.Face()
	case len(play.Cards) > 0:
		card, _ = firstLacking(r.shown(player), append([]uno.Card{play.Card}, play.Cards...))
	}
	return "cards", card
}

func (r *Replay) continuesRun(player int, card uno.Card) bool {
	t := r.table
	return t.RunOpen() && player == t.layer && t.followsInRun(card)
}

// checkFit warns of a card that these rules do not let a player start a turn with.
func (r *Replay) checkFit(player int, card uno.Card) {
	t, laid := r.table, engine.PackCard(card)
	switch owes := t.owed(player) > 0; {
	case owes && !engine.DrawCards.Or(t.law.Deflectors()).Has(laid):
		r.warnUnpaid()
	case owes && !t.debt.answerable:
		r.doubt("%q passes on a debt that these rules do not let be answered", r.ids[player])
	case !owes && t.top.Color != uno.NoColor && !engine.Follows(engine.PackCard(t.top), engine.PackColor(t.top.Color)).Has(laid):
		r.doubt("%v does not play on %v; is an entry missing?", card, uno.Move{Action: uno.Play, Card: t.top.Face(), Color: t.top.Color})
	}
}

func (r *Replay) nameColor(player int, e *Entry) error {
	t := r.table
	if victim := t.spin.victim; t.awaitsColor(victim) {
		r.moment(victim, victim, uno.Move{Action: uno.NameColor, Color: e.Color}, e.imposedOn(r.ids[victim]))
	} else if t.nobodyNames() && t.top.Color == uno.NoColor && player != nobody && t.hand(player).size > 0 {
		r.moment(player, player, uno.Move{Action: uno.NameColor, Color: e.Color}, e.Forced)
	}
	t.Force(e.Forced || player != nobody && player != t.layer)
	return t.NameColor(e.Color)
}

func (r *Replay) swap(id string, forced bool) error {
	t := r.table
	if t.layer != nobody && t.hand(t.layer).size == 0 {
		_, err := r.Find("target_player", id)
		return err // a last card moves no hands
	}
	target, err := r.playing("target_player", id)
	if err != nil {
		return err
	}
	if r.endRun(r.byForce); t.stage == engine.Swapping && r.swapsLater && target != t.layer {
		r.moment(t.layer, t.layer, uno.Move{Action: uno.Swap, Target: t.seatOf(t.layer, target)}, forced)
	}
	if err = t.swap(target, r.lenient); err == nil && t.handEffect() != uno.SwapsHands && !r.ownRules {
		r.doubt("no rule lets a %v swap hands; taking the swap as it stands", t.top.Face())
	}
	return err
}

func (r *Replay) draw(player int, e *Entry) error {
	t, cards := r.table, e.Cards
	if e.Card != (uno.Card{}) {
		cards = []uno.Card{e.Card}
	}
	count := max(e.count(), 1)
	if t.pays(player) {
		return r.penalty(player, count, cards, e.Forced)
	}
	if err := r.closeTurn(player); err != nil {
		return err
	}
	r.moment(player, r.openTurn(player, false), uno.Move{Action: uno.Draw}, e.Forced)
	r.refill(count)
	r.byForce = e.Forced
	t.Force(e.Forced)
	return t.drawEach(player, count, cards)
}

// penaltyDue is what a player draws to settle the open debt, or 0 if nothing is known to be due.
func (r *Replay) penaltyDue(player int) int {
	t := r.table
	if !t.pays(player) {
		return 0
	}
	return t.law.Draws(t.hand(player).size, t.lostBy(player).cards)
}

func (r *Replay) penalty(player, count int, cards []uno.Card, forced bool) error {
	t := r.table
	if count == 0 && t.spin.isOn(player) {
		return uno.Invalid("cards", "are required after a Roulette, or at least their count")
	}
	if count == 0 {
		return uno.Invalid("count", "is required, since %q owes nothing by the log", r.ids[player])
	}
	if player != t.layer {
		r.endRun(r.byForce)
	}
	pays := t.pays(player)
	if pays && t.debt.cards > 0 && t.debt.answerable && !t.debt.challenged && t.top.Color != uno.NoColor {
		r.moment(player, player, uno.Move{Action: uno.Draw}, forced)
	}
	r.refill(count)
	t.Force(forced)
	if err := t.Penalty(player, count, cards...); err != nil || !pays {
		return err
	}
	if r.supply() <= 0 {
		t.spin.owed = false
		t.forgive(player)
	}
	r.giveTurn(forced)
	return nil
}

// supply is the cards that can be drawn, with the discards.
func (r *Replay) supply() int {
	cards := r.cards - 1
	for p := range r.table.players {
		cards -= r.table.hand(p).size
	}
	return cards
}

// reshuffle waits for a draw that comes next, since that was chosen with the discards still there.
func (r *Replay) reshuffle() {
	r.logsReshuffles, r.reshuffleDue = true, len(r.ahead) > 0 && (r.ahead[0].Type == Draw || r.ahead[0].Type == Penalty)
	if !r.reshuffleDue {
		r.table.Reshuffle()
	}
}

// refill makes the reshuffle that a draw of so many cards needs. In a log that has shown none, it is inferred.
func (r *Replay) refill(count int) {
	if discards := len(r.table.discards) + r.table.aside; r.reshuffleDue || !r.logsReshuffles && discards > 0 && count > r.supply()-discards {
		r.table.Reshuffle()
	}
	r.reshuffleDue = false
}

func (r *Replay) pass(player int, forced bool) error {
	t := r.table
	if t.maySkipSwap(player) {
		if r.swapsLater {
			r.moment(player, player, uno.Move{Action: uno.Pass}, forced)
		}
		return t.Pass(player)
	}
	ownRun := t.RunOpen() && player == t.layer
	if r.endRun(ownRun && forced || !ownRun && r.byForce); ownRun || t.hand(player).size == 0 {
		return nil
	}
	// Some backends log a pass for a player who was skipped, or who took a penalty.
	if due := r.due(); !r.isDue(player) && (t.drawer != due || player != t.after(due)) {
		r.declineJump(player, forced)
		return nil
	}
	if err := r.closeTurn(player); err != nil {
		return err
	}
	r.openTurn(player, false)
	if t.owed(player) > 0 && !t.law.Full(t.hand(player).size) {
		r.warnUnpaid()
	}
	return r.passTurn(player, forced)
}

func (r *Replay) challenge(player int, forced bool) error {
	t := r.table
	if err := r.closeTurn(player); err != nil {
		return err
	}
	r.openTurn(player, false)
	if r.turn = nobody; t.owed(player) > 0 {
		r.moment(player, player, uno.Move{Action: uno.Challenge}, forced)
		r.turn = t.afterVictim(player)
	}
	r.undecided = everybody
	t.Force(forced)
	return t.Challenge(player)
}

func (r *Replay) reveal(owner int, e *Entry) error {
	viewer, err := r.Find("viewer", cmp.Or(e.Viewer, e.Player))
	if err != nil {
		return err
	}
	return r.table.Reveal(viewer, owner, e.Cards...)
}

func (r *Replay) join(e *Entry) (int, error) {
	t, after := r.table, e.After
	p, returns := r.number(e.Player)
	if returns {
		after = cmp.Or(after, e.Player)
	}
	neighbour, err := r.Find("after_player", after)
	switch size := cmp.Or(e.count(), t.dealt.size); {
	case err != nil:
	case returns && t.hand(p).size == 0:
		err = t.Return(p, neighbour, size)
	default:
		p, err = r.seat(e.Player, neighbour, size)
	}
	if err != nil {
		return nobody, err
	}
	r.mayBeNext(p)
	return p, t.Reveal(p, p, e.Cards...)
}

func (r *Replay) seat(id string, after, cards int) (int, error) {
	if len(r.ids) == uno.MaxSeats {
		return nobody, uno.Invalid("player", "a table has at most %d seats", uno.MaxSeats)
	}
	if err := r.admit(id); err != nil {
		return nobody, uno.Invalid("player", "%v", err)
	}
	return r.table.Join(id, after, cards)
}

func (r *Replay) setHand(player int, e *Entry) error {
	t, size := r.table, e.count()
	if e.Type == Leave {
		size = 0
	}
	returns := size > 0 && t.hand(player).size == 0
	if err := t.SetHandSize(player, size); err != nil {
		return err
	}
	if returns {
		r.mayBeNext(player)
	}
	if len(e.Cards) == 0 {
		return nil
	}
	return t.Reveal(player, player, e.Cards...)
}

// decree gives a player the turn, or a debt with it. It is the backend that ends whatever was open.
func (r *Replay) decree(player int, e *Entry) error {
	t := r.table
	r.turn, r.alsoDue, r.undecided = player, 0, everybody
	if e.Type == SetDebt {
		return t.SetDebt(player, e.Count)
	}
	return t.SetTurn(player, e.Direction)
}
