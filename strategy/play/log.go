package play

import (
	"slices"

	"github.com/unostrat/unostrat/strategy/track"
	"github.com/unostrat/unostrat/strategy/uno"
)

// seenLog is the log without what the person has not seen, and at[n] is how many of its entries
// stand for the whole log's first n.
func (t *table) seenLog() (log track.Log, at []int) {
	if t.Rules.Deck.Flip {
		return t.seenSides()
	}
	log, at = t.log, []int{0}
	log.Dealt, log.Entries = log.Dealt[person:person+1:person+1], nil
	spun := false // a Roulette is on top, whose penalty everybody sees
	for _, e := range t.log.Entries {
		if e.Type == track.Play {
			spun = e.Card.Rank.Kind().Roulette
		}
		if e.Player == log.Players[person] || e.Type == track.Play || e.Type == track.Penalty && spun {
			log.Entries = append(log.Entries, e)
		} else if e.Type != track.Reveal {
			e.Cards = nil
			log.Entries = append(log.Entries, e)
		}
		at = append(at, len(log.Entries))
	}
	return log, at
}

// seenSides is seenLog for UNO Flip, where the person sees the backs of the bots' cards. A Flip shows the other face of
// every card that is held, so the entries before the latest have both.
func (t *table) seenSides() (log track.Log, at []int) {
	log, at = t.log, []int{0}
	log.Dealt, log.Entries = nil, nil
	flipped := -1
	for i, e := range t.log.Entries {
		if e.Type == track.Play && e.Card.Rank == uno.Flip {
			flipped = i
		}
	}
	if flipped < 0 {
		log.Top = log.Top.Face()
	}
	// seen is some cards of a player's hand. drawn says that they have shown their backs on the draw pile.
	seen := func(player string, cards []uno.Card, flipped, drawn bool) []uno.Card {
		own, shown := player == log.Players[person], !t.Rules.HiddenBacks
		if !own && !shown {
			return nil
		}
		cards = slices.Clone(cards)
		for i, card := range cards {
			switch {
			case flipped:
			case !own:
				cards[i] = uno.Card{Back: card.Back}
			case !drawn || !shown:
				cards[i] = card.Face()
			}
		}
		return cards
	}
	for _, hand := range t.log.Dealt {
		if hand.Cards = seen(hand.Player, hand.Cards, flipped >= 0, false); hand.Cards != nil {
			log.Dealt = append(log.Dealt, hand)
		}
	}
	for i, e := range t.log.Entries {
		if e.Type != track.Play {
			e.Cards = seen(e.Player, e.Cards, i < flipped, true)
		} else if t.Rules.HiddenBacks || flipped < 0 && e.Player == log.Players[person] && slices.Contains(t.log.Dealt[person].Cards, e.Card) {
			e.Card = e.Card.Face()
		}
		if e.Type != track.Reveal || e.Cards != nil {
			log.Entries = append(log.Entries, e)
		}
		at = append(at, len(log.Entries))
	}
	return log, at
}
