// Package belief estimates what the hidden hands may hold.
//
// Each hidden card has a chance of being each class: one of the colours, or a wild. A card starts
// with the deck's shares. Whatever its holder then does is a sign, which multiplies those chances by
// the factors of an [Evidence] table: a draw makes the active colour unlikely, and naming a colour
// makes it likely. No sign is certain, since people draw on purpose. Cards drawn later start
// afresh, and so dilute what is known.
//
// Each seat also has a [Reading]: the chance that its player is an expert. Every act has some [Clues],
// which multiply the odds of that, and the reading picks the factors of the seat's signs.
//
// A [Memory] holds only what the whole table saw, so one serves every seat. A [Sight] adds one
// player's own hand. A [Sampler] deals the hidden cards from a Sight: every sample has the right
// hand sizes, the known cards where they were seen, and no more copies of a card than the decks
// hold; and it depends on nothing but the Sight and the generator.
//
// In UNO Flip a Sight also has [Backs]: the faces that its player has seen, on either side of each card. A seen face leaves
// a card a few others that it can have, and the chances of its class weigh those.
//
// Every product is rounded by a conversion before it is added to, so that no CPU fuses the two.
package belief

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Memory is what the whole table has seen.
type Memory struct {
	Hands []Hidden
	// Lesson, when set, hears of every sign just after it was weighed.
	Lesson func(Lesson)
	// Noticed, when set, hears of every act just after it has moved its player's reading.
	Noticed func(seat int, clues Clues)
	// Settled leaves the readings as they are.
	Settled bool

	players  []player
	evidence *Evidence
	prior    *prior
	turn     engine.Public
	drawer   int  // the seat whose drawn card has not been played or kept yet
	unchosen bool // that card was drawn or kept by force
	layer    int  // the seat that laid the top card, if nothing has happened since
	actor    int  // the seat that last played, drew or challenged
	pile     Pile
}

// Pile counts the cards that lie face up, the top card included.
type Pile struct {
	cards   [engine.Faces]uint16
	classes [Classes]int32
}

// Add counts one more card, unless it is NoCard.
func (p *Pile) Add(c engine.Card) {
	if c == engine.NoCard {
		return
	}
	p.cards[c%engine.Faces]++
	p.classes[ClassOf(c)]++
}

// Reset forgets everything, and starts from a turn at which the seats hold sizes cards. The turn's
// Top may be NoCard and its Color NoColor, if they are not known.
func (m *Memory) Reset(evidence *Evidence, turn *engine.Turn, sizes []int) {
	m.turn.Start(turn)
	m.evidence, m.drawer = evidence, engine.NoSeat
	m.prior, m.layer, m.actor = m.prior.of(turn), engine.NoSeat, engine.NoSeat
	m.Hands, m.players = slices.Grow(m.Hands[:0], len(sizes)), slices.Grow(m.players[:0], len(sizes))
	for seat, size := range sizes {
		m.Hands, m.players = append(m.Hands, m.prior.unknown), append(m.players, m.stranger())
		m.Hands[seat].Size, m.turn.Sizes[seat] = size, int32(size)
	}
	m.clearPile()
}

func (m *Memory) clearPile() {
	m.pile = Pile{}
	m.pile.Add(m.turn.Top)
}

// Arrive ends a replay of events at the turn that is now to play, with these cards under its top card.
func (m *Memory) Arrive(turn *engine.Turn, discards []engine.Card) {
	if m.drawer != turn.Seat || turn.Drawn == engine.NoCard {
		m.keepDrawn()
	}
	if m.turn.Side != turn.Side {
		m.turnOver(turn.Side)
	}
	if m.turn.Start(turn); turn.Stage == engine.Running {
		m.layer = turn.Seat
	}
	m.clearPile()
	for _, card := range discards {
		m.pile.Add(card)
	}
}

// Reveal notes that the knower has seen some faces in a seat's hand. Only the latest knower counts.
func (m *Memory) Reveal(knower, seat int, cards engine.Set) {
	hand := &m.Hands[seat]
	if int(hand.knower) != knower {
		hand.known, hand.knower = engine.Set{}, uint8(knower)
	}
	for ; !cards.Empty() && hand.seen().Len() < hand.Size; cards = cards.Rest() {
		hand.known = hand.known.Or(cards.First().Set())
	}
}

// ForgetShown forgets the faces that everybody has seen, for one who will [Memory.Reveal] all that it knows.
func (m *Memory) ForgetShown() {
	for seat := range m.Hands {
		m.Hands[seat].shown = engine.Set{}
	}
}

