package play

import "github.com/unostrat/unostrat/strategy/track"

// seenLog is the log without what the person has not seen, and at[n] is how many of its entries
// stand for the whole log's first n.
func (t *table) seenLog() (log track.Log, at []int) {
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
