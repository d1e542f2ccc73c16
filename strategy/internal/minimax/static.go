package minimax

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// Static is the evaluation that minimax searches with. It has no learned model: each hand is a
// burden, which grows with its cards and shrinks with its wilds and action cards, and a seat's share
// of the win falls with the square of its burden. So a card shed and a card dealt to an opponent both
// count, and both count more near the end.
type Static struct {
	// Team has a bit for each seat whose point of view the values take.
	Team uint64
	// ForPoints values the leg's score in place of the win.
	ForPoints bool
}

// staticWeights make up a burden, in which a card is cardBurden.
type staticWeights struct {
	base int
	// What one such card adds, besides being a card.
	wild, wildDraw, draw, skip, reverse int
	anyWild                             int // for holding a wild at all
	color                               int // for each colour held
	link                                int // for each after the first that shares a rank with another
	backed                              int // for each with an action card and a number to follow it
	inForce                             int // for holding the colour in force
	toMove, canPlay                     int // for the turn, and for a card that plays on it
	perDeck                             int // what the kinds of all the cards of a classic deck add
}

// The sorts of card that a burden tells apart, besides the reverses. An action card that is none of the others counts as a skip.
var (
	calmWilds, wildDraws = engine.Wilds.Without(engine.DrawCards), engine.Wilds.And(engine.DrawCards)
	coloredDraws         = engine.Colored.And(engine.DrawCards)
	skips                = engine.Actions.Without(coloredDraws).Without(engine.Reverses)
)

// kinds is what the sorts of a hand's cards add, up to so many of each.
func (w *staticWeights) kinds(hand *engine.Hand, most int) int {
	count := func(cards engine.Set) int { return min(hand.CountIn(cards), most) }
	return w.wild*count(calmWilds) + w.wildDraw*count(wildDraws) + w.draw*count(coloredDraws) + w.skip*count(skips) + w.reverse*count(engine.Reverses)
}

func (w staticWeights) summed() staticWeights {
	w.perDeck = w.kinds(&engine.Classic().Hand, engine.Classic().Size())
	return w
}

const cardBurden = 16

// The weights for two seats and for more were fitted to who won games of ThumbMove, and then
// rounded and shrunk a little by matches.
var (
	duelWeights = staticWeights{
		base: 64, wild: -24, wildDraw: -50, draw: -25, skip: -10, reverse: -10,
		anyWild: -14, color: 22, link: -9, backed: -8, inForce: -22, toMove: 10, canPlay: -20,
	}.summed()
	tableWeights = staticWeights{
		base: 32, wild: -19, wildDraw: -25, draw: -7, skip: -2, reverse: -2,
		anyWild: -8, color: 4, link: -1, backed: -1, inForce: -11, toMove: 10, canPlay: -21,
	}.summed()
)

func staticWeightsAt(seats int) *staticWeights {
	if seats == 2 {
		return &duelWeights
	}
	return &tableWeights
}

// Unit is the value of a certain win, or of one point.
func (s Static) Unit() int {
	if s.ForPoints {
		return 1 << 8
	}
	return 1 << 16
}

// Of values a table whose hands are all known. A win is worth 1 Unit and a loss -1, or their points.
func (s Static) Of(t *engine.Table) int {
	w := staticWeightsAt(t.Seats)
	var sum stakes
	for seat := range t.Hands {
		hand := &t.Hands[seat]
		strength := 0
		switch {
		case seat == t.Winner:
			strength = 1
		case t.Over() || t.IsOut(seat):
		case seat == t.Seat:
			strength = strengthOf(w.burden(hand, t.Color) + w.turn(t.Debt, !t.Playable(hand).Empty()))
		default:
			strength = strengthOf(w.burden(hand, t.Color))
		}
		side := &sum[s.Team>>seat&1]
		side.strength += strength
		if s.ForPoints {
			side.points += t.Points(seat)
		}
	}
	return s.settle(&sum)
}

// stakes sum up the opponents, and then the team.
type stakes [2]struct{ strength, points int }

func (s Static) settle(sum *stakes) int {
	theirs, ours := sum[0], sum[1]
	gain, loss := 1, 1
	if s.ForPoints {
		gain, loss = theirs.points, ours.points
	}
	chance := int(int64(ours.strength) * int64(s.Unit()) / int64(ours.strength+theirs.strength))
	return chance*gain - (s.Unit()-chance)*loss
}

func strengthOf(burden int) int {
	b := int64(max(burden, cardBurden))
	return int(max(1<<32/(b*b), 1))
}