// CopyFrom makes m remember what src does, in m's own storage.
func (m *Memory) CopyFrom(src *Memory) {
	hands, players := append(m.Hands[:0], src.Hands...), append(m.players[:0], src.players...)
	*m = *src
	m.Hands, m.players = hands, players
}

// Follow observes the events in a table's log, and empties it. Whoever has just lost a hand still knows it.
func (m *Memory) Follow(t *engine.Table) {
	for _, e := range t.Log {
		m.Observe(&e)
		if e.Sets == engine.SetsOtherSide {
			for i := range t.Sides.Discards {
				m.pile.Add(t.Sides.Discards[i].SeenBy(t.Seat)[t.Side])
			}
		}
		seat := int(e.Seat)
		switch e.Moved {
		case uno.SwapsHands:
			other := (seat + int(e.Target)) % t.Seats
			m.Reveal(seat, other, t.Hands[other].Set())
			m.Reveal(other, seat, t.Hands[seat].Set())
		case uno.RotatesHands:
			for holder := range t.Hands {
				m.Reveal(t.After(holder, -1), holder, t.Hands[holder].Set())
			}
		}
	}
	t.Log = t.Log[:0]
}

// Observe takes in the next event: it weighs it at the table as that was, and then moves the table on. A seat
// that plays must hold a card.
func (m *Memory) Observe(e *engine.Event) {
	seat := int(e.Seat)
	switch e.Type {
	case uno.EventPlay:
		m.play(seat, e)
		m.layer, m.actor = seat, seat
	case uno.EventDraw:
		m.draw(seat, int(e.Count), e.Forced)
		m.layer, m.actor = engine.NoSeat, seat
	case uno.EventFine:
		m.Hands[seat].addUnknowns(int(e.Count), m.prior)
	case uno.EventChallenge:
		if !e.Forced {
			m.notice(seat, challenges)
		}
		m.layer, m.actor = engine.NoSeat, seat
	default:
		m.note(seat, e)
	}
	if m.turn.Observe(e); e.Moved != uno.LeavesHands {
		m.moveHands(e)
	}
	if e.Out {
		m.drawer, m.Hands[seat].Size = engine.NoSeat, 0
	}
}

// note takes in an event that opens no turn.
func (m *Memory) note(seat int, e *engine.Event) {
	switch {
	case e.Type == uno.EventPenalty:
		m.penalty(seat, e)
	case e.Type == uno.EventPass:
		m.unchosen = m.unchosen || e.Forced && m.drawer == seat
		m.keepDrawn()
	case e.Type == uno.EventReshuffle:
		m.clearPile()
	case e.Shown != engine.NotShown:
		m.see(seat, e.Card, e.Shown)
	case e.Sets == engine.SetsSize:
		m.resize(seat, int(e.Count))
		return
	case e.Sets == engine.SetsOtherSide:
		m.turnOver(m.turn.Side.Other())
	case e.Sets != 0:
		m.keepDrawn()
	}
	m.layer = engine.NoSeat
}

// turnOver starts afresh on a side, of which the acts so far show nothing. The pile is to be counted again.
func (m *Memory) turnOver(side uno.Side) {
	m.prior, m.pile, m.drawer = flipPriors[side], Pile{}, engine.NoSeat
	for seat := range m.Hands {
		size := m.Hands[seat].Size
		m.Hands[seat] = m.prior.unknown
		m.Hands[seat].Size, m.players[seat].played.card = size, engine.NoCard
	}
}

// see takes in a card that was shed or turned up.
func (m *Memory) see(seat int, card engine.Card, how engine.Showing) {
	if how == engine.Shed {
		m.pile.Add(card)
	}
	switch {
	case m.Hands[seat].Size == 0:
	case how == engine.Shed:
		m.Hands[seat].unsee(card)
		m.Hands[seat].remove(ClassOf(card))
	default:
		m.Hands[seat].show(card)
	}
}

// moveHands comes once the table has its new sizes.
func (m *Memory) moveHands(e *engine.Event) {
	engine.MoveHands(&m.turn.Turn, e, m.Hands)
	for i := range m.Hands {
		if e.Moved == uno.ShufflesHands {
			m.Hands[i] = m.prior.unknown
			m.Hands[i].Size = m.turn.Size(i)
		}
		m.Hands[i].newer = nothingDeclined // nobody answers for what another player held
	}
}

