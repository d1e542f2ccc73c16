package codec

import (
	"slices"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

const (
	tagDealt   = 7<<3 | bytesField // of GameLog
	tagEntries = 8<<3 | bytesField
	tagLogHand = 10<<3 | bytesField

	tagDealtCards = 2<<3 | bytesField // of PlayerCards

	tagPlayer = 1<<3 | bytesField // of LogEntry
	tagType   = 2<<3 | varintField
	tagCard   = 3<<3 | bytesField
	tagColor  = 4<<3 | varintField
	tagCount  = 5<<3 | varintField
	tagCards  = 6<<3 | bytesField
)

func (s *Storage) decodeLog(b []byte) (m *unov1.GameLog, err error) {
	m = &s.log
	m.Entries = s.entries[:0]
	for len(b) > 0 && err == nil {
		tag, value, rest := cutField(b)
		switch n := len(m.Entries); {
		case tag == tagEntries && n < len(s.slab):
			m.Entries, err = append(m.Entries, &s.slab[n]), decodeEntry(value, &s.slab[n], m.Players)
		case tag == tagDealt:
			hand := &unov1.PlayerCards{Cards: make([]*unov1.Card, 0, 8)}
			m.Dealt, err = append(m.Dealt, hand), mergeDealt(value, hand)
		case tag == tagLogHand:
			m.Hand, err = knownCards.appendDecoded(m.Hand, value)
		default:
			err = mergeStock(b[:len(b)-len(rest)], m)
		}
		b = rest
	}
	return m, err
}

func mergeDealt(b []byte, m *unov1.PlayerCards) (err error) {
	for len(b) > 0 && err == nil {
		tag, value, rest := cutField(b)
		if tag == tagDealtCards {
			m.Cards, err = knownCards.appendDecoded(m.Cards, value)
		} else {
			err = mergeStock(b[:len(b)-len(rest)], m)
		}
		b = rest
	}
	return err
}

// decodeEntry shares the id of its player with the log's list.
func decodeEntry(whole []byte, m *unov1.LogEntry, players []string) (err error) {
	players = players[:min(len(players), usualPlayers)]
	for b := whole; len(b) > 0 && err == nil; {
		tag, value, rest := cutField(b)
		switch b = rest; {
		case tag == tagPlayer:
			i := slices.IndexFunc(players, func(id string) bool { return id == string(value) })
			if i < 0 {
				return proto.Unmarshal(whole, m)
			}
			m.Player = players[i]
		case tag == tagType:
			m.Type = unov1.EventType(value[0])
		case tag == tagCard && m.Card == nil:
			m.Card, err = knownCards.decode(value)
		case tag == tagColor:
			m.Color = unov1.Color(value[0])
		case tag == tagCount:
			m.Count = uint32(value[0])
		case tag == tagCards:
			m.Cards, err = knownCards.appendDecoded(m.Cards, value)
		default:
			return proto.Unmarshal(whole, m)
		}
	}
	return err
}
