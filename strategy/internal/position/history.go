package position

import (
	"fmt"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/uno"
)

// replay is the usable end of a history, and the table as it was before it. A state does not say how its
// history began, so that is found backwards.
type replay struct {
	events []engine.Event // latest first
	count  int            // of all that are known, of which a witness keeps only the latest
	start  engine.Turn
	sizes  []int
	// strangeSwap is a card that swapped hands, though no rule lets it.
	strangeSwap uno.Card
}

// loadHistory keeps as much of the history as agrees with the position.
func (p *Position) loadHistory(v *uno.View, seen *engine.Hand) {
	if p.Witness != nil {
		p.replay.strangeSwap = uno.Card{}
		return
	}
	history := v.History
	if len(history) > uno.MaxHistory {
		p.Warn("state.history: only the latest %d of its %d events count", uno.MaxHistory, len(history))
		history = history[len(history)-uno.MaxHistory:]
	}
	if contradiction := p.rewind(history); contradiction != "" {
		p.Warn("state.history: only its latest %d events count, since %s", len(p.replay.events), contradiction)
	}
	if p.replay.count = len(p.replay.events); len(p.Discards) == 0 {
		p.recoverDiscards(seen)
	}
}

// Expectation is where the reading of each of the caller's seats starts.
type Expectation func(seat int) belief.Reading

// Recall builds the asker's memory from the witness or the history, the discards and the known cards.
func (p *Position) Recall(evidence *belief.Evidence, expected Expectation) {
	r := &p.replay
	if p.Witness != nil {
		p.Witness.recall(p, evidence, expected)
		p.accuse()
	} else {
		p.Memory.Reset(evidence, &r.start, r.sizes)
		for packed, seat := range p.CallerSeats {
			p.Memory.Expect(packed, expected(seat))
		}
		for _, e := range slices.Backward(r.events) {
			p.Memory.Observe(e)
		}
	}
	p.Memory.Arrive(&p.Turn, p.Discards)
	for seat := range p.Sizes {
		if shown := p.Memory.TakeShown(seat); seat > 0 && p.Witness == nil { // a witness's tracker has told of them
			p.know(seat, shown)
		}
	}
	for _, k := range p.Known {
		p.Memory.Reveal(0, k.Seat, k.Card.Set())
	}
	switch {
	case r.count > 0:
		p.Sight.Recall = belief.Everything
	case len(p.Discards) > 0 || len(p.Known) > 0:
		p.Sight.Recall = belief.Discards
		p.Sight.Forgetful = len(p.Known) == 0 && p.Turn.Rules.Deck.Extended()
	}
}

// know adds cards that the history shows in a seat's hand to the known ones, as far as they can be there.
func (p *Position) know(seat int, cards engine.Set) {
	if cards.Empty() {
		return
	}
	seen, room := p.seenCards(), p.Sizes[seat]
	for _, k := range p.Known {
		if k.Seat == seat {
			cards, room = cards.Without(k.Card.Set()), room-1
		}
	}
	for card := range cards.All {
		if room > 0 && seen.Count(card) < p.Turn.Rules.Decks*p.deck.Count(card) {
			p.Known, room = append(p.Known, belief.Known{Seat: seat, Card: card}), room-1
		}
	}
}

// rewind undoes a history from the position backwards, as far as the hands can be followed. It
// returns the contradiction that it stopped at, if any.
func (p *Position) rewind(history []uno.Event) (contradiction string) {
	r := &p.replay
	r.events, r.start, r.sizes = r.events[:0], p.Turn, append(r.sizes[:0], p.Sizes...)
	r.start.Debt, r.start.Choice, r.start.Stage = 0, uno.NoColorChoice, engine.InTurn
	r.strangeSwap = uno.Card{}
	plays, laid, reshuffled := 0, 0, false
	for i := len(history) - 1; i >= 0 && contradiction == ""; i-- {
		told := &history[i]
		var e engine.Event
		p.packEvent(&e, told)
		switch e.Type {
		case uno.EventPlay:
			if plays == 0 {
				if contradiction := p.checkLatestPlay(&e); contradiction != "" {
					p.rewind(nil) // nobody knows what the later draws were made on
					return contradiction
				}
			}
			if told.Swapped && r.start.HandEffect(e.Card) != uno.SwapsHands {
				r.strangeSwap = told.Card
			}
			if !p.undoPlay(told, &e, p.heldBack(history[i:], plays == 0)) {
				r.start.Top, r.start.Color = e.Card, e.Color
				return ""
			}
			plays, laid = plays+1, laid+1+len(told.Cards)
		case uno.EventDraw, uno.EventPenalty, uno.EventFine:
			if e.Seat == belief.Departed {
				break
			}
			if r.sizes[e.Seat] <= int(e.Count) {
				contradiction = fmt.Sprintf("seat %d drew more cards than it can have", told.Seat)
				continue
			}
			r.sizes[e.Seat] -= int(e.Count)
		case uno.EventReshuffle:
			reshuffled = true
		default:
		}
		for _, card := range slices.Backward(told.Cards) {
			shown := engine.Event{Seat: e.Seat, Card: engine.PackCard(card), Color: engine.NoColor, Shown: engine.TurnedUp}
			if e.Type == uno.EventPlay {
				shown.Shown = engine.Shed
			}
			r.events = append(r.events, shown)
		}
		r.events = append(r.events, e)
	}
	if plays > 0 {
		r.start.Top, r.start.Color = engine.NoCard, engine.NoColor
		if under := len(p.Discards) - laid; under >= 0 && !reshuffled && !p.Discards[under].IsWild() {
			r.start.Top, r.start.Color = p.Discards[under], p.Discards[under].Color()
		}
	}
	return contradiction
}