func (w *staticWeights) burden(hand *engine.Hand, inForce engine.Color) int {
	cards := hand.Set()
	// A third copy is only a card, or hoarding would always pay.
	burden := w.base + cardBurden*hand.Size() + w.kinds(hand, 2)
	for card := range cards.And(engine.Shedders).All { // the cards that it can take along weigh half
		burden -= (hand.Laid(card) - 1) * cardBurden / 2
	}
	bridges, linked := cards.Bridges(), 0
	for color := range engine.Color(engine.Colors) {
		own := cards.And(color.Set())
		if !own.Empty() {
			burden += w.color
		}
		if own.Meets(engine.Actions) && own.Meets(engine.Numbers) {
			burden += w.backed
		}
		if own.Meets(bridges) {
			linked++
		}
	}
	burden += w.link * max(linked-1, 0)
	if cards.Meets(engine.Wilds) {
		burden += w.anyWild
	}
	if cards.Meets(inForce.Set()) {
		burden += w.inForce
	}
	return burden
}

// unseen is about the mean burden of so many cards from the deck.
func (w *staticWeights) unseen(size int) int {
	return w.base + w.drawn(size) + w.color*engine.Colors*size/(size+3) + w.inForce*size/(size+3) + w.anyWild*size/(size+11)
}

// drawn is the mean of what so many cards add one by one.
func (w *staticWeights) drawn(cards int) int {
	return cards*cardBurden + min(cards, 20)*w.perDeck/engine.Classic().Size()
}

// turn is what the mover's burden changes by. A debt that can be passed on weighs nothing.
func (w *staticWeights) turn(debt int, canPlay bool) int {
	if canPlay {
		return w.toMove + w.canPlay
	}
	return w.toMove + w.drawn(debt)
}

// meanPoints is what a card of the deck scores, rounded down.
var meanPoints = int(engine.Classic().MeanPoints(engine.AllCards))

// Glance values a move without dealing the hidden cards: each unseen card counts as an average one.
// bluff is the chance, in percent, that a challenge succeeds.
func (s Static) Glance(sight *belief.Sight, m engine.Move, bluff int) int {
	turn, hand := sight.Turn, *sight.Hand
	e := turn.Foresee(m, &hand)
	switch m.Action {
	case uno.Challenge:
		caught, vindicated := turn.Caught(turn.Standing(), turn.Accused()), turn.Vindicated(turn.Standing())
		return (bluff*s.guess(sight, m, &hand, &caught) + (100-bluff)*s.guess(sight, m, &hand, &vindicated)) / 100
	case uno.Draw:
		e.Victim, e.Penalty = turn.Seat, max(turn.Debt, 1)
	case uno.NameColor:
		if turn.Choice == uno.ColorChoiceRoulette {
			var unseen belief.Unseen
			unseen.Count(sight)
			e.Victim, e.Penalty = turn.Seat, unseen.Haul(m.Color)
		}
	case uno.Play:
		if hand.Lay(m.Card); hand.Size() == 0 {
			e.Hands = uno.LeavesHands
		} else if e.Choice == uno.ColorChoiceRoulette {
			e.Victim, e.Penalty, e.Next = e.Next, engine.Colors, turn.After(e.Next, 1)
		}
	}
	e = turn.Taken(e)
	return s.guess(sight, m, &hand, &e)
}

// guess values what the mover can tell of the table after a move. hand is without the card played.
func (s Static) guess(sight *belief.Sight, m engine.Move, hand *engine.Hand, e *engine.Effect) int {
	turn, out := sight.Turn, hand.Size() == 0
	w := staticWeightsAt(turn.Seats)
	var sum stakes
	for seat := range turn.Seats {
		size := sight.SizeAfter(m, e, seat)
		burden, points, playing := w.unseen(size), meanPoints*size, !out || seat == turn.Finisher(m.Card)
		if turn.HandFrom(e, seat) == turn.Seat {
			burden, points = w.burden(hand, m.Color), hand.Points()
		}
		if seat == e.Victim && (!out || !turn.Rules.FinishCancelsDebt && seat != turn.Seat) {
			draws := turn.Draws(size, e.Penalty)
			burden, points = burden+w.drawn(draws), points+meanPoints*draws
			playing = playing && !turn.KnocksOut(size+draws)
		}
		if seat == e.Next {
			burden += w.turn(0, true)
		}
		side := &sum[s.Team>>seat&1]
		side.points += points
		if playing {
			side.strength += strengthOf(burden)
		}
	}
	return s.settle(&sum)
}
