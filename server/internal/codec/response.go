package codec

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"

	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
)

// usual reports whether a response has only fields that marshalUsual writes. A test fails when the message
// gets one that neither knows.
func usual(m *unov1.RankMovesResponse) bool {
	return m != nil && len(m.Readings)+len(m.Warnings)+len(m.WarningDetails) == 0 && !slices.ContainsFunc(m.Moves, func(move *unov1.RankedMove) bool {
		return len(move.Factors)+len(move.Comparison)+len(move.Hint)+len(move.TargetPlayer) > 0
	})
}

// marshalUsual makes one pass, where proto.Marshal makes two, by tables. At one node that saves a twentieth of
// a call over loopback.
func marshalUsual(m *unov1.RankMovesResponse) []byte {
	var scratch [2048]byte
	e := encoder(scratch[:0])
	for _, move := range m.Moves {
		e = e.open(1).move(move).close(len(e))
	}
	if m.Stats != nil {
		e = e.open(2).stats(m.Stats).close(len(e))
	}
	for _, player := range m.SeatPlayers {
		e = append(e.open(4), player...).close(len(e))
	}
	return bytes.Clone(e)
}

// encoder appends fields whose numbers are below 16, and leaves out those that are unset.
type encoder []byte

func (e encoder) move(m *unov1.RankedMove) encoder {
	e = e.number(1, uint64(m.Action)).card(2, m.Card).optional(3, m.HandIndex).number(4, uint64(m.Color))
	if e = e.optional(5, m.TargetSeat).number(6, uint64(m.DrawCount)); math.Float64bits(m.Score) != 0 {
		e = e.double(7, &m.Score)
	}
	e = e.double(8, m.WinProbability)
	for _, step := range m.Plan {
		e = e.open(9).step(step).close(len(e))
	}
	return e.text(10, m.Reason).flag(11, m.CallUno).flag(12, m.Bluff).double(13, m.Margin)
}

func (e encoder) step(m *unov1.PlanStep) encoder {
	e = e.number(1, uint64(m.Seat)).number(2, uint64(m.Action)).card(3, m.Card).number(4, uint64(m.Color))
	return e.optional(5, m.TargetSeat).text(6, m.Player).text(7, m.TargetPlayer)
}

func (e encoder) stats(m *unov1.RankStats) encoder {
	if e = e.number(1, m.Nodes).number(2, uint64(m.Depth)).number(3, uint64(m.Samples)); m.Elapsed != nil {
		e = e.open(4).number(1, uint64(m.Elapsed.Seconds)).number(2, uint64(m.Elapsed.Nanos)).close(len(e))
	}
	return e.flag(5, m.Exact).flag(6, m.CutShort).flag(7, m.BudgetLowered).text(8, m.ModelVersion)
}

func (e encoder) card(field byte, m *unov1.Card) encoder {
	if m == nil {
		return e
	}
	return e.open(field).text(1, m.Code).number(2, uint64(m.Color)).number(3, uint64(m.Rank)).text(4, m.Back).close(len(e))
}

func (e encoder) number(field byte, n uint64) encoder {
	if n == 0 {
		return e
	}
	return binary.AppendUvarint(append(e, field<<3|varintField), n)
}

func (e encoder) optional(field byte, n *uint32) encoder {
	if n == nil {
		return e
	}
	return binary.AppendUvarint(append(e, field<<3|varintField), uint64(*n))
}

func (e encoder) flag(field byte, on bool) encoder {
	if !on {
		return e
	}
	return append(e, field<<3|varintField, 1)
}

func (e encoder) double(field byte, x *float64) encoder {
	if x == nil {
		return e
	}
	return binary.LittleEndian.AppendUint64(append(e, field<<3|fixed64Field), math.Float64bits(*x))
}

func (e encoder) text(field byte, s string) encoder {
	if s == "" {
		return e
	}
	return append(e.open(field), s...).close(len(e))
}

// open starts a field whose length is not known yet, and guesses that it will take one byte.
func (e encoder) open(field byte) encoder { return append(e, field<<3|bytesField, 0) }

// close writes the length of the field that was opened at start.
func (e encoder) close(start int) encoder {
	size := len(e) - start - 2
	if size < 0x80 {
		e[start+1] = byte(size)
		return e
	}
	var length [binary.MaxVarintLen64]byte
	return slices.Replace(e, start+1, start+2, binary.AppendUvarint(length[:0], uint64(size))...)
}
