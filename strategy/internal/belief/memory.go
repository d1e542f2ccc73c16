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
// Every product is rounded by a conversion before it is added to, so that no CPU fuses the two.
package belief

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Departed is the seat of an event by a player who has since left the table.
const Departed = 255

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
	turn     engine.Turn // the top card, colour, direction and debt, as far as the events show them
	drawer   int         // the seat whose drawn card has not been played or kept yet
	unchosen bool        // that card was drawn or kept by force
	layer    int         // the seat that laid the top card, if nothing has happened since
	actor    int         // the seat that last played, drew or challenged
	pile     Pile
}

// Pile counts the cards that lie face up, the top card included.
type Pile struct {
	cards   [engine.Faces]uint16
	classes [Classes]int32
}

// Add counts one more card.
func (p *Pile) Add(c engine.Card) {
	p.cards[c%engine.Faces]++
	p.classes[ClassOf(c)]++
}

// Reset forgets everything, and starts from a turn at which the seats hold sizes cards. The turn's
// Top may be NoCard and its Color NoColor, if they are not known.
func (m *Memory) Reset(evidence *Evidence, turn *engine.Turn, sizes []int) {
	m.evidence, m.turn, m.drawer = evidence, *turn, engine.NoSeat
	m.prior, m.layer, m.actor = m.prior.of(turn), engine.NoSeat, engine.NoSeat
	m.Hands, m.players = slices.Grow(m.Hands[:0], len(sizes)), slices.Grow(m.players[:0], len(sizes))
	for _, size := range sizes {
		m.Hands, m.players = append(m.Hands, m.prior.unknown), append(m.players, newPlayer(Stranger))
		m.Hands[len(m.Hands)-1].Size = size
	}
	m.clearPile()
}

func (m *Memory) clearPile() {
	m.pile = Pile{}
	if m.turn.Top != engine.NoCard {
		m.pile.Add(m.turn.Top)
	}
}

