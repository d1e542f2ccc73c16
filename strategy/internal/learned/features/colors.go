package features

import (
	"github.com/unostrat/unostrat/strategy/internal/belief"
	"github.com/unostrat/unostrat/strategy/internal/engine"
)

// A colour's key packs all that the network is told about it, a byte or half a byte each, so that
// sorting the keys puts the colours in an order that does not depend on their names.
const (
	keyImage    = 4
	keyShare    = 8
	keyMark     = 12
	keyExpected = 16
	keyLacks    = 20
	keyLink     = 24 // to the colour in force
	keyActions  = 32
	keyHeld     = 40
	keyCards    = 48
	keyInForce  = 63
)

// expectedBand is by quarters of a card.
var expectedBand = [...]uint64{0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 6, 7}

// describeColors returns the colour in each slot.
func (d *Describer) describeColors(a *aftermath, next *rival, in *Inputs) (slots [engine.Colors]engine.Color) {
	var keys [engine.Colors]uint64
	set := a.held.set
	inForce := set.RanksIn(a.move.Color)
	for color := range engine.Color(engine.Colors) {
		counts := &a.held.colors[color]
		actions := counts[skips] + counts[reverses] + counts[draws]
		keys[color] = d.shares[color] |
			uint64(counts[numbers]+actions)<<keyCards |
			uint64(min(counts[numbers], 6)*4+min(actions, 3))<<keyHeld |
			uint64(min(counts[skips], 2)*9+min(counts[reverses], 2)*3+min(counts[draws], 2))<<keyActions |
			uint64(link(inForce, set.RanksIn(color)))<<keyLink |
			uint64(step(next.Lacks[color], odds))<<keyLacks |
			expectedBand[min(int(next.Expected[color]*4), len(expectedBand)-1)]<<keyExpected |
			uint64(next.hidden.Marks[color])<<keyMark
	}
	keys[a.move.Color&3] |= 1 << keyInForce
	k0, k1, k2, k3 := max(keys[0], keys[1]), min(keys[0], keys[1]), max(keys[2], keys[3]), min(keys[2], keys[3])
	k0, k1, k2, k3 = max(k0, k2), max(k1, k3), min(k0, k2), min(k1, k3)
	keys = [...]uint64{k0, max(k1, k2), min(k1, k2), k3}

	var ranks [engine.Colors]engine.RankSet
	holdsTop, pair := 0, 0
	for slot, key := range keys {
		slots[slot] = engine.Color(key & 3)
		ranks[slot] = set.RanksIn(slots[slot])
		in.add(inHeld + slot*7*4 + int(key>>keyHeld&0xff))
		if actions := int(key >> keyActions & 0xff); actions != 0 {
			in.add(inActions + slot*27 + actions)
		}
		in.add(inShare + slot*16 + int(key>>keyShare&15))
		in.add(inLacks + slot*odds + int(key>>keyLacks&15))
		in.add(inExpected + slot*8 + int(key>>keyExpected&15))
		if mark := int(key >> keyMark & 15); mark != 0 {
			in.add(inMark + slot*int(belief.Marks) + mark)
		}
		if d.seesImage() {
			in.add(inImage + slot*8 + int(key>>keyImage&15))
		}
		for _, earlier := range ranks[:slot] {
			if l := link(earlier, ranks[slot]); l != 0 {
				in.add(inLinks + pair*6 + l)
			}
			pair++
		}
		holdsTop |= int(ranks[slot]>>a.top.Rank()&1) << slot
	}
	in.add(inTop + topKind(a.top)*8 + holdsTop>>1)
	return slots
}

// topKind tells a number, a 0, an action card and a wild apart.
func topKind(top engine.Card) int {
	return bit(top.Rank() == 0) + 2*bit(!engine.Numbers.Has(top)) + bit(top.IsWild())
}

// link says how two colours of a hand lead into each other: by up to two numbers, and by an action.
func link(a, b engine.RankSet) int {
	return min((a&b&engine.NumberRanks).Len(), 2)*2 + bit(a&b > engine.NumberRanks)
}
