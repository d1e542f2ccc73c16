package position

import (
	"context"
	"slices"

	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// past is what is known of the game before a position.
type past struct {
	// witness is the request's, or own if the view has a history, or else nil.
	witness *Witness
	own     Witness
	table   track.Table // of which that history is the tail

	events int            // how many are known
	recent []engine.Event // the latest, oldest first, with the caller's seats
	color  engine.Color   // in force before those
}

// loadHistory reads a view's history, and takes from it the cards that it shows.
func (p *Position) loadHistory(v *uno.View, seen *engine.Hand) {
	past, history := &p.past, v.History
	past.witness, past.events, past.recent, past.color = p.Witness, 0, past.recent[:0], p.Turn.Color
	if p.Witness != nil || len(history) == 0 {
		return
	}
	if len(history) > uno.MaxHistory {
		p.Warn(uno.WarnCutToLimit, "state.history", "only the latest %d of its %d events count", uno.MaxHistory, len(history))
		history = history[len(history)-uno.MaxHistory:]
	}
	past.table.ReadHistory(v, history, &p.Turn.Rules)
	past.witness, past.own.Feed = &past.own, past.table.Feed(0)
	p.Warnings = append(p.Warnings, past.table.Warnings()...)
	if p.Turn.Rules.Deck.Flip { // whose faces the state has to give, since a history does not say who saw them
		return
	}
	if len(p.Discards) == 0 {
		p.packDiscards(past.table.Discards())
		p.keepPossibleDiscards(seen, p.Turn.Rules.Decks)
	}
	for seat, callers := range p.CallerSeats[1:] {
		p.know(seat+1, past.table.Known(0, callers), seen)
	}
}

// know adds cards that the history shows in a seat's hand to the known ones, as far as they can be there.
func (p *Position) know(seat int, shown *engine.Hand, seen *engine.Hand) {
	if shown.Size() == 0 {
		return
	}
	cards, hidden := *shown, p.Sizes[seat]
	for _, k := range p.Known {
		if k.Seat == seat {
			if hidden--; cards.Count(k.Card) > 0 {
				cards.Remove(k.Card)
			}
		}
	}
	for card := range cards.Set().All {
		for range min(cards.Count(card), hidden, p.Turn.Rules.Decks*p.deck.Count(card)-seen.Count(card), maxKnown-len(p.Known)) {
			p.Known, hidden = append(p.Known, belief.Known{Seat: seat, Card: card}), hidden-1
			seen.Add(card)
		}
	}
}

// Expectation is where the reading of each of the caller's seats starts.
type Expectation func(seat int) belief.Reading

// Scales has the evidence by which events are weighed while so many players hold cards.
type Scales func(playing int) *belief.Evidence

// Recall builds the asker's memory from the witness or the history, the discards and the known cards. If ctx
// ends first, its error comes back.
func (p *Position) Recall(ctx context.Context, scales Scales, expected Expectation) error {
	if w := p.past.witness; w == nil {
		p.Memory.Reset(scales(p.Turn.Seats), &p.Turn, p.Sizes)
		for packed, seat := range p.CallerSeats {
			p.Memory.Expect(packed, expected(seat))
		}
	} else {
		p.past.witness = nil // a pool must not keep its game
		if err := w.recall(ctx, p, scales, expected); err != nil {
			return err
		}
	}
	p.Memory.Arrive(&p.Turn, p.Discards)
	for _, k := range p.Known {
		p.Memory.Reveal(0, k.Seat, k.Card.Set())
	}
	switch {
	case p.past.events > 0:
		p.Sight.Recall = belief.Everything
	case len(p.Discards) > 0 || len(p.Known) > 0:
		p.Sight.Recall = belief.Discards
		p.Sight.Forgetful = len(p.Known) == 0 && p.deck.Set().Meets(engine.Roulettes)
	}
	return nil
}

// keepPossibleDiscards keeps the latest, back to where a reshuffle must have gone unreported because so many
// decks hold no more. seen is the other cards that the asker has seen, and gains those that are kept.
func (p *Position) keepPossibleDiscards(seen *engine.Hand, decks int) {
	kept := len(p.Discards)
	for room := decks*p.deck.Size() - p.cardsInHands() - 1; kept > 0 && room > 0 && p.mayExist(p.Discards[kept-1], seen, decks); room-- {
		kept--
	}
	p.Discards = slices.Delete(p.Discards, 0, kept)
}

// mayExist adds a card to those seen, if so many decks hold another copy. A kind that they lack is left to fitDeck.
func (p *Position) mayExist(card engine.Card, seen *engine.Hand, decks int) bool {
	if copies := p.deck.Count(card); copies > 0 && seen.Count(card) >= decks*copies {
		return false
	}
	seen.Add(card)
	return true
}
