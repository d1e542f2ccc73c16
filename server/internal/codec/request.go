package codec

import (
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// The one-byte tags of the fields that have a fast path: the field's number, then its wire type.
const (
	varintField  = byte(protowire.VarintType)
	bytesField   = byte(protowire.BytesType)
	fixed64Field = byte(protowire.Fixed64Type)

	tagRequests = 1<<3 | bytesField // of BatchRankMovesRequest

	tagState  = 1<<3 | bytesField // of RankMovesRequest
	tagBudget = 3<<3 | bytesField
	tagRules  = 7<<3 | bytesField
	tagLog    = 15<<3 | bytesField

	tagHand        = 1<<3 | bytesField // of GameState
	tagTopCard     = 2<<3 | bytesField
	tagActiveColor = 3<<3 | varintField
	tagOpponents   = 4<<3 | bytesField
	tagDirection   = 5<<3 | varintField
	tagPendingDraw = 6<<3 | varintField
	tagDrawnCard   = 7<<3 | bytesField
	tagDiscardPile = 8<<3 | bytesField
	tagHistory     = 9<<3 | bytesField
)

// cutField takes the first field off b, which is not empty. The value of a number is its one byte.
// The tag is 0 for a field that only proto.Unmarshal should read, and if the field is malformed,
// that is all of b.
func cutField(b []byte) (tag byte, value, rest []byte) {
	if len(b) >= 2 && b[0]|b[1] < 0x80 {
		if kind, end := b[0]&7, 2+int(b[1]); kind == varintField {
			return b[0], b[1:2], b[2:]
		} else if kind == bytesField && end <= len(b) {
			return b[0], b[2:end], b[end:]
		}
	}
	return cutLongField(b)
}

func cutLongField(b []byte) (tag byte, value, rest []byte) {
	_, _, size := protowire.ConsumeField(b)
	switch {
	case size < 0:
		return 0, nil, nil
	case b[0] < 0x80 && b[0]&7 == bytesField:
		value, _ = protowire.ConsumeBytes(b[1:])
		return b[0], value, b[size:]
	default:
		return 0, nil, b[size:]
	}
}

var mergeStock = proto.UnmarshalOptions{Merge: true}.Unmarshal

func mergeBatch(b []byte, m *unov1.BatchRankMovesRequest) (err error) {
	for len(b) > 0 && err == nil {
		tag, value, rest := cutField(b)
		if tag == tagRequests {
			request := new(unov1.RankMovesRequest)
			m.Requests, err = append(m.Requests, request), mergeRequest(value, request, nil)
		} else {
			err = mergeStock(b[:len(b)-len(rest)], m)
		}
		b = rest
	}
	return err
}

// mergeRequest puts the state or the log into some storage, unless that is nil.
func mergeRequest(b []byte, m *unov1.RankMovesRequest, storage *Storage) (err error) {
	for len(b) > 0 && err == nil {
		tag, value, rest := cutField(b)
		switch {
		case tag == tagState && m.State == nil:
			m.State = storage.emptyState(value)
			err = mergeState(value, m.State)
		case tag == tagLog && m.Log == nil && storage != nil:
			m.Log, err = storage.decodeLog(value)
		case tag == tagBudget && m.Budget == nil:
			m.Budget, err = knownBudgets.decode(value)
		case tag == tagRules && m.Rules == nil:
			m.Rules, err = knownRules.decode(value)
		case tag == tagState || tag == tagBudget || tag == tagRules || tag == 0 && (m.State != nil || m.Budget != nil || m.Rules != nil):
			if m.Budget, m.Rules = proto.CloneOf(m.Budget), proto.CloneOf(m.Rules); m.State != nil {
				unshare(m.State)
			}
			return mergeStock(b, m)
		default:
			err = mergeStock(b[:len(b)-len(rest)], m)
		}
		b = rest
	}
	return err
}

func mergeState(b []byte, m *unov1.GameState) (err error) {
	for len(b) > 0 && err == nil {
		tag, value, rest := cutField(b)
		switch {
		case tag == tagHistory:
			m.History, err = knownEvents.appendDecoded(m.History, value)
		case tag == tagDiscardPile:
			m.DiscardPile, err = knownCards.appendDecoded(m.DiscardPile, value)
		case tag == tagHand:
			m.Hand, err = knownCards.appendDecoded(m.Hand, value)
		case tag == tagTopCard && m.TopCard == nil:
			m.TopCard, err = knownCards.decode(value)
		case tag == tagDrawnCard && m.DrawnCard == nil:
			m.DrawnCard, err = knownCards.decode(value)
		case tag == tagActiveColor:
			m.ActiveColor = unov1.Color(value[0])
		case tag == tagDirection:
			m.Direction = unov1.Direction(value[0])
		case tag == tagPendingDraw:
			m.PendingDraw = uint32(value[0])
		case tag == tagOpponents && !slices.ContainsFunc(value, func(b byte) bool { return b >= 0x80 }):
			for _, size := range value {
				m.OpponentHandSizes = append(m.OpponentHandSizes, uint32(size))
			}
		case tag == 0 || tag == tagTopCard || tag == tagDrawnCard:
			unshare(m)
			return mergeStock(b, m)
		default:
			err = mergeStock(b[:len(b)-len(rest)], m)
		}
		b = rest
	}
	return err
}

// unshare comes before proto.Unmarshal gets a field that may repeat a card, which it would merge
// into the first.
func unshare(m *unov1.GameState) {
	m.TopCard, m.DrawnCard = proto.CloneOf(m.TopCard), proto.CloneOf(m.DrawnCard)
}

// newState returns an empty state whose lists have room for those of b.
func newState(b []byte) *unov1.GameState {
	var hand, discards, history int
	for len(b) > 0 {
		var tag byte
		switch tag, _, b = cutField(b); tag {
		case tagHand:
			hand++
		case tagDiscardPile:
			discards++
		case tagHistory:
			history++
		}
	}
	head := new(struct {
		state     unov1.GameState
		opponents [usualPlayers]uint32
	})
	m, piles := &head.state, make([]*unov1.Card, hand+discards)
	m.Hand, m.DiscardPile, m.OpponentHandSizes = piles[:0:hand], piles[hand:hand], head.opponents[:0]
	m.History = make([]*unov1.Event, 0, history)
	return m
}