func (m *Memory) play(seat int, e *engine.Event) {
	justDrawn := m.drawer == seat
	if justDrawn {
		m.drawer = engine.NoSeat
	}
	m.keepDrawn()
	m.pile.Add(e.Card)
	m.turn.Approach(seat, e.Card)
	move := engine.Move{Action: uno.Play, Card: e.Card, Color: e.Color, Target: e.Target}
	if engine.Roulettes.Has(e.Card) {
		move.Color = engine.NoColor // whatever is in force now was the victim's choice
	}
	if m.shed(seat, move, justDrawn, e.Forced); engine.Shedders.Has(e.Card) {
		hand := &m.Hands[seat]
		for range min(int(e.Count), hand.Size) {
			hand.remove(ClassOf(e.Card))
		}
		if hand.void(e.Card.Color()); hand.seen().Len() > hand.Size {
			hand.known, hand.shown = engine.Set{}, engine.Set{}
		}
	}
}

// shed takes a played card out of its hand, and weighs what the choice shows about the others.
func (m *Memory) shed(seat int, move engine.Move, justDrawn, forced bool) {
	hand := &m.Hands[seat]
	from := anyCard
	if !justDrawn {
		from = hand.newer.lay(ClassOf(move.Card), hand.Size)
	}
	if !forced {
		m.noticePlay(seat, move, justDrawn, from)
	}
	hand.sawRank(move.Card)
	if !justDrawn || hand.seen().Len() == hand.Size {
		hand.unsee(move.Card)
	}
	if justDrawn {
		hand.removeNewest()
		hand.recountActions(move.Card, true, m.prior)
		if move.Card.NamesColor() && !forced {
			m.weigh(seat, namedWithDrawnWild, engine.NoColor, move.Color)
		}
		return
	}
	expected := hand.remove(ClassOf(move.Card))
	if hand.recountActions(move.Card, false, m.prior); forced {
		return
	}
	if expected < surprise {
		hand.Surprises = min(hand.Surprises+1, MaxTally)
	}
	if engine.PlainWilds.Has(move.Card) && hand.Size >= earlyWild {
		hand.EarlyWilds = min(hand.EarlyWilds+1, MaxTally)
	}
	if m.layer == seat && m.turn.Again(m.turn.Top).Has(move.Card) {
		return // the rules left no other card, so it shows nothing of the colours
	}
	m.weigh(seat, signOf(&m.turn.Turn, move), m.turn.Color, move.Color)
}

const (
	surprise  = 0.2 // a play is one when fewer such cards than this were expected in the hand
	earlyWild = 4   // cards left
)

func (m *Memory) draw(seat, count int, forced bool) {
	again := m.drawer == seat
	m.keepDrawn()
	if !again && !forced {
		m.notice(seat, drawsCard)
		m.Hands[seat].newer.decline(&m.turn.Turn, m.Hands[seat].Size, false)
		m.weigh(seat, under(m.turn.BeforeDraw(), drew, drewForced), m.turn.Color, engine.NoColor)
		m.Hands[seat].lackRank(m.turn.Top)
	}
	weighed := min(count, 2*tracked) // the cards before those soon have no chances of their own
	m.Hands[seat].addUnknowns(count-weighed, m.prior)
	for i := range weighed {
		if i > 0 {
			m.keepDrawn()
		}
		m.Hands[seat].addUnknown(m.prior)
		m.drawer, m.unchosen = seat, forced
	}
}

// keepDrawn weighs that the card just drawn, if there is one, was not played.
func (m *Memory) keepDrawn() {
	seat := m.drawer
	if seat == engine.NoSeat {
		return
	}
	m.drawer = engine.NoSeat
	if m.unchosen || m.turn.AfterDraw() == engine.MayNotPlay {
		return
	}
	m.notice(seat, keepsCard)
	m.Hands[seat].newer.decline(&m.turn.Turn, m.Hands[seat].Size, true)
	m.weigh(seat, under(m.turn.AfterDraw(), kept, keptForced), m.turn.Color, engine.NoColor)
	m.Hands[seat].lackRank(m.turn.Top)
}

func under(duty engine.Obligation, free, forced sign) sign {
	if duty == engine.MustPlay {
		return forced
	}
	return free
}

func (m *Memory) penalty(seat int, e *engine.Event) {
	m.keepDrawn()
	hand := &m.Hands[seat]
	if m.turn.Debt > 0 && !e.Forced && m.turn.Stage != engine.Paying {
		if m.turn.Previous != engine.NoColor && m.layer != engine.NoSeat {
			m.notice(seat, acceptsFour)
		}
		if m.turn.Answers().Meets(engine.OfRank(m.turn.Top)) {
			hand.lackRank(m.turn.Top)
		}
	}
	if hand.addUnknowns(int(e.Count), m.prior); m.turn.DrawsToColor() && m.turn.Owes(seat) == 1 && m.turn.Color != engine.NoColor {
		hand.drewTo(m.turn.Color, int(e.Count), e.Color != engine.NoColor)
	}
}