// Arrive ends a replay of events at the turn that is now to play, with these cards under its top card.
func (m *Memory) Arrive(turn *engine.Turn, discards []engine.Card) {
	if m.drawer != turn.Seat || turn.Drawn == engine.NoCard {
		m.keepDrawn()
	}
	if m.turn = *turn; turn.Stage == engine.Running {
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

// TakeShown returns the faces that everybody has seen in a seat's hand, and forgets them.
func (m *Memory) TakeShown(seat int) (cards engine.Set) {
	cards, m.Hands[seat].shown = m.Hands[seat].shown, engine.Set{}
	return cards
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
		m.Observe(e)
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

// Observe takes in the next event. A seat that plays must hold a card.
func (m *Memory) Observe(e engine.Event) {
	seat := int(e.Seat)
	if m.turn.Choice == uno.ColorChoiceRoulette && (e.Type == uno.EventPenalty || e.Type == uno.EventPass) {
		if m.turn.Choice = uno.NoColorChoice; e.Color != engine.NoColor {
			m.turn.Color = e.Color
		}
	}
	switch {
	case e.Shown != engine.NotShown:
		m.see(seat, e.Card, e.Shown)
	case e.Type == uno.NoEvent:
	case e.Type == uno.EventFine:
		if seat != Departed {
			m.Hands[seat].addUnknowns(int(e.Count), m.prior)
		}
	case e.Type == uno.EventReshuffle:
		m.clearPile()
	case e.Type == uno.EventPlay:
		m.play(seat, &e)
	case seat == Departed:
		m.keepDrawn()
		m.turn.Debt = 0
	case e.Type == uno.EventDraw && (m.turn.Debt == 0 || e.Count == 1):
		m.draw(seat, int(e.Count), e.Forced)
	case e.Type == uno.EventDraw || e.Type == uno.EventPenalty:
		m.penalty(seat, int(e.Count), e.Forced)
	case e.Type == uno.EventPass:
		m.unchosen = m.unchosen || e.Forced && m.drawer == seat
		m.keepDrawn()
	case e.Type == uno.EventChallenge && !e.Forced:
		m.notice(seat, challenges)
	}
	if e.Type == uno.EventPlay || e.Type == uno.EventDraw || e.Type == uno.EventChallenge {
		m.actor = seat
	}
	if e.Type == uno.EventPlay {
		m.layer = seat
	} else if e.Type != uno.EventFine {
		m.layer = engine.NoSeat
	}
	if e.Moved != uno.LeavesHands {
		m.moveHands(e)
	}
	if e.Out {
		m.drawer, m.Hands[seat].Size = engine.NoSeat, 0
		m.turn.Out |= 1 << seat
	}
}

// see takes in a card that was shed or turned up.
func (m *Memory) see(seat int, card engine.Card, how engine.Showing) {
	if how == engine.Shed {
		m.pile.Add(card)
	}
	switch {
	case seat == Departed || m.Hands[seat].Size == 0:
	case how == engine.Shed:
		m.Hands[seat].unsee(card)
		m.Hands[seat].remove(ClassOf(card))
	default:
		m.Hands[seat].show(card)
	}
}

func (m *Memory) moveHands(e engine.Event) {
	seat := int(e.Seat)
	for i := range m.Hands { // nobody answers for what another player held
		m.Hands[i].newer = nothingDeclined
	}
	switch e.Moved {
	case uno.SwapsHands:
		other := (seat + int(e.Target)) % len(m.Hands)
		m.Hands[seat], m.Hands[other] = m.Hands[other], m.Hands[seat]
	case uno.RotatesHands:
		engine.Rotate(m.Hands, m.turn.Step, m.turn.Out)
	case uno.ShufflesHands:
		cards := 0
		for i := range m.Hands {
			cards += m.Hands[i].Size
		}
		m.turn.Seat = seat
		for i := range m.Hands {
			if !m.turn.IsOut(i) {
				m.Hands[i] = m.prior.unknown
				m.Hands[i].Size = m.turn.DealtOut(cards, i)
			}
		}
	}
}

func (m *Memory) play(seat int, e *engine.Event) {
	justDrawn := m.drawer == seat
	if justDrawn {
		m.drawer = engine.NoSeat
	}
	m.keepDrawn()
	m.pile.Add(e.Card)
	move := engine.Move{Action: uno.Play, Card: e.Card, Color: e.Color}
	m.turn.Seat = seat % m.turn.Seats // an effect is wanted only for what does not depend on the seat
	if m.turn.Debt > 0 && !engine.DrawCards.Has(e.Card) && !m.turn.Deflectors().Has(e.Card) {
		m.turn.Debt = 0 // its drawing went unreported
	}
	effect := m.turn.EffectOf(move)
	if seat != Departed {
		if move.Target = e.Target; engine.Roulettes.Has(e.Card) {
			move.Color = engine.NoColor // whatever is in force now was the victim's choice
		}
		if m.shed(seat, move, justDrawn, e.Forced); engine.Shedders.Has(e.Card) {
			m.Hands[seat].void(e.Card.Color())
		}
	}
	m.turn.Follow(&effect, e.Card, e.Color)
	m.turn.Debt = effect.Debt + effect.Penalty
}

// shed takes a played card out of its hand, and weighs what the choice shows about the others.
func (m *Memory) shed(seat int, move engine.Move, justDrawn, forced bool) {
	hand := &m.Hands[seat]
	excuse := anyCard
	if !justDrawn {
		excuse = hand.newer.lay(ClassOf(move.Card), hand.Size)
	}
	if !forced {
		m.noticePlay(seat, move, justDrawn, excuse)
	}
	hand.sawRank(move.Card)
	if !justDrawn || hand.seen().Len() == hand.Size {
		hand.unsee(move.Card)
	}
	if justDrawn {
		hand.removeNewest()
		hand.sift(move.Card, true, m.prior)
		if move.Card.NamesColor() && !forced {
			m.weigh(seat, namedWithDrawnWild, engine.NoColor, move.Color)
		}
		return
	}
	expected := hand.remove(ClassOf(move.Card))
	if hand.sift(move.Card, false, m.prior); forced {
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
	m.weigh(seat, signOf(&m.turn, move), m.turn.Color, move.Color)
}

const (
	surprise  = 0.2 // a play is one when fewer such cards than this were expected in the hand
	earlyWild = 4   // cards left
)

func (m *Memory) draw(seat, count int, forced bool) {
	again := m.drawer == seat
	m.keepDrawn()
	m.turn.Debt = 0
	if !again && !forced {
		m.notice(seat, drawsCard)
		m.Hands[seat].newer.decline(&m.turn, m.Hands[seat].Size, false)
		m.weigh(seat, under(m.turn.BeforeDraw(), drew, drewForced), m.turn.Color, engine.NoColor)
		m.Hands[seat].lackRank(m.turn.Top)
	}
	for i := range count {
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
	m.Hands[seat].newer.decline(&m.turn, m.Hands[seat].Size, true)
	m.weigh(seat, under(m.turn.AfterDraw(), kept, keptForced), m.turn.Color, engine.NoColor)
	m.Hands[seat].lackRank(m.turn.Top)
}

func under(duty engine.Obligation, free, forced sign) sign {
	if duty == engine.MustPlay {
		return forced
	}
	return free
}

func (m *Memory) penalty(seat, count int, forced bool) {
	m.keepDrawn()
	hand := &m.Hands[seat]
	if m.turn.Debt > 0 && !forced && m.turn.Previous != engine.NoColor && m.layer != engine.NoSeat {
		m.notice(seat, acceptsFour)
	}
	if m.turn.Debt > 0 && !forced && m.turn.Answers().Meets(engine.OfRank(m.turn.Top)) {
		hand.lackRank(m.turn.Top)
	}
	m.turn.Debt = 0
	hand.addUnknowns(count, m.prior)
}