func (p *Position) packEvent(e *engine.Event, told *uno.Event) {
	e.Type, e.Seat, e.Card, e.Color = told.Type, p.packedSeats[told.Seat], engine.NoCard, engine.PackColor(told.Color)
	e.Forced, e.Count = told.Forced, uint16(max(told.Count, len(told.Cards), 1))
	if told.Type == uno.EventPlay {
		e.Card, e.Color = engine.PackCard(told.Card), engine.PackColor(playedColor(told))
	}
}

// checkLatestPlay holds the last play against the top card, and gives a wild its colour if it lacks one.
func (p *Position) checkLatestPlay(e *engine.Event) (contradiction string) {
	switch {
	case e.Card != p.Turn.Top:
		return fmt.Sprintf("its last play is %v and the top card is %v", e.Card, p.Turn.Top)
	case e.Card.IsWild() && e.Color != engine.NoColor && p.Turn.Color != engine.NoColor && e.Color != p.Turn.Color:
		return fmt.Sprintf("its last play named %v and the active colour is %v", e.Color.Unpack(), p.Turn.Color.Unpack())
	}
	e.Color = p.Turn.Color
	return ""
}

// heldBack reports whether the first of some events, a play, has not moved the hands: its run went
// on, or it is the latest play and still waits for a decision.
func (p *Position) heldBack(events []uno.Event, latest bool) bool {
	t := &p.Turn
	if latest {
		return t.Stage == engine.Running || t.Stage == engine.Swapping || t.Choice == uno.ColorChoiceAfterPlay
	}
	play, next := &events[0], &events[1]
	return t.Rules.MultiPlay != uno.MultiPlayNone && next.Type == uno.EventPlay && next.Seat == play.Seat &&
		t.RunFollowers(engine.PackCard(play.Card)).Has(engine.PackCard(next.Card))
}

// undoPlay reports whether it is known where every hand was before a play.
func (p *Position) undoPlay(told *uno.Event, e *engine.Event, heldBack bool) bool {
	r := &p.replay
	switch effect := r.start.HandEffect(e.Card); {
	case told.Swapped:
		target := p.packedSeats[told.Target]
		if e.Seat == belief.Departed || target == belief.Departed {
			return false
		}
		e.Moved, e.Target = uno.SwapsHands, uint8((int(target)-int(e.Seat)+p.Turn.Seats)%p.Turn.Seats)
		r.sizes[e.Seat], r.sizes[target] = r.sizes[target], r.sizes[e.Seat]
	case heldBack || effect == uno.LeavesHands || effect == uno.SwapsHands && p.Turn.Rules.OptionalSwap:
	case effect == uno.RotatesHands && p.departures == 0:
		e.Moved = effect
		engine.Rotate(r.sizes, -r.start.Step, 0)
	default:
		return false
	}
	if e.Card.Reverses() {
		r.start.Step = -r.start.Step
	}
	if e.Seat != belief.Departed {
		r.sizes[e.Seat] += 1 + len(told.Cards)
	}
	return true
}

// recoverDiscards reads the discards off the history, back to the last reshuffle, or to where one
// must have gone unreported because the decks hold no more.
func (p *Position) recoverDiscards(seen *engine.Hand) {
	decks, onTop := p.Turn.Rules.Decks, true
	room := decks*p.deck.Size() - p.cardsOutOfDeck()
	under := func(e engine.Event) (fits bool) {
		card := e.Card
		if fits = len(p.Discards) < room && seen.Count(card) < decks*p.deck.Count(card); fits {
			seen.Add(card)
			p.Discards = append(p.Discards, card)
		}
		return fits
	}
	events, from := p.replay.events, 0 // from is the first of the cards that the next play shed beneath it
	for i, e := range events {
		if e.Type == uno.EventReshuffle || e.Type == uno.EventPlay && (!onTop && !under(e) || !all(events[from:i], under)) {
			break
		}
		if onTop = onTop && e.Type != uno.EventPlay; e.Shown != engine.Shed {
			from = i + 1
		}
	}
	slices.Reverse(p.Discards)
}

func all[T any](list []T, test func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !test(item) })
}
