package codec

import unov1 "github.com/unostrat/unostrat/gen/uno/v1"

const usualPlayers = 16

// Storage is a RankMovesRequest to decode into, with room for the lists of a usual state or log.
type Storage struct {
	Request unov1.RankMovesRequest

	state     unov1.GameState
	opponents [usualPlayers]uint32
	hand      [32]*unov1.Card
	discards  [128]*unov1.Card
	history   [256]*unov1.Event

	log     unov1.GameLog
	entries [256]*unov1.LogEntry
	slab    [256]unov1.LogEntry
}

// emptyState is the one to decode b into.
func (r *Storage) emptyState(b []byte) *unov1.GameState {
	if r == nil {
		return newState(b)
	}
	m := &r.state
	m.OpponentHandSizes, m.Hand, m.DiscardPile, m.History = r.opponents[:0], r.hand[:0], r.discards[:0], r.history[:0]
	return m
}

// Clear lets go of the request, and must come before the storage takes another.
func (r *Storage) Clear() {
	clear(r.hand[:min(len(r.state.Hand), len(r.hand))])
	clear(r.discards[:min(len(r.state.DiscardPile), len(r.discards))])
	clear(r.history[:min(len(r.state.History), len(r.history))])
	clear(r.entries[:min(len(r.log.Entries), len(r.entries))])
	clear(r.slab[:min(len(r.log.Entries), len(r.slab))])
	r.Request, r.state, r.log = unov1.RankMovesRequest{}, unov1.GameState{}, unov1.GameLog{}
}
