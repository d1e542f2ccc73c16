package belief

import (
	"cmp"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// act is a choice that the table sees.
type act uint8

const (
	noAct act = iota
	followsWithNumber
	switchesWithNumber
	turnsPlay // with a Skip or a Reverse
	laysDrawTwo
	laysWild
	laysFour
	answersDebt
	laysDrawnNumber
	laysDrawnAction
	laysDrawnWild
	drawsCard
	keepsCard
	acceptsFour // that it could have challenged
	challenges
	acts
)

// Clues are the ways in which one act bears on the reading of its player. Each is a place in
// [Evidence.Clues], and 0 is none.
type Clues [6]uint16

// The kinds of clue, each with its first place.
const (
	clueSizes      = 1                                            // act × own cards × the next player's
	clueSequel     = clueSizes + int(acts)*sizeBands*3            // act × the player's act before × nobody acted between
	clueColor      = clueSequel + int(acts)*int(acts)*2           // how the colour came × own or the next player's mark on it
	clueOrigin     = clueColor + int(colorWays)*2*int(Marks)      // kind of card × its origin × own cards
	clueRank       = clueOrigin + cardKinds*int(origins)*3        // the rank was declined before, or else how high the number is × own cards
	cluePassedOver = clueRank + 1 + 3*3                           // the play before × the kind of this card × it would have played then × it was held then
	cluesPerDuty   = cluePassedOver + (cardKinds+2)*cardKinds*2*2 // all again for a table where a card must be played
	// ClassicClues is how many a game without the later cards has.
	ClassicClues = 2 * cluesPerDuty
	clueTrade    = ClassicClues                      // the cards that a swap or a rotation saves × no hand is shorter than the one taken
	clueStake    = clueTrade + len(tradeSteps)*2 + 2 // the draw card's value × it answers a debt × the next player's room
	clueShed     = clueStake + 3*2*3                 // own cards, when some are shed
	clueCount    = clueShed + sizeBands
)

var tradeSteps = [...]int{-8, -4, -1, 1, 4, 8}

// colorWay is how an act deals with the colour that is in force after it.
type colorWay int

const (
	staysInColor colorWay = iota
	switchesColor
	namesColor
	drawsOnColor
	colorWays
)

const cardKinds = 4 // numbers, actions, wilds, and wilds that make a debt

var (
	nextSizeBand = [...]int{0, 0, 0, 1, 1, 2}
	handBand     = [...]int{0, 0, 1, 2, 3, 3, 4, 4, 4, 5}
)

// reads reports whether the acts of a seat can show anything of its player.
func (m *Memory) reads(seat int) bool { return !m.Settled && m.players[seat].reading != Expert }

// notice weighs an act that lays no card.
func (m *Memory) notice(seat int, a act) {
	if !m.reads(seat) {
		return
	}
	var clues Clues
	if a == drawsCard && m.turn.Color != engine.NoColor {
		clues[2] = colorClue(drawsOnColor, 0, m.Hands[seat].Marks[m.turn.Color])
	}
	m.read(seat, a, &clues)
}

// noticePlay weighs a card that is about to leave its hand.
func (m *Memory) noticePlay(seat int, move engine.Move, justDrawn bool, from origin) {
	if !m.reads(seat) {
		return
	}
	hand, card := &m.Hands[seat], move.Card
	kind, way := kindOf(card), staysInColor
	if card.IsWild() {
		way = namesColor
	} else if move.Color != m.turn.Color {
		way = switchesColor
	}
	var clues Clues
	if move.Color != engine.NoColor && (!justDrawn || way == namesColor) {
		// One's own mark says most of a colour that stays, and the next player's of one that is picked.
		if way == staysInColor {
			clues[2] = colorClue(way, 0, hand.Marks[move.Color])
		} else {
			clues[2] = colorClue(way, 1, m.Hands[m.turn.After(seat, 1)].Marks[move.Color])
		}
	}
	if justDrawn {
		m.read(seat, laysDrawnNumber+act(min(kind, 2)), &clues)
		return
	}
	few := min((hand.Size-1)/3, 2)
	clues[3] = uint16(clueOrigin + (kind*int(origins)+int(from))*3 + few)
	switch {
	case kind < 2 && hand.ranks[card.Rank()] == stillHeld:
		clues[4] = uint16(clueRank)
	case kind == 0:
		clues[4] = uint16(clueRank + 1 + card.Rank()*3/10*3 + few)
	}
	if m.prior.profile.LaterCards {
		clues[4] = cmp.Or(m.laterClue(seat, move), clues[4])
	}
	clues[5] = m.players[seat].passedOver(card, hand)
	m.players[seat].played, hand.newer.sincePlay = play{card, m.turn.Top, m.turn.Color}, 0
	m.read(seat, m.actOf(card, way), &clues)
}

// laterClue is that of a play that trades the hand, makes a debt or sheds a colour. Otherwise it is 0.
func (m *Memory) laterClue(seat int, move engine.Move) uint16 {
	e, left := m.turn.EffectOf(move), m.Hands[seat].Size-1
	switch from := m.turn.HandFrom(&e, seat); {
	case from != seat && from != engine.NoSeat:
		shortest := 1
		for other := range m.Hands {
			if size := m.Hands[other].Size; other != seat && size > 0 && size < m.Hands[from].Size {
				shortest = 0
			}
		}
		band, _ := slices.BinarySearch(tradeSteps[:], left-m.Hands[from].Size)
		return uint16(clueTrade + band*2 + shortest)
	case move.Card.Penalty() > 0:
		return uint16(clueStake + (min(move.Card.Penalty()/3, 2)*2+min(m.turn.Debt, 1))*3 + min(m.Hands[e.Next].Size/8, 2))
	case engine.Shedders.Has(move.Card):
		return uint16(clueShed + min(left/3, sizeBands-1))
	default:
		return 0
	}
}

// play is a card that was chosen from a hand, and what it was laid on.
type play struct {
	card, on engine.Card
	color    engine.Color
}

// passedOver is the clue in a card that was kept at its player's last play, if it was in the hand then.
func (p *player) passedOver(card engine.Card, hand *Hidden) uint16 {
	before := p.played
	if before.card == engine.NoCard {
		return 0
	}
	choice := kindOf(before.card)
	if choice == 0 && kindOf(card) == 0 && before.card.Rank() != card.Rank() {
		if choice = cardKinds; before.card.Rank() > card.Rank() {
			choice++
		}
	}
	clue := (choice*cardKinds + kindOf(card)) * 4
	if engine.Follows(before.on, before.color).Has(card) {
		clue += 2
	}
	if hand.newer.sincePlay == 0 {
		clue++
	}
	return uint16(cluePassedOver + clue)
}

func kindOf(card engine.Card) int {
	switch {
	case card.IsWild():
		return 2 + min(card.Penalty(), 1)
	case engine.Actions.Has(card):
		return 1
	default:
		return 0
	}
}

func (m *Memory) actOf(card engine.Card, way colorWay) act {
	switch hits := act(min(card.Penalty(), 1)); {
	case m.turn.Debt > 0:
		return answersDebt
	case card.IsWild():
		return laysWild + hits
	case engine.Actions.Has(card):
		return turnsPlay + hits
	case way == switchesColor:
		return switchesWithNumber
	default:
		return followsWithNumber
	}
}

func colorClue(way colorWay, whose int, mark Mark) uint16 {
	return uint16(clueColor + (int(way)*2+whose)*int(Marks) + int(mark))
}

// read adds the clues that every act has, and moves the seat's reading and leanings by them all.
func (m *Memory) read(seat int, a act, clues *Clues) {
	p := &m.players[seat]
	own := handBand[min(m.Hands[seat].Size, len(handBand)-1)]
	next := nextSizeBand[min(m.Hands[m.turn.After(seat, 1)].Size, len(nextSizeBand)-1)]
	clues[0] = uint16(clueSizes + (int(a)*sizeBands+own)*3 + next)
	clues[1] = uint16(clueSequel + (int(a)*int(acts)+int(p.last))*2)
	if m.actor == seat {
		clues[1]++
	}
	if m.turn.BeforeDraw() == engine.MustPlay {
		for i, clue := range clues {
			if clue > 0 && int(clue) < cluesPerDuty {
				clues[i] += uint16(cluesPerDuty)
			}
		}
	}
	if f := &m.evidence.Clues; p.reading != Casual {
		p.reading = p.reading.times(f[clues[0]] * f[clues[1]] * f[clues[2]] * (f[clues[3]] * f[clues[4]] * f[clues[5]]))
	}
	p.last = a
	p.leanings.weigh(&m.evidence.Traits, clues)
	if m.Noticed != nil {
		m.Noticed(seat, *clues)
	}
}
