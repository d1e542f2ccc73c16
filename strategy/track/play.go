package track

import (
	"cmp"
	"fmt"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Play reports a card laid. For a wild, named is the colour chosen, or [uno.NoColor] until
// [Table.NameColor]; a colour on the wild itself is taken to be stale. Other cards ignore named.
//
// The direction, the debt and the moving of hands follow from the card. A debt stands until it is
// drawn, deflected or raised, or play goes on without it. A card that swaps hands waits for
// [Table.Swap], and one that can start a run moves no hands before [Table.EndRun].
// A Roulette waits for its victim's [Table.NameColor] and [Table.TurnUp].
func (t *Table) Play(player int, card uno.Card, named uno.Color) error {
	return t.play(player, card, named, nil)
}

// DiscardAll is Play for that card, with the others that its player shed.
func (t *Table) DiscardAll(player int, card uno.Card, others ...uno.Card) error {
	if err := card.CheckShed(others); err != nil {
		return err
	}
	return t.play(player, card, uno.NoColor, others)
}

func (t *Table) play(player int, card uno.Card, named uno.Color, others []uno.Card) error {
	switch err := t.checkPlaying(player); {
	case err != nil:
		return err
	case !card.Valid():
		return t.fault(player, "played no valid card")
	case len(others) >= t.hand(t.holderAfterRun(player)).size:
		return t.fault(player, "holds too few cards to shed %d more", len(others))
	case card.IsWild() && named > uno.Blue:
		return fmt.Errorf("%v is not a colour", named)
	case card.IsWild():
		card.Color = named
	}
	switch {
	case player != t.layer || !t.followsInRun(card):
		t.EndRun()
	case t.stage != engine.Running && t.handEffect() == uno.RotatesHands && t.history.endsInPlay:
		// The hands have passed along. Without this, the two plays would read as a run that held them back.
		t.history.add(uno.EventPass, player, 0)
	}
	victim := t.affectTurn(player, card)
	t.hand(player).shed(card)
	t.history.addPlay(player, card)
	t.cover(card, player)
	t.history.addShown(shed, player, others)
	for _, other := range others {
		t.hand(player).shed(other)
		t.discards = append(t.discards, other)
	}
	switch {
	case t.hand(player).size == 0:
		t.finish(player)
	case victim != nobody:
		t.spin = spin{victim: victim, open: true, owed: true}
	case t.followsInRun(card):
		t.stage = engine.Running
	case card.Color != uno.NoColor:
		t.moveHands()
	}
	return nil
}

// finish follows a player's last card.
func (t *Table) finish(player int) {
	if t.debt.cards > 0 && t.law.Rules.FinishCancelsDebt {
		t.next, t.debt = t.debt.debtor, debt{}
	}
	if pair := t.pair(); pair.Finisher(engine.PackCard(t.top)) != pair.Seat {
		t.hand(player).size = 1 // so that the empty hand takes part
		t.rotate()
		t.history.addMove(uno.RotatesHands, player, nobody)
		player = t.after(player)
		*t.hand(player) = hand{}
	}
	t.noteSize(player)
}

// cover lays a card on the top card.
func (t *Table) cover(card uno.Card, layer int) {
	if t.top.Valid() {
		t.discards = append(t.discards, t.top.Face())
	}
	t.top, t.under, t.layer, t.drawer, t.stage, t.jumpers, t.drew = card, t.top.Color, layer, nobody, engine.InTurn, 0, 0
	t.spin = spin{}
}

// followsInRun reports whether a card may follow the top card in a run.
func (t *Table) followsInRun(card uno.Card) bool {
	return card.Valid() && t.law.RunFollowers(engine.PackCard(t.top)).Has(engine.PackCard(card))
}

// affectTurn sets the direction and the debt that a card is about to leave, and returns the victim of a
// Roulette, or nobody.
func (t *Table) affectTurn(player int, card uno.Card) (victim int) {
	var room [16]int
	seats := t.inPlay(room[:0], player)
	if len(seats) == 1 { // the engine needs two
		seats = append(seats, player)
	}
	// Whether a +4 can be answered depends on its having a colour, but not on which.
	m := engine.Move{Action: uno.Play, Card: engine.PackCard(card), Color: engine.PackColor(cmp.Or(card.Color, uno.Red))}
	turn := t.law
	turn.Seats, turn.Step = len(seats), t.step()
	turn.Top, turn.Color = engine.PackCard(t.top), engine.PackColor(t.top.Color)
	if engine.DrawCards.Or(turn.Deflectors()).Has(m.Card) {
		turn.Debt = t.owed(player)
	}
	var raiser uno.Card
	if turn.Debt > 0 {
		raiser = t.debtCard()
		turn.Raiser, turn.RaiserColor = engine.PackCard(raiser), engine.PackColor(raiser.Color)
	}
	effect := turn.EffectOf(m)
	t.counterclockwise, t.next, t.debt = effect.Step < 0, seats[effect.Next], t.debtOf(&effect, seats)
	if t.debt.cards > 0 && !engine.DrawCards.Has(m.Card) {
		t.debt.raiser = raiser
	}
	if effect.Choice == uno.ColorChoiceRoulette && t.next != player {
		return t.next
	}
	return nobody
}

func (t *Table) step() int { return stepOf(t.counterclockwise) }

func stepOf(counterclockwise bool) int {
	if counterclockwise {
		return -1
	}
	return 1
}

// NameColor reports the colour chosen for the wild on top.
func (t *Table) NameColor(color uno.Color) error {
	switch {
	case !t.top.IsWild():
		return fmt.Errorf("the top card is %v, not a wild", t.top)
	case color == uno.NoColor || color > uno.Blue:
		return fmt.Errorf("%v is not a colour", color)
	}
	t.name(color)
	return nil
}

func (t *Table) name(color uno.Color) {
	awaited := t.top.Color == uno.NoColor
	t.top.Color = color
	play := t.history.latestPlay()
	if !t.top.NamesColor() { // the colour was no part of that play
		play = nil
	}
	if play != nil {
		play.color, play.forced = color, play.forced || t.history.forced
	}
	if play == nil || t.history.played < t.history.told {
		t.noteTable()
	}
	if awaited {
		t.moveHands()
	}
}

// Pass reports that a player ended the turn without playing. It may be left out after a draw.
// A debt that the player has not drawn lapses, as when the deck has run out. A pass that ends a
// run or declines a jump-in leaves no event.
func (t *Table) Pass(player int) error {
	if err := t.checkPlaying(player); err != nil {
		return err
	}
	switch {
	case t.jumpers>>player&1 != 0:
		t.jumpers &^= 1 << player
	case t.stage == engine.Running && player == t.layer:
		t.EndRun()
	case t.maySkipSwap(player):
		t.stage = engine.InTurn
	case t.spin.isOn(player):
		t.history.addSpun(uno.EventPass, player, 0, t.top.Color)
		t.spin = spin{}
	default:
		t.moveOn()
		t.history.add(uno.EventPass, player, 0)
		t.drawer = nobody
		if t.forgive(player); t.debt.challenged {
			t.debt = debt{}
		}
	}
	return nil
}

// maySkipSwap reports whether a player has a swap to choose, and may decline it.
func (t *Table) maySkipSwap(player int) bool {
	return t.stage == engine.Swapping && player == t.layer && t.law.Rules.OptionalSwap
}

// Direction is that of play. It has the numbers of uno.v1.Direction.
type Direction uint8

// The directions. Clockwise is the order of the players.
const (
	Unchanged Direction = iota
	Clockwise
	Counterclockwise
)

// SetTurn reports that a player is to move, by a rule of the caller's own, and the direction from now on.
// The player starts a new turn. A debt stays with whoever owes it.
func (t *Table) SetTurn(player int, direction Direction) error {
	if err := t.checkPlaying(player); err != nil {
		return err
	}
	if direction > Counterclockwise {
		return fmt.Errorf("%d is not a direction", direction)
	}
	t.moveOn()
	t.next, t.drawer = player, nobody
	t.turnTo(direction)
	t.noteTable()
	return nil
}

func (t *Table) turnTo(direction Direction) {
	if direction != Unchanged {
		t.counterclockwise = direction == Counterclockwise
	}
}

// noteTable tells the feeds how the open part of the turn stands.
func (t *Table) noteTable() {
	e := event{note: clockwiseAt, card: t.top.Face(), color: t.top.Color, count: int16(min(t.debt.cards, uno.MaxHandSize))}
	if t.counterclockwise {
		e.note = counterclockwiseAt
	}
	t.history.append(e)
}

// moveOn closes what the top card left open, since a new turn has begun.
func (t *Table) moveOn() {
	t.EndRun()
	t.stage, t.jumpers, t.spin = engine.InTurn, 0, spin{}
}

// Reshuffle reports that the cards under the top card went back into the deck.
func (t *Table) Reshuffle() {
	t.discards, t.aside = t.discards[:0], 0
	t.history.add(uno.EventReshuffle, nobody, 0)
}
