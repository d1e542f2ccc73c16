package belief

import (
	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// sign is something a player does that shows what they hold.
type sign uint8

const (
	followedWithNumber sign = iota
	followedWithAction
	switchedWithNumber
	switchedWithAction
	wildKeptColor
	wildChangedColor
	fourKeptColor // a +4 that the rules allow only without the colour
	fourChangedColor
	freeFourKeptColor
	freeFourChangedColor
	stacked
	namedWithDrawnWild
	drew
	drewForced
	kept // weighs on the drawn card alone
	keptForced
	signs
)

// Mark is a player's latest dealing with a colour.
type Mark uint8

// The marks. Marks is their number.
const (
	unmarked Mark = iota
	followed
	switchedTo
	switchedFrom
	named
	escaped // left it with a wild
	drewOn
	Marks
)

// marks are what each sign leaves on the colour before it, and on the colour after it.
var marks = [signs][2]Mark{
	followedWithNumber: {unmarked, followed}, followedWithAction: {unmarked, followed},
	switchedWithNumber: {switchedFrom, switchedTo}, switchedWithAction: {switchedFrom, switchedTo},
	wildKeptColor: {unmarked, named}, wildChangedColor: {escaped, named},
	fourKeptColor: {unmarked, escaped}, fourChangedColor: {escaped, named},
	freeFourKeptColor: {unmarked, named}, freeFourChangedColor: {escaped, named},
	namedWithDrawnWild: {unmarked, named},
	drew:               {drewOn, unmarked}, drewForced: {drewOn, unmarked},
}

func signOf(turn *engine.Turn, play engine.Move) sign {
	var s sign
	switch {
	case turn.Debt > 0 && turn.Answers().Has(play.Card):
		return stacked
	case play.Card.IsWild() && play.Card.Penalty() == 0:
		s = wildKeptColor
	case turn.DeniesColor(play.Card):
		s = fourKeptColor
	case play.Card.IsWild():
		s = freeFourKeptColor
	default:
		if play.Color != turn.Color && turn.Color != engine.NoColor {
			s = switchedWithNumber
		}
		if engine.Actions.Has(play.Card) {
			s++
		}
		return s
	}
	if play.Color != turn.Color {
		s++
	}
	return s
}

const sizeBands = 6

// Factors multiply a hidden card's chance of being the colour before a sign, the colour after it,
// and a wild. Where the colour stays, only the second applies to it.
type Factors [3]float32

// Signs is how much each sign shows, by the cards its maker has left, and by whether the next
// seat is nearly out.
type Signs [signs][sizeBands][2]Factors

// Evidence is what training fits to the true hands and the true players of its games.
type Evidence struct {
	// Signs are by the tier of their maker's reading: a casual player's draw shows more than an expert's.
	Signs [Tiers]Signs
	// Clues multiply the odds that their maker is an expert.
	Clues [clueCount]float32
	// Traits are what the same clues show of a casual player.
	Traits [clueCount]Leanings
}

// NoEvidence is that in which nothing shows anything.
func NoEvidence() Evidence {
	var nothing Signs
	for s := range nothing {
		for size := range nothing[s] {
			nothing[s][size] = [2]Factors{{1, 1, 1}, {1, 1, 1}}
		}
	}
	return EvidenceOfExperts(&nothing)
}

// EvidenceOfExperts is that of somebody who has watched only experts. It reads nobody, and takes a
// player who is probably casual to draw only when no card plays.
func EvidenceOfExperts(expert *Signs) (e Evidence) {
	for tier := range e.Signs {
		if e.Signs[tier] = *expert; tier <= Tiers/2 {
			e.Signs[tier][drew], e.Signs[tier][kept] = expert[drewForced], expert[keptForced]
		}
	}
	for clue := range e.Clues {
		e.Clues[clue], e.Traits[clue] = 1, NoLeanings
	}
	return e
}

var sizeBand = [...]int{0, 0, 1, 2, 3, 4, 4, 5}

// weigh applies a sign to a seat's cards.
func (m *Memory) weigh(seat int, s sign, before, after engine.Color) {
	hand := &m.Hands[seat]
	if hand.Size == 0 {
		return
	}
	if before == after {
		before = engine.NoColor
	}
	pressed := 0
	if m.Hands[m.turn.After(seat, 1)].Size <= 2 {
		pressed = 1
	}
	entry := &m.evidence.Signs[m.players[seat].reading.Tier()][s][sizeBand[min(hand.Size, len(sizeBand)-1)]][pressed]
	factors := chances{1, 1, 1, 1, entry[2]}
	for role, color := range [2]engine.Color{before, after} {
		if color != engine.NoColor {
			factors[color] = entry[role]
			if mark := marks[s][role]; mark != unmarked {
				hand.Marks[color] = mark
			}
		}
	}
	n := min(hand.Size, tracked)
	if s >= kept {
		n = 1
	}
	for i := range n {
		hand.cards[i].scale(&hand.cards[i], &factors)
	}
	if m.Lesson != nil {
		m.Lesson(Lesson{Seat: seat, NewestOnly: s >= kept, memory: m, entry: entry, before: before, after: after})
	}
}

// Lesson is a sign that was just weighed, for comparison with the cards that were really there.
type Lesson struct {
	Seat int
	// NewestOnly says that the sign was about the card last drawn, and not the whole hand.
	NewestOnly bool

	memory        *Memory
	entry         *Factors
	before, after engine.Color
}

// Learn moves the sign's factors so that the cards expected of each class come nearer to truth,
// which holds the cards that the sign was about. It is a step of gradient ascent on the likelihood.
func (l *Lesson) Learn(truth *engine.Hand, rate float32) {
	hand := &l.memory.Hands[l.Seat]
	cards := hand.Size
	if l.NewestOnly {
		cards = 1
	}
	var unseen Unseen
	unseen.count(l.memory.prior, l.memory.turn.Rules.Decks, &l.memory.pile, &engine.Hand{})
	var estimate Estimate
	estimate.of(hand, cards, &unseen)
	step := func(factor *float32, class int, cards engine.Set) {
		miss := float32(truth.CountIn(cards)) - estimate.Expected[class]
		*factor = min(max(*factor*(1+float32(rate*miss)), 0.002), 50)
	}
	for role, color := range [2]engine.Color{l.before, l.after} {
		if color != engine.NoColor {
			step(&l.entry[role], int(color), color.Set())
		}
	}
	step(&l.entry[2], WildClass, engine.Wilds)
}
