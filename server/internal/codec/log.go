package codec

import (
	"unicode/utf8"

	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

const (
	tagPlayers = 2<<3 | bytesField // of GameLog
	tagDealt   = 7<<3 | bytesField
	tagEntries = 8<<3 | bytesField
	tagAsker   = 9<<3 | bytesField
	tagLogHand = 10<<3 | bytesField

	tagDealtCards = 2<<3 | bytesField // of PlayerCards

	tagPlayer = 1<<3 | bytesField // of LogEntry, and of PlayerCards
	tagType   = 2<<3 | varintField
	tagCard   = 3<<3 | bytesField
	tagColor  = 4<<3 | varintField
	tagCount  = 5<<3 | varintField
	tagCards  = 6<<3 | bytesField
)

func (s *Storage) decodeLog(b []byte) (m *unov1.GameLog, err error) {
	m = &s.log
	m.Entries, m.Players = s.entries[:0], s.players[:0]
	for len(b) > 0 && err == nil {
		tag, value, rest := cutField(b)
		switch n := len(m.Entries); {
		case tag == tagEntries && n < len(s.slab):
			m.Entries, err = append(m.Entries, &s.slab[n]), s.decodeEntry(value, &s.slab[n])
		case tag == tagPlayers && utf8.Valid(value):
			m.Players = append(m.Players, string(value))
		case tag == tagAsker && s.id(value) != "":
			m.Player = s.id(value)
		case tag == tagDealt:
			hand := new(unov1.PlayerCards)
			m.Dealt, err = append(m.Dealt, hand), s.mergeDealt(value, hand)
		case tag == tagLogHand:
			m.Hand, err = s.appendCard(m.Hand, value)
		default:
			err = mergeStock(b[:len(b)-len(rest)], m)
		}
		b = rest
	}
	return m, err
}

func (s *Storage) mergeDealt(b []byte, m *unov1.PlayerCards) (err error) {
	for len(b) > 0 && err == nil {
		tag, value, rest := cutField(b)
		switch {
		case tag == tagDealtCards:
			m.Cards, err = s.appendCard(m.Cards, value)
		case tag == tagPlayer && s.id(value) != "":
			m.Player = s.id(value)
		default:
			err = mergeStock(b[:len(b)-len(rest)], m)
		}
		b = rest
	}
	return err
}

// id is the one in the log's list that is spelled so, to be shared. It is empty if there is none.
func (s *Storage) id(spelled []byte) string {
	for _, id := range s.log.Players[:min(len(s.log.Players), usualPlayers)] {
		if id == string(spelled) {
			return id
		}
	}
	return ""
}

func (s *Storage) decodeEntry(whole []byte, m *unov1.LogEntry) (err error) {
	for b := whole; len(b) > 0 && err == nil; {
		tag, value, rest := cutField(b)
		switch b = rest; {
		case tag == tagPlayer:
			if m.Player = s.id(value); m.Player == "" {
				return proto.Unmarshal(whole, m)
			}
		case tag == tagType:
			m.Type = unov1.EventType(value[0])
		case tag == tagCard && m.Card == nil:
			m.Card, err = knownCards.decode(value)
		case tag == tagColor:
			m.Color = unov1.Color(value[0])
		case tag == tagCount:
			m.Count = uint32(value[0])
		case tag == tagCards:
			m.Cards, err = s.appendCard(m.Cards, value)
		default:
			return proto.Unmarshal(whole, m)
		}
	}
	return err
}

// appendCard lets a list of the log grow in the storage, for as long as that lasts and no other list has come between.
func (s *Storage) appendCard(list []*unov1.Card, b []byte) ([]*unov1.Card, error) {
	start := s.listed - len(list)
	if s.listed == len(s.cards) || len(list) > 0 && (start < 0 || &list[0] != &s.cards[start]) {
		return knownCards.appendDecoded(list, b)
	}
	card, err := knownCards.decode(b)
	s.cards[s.listed], s.listed = card, s.listed+1
	return s.cards[start:s.listed:s.listed], err
}
