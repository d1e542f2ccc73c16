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
	players [usualPlayers]string
	entries [256]*unov1.LogEntry
	slab    [256]unov1.LogEntry
	cards   [512]*unov1.Card
	listed  int // of those
}

// emptyState is the one to decode b into.
func (s *Storage) emptyState(b []byte) *unov1.GameState {
	if s == nil {
		return newState(b)
	}
	m := &s.state
	m.OpponentHandSizes, m.Hand, m.DiscardPile, m.History = s.opponents[:0], s.hand[:0], s.discards[:0], s.history[:0]
	return m
}

// Clear lets go of the request, and must come before the storage takes another.
func (s *Storage) Clear() {
	clear(s.hand[:min(len(s.state.Hand), len(s.hand))])
	clear(s.discards[:min(len(s.state.DiscardPile), len(s.discards))])
	clear(s.history[:min(len(s.state.History), len(s.history))])
	clear(s.entries[:min(len(s.log.Entries), len(s.entries))])
	clear(s.slab[:min(len(s.log.Entries), len(s.slab))])
	clear(s.players[:min(len(s.log.Players), len(s.players))])
	clear(s.cards[:s.listed])
	s.Request, s.state, s.log, s.listed = unov1.RankMovesRequest{}, unov1.GameState{}, unov1.GameLog{}, 0
}
